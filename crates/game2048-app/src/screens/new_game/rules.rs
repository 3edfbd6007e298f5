//! The size, the goal and the chance of a 4: the usual ones at a click, and all others behind one more.

use game2048_assets::say;
use game2048_core::{FourChance, Rules, Size, Tile};
use game2048_profile::settings::RuleChoice;

use crate::{
    Field,
    context::Context,
    scene::{Art, Card, Cards, Choice, Control, Icon, Part, Row, Slider},
    words::{Grouped, SizeName, TileName},
};

const USUAL_SIDES: [usize; 5] = [3, 4, 5, 6, 8];
const USUAL_PERCENTS: [u8; 3] = [0, 10, 25];
const PERCENTS_A_STEP: u8 = 5;
/// 8: a smaller goal could be there from the opening.
const SMALLEST_GOAL: u8 = 3;

/// Which values of one rule are on offer.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Offer {
    Usual,
    All,
}

impl Offer {
    /// What choosing the option at `position` gives. The one after the `usual` ones is "other".
    fn after_choosing<T: Copy>(usual: &[T], position: usize) -> (Offer, Option<T>) {
        usual.get(position).map_or((Offer::All, None), |&value| (Offer::Usual, Some(value)))
    }

    /// The position of `value` among the `usual` ones, unless "other" is chosen.
    fn position<T: PartialEq>(self, usual: &[T], value: T) -> Option<usize> {
        usual.iter().position(|other| *other == value).filter(|_| self == Offer::Usual)
    }
}

pub struct RulePicker {
    choice: RuleChoice,
    sizes: Offer,
    goals: Offer,
    chances: Offer,
}

impl RulePicker {
    pub fn new(rules: Rules) -> RulePicker {
        let is_usual = rules.target() == Rules::new(rules.size()).target();
        let target = (!is_usual).then_some(rules.target());
        let choice =
            RuleChoice { size: Some(rules.size()), chance: Some(rules.four_chance()), target };
        let mut picker =
            RulePicker { choice, sizes: Offer::Usual, goals: Offer::Usual, chances: Offer::Usual };
        picker.keep_others_open();
        picker
    }

    pub fn rules(&self) -> Rules {
        self.choice.rules()
    }

    pub fn set(&mut self, field: Field, position: usize) {
        let size = self.rules().size();
        let side = Size::MIN_SIDE + position;
        let mut chosen = RuleChoice::default();
        match field {
            Field::Size => {
                (self.sizes, chosen.size) = Offer::after_choosing(&usual_sizes(), position)
            }
            Field::Goal => {
                (self.goals, chosen.target) = Offer::after_choosing(&self.usual_goals(), position);
            }
            Field::Chance => {
                (self.chances, chosen.chance) = Offer::after_choosing(&usual_chances(), position);
            }
            Field::Columns => chosen.size = Size::checked(side, size.rows()),
            Field::Rows => chosen.size = Size::checked(size.columns(), side),
            Field::AnyGoal => chosen.target = self.all_goals().nth(position),
            Field::AnyChance => chosen.chance = self.all_chances().nth(position),
            _ => {}
        }
        self.choice = chosen.over(self.choice);
        if self.choice.unreachable_target().is_some() {
            self.choice.target = None;
        }
        self.keep_others_open();
    }

    /// A slider that shows an unusual value must not vanish as it passes a usual one.
    fn keep_others_open(&mut self) {
        let rules = self.rules();
        if !usual_sizes().contains(&rules.size()) {
            self.sizes = Offer::All;
        }
        if !self.usual_goals().contains(&rules.target()) {
            self.goals = Offer::All;
        }
        if !usual_chances().contains(&rules.four_chance()) {
            self.chances = Offer::All;
        }
    }

    fn all_goals(&self) -> impl Iterator<Item = Tile> + use<> {
        let largest = self.rules().largest_possible_tile();
        (SMALLEST_GOAL..=largest.exponent()).filter_map(Tile::from_exponent)
    }

    /// Those at each step, and the chosen one, which a file or a flag may have put between two.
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

    pub fn size_cards(&self, context: &Context) -> Part {
        let card = |&size: &Size| {
            let rules = RuleChoice { size: Some(size), ..self.choice }.rules();
            let note = match context.games.best_under(rules).score {
                // Records are kept apart for each goal and chance.
                0 if context.games.best_under(Rules::new(size)).score > 0 => {
                    say!("label-no-best-yet")
                }
                0 => say!("label-not-played"),
                best => say!("message-best-is", score = Grouped(best)),
            };
            Card { art: Art::Grid(size), title: SizeName(size).to_string(), note }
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
        let cards = usual.iter().map(card).chain([other]).collect();
        Part::Cards(Cards { field: Field::Size, cards, chosen: chosen.unwrap_or(usual.len()) })
    }

    pub fn rows(&self) -> Vec<Row> {
        let rules = self.rules();
        let mut rows = Vec::new();
        if self.sizes == Offer::All {
            rows.push(side_row(say!("label-columns"), Field::Columns, rules.size().columns()));
            rows.push(side_row(say!("label-rows"), Field::Rows, rules.size().rows()));
        }

        let goals = self.usual_goals();
        let chosen = self.goals.position(&goals, rules.target());
        rows.push(usual_row(
            say!("label-goal"),
            Field::Goal,
            goals.into_iter().map(TileName),
            chosen,
        ));
        if self.goals == Offer::All {
            let slider = slider(Field::AnyGoal, self.all_goals(), rules.target());
            rows.push(
                Row::new(say!("label-other-goal")).value(TileName(rules.target())).control(slider),
            );
        }

        let chances = usual_chances();
        let chosen = self.chances.position(&chances, rules.four_chance());
        rows.push(usual_row(say!("label-four-chance"), Field::Chance, chances, chosen));
        if self.chances == Offer::All {
            let slider = slider(Field::AnyChance, self.all_chances(), rules.four_chance());
            rows.push(
                Row::new(say!("label-other-chance")).value(rules.four_chance()).control(slider),
            );
        }
        rows
    }
}

fn usual_sizes() -> Vec<Size> {
    USUAL_SIDES.into_iter().filter_map(|side| Size::checked(side, side)).collect()
}

fn usual_chances() -> Vec<FourChance> {
    USUAL_PERCENTS
        .into_iter()
        .filter_map(|percent| FourChance::from_percent(percent).ok())
        .collect()
}

fn side_row(label: String, field: Field, side: usize) -> Row {
    let choice = Choice::new(field, Size::MIN_SIDE..=Size::MAX_SIDE, side - Size::MIN_SIDE);
    Row::new(label).control(Control::Choice(choice))
}

fn usual_row(
    label: String,
    field: Field,
    usual: impl IntoIterator<Item: ToString>,
    chosen: Option<usize>,
) -> Row {
    let mut choice = Choice::new(field, usual, 0);
    choice.chosen = chosen.unwrap_or(choice.options.len());
    choice.options.push(say!("label-more"));
    Row::new(label).control(Control::Choice(choice))
}

/// A value below `all` stands at the start.
fn slider<T: PartialOrd>(field: Field, all: impl Iterator<Item = T>, value: T) -> Control {
    let all: Vec<T> = all.collect();
    let position = all.partition_point(|other| *other <= value).saturating_sub(1);
    Control::Slider(Slider::new(field, position, all.len() - 1))
}
