//! What must hold of the prices, whatever the content says.

use super::orbs::no_loop_gains;
use super::{CropFigures, Economy, GoodFigures, Report, ShaftFigures, StorehouseFigures};
use crate::basics::{Decimal, Faults, ItemId};
use crate::gambling::Card;
use crate::towns::Market;
use std::collections::BTreeMap;

/// Prices are whole marbles, so the pay of a cheap find may miss the raw wage by this share.
const RAW_TOLERANCE_PERCENT: u32 = 25;
/// What a planting must be expected to give, against selling its seed.
const PLANTING_MARGIN_PERCENT: u64 = 150;
/// What a storehouse may cost, against the bank's box.
const STOREHOUSE_PERCENT: [u64; 2] = [50, 150];

impl Economy<'_> {
    pub(super) fn violations(self, report: &Report) -> Vec<String> {
        let mut broken = Faults::default();
        self.inputs_can_be_had(&mut broken);
        recipes_add_worth(report, &mut broken);
        self.raw_prices_follow_scarcity(report, &mut broken);
        pay_rises_with_depth(report, &mut broken);
        self.nothing_pays_without_visits(&mut broken);
        self.the_top_pays_most(report, &mut broken);
        planting_beats_selling(report, &mut broken);
        storehouses_cost_about_what_the_bank_does(report, &mut broken);
        the_mine_pays_by_depth_and_less_than_the_top(report, &mut broken);
        self.the_house_wins(&mut broken);
        no_loop_gains(&report.forge, &mut broken);
        broken.0
    }

    fn inputs_can_be_had(self, broken: &mut Faults) {
        let efforts = self.efforts();
        for recipe in self.recipes.iter() {
            for input in recipe.inputs.keys() {
                let id = &recipe.id;
                broken.require(efforts.contains_key(input), format_args!("{id} needs {input}, which cannot be had"));
            }
        }
    }

    fn raw_prices_follow_scarcity(self, report: &Report, broken: &mut Faults) {
        let wage = self.wages.by_depth[0];
        let [low, high] = [100 - RAW_TOLERANCE_PERCENT, 100 + RAW_TOLERANCE_PERCENT]
            .map(|percent| Decimal::from_hundredths((wage * percent / 100).into()));
        for GoodFigures { id, pay, .. } in &report.raw {
            broken.require((low..=high).contains(pay), format_args!("{id} pays {pay} a visit, not {low} to {high}"));
        }
        for rare in &report.raw {
            let commoner = report.raw.iter().filter(|common| common.visits < rare.visits);
            let Some(dearest) = commoner.max_by_key(|common| common.worth) else { continue };
            let fault = format!("{} is rarer than {}, but cheaper", rare.id, dearest.id);
            broken.require(dearest.worth <= rare.worth, fault);
        }
    }

    /// Takes each thing at the least that it costs in any town, bought or crafted from what is bought.
    fn nothing_pays_without_visits(self, broken: &mut Faults) {
        let markets =
            self.kingdom.towns.iter().map(|town| Market { town, vendors: self.vendors, rules: self.commerce });
        let asked = |id: &ItemId| {
            let selling = markets.clone().filter(|market| market.seller_of(id).is_some());
            selling.map(|market| market.price(&self.items[id])).min()
        };
        let uncrafted = self.items.iter().filter(|item| self.recipes.get(&item.id).is_none());
        let mut costs: BTreeMap<_, _> = uncrafted.map(|item| (item.id.clone(), asked(&item.id))).collect();
        self.settle_recipes(&mut costs, |recipe, known| {
            let parts = recipe.parts(1).map(|part| Some(known.get(&part.item)?.map(|cost| cost * part.count)));
            let crafted: Option<u64> = parts.collect::<Option<Vec<_>>>()?.into_iter().sum();
            Some(crafted.into_iter().chain(asked(&recipe.id)).min())
        });
        for (id, cost) in costs.into_iter().filter_map(|(id, cost)| Some((id, cost?))) {
            let worth = self.items[&id].worth;
            let fault = format!("{id} can be had for {cost} marbles and no visit, and sells for {worth}");
            broken.require(cost >= worth.into(), fault);
        }
    }

    fn the_top_pays_most(self, report: &Report, broken: &mut Faults) {
        let Some(top_pay) = report.top().map(|good| good.pay).min() else { return };
        let fields = self.find_tables.iter().map(|table| {
            let pay = Decimal::from_hundredths(self.hundredths_of(&table.finds));
            (format!("the {} table of {}", table.action.id(), table.field), pay)
        });
        for (name, pay) in fields.chain(report.monsters.iter().map(|foe| (format!("the {}", foe.id), foe.pay))) {
            broken.require(pay < top_pay, format_args!("{name} pays {pay} a visit, and the top of the tree {top_pay}"));
        }
    }

    /// Tries every stake, since rounding differs between them.
    fn the_house_wins(self, broken: &mut Faults) {
        let gambling = self.gambling;
        let slots_pay =
            |&stake: &u64| matches!(gambling.slots.paid_and_staked(stake), (paid, staked) if paid >= staked);
        if let Some(stake) = gambling.stakes().find(slots_pay) {
            broken.0.push(format!("at a stake of {stake}, the slots return no less than is staked"));
        }
        let cards_pay = |&stake: &u64| gambling.high_low.best_first_guess(stake) > stake * u64::from(Card::COUNT);
        if let Some(stake) = gambling.stakes().find(cards_pay) {
            broken.0.push(format!("at a stake of {stake}, High-Low can be beaten"));
        }
    }
}

