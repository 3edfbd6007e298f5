//! The coach's weights, where they must first be fetched.

use game2048_profile::Cause;

use super::App;
use crate::{
    Announcement, CoachReply, CoachTask, Effect, WeightsAre,
    words::{Message, Percent},
};

impl App {
    pub(super) fn start_coach(&mut self, task: CoachTask) {
        if !self.context.has_coach_for(task.rules()) {
            self.fetch_weights();
        }
        self.output.start_coach(task);
    }

    pub(super) fn fetch_weights(&mut self) {
        if let WeightsAre::Missing | WeightsAre::Unreachable = self.context.weights {
            self.context.weights = WeightsAre::Coming(Percent(0));
            self.output.notice = None;
            self.output.push(Effect::FetchWeights);
            let begun = Announcement::Notice(Message::FetchingCoach(Percent(0)));
            self.output.announce(begun, &self.context);
        }
    }

    pub(super) fn follow_weights(&mut self, weights: WeightsAre) {
        self.context.weights = weights;
        if weights != WeightsAre::Unreachable {
            return;
        }
        let problem = Cause::NotDownloaded.into();
        match self.output.latest_task() {
            Some(ticket) => self.hear_coach(ticket, CoachReply::Failed(problem)),
            None => self.notify(Message::CoachFailed(problem)),
        }
    }

    /// What stands in the notice's place for as long as they are on their way.
    pub(super) fn progress_of_weights(&self) -> Option<String> {
        let WeightsAre::Coming(percent) = self.context.weights else { return None };
        Some(Message::FetchingCoach(percent).to_string())
    }
}
