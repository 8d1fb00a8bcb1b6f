//! The measures by which kinds are compared.

use super::{Armoury, Handling};
use crate::basics::{Decimal, Fixed};
use serde::{Deserialize, Serialize};
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "camelCase")]
#[strum(serialize_all = "kebab-case")]
pub enum Measure {
    ActionTime,
    Recovery,
    MeleeReach,
    Range,
    LaunchSpeed,
    StaminaCost,
    HitPower,
    ContactDamage,
    Area,
    Contacts,
    BlockChance,
    Support,
    WalkCost,
}

impl Measure {
    pub const ALL: [Self; 13] = [
        Self::ActionTime,
        Self::Recovery,
        Self::MeleeReach,
        Self::Range,
        Self::LaunchSpeed,
        Self::StaminaCost,
        Self::HitPower,
        Self::ContactDamage,
        Self::Area,
        Self::Contacts,
        Self::BlockChance,
        Self::Support,
        Self::WalkCost,
    ];

    pub fn id(self) -> &'static str {
        self.into()
    }

    /// Whether less of it is better.
    pub fn is_cost(self) -> bool {
        matches!(self, Self::ActionTime | Self::Recovery | Self::StaminaCost | Self::WalkCost)
    }

    /// None if it does not apply to the kind.
    pub fn of(self, held: &Handling) -> Option<Decimal> {
        let figure = match self {
            Self::ActionTime => held.action_time(),
            Self::Recovery => held.recovery(),
            Self::MeleeReach => held.melee_reach()?,
            Self::Range => held.range()?,
            Self::LaunchSpeed => held.launch_speed()?,
            Self::StaminaCost => held.stamina_cost(),
            Self::HitPower => held.hit_power(),
            Self::ContactDamage => held.contact_damage()?,
            Self::Area => held.area()?,
            Self::Contacts => Fixed::whole(held.contacts()),
            Self::BlockChance => held.block_percent()?,
            Self::Support => held.support()?,
            Self::WalkCost => held.walk_cost_percent(),
        };
        Some(figure.to_decimal())
    }
}

impl Armoury {
    /// The kinds that have `measure`, the best first. A tie goes to the lighter, and then to the earlier in the table.
    /// Those that land only once are left out of the contacts.
    pub fn ranking(&self, measure: Measure) -> Vec<(Handling<'_>, Decimal)> {
        let entrants = self.rack().filter(|held| measure != Measure::Contacts || held.contacts() > 1);
        let mut ranked: Vec<_> = entrants.filter_map(|held| Some((held, measure.of(&held)?))).collect();
        ranked.sort_by(|(first, ours), (second, theirs)| {
            let by_figure = if measure.is_cost() { ours.cmp(theirs) } else { theirs.cmp(ours) };
            by_figure.then(first.kind.grams.cmp(&second.kind.grams))
        });
        ranked
    }
}
