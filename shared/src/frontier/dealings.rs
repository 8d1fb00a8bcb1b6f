//! What a citizen does with their goods: selling them, giving them away, and asking for others.

use super::Worker;
use crate::basics::{AccountId, Amount, BuildingId, ItemId, Lot, OrderId, Refusal};
use crate::belongings::{Order, checked_lots};
use crate::city::{Boon, CityEvent};
use crate::ledger::{Hoard, Holder, Sink, Source, Store, Transfer, TransferRejection};
use crate::orders::{BoardRejection, OrderKind, WorkOrder};
use crate::trades::{Assignment, MILLI, Task};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({ "kind": "materials", "item": "log-pine", "amount": 100 }))]
pub struct NewOrder {
    pub kind: OrderKind,
    pub item: ItemId,
    pub amount: Amount,
    /// The marbles for all of it, from the frontier bank.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reward: Option<Amount>,
    /// For a crafting order: any of the inputs of all its pieces.
    #[serde(default)]
    #[schema(max_items = 100)]
    pub reagents: Vec<Order>,
}

rejections! {
    pub enum DealRejection {
        UnknownTrade = (422, "unknown-trade", "There is no such trade."),
        Bound { days: u32 } = (409, "trade-bound", "A trade can be changed once in {days} days."),
        WrongPotion = (422, "wrong-potion", "That is no potion for this skill."),
        NotSold { item: ItemId } = (409, "not-at-market", "The market buys only what is gathered, and not {item}."),
        ToSelf = (422, "gift-to-own-bank", "An account's heroes share one bank."),
        TakerFull = (409, "taker-bank-full", "The other citizen's bank has no room for that."),
    }
}

impl Worker<'_, '_> {
    /// What the market pays for a lot, in thousandths of a marble.
    pub fn quote(&self, lot: &Lot) -> Result<u64, DealRejection> {
        let price = self.tables.catalogue.ware(&lot.item).map(|ware| ware.price).filter(|&price| price > 0);
        let price = u64::from(price.ok_or_else(|| DealRejection::NotSold { item: lot.item.clone() })?);
        Ok(lot.count.saturating_mul(price * self.conditions.effects.percent(Boon::Prices)) / 100)
    }

    /// What is less than a marble is kept for the next sale.
    pub fn sell(&mut self, lots: Vec<Lot>) -> Result<(), Refusal> {
        let takings =
            lots.iter().try_fold(self.citizen.change, |sum, lot| self.quote(lot).map(|it| sum.saturating_add(it)))?;
        let mut transfers = Hoard { marbles: 0, lots }.moved(self.own(), Sink::City);
        transfers.push(Transfer::marbles(Source::City, self.own(), takings / MILLI));
        self.books.transfer(transfers)?;
        self.citizen.change = takings % MILLI;
        Ok(())
    }

    pub fn give(&mut self, taker: AccountId, goods: &Hoard) -> Result<(), Refusal> {
        self.books.transfer(goods.moved(self.own(), Holder::Citizen(taker, Store::Bank))).map_err(|fault| match fault {
            TransferRejection::ToSelf => DealRejection::ToSelf.into(),
            TransferRejection::BankFull => DealRejection::TakerFull.into(),
            other => other.into(),
        })
    }

    /// `name` is the hero's, for the chronicle.
    pub fn donate(&mut self, goods: Hoard, name: String) -> Result<(), Refusal> {
        self.books.transfer(goods.moved(self.own(), Holder::Stockpile))?;
        self.citizen.given = self.citizen.given.saturating_add(goods.pieces());
        let hero = self.citizen.hero;
        self.council().tell(CityEvent::Gave { hero, name, goods, building: None });
        Ok(())
    }

    /// From the citizen's bank.
    pub fn fund(&mut self, id: &BuildingId, offer: &Hoard, name: String) -> Result<(), Refusal> {
        let (hero, own, mut pieces) = (self.citizen.hero, self.own(), 0);
        self.council().fund(id, own, offer, |goods| {
            pieces = goods.pieces();
            CityEvent::Gave { hero, name, goods, building: Some(id.clone()) }
        })?;
        self.citizen.given = self.citizen.given.saturating_add(pieces);
        Ok(())
    }

