//! Sentences, and words with a value in them. Each variant's doc comment is what the player reads.

use game2048_core::Direction;
use game2048_profile::{NotABoard, Printable, Problem, Severity, settings::Switch};

use super::{
    figures::{Clock, Grouped, Moves, Ordinal},
    label::Label,
    names::{KeyName, RulesName, TileName},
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
    /// This is not the coach's copy of a game.
    NotACopy,
    /// There is no move to review yet.
    NothingToReview,
    /// There is no mistake to practise.
    NothingToPractise,
    /// You found a good move in {0} of {1}.
    YouFound(Grouped, Grouped),
    /// Nothing moves {0}.
    NothingMoves(Direction),
    /// Put a tile on the board first.
    BoardIsEmpty,
    /// No move is left on this board.
    BoardHasNoMove,
    /// That is not a board: {0}.
    NotABoard(NotABoard),
    /// Enter each move as you make it there, and then place its new tile.
    HowToFollow,
    /// A new tile goes on an empty cell, and is a 2 or a 4, as the rules allow.
    ImpossibleTile,
    /// The coach has stopped: {0}
    CoachFailed(Problem),
    /// This board is solved: hints are now exact.
    Solved,
    /// Only boards of 8 or 9 cells can be solved. On smaller ones, hints are exact already.
    CannotBeSolved,
    /// Exported to {0}
    Exported(Printable),
    /// Pasted text is not played as keys.
    PasteIsIgnored,
    /// Sound is {0}.
    Sound(Switch),
    /// {0} is reserved. Press another key.
    KeyIsReserved(KeyName),
    /// {0} cannot be written in the settings. Press another key.
    KeyCannotBeWritten(KeyName),
    /// Swapped: {0} was for "{1}", which now has {2}.
    KeysAreSwapped(KeyName, Label, KeyName),
    /// {0} was for "{1}", which keeps its other keys.
    KeyIsTaken(KeyName, Label),
    /// {0} was for "{1}", which now has no key.
    LastKeyIsTaken(KeyName, Label),
    /// Undo and hints are turned off in the settings.
    HelpIsOff,
    /// A seed is a whole number from 0 to 18,446,744,073,709,551,615.
    NotASeed,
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

    // The game.
    /// +{0}
    Gain(Grouped),
    /// Swipe, or press {0}. Tiles that match merge.
    SwipeOrPress(String),
    /// Press {0} to move. Tiles that match merge.
    Press(String),
    /// You made {0}!
    Won(TileName),
    /// You made {0}! No move is left
    WonAndOver(TileName),
    /// Move {0}
    Move(Grouped),
    /// your {0} win
    YourWin(Ordinal),
    /// {0} over your old best
    OverOldBest(Grouped),
    /// {0} {1}
    KeyDoes(String, Label),

    /// Moved {0}. Where did the new tile come?
    PlaceTheTile(Direction),

    // Practising.
    /// Which move is best?
    WhatIsBest,
    /// Which move gives the best chance of {0}?
    WhatIsBestFor(TileName),
    /// Your move {0}
    YourMove(Grouped),
    /// Your choice: {0}
    YouChose(Direction),

    // The replay.
    /// {0} of {1}
    OutOf(Grouped, Grouped),
    /// Played: {0}
    Played(Direction),
    /// Mistake: {0}
    AboutToPlay(Direction),
    /// First {0}
    FirstTile(TileName),
    /// up to {0}
    UpTo(TileName),
    /// move {0}
    MoveNumber(Grouped),

    // Pages.
    /// This game · seed {0}
    ThisGameWithSeed(u64),
    /// tile {0}
    TileIs(TileName),
    /// {0} played
    TimePlayed(Clock),
    /// best {0}
    BestIs(Grouped),
    /// A game with a chosen seed counts as assisted.
    SeedIsAssisted,
    /// Every move slides all the tiles, and adds a new one. Make {0} to win, and play on for as long as a move is left. Every move is saved.
    HowToWin(TileName),
    /// No game of {0} has counted yet.
    NoGamesWith(RulesName),
    /// won, of {0}
    WonOf(Grouped),
    /// All games of {0}
    InAll(RulesName),
    /// Press a key to take the place of {0}. If it is taken, the two are swapped.
    InPlaceOf(KeyName),
    /// and {0} more
    AndMore(usize),
}
