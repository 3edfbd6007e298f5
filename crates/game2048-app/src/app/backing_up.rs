//! What the app does around a backup and a restore.

use game2048_assets::say;

use super::App;
use crate::{
    Announcement, Frontend, RestoredHere,
    words::{Games, Grouped, Percent},
};

impl App {
    /// Tells a player with no games here how to bring theirs. An iPhone gives an installed page a
    /// storage of its own, so it starts empty.
    pub fn offer_to_restore(&mut self) {
        if self.is_new_player() {
            self.notify(say!("message-installed-app-is-empty"));
        }
    }

    pub(super) fn show_progress(&mut self, percent: Percent) {
        const SAID_EVERY: u32 = 25;
        let before = self.context.transfer.replace(percent).unwrap_or(Percent(0));
        let is_heard = self.context.platform.frontend == Frontend::Lines;
        if is_heard && percent.0 / SAID_EVERY > before.0 / SAID_EVERY {
            self.output.announce(
                Announcement::Notice(say!("message-part-done", percent = percent)),
                &self.context,
            );
        }
    }

    /// Returns what to tell the player.
    pub(super) fn take_restored(&mut self, answer: RestoredHere) -> String {
        let RestoredHere { restored, last, preferences, added_settings } = answer;
        self.context.preferences.take_restored(preferences, &added_settings);
        self.context.preferences.language().adopt();
        // On a new device, the player goes on where they left off.
        if let Some(last) = last.filter(|_| self.game().moves().is_empty()) {
            self.context.games.resume(last);
            self.show_new_game();
        }
        self.survey();
        say!(
            "message-restored",
            games = Games(restored.games as u64),
            added = Grouped(restored.added as u64)
        )
    }
}
