//! What a hero owns: the catalogue of items, the making of gear, and the pockets that hold it all.

mod catalogue;
mod gear;
mod ladders;
mod loot;
mod order;
mod pockets;
mod ware;

pub use catalogue::{Catalogue, Item, ItemRejection, Potion};
pub use gear::{Form, Gear, GearTables, GradeOdds, GradeRow, Material, SmithPiece};
pub use ladders::{Ladder, LadderKind, LadderRejection, Ladders, Rung, Rungs};
pub use order::{MAX_ORDERS, Order, OrderRejection, Parcel, checked_lots};
pub use pockets::{Belongings, BelongingsRejection, Goods, Outfit};
pub use ware::{Virtue, Ware};
