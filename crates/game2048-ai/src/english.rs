//! The coach's answers as English text, for a program that prints them.
//!
//! The wording may change in any release. A script should read the fields, or the stable `name`s.

use std::fmt::{Display, Formatter, Result};

use crate::{
    Advice, Basis, Cause, Damage, Endgame, EndgameResult, Ending, Flaw, Grade, Habit, Judged,
    Mistake, Rating, Reason, ReasonKind, Review, Verdict,
};

/// A probability, as a whole percentage. Only 0 reads as 0%, and only 1 as 100%.
struct Percent(f64);

impl Display for Percent {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match 100.0 * self.0 {
            percent if percent > 0.0 && percent < 1.0 => f.write_str("under 1%"),
            percent if percent > 99.0 && percent < 100.0 => f.write_str("over 99%"),
            percent => write!(f, "{percent:.0}%"),
        }
    }
}

impl Display for Grade {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.pad(self.name())
    }
}

impl Display for Basis {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.pad(match self {
            Basis::Endgame => "exact chances",
            Basis::Solved => "exact values",
            Basis::Trained => "estimates from training",
            Basis::Stretched => "rough estimates, beyond what training saw",
            Basis::Unfamiliar => "a rule of thumb",
        })
    }
}

impl Display for Rating {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.pad(match self {
            Rating::Excellent => "excellent",
            Rating::Strong => "strong",
            Rating::Good => "good",
            Rating::Uneven => "uneven",
            Rating::Shaky => "shaky",
        })
    }
}

impl Display for Habit {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.pad(match self {
            Habit::Corner => "keep the largest tile in a corner",
            Habit::FullRow => "keep the row of the largest tile full",
            Habit::Chain => "keep the large tiles side by side, in order of size",
            Habit::Direction => "avoid the move that pulls away from the largest tile's row",
            Habit::Trouble => "make room first when the board is crowded",
            Habit::LastMerges => "line up the last merges to a big tile",
        })
    }
}

/// Prints the kind's [`name`](ReasonKind::name), with spaces between its words.
impl Display for ReasonKind {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.pad(&self.name().replace('_', " "))
    }
}

/// Prints what the move does, as in `pulls the 512 out of its corner`.
impl Display for Reason {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        use Reason::*;
        f.pad(&match *self {
            CanEnd { risk: 1.0, .. } => "ends the game".to_owned(),
            CanEnd { risk, .. } => format!("can end the game, with a risk of {}", Percent(risk)),
            LeavesCorner { tile, .. } => format!("pulls the {tile} out of its corner"),
            MissesCorner { tile, .. } => format!("misses the chance to put the {tile} in a corner"),
            ForcesMove { tile, .. } => format!("lets a new tile force the {tile} from its corner"),
            TrapsTile { tile, .. } => format!("traps the {tile} among larger tiles"),
            OpensGap { tile, .. } => format!("opens a gap by the {tile}, which traps a new tile"),
            BreaksOrder { tile, larger, .. } => format!("parts the {tile} from the {larger}"),
            MissesMerge { tile, .. } => format!("misses the merge of two {tile}s"),
            PartsPair { tile, .. } => format!("leaves two {tile}s apart"),
            LeavesEdge { tile, .. } => format!("pulls the {tile} into the middle"),
            SpreadsChain { tile, larger, .. } => format!("leaves the {tile} far from the {larger}"),
            NearsEnd => "risks the end within a few moves".to_owned(),
            FillsBoard => "leaves too few empty cells".to_owned(),
            ShiftsTile { tile, .. } => format!("moves the {tile} from its place"),
            MissesEdge { tile, .. } => format!("leaves the {tile} in the middle"),
            BuriesTile { tile, .. } => format!("buries the {tile} in the largest tile's row"),
            OpensRow { tile, .. } => format!("leaves a gap in the row of the {tile}"),
            PullsRow { tile, .. } => format!("pulls the {tile} away from its wall"),
        })
    }
}

impl Display for Flaw {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.pad(&match *self {
            Flaw::OutOfCorner { tile, .. } => format!("the {tile} is in no corner"),
            Flaw::Buried { tile, .. } => format!("the {tile} is buried in the largest tile's row"),
            Flaw::PairApart { tile, .. } => format!("two {tile}s lie apart"),
            Flaw::Scattered { tile, larger, .. } => {
                format!("the {tile} is cut off from the {larger}")
            }
            Flaw::Trapped { tile, .. } => format!("the {tile} is trapped among larger tiles"),
        })
    }
}

