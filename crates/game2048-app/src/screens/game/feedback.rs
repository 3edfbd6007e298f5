//! The sound and the celebration that a move earns.

use game2048_core::Tile;
use game2048_profile::{Moved, milestone};

use crate::{Cue, model::Model, scene::celebration::Celebration};

pub struct Feedback {
    pub celebration: Celebration,
    /// The largest tile since the game came on screen. To undo it and make it again is no news.
    largest: Tile,
}

impl Feedback {
    pub fn new(model: &Model) -> Feedback {
        Feedback { celebration: Celebration::default(), largest: model.game().largest_tile() }
    }

    /// Starts any celebration that `moved` has earned, and returns its sound.
    pub fn greet(&mut self, moved: Moved, model: &Model) -> Cue {
        let game = model.game();
        let new_tile = milestone(&moved.turn, game.rules()).filter(|&tile| tile > self.largest);
        self.largest = self.largest.max(game.largest_tile());
        let movements = moved.turn.movements().into_iter();
        let merges = movements.filter_map(|movement| Some((movement.merged_into?, movement.to)));
        let largest_merge = merges.max_by_key(|&(tile, _)| tile);

        if model.preferences.settings.animation.stretch().is_some() {
            if let Some(tile) = new_tile {
                self.celebration.of_tile(tile, model.now);
            }
            if moved.is_new_best {
                self.celebration.of_best(model.now);
            }
            if let Some((_, cell)) = largest_merge.filter(|_| moved.is_first_win) {
                self.celebration.of_win(cell, model.now);
            }
        }
        match (new_tile, largest_merge) {
            _ if moved.is_first_win => Cue::Win,
            _ if moved.is_new_best => Cue::BestScore,
            _ if game.is_over() => Cue::GameOver,
            (Some(tile), _) => Cue::LargestTile(tile),
            (None, Some((tile, _))) => Cue::Merge(tile),
            (None, None) => Cue::Move,
        }
    }
}
