//! A hero: who they are, how far they have come, where they stand and what they are doing.

mod build;
mod growth;

pub use build::{Class, Race};
pub use growth::Growth;

use crate::basics::{ClassId, DuelId, HeroId, HuntId, Position, RaceId};

/// The most heroes that one account can have at a time.
pub const MAX_HEROES: u32 = 5;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Hero {
    pub id: HeroId,
    pub name: String,
    pub race: RaceId,
    pub class: ClassId,
    pub xp: u32,
    pub health: u32,
    pub position: Position,
    pub duel: Option<DuelId>,
    pub hunt: Option<HuntId>,
    /// The frontier keeps this.
    pub is_in_dungeon: bool,
}

rejections! {
    /// A hero does one thing in person at a time.
    pub enum Busy {
        InDuel { duel_id: DuelId } = (409, "hero-in-duel", "The hero must finish their duel first."),
        InHunt { hunt_id: HuntId } = (409, "hero-in-hunt", "The hero must finish their hunt first."),
        InDungeon = (409, "hero-in-dungeon", "The hero must leave the dungeon first."),
    }
}

impl Hero {
    /// Whether the hero may start something.
    pub fn is_free(&self) -> Result<(), Busy> {
        self.duel.map_or(Ok(()), |duel_id| Err(Busy::InDuel { duel_id }))?;
        self.hunt.map_or(Ok(()), |hunt_id| Err(Busy::InHunt { hunt_id }))?;
        if self.is_in_dungeon { Err(Busy::InDungeon) } else { Ok(()) }
    }
}