impl Display for Cause {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.pad(match self {
            Cause::ForcedMove => "the only move pulled the largest tile out of its corner",
            Cause::NoCorner => "the largest tile was made outside the corners",
        })
    }
}

impl Display for Damage {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        write!(f, "after move {}, {}", self.number, self.flaw)?;
        if let Some(cause) = self.cause {
            write!(f, ", because {cause}")?;
        }
        Ok(())
    }
}

impl Display for Ending {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.pad(&match self {
            Ending::NotOver => "not over".to_owned(),
            Ending::LostAt(number) => format!("lost at move {number}"),
            Ending::Luck => "lost to the new tiles".to_owned(),
            Ending::WornDown => "lost with no one last move to blame".to_owned(),
        })
    }
}

impl Display for Endgame {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        match self.block {
            Some(_) => write!(f, "make another {} and merge it into the block", self.goal),
            None => write!(f, "make the {}", self.goal),
        }
    }
}

impl Display for EndgameResult {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        f.pad(match self {
            EndgameResult::Made => "the goal is made",
            EndgameResult::BlockMoved => "the block has moved",
        })
    }
}

/// Prints one line, as in `down: risky, 61%; it pulls the 512 out of its corner`.
impl Display for Verdict {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        write!(f, "{}: {}", self.direction, self.grade)?;
        if let Some(chance) = self.chance {
            write!(f, ", {}", Percent(chance))?;
        }
        if let Some(reason) = self.reason {
            write!(f, "; it {reason}")?;
        }
        Ok(())
    }
}

/// Prints a heading, and a line for each legal move.
impl Display for Advice {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        let Some(best) = self.best() else {
            return f.write_str("No move is left.");
        };
        match self.goal().filter(|_| best.chance.is_some()) {
            Some(goal) => write!(f, "The moves, with their chances of making {goal}")?,
            None => f.write_str("The moves")?,
        }
        write!(f, " ({}):", self.basis)?;
        for verdict in &self.verdicts {
            write!(f, "\n  {verdict}")?;
        }
        Ok(())
    }
}

/// Prints one line, as in `risky; it leaves two 64s apart; left was better`.
impl Display for Judged {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        write!(f, "{}", self.grade)?;
        if let Some(reason) = self.reason {
            write!(f, "; it {reason}")?;
        }
        if self.grade.is_mistake() {
            write!(f, "; {} was better", self.best)?;
        }
        Ok(())
    }
}

/// Prints one line, as in `move 9, up: risky; left was better (chance of making 512: 80%, against
/// 61%)`.
impl Display for Mistake {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        write!(f, "move {}, {}: {}", self.number, self.played.direction, self.played.grade)?;
        if let Some(reason) = self.played.reason {
            write!(f, "; it {reason}")?;
        }
        write!(f, "; {} was better", self.best.direction)?;
        if let Some(goal) = self.advice.goal()
            && let Some(best) = self.best.chance.map(Percent)
            && let Some(played) = self.played.chance.map(Percent)
        {
            write!(f, " (chance of making {goal}: {best}, against {played})")?;
        }
        Ok(())
    }
}

/// Prints a summary, and a line for each of the review's [`mistakes`](Review::mistakes).
impl Display for Review {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        if self.moves.is_empty() {
            return f.write_str("The game has no moves.");
        }
        write!(f, "Rating: {}, with an accuracy of {:.0}%.", self.rating, self.accuracy)?;
        write!(f, "\nThe game is {}.", self.ending)?;
        if let Some(number) = self.turned_at {
            write!(f, "\nIt went wrong at move {number}.")?;
        }
        if let Some(damage) = self.damage {
            write!(f, "\nThe lasting damage: {damage}.")?;
        }
        if !self.mistakes.is_empty() {
            f.write_str("\nThe costliest moves:")?;
        }
        for mistake in &self.mistakes {
            write!(f, "\n  {mistake}")?;
        }
        if let Some(habit) = self.next_habit {
            write!(f, "\nNext time, {habit}.")?;
        }
        Ok(())
    }
}
