//! The moves of a replay that are worth jumping to: each large tile's first, and the mistakes.

use game2048_ai::Mistake;
use game2048_assets::say;
use game2048_core::Tile;
use game2048_profile::{PlayTime, SavedGame, milestone};

use crate::{
    Command,
    events::{ReplayEvent, ScreenEvent},
    model::Model,
    scene::{Body, Control, Icon, Leading, Mark, MarkKind, Part, Row},
    screens::screen::{Context, Screen},
    words::{self, Grouped, TileName, play_time},
};

#[derive(Clone, Copy)]
struct Milestone {
    tile: Tile,
    /// The number of the move that made the tile.
    number: usize,
    time: Option<PlayTime>,
}

#[derive(Clone)]
pub struct Moments {
    /// The large tiles, in the order of play.
    milestones: Vec<Milestone>,
    pub mistakes: Vec<Mistake>,
    length: usize,
}

impl Moments {
    pub fn of(saved: &SavedGame) -> Moments {
        let game = saved.game();
        let milestones = (1..).zip(game.turns()).filter_map(|(number, turn)| {
            let tile = milestone(&turn, game.rules())?;
            let timed = saved.milestone_times().find(|&(made, _)| made == tile);
            Some(Milestone { tile, number, time: timed.map(|(_, time)| time) })
        });
        Moments {
            milestones: milestones.collect(),
            mistakes: Vec::new(),
            length: game.move_count(),
        }
    }

    /// The large tiles in the order of play, each with the number of the move that first made it.
    pub fn large_tiles(&self) -> impl DoubleEndedIterator<Item = (Tile, usize)> {
        self.milestones.iter().map(|made| (made.tile, made.number))
    }

    pub fn marks(&self) -> Vec<Mark> {
        let largest_first = self.milestones.iter().rev();
        let tiles = largest_first
            .map(|made| Mark { position: made.number, what: MarkKind::Tile(made.tile) });
        let mistakes = self.mistakes.iter();
        let mistakes =
            mistakes.map(|mistake| Mark { position: mistake.number - 1, what: MarkKind::Mistake });
        tiles.chain(mistakes).collect()
    }

    /// Names the largest tile that the first `moves` made, and says when.
    pub fn last_milestone_by(&self, moves: usize) -> Option<String> {
        let made = self.milestones.iter().rfind(|made| made.number <= moves)?;
        Some(format!("{} · {}", made.title(), made.when()))
    }

    /// A group of links to the large tiles, and one of links to the mistakes.
    pub fn parts(&self) -> Vec<Part> {
        let tile_row = |made: &Milestone| {
            let row = Row::new(made.title()).value(made.when());
            row.leading(Leading::Tile(made.tile)).control(Control::Link(seek(made.number)))
        };
        let tiles: Vec<Row> = self.milestones.iter().map(tile_row).collect();
        let mistakes = self.mistakes.iter().map(mistake_row).collect();
        let groups =
            [(say!("label-large-tiles"), tiles), (say!("label-costliest-moves"), mistakes)];
        let groups = groups.into_iter().filter(|(_, rows)| !rows.is_empty());
        groups.map(|(title, rows)| Part::group(title, rows)).collect()
    }
}

impl Milestone {
    fn title(self) -> String {
        say!("message-first-tile", tile = TileName(self.tile))
    }

    /// When the tile was made: `move 212 · 4:10`.
    fn when(self) -> String {
        let number = say!("message-move-number", number = Grouped(self.number as u64));
        self.time.map_or(number.to_string(), |time| format!("{number} · {}", play_time(time)))
    }
}

impl Screen for Moments {
    fn view(&self, _: &Model) -> Body {
        let end = say!("message-move-number", number = Grouped(self.length as u64));
        let mut parts = vec![Part::rows(vec![
            Row::link(Icon::StepBack, say!("label-start"), seek(0)),
            Row::link(Icon::StepOn, say!("label-end"), seek(self.length)).value(end),
        ])];
        parts.extend(self.parts());
        Body::page(say!("label-jump-to"), parts)
    }

    fn update(&mut self, event: ScreenEvent, cx: &mut Context) {
        // The links are for the replay, which lies beneath this page.
        if let ScreenEvent::Replay(_) = event {
            cx.close();
            cx.run(event);
        }
    }
}

fn seek(position: usize) -> Command {
    ReplayEvent::Seek(position).into()
}

fn mistake_row(mistake: &Mistake) -> Row {
    let label = say!("message-move", number = Grouped(mistake.number as u64));
    let row = Row::link(Icon::Alert, label, seek(mistake.number - 1));
    row.detail(words::coach::blame(&mistake.played))
}
