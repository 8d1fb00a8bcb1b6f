//! The things that a player names in a command, before they have been checked.

use super::Catalogue;
use crate::basics::{Amount, ItemId, Lot, Refusal};
use crate::ledger::Hoard;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The most orders in one command.
pub const MAX_ORDERS: u32 = 100;

/// So many of one item.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Order {
    pub item: ItemId,
    pub amount: Amount,
}

/// Marbles, items, or both.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({ "marbles": 1 }))]
pub struct Parcel {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marbles: Option<Amount>,
    #[serde(default)]
    #[schema(max_items = 100)]
    pub items: Vec<Order>,
}

rejections! {
    pub enum OrderRejection {
        Nothing = (422, "nothing-chosen", "Name at least one thing."),
        TooMany { max: u32 } = (422, "too-many-orders", "One command names at most {max} items."),
    }
}

impl From<Lot> for Order {
    fn from(lot: Lot) -> Self {
        Self { item: lot.item, amount: lot.count.into() }
    }
}

impl Order {
    pub fn new(item: &ItemId, amount: u64) -> Self {
        Lot::new(item, amount).into()
    }

    pub fn checked(&self, catalogue: Catalogue) -> Result<Lot, Refusal> {
        Ok(Lot::new(&catalogue.find(&self.item)?.id, self.amount.count()?))
    }
}

impl Parcel {
    pub fn to_hoard(&self, catalogue: Catalogue) -> Result<Hoard, Refusal> {
        self.checked(catalogue).map(|(marbles, lots)| Hoard { marbles, lots })
    }

    /// Its marbles and its lots, of which there is at least one.
    pub fn checked(&self, catalogue: Catalogue) -> Result<(u64, Vec<Lot>), Refusal> {
        match &self.marbles {
            Some(marbles) if self.items.is_empty() => Ok((marbles.count()?, Vec::new())),
            Some(marbles) => Ok((marbles.count()?, checked_lots(&self.items, catalogue)?)),
            None => Ok((0, checked_lots(&self.items, catalogue)?)),
        }
    }
}

/// The lots that `orders` name, of which there is at least one.
pub fn checked_lots(orders: &[Order], catalogue: Catalogue) -> Result<Vec<Lot>, Refusal> {
    match orders.len() {
        0 => Err(OrderRejection::Nothing.into()),
        count if count > MAX_ORDERS as usize => Err(OrderRejection::TooMany { max: MAX_ORDERS }.into()),
        _ => orders.iter().map(|order| order.checked(catalogue)).collect(),
    }
}
