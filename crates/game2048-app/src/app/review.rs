//! The review page.

use game2048_ai::Review;
use game2048_store::SavedGame;

use super::App;
use crate::{
    Command, Screen, Task,
    scene::{Bar, Row},
    verdict,
};

const MOST_BARS: usize = 60;

#[derive(Debug)]
pub(super) struct Reviewing {
    game: SavedGame,
    percent: u32,
    result: Option<Review>,
}

impl App {
    /// Reviews the game being replayed, or else the one on the table.
    pub(super) fn review_shown_game(&mut self) {
        let game = self.shown_replay().map_or(&self.session, |replay| &replay.original).clone();
        self.start_review(game);
    }

    pub(super) fn start_review(&mut self, game: SavedGame) {
        if game.game().move_count() == 0 {
            return self.notify("There is no move to review yet.");
        }
        self.layers.retain(|layer| !matches!(layer.screen, Screen::Review | Screen::Replay));
        self.open(Screen::Review);
        self.think(Some(Task::Review(Box::new(game.game().clone()))));
        self.reviewing = Some(Reviewing { game, percent: 0, result: None });
    }

    pub(super) fn review_progressed(&mut self, percent: u32) {
        if let Some(reviewing) = &mut self.reviewing {
            reviewing.percent = percent;
        }
    }

    pub(super) fn review_finished(&mut self, review: Review) {
        if let Some(reviewing) = &mut self.reviewing {
            reviewing.result = Some(review);
        }
        // The focus goes to the first mistake.
        self.focus(2);
    }

    /// The review on show.
    pub fn review(&self) -> Option<&Review> {
        self.reviewing.as_ref()?.result.as_ref()
    }

    pub(super) fn show_mistake(&mut self, index: usize) {
        let Some(Reviewing { game, result: Some(review), .. }) = &self.reviewing else { return };
        let Some(&mistake) = review.mistakes.get(index) else { return };
        let (game, mistakes) = (game.clone(), review.mistakes.clone());
        self.start_replay(game);
        if let Some(replay) = &mut self.replay {
            replay.game.seek(mistake.number - 1);
            replay.mistakes = mistakes;
        }
    }

    pub(super) fn review_rows(&self) -> Vec<Row> {
        let Some(review) = self.review() else {
            let percent = self.reviewing.as_ref().map_or(0, |reviewing| reviewing.percent);
            return vec![
                Row::action("Cancel", Command::Back),
                Row::pair("Judging the moves", format!("{percent}%")),
            ];
        };
        let mut rows =
            vec![Row::pair("Accuracy", format!("{:.1}%", review.accuracy)), graph(review)];
        rows.extend(review.mistakes.iter().enumerate().map(|(index, mistake)| Row::Item {
            label: verdict::choice(mistake),
            value: format!("by {}", verdict::loss(mistake)),
            command: Some(Command::ShowMistake(index)),
        }));
        rows.push(Row::Text(match review.mistakes.is_empty() {
            true => "No move cost much. Bad luck with new tiles is not a mistake.".into(),
            false => "Open a move to see the better one, and to try again from there.".into(),
        }));
        rows
    }
}

/// Each bar is the lowest value of its moves, so that a brief danger still shows.
fn graph(review: &Review) -> Row {
    let (count, most) =
        (review.values.len(), review.values.iter().copied().fold(f32::MIN_POSITIVE, f32::max));
    let bars = count.min(MOST_BARS);
    let bar = |index: usize| {
        let moves = index * count / bars..(index + 1) * count / bars;
        let is_marked = review.mistakes.iter().any(|mistake| moves.contains(&(mistake.number - 1)));
        Bar {
            height: review.values[moves].iter().copied().fold(most, f32::min) / most,
            tile: None,
            is_marked,
        }
    };
    let title = if review.scale == game2048_ai::Scale::Rating {
        "Rating, not points"
    } else {
        "Points still to come"
    };
    let scale = format!("up to {}", verdict::value(most.into(), review.scale));
    Row::Chart { title: title.into(), scale, bars: (0..bars).map(bar).collect() }
}
