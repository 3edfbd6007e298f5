//! A drill: an endgame in which the coach scores each move. The game in play is not touched.

pub mod words;

use game2048_ai::{Advice, Coach, Endgame, EndgameResult, Verdict};
use game2048_assets::{message, say, sentences};
use game2048_core::{Board, Direction, Game, Rules, Turn};

use super::{Answer, Model, Pending};
use crate::{CoachReply, CoachTask, drills::DrillStart, words::spoken};

pub struct DrillRun {
    pub endgame: Endgame,
    game: Game,
    /// The moves that led to the board, each with the coach's view of the board that it was made on.
    answers: Vec<Answer>,
    /// The move that has just been taken back.
    pub undone: Option<Answer>,
    /// How many moves were graded Risky or Loses, including those that were taken back.
    pub mistakes: u64,
    pub end: Option<DrillEnd>,
}

/// Why a drill is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillEnd {
    Made,
    /// The player moved the block, and had another move.
    BlockMoved,
    /// The new tile left no move, or none that keeps the block.
    Stuck,
    /// The player has chosen to stop.
    Stopped,
}

/// The share of the best move's outlook that the `chosen` move keeps, from 0 to 1. It compares the
/// figure that the grades do.
fn score_of(advice: &Advice, chosen: &Verdict) -> f64 {
    let Some(best) = advice.best() else { return 1.0 };
    let (kept, most) = match (chosen.chance, best.chance) {
        (Some(kept), Some(most)) if advice.is_graded_by_chance() => (kept, most),
        _ => (chosen.value, best.value),
    };
    if kept < most { kept / most } else { 1.0 }
}

impl Model {
    /// The board that a drill starts from.
    pub fn drill_board(&self, start: DrillStart) -> Board {
        match start {
            DrillStart::Formation(formation) => formation.board(),
            DrillStart::OwnGame => self.game().board(),
        }
    }

    /// Whether a drill can begin at `start`. If it cannot, the player is told why.
    pub fn require_drill(&mut self, start: DrillStart) -> bool {
        if start != DrillStart::OwnGame {
            return true;
        }
        let is_known = Coach::knows(self.game().rules().size());
        self.require_help()
            && self.require(!self.game().is_over(), message!("message-no-drill-when-over"))
            && self.require(is_known, message!("message-no-drill-on-size"))
    }

    /// Has the coach prepare a drill, and announces it. One from the player's own position counts
    /// as help with their game.
    pub fn start_drill(&mut self, start: DrillStart) -> Pending<DrillRun> {
        let board = self.drill_board(start);
        let rules = match start {
            DrillStart::Formation(_) => Rules::new(board.size()),
            DrillStart::OwnGame => self.game().rules(),
        };
        self.ask_coach(CoachTask::FindEndgame(board, rules), move |model, reply| {
            let CoachReply::Endgame(endgame) = reply else { return None };
            let Some(endgame) = endgame else {
                model.notify(say!("message-no-drill-when-over"));
                return None;
            };
            if start == DrillStart::OwnGame {
                model.games.note_hint(board);
            }
            // The time is the seed, so that each try has other tiles, and none has the game's own.
            let game = Game::from_board(rules, board, model.date().0).ok()?;
            model.announce(words::goal(endgame));
            model.announce(spoken::board(board));
            Some(DrillRun {
                endgame,
                game,
                answers: Vec::new(),
                undone: None,
                mistakes: 0,
                end: None,
            })
        })
    }
}

impl DrillRun {
    pub fn board(&self) -> Board {
        self.game.board()
    }

    pub fn move_count(&self) -> u64 {
        self.game.move_count() as u64
    }

    pub fn last_answer(&self) -> Option<&Answer> {
        self.answers.last()
    }

    /// The product of the [scores](score_of) of the moves that led to the board.
    pub fn accuracy(&self) -> f64 {
        self.answers.iter().map(|answer| score_of(&answer.advice, &answer.chosen)).product()
    }

    /// Takes the last move back, and announces what every move on its board scores.
    pub fn undo(&mut self, model: &mut Model) -> Option<Turn> {
        let turn = self.game.last_turn()?;
        self.game.undo();
        let answer = self.answers.pop()?;
        model.announce(words::undone(&answer));
        self.undone = Some(answer);
        self.end = None;
        Some(turn)
    }

    /// Has the coach score a move. If the move is blocked, the player is told.
    pub fn choose(&self, direction: Direction, model: &mut Model) -> Option<Pending<Answer>> {
        if !self.game.legal_moves().contains(direction) {
            model.announce(say!("message-nothing-moves", direction = direction));
            return None;
        }
        let task = CoachTask::HintInEndgame(self.board(), self.game.rules(), self.endgame);
        let answer = model.ask_coach(task, move |_, reply| {
            let CoachReply::Hint(hint) = reply else { return None };
            Answer::new(hint.advice, direction)
        });
        // A quick player's next key must not be lost, but none should wait for a download.
        if model.requests.unsent_coach_task().is_none() {
            model.requests.hold_input_for_coach();
        }
        Some(answer)
    }

    /// Plays the move of `answer`, and announces its score, and the result if the drill is over.
    pub fn take_answer(&mut self, answer: Answer, model: &mut Model) -> Option<Turn> {
        let turn = self.game.play(answer.chosen.direction)?;
        self.mistakes += u64::from(answer.chosen.grade.is_mistake());
        self.end = self.end_at(turn.after);
        model.announce(spoken::moved_without_score(&turn));
        model.announce(sentences(words::score(&answer, self.end)));
        self.answers.push(answer);
        self.undone = None;
        self.announce_any_result(model);
        Some(turn)
    }

    /// Ends the drill early, and announces the result.
    pub fn stop(&mut self, model: &mut Model) {
        self.end = Some(DrillEnd::Stopped);
        self.announce_any_result(model);
    }

    fn end_at(&self, board: Board) -> Option<DrillEnd> {
        let moves_block = |direction| {
            self.endgame.result(board.slide(direction).board) == Some(EndgameResult::BlockMoved)
        };
        match self.endgame.result(board) {
            Some(EndgameResult::Made) => Some(DrillEnd::Made),
            Some(EndgameResult::BlockMoved) => Some(DrillEnd::BlockMoved),
            None => board.legal_moves().iter().all(moves_block).then_some(DrillEnd::Stuck),
        }
    }

    fn announce_any_result(&self, model: &mut Model) {
        if let Some(end) = self.end {
            model.announce(sentences([words::end(self.endgame, end), words::result(self)]));
        }
    }
}
