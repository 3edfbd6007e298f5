//! Choosing a new game's rules and seed.

use game2048_core::{FourChance, Rules, Size, Tile};
use game2048_profile::settings::{RuleChoice, Step};

use super::{Event, Next, Play, Screen};
use crate::{
    Command, Field, Key, Keystroke,
    context::Context,
    scene::{Body, Button, Row},
    words::{Label, Message},
};

const DIGITS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
/// 8: a smaller target could be there from the opening.
const SMALLEST_TARGET: u8 = 3;

pub struct NewGame {
    choice: RuleChoice,
    seed: Option<u64>,
}

impl NewGame {
    pub fn like(rules: Rules) -> NewGame {
        let is_usual = rules.target() == Rules::new(rules.size()).target();
        let target = (!is_usual).then_some(rules.target());
        let choice =
            RuleChoice { size: Some(rules.size()), chance: Some(rules.four_chance()), target };
        NewGame { choice, seed: None }
    }

    fn adjust(&mut self, field: Field, step: Step) {
        let rules = self.choice.rules();
        let size = rules.size();
        let side = |current| step.along(Size::MIN_SIDE..=Size::MAX_SIDE, current);
        match field {
            Field::Columns => self.choice.size = Size::new(side(size.columns()), size.rows()).ok(),
            Field::Rows => self.choice.size = Size::new(size.columns(), side(size.rows())).ok(),
            Field::Target => {
                let exponents = SMALLEST_TARGET..=rules.largest_possible_tile().exponent();
                let targets = exponents.filter_map(Tile::from_exponent);
                self.choice.target = Some(step.along(targets, rules.target()));
            }
            Field::Chance => {
                let percents = (0..=100).step_by(5);
                let chances = percents.filter_map(|percent| FourChance::from_percent(percent).ok());
                self.choice.chance = Some(step.along(chances, rules.four_chance()));
            }
            _ => {}
        }
        if self.choice.unreachable_target().is_some() {
            self.choice.target = None;
        }
    }

    fn type_digit(&mut self, digit: Option<u8>) {
        self.seed = match digit {
            // A digit that makes the seed too large is ignored.
            Some(digit) => format!("{}{digit}", self.seed.unwrap_or(0)).parse().ok().or(self.seed),
            None => self.seed.filter(|&seed| seed >= 10).map(|seed| seed / 10),
        };
    }
}

impl Screen for NewGame {
    fn body(&self, _: &Context) -> Body {
        let rules = self.choice.rules();
        let key = |(digit, label)| Button { label, command: Some(Command::SeedDigit(Some(digit))) };
        let erase =
            Button::new(Label::Left, Command::SeedDigit(None)).enabled_if(self.seed.is_some());
        let seed = self.seed.map_or(Label::RandomSeed.to_string(), |seed| seed.to_string());
        let mut rows = vec![
            Row::action(Label::Start, Command::Confirm),
            Row::choice(Label::Columns.text(), rules.size().columns(), Field::Columns),
            Row::choice(Label::Rows.text(), rules.size().rows(), Field::Rows),
            Row::choice(Label::Target.text(), rules.target(), Field::Target),
            Row::choice(Label::FourChance.text(), rules.four_chance(), Field::Chance),
            Row::pair(Label::Seed, seed),
            Row::Keypad((0..).zip(DIGITS).map(key).chain([erase]).collect()),
        ];
        rows.extend(self.seed.map(|_| Row::text(Label::ChosenSeedIsAssisted)));
        Body::page(Label::NewGame, rows)
    }

    fn key(&self, stroke: Keystroke, _: Option<Command>, _: &Context) -> Option<Command> {
        match stroke.key {
            Key::Char(digit @ '0'..='9') => Some(Command::SeedDigit(Some(digit as u8 - b'0'))),
            Key::Backspace => Some(Command::SeedDigit(None)),
            _ => None,
        }
    }

    fn paste(&mut self, text: &str) -> Vec<Next> {
        let Ok(seed) = text.trim().parse() else {
            return vec![Next::Notify(Message::PasteIsIgnored)];
        };
        self.seed = Some(seed);
        Vec::new()
    }

    fn update(&mut self, event: Event, _: &Context) -> Vec<Next> {
        match event {
            Event::Command(Command::Confirm) => {
                return vec![Next::Play(Play::Deal(self.choice.rules(), self.seed))];
            }
            Event::Command(Command::Adjust(field, step)) => self.adjust(field, step),
            Event::Command(Command::SeedDigit(digit)) => self.type_digit(digit),
            _ => {}
        }
        Vec::new()
    }
}
