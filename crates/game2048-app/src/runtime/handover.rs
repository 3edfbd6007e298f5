//! What a web page hands over to its next version, when it must reload to get a coach.
//!
//! The games are saved already. A handover holds the rest: what the player asked of the coach, and
//! the board that they entered in Set up, a line each. It is text, since another version reads it.

use game2048_core::Cell;
use game2048_profile::NewTiles;

use super::{App, input::Input};
use crate::{
    CoachTask, Command, GameAction, ScreenName,
    model::Draft,
    screens::{DrillScreen, GameScreen, Puzzles, SetUp},
};

impl App {
    /// What a reload would lose while the coach is being fetched, for [`App::take_over`].
    pub fn handover(&self) -> String {
        let request = match (self.model.requests.unsent_coach_task(), self.model.last_reviewed) {
            _ if self.stack.is_on_top::<Puzzles>() => "puzzles".into(),
            _ if self.stack.is_on_top::<DrillScreen>() => "drills".into(),
            (Some(CoachTask::Hint(..)), _) if self.stack.is_on_top::<GameScreen>() => "hint".into(),
            (Some(CoachTask::Hint(..)), _) if self.stack.is_on_top::<SetUp>() => {
                "set-up-hint".into()
            }
            (Some(CoachTask::Play(..)), _) => "autoplay".into(),
            (Some(CoachTask::Review(..)), Some(id)) => format!("review {id}"),
            _ => String::new(),
        };
        let board = self.model.draft.map(|draft| draft.board.to_string());
        format!("{request}\n{}", board.unwrap_or_default())
    }

    /// Carries on from another page's [`App::handover`]. A line that is not understood is skipped.
    pub fn take_over(&mut self, handover: &str) {
        let Some((request, board)) = handover.split_once('\n') else { return };
        self.model.draft = board.parse().ok().map(|board| Draft { board, cursor: Cell::new(0, 0) });
        let reviewed = request.strip_prefix("review ").and_then(|id| id.parse().ok());
        let commands = match request {
            "hint" => vec![Command::Hint],
            "autoplay" => vec![Command::Autoplay],
            "puzzles" => vec![Command::Open(ScreenName::Puzzles)],
            "drills" => vec![Command::Open(ScreenName::Drills)],
            "set-up-hint" => vec![Command::Open(ScreenName::SetUp(NewTiles::Dealt)), Command::Hint],
            _ => Vec::from_iter(reviewed.map(|id| Command::Saved(id, GameAction::Review))),
        };
        for command in commands {
            self.input(Input::Command(command), self.model.now);
        }
    }
}
