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
    Autoplay = "Autoplay",
    BackToOwnGame = "Back to your own game",
    Review = "Review",
    Mute = "Mute",
    FullScreen = "Full screen",
    Menu = "Menu",
    Help = "Help",
    Quit = "Quit",
    Back = "Back",
    Cancel = "Cancel",
    Left = "←",
    Right = "→",
    Up = "↑",
    Down = "↓",

    // The game.
    Score = "Score",
    Best = "Best",
    BestTile = "Best tile",
    Moves = "Moves",
    New = "New",
    Auto = "Auto",
    OwnGame = "My game",
    Slower = "Slower",
    Faster = "Faster",
    TakeOver = "Take over",
    Continue = "Continue",
    Exit = "Exit",
    Won = "You win!",
    Over = "Game over",
    WonAndOver = "You win! Game over",
    CoachsCopy = "The coach's copy",
    NotSaved = "NOT SAVED",
    OneASecond = "1/s",
    ThreeASecond = "3/s",
    FourASecond = "4/s",
    EightASecond = "8/s",
    TenASecond = "10/s",
    ThirtyASecond = "30/s",
    FortyASecond = "40/s",
    TwoHundredASecond = "200/s",
    FlatOut = "Max",

    // The menu, and a new game.
    Resume = "Resume",
    DailyGame = "Daily game",
    ReplayThisGame = "Replay this game",
    ReviewThisGame = "Review this game",
    Start = "Start",
    Columns = "Columns",
    Rows = "Rows",
    Target = "Target",
    FourChance = "Chance of a 4",
    Seed = "Seed",
    RandomSeed = "random; type to choose",
    ChosenSeedIsAssisted = "A game with a chosen seed counts as assisted.",

    // Saved games and statistics.
    SavedGames = "Saved games",
    SavedGame = "Saved game",
    NoGamesYet = "No games yet. Every game is saved here from its first move.",
    Page = "Page",
    Finished = "finished",
    InPlay = "in play",
    Unfinished = "unfinished",
    FromDaily = "daily",
    FromReplay = "from a replay",
    FromBoard = "set up",
    FromFile = "imported",
    SideLine = "side line",
    FromAutoplay = "coach's copy",
    Unassisted = "unassisted",
    Assisted = "assisted",
    Unranked = "unranked",
    Replay = "Replay",
    Export = "Export",
    Delete = "Delete…",
    DeleteThisGame = "Delete this game?",
    KeepIt = "Keep it",
    DeleteForGood = "Delete it for good",
    ScoreStays = "Its score stays in the statistics.",
    Statistics = "Statistics",
    Rules = "Rules",
    NoGamesWithRules = "No games with these rules yet.",
    Games = "Games",
    Wins = "Wins",
    BestScore = "Best score",
    BestUnassistedScore = "Best unassisted score",
    RecentScores = "Recent scores",
    BestTilesReached = "Best tiles reached",

    // The replay.
    Next = "Next",
    Move = "Move",
    Of = "Of",
    NoNextMove = "end",
    Play = "Play",
    Pause = "Pause",
    Jump = "Jump",
    PlayOn = "Play on",
    JumpTo = "Jump to",
    End = "End",

    // The review, and solving.
    Judging = "Judging the moves",
    Accuracy = "Accuracy",
    RatingChart = "Rating, not points",
    PointsChart = "Points still to come",
    NoMistakes = "No move cost much. Bad luck with new tiles is not a mistake.",
    OpenAMistake = "Open a move to see the better one, and to try again from there.",
    OfferSolve = "Solve…",
    ExactHints = "Exact hints",
    Solve = "Solve this board",
    NotNow = "Not now",
    Solving = "Solving",

    // Settings, and problems with them.
    Settings = "Settings",
    Keys = "Keys",
    AddAKey = "Add a key…",
    ResetKeys = "Reset to the defaults",
    PressTheKey = "Press the key to add.",
    PleaseCheck = "Please check",
    PlayAnyway = "Play anyway",
    Error = "ERROR",
    Warning = "WARNING",

    // Reminders of fixed keys.
    ArrowsSelect = "arrows select",
    EnterChooses = "Enter choose",
    EnterSolves = "Enter solve for exact hints",
    EnterPlaysOn = "Enter play on",
    EnterTriesAgain = "Enter try again",
    EscGoesBack = "Esc back",
    EscCancels = "Esc cancel",
    ArrowsStep = "← → step",
    SpacePlays = "Space play",
    ArrowsSetSpeed = "↑ ↓ speed",
    TabJumps = "Tab jump",
    DigitsSeek = "0-9 seek",
    SignsSetSpeed = "+ - speed",
    SetsNoRecord = "sets no record",
    AnyKeyTakesOver = "any key takes over",
    ArrowsMove = "arrows move",

    // What a bound key does, after its name.
    Moving = "move",
    Undoing = "undo",
    Redoing = "redo",
    Hinting = "hint",
    Dealing = "new",
    ToMenu = "menu",
    ToHelp = "help",
    Quitting = "quit",
    ToOwnGame = "back to your own game",
}
