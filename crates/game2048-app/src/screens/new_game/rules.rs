//! The size, the goal and the chance of a 4: the usual ones at a click, and all others behind one more.

use game2048_assets::say;
use game2048_core::{FourChance, Rules, Size, Tile};
use game2048_profile::settings::RuleChoice;

use crate::{
    Field,
    events::RuleControl,
    model::Model,
    scene::{Art, Card, Choice, Control, Icon, Part, Row, Slider},
    words::{Grouped, TileName, size_name},
};

/// The columns and rows of the four boards that people compete on, and of one that is easier.
const USUAL_SIZES: [(usize, usize); 5] = [(4, 4), (4, 3), (3, 3), (4, 2), (5, 5)];
const USUAL_PERCENTS: [u8; 3] = [0, 10, 25];
const PERCENTS_A_STEP: u8 = 5;
/// The exponent of 8. A smaller goal could be there from the opening.
const SMALLEST_GOAL: u8 = 3;

/// Which values of one rule are on offer.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Values {
    #[default]
    Usual,
    All,
}

impl Values {
    /// The values on offer, and the value chosen, once the option at `position` is picked. The option
    /// after the `usual` ones is "other".
    fn after_choosing<T: Copy>(usual: &[T], position: usize) -> (Values, Option<T>) {
        usual.get(position).map_or((Values::All, None), |&value| (Values::Usual, Some(value)))
    }

    /// The position of `value` among the `usual` ones, unless "other" is chosen.
    fn position<T: PartialEq>(self, usual: &[T], value: T) -> Option<usize> {
        usual.iter().position(|other| *other == value).filter(|_| self == Values::Usual)
    }
}

#[derive(Default)]
pub struct RulePicker {
    choice: RuleChoice,
    sizes: Values,
    goals: Values,
    chances: Values,
}

impl RulePicker {
    pub fn new(rules: Rules) -> RulePicker {
        let is_usual = rules.target() == Rules::new(rules.size()).target();
        let target = (!is_usual).then_some(rules.target());
        let choice = RuleChoice { target, ..rules.into() };
        let mut picker = RulePicker { choice, ..RulePicker::default() };
        picker.keep_others_open();
        picker
    }

    pub fn rules(&self) -> Rules {
        self.choice.rules()
    }

    pub fn set(&mut self, control: RuleControl, position: usize) {
        let size = self.rules().size();
        let side = Size::MIN_SIDE + position;
        let mut chosen = RuleChoice::default();
        match control {
            RuleControl::Size => {
                (self.sizes, chosen.size) = Values::after_choosing(&usual_sizes(), position)
            }
            RuleControl::Goal => {
                (self.goals, chosen.target) = Values::after_choosing(&self.usual_goals(), position);
            }
            RuleControl::Chance => {
                (self.chances, chosen.chance) = Values::after_choosing(&usual_chances(), position);
            }
            RuleControl::Columns => chosen.size = Size::checked(side, size.rows()),
            RuleControl::Rows => chosen.size = Size::checked(size.columns(), side),
            RuleControl::AnyGoal => chosen.target = self.all_goals().nth(position),
            RuleControl::AnyChance => chosen.chance = self.all_chances().nth(position),
        }
        self.choice = chosen.over(self.choice);
        if self.choice.unreachable_target().is_some() {
            self.choice.target = None;
        }
        self.keep_others_open();
    }

    /// Offers all values of each rule that has an unusual one. They then stay on offer, so that a
    /// slider does not vanish as it passes a usual value.
    fn keep_others_open(&mut self) {
        let rules = self.rules();
        if !usual_sizes().contains(&rules.size()) {
            self.sizes = Values::All;
        }
        if !self.usual_goals().contains(&rules.target()) {
            self.goals = Values::All;
        }
        if !usual_chances().contains(&rules.four_chance()) {
            self.chances = Values::All;
        }
    }

    fn all_goals(&self) -> impl Iterator<Item = Tile> + use<> {
        let largest = self.rules().largest_possible_tile();
        (SMALLEST_GOAL..=largest.exponent()).filter_map(Tile::from_exponent)
    }

    /// The chances at each step, and the chosen one, which a file or a flag may have put between two.
    fn all_chances(&self) -> impl Iterator<Item = FourChance> + use<> {
        let chosen = self.rules().four_chance();
        (0..=100).filter_map(move |percent| {
            let chance = FourChance::from_percent(percent).ok()?;
            (percent % PERCENTS_A_STEP == 0 || chance == chosen).then_some(chance)
        })
    }

