//! A coach that must first be fetched.

use std::mem;

use game2048_assets::{message, say};
use game2048_profile::Problem;

use super::App;
use crate::{Announcement, CoachReply, CoachStatus, CoachTask, Effect};

impl App {
    pub(super) fn start_coach(&mut self, task: CoachTask) {
        self.output.start_coach(task);
        if self.context.has_coach() {
            self.output.send_task();
        } else {
            self.fetch_coach();
        }
    }

    pub(super) fn fetch_coach(&mut self) {
        if let CoachStatus::Absent | CoachStatus::Unreachable = self.context.coach {
            self.context.coach = CoachStatus::Requested;
            self.output.push(Effect::FetchCoach);
        }
    }

    pub(super) fn follow_coach(&mut self, state: CoachStatus) {
        let before = mem::replace(&mut self.context.coach, state);
        let was_downloading = matches!(before, CoachStatus::Coming(_));
        let was_asked_for = was_downloading || before == CoachStatus::Requested;
        let problem = Problem::from(message!("cause-not-downloaded"));
        match (state, self.output.latest_task()) {
            (CoachStatus::Coming(percent), _) if !was_downloading => {
                self.output.notice = None;
                let begun = Announcement::Notice(say!("message-fetching-coach", percent = percent));
                self.output.announce(begun, &self.context);
            }
            (CoachStatus::Ready, _) => self.output.send_task(),
            (CoachStatus::Unreachable, Some(ticket)) => {
                self.hear_coach(ticket, CoachReply::Failed(problem))
            }
            (CoachStatus::Unreachable, None) if was_asked_for => {
                self.notify(say!("message-failed", problem = problem))
            }
            _ => {}
        }
    }

    /// What stands in the notice's place for as long as it is on its way.
    pub(super) fn progress_of_fetch(&self) -> Option<String> {
        let CoachStatus::Coming(percent) = self.context.coach else { return None };
        Some(say!("message-fetching-coach", percent = percent))
    }
}
