//! Watching a game again.

use std::time::{Duration, Instant};

use game2048_ai::Mistake;
use game2048_core::{Direction, Game, Tile};
use game2048_store::{Origin, SavedGame, Standing};

use super::App;
use crate::{
    Command, Key, ReplayControl, Screen, Step,
    scene::{Button, Panel, Row, Slider, Table},
    text,
    timeline::{Motion, Timeline},
};

/// Each speed's label, and its moves a second.
const SPEEDS: [(&str, u32); 5] = [("1/s", 1), ("3/s", 3), ("8/s", 8), ("30/s", 30), ("200/s", 200)];
/// Faster than this, a slide would never be seen to end.
const FASTEST_ANIMATED: u32 = 8;
const MILESTONES: usize = 9;

#[derive(Debug)]
pub(super) struct Replay {
    /// A copy; its moves past `length` are those that the player undid.
    pub game: Game,
    length: usize,
    pub original: SavedGame,
    /// Those of a review, to point out on the way.
    pub mistakes: Vec<Mistake>,
    speed: usize,
    next_step: Option<Instant>,
    /// The move that first made each large tile.
    milestones: Vec<(Tile, usize)>,
}

impl Replay {
    fn new(original: SavedGame) -> Replay {
        let mut game = original.game().clone();
        let mut milestones: Vec<(Tile, usize)> = Vec::new();
        for (number, turn) in (1..).zip(game.turns()) {
            let largest = turn
                .after
                .largest_tile()
                .filter(|&largest| Some(largest) > turn.before.largest_tile());
            milestones.extend(largest.map(|tile| (tile, number)));
        }
        milestones.drain(..milestones.len().saturating_sub(MILESTONES));
        let length = game.move_count();
        game.seek(0);
        Replay {
            game,
            length,
            original,
            mistakes: Vec::new(),
            speed: 1,
            next_step: None,
            milestones,
        }
    }

    pub fn next_step(&self) -> Option<Instant> {
        self.next_step
    }

    /// The mistake that is about to be made.
    pub fn mistake(&self) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.number == self.game.move_count() + 1)
    }

    fn interval(&self) -> Duration {
        Duration::from_secs(1) / SPEEDS[self.speed].1
    }

    pub fn milestone_rows(&self) -> Vec<Row> {
        let row = |label: String, position: usize| Row::Item {
            label,
            value: format!("move {}", text::grouped(position as u64)),
            command: Some(Command::Replay(ReplayControl::Seek(position))),
        };
        let tiles =
            self.milestones.iter().map(|&(tile, number)| row(format!("First {tile}"), number));
        [row("Start".into(), 0)]
            .into_iter()
            .chain(tiles)
            .chain([row("End".into(), self.length)])
            .collect()
    }
}

impl App {
    pub(super) fn shown_replay(&self) -> Option<&Replay> {
        self.replay.as_ref().filter(|_| self.screen() == Some(Screen::Replay))
    }

    pub(super) fn start_replay(&mut self, saved: SavedGame) {
        (self.replay, self.timeline) = (Some(Replay::new(saved)), Timeline::default());
        if self.screen() != Some(Screen::Replay) {
            self.open(Screen::Replay);
        }
    }

    pub(super) fn control_replay(&mut self, control: ReplayControl) {
        if self.screen() == Some(Screen::Milestones) {
            self.back();
        }
        let Some(replay) = &mut self.replay else { return };
        let was_playing = replay.next_step.take().is_some();
        self.timeline = Timeline::default();
        let position = replay.game.move_count();
        let motion = match control {
            ReplayControl::Step(Step::Next) => {
                (position < replay.length).then(|| replay.game.redo()).flatten().map(Motion::Move)
            }
            ReplayControl::Step(Step::Previous) => {
                replay.game.last_turn().inspect(|_| _ = replay.game.undo()).map(Motion::Undo)
            }
            ReplayControl::Seek(target) => {
                replay.game.seek(target.min(replay.length));
                None
            }
            ReplayControl::PlayPause => {
                if position == replay.length {
                    replay.game.seek(0);
                }
                replay.next_step = (!was_playing).then_some(self.now);
                None
            }
            ReplayControl::Speed(step) => {
                replay.speed = step.around(&Vec::from_iter(0..SPEEDS.len()), &replay.speed);
                replay.next_step = was_playing.then_some(self.now);
                None
            }
            ReplayControl::PlayOn => return self.play_on(),
        };
        if let Some(motion) = motion {
            self.animate(motion);
        }
    }

