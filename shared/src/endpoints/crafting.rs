//! Crafting.

use crate::basics::AmountRejection;
use crate::belongings::{ItemAmount, ItemRejection};
use crate::crafting::CraftRejection;

deed! {
    /// Craft an item, in a town or at the homestead's workshop.
    /// Either the whole amount is made or none.
    CraftItem: "/api/heroes/{id}/craft" in "crafting" {
        scope: Play,
        input: ItemAmount,
        rule: |play, input| play.craft(input),
        rejections: [CraftRejection, ItemRejection, AmountRejection],
    }
}
