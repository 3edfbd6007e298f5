//! Words that never vary: titles, buttons, rows and reminders.

use std::fmt;

macro_rules! labels {
    ($($name:ident = $text:literal,)*) => {
        /// Words that never vary.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Label {
            $(#[doc = $text] $name,)*
        }

        impl Label {
            /// The words.
            pub fn text(self) -> &'static str {
                match self {
                    $(Label::$name => $text,)*
                }
            }
        }
    };
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text())
    }
}

labels! {
    // Actions, and the screens that they open.
    MoveUp = "Move up",
    MoveDown = "Move down",
    MoveLeft = "Move left",
    MoveRight = "Move right",
    Undo = "Undo",
    Redo = "Redo",
    NewGame = "New game",
    Hint = "Hint",
    BackToOwnGame = "Back to your own game",
    Review = "Review",
    Mute = "Sound on or off",
    FullScreen = "Full screen",
    Menu = "Menu",
    Help = "Help",
    Quit = "Quit",
    Cancel = "Cancel",
    Left = "←",
    Right = "→",

    // The game.
    Logo = "2048",
    Score = "Score",
    Best = "Best",
    NewBest = "New best",
    NextGoal = "Next goal:",
    LargestTileIs = "Largest tile:",
    Counts = "Counts for records",
    DailyCounts = "Daily · counts for records",
    IsAssisted = "Counts as assisted",
    DailyIsAssisted = "Daily · assisted",
    SetsNoRecord = "Sets no record",
    CoachsCopy = "The coach's copy",
    CoachIsPlaying = "The coach is playing, and sets no record",
    NotSaved = "Not saved",
    Moves = "Moves",
    New = "New",
    OwnGame = "My game",
    WatchTheCoach = "Watch the coach play",
    TakeOver = "Take over",
    KeepGoing = "Keep going",
    Over = "No move is left",
    ArrowKeys = "the arrow keys",
    OneASecond = "1/s",
    ThreeASecond = "3/s",
    FourASecond = "4 moves/s",
    EightASecond = "8/s",
    TenASecond = "10/s",
    ThirtyASecond = "30/s",
    FortyASecond = "40/s",
    TwoHundredASecond = "200/s",
    FlatOut = "Max",

    // The menu, and help.
    ThisGame = "This game",
    You = "You",
    DailyGame = "Daily game",
    NotPlayedToday = "not played today",
    HowTilesMerge = "Two tiles that match merge into their sum.",
    Coach = "Coach",
    Program = "Program",

    // A new game.
    Start = "Start",
    NotPlayed = "not played",
    NoBestYet = "no best yet",
    Other = "Other",
    AnySize = "2 to 8 a side",
    Rules = "Rules",
    Columns = "Columns",
    Rows = "Rows",
    Goal = "Goal",
    OtherGoal = "Other goal",
    FourChance = "Chance of a 4",
    OtherChance = "Other chance",
    More = "…",
    Seed = "Seed",
    RandomSeed = "random",
    Erase = "Erase",
    Clear = "Clear",

    // Saved games.
    SavedGames = "Saved games",
    SavedGame = "Saved game",
    NoGamesYet = "No games yet. Every game is saved here from its first move.",
    Finished = "finished",
    InPlay = "in play",
    Unfinished = "unfinished",
    Deleted = "deleted",
    Today = "today",
    Yesterday = "yesterday",
    FromDaily = "daily",
    FromReplay = "from a replay",
    FromBoard = "set up",
    FromFile = "imported",
    SideLine = "side line",
    FromAutoplay = "coach's copy",
    Unassisted = "unassisted",
    Assisted = "assisted",
    Unranked = "unranked",
    Resume = "Resume",
    Replay = "Replay",
    Export = "Export",
    Delete = "Delete…",
    DeleteThisGame = "Delete this game?",
    KeepIt = "Keep it",
    DeleteForGood = "Delete for good",
    ScoreStays = "Its score stays in the statistics.",

    // Statistics.
    Statistics = "Statistics",
    OfBestScore = "best score",
    OfBestTile = "best tile",
    Scores = "Scores",
    ScoresAndMean = "Scores, with the mean of five",
    TopTen = "Top ten",
    GamesByBestTile = "Games, by their largest tile",
    Games = "Games",
    Wins = "Wins",
    BestUnassistedScore = "Best unassisted score",
    FromYourReviews = "From your reviews",
    ReviewedGames = "Reviewed games",
    MeanAccuracy = "Mean accuracy",
    CommonestMistake = "Commonest mistake",
    AccuracyChart = "Accuracy of the reviewed games",

    // The replay.
    Move = "Move",
    BeforeMove = "Before move",
    Previous = "Previous",
    Next = "Next",
    Play = "Play",
    Pause = "Pause",
    Jump = "Jump",
    PlayOn = "Play on",
    JumpTo = "Jump to",
    End = "End",
    LargeTiles = "Large tiles",
    NoLargeTileYet = "No large tile made yet",

    // The review, and solving.
    Judging = "Judging the moves",
    ChanceChart = "Chance of the next big tile",
    PointsChart = "Points still to come",
    CostliestMoves = "Mistakes that cost most",
    NoMistakes = "No move cost much. Bad luck with new tiles is not a mistake.",
    WhereItWasLost = "Where it was lost",
    Lost = "Lost",
    Blunder = "Blunder",
    Slip = "Slip",
    Before = "Before",
    YouPlayed = "You played",
    Better = "Better",
    TryAgain = "Try again",
    OfferSolve = "Solve…",
    ExactHints = "Exact hints",
    Solve = "Solve this board",
    NotNow = "Not now",
    Solving = "Solving",

    // Grades, and practising.
    GradeBest = "Best",
    GradeFine = "Fine",
    GradeRisky = "Risky",
    GradeLoses = "Loses",
    Practise = "Practise",
    Puzzle = "Puzzle",
    Found = "Found",
    Skip = "Skip",
    Finish = "Finish",

    // Setting up a board, and following a game.
    SetUpABoard = "Set up a board",
    FollowAGame = "Follow a game",
    PlayedElsewhere = "played elsewhere",
    HowToSetUp = "Pick a cell, and type its number or click a tile. Or paste a whole board.",
    HowToFollow = "Enter the other game's board: type, click or paste. Then press Follow.",
    TypeClickOrPaste = "Type, click or paste",
    BoardIs = "Board:",
    Size = "Size",
    Done = "Done",
    Paste = "Paste",
    Follow = "Follow",
    Following = "Following · no record",
    OtherMove = "Another move",

    // Settings, and problems with them.
    Settings = "Settings",
    AutoTheme = "Auto",
    Display = "Display",
    Sound = "Sound",
    On = "On",
    Off = "Off",
    Keys = "Keys",
    NoKey = "no key",
    ChangeKey = "Change a key",
    RemoveKey = "Remove a key",
    AddAKey = "Add a key",
    ResetKeys = "Reset",
    BesideTheOthers = "Press the key to add. If it is taken, it moves over.",
    PleaseCheck = "Please check",
    PlayAnyway = "Play anyway",
    Error = "Error",
    Warning = "Warning",

    // For a frontend with too little room.
    MoreAbove = "↑ more",
    MoreBelow = "↓ more",

    // Reminders of fixed keys.
    ArrowsSelect = "arrows select",
    ArrowsScroll = "arrows scroll",
    EnterChooses = "Enter choose",
    EnterStarts = "Enter start",
    EnterSolves = "Enter solve for exact hints",
    EnterPlaysOn = "Enter play on",
    EscGoesBack = "Esc back",
    EscCancels = "Esc cancel",
    ArrowsStep = "← → step",
    SpacePlays = "Space play",
    ArrowsSetSpeed = "↑ ↓ speed",
    TabJumps = "Tab jump",
    DigitsSeek = "0-9 seek",
    DigitsAreSeed = "0-9 seed",
    SignsSetSpeed = "+ - speed",
    AnyKeyTakesOver = "any key takes over",
    ArrowsMove = "arrows move",
    ArrowsChoose = "arrows choose a move",
    TabSkips = "Tab skip",
    EnterGoesOn = "Enter go on",
    EnterAsks = "Enter hint",
    EnterFollows = "Enter follow",
    DigitsAreTile = "0-9 tile",
    SpaceIsNextCell = "Space next",
    TwoOrFourPlaces = "2 or 4 place",

    // What a bound key does, after its name.
    Moving = "move",
    Undoing = "undo",
    Hinting = "hint",
    Dealing = "new",
    ToMenu = "menu",
    Autoplaying = "coach plays",
    ToHelp = "help",
    Quitting = "quit",
}
