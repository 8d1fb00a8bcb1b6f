//! A task looked up in the tables, with all that its worker brings to it, and whether it can be done.

use super::Worker;
use crate::basics::{HappeningId, HeroId, ItemId, OrderId, Refusal};
use crate::belongings::{Virtue, Ware};
use crate::city::Boon;
use crate::ledger::Holder;
use crate::orders::OrderKind;
use crate::trades::{Assignment, Fire, JobRecipe, Task, TradeBonus};
use crate::training::Discipline;

/// Of a go that follows no recipe, at plain speed.
const CHORE_SECONDS: u32 = 60;
/// Nothing slows work below this.
const SLOWEST_PERCENT: i32 = 25;

rejections! {
    pub enum JobRejection {
        Unknown = (422, "unknown-job", "No job at the frontier makes or burns that."),
        OnePlot = (409, "one-plot", "Only a homesteader can farm two different crops at once."),
        Unskilled { discipline: Discipline, level: u32 } = (409, "skill-too-low", "That takes {discipline} {level}."),
        NoTool { discipline: Discipline } = (409, "no-tool", "That takes a tool for {discipline} on the rack."),
        NoSmithy { level: u32 } = (409, "no-smithy", "That takes a working Smithy of level {level}."),
        Lacks { item: ItemId, needs: u64 } = (409, "lacks-materials", "A go takes {needs} of {item} from the bank."),
        Halted { discipline: Discipline } = (409, "skill-halted", "A threat has put a stop to {discipline}."),
        NothingToBuild = (409, "nothing-to-build", "No building waits for labour."),
        NoThreat = (409, "no-such-threat", "The city is rid of that threat."),
        Unclaimed = (422, "order-not-claimed", "An order becomes a job by being claimed."),
        Idle = (409, "no-job", "There is no such job to stop."),
    }
}

