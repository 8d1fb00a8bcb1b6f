//! Party fights: up to four allies against a pack, without positions, in slices of a quarter of a second.
//!
//! A [`PartyFight`] knows only its [`PartySetup`]. The tables make one from [`Loadout`]s and an [`Encounter`], and a
//! [`Party`] is what lasts from one fight to the next.

mod allies;
mod bestiary;
mod command;
mod enemies;
mod event;
mod fight;
mod hands;
mod harm;
mod knack;
mod loadout;
mod melee;
mod party;
mod rules;
mod scene;
mod setup;
mod sortie;
mod spoils;
mod stint;
mod tables;
mod veteran;

pub use bestiary::{Area, Breed, Dungeon, Encounter, Haunt, Role};
pub use command::{PartyCommand, PressRejection};
pub use event::{PartyEvent, PartyOutcome, Unit};
pub use fight::PartyFight;
pub use hands::Handling;
pub use knack::{AutoRule, DamageKind, Knack, Onslaught, Reach, Sway, Victim};
pub use loadout::{Loadout, Quartermaster};
pub use melee::{AllyState, Casting, EnemyState, Melee};
pub use party::{Engagement, Member, Party, PartyRejection, Run, RunEnding, Venture, Wait};
pub use rules::PartyRules;
pub use scene::{Scene, SceneEvent};
pub use setup::{Ally, Enemy, EnemyRank, Enrage, Pack, PartySetup};
pub use sortie::{Sortie, Tally};
pub use spoils::{Drop, Gains};
pub use stint::{FightRecord, Stint};
pub use tables::{FightingStyle, PartyBonus, PartyTables, PartyTier, Prayer};
pub use veteran::{UNHURT, Veteran, VeteranRejection};

/// Things happen only at multiples of this.
pub const SLICE_TICKS: u32 = 5;
pub const MAX_ALLIES: usize = 4;
/// Four of a weapon, one of a trade, and bracing.
const MAX_KNACKS: usize = 6;
const MAX_ONSLAUGHTS: usize = 3;
/// The tick of what will not happen.
const NEVER: u32 = u32::MAX;

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Rounded to the nearest.
fn percent_of(whole: u32, percent: u32) -> u32 {
    ((u64::from(whole) * u64::from(percent) + 50) / 100).try_into().unwrap_or(u32::MAX)
}