    /// From the stockpile and the treasury.
    pub fn allot(&mut self, id: &BuildingId, offer: &Hoard, name: String) -> Result<(), Refusal> {
        let hero = self.citizen.hero;
        self.council().fund(id, Holder::Stockpile, offer, |goods| CityEvent::Allotted {
            hero,
            name,
            goods,
            building: id.clone(),
        })
    }

    /// From the stockpile if that has one, and otherwise from the bank.
    pub fn fit(&mut self, fitting: ItemId, name: String) -> Result<(), Refusal> {
        let from = if self.books.count(Holder::Stockpile, &fitting) > 0 { Holder::Stockpile } else { self.own() };
        let hero = self.citizen.hero;
        self.council().fit(&fitting, from)?;
        self.council().tell(CityEvent::Fitted { hero, name, fitting });
        Ok(())
    }

    pub fn post(&mut self, new: NewOrder, name: String) -> Result<(), Refusal> {
        let (catalogue, hero, id) = (self.tables.catalogue, self.citizen.hero, OrderId(self.commons.last_order.0 + 1));
        let lot = Order { item: new.item, amount: new.amount }.checked(catalogue)?;
        let reagents = if new.reagents.is_empty() { Vec::new() } else { checked_lots(&new.reagents, catalogue)? };
        self.check_reagents(new.kind, &lot, &reagents)?;
        let order = WorkOrder {
            id,
            kind: new.kind,
            requester: self.account,
            hero,
            item: lot.item.clone(),
            count: lot.count,
            filled: 0,
            reward: new.reward.map_or(Ok(0), |reward| reward.count())?,
            crafter: None,
            expires_at: self.now().plus_days(self.tables.orders.days.into()),
        };
        self.commons.board.post(order, reagents, self.tables.orders, self.books)?;
        self.commons.last_order = id;
        self.council().tell(CityEvent::Posted { hero, name, order: id, lot });
        Ok(())
    }

    fn check_reagents(&self, kind: OrderKind, wanted: &Lot, reagents: &[Lot]) -> Result<(), BoardRejection> {
        let recipe = self.tables.trades.recipes.get(&wanted.item).filter(|recipe| recipe.can_be_ordered());
        let inputs = match kind {
            OrderKind::Crafting => Some(&recipe.ok_or(BoardRejection::NotCraftable)?.inputs),
            OrderKind::Materials => None,
        };
        let offered = |item: &ItemId| reagents.iter().filter(|lot| lot.item == *item).map(|lot| lot.count).sum::<u64>();
        let usable =
            |item| inputs.and_then(|inputs| inputs.get(item)).map_or(0, |&each| u64::from(each) * wanted.count);
        let surplus = reagents.iter().find(|lot| offered(&lot.item) > usable(&lot.item));
        surplus.map_or(Ok(()), |lot| Err(BoardRejection::NotAReagent { item: lot.item.clone() }))
    }

    /// Hands in up to `pieces` for a request for materials.
    pub fn fill(&mut self, order: OrderId, pieces: u64) -> Result<(), Refusal> {
        self.commons.board.open_to(order, self.account, OrderKind::Materials)?;
        self.hand_in(order, self.own(), pieces).map(drop)
    }

    /// Says what that paid.
    pub(super) fn hand_in(&mut self, id: OrderId, from: Holder, pieces: u64) -> Result<u64, Refusal> {
        let completed = self.commons.board.0.get(&id).filter(|order| order.left() <= pieces);
        let news = completed.map(|it| CityEvent::Filled { requester: it.hero, lot: Lot::new(&it.item, it.count) });
        let pay = self.commons.board.fill(id, self.account, (from, pieces), self.books)?;
        news.into_iter().for_each(|news| self.council().tell(news));
        Ok(pay)
    }

    /// Whether the citizen could do something for an order now, and is not at it already.
    pub fn can_take(&mut self, id: OrderId) -> bool {
        match self.commons.board.0.get(&id) {
            Some(order) if order.requester == self.account || order.crafter.is_some() => false,
            Some(order) if order.kind == OrderKind::Materials => self.books.count(self.own(), &order.item) > 0,
            _ => self
                .admit(&Assignment { hero: self.citizen.hero, task: Task::Order { order: id }, count: None })
                .is_ok(),
        }
    }
}
