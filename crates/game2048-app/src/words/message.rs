//! Sentences, and words with a value in them.

use game2048_core::Direction;
use game2048_language::messages;
use game2048_profile::{NotABoard, Printable, Problem, Severity};

use super::{
    Grouped,
    figures::{Clock, Countdown, Games, Moves, Ordinal, Percent, Points},
    label::Label,
    names::{KeyName, RulesName, TileName},
};

messages! {
    /// Something to tell the player.
    #[derive(Clone, Debug, PartialEq)]
    pub enum Message {
        // Notices.
        NewGame => "message-new-game",
        PreviousGameIsBack => "message-previous-game-is-back",
        UndoneMovesAreKept(moves: Moves) => "message-undone-moves-are-kept",
        Retried(standing: Label) => "message-retried",
        DailyGame => "message-daily-game",
        DailyIsAssisted => "message-daily-is-assisted",
        DailyAgain => "message-daily-again",
        CoachPlaysACopy => "message-coach-plays-a-copy",
        WatchedTwice => "message-watched-twice",
        NotACopy => "message-not-a-copy",
        NothingToReview => "message-nothing-to-review",
        NothingToPractise => "message-nothing-to-practise",
        YouFound(found: Grouped, total: Grouped) => "message-you-found",
        NothingMoves(direction: Direction) => "message-nothing-moves",
        BoardIsEmpty => "message-board-is-empty",
        BoardHasNoMove => "message-board-has-no-move",
        NotABoard(cause: NotABoard) => "message-not-a-board",
        HowToFollow => "message-how-to-follow",
        ImpossibleTile => "message-impossible-tile",
        CoachFailed(problem: Problem) => "message-coach-failed",
        FetchingCoach(percent: Percent) => "message-fetching-coach",
        Solved => "message-solved",
        CannotBeSolved => "message-cannot-be-solved",
        Exported(file: Printable) => "message-exported",
        SoundIsOn => "message-sound-is-on",
        SoundIsOff => "message-sound-is-off",
        KeyIsReserved(key: KeyName) => "message-key-is-reserved",
        KeyCannotBeWritten(key: KeyName) => "message-key-cannot-be-written",
        KeysAreSwapped(key: KeyName, action: Label, other: KeyName) => "message-keys-are-swapped",
        KeyIsTaken(key: KeyName, action: Label) => "message-key-is-taken",
        LastKeyIsTaken(key: KeyName, action: Label) => "message-last-key-is-taken",
        HelpIsOff => "message-help-is-off",
        NotASeed => "message-not-a-seed",
        DefaultKeysAreTaken => "message-default-keys-are-taken",
        CannotSave(problem: Problem) => "message-cannot-save",
        SavingWorksAgain => "message-saving-works-again",
        WentTwoWays => "message-went-two-ways",
        CopyTheCodeOf(points: Points) => "message-copy-the-code-of",
        Failed(problem: Problem) => "message-failed",
        Found(severity: Severity, problem: Problem) => "message-found",

        // The game.
        Gain(points: Grouped) => "message-gain",
        Swipe => "message-swipe",
        SwipeOrPress(keys: String) => "message-swipe-or-press",
        Press(keys: String) => "message-press",
        Won(tile: TileName) => "message-won",
        WonAndOver(tile: TileName) => "message-won-and-over",
        Move(number: Grouped) => "message-move",
        YourWin(ordinal: Ordinal) => "message-your-win",
        OverOldBest(points: Grouped) => "message-over-old-best",
        KeyDoes(keys: String, action: Label) => "message-key-does",

        PlaceTheTile(direction: Direction) => "message-place-the-tile",

        // Sharing, and opening a game.
        Copied => "message-copied",
        NoGameInPaste => "message-no-game-in-paste",
        NotPasted => "message-not-pasted",
        NotOpened(problem: Problem) => "message-not-opened",
        NoDialog => "message-no-dialog",
        OwnGameIsSaved(key: String) => "message-own-game-is-saved",
        IsOwnGame => "message-is-own-game",
        HasTodaysTiles => "message-has-todays-tiles",
        Opened(points: Points, moves: Moves, verdict: String) => "message-opened",
        OpenedWith(points: Points) => "message-opened-with",
        SeedDiffersAt(number: Grouped) => "message-seed-differs-at",
        SameTiles => "message-same-tiles",
        BeatItBy(points: Grouped) => "message-beat-it-by",
        Tied => "message-tied",
        FellShortBy(points: Grouped) => "message-fell-short-by",

        // Backups.
        PartDone(percent: Percent) => "message-part-done",
        BackedUp(games: Games, file: Printable) => "message-backed-up",
        Restored(games: Games, added: Grouped) => "message-restored",
        InstalledAppIsEmpty => "message-installed-app-is-empty",

        // The daily game.
        DailyOf(date: String) => "message-daily-of",
        AssistedDailyOf(date: String) => "message-assisted-daily-of",
        IsDailyOf(date: String) => "message-is-daily-of",
        TodaysIsWaiting => "message-todays-is-waiting",
        EarlierDaily => "message-earlier-daily",
        DaysInARow(count: Grouped) => "message-days-in-a-row",
        OfDaysInARow(count: Grouped) => "message-of-days-in-a-row",
        DailyStreak(streak: String) => "message-daily-streak",
        FromTo(first: String, last: String) => "message-from-to",
        TodayIs(date: String) => "message-today-is",
        NextDailyIn(time: Countdown) => "message-next-daily-in",
        CoachIsAt(score: Grouped) => "message-coach-is-at",
        CoachScored(score: Grouped) => "message-coach-scored",
        NothingToCompare => "message-nothing-to-compare",

        // Practising.
        WhatIsBest => "message-what-is-best",
        WhatIsBestFor(tile: TileName) => "message-what-is-best-for",
        YourMove(number: Grouped) => "message-your-move",
        YouChose(direction: Direction) => "message-you-chose",

        // The replay.
        OutOf(number: Grouped, total: Grouped) => "message-out-of",
        Played(direction: Direction) => "message-played",
        AboutToPlay(direction: Direction) => "message-about-to-play",
        FirstTile(tile: TileName) => "message-first-tile",
        UpTo(tile: TileName) => "message-up-to",
        MoveNumber(number: Grouped) => "message-move-number",

        // Pages.
        ThisGameWithSeed(seed: u64) => "message-this-game-with-seed",
        TileIs(tile: TileName) => "message-tile-is",
        TimePlayed(time: Clock) => "message-time-played",
        BestIs(score: Grouped) => "message-best-is",
        SeedIsAssisted => "message-seed-is-assisted",
        HowToWin(tile: TileName) => "message-how-to-win",
        NoGamesWith(rules: RulesName) => "message-no-games-with",
        WonOf(games: Grouped) => "message-won-of",
        InAll(rules: RulesName) => "message-in-all",
        InPlaceOf(key: KeyName) => "message-in-place-of",
        AndMore(count: Grouped) => "message-and-more",
    }
}
