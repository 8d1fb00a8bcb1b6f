//! Conquest: a match in turns on a small round world.
//!
//! A [`Conquest`] holds everything. A seat is shown an [`Outlook`] and a [`Chart`], and a [`Survey`] of those is all
//! that the legality of an order, a preview or a bot may look at. So none of them can give away what the fog hides.

mod abilities;
mod absence;
mod board;
mod bot;
mod check;
mod combat;
mod economy;
mod event;
mod fog;
mod game;
mod hashes;
mod legality;
mod lessons;
mod lobby;
mod marching;
mod order;
mod pieces;
mod plans;
mod setup;
mod shift;
mod survey;
mod tables;
mod titles;
mod turns;
mod upkeep;
mod ways;
mod wilds;
mod world;

pub use absence::MAX_MISSED;
pub use board::{Board, Ending, Outcome, Realm, Study, Training};
pub use bot::{Bot, Wits};
pub use combat::Blow;
pub use economy::Supply;
pub use event::{Entry, Event, Piece};
pub use fog::{Chart, Charted, MAX_LOG, Outlook};
pub use game::{Command, Conquest, Record};
pub use lessons::Lesson;
pub use lobby::{Ballot, Chair, DEADLINE_MINUTES, Lobby, LobbyChange, LobbyRejection, ROUND_LIMITS, Sitter};
pub use order::{MAX_ORDERS, MAX_ORDERS_A_TURN, MAX_QUEUED, Order, OrderRejection};
pub use pieces::{Building, Duty, Pause, Perk, Plan, Seat, Stance, Troop, Unit, UnitId};
pub use setup::{Goal, MAX_SEATS, Player, Setup};
pub use shift::{Mark, SeatView, Shift};
pub use survey::Survey;
pub use tables::{
    Ability, BuildingKind, ConquestRules, ConquestTables, Effect, Faction, Ground, Medium, Price, Purpose, Research,
    Role, UnitKind, UnitStats,
};
pub use titles::Title;
pub use world::{Biome, Climate, Globe, Relief, SEA_PERCENTS, Terrain, Tile, World, WorldSettings, WorldSize};

/// Rises when the same setup, secret and orders would give another match.
pub const ENGINE_VERSION: u32 = 1;
