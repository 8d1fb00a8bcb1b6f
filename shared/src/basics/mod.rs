//! The words that every system uses: ids, units, dice and time.

#[macro_use]
pub mod rejection;

mod amount;
#[macro_use]
mod constants;
mod curve;
mod decimal;
mod dice;
mod digest;
mod fixed;
mod fraction;
mod goods;
mod ids;
mod name;
mod position;
mod seed;
mod stats;
#[macro_use]
mod table;
mod tally;
mod text;
mod time;

pub use amount::{Amount, AmountRejection};
pub use curve::Curve;
pub use decimal::Decimal;
pub use dice::{Dice, ScriptedDice, SeededDice};
pub use digest::{Digest, Hasher, Secret};
pub use fixed::Fixed;
pub use fraction::{Factor, Fraction};
pub use goods::{Find, GearSlot, Grade, Lot};
pub use ids::{
    AbilityId, AccountId, AchievementId, AreaId, BuildingId, CampId, ChallengeId, ClassId, CraftId, CreatureId, DuelId,
    DungeonId, EnemyId, EntranceId, FactionId, FieldTypeId, FormId, HappeningId, HeroId, HuntId, ItemId, KnackId,
    LairId, MatchId, MaterialId, MonsterId, OrderId, PartyId, PrayerId, QuestId, RaceId, RankId, ResearchId, RoleId,
    SeasonId, ShaftId, SkillId, StatusId, StyleId, TokenId, TownId, TradeId, TraitId, UnitKindId, VendorId, is_slug,
};
pub use name::{Name, NameKeys, NameRejection, is_invisible, spills_over};
pub use position::{Direction, Position};
pub use rejection::{Problem, ProblemKind, Refusal, Rejection};
pub use seed::{NotASeed, Seed};
pub use stats::{Edge, Element, Profile, Stat, Stats};
pub use table::{Faults, Row, Table};
pub use tally::DailyTally;
pub use text::{decode_text, place_in, without_place};
pub use time::{Day, HOUR, Instant, MINUTE, Timestamp};
