//! The words that every system uses: ids, units, dice and time.

#[macro_use]
pub mod rejection;

mod decimal;
mod dice;
mod digest;
mod fraction;
mod ids;
mod name;
mod position;
mod stats;
#[macro_use]
mod table;
mod text;
mod time;

pub use decimal::Decimal;
pub use dice::{Dice, ScriptedDice, SeededDice};
pub use digest::{Digest, Hasher, Secret};
pub use fraction::Fraction;
pub use ids::{AccountId, ClassId, DuelId, FieldTypeId, HeroId, MonsterId, RaceId, SkillId, StatusId, TownId, is_slug};
pub use name::{Name, NameKeys, NameRejection};
pub use position::{Direction, Position};
pub use rejection::{Problem, ProblemKind, Rejection};
pub use stats::{Edge, Element, Profile, Stat, Stats};
pub use table::{Faults, Row, Table};
pub use text::{decode_text, without_place};
pub use time::{Day, Timestamp};