#[derive(Debug, Clone)]
pub(super) enum Work<'t> {
    /// The two take turns. They differ only on a homesteader's plots.
    Make([&'t JobRecipe; 2]),
    Order(OrderId, &'t JobRecipe),
    /// With the tier of the logs.
    Tend(Fire, u32),
    Build,
    Quell(&'t HappeningId),
}

/// It holds only what no passing of time can change, so it may be kept from one minute to the next.
#[derive(Debug, Clone)]
pub(super) struct Plan<'t> {
    pub work: Work<'t>,
    pub hero: HeroId,
    pub skill: Discipline,
    /// What the trade and the station add, in percent.
    speed: u32,
    tool: Option<&'t Ware>,
    potion: Option<(ItemId, &'t Ware)>,
    /// The chance of two that the trade and the trinket give.
    double: u32,
    learning: u32,
    pub bonus: TradeBonus,
}

impl<'t> Plan<'t> {
    /// That of the go after `done` others.
    pub fn recipe(&self, done: u64) -> Option<&'t JobRecipe> {
        match self.work {
            Work::Make(recipes) => Some(recipes[(done % 2) as usize]),
            Work::Order(_, recipe) => Some(recipe),
            _ => None,
        }
    }

    pub fn seconds(&self, done: u64) -> u32 {
        self.recipe(done).map_or(CHORE_SECONDS, |recipe| recipe.seconds)
    }

    pub fn escrow(&self) -> Option<Holder> {
        if let Work::Order(order, _) = self.work { Some(Holder::Order(order)) } else { None }
    }
}

impl<'t> Worker<'_, 't> {
    /// Fails if the hero lacks the level or the tool.
    pub(super) fn plan(&mut self, assignment: &Assignment) -> Result<Plan<'t>, Refusal> {
        let (trades, plan) = (self.tables.trades, self.draft(assignment)?);
        let tier = match plan.work {
            Work::Make([first, second]) => first.tier.max(second.tier),
            Work::Order(_, &JobRecipe { tier, .. }) | Work::Tend(_, tier) => tier,
            Work::Build | Work::Quell(_) => 1,
        };
        let (discipline, level) = (plan.skill, trades.tier(tier).level);
        if self.level(&plan) < level {
            return Err(JobRejection::Unskilled { discipline, level }.into());
        }
        if tier >= trades.tool_from_tier && self.tool(&plan).is_none() {
            return Err(JobRejection::NoTool { discipline }.into());
        }
        Ok(plan)
    }

    /// The plan, whether or not the hero is up to it.
    pub(super) fn draft(&mut self, Assignment { hero, task, .. }: &Assignment) -> Result<Plan<'t>, Refusal> {
        let (trades, catalogue) = (self.tables.trades, self.tables.catalogue);
        let (trade, (work, skill)) = (&trades.trades[&self.citizen.trade], self.look_up(task)?);
        let is_gathering = matches!(work, Work::Make([recipe, _]) if recipe.is_gathering());
        let is_craft = !is_gathering && matches!(work, Work::Make(_) | Work::Order(..));
        let is_own = trade.skills.contains(&skill);
        let of_trade = match (trade.bonus, task) {
            (TradeBonus::Plots { percent }, Task::Make { second: None, .. }) if skill == Discipline::Farming => percent,
            _ => trades.speed_percent * u32::from(is_own),
        };
        let [tool, station] = [Virtue::Tool, Virtue::Station].map(|it| self.bank().racked_for(it, skill));
        let trinket = self.citizen.hands.get(hero).and_then(|hand| catalogue.ware(hand.trinket.as_ref()?));
        let charm = |virtue| trinket.map_or(0, |ware| ware.power_as(virtue));
        let double = match (is_gathering, is_craft) {
            (true, _) => charm(Virtue::Plenty),
            (_, true) => charm(Virtue::Mastery) + trades.double_percent * u32::from(is_own),
            _ => 0,
        };
        let potion = self.citizen.potions.get(&skill).and_then(|it| Some((it.clone(), catalogue.ware(it)?)));
        Ok(Plan {
            work,
            hero: *hero,
            skill,
            speed: of_trade + station.map_or(0, |station| station.power),
            tool,
            potion: potion.filter(|(_, ware)| is_craft || ware.virtue != Some(Virtue::Thrift)),
            double,
            learning: charm(Virtue::Learning),
            bonus: trade.bonus,
        })
    }

    fn look_up(&self, task: &Task) -> Result<(Work<'t>, Discipline), Refusal> {
        let trades = self.tables.trades;
        let recipe = |item| trades.recipes.get(item).ok_or(JobRejection::Unknown);
        Ok(match task {
            Task::Make { item, second: None } => (Work::Make([recipe(item)?; 2]), recipe(item)?.skill),
            Task::Make { item, second: Some(second) } => {
                let crops = [recipe(item)?, recipe(second)?];
                let has_plots = matches!(trades.trades[&self.citizen.trade].bonus, TradeBonus::Plots { .. });
                if !has_plots || item == second || crops.iter().any(|crop| crop.skill != Discipline::Farming) {
                    Err(JobRejection::OnePlot)?;
                }
                (Work::Make(crops), Discipline::Farming)
            }
            Task::Order { order } => {
                let recipe = recipe(&self.commons.board.open_to(*order, self.account, OrderKind::Crafting)?.item)?;
                (Work::Order(*order, recipe), recipe.skill)
            }
            Task::Tend { fire, log } => {
                (Work::Tend(*fire, trades.tier_of_log(log).ok_or(JobRejection::Unknown)?), Discipline::Firekeeping)
            }
            Task::Build {} => (Work::Build, Discipline::Construction),
            Task::Quell { threat } => {
                let known = self.tables.happenings.get(threat).and_then(|(_, it)| Some((&it.id, it.quell?)));
                let (threat, quell) = known.ok_or(JobRejection::NoThreat)?;
                (Work::Quell(threat), quell.skill)
            }
        })
    }

    /// Whether there is still anything to work on.
    pub(super) fn is_wanted(&self, plan: &Plan) -> Result<(), Refusal> {
        let city = &self.commons.city;
        match plan.work {
            Work::Order(order, _) => _ = self.commons.board.open_to(order, self.account, OrderKind::Crafting)?,
            Work::Build if city.queue.is_empty() => Err(JobRejection::NothingToBuild)?,
            Work::Quell(threat) if city.happenings.iter().all(|it| it.id != *threat) => Err(JobRejection::NoThreat)?,
            _ => {}
        }
        Ok(())
    }

    /// What holds the work up for now. A job that is running waits for it to pass.
    pub(super) fn hindrance(&self, plan: &Plan) -> Option<JobRejection> {
        let level = plan.recipe(0).map_or(0, |recipe| recipe.smithy);
        let is_halted = self.conditions.effects.halts(plan.skill) && !matches!(plan.work, Work::Quell(_));
        let halted = is_halted.then_some(JobRejection::Halted { discipline: plan.skill });
        halted.or((level > self.conditions.smithy).then_some(JobRejection::NoSmithy { level }))
    }

    pub(super) fn level(&self, plan: &Plan) -> u32 {
        self.citizen.level(plan.hero, plan.skill, self.tables.training)
    }

    /// The racked one, once the hero has the level for it.
    fn tool(&self, plan: &Plan<'t>) -> Option<&'t Ware> {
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
        let sum = 100 + own.cast_signed() + self.conditions.effects.for_skill(Boon::Speed, plan.skill);
        sum.max(SLOWEST_PERCENT).cast_unsigned()
    }

    pub(super) fn double_percent(&self, plan: &Plan) -> u32 {
        plan.double.saturating_add_signed(self.conditions.effects.for_skill(Boon::Double, plan.skill)).min(100)
    }

    /// Of one go, in thousandths, before any bonus. A log pays for as long as it burns.
    pub(super) fn plain_xp(&self, plan: &Plan, done: u64) -> u64 {
        let trades = self.tables.trades;
        let (tier, seconds) = match (plan.recipe(done), &plan.work) {
            (Some(recipe), _) => (recipe.tier, recipe.seconds),
            (_, &Work::Tend(_, tier)) => (tier, 60 * trades.fires.log_minutes.at(self.level(plan))),
            _ => (trades.tier_at(self.level(plan)), CHORE_SECONDS),
        };
        u64::from(trades.tier(tier).xp_an_hour) * u64::from(seconds) * 10 / 36
    }

    pub(super) fn xp_percent(&self, plan: &Plan) -> u64 {
        self.conditions.effects.percent(Boon::Xp) + u64::from(plan.learning)
    }

    /// The fire that pays for a recipe's fuel now, if it has one that is hot enough.
    pub(super) fn paying_fire(&self, recipe: &JobRecipe) -> Option<Fire> {
        recipe.fire.filter(|&fire| self.conditions.flames[fire as usize] >= recipe.tier)
    }

    /// What one go takes now, with its fuel and less the coal that a hot forge saves.
    pub(super) fn inputs(&self, plan: &Plan<'t>, done: u64) -> Vec<(&'t ItemId, u64)> {
        let trades = self.tables.trades;
        let Some(recipe) = plan.recipe(done) else {
            return if let Work::Tend(_, tier) = plan.work { vec![(&trades.tier(tier).log, 1)] } else { Vec::new() };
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
