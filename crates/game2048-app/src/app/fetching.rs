//! A coach that must first be fetched.

use std::mem;

use game2048_profile::Cause;

use super::App;
use crate::{Announcement, CoachIs, CoachReply, CoachTask, Effect, words::Message};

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
        if let CoachIs::Absent | CoachIs::Unreachable = self.context.coach {
            self.context.coach = CoachIs::Requested;
            self.output.push(Effect::FetchCoach);
        }
    }

    pub(super) fn follow_coach(&mut self, state: CoachIs) {
        let before = mem::replace(&mut self.context.coach, state);
        let was_downloading = matches!(before, CoachIs::Coming(_));
        let was_asked_for = was_downloading || before == CoachIs::Requested;
        let problem = Cause::NotDownloaded.into();
        match (state, self.output.latest_task()) {
            (CoachIs::Coming(percent), _) if !was_downloading => {
                self.output.notice = None;
                let begun = Announcement::Notice(Message::FetchingCoach(percent));
                self.output.announce(begun, &self.context);
            }
            (CoachIs::Ready, _) => self.output.send_task(),
            (CoachIs::Unreachable, Some(ticket)) => {
                self.hear_coach(ticket, CoachReply::Failed(problem))
            }
            (CoachIs::Unreachable, None) if was_asked_for => self.notify(Message::Failed(problem)),
            _ => {}
        }
    }

    /// What stands in the notice's place for as long as it is on its way.
    pub(super) fn progress_of_fetch(&self) -> Option<String> {
        let CoachIs::Coming(percent) = self.context.coach else { return None };
        Some(Message::FetchingCoach(percent).to_string())
    }
}
