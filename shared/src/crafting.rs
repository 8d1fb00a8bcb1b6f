//! Recipes: crafting by them, and laying out all that goes into a good.

use crate::basics::{CraftId, ItemId, Lot, Refusal, Table};
use crate::belongings::Belongings;
use crate::ledger::{Sink, Source};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use utoipa::ToSchema;

/// A line of work, such as woodwork. It only sorts the recipes: anyone can follow any.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Craft {
    pub id: CraftId,
    pub icon: String,
}
row!(Craft, CraftId);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Recipe {
    /// The item that it makes one of.
    pub id: ItemId,
    pub craft: CraftId,
    pub inputs: BTreeMap<ItemId, u32>,
}
row!(Recipe, ItemId);

rejections! {
    pub enum CraftRejection {
        NoRecipe = (422, "no-recipe", "That cannot be crafted."),
        NoBench = (409, "no-workbench", "Crafting takes a town, or the workshop of the hero's homestead."),
    }
}

/// How many of each item there are to work with.
pub type Stock = BTreeMap<ItemId, u64>;

impl Recipe {
    /// What goes into `times` of it.
    pub fn parts(&self, times: u64) -> impl Iterator<Item = Lot> {
        self.inputs.iter().map(move |(item, &count)| Lot::new(item, times.saturating_mul(count.into())))
    }

    /// How many the stock is enough for.
    pub fn most(&self, stock: &Stock) -> u64 {
        self.parts(1).map(|part| stock.get(&part.item).map_or(0, |held| held / part.count)).min().unwrap_or(0)
    }
}

pub fn craft(lot: &Lot, recipes: &Table<Recipe>, belongings: &mut Belongings) -> Result<(), Refusal> {
    let recipe = recipes.get(&lot.item).ok_or(CraftRejection::NoRecipe)?;
    let mut transfers: Vec<_> = recipe.parts(lot.count).map(|part| belongings.outward(Sink::Crafting, &part)).collect();
    transfers.push(belongings.inward(Source::Crafting, lot));
    Ok(belongings.books.transfer(transfers)?)
}

/// A good and all that goes into it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Chain {
    pub item: ItemId,
    pub needed: u64,
    /// How many of those the stock has. Each thing in the stock is counted in one place only.
    pub held: u64,
    /// What the rest takes. If none are missing, the parts are still there, and none of them is needed.
    pub parts: Vec<Chain>,
}

impl Chain {
    /// The chain for making `lot` anew. What it counts on is taken out of `stock`.
    pub fn of(lot: &Lot, recipes: &Table<Recipe>, stock: &mut Stock) -> Self {
        Self::with_held(lot, 0, recipes, stock)
    }

    /// The chain for having `lot`, of which the stock may hold some already.
    pub fn towards(lot: &Lot, recipes: &Table<Recipe>, stock: &mut Stock) -> Self {
        let in_stock = stock.entry(lot.item.clone()).or_default();
        let held = lot.count.min(*in_stock);
        *in_stock -= held;
        Self::with_held(lot, held, recipes, stock)
    }

    fn with_held(lot: &Lot, held: u64, recipes: &Table<Recipe>, stock: &mut Stock) -> Self {
        let parts = recipes.get(&lot.item).into_iter().flat_map(|recipe| recipe.parts(lot.count - held));
        let parts = parts.map(|part| Self::towards(&part, recipes, stock)).collect();
        Self { item: lot.item.clone(), needed: lot.count, held, parts }
    }

    pub fn missing(&self) -> u64 {
        self.needed - self.held
    }

    /// Every link, each after its parts.
    pub fn links(&self) -> Vec<&Self> {
        self.parts.iter().flat_map(Self::links).chain([self]).collect()
    }

    /// What must still be found or bought.
    pub fn shortfall(&self) -> Stock {
        Self::shortfall_of(std::slice::from_ref(self))
    }

    /// The same for several chains together.
    pub fn shortfall_of(chains: &[Self]) -> Stock {
        let mut shortfall = Stock::new();
        for link in chains.iter().flat_map(Self::links).filter(|link| link.parts.is_empty() && link.missing() > 0) {
            let sum = shortfall.entry(link.item.clone()).or_default();
            *sum = sum.saturating_add(link.missing());
        }
        shortfall
    }

    /// Whether some are missing, and all that they take is at hand.
    pub fn is_ready(&self) -> bool {
        self.missing() > 0 && !self.parts.is_empty() && self.parts.iter().all(|part| part.missing() == 0)
    }
}
