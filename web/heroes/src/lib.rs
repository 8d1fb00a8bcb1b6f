//! Making, choosing and inspecting heroes.

mod creation;
mod figures;
mod roster;
mod sheet;

pub use creation::creation;
pub use roster::roster;
pub use sheet::sheet;
