//! What the bot researches and trains.

use super::{Bot, Wits};
use crate::basics::Dice;
use crate::conquest::{Ground, Medium, Order, Price, Purpose, Research, Role, Survey, UnitKind};

/// The bot adds to its supply when less than this is free or on its way.
pub const SUPPLY_MARGIN: u32 = 5;
const GENTLE_FIGHTERS: u32 = 4;
/// The bot wants one more fighter every so many rounds, before anything else.
const ROUNDS_A_GUARD: u32 = 5;

/// The supply that is free, with what is being built or trained. None once no more is to be had.
pub fn supply_in_view(survey: &Survey) -> Option<u32> {
    let (tables, supply) = (survey.tables(), survey.supply());
    let building = survey.own_buildings().filter(|it| !it.is_finished()).map(|it| tables.buildings[&it.kind].feeds);
    let training = survey.outlook.realm.training.iter().map(|it| tables.units[&it.kind].feeds);
    let limit = supply.limit + building.chain(training).sum::<u32>();
    (limit < tables.rules.max_supply).then(|| limit.saturating_sub(supply.used))
}

/// How many units of the seat's are `such`, with those in training.
fn count(survey: &Survey, such: impl Fn(&UnitKind) -> bool) -> u32 {
    let (troops, training) = (&survey.outlook.troops, &survey.outlook.realm.training);
    let kinds = troops.iter().map(|troop| &troop.unit.kind).chain(training.iter().map(|it| &it.kind));
    kinds.filter(|id| such(&survey.tables().units[*id])).count() as u32
}

impl Bot {
    pub(super) fn spend(&mut self, survey: &Survey) -> Option<Order> {
        let research = self.next_research(survey);
        if let Some(research) = research.filter(|it| survey.can_research(it).is_ok()) {
            return Some(Order::Research { research: research.id.clone() });
        }
        let stock = survey.outlook.realm.stock;
        let saved = research.map(|it| it.price).unwrap_or_default();
        let is_bare = count(survey, |it| it.role == Role::Fighter) < (survey.outlook.round / ROUNDS_A_GUARD).min(6);
        // Metal is put by only once the crystal is there, and none while the realm is in danger.
        let put_by = self.reserved + if stock.crystal >= saved.crystal { saved.metal } else { 0 };
        let spare = match self.strategy.is_besieged || is_bare {
            true => stock,
            false => Price {
                metal: stock.metal.saturating_sub(put_by),
                crystal: stock.crystal.saturating_sub(saved.crystal),
            },
        };
        let wanted = self.wanted_units(survey, spare);
        let mut sites: Vec<_> = survey.own_buildings().filter(|it| survey.purpose(it).trains()).collect();
        sites.sort_by_key(|site| (survey.is_besieged(site.tile), self.strategy.steps_from(site.tile)));
        wanted.into_iter().find_map(|kind| {
            let site = sites.iter().find(|site| survey.can_train(site.tile, kind).is_ok())?;
            Some(Order::Train { tile: site.tile, recruit: kind.id.clone() })
        })
    }

    /// Tiers come when the realm can carry them, and the rest in the order of the table.
    fn next_research<'a>(&self, survey: &Survey<'a>) -> Option<&'a Research> {
        let realm = &survey.outlook.realm;
        if self.wits == Wits::Gentle || realm.study.is_some() || survey.income().metal < 8 {
            return None;
        }
        let open = survey.tables().research_of(survey.faction());
        open.filter(|it| it.tier <= survey.tier()).find(|it| !realm.researched.contains(&it.id))
    }

    /// The most urgent first.
    fn wanted_units<'a>(&mut self, survey: &Survey<'a>, spare: Price) -> Vec<&'a UnitKind> {
        let kinds = survey.tables().units_of(survey.faction()).filter(|kind| kind.tier <= survey.tier());
        let is_boat = |kind: &UnitKind| kind.stats.medium == Medium::Sea;
        let is_builder = |kind: &UnitKind| kind.role == Role::Worker && !is_boat(kind);
        let settlements = survey.own_buildings().filter(|it| survey.purpose(it) == Purpose::Settlement).count() as u32;
        let builders = if self.wits == Wits::Gentle { 2 } else { (3 + settlements).min(6) };
        let is_short = supply_in_view(survey).is_some_and(|free| free < SUPPLY_MARGIN);
        let is_needed = |kind: &&UnitKind| match kind.role {
            Role::Supplier => is_short,
            Role::Worker if is_boat(kind) => {
                self.wits == Wits::Keen && count(survey, is_boat) == 0 && knows_a_free_sea_vent(survey)
            }
            Role::Worker => count(survey, is_builder) < builders && !self.strategy.is_besieged,
            Role::Fighter => false,
        };
        let mut wanted: Vec<_> = kinds.clone().filter(is_needed).collect();
        let is_enough = self.wits == Wits::Gentle && count(survey, |it| it.role == Role::Fighter) >= GENTLE_FIGHTERS;
        let affordable = |it: &&UnitKind| it.price.metal <= spare.metal && it.price.crystal <= spare.crystal;
        let fighters = kinds.filter(|kind| kind.role == Role::Fighter && !is_enough).filter(affordable);
        let fed = fighters.filter(|kind| kind.supply * (1 + kind.twins) <= survey.supply().free());
        wanted.extend(self.dice.weighted(fed.map(|kind| (kind, kind.tier.pow(2)))));
        wanted
    }
}

fn knows_a_free_sea_vent(survey: &Survey) -> bool {
    let mut vents = survey.globe().tiles().take_while(|tile| tile.is_pentagon());
    vents.any(|tile| {
        survey.building(tile).is_none() && survey.chart.get(tile).is_some_and(|it| Ground::SeaVent.is(tile, it))
    })
}
