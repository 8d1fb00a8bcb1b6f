//! The duel: two fighters choose at once, round after round, until one falls or flees.
//!
//! [`play_round`] is the one resolver. A [`Setup`] never changes during a duel, and the [`Board`] that does is small
//! and `Copy`, so previews and bots try out a round by playing it on a copy. [`Duel`] adds what a real fight needs:
//! a secret for the dice, checked commands and a chain of hashes.

mod blow;
mod board;
mod event;
mod fighter;
mod formula;
mod hashes;
mod luck;
mod plan;
pub mod policy;
mod preview;
mod recording;
mod round;
mod rules;
mod status;
mod tables;
mod upkeep;

pub use blow::{Blow, Hit, Range, Step, StepKind, StrikePreview};
pub use board::{Board, CommandRejection, Condition, Outcome, Side, Slot};
pub use event::DuelEvent;
pub use fighter::{Action, Fighter, Flask, Identity, MAX_ACTIONS, MAX_FLASKS, Setup};
pub use formula::{Clause, Formula, FormulaError, MAX_POWER};
pub use plan::Plan;
pub use preview::{ActionPreview, preview};
pub use recording::{Command, Duel, ENGINE_VERSION, RoundRecord};
pub use round::play_round;
pub use rules::DuelRules;
pub use status::{Stack, Status, Statuses};
pub use tables::{Monster, Move, Skill, StatusLook};