    fn play_on(&mut self) {
        let Some(replay) = &self.replay else { return };
        let (mut record, standing) = (replay.game.record(), replay.original.standing());
        record.moves.truncate(record.played);
        let Ok(game) = record.resume() else { return };
        // A position that could set no record in the original sets none here.
        let new = self.named(
            if standing == Standing::Unranked { Origin::Branch } else { Origin::PlayedOn },
            game,
        );
        self.begin(new);
        self.notify("This is a new, assisted game. The original is unchanged.");
    }

    pub(super) fn advance_replay(&mut self) {
        let is_shown = self.shown_replay().is_some();
        let Some(replay) = &mut self.replay else { return };
        let Some(due) =
            replay.next_step.take_if(|due| *due <= self.now || !is_shown).filter(|_| is_shown)
        else {
            return;
        };
        let steps = 1
            + (self.now - due).min(Duration::from_millis(100)).div_duration_f32(replay.interval())
                as u32;
        replay.game.seek((replay.game.move_count() + steps as usize).min(replay.length));
        let next = (due + replay.interval() * steps).max(self.now);
        replay.next_step = (replay.game.move_count() < replay.length).then_some(next);
        if let Some(turn) =
            replay.game.last_turn().filter(|_| SPEEDS[replay.speed].1 <= FASTEST_ANIMATED)
        {
            self.animate(Motion::Move(turn));
        }
    }

    pub(super) fn replay_command(&self, key: Key, bound: Option<Command>) -> Option<Command> {
        let replay = self.replay.as_ref()?;
        let (position, leap) = (replay.game.move_count(), replay.length.div_ceil(50));
        Some(Command::Replay(match (key, bound) {
            (Key::Char(' '), _) => ReplayControl::PlayPause,
            (Key::Enter, _) => ReplayControl::PlayOn,
            (Key::Tab, _) => return Some(Command::Open(Screen::Milestones)),
            (Key::Home, _) => ReplayControl::Seek(0),
            (Key::End, _) => ReplayControl::Seek(replay.length),
            (Key::PageUp, _) => ReplayControl::Seek(position.saturating_sub(leap)),
            (Key::PageDown, _) => ReplayControl::Seek(position + leap),
            (Key::Char(digit @ '0'..='9'), None) => {
                ReplayControl::Seek(replay.length * usize::from(digit as u8 - b'0') / 10)
            }
            (_, Some(Command::Move(Direction::Left) | Command::Undo)) => {
                ReplayControl::Step(Step::Previous)
            }
            (_, Some(Command::Move(Direction::Right) | Command::Redo)) => {
                ReplayControl::Step(Step::Next)
            }
            (_, Some(Command::Move(Direction::Up))) if replay.speed + 1 < SPEEDS.len() => {
                ReplayControl::Speed(Step::Next)
            }
            (_, Some(Command::Move(Direction::Down))) if replay.speed > 0 => {
                ReplayControl::Speed(Step::Previous)
            }
            (_, Some(Command::Open(Screen::Menu))) => return Some(Command::Back),
            (
                _,
                Some(
                    Command::Quit
                    | Command::Review
                    | Command::ToggleFullScreen
                    | Command::Open(Screen::Help),
                ),
            ) => {
                return bound;
            }
            _ => return None,
        }))
    }

    pub(super) fn replay_table(&self, replay: &Replay) -> Table {
        let (game, length, position) = (&replay.game, replay.length, replay.game.move_count());
        let control = |label, control| Button::new(label, Command::Replay(control));
        let next = game.moves()[..length].get(position).map_or("end", |direction| direction.name());
        Table {
            panels: vec![
                Panel { label: "Score", value: game.score().to_string() },
                Panel { label: "Next", value: next.into() },
                Panel { label: "Move", value: position.to_string() },
                Panel { label: "Of", value: length.to_string() },
            ],
            gain: self.timeline.gain(self.now),
            board: self.timeline.view(game.board(), self.now),
            toolbar: vec![
                Button::new("Back", Command::Back),
                control("←", ReplayControl::Step(Step::Previous)).enabled_if(position > 0),
                control(
                    if replay.next_step.is_some() { "Pause" } else { "Play" },
                    ReplayControl::PlayPause,
                ),
                control("→", ReplayControl::Step(Step::Next)).enabled_if(position < length),
                control(SPEEDS[replay.speed].0, ReplayControl::Speed(Step::Next)),
                Button::new("Jump", Command::Open(Screen::Milestones)),
                control("Play on", ReplayControl::PlayOn),
            ],
            status: vec![text::rules(game.rules()), "Replay".into()],
            arrow: replay.mistake().map(|mistake| mistake.best),
            slider: Some(Slider { position, length }),
            dialog: None,
        }
    }
}
