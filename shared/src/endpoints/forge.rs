//! A hero at the forge.

use crate::adventure::{Forging, Salvage};
use crate::basics::AmountRejection;
use crate::belongings::{ItemListRejection, ItemRejection};
use crate::forge::{CommissionRejection, SalvageRejection};
use crate::towns::TownRejection;

deed! {
    /// Spend orbs on one piece of gear, in a town.
    /// The rules and the odds are those of `/api/craft`, and the dice are the server's. The bag needs a free slot.
    ForgePiece: "/api/heroes/{id}/forge/pieces" in "forge" {
        scope: Trade,
        input: Forging,
        rule: |play, input| play.forge(input),
        rejections: [TownRejection, CommissionRejection, AmountRejection],
    }
}

deed! {
    /// Break gear down into orbs, in a town.
    /// It takes from the bag, and then from what is waiting. Fractions of an orb are carried as `orbDust`.
    SalvageGear: "/api/heroes/{id}/forge/salvages" in "forge" {
        scope: Trade,
        input: Salvage,
        rule: |play, input| play.salvage(input),
        rejections: [TownRejection, SalvageRejection, ItemRejection, ItemListRejection, AmountRejection],
    }
}
