//! The things that a player names in a command, before they have been checked.

use super::Catalogue;
use crate::basics::{Amount, ItemId, Lot, Refusal};
use crate::ledger::Hoard;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The most items in one command.
pub const MAX_ITEMS: u32 = 100;

/// So many of one item.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ItemAmount {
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
    pub items: Vec<ItemAmount>,
}

rejections! {
    pub enum ItemListRejection {
        Nothing = (422, "nothing-chosen", "Name at least one thing."),
        TooMany { max: u32 } = (422, "too-many-items", "One command names at most {max} items."),
    }
}

impl From<Lot> for ItemAmount {
    fn from(lot: Lot) -> Self {
        Self { item: lot.item, amount: lot.count.into() }
    }
}

impl ItemAmount {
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

/// The lots that `items` name, of which there is at least one. An item that is named twice is one lot.
pub fn checked_lots(items: &[ItemAmount], catalogue: Catalogue) -> Result<Vec<Lot>, Refusal> {
    if items.is_empty() {
        return Err(ItemListRejection::Nothing.into());
    }
    if items.len() > MAX_ITEMS as usize {
        return Err(ItemListRejection::TooMany { max: MAX_ITEMS }.into());
    }
    let mut lots = Vec::new();
    for named in items {
        let Lot { item, count } = named.checked(catalogue)?;
        Lot::add_to(&mut lots, &item, count);
    }
    Ok(lots)
}
