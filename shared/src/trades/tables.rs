//! The tiers, the trades, and the job that makes each good.

use super::{Fire, FireRules};
use crate::basics::{Faults, Find, Grade, ItemId, Table, TradeId};
use crate::belongings::Goods;
use crate::ledger::Room;
use crate::training::Discipline;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct TradeTables {
    /// How long work goes on after the player's last command at the frontier.
    pub unattended_hours: u32,
    /// How soon a trade can be changed again.
    pub change_days: u32,
    /// What a trade adds to the speed of its own skills.
    pub speed_percent: u32,
    /// A trade's chance of making two in its own crafts.
    pub double_percent: u32,
    /// From this tier on, a job needs a tool.
    pub tool_from_tier: u32,
    pub potion_uses: u32,
    /// What a new citizen has.
    pub bank: Room,
    /// From tier 1.
    pub tiers: Vec<Tier>,
    #[schema(value_type = Vec<Trade>)]
    pub trades: Table<Trade>,
    pub fires: FireRules,
    /// They follow from the ladders of goods.
    #[serde(default = "no_recipes")]
    #[schema(value_type = Vec<JobRecipe>, required)]
    pub recipes: Table<JobRecipe>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Tier {
    /// Its jobs open at this level of their skill, and its gear at this level of Combat.
    pub level: u32,
    /// What its work pays at plain speed.
    pub xp_an_hour: u32,
    pub grade: Grade,
    /// The fuel of its crafts.
    pub log: ItemId,
    /// The colour in which that log burns.
    pub flame: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Trade {
    pub id: TradeId,
    pub icon: String,
    pub disciplines: Vec<Discipline>,
    pub bonus: TradeBonus,
}
row!(Trade, TradeId);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum TradeBonus {
    /// The finds of one skill are so much likelier.
    Finds { discipline: Discipline, percent: u32 },
    /// More labour from each go at the building site.
    Labour { points: u32 },
    /// Two crops at once, or one with this much more speed in place of the trade's usual.
    Plots { percent: u32 },
}

/// How one good is gathered or crafted.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct JobRecipe {
    /// The good.
    pub id: ItemId,
    pub discipline: Discipline,
    pub tier: u32,
    /// Of one go at plain speed.
    pub seconds: u32,
    /// The chance that a go makes anything.
    pub percent: u32,
    /// The pieces that it then makes.
    pub batch: u32,
    /// Gathering has none.
    #[serde(default, skip_serializing_if = "Goods::is_empty")]
    #[schema(value_type = std::collections::BTreeMap<String, u32>)]
    pub inputs: Goods,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub finds: Vec<Find>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fire: Option<Fire>,
    /// The level of the Smithy that it needs.
    pub smithy: u32,
}
row!(JobRecipe, ItemId);

impl JobRecipe {
    pub fn is_gathering(&self) -> bool {
        self.inputs.is_empty()
    }

    /// Whether a crafting order may ask for it.
    pub fn can_be_ordered(&self) -> bool {
        !self.is_gathering() && self.percent == 100 && self.batch == 1
    }
}

fn no_recipes() -> Table<JobRecipe> {
    Vec::new().into()
}

impl TradeTables {
    /// By its number, which has been checked.
    pub fn tier(&self, number: u32) -> &Tier {
        &self.tiers[number as usize - 1]
    }

    /// The number of the highest tier that is open at `level`.
    pub fn tier_at(&self, level: u32) -> u32 {
        self.tiers.partition_point(|tier| tier.level <= level) as u32
    }

    /// The number of the tier whose fuel `log` is.
    pub fn tier_of_log(&self, log: &ItemId) -> Option<u32> {
        (1..).zip(&self.tiers).find(|(_, tier)| tier.log == *log).map(|(number, _)| number)
    }

    /// The skills that have jobs, in the order of all skills.
    pub fn disciplines(&self) -> impl Iterator<Item = Discipline> {
        let has_jobs = |discipline: &Discipline| self.recipes.iter().any(|recipe| recipe.discipline == *discipline);
        Discipline::ALL
            .into_iter()
            .filter(move |discipline| *discipline == Discipline::Firekeeping || has_jobs(discipline))
    }

    pub fn check(&self, faults: &mut Faults) {
        faults.within("trades.unattendedHours", self.unattended_hours, 1..=24 * 7);
        faults.within("trades.changeDays", self.change_days, 0..=365);
        faults.within("trades.speedPercent", self.speed_percent, 0..=1000);
        faults.within("trades.doublePercent", self.double_percent, 0..=100);
        faults.within("trades.potionUses", self.potion_uses, 1..=10_000);
        faults.within("the frontier bank's slots", self.bank.slots, 1..=200);
        faults.within("the frontier bank's stack", self.bank.stack, 1..=100_000);
        let levels: Vec<_> = self.tiers.iter().map(|tier| tier.level).collect();
        let rises = levels.first() == Some(&1) && levels.is_sorted_by(|low, high| low < high);
        faults.require(rises, "trades.tiers must start at level 1 and rise");
        self.tiers.iter().for_each(|tier| faults.within("a tier's xpAnHour", tier.xp_an_hour, 1..=100_000));
        for Trade { id, bonus, .. } in self.trades.iter() {
            let (TradeBonus::Finds { percent: measure, .. }
            | TradeBonus::Labour { points: measure }
            | TradeBonus::Plots { percent: measure }) = *bonus;
            faults.within(format_args!("trade {id}: its bonus"), measure, 1..=1000);
        }
        self.fires.check(faults);
    }
}
