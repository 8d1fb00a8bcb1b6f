//! The four shared fires. Each burns everyone's piles at once, and is as hot as the hottest of them.

use crate::basics::{AccountId, Faults, HeroId, ItemId};
use crate::training::Stairs;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

/// Fuel is counted in milliseconds of fire, so that a minute can be shared among many piles.
const A_MINUTE: u32 = 60_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Fire {
    Forge,
    Kitchen,
    Kiln,
    Still,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct FireRules {
    /// A forge that pays for a craft also takes one of these off it, unless that is the last.
    pub coal: ItemId,
    /// The share of a craft's experience that those who heat its fire earn.
    pub warmth_percent: u32,
    /// How long one log burns, by Firekeeping.
    pub log_minutes: Stairs,
    /// The most that a pile holds, by Firekeeping.
    pub pile_minutes: Stairs,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Fires {
    pub forge: Hearth,
    pub kitchen: Hearth,
    pub kiln: Hearth,
    pub still: Hearth,
}

/// One fire.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Hearth {
    /// By the keeper's account.
    #[schema(value_type = BTreeMap<String, Pile>)]
    pub piles: BTreeMap<AccountId, Pile>,
    /// By tier, the thousandths of experience that have yet to be shared out.
    #[schema(value_type = BTreeMap<String, u64>)]
    pub warmth: BTreeMap<u32, u64>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Pile {
    /// Who last fed it, and earns its warmth.
    pub hero: HeroId,
    /// By the tier of its logs, the milliseconds that they will burn.
    #[schema(value_type = BTreeMap<String, u32>)]
    pub fuel: BTreeMap<u32, u32>,
}

impl Fire {
    pub const ALL: [Self; 4] = [Self::Forge, Self::Kitchen, Self::Kiln, Self::Still];

    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl FireRules {
    pub(super) fn check(&self, faults: &mut Faults) {
        faults.within("fires.warmthPercent", self.warmth_percent, 0..=100);
        self.log_minutes.check("fires.logMinutes", 60, faults);
        self.pile_minutes.check("fires.pileMinutes", 10_000, faults);
        let holds_a_log = self.log_minutes.at(1) > 0 && self.log_minutes.top() <= self.pile_minutes.at(1);
        faults.require(holds_a_log, "fires: from level 1 on, a log must burn and a pile must hold one");
    }
}

impl Index<Fire> for Fires {
    type Output = Hearth;

    fn index(&self, fire: Fire) -> &Hearth {
        [&self.forge, &self.kitchen, &self.kiln, &self.still][fire as usize]
    }
}

impl IndexMut<Fire> for Fires {
    fn index_mut(&mut self, fire: Fire) -> &mut Hearth {
        match fire {
            Fire::Forge => &mut self.forge,
            Fire::Kitchen => &mut self.kitchen,
            Fire::Kiln => &mut self.kiln,
            Fire::Still => &mut self.still,
        }
    }
}

impl Pile {
    /// The tier of its best logs.
    pub fn heat(&self) -> u32 {
        self.fuel.last_key_value().map_or(0, |(&tier, _)| tier)
    }

    /// Rounded up.
    pub fn minutes(&self) -> u32 {
        self.fuel.values().sum::<u32>().div_ceil(A_MINUTE)
    }

    /// Takes up to `most` from the logs of `tier`, and says how much that was.
    fn take(&mut self, tier: u32, most: u32) -> u32 {
        let had = self.fuel.remove(&tier).unwrap_or(0);
        self.fuel.extend((had > most).then(|| (tier, had - most)));
        had.min(most)
    }
}

impl Hearth {
    /// The tier of its flame. A cold one has 0.
    pub fn heat(&self) -> u32 {
        self.piles.values().map(Pile::heat).max().unwrap_or(0)
    }

    /// How long it will burn if nobody feeds it, rounded up.
    pub fn minutes(&self) -> u64 {
        let fuel = self.piles.values().flat_map(|pile| pile.fuel.values());
        fuel.map(|&milliseconds| u64::from(milliseconds)).sum::<u64>().div_ceil(A_MINUTE.into())
    }

    /// Whether the keeper's pile can take a log, if need be by pushing cheaper fuel out.
    pub fn has_room(&self, keeper: AccountId, tier: u32, minutes: u32, most_minutes: u32) -> bool {
        let staying: u32 = self.piles.get(&keeper).map_or(0, |pile| pile.fuel.range(tier..).map(|(_, it)| it).sum());
        staying + minutes * A_MINUTE <= most_minutes * A_MINUTE
    }

    /// Lays a log on a pile that [has room](Self::has_room) for it.
    pub fn feed(&mut self, (keeper, hero): (AccountId, HeroId), tier: u32, minutes: u32, most_minutes: u32) {
        let pile = self.piles.entry(keeper).or_insert_with(|| Pile { hero, fuel: BTreeMap::new() });
        pile.hero = hero;
        *pile.fuel.entry(tier).or_default() += minutes * A_MINUTE;
        let mut excess = pile.fuel.values().sum::<u32>().saturating_sub(most_minutes * A_MINUTE);
        for cheaper in 1..tier {
            excess -= pile.take(cheaper, excess);
        }
    }

    /// Shares each tier's warmth evenly among the piles that are hot enough for it. What does not divide stays.
    pub fn share_warmth(&mut self, mut earn: impl FnMut(AccountId, HeroId, u64)) {
        for (&tier, warmth) in &mut self.warmth {
            let keepers = self.piles.iter().filter(|(_, pile)| pile.heat() >= tier);
            let count = keepers.clone().count() as u64;
            if let Some(share) = warmth.checked_div(count).filter(|&share| share > 0) {
                keepers.for_each(|(&keeper, pile)| earn(keeper, pile.hero, share));
                *warmth %= count;
            }
        }
    }

    /// The piles share the minute evenly, and each burns its best logs first. What one lacks, those after it give.
    pub fn burn_a_minute(&mut self) {
        let (mut owed, mut piles_left) = (A_MINUTE, self.piles.len() as u32);
        self.piles.retain(|_, pile| {
            let mut share = owed / piles_left;
            while share > 0 && !pile.fuel.is_empty() {
                let burnt = pile.take(pile.heat(), share);
                (share, owed) = (share - burnt, owed - burnt);
            }
            piles_left -= 1;
            !pile.fuel.is_empty()
        });
    }
}
