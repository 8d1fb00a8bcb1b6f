//! Raids on the city: the rumour, what can be done about it, and the battle at the gates.

mod siege;
mod tables;
mod vigil;

pub use siege::{Defence, RaidEvent, RaidOutcome, RaidReport, RaidSetup, Siege, Stroke};
pub use tables::{Helper, RaidRules, RaidTables};
pub use vigil::{Band, GO, INTEL_LEVELS, Vigil, VigilRejection};
