//! Conquest: the war table, the world maker, lobbies, and the planet that a match is played on.

mod board;
mod cards;
mod desk;
mod hall;
mod joining;
mod link;
mod lobby;
mod log;
mod looks;
mod maker;
mod online;
mod planet;
mod research;
mod seats;
mod solo;
mod talk;
mod theatre;

pub use hall::hall;
pub use joining::joining;
pub use maker::maker;
pub use online::online;
pub use solo::solo;
pub use theatre::recorded;
