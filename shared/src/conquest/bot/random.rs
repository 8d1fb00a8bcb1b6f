//! Play without thought.

use super::Bot;
use crate::basics::Dice;
use crate::conquest::{Order, Survey, Troop};

impl Bot {
    /// One kind of order that the unit can follow, and then one order of that kind.
    pub(super) fn command_at_random(&mut self, survey: &Survey, troop: &Troop) -> Option<Order> {
        let unit = troop.unit.id;
        let builds = survey.buildable(&troop.unit).map(|kind| Order::Build { unit, building: kind.id.clone() });
        let mut kinds: Vec<Vec<Order>> = vec![
            survey.reach(troop).into_iter().map(|to| Order::Move { unit, to }).collect(),
            survey.strikes(troop, troop.unit.tile).into_iter().map(|(order, ..)| order).collect(),
            survey.aims(troop).into_iter().map(|tile| Order::Use { unit, tile }).collect(),
            builds.filter(|order| survey.check(order).is_ok()).collect(),
        ];
        kinds.retain(|orders| !orders.is_empty() && !survey.is_building(&troop.unit));
        let orders = self.dice.pick(&kinds)?;
        self.dice.pick(orders).cloned()
    }

    pub(super) fn spend_at_random(&mut self, survey: &Survey) -> Option<Order> {
        let (tables, faction) = (survey.tables(), survey.faction());
        let sites = survey.own_buildings().filter(|it| survey.purpose(it).trains()).map(|it| it.tile);
        let train = |tile| tables.units_of(faction).map(move |kind| Order::Train { tile, recruit: kind.id.clone() });
        let research = tables.research_of(faction).map(|it| Order::Research { research: it.id.clone() });
        let legal = sites.flat_map(train).chain(research).filter(|order| survey.check(order).is_ok());
        self.dice.pick(&legal.chain([Order::EndTurn {}]).collect::<Vec<_>>()).cloned()
    }
}
