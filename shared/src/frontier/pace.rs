//! What a plan comes to as things stand: its speed, its experience, and what a go takes.

use super::Worker;
use super::plan::{CHORE_SECONDS, Plan, Work};
use crate::basics::ItemId;
use crate::belongings::{Virtue, Ware};
use crate::city::Boon;
use crate::raids::Helper;
use crate::trades::{Fire, JobRecipe};

/// Nothing slows work below this.
const SLOWEST_PERCENT: i32 = 25;

impl<'t> Worker<'_, 't> {
    pub(super) fn level(&self, plan: &Plan) -> u32 {
        self.citizen.level(plan.hero, plan.discipline, self.tables.training)
    }

    /// The racked one, once the hero has the level for it.
    pub(super) fn tool(&self, plan: &Plan<'t>) -> Option<&'t Ware> {
        plan.tool.filter(|tool| self.tables.trades.tier(tool.tier).level <= self.level(plan))
    }

    /// The chosen potion, while there is any of it.
    pub(super) fn dose<'p>(&self, plan: &'p Plan<'t>) -> Option<&'p (ItemId, &'t Ware)> {
        plan.potion
            .as_ref()
            .filter(|(it, _)| self.citizen.flasks.contains_key(it) || self.books.count(self.own(), it) > 0)
    }

    /// In percent of plain speed. All bonuses are added.
    pub(super) fn speed(&self, plan: &Plan<'t>) -> u32 {
        let of_potion = self.dose(plan).map_or(0, |(_, ware)| ware.power_as(Virtue::Haste));
        let own = plan.speed + of_potion + self.tool(plan).map_or(0, |tool| tool.power);
        let sum = 100 + own.cast_signed() + self.conditions.effects.for_discipline(Boon::Speed, plan.discipline);
        sum.max(SLOWEST_PERCENT).cast_unsigned()
    }

    pub(super) fn double_percent(&self, plan: &Plan) -> u32 {
        plan.double
            .saturating_add_signed(self.conditions.effects.for_discipline(Boon::Double, plan.discipline))
            .min(100)
    }

    /// Of one go, in thousandths, before any bonus. A log pays for as long as it burns.
    pub(super) fn plain_xp(&self, plan: &Plan, done: u64) -> u64 {
        let trades = self.tables.trades;
        let (tier, seconds) = match (plan.recipe(done), &plan.work) {
            (Some(recipe), _) => (recipe.tier, recipe.seconds),
            (_, &Work::Tend(_, tier)) => (tier, 60 * trades.fires.log_minutes.at(self.level(plan))),
            (_, Work::Bury(_, ware) | Work::Offer(_, ware)) => (ware.tier, self.tables.parties.camp.bone_xp_seconds),
            _ => (trades.tier_at(self.level(plan)), CHORE_SECONDS),
        };
        u64::from(trades.tier(tier).xp_an_hour) * u64::from(seconds) * 10 / 36
    }

    pub(super) fn xp_percent(&self, plan: &Plan) -> u64 {
        (self.conditions.effects.percent(Boon::Xp) + u64::from(plan.learning)) * u64::from(self.aid(plan))
    }

    /// 2 while a helper doubles the work, and otherwise 1.
    pub(super) fn aid(&self, plan: &Plan) -> u32 {
        let helper = match plan.work {
            Work::Build => Helper::MasterBuilder,
            Work::Scout => Helper::Informant,
            Work::Drill => Helper::DrillSergeant,
            _ => return 1,
        };
        1 + u32::from(self.conditions.helpers[helper as usize])
    }

    /// The fire that pays for a recipe's fuel now, if it has one that is hot enough.
    pub(super) fn paying_fire(&self, recipe: &JobRecipe) -> Option<Fire> {
        recipe.fire.filter(|&fire| self.conditions.flames[fire as usize] >= recipe.tier)
    }

    /// What one go takes now, with its fuel and less the coal that a hot forge saves.
    pub(super) fn inputs(&self, plan: &Plan<'t>, done: u64) -> Vec<(&'t ItemId, u64)> {
        let trades = self.tables.trades;
        let Some(recipe) = plan.recipe(done) else {
            return match plan.work {
                Work::Tend(_, tier) => vec![(&trades.tier(tier).log, 1)],
                Work::Bury(bones, _) | Work::Offer(bones, _) => vec![(bones, 1)],
                _ => Vec::new(),
            };
        };
        let mut inputs: Vec<_> = recipe.inputs.iter().map(|(item, &count)| (item, u64::from(count))).collect();
        let (log, paying) = (&trades.tier(recipe.tier).log, self.paying_fire(recipe));
        if paying == Some(Fire::Forge) {
            inputs
                .iter_mut()
                .filter(|(item, count)| **item == trades.fires.coal && *count > 1)
                .for_each(|it| it.1 -= 1);
        } else if paying.is_none() && recipe.fire.is_some() {
            match inputs.iter_mut().find(|(item, _)| *item == log) {
                Some((_, count)) => *count += 1,
                None => inputs.push((log, 1)),
            }
        }
        inputs
    }
}
