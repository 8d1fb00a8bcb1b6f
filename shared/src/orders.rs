//! Work orders: requests on the city's board, whose reagents and reward are held in escrow.

use crate::basics::{AccountId, Faults, HeroId, ItemId, Lot, OrderId, Refusal, Timestamp};
use crate::ledger::{Books, Hoard, Holder, Store, Transfer, TransferRejection};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use utoipa::ToSchema;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct OrderRules {
    /// After so many, what is left of an order is refunded.
    pub days: u32,
    /// For each citizen.
    pub most_open: u32,
    pub most_pieces: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum OrderKind {
    /// One crafter claims it, and makes the pieces.
    Crafting,
    /// Anyone who has the goods may hand them in.
    Materials,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct WorkOrder {
    pub id: OrderId,
    pub kind: OrderKind,
    pub requester: AccountId,
    /// Who posted it.
    pub hero: HeroId,
    pub item: ItemId,
    pub count: u64,
    pub filled: u64,
    /// The marbles for all of it.
    pub reward: u64,
    /// Whoever has it as their job, or as their next.
    pub crafter: Option<AccountId>,
    pub expires_at: Timestamp,
}

rejections! {
    pub enum BoardRejection {
        TooMany { max: u32 } = (409, "board-full", "A citizen has at most {max} open orders."),
        TooLarge { max: u32 } = (422, "order-too-large", "An order is for at most {max} pieces."),
        NotCraftable = (422, "not-craftable", "That cannot be crafted to order. Ask for it as materials."),
        NotAReagent { item: ItemId } = (422, "not-a-reagent", "The order cannot use that much {item}."),
        Closed = (409, "order-closed", "That order is no longer open."),
        Own = (409, "own-order", "Nobody can take their own order."),
        NotOwn = (409, "not-your-order", "Only its requester can cancel an order."),
        Claimed = (409, "order-claimed", "Another crafter has claimed that order."),
        WrongKind = (409, "wrong-kind-of-order", "A crafting order is claimed, and a request for materials is filled."),
    }
}

/// The open orders.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct OrderBoard(pub BTreeMap<OrderId, WorkOrder>);

impl OrderRules {
    pub fn check(&self, faults: &mut Faults) {
        faults.within("orders.days", self.days, 1..=30);
        faults.within("orders.mostOpen", self.most_open, 1..=20);
        faults.within("orders.mostPieces", self.most_pieces, 1..=1_000_000);
    }
}

impl WorkOrder {
    pub fn escrow(&self) -> Holder {
        Holder::Order(self.id)
    }

    pub fn left(&self) -> u64 {
        self.count - self.filled
    }

    /// What `pieces` more would be paid. The share of all pieces so far is rounded down, so the last settles it.
    pub fn pay_for(&self, pieces: u64) -> u64 {
        self.reward * (self.filled + pieces) / self.count - self.reward * self.filled / self.count
    }
}

impl OrderBoard {
    /// Takes its reward and its reagents from the requester's bank.
    pub fn post(
        &mut self,
        order: WorkOrder,
        reagents: Vec<Lot>,
        rules: OrderRules,
        books: &mut Books,
    ) -> Result<(), Refusal> {
        if order.count > rules.most_pieces.into() {
            return Err(BoardRejection::TooLarge { max: rules.most_pieces }.into());
        }
        if self.of(order.requester).count() >= rules.most_open as usize {
            return Err(BoardRejection::TooMany { max: rules.most_open }.into());
        }
        let held = Hoard { marbles: order.reward, lots: reagents };
        books.transfer(held.moved(Holder::Citizen(order.requester, Store::Bank), order.escrow()))?;
        self.0.insert(order.id, order);
        Ok(())
    }

    pub fn of(&self, requester: AccountId) -> impl Iterator<Item = &WorkOrder> {
        self.0.values().filter(move |order| order.requester == requester)
    }

    /// The order, if it is of this kind and `taker` may work on it.
    pub fn open_to(&self, id: OrderId, taker: AccountId, kind: OrderKind) -> Result<&WorkOrder, BoardRejection> {
        match self.0.get(&id).ok_or(BoardRejection::Closed)? {
            order if order.requester == taker => Err(BoardRejection::Own),
            order if order.kind != kind => Err(BoardRejection::WrongKind),
            order if order.crafter.is_some_and(|crafter| crafter != taker) => Err(BoardRejection::Claimed),
            order => Ok(order),
        }
    }

    /// Moves up to `pieces` from `from` to the requester, and pays the taker for them. Says what that paid.
    pub fn fill(
        &mut self,
        id: OrderId,
        taker: AccountId,
        (from, pieces): (Holder, u64),
        books: &mut Books,
    ) -> Result<u64, Refusal> {
        let order = self.0.get_mut(&id).ok_or(BoardRejection::Closed)?;
        let pieces = pieces.min(order.left());
        let pay = order.pay_for(pieces);
        let handing_in = Transfer::items(from, order.escrow(), &order.item, pieces);
        books.transfer([handing_in, Transfer::marbles(order.escrow(), Holder::Citizen(taker, Store::Bank), pay)])?;
        books.deliver(
            order.escrow(),
            order.requester,
            &Hoard { marbles: 0, lots: vec![Lot::new(&order.item, pieces)] },
        )?;
        order.filled += pieces;
        if order.left() == 0 {
            self.close(id, books)?;
        }
        Ok(pay)
    }

    pub fn cancel(&mut self, id: OrderId, requester: AccountId, books: &mut Books) -> Result<(), Refusal> {
        if self.0.get(&id).ok_or(BoardRejection::Closed)?.requester != requester {
            return Err(BoardRejection::NotOwn.into());
        }
        Ok(self.close(id, books)?)
    }

    /// Closes every order that `is_over`.
    pub fn close_all(
        &mut self,
        is_over: impl Fn(&WorkOrder) -> bool,
        books: &mut Books,
    ) -> Result<(), TransferRejection> {
        let over: Vec<_> = self.0.values().filter(|order| is_over(order)).map(|order| order.id).collect();
        over.into_iter().try_for_each(|id| self.close(id, books))
    }

    /// Gives the requester back whatever the order still holds.
    fn close(&mut self, id: OrderId, books: &mut Books) -> Result<(), TransferRejection> {
        let Some(order) = self.0.remove(&id) else { return Ok(()) };
        books.deliver(order.escrow(), order.requester, &books.hoard(order.escrow()))
    }

    /// Makes `crafter` the claimant of exactly these orders.
    pub fn set_claims(&mut self, crafter: AccountId, claimed: &[OrderId]) {
        for order in self.0.values_mut().filter(|order| order.crafter.is_none_or(|claimant| claimant == crafter)) {
            order.crafter = claimed.contains(&order.id).then_some(crafter);
        }
    }
}
