//! A citizen's side of the board of work orders.

use super::Worker;
use crate::basics::{Amount, ItemId, Lot, OrderId, Refusal};
use crate::belongings::{ItemAmount, checked_lots};
use crate::city::CityEvent;
use crate::ledger::Holder;
use crate::orders::{BoardRejection, OrderKind, WorkOrder};
use crate::trades::{Assignment, Task};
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
    pub reagents: Vec<ItemAmount>,
}

impl Worker<'_, '_> {
    pub fn post(&mut self, new: NewOrder, name: String) -> Result<(), Refusal> {
        let (catalogue, hero, id) = (self.tables.catalogue, self.citizen.hero, OrderId(self.commons.last_order.0 + 1));
        let lot = ItemAmount { item: new.item, amount: new.amount }.checked(catalogue)?;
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
