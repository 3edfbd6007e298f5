//! Sentences, and words with a value in them. Each variant's doc comment is what the player reads.

use game2048_core::{Size, Tile};
use game2048_profile::{Printable, Problem, Severity, settings::Switch};

use super::{
    figures::{Games, Grouped, Moves, Points},
    label::Label,
};

/// Something to tell the player.
#[derive(Clone, Debug, PartialEq, displaydoc::Display)]
pub enum Message {
    // Notices.
    /// New game. Undo brings the previous one back.
    NewGame,
    /// Your previous game is back.
    PreviousGameIsBack,
    /// The {0} that you undid are kept as a saved game.
    UndoneMovesAreKept(Moves),
    /// This is a new, {0} game. The original is unchanged.
    Retried(Label),
    /// The daily game, the same for everyone.
    DailyGame,
    /// This daily game counts as assisted: you have had help, or seen its tiles in another game.
    DailyIsAssisted,
    /// You have played today's game, so this try counts as assisted.
    DailyAgain,
    /// The coach plays a copy, which sets no record.
    CoachPlaysACopy,
    /// Press {0} to go back to your own game.
    PressForOwnGame(Printable),
    /// This is not the coach's copy of a game.
    NotACopy,
    /// There is no move to review yet.
    NothingToReview,
    /// The coach has stopped: {0}
    CoachFailed(Problem),
    /// {0} is solved: hints are now exact.
    Solved(Size),
    /// Only boards of 8 or 9 cells can be solved. On smaller ones, hints are exact already.
    CannotBeSolved,
    /// Exported to {0}
    Exported(Printable),
    /// Pasted text is not played as keys.
    PasteIsIgnored,
    /// Sound is {0}.
    Sound(Switch),
    /// {0} is reserved. Press another key.
    KeyIsReserved(Printable),
    /// {0} cannot be written in the settings. Press another key.
    KeyCannotBeWritten(Printable),
    /// {0} already does "{1}". Remove it there first, or press another key.
    KeyIsTaken(Printable, Label),
    /// Some of its default keys now do something else, and stay that way.
    DefaultKeysAreTaken,
    /// Cannot save: {0}. Play on; saving resumes when it can.
    CannotSave(Problem),
    /// Saving works again, and nothing was lost.
    SavingWorksAgain,
    /// Another window or terminal took this game while saving failed. Your moves are kept as a copy, which sets no record.
    BecameACopy,
    /// Cannot do that: {0}.
    Failed(Problem),
    /// {0}: {1}
    Found(Severity, Problem),

    // Parts of screens.
    /// Seed {0}
    Seed(u64),
    /// Daily game, seed {0}
    DailySeed(u64),
    /// {0} in {1}
    Result(Points, Moves),
    /// {0} {1}
    KeyDoes(String, Label),
    /// Slide the tiles with the keys, or by dragging. Two that match merge into their sum. Make {0} to win. Every move is saved.
    HowToPlay(Tile),
    /// {0} of {1}
    PageOf(usize, usize),
    /// {0} ({1:.0}%)
    WinsAndRate(Grouped, f64),
    /// up to {0}
    UpToPoints(Points),
    /// up to {0}
    UpToGames(Games),
    /// First {0}
    FirstTile(Tile),
    /// move {0}
    MoveNumber(Grouped),
    /// Remove {0}
    RemoveKey(Printable),
    /// and {0} more
    AndMore(usize),
}
