//! The game screen.

use game2048_core::{Direction, Tile};
use game2048_store::Origin;

use super::App;
use crate::{
    Command, Key, Screen, Step,
    scene::{Button, Panel, Table},
    verdict,
};

impl App {
    /// Whether undo does anything.
    pub fn can_undo(&self) -> bool {
        self.game().move_count() > 0 || self.replaced.is_some()
    }

    /// The figures above the board.
    pub fn panels(&self) -> Vec<Panel> {
        let game = self.game();
        let best = self.bests.get(game.rules());
        let panel = |label, value: u64| Panel { label, value: value.to_string() };
        vec![
            panel("Score", game.score()),
            panel("Best", best.score),
            Panel {
                label: "Best tile",
                value: crate::text::tile(
                    game.largest_tile().max(best.tile.unwrap_or(Tile::TWO)),
                    9,
                ),
            },
            panel("Moves", game.move_count() as u64),
        ]
    }

    fn toolbar(&self) -> Vec<Button> {
        if self.coaching.autoplay.is_some() {
            return vec![
                Button::new("Slower", Command::AutoplaySpeed(Step::Previous)),
                Button { label: self.coaching.speed_label(), command: None },
                Button::new("Faster", Command::AutoplaySpeed(Step::Next)),
                Button::new("Take over", Command::Autoplay),
            ];
        }
        vec![
            Button::new("Menu", Command::Open(Screen::Menu)),
            Button::new("New", Command::NewGame),
            Button::new("Undo", Command::Undo).enabled_if(self.can_undo()),
            Button::new("Redo", Command::Redo).enabled_if(self.game().undone_count() > 0),
            Button::new("Hint", Command::Hint).enabled_if(self.outcome.is_none()),
            Button::new("Auto", Command::Autoplay).enabled_if(!self.game().is_over()),
        ]
    }

    pub(super) fn table(&self) -> Table {
        if let Some(replay) = self.shown_replay() {
            return self.replay_table(replay);
        }
        let (game, rules) = (self.game(), self.game().rules());
        let mut status = vec![crate::text::rules(rules)];
        let kind = if self.session.origin() == Origin::Daily { "Daily game, seed" } else { "Seed" };
        status.extend(game.seed().map(|seed| format!("{kind} {seed}")));
        if let Some(advice) = self.hint() {
            status = vec![verdict::comparison(&advice).join(" · ")];
        }
        status.extend(self.is_saving_broken.then(|| "NOT SAVED".into()));
        Table {
            panels: self.panels(),
            gain: self.timeline.gain(self.now),
            board: self.timeline.view(game.board(), self.now),
            toolbar: self.toolbar(),
            arrow: self.hint().and_then(|advice| advice.best()),
            status,
            slider: None,
            dialog: self.dialog(),
        }
    }

    pub(super) fn key_help(&self) -> Vec<String> {
        let fixed = |hints: &[&str]| hints.iter().map(|&hint| hint.into()).collect();
        let keymap = &self.preferences.keymap;
        if let Some(mistake) = self.shown_replay().and_then(|replay| replay.mistake()) {
            return vec!["Enter try again".into(), verdict::mistake(mistake)];
        }
        match (self.screen(), self.dialog()) {
            (Some(Screen::Replay), _) => {
                return fixed(&[
                    "← → step",
                    "Space play",
                    "↑ ↓ speed",
                    "Tab jump",
                    "Enter play on",
                    "0-9 seek",
                    "Esc back",
                ]);
            }
            (Some(Screen::PressKey(_)), _) => return fixed(&["Esc cancel"]),
            (Some(_), _) => return fixed(&["arrows select", "Enter choose", "Esc back"]),
            (None, Some(_)) => return fixed(&["arrows select", "Enter choose"]),
            (None, None) if self.coaching.autoplay.is_some() => {
                return fixed(&["+ - speed", "sets no record", "any key takes over"]);
            }
            (None, None) => {}
        }
        if let Some(advice) = self.hint() {
            return vec![format!("Values are {}", verdict::scale(advice.scale))];
        }
        let moves = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
        let moves: Vec<Key> = moves
            .into_iter()
            .filter_map(|direction| keymap.key_for(Command::Move(direction)))
            .collect();
        let moves = match moves.iter().filter(|key| matches!(key, Key::Arrow(_))).count() {
            4 => "arrows".into(),
            _ => moves.iter().map(Key::to_string).collect::<Vec<_>>().join(" "),
        };
        let others = [
            (Command::Undo, "undo"),
            (Command::Hint, "hint"),
            (Command::NewGame, "new"),
            (Command::Open(Screen::Menu), "menu"),
            (Command::Quit, "quit"),
            (Command::Redo, "redo"),
            (Command::Open(Screen::Help), "help"),
        ];
        let others = others
            .into_iter()
            .filter_map(|(command, what)| Some(format!("{} {what}", keymap.key_for(command)?)));
        [format!("{moves} move")].into_iter().chain(others).collect()
    }
}
