//! A game's story in two findings: where it went wrong, and what ended it.

use game2048_ai::{Cause, Damage, Ending, Flaw, Grade, Level, Mistake, Reason, Review};
use game2048_assets::{headed, say, sentences};
use game2048_core::{Board, Cell};

use super::{blame, cost, reasons, virtue};
use crate::words::{Grouped, TileName, spoken};

/// One part of a game's story.
pub(crate) struct Finding {
    /// The finding's part in the story, such as `Where it went wrong`.
    pub title: String,
    /// The number of the move that the finding is about.
    pub number: usize,
    /// What was wrong.
    pub headline: String,
    /// What came of it, and what was better.
    pub text: String,
    pub evidence: Evidence,
}

/// What a finding shows.
pub(crate) enum Evidence {
    /// The move to blame, beside the better one.
    Move(Box<Mistake>),
    /// A board, where no one move is to blame.
    Board { caption: String, board: Board, marked: Option<Cell> },
}

impl Finding {
    /// The story of a game that has come to `last_board`, in at most two findings and in the order
    /// of play.
    pub fn all_in(review: &Review, last_board: Board) -> Vec<Finding> {
        let mut findings = match review.ending {
            Ending::NotOver => review.mistakes.iter().take(2).map(Finding::of_costly).collect(),
            _ => Finding::of_lost_game(review, last_board),
        };
        findings.sort_by_key(|finding| finding.number);
        findings
    }

    /// Whether one move is to blame, which the player can then try again.
    pub fn blames_a_move(&self) -> bool {
        matches!(self.evidence, Evidence::Move(_))
    }

    /// How many moves were played before the finding's own. A retry or a replay starts there.
    pub fn moves_before(&self) -> usize {
        self.number - 1
    }

    fn of_lost_game(review: &Review, last_board: Board) -> Vec<Finding> {
        let moves = review.moves.len();
        let mistake_at = |number| review.mistakes.iter().find(|mistake| mistake.number == number);
        let turning = review.turned_at.and_then(mistake_at).filter(|turn| turn.number < moves);
        let fatal = match review.ending {
            // A move that both turned the game and lost it is told once, as the turn.
            Ending::LostAt(number) if turning.is_none_or(|turn| turn.number < number) => {
                mistake_at(number)
            }
            _ => None,
        };
        let end = match fatal {
            Some(mistake) => Finding::of_mistake(say!("review-ended-it"), mistake),
            None => Finding::of_last_board(review, last_board),
        };
        let beginning = match (turning, review.damage) {
            (Some(mistake), damage) => Some(Finding::of_turn(mistake, damage)),
            (None, Some(damage)) => Some(Finding::of_damage(damage)),
            (None, None) => {
                costliest_before(review, end.number, last_board).map(Finding::of_costly)
            }
        };
        beginning.into_iter().chain([end]).collect()
    }

    fn of_mistake(title: String, mistake: &Mistake) -> Finding {
        let Mistake { number, played, best, advice, .. } = mistake;
        Finding {
            title,
            number: *number,
            headline: blame(played),
            text: sentences([virtue(best, played)].into_iter().chain(cost(advice, played))),
            evidence: Evidence::Move(Box::new(mistake.clone())),
        }
    }

    fn of_costly(mistake: &Mistake) -> Finding {
        Finding::of_mistake(say!("review-costly-move"), mistake)
    }

    /// The finding on the move where the game went wrong, which did the lasting `damage`.
    fn of_turn(mistake: &Mistake, damage: Option<Damage>) -> Finding {
        let Mistake { played, best, .. } = mistake;
        let finding = Finding::of_mistake(say!("review-went-wrong"), mistake);
        let Some(reason) = played.reason else { return finding };
        let flaw = damage.map(|damage| damage.flaw).filter(|&flaw| !is_said_by(reason, flaw));
        let outcome = match flaw {
            _ if damage.is_some_and(|damage| damage.cause == Some(Cause::NoCorner)) => {
                say!("review-never-cornered-again")
            }
            Some(flaw) => say!("review-damage", flaw = reasons::flaw(flaw)),
            // A move that is Fine can still be where a game turned, if the new tile punished it.
            None if !played.grade.is_mistake() => say!("review-gamble-failed"),
            None => return finding,
        };
        Finding { text: sentences([outcome, virtue(best, played)]), ..finding }
    }

