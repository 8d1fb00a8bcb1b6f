//! What a hero owns: the catalogue of items, the making of gear, and the pockets that hold it all.

mod catalogue;
mod gear;
mod item_list;
mod ladders;
mod loot;
mod pockets;
mod ware;

pub use catalogue::{Catalogue, Item, ItemRejection, Potion};
pub use gear::{Form, Gear, GearTables, GradeOdds, GradeRow, Material, SmithPiece};
pub use item_list::{ItemAmount, ItemListRejection, MAX_ITEMS, Parcel, checked_lots};
pub use ladders::{Ladder, LadderKind, LadderRejection, Ladders, Rung, Rungs};
pub use pockets::{Belongings, BelongingsRejection, Goods, Outfit};
pub use ware::{Virtue, Ware};
