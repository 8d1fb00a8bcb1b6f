//! The kingdom: its fields, who lives on them, and walking from one to the next.

mod check;
mod kingdom;
mod route;
mod stakes;
mod walk;

pub use kingdom::{Dweller, Field, FieldType, HomelandRing, Kingdom, Map, Town};
pub use stakes::Stakes;
pub use walk::{MAX_STEPS, QuietFields, Recovery, Walk, WalkRejection, ambush_chance, walk};