    /// The size's own goal, and those on either side.
    fn usual_goals(&self) -> Vec<Tile> {
        let own = Rules::new(self.rules().size()).target().exponent();
        self.all_goals().filter(|goal| goal.exponent().abs_diff(own) <= 1).collect()
    }

    pub fn size_cards(&self, model: &Model) -> Part {
        let card = |&size: &Size| {
            let rules = RuleChoice { size: Some(size), ..self.choice }.rules();
            let note = match model.games.best_under(rules).score {
                // Records are kept apart for each goal and chance.
                0 if model.games.best_under(Rules::new(size)).score > 0 => {
                    say!("label-no-best-yet")
                }
                0 => say!("label-not-played"),
                best => say!("message-best-is", score = Grouped(best)),
            };
            Card { art: Art::Grid(size), title: size_name(size), note }
        };
        let usual = usual_sizes();
        let size = self.rules().size();
        let chosen = self.sizes.position(&usual, size);
        let other = match chosen {
            None => Card { title: say!("label-other"), ..card(&size) },
            Some(_) => Card {
                art: Art::Icon(Icon::Pencil),
                title: say!("label-other"),
                note: say!("label-any-size"),
            },
        };
        let options = usual.iter().map(card).chain([other]).collect();
        let chosen = chosen.unwrap_or(usual.len());
        Part::Cards(Choice { field: Field::Rule(RuleControl::Size), options, chosen })
    }

    /// The rows that choose any size. There are none unless "other" is chosen.
    pub fn size_rows(&self) -> Vec<Row> {
        let fields = [RuleControl::Columns, RuleControl::Rows].map(Field::Rule);
        match self.sizes {
            Values::Usual => Vec::new(),
            Values::All => side_rows(self.rules().size(), fields),
        }
    }

    /// The rows that choose the goal and the chance of a 4.
    pub fn other_rows(&self) -> Vec<Row> {
        let rules = self.rules();
        let mut rows = Vec::new();
        let goals = self.usual_goals();
        let chosen = self.goals.position(&goals, rules.target());
        let names = goals.into_iter().map(TileName);
        rows.push(usual_row(say!("label-goal"), RuleControl::Goal, names, chosen));
        if self.goals == Values::All {
            let slider = slider(RuleControl::AnyGoal, self.all_goals(), rules.target());
            let row = Row::new(say!("label-other-goal")).value(TileName(rules.target()));
            rows.push(row.control(slider));
        }

        let chances = usual_chances();
        let chosen = self.chances.position(&chances, rules.four_chance());
        rows.push(usual_row(say!("label-four-chance"), RuleControl::Chance, chances, chosen));
        if self.chances == Values::All {
            let slider = slider(RuleControl::AnyChance, self.all_chances(), rules.four_chance());
            let row = Row::new(say!("label-other-chance")).value(rules.four_chance());
            rows.push(row.control(slider));
        }
        rows
    }
}

fn usual_sizes() -> Vec<Size> {
    USUAL_SIZES.into_iter().filter_map(|(columns, rows)| Size::checked(columns, rows)).collect()
}

fn usual_chances() -> Vec<FourChance> {
    USUAL_PERCENTS.into_iter().flat_map(FourChance::from_percent).collect()
}

/// The two rows that choose a board's size, with the fields of its columns and of its rows.
pub fn side_rows(size: Size, [columns, rows]: [Field; 2]) -> Vec<Row> {
    let row = |label: String, field, side: usize| {
        let choice = Choice::new(field, Size::MIN_SIDE..=Size::MAX_SIDE, side - Size::MIN_SIDE);
        Row::new(label).control(Control::Choice(choice))
    };
    vec![
        row(say!("label-columns"), columns, size.columns()),
        row(say!("label-rows"), rows, size.rows()),
    ]
}

fn usual_row(
    label: String,
    control: RuleControl,
    usual: impl IntoIterator<Item: ToString>,
    chosen: Option<usize>,
) -> Row {
    let mut choice = Choice::new(Field::Rule(control), usual, 0);
    choice.chosen = chosen.unwrap_or(choice.options.len());
    choice.options.push(say!("label-more"));
    Row::new(label).control(Control::Choice(choice))
}

/// A slider over `all`, set to `value`. A value below all of them stands at the start.
fn slider<T: PartialOrd>(control: RuleControl, all: impl Iterator<Item = T>, value: T) -> Control {
    let all: Vec<T> = all.collect();
    let position = all.partition_point(|other| *other <= value).saturating_sub(1);
    Control::Slider(Slider::new(Field::Rule(control), position, all.len() - 1))
}
