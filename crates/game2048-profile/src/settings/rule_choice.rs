//! Rules of which only some parts are chosen.

use game2048_assets::{Message, message};
use game2048_core::{FourChance, Rules, Size, Tile};

/// Rules as far as someone has chosen them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RuleChoice {
    pub size: Option<Size>,
    pub chance: Option<FourChance>,
    /// The tile that wins. If none is chosen, it follows the size.
    pub target: Option<Tile>,
}

impl RuleChoice {
    /// Fills in what is not chosen here from `lower`.
    #[must_use]
    pub fn over(self, lower: RuleChoice) -> RuleChoice {
        RuleChoice {
            size: self.size.or(lower.size),
            chance: self.chance.or(lower.chance),
            target: self.target.or(lower.target),
        }
    }

    /// The rules, with the core's defaults for what is not chosen.
    pub fn rules(self) -> Rules {
        let rules = Rules::new(self.size.unwrap_or_default());
        rules
            .with_four_chance(self.chance.unwrap_or_default())
            .with_target(self.target.unwrap_or(rules.target()))
    }

    /// A warning, if the board cannot hold the target.
    pub fn unreachable_target(self) -> Option<Message> {
        let rules = self.rules();
        let (target, size, largest) = (rules.target(), rules.size(), rules.largest_possible_tile());
        let cause =
            message!("cause-unreachable-target", target = target, size = size, largest = largest);
        (target > largest).then_some(cause)
    }
}

impl From<Rules> for RuleChoice {
    fn from(rules: Rules) -> RuleChoice {
        RuleChoice {
            size: Some(rules.size()),
            chance: Some(rules.four_chance()),
            target: Some(rules.target()),
        }
    }
}
