//! What a web page hands over to its next version, when it must reload to get a coach.
//!
//! The games are saved already. A handover holds the rest: what the player asked of the coach, and
//! the board that they entered in Set up, a line each. It is text, since another version reads it.

use game2048_profile::NewTiles;

use super::App;
use crate::{CoachTask, Command, GameAction, ScreenName, screens::Draft};

impl App {
    /// What a reload would lose while the coach is being fetched, for [`App::take_over`].
    pub fn handover(&self) -> String {
        let request = match self.output.unsent_task() {
            Some(CoachTask::Hint(..)) if self.stack.is_game_covered() => "set-up-hint".into(),
            Some(CoachTask::Hint(..)) => "hint".into(),
            Some(CoachTask::Play(..)) => "autoplay".into(),
            Some(CoachTask::Review(game)) => match self.last_reviewed {
                Some(id) if game.record() != self.game().record() => format!("review {id}"),
                _ => format!("review {}", self.saved_game().id()),
            },
            _ => String::new(),
        };
        let board = self.context.draft.map(|draft| draft.board.to_string());
        format!("{request}\n{}", board.unwrap_or_default())
    }

    /// Carries on from another page's [`App::handover`]. A line that is not understood is skipped.
    pub fn take_over(&mut self, handover: &str) {
        let Some((request, board)) = handover.split_once('\n') else { return };
        self.context.draft = board.parse().ok().map(Draft::new);
        match request {
            "hint" => self.obey(Command::Hint),
            "autoplay" => self.obey(Command::Autoplay),
            "set-up-hint" => {
                self.obey(Command::Open(ScreenName::SetUp(NewTiles::Dealt)));
                self.obey(Command::Hint);
            }
            _ => {
                if let Some(Ok(id)) = request.strip_prefix("review ").map(str::parse) {
                    self.obey(Command::Saved(id, GameAction::Review));
                }
            }
        }
    }
}
