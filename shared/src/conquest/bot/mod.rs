//! The player that the computer is. It is given a [`Survey`], so it knows no more than a person in its seat would.

mod army;
mod random;
mod tactics;
mod treasury;
mod workers;

use super::{Command, Conquest, Order, Perk, Role, Survey, Tile, Troop, UnitId};
use crate::basics::{Hasher, SeededDice};
use serde::{Deserialize, Serialize};
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

/// A unit moves, uses its ability, attacks and is promoted, with one order to spare.
const ORDERS_A_UNIT: u32 = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[schema(as = BotWits)]
#[strum(serialize_all = "kebab-case")]
pub enum Wits {
    /// Stays small, and never marches on anybody.
    Gentle,
    Keen,
    /// Gives legal orders without thought. It is the yardstick of the simulator.
    Random,
}

impl Wits {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// Plays one turn.
#[derive(Debug)]
pub struct Bot {
    wits: Wits,
    dice: SeededDice,
    /// The units that are still to be thought about, the next one last, each with the orders that it has had.
    waiting: Vec<(UnitId, u32)>,
    strategy: army::Strategy,
    /// The tiles that workers are bound for.
    claimed: Vec<Tile>,
    /// The metal that workers are waiting for.
    reserved: u32,
}

impl Bot {
    pub fn new(wits: Wits, survey: &Survey) -> Self {
        let outlook = survey.outlook;
        let ids = outlook.troops.iter().map(|troop| troop.unit.id.0);
        let dice = SeededDice::new(Hasher::new("bot").number(outlook.realm.version).numbers(ids).finish());
        let strategy = army::Strategy::new(wits, survey);
        let mut troops: Vec<_> = outlook.troops.iter().collect();
        // Those at the front go first, which makes room for those behind.
        troops.sort_by_key(|troop| std::cmp::Reverse(strategy.steps_to_go(&troop.unit)));
        let waiting = troops.into_iter().map(|troop| (troop.unit.id, 0)).collect();
        Self { wits, dice, waiting, strategy, claimed: Vec::new(), reserved: 0 }
    }

    /// The next order, which is legal. The last is to end the turn.
    pub fn next(&mut self, survey: &Survey) -> Order {
        let is_legal = |order: &Order| survey.check(order).is_ok();
        while let Some((id, given)) = self.waiting.pop() {
            let troop = survey.troop(id).ok().filter(|_| given < ORDERS_A_UNIT);
            if let Some(order) = troop.and_then(|troop| self.command(survey, troop)).filter(is_legal) {
                self.waiting.push((id, given + 1));
                return order;
            }
        }
        let spending = if self.wits == Wits::Random { self.spend_at_random(survey) } else { self.spend(survey) };
        spending.filter(is_legal).unwrap_or(Order::EndTurn {})
    }

    fn command(&mut self, survey: &Survey, troop: &Troop) -> Option<Order> {
        let unit = &troop.unit;
        if survey.has_earned_promotion(troop) {
            return Some(Order::Promote { unit: unit.id, perk: [Perk::Strike, Perk::Vigour][unit.perks.len() % 2] });
        }
        match survey.role(unit) {
            _ if troop.duty.spent || troop.duty.is_under_way() => None,
            _ if self.wits == Wits::Random => self.command_at_random(survey, troop),
            Role::Worker => self.work(survey, troop),
            Role::Fighter => self.strategy.fight(survey, troop),
            Role::Supplier => self.strategy.withdraw(survey, troop),
        }
    }
}

impl Conquest {
    /// Has the bot play the turn of the seat that is acting.
    pub fn play_bot(&mut self, wits: Wits) {
        let seat = self.board.acting;
        let mut bot = None;
        while self.board.outcome.is_none() {
            let outlook = self.outlook(seat);
            let survey = self.survey(&outlook);
            let order = bot.get_or_insert_with(|| Bot::new(wits, &survey)).next(&survey);
            let is_last = order == Order::EndTurn {};
            if self.give(Command { seat, order }).is_err() || is_last {
                return;
            }
        }
    }
}