fn planting_beats_selling(report: &Report, broken: &mut Faults) {
    for CropFigures { id, worth, planted } in &report.places.crops {
        let least = Decimal::from_hundredths(u64::from(*worth) * PLANTING_MARGIN_PERCENT);
        broken.require(*planted >= least, format_args!("{id} sells for {worth}, and planted gives only {planted}"));
    }
}

fn storehouses_cost_about_what_the_bank_does(report: &Report, broken: &mut Faults) {
    for StorehouseFigures { id, slots, cost, bank } in &report.places.storehouses {
        let [low, high] = STOREHOUSE_PERCENT.map(|percent| bank * percent);
        let fault = format!("the {id} costs {cost} in all, and the bank asks {bank} for {slots} slots");
        broken.require((low..=high).contains(&(cost * 100)), fault);
    }
}

/// A dig is held against a visit, and a whole day's digs against the cheapest good of the top.
fn the_mine_pays_by_depth_and_less_than_the_top(report: &Report, broken: &mut Faults) {
    let shafts = &report.places.shafts;
    for (above, ShaftFigures { id, pay, .. }) in shafts.iter().zip(shafts.iter().skip(1)) {
        let fault = format!("the {id} pays {pay} a dig, and the shallower {} pays {}", above.id, above.pay);
        broken.require(*pay > above.pay, fault);
    }
    for (ShaftFigures { id, pay, day }, top) in
        shafts.iter().flat_map(|shaft| report.top().map(move |top| (shaft, top)))
    {
        broken.require(*pay < top.pay, format_args!("the {id} pays {pay} a dig, and {} {} a visit", top.id, top.pay));
        let fault = format!("a day in the {id} pays {day}, and {} sells for {}", top.id, top.worth);
        broken.require(*day < Decimal::from_hundredths(100 * u64::from(top.worth)), fault);
    }
}

fn recipes_add_worth(report: &Report, broken: &mut Faults) {
    for GoodFigures { id, worth, parts_worth, .. } in &report.recipes {
        let adds_worth = u64::from(*worth) > *parts_worth;
        broken.require(adds_worth, format_args!("{id} sells for {worth}, and its parts for {parts_worth}"));
    }
}

/// Even the best of one depth pays less than the worst of the next.
fn pay_rises_with_depth(report: &Report, broken: &mut Faults) {
    for good in &report.recipes {
        let below = report.raw.iter().chain(&report.recipes).filter(|other| other.depth + 1 == good.depth);
        let Some(best) = below.max_by_key(|other| other.pay) else { continue };
        let fault = format!("{} pays {} a visit, and the shallower {} pays {}", good.id, good.pay, best.id, best.pay);
        broken.require(good.pay > best.pay, fault);
    }
}