    fn of_damage(Damage { number, board, flaw, cause, .. }: Damage) -> Finding {
        let stated = say!("review-flaw", flaw = reasons::flaw(flaw));
        let lasted = say!("review-never-recovered");
        let went_wrong = say!("review-went-wrong");
        let (title, headline, text) = match cause {
            // The move that made the tile is not at fault, so the title must not seem to blame it.
            Some(Cause::NoCorner) => (
                say!("review-held-you-back"),
                say!("review-made-outside", tile = TileName(flaw.tile())),
                say!("review-corner-early"),
            ),
            Some(Cause::ForcedMove) => {
                (went_wrong, stated, sentences([say!("review-forced-out"), lasted]))
            }
            _ => (went_wrong, stated, lasted),
        };
        let caption = say!("label-after-move");
        Finding {
            title,
            number,
            headline,
            text,
            evidence: Evidence::Board { caption, board, marked: Some(flaw.cell()) },
        }
    }

    fn of_last_board(review: &Review, board: Board) -> Finding {
        let flaw = review.flaw.filter(|_| !blames_luck(review));
        let (headline, text) = match flaw {
            Some(flaw) => {
                (say!("review-flaw", flaw = reasons::flaw(flaw)), say!("review-worn-down"))
            }
            None if blames_luck(review) => (say!("review-bad-luck"), String::new()),
            None => (say!("review-worn-down"), String::new()),
        };
        let caption = say!("label-last-board");
        Finding {
            title: say!("review-ended-it"),
            number: review.moves.len(),
            headline,
            text,
            evidence: Evidence::Board { caption, board, marked: flaw.map(Flaw::cell) },
        }
    }

    /// The grade whose colour marks the finding.
    pub fn grade(&self) -> Grade {
        match &self.evidence {
            Evidence::Move(mistake) => mistake.played.grade.max(Grade::Risky),
            Evidence::Board { board, .. } if board.legal_moves().is_empty() => Grade::Loses,
            Evidence::Board { .. } => Grade::Risky,
        }
    }

    /// The finding as lines of text.
    pub(super) fn lines(&self) -> String {
        let mut lines = vec![self.in_words()];
        match &self.evidence {
            Evidence::Move(mistake) => {
                let before = mistake.advice.board;
                lines.extend([
                    say!("review-before", board = before),
                    say!("review-played", board = before.slide(mistake.played.direction).board),
                    say!("review-better", board = before.slide(mistake.best.direction).board),
                ]);
            }
            Evidence::Board { caption, board, .. } => lines.push(headed(caption, board)),
        }
        lines.join("\n  ")
    }

    /// The finding for a listener, who gets only its first board, row by row.
    pub(super) fn spoken_lines(&self) -> String {
        let (caption, board) = match &self.evidence {
            Evidence::Move(mistake) => (say!("label-before"), mistake.advice.board),
            Evidence::Board { caption, board, .. } => (caption.clone(), *board),
        };
        let caption = say!("join-full-stop", clause = caption);
        [self.in_words(), caption, spoken::board(board)].join("\n")
    }

    fn in_words(&self) -> String {
        let number = Grouped(self.number as u64);
        let lead = say!("review-finding", title = self.title, number = number);
        let words = [&self.headline, &self.text].into_iter().filter(|words| !words.is_empty());
        headed(lead, sentences(words))
    }
}

/// The costliest mistake before the move `end` that the coach can explain. One that was followed by
/// a new largest tile did the game no lasting harm, and is left out.
fn costliest_before(review: &Review, end: usize, last_board: Board) -> Option<&Mistake> {
    review.mistakes.iter().find(|mistake| {
        mistake.number < end
            && mistake.played.reason.is_some()
            && mistake.advice.board.largest_tile() == last_board.largest_tile()
    })
}

/// Whether the sentence for `reason` already names `flaw`.
fn is_said_by(reason: Reason, flaw: Flaw) -> bool {
    matches!(
        (reason, flaw),
        (Reason::LeavesCorner { .. }, Flaw::OutOfCorner { .. })
            | (Reason::BuriesTile { .. }, Flaw::Buried { .. })
            | (Reason::PartsPair { .. }, Flaw::PairApart { .. })
    )
}

/// Whether new tiles alone ended the game. At the coach's own level, [`Ending::Luck`] says only that
/// no one move did, so a game with mistakes is not put down to luck there.
fn blames_luck(review: &Review) -> bool {
    review.ending == Ending::Luck && (review.level != Level::Coach || review.mistakes.is_empty())
}
