//! Party fights and raids as they are watched, live or replayed. The frontier's screens lead to them.

mod cards;
mod dock;
mod link;
mod live;
pub mod looks;
mod siege;
mod spectacle;
mod stage;
mod theatre;

pub use link::Link;
pub use live::LiveFight;
pub use siege::Battle;
pub use theatre::{recorded, replay};
