//! Crafting.

use crate::basics::AmountRejection;
use crate::belongings::{ItemRejection, Order};
use crate::crafting::CraftRejection;
use crate::towns::TownRejection;

deed! {
    /// Craft an item, in a town.
    /// Either the whole amount is made or none.
    CraftItem: "/api/heroes/{id}/craft" in "crafting" {
        input: Order,
        rule: |play, input| play.craft(input),
        rejections: [TownRejection, CraftRejection, ItemRejection, AmountRejection],
    }
}
