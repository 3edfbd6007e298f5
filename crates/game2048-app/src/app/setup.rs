//! The new-game page, and the daily game.

use game2048_core::{FourChance, Game, RandomSource, Rules, Size, Tile};
use game2048_store::{Origin, RuleChoice, SavedGame, Summary};

use super::App;
use crate::{
    Command, Daily, Field, GameAction, Step,
    scene::{Button, Row},
};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Setup {
    /// With no target, it follows the size.
    choice: RuleChoice,
    seed: Option<u64>,
}

impl Setup {
    pub fn like(rules: Rules) -> Setup {
        let target =
            Some(rules.target()).filter(|&target| target != Rules::new(rules.size()).target());
        Setup {
            choice: RuleChoice {
                size: Some(rules.size()),
                chance: Some(rules.four_chance()),
                target,
            },
            seed: None,
        }
    }

    pub fn adjust(&mut self, field: Field, step: Step) {
        let rules = self.choice.rules();
        let (columns, rows) = (rules.size().columns(), rules.size().rows());
        let side = |current| step.along(Size::MIN_SIDE..=Size::MAX_SIDE, current);
        match field {
            Field::Columns => self.choice.size = Size::new(side(columns), rows).ok(),
            Field::Rows => self.choice.size = Size::new(columns, side(rows)).ok(),
            Field::Target => {
                let targets =
                    (3..=rules.largest_possible_tile().exponent()).filter_map(Tile::from_exponent);
                self.choice.target = Some(step.along(targets, rules.target()));
            }
            _ => {
                let chances = (0..=100)
                    .step_by(5)
                    .filter_map(|percent| FourChance::from_percent(percent).ok());
                self.choice.chance = Some(step.along(chances, rules.four_chance()));
            }
        }
        if self.choice.unreachable_target().is_some() {
            self.choice.target = None;
        }
    }

    pub fn type_seed(&mut self, digit: Option<u8>) {
        self.seed = match digit {
            Some(digit) => format!("{}{digit}", self.seed.unwrap_or(0)).parse().ok().or(self.seed),
            None => self.seed.filter(|&seed| seed >= 10).map(|seed| seed / 10),
        };
    }

    pub fn rows(&self) -> Vec<Row> {
        let rules = self.choice.rules();
        let labels = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
        let digits = (0..)
            .zip(labels)
            .map(|(digit, label)| Button::new(label, Command::SeedDigit(Some(digit))));
        let erase = Button::new("←", Command::SeedDigit(None)).enabled_if(self.seed.is_some());
        let mut rows = vec![
            Row::action("Start", Command::StartChosenGame),
            Row::choice("Columns", rules.size().columns(), Field::Columns),
            Row::choice("Rows", rules.size().rows(), Field::Rows),
            Row::choice("Target", rules.target(), Field::Target),
            Row::choice("Chance of a 4", rules.four_chance(), Field::Chance),
            Row::pair(
                "Seed",
                self.seed.map_or("random; type to choose".into(), |seed| seed.to_string()),
            ),
            Row::Keypad(digits.chain([erase]).collect()),
        ];
        rows.extend(
            self.seed.map(|_| Row::Text("A game with a chosen seed counts as assisted.".into())),
        );
        rows
    }
}

impl App {
    pub(super) fn start_chosen_game(&mut self) {
        let Setup { choice, seed } = self.setup;
        let game = Game::new(choice.rules(), seed.unwrap_or_else(|| self.seeds.next_u32().into()));
        let new = self.named(seed.map_or(Origin::Dealt, |_| Origin::ChosenSeed), game);
        self.begin(new);
    }

    /// Starts or resumes the day's first try. After it, each further try is a game with a known seed.
    pub(super) fn play_daily(&mut self, daily: Daily, first_try: Option<&Summary>) {
        let (id, game) = (daily.first_try(), Game::new(Rules::default(), daily.seed));
        let is_open = self.session.id() == id
            || self.replaced.as_ref().is_some_and(|replaced| replaced.id() == id);
        match first_try {
            Some(tried) if tried.deleted || tried.is_over() => {
                let again = self.named(Origin::ChosenSeed, game);
                self.begin(again);
                self.notify("You have played today's game, so this try counts as assisted.");
            }
            None if !is_open => {
                self.begin(SavedGame::new(id, Origin::Daily, game));
                self.notify("Today's game, the same for everyone.");
            }
            _ => self.act_on_game(id, GameAction::Resume),
        }
    }
}
