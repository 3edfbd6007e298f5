//! What the app does around a backup and a restore.

use super::App;
use crate::{
    Announcement, Frontend, RestoredHere,
    words::{Games, Grouped, Message, Percent},
};

impl App {
    /// Tells a player with no games here how to bring theirs. An iPhone gives an installed page a
    /// storage of its own, so it starts empty.
    pub fn offer_to_restore(&mut self) {
        if self.is_new_player() {
            self.notify(Message::InstalledAppIsEmpty);
        }
    }

    pub(super) fn show_progress(&mut self, percent: Percent) {
        const SAID_EVERY: u32 = 25;
        let before = self.context.transfer.replace(percent).unwrap_or(Percent(0));
        let is_heard = self.context.surroundings.frontend == Frontend::Lines;
        if is_heard && percent.0 / SAID_EVERY > before.0 / SAID_EVERY {
            self.output.announce(Announcement::Notice(Message::PartDone(percent)), &self.context);
        }
    }

    /// Returns what to tell the player.
    pub(super) fn take_restored(&mut self, answer: RestoredHere) -> Message {
        let RestoredHere { restored, last, preferences, added_settings } = answer;
        self.context.preferences.take_restored(preferences, &added_settings);
        self.context.preferences.language().adopt();
        // On a new device, the player goes on where they left off.
        if let Some(last) = last.filter(|_| self.game().moves().is_empty()) {
            self.context.games.resume(last);
            self.show_new_game();
        }
        self.survey();
        Message::Restored(Games(restored.games as u64), Grouped(restored.added as u64))
    }
}
