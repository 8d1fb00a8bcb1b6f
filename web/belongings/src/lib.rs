//! A hero's bag, potions and gear. The towns show the same bag and the same doll beside their shops.

mod card;
mod doll;
mod gifts;
mod pack;
mod pick;
mod screen;
mod upgrading;
mod uses;

pub use card::{Card, Fitting};
pub use doll::Doll;
pub use pack::{Pack, PackTab, Pockets};
pub use pick::{Counter, Pick, PickTile, Stowage, amount_of};
pub use screen::bag;
pub use upgrading::Upgrading;
pub use uses::{own_uses, shifting};
