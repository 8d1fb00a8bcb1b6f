//! A hero: who they are, how far they have come, where they stand and what they are doing.

mod build;
mod growth;

pub use build::{Class, Race};
pub use growth::Growth;

use crate::basics::{ClassId, DuelId, HeroId, Position, RaceId};
use std::ops::{Deref, DerefMut};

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
}

rejections! {
    /// A hero does one thing in person at a time.
    pub enum Busy {
        InDuel { duel_id: DuelId } = (409, "hero-in-duel", "The hero must finish duel {duel_id} first."),
    }
}

/// A hero who is doing nothing else. A rule that starts something takes this, so the check cannot be forgotten.
#[derive(Debug)]
pub struct Free<'a>(&'a mut Hero);

impl Hero {
    pub fn free(&mut self) -> Result<Free<'_>, Busy> {
        match self.duel {
            Some(duel_id) => Err(Busy::InDuel { duel_id }),
            None => Ok(Free(self)),
        }
    }
}

impl Deref for Free<'_> {
    type Target = Hero;

    fn deref(&self) -> &Hero {
        self.0
    }
}

impl DerefMut for Free<'_> {
    fn deref_mut(&mut self) -> &mut Hero {
        self.0
    }
}
