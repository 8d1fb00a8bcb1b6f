//! A task looked up in the tables, with all that its worker brings to it, and whether it can be done.

use super::Worker;
use crate::basics::{HappeningId, HeroId, ItemId, OrderId, Refusal};
use crate::belongings::{Virtue, Ware};
use crate::ledger::Holder;
use crate::orders::OrderKind;
use crate::parties::Haunt;
use crate::raids::{Vigil, VigilRejection};
use crate::trades::{Assignment, Fire, JobRecipe, Task, TradeBonus};
use crate::training::Discipline;

/// Of a go that follows no recipe, at plain speed.
pub(super) const CHORE_SECONDS: u32 = 60;

rejections! {
    pub enum JobRejection {
        Unknown = (422, "unknown-job", "The frontier has no such job."),
        OnePlot = (409, "one-plot", "Only a homesteader can farm two different crops at once."),
        Unskilled { discipline: Discipline, level: u32 } = (409, "discipline-too-low", "That takes {discipline} {level}."),
        NoTool { discipline: Discipline } = (409, "no-tool", "That takes a tool for {discipline} on the rack."),
        NoSmithy { level: u32 } = (409, "no-smithy", "That takes a working Smithy of level {level}."),
        Lacks { item: ItemId, needs: u64 } = (409, "lacks-materials", "A go takes {needs} of {item} from the bank."),
        Halted { discipline: Discipline } = (409, "discipline-halted", "A threat has put a stop to {discipline}."),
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
    /// Its party does it, and it has no goes.
    Fight(Haunt<'t>),
    Scout,
    Drill,
    Bury(&'t ItemId, &'t Ware),
    Offer(&'t ItemId, &'t Ware),
}

/// It holds only what no passing of time can change, so it may be kept from one minute to the next.
#[derive(Debug, Clone)]
pub(super) struct Plan<'t> {
    pub work: Work<'t>,
    pub hero: HeroId,
    pub discipline: Discipline,
    /// Whether it ends by itself, once no more of it is needed.
    pub is_brief: bool,
    chore_seconds: u32,
    /// What the trade and the station add, in percent.
    pub speed: u32,
    pub tool: Option<&'t Ware>,
    pub potion: Option<(ItemId, &'t Ware)>,
    /// The chance of two that the trade and the trinket give.
    pub double: u32,
    pub learning: u32,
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
        self.recipe(done).map_or(self.chore_seconds, |recipe| recipe.seconds)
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
            Work::Order(_, &JobRecipe { tier, .. }) | Work::Tend(_, tier) | Work::Fight(Haunt::Area(tier)) => tier,
            _ => 1,
        };
        let (discipline, level) = (plan.discipline, trades.tier(tier).level);
        if self.level(&plan) < level {
            return Err(JobRejection::Unskilled { discipline, level }.into());
        }
        if tier >= trades.tool_from_tier && discipline != Discipline::Combat && self.tool(&plan).is_none() {
            return Err(JobRejection::NoTool { discipline }.into());
        }
        Ok(plan)
    }

    /// The plan, whether or not the hero is up to it.
    pub(super) fn draft(&mut self, Assignment { hero, task, .. }: &Assignment) -> Result<Plan<'t>, Refusal> {
        let (trades, catalogue) = (self.tables.trades, self.tables.catalogue);
        let (trade, (work, discipline)) = (&trades.trades[&self.citizen.trade], self.look_up(task)?);
        let is_gathering = matches!(work, Work::Make([recipe, _]) if recipe.is_gathering());
        let is_craft = !is_gathering && matches!(work, Work::Make(_) | Work::Order(..));
        let is_own = trade.disciplines.contains(&discipline);
        let of_trade = match (trade.bonus, task) {
            (TradeBonus::Plots { percent }, Task::Make { second: None, .. }) if discipline == Discipline::Farming => {
                percent
            }
            _ => trades.speed_percent * u32::from(is_own),
        };
        let [tool, station] = [Virtue::Tool, Virtue::Station].map(|it| self.bank().racked_for(it, discipline));
        let charm = |virtue| self.charm(*hero, virtue);
        let double = match (is_gathering, is_craft) {
            (true, _) => charm(Virtue::Plenty),
            (_, true) => charm(Virtue::Mastery) + trades.double_percent * u32::from(is_own),
            _ => 0,
        };
        let potion = self.citizen.potions.get(&discipline).and_then(|it| Some((it.clone(), catalogue.ware(it)?)));
        let suits = |ware: &Ware| match ware.virtue {
            Some(Virtue::Thrift) => is_craft,
            Some(Virtue::Piety) => matches!(work, Work::Bury(..)),
            other => other == Some(Virtue::Haste),
        };
        let has_bones = matches!(work, Work::Bury(..) | Work::Offer(..));
        Ok(Plan {
            potion: potion.filter(|(_, ware)| suits(ware)),
            is_brief: !matches!(work, Work::Make(_) | Work::Tend(..) | Work::Fight(Haunt::Area(_) | Haunt::Roads)),
            chore_seconds: if has_bones { self.tables.parties.camp.bone_seconds } else { CHORE_SECONDS },
            work,
            hero: *hero,
            discipline,
            speed: of_trade + station.map_or(0, |station| station.power),
            tool,
            double,
            learning: charm(Virtue::Learning),
            bonus: trade.bonus,
        })
    }

    /// What the hero's trinket gives.
    pub(super) fn charm(&self, hero: HeroId, virtue: Virtue) -> u32 {
        let gear = self.citizen.hands.get(&hero).into_iter().flat_map(|hand| &hand.gear);
        gear.filter_map(|piece| self.tables.catalogue.ware(piece)).map(|ware| ware.power_as(virtue)).sum()
    }

    pub(super) fn look_up(&self, task: &Task) -> Result<(Work<'t>, Discipline), Refusal> {
        let trades = self.tables.trades;
        let recipe = |item| trades.recipes.get(item).ok_or(JobRejection::Unknown);
        let bones_of = |id| {
            let known = self.tables.catalogue.items.get(id).and_then(|item| Some((&item.id, item.ware.as_ref()?)));
            known.filter(|(_, ware)| ware.virtue == Some(Virtue::Bones)).ok_or(JobRejection::Unknown)
        };
        Ok(match task {
            Task::Make { item, second: None } => (Work::Make([recipe(item)?; 2]), recipe(item)?.discipline),
            Task::Make { item, second: Some(second) } => {
                let crops = [recipe(item)?, recipe(second)?];
                let has_plots = matches!(trades.trades[&self.citizen.trade].bonus, TradeBonus::Plots { .. });
                if !has_plots || item == second || crops.iter().any(|crop| crop.discipline != Discipline::Farming) {
                    Err(JobRejection::OnePlot)?;
                }
                (Work::Make(crops), Discipline::Farming)
            }
            Task::Order { order } => {
                let recipe = recipe(&self.commons.board.open_to(*order, self.account, OrderKind::Crafting)?.item)?;
                (Work::Order(*order, recipe), recipe.discipline)
            }
            Task::Tend { fire, log } => {
                (Work::Tend(*fire, trades.tier_of_log(log).ok_or(JobRejection::Unknown)?), Discipline::Firekeeping)
            }
            Task::Build {} => (Work::Build, Discipline::Construction),
            Task::Quell { threat } => {
                let known = self.tables.happenings.get(threat).and_then(|(_, it)| Some((&it.id, it.quell?)));
                let (threat, quell) = known.ok_or(JobRejection::NoThreat)?;
                (Work::Quell(threat), quell.discipline)
            }
            Task::Fight { enemy } => {
                let haunt = self.tables.parties.enemies.get(enemy).and_then(|breed| self.tables.parties.haunt(breed));
                (Work::Fight(haunt.ok_or(JobRejection::Unknown)?), Discipline::Combat)
            }
            Task::Scout {} => (Work::Scout, Discipline::Reconnaissance),
            Task::Drill {} => (Work::Drill, Discipline::Combat),
            Task::Bury { bones } => bones_of(bones).map(|(id, ware)| (Work::Bury(id, ware), Discipline::Prayer))?,
            Task::Offer { bones } => bones_of(bones).map(|(id, ware)| (Work::Offer(id, ware), Discipline::Prayer))?,
        })
    }

    /// Whether there is still anything to work on.
    pub(super) fn is_wanted(&self, work: &Work) -> Result<(), Refusal> {
        let (city, vigil, raids) = (&self.commons.city, &self.commons.vigil, self.tables.raids);
        match *work {
            Work::Order(order, _) => _ = self.commons.board.open_to(order, self.account, OrderKind::Crafting)?,
            Work::Build if city.queue.is_empty() => Err(JobRejection::NothingToBuild)?,
            Work::Quell(threat) | Work::Fight(Haunt::Threat(threat))
                if city.happenings.iter().all(|it| it.id != *threat) =>
            {
                Err(JobRejection::NoThreat)?
            }
            Work::Fight(Haunt::Camp) => vigil.may_sabotage(raids)?,
            Work::Scout => vigil.may_scout(city.now, raids)?,
            Work::Drill => vigil.may_drill(raids)?,
            Work::Offer(..) if !self.conditions.has_temple => Err(VigilRejection::NoTemple)?,
            Work::Offer(..) if vigil.devotion >= Vigil::full_devotion(city.people(), raids) => {
                Err(VigilRejection::Warded)?
            }
            _ => {}
        }
        Ok(())
    }

    /// What holds the work up for now. A job that is running waits for it to pass.
    pub(super) fn hindrance(&self, plan: &Plan) -> Option<JobRejection> {
        let level = plan.recipe(0).map_or(0, |recipe| recipe.smithy);
        let is_halted =
            self.conditions.effects.halts(plan.discipline) && !matches!(plan.work, Work::Quell(_) | Work::Fight(_));
        let halted = is_halted.then_some(JobRejection::Halted { discipline: plan.discipline });
        halted.or((level > self.conditions.smithy).then_some(JobRejection::NoSmithy { level }))
    }
}
