//! How a hero joins the game, and leaves it.

use super::Play;
use crate::basics::{ClassId, Position, RaceId, Refusal};
use crate::content::Content;
use crate::hero::{Hero, MAX_HEROES};
use crate::ledger::{Books, Holder, Pocket, Sink, Source, Transfer, TransferRejection};
use crate::world::Stakes;

rejections! {
    pub enum NewHeroRejection {
        UnknownRace = (422, "unknown-race", "There is no such race."),
        UnknownClass = (422, "unknown-class", "There is no such class."),
        TooMany { max: u32 } = (409, "too-many-heroes", "An account has at most {max} heroes."),
    }
}

/// A new hero, who has no id yet.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Recruit {
    pub race: RaceId,
    pub class: ClassId,
    pub health: u32,
    pub position: Position,
}

/// A hero at the start and at full health, for an account that has `heroes` already.
pub fn enlist(content: &Content, race: &RaceId, class: &ClassId, heroes: u64) -> Result<Recruit, NewHeroRejection> {
    let race = content.races.get(race).ok_or(NewHeroRejection::UnknownRace)?;
    let class = content.classes.get(class).ok_or(NewHeroRejection::UnknownClass)?;
    if heroes >= MAX_HEROES.into() {
        return Err(NewHeroRejection::TooMany { max: MAX_HEROES });
    }
    let health = content.growth.stats(race, class, 1).health;
    Ok(Recruit { race: race.id.clone(), class: class.id.clone(), health, position: content.map.start })
}

/// Fills a new hero's purse, for an account that has made `made_before` others, retired ones too. Only its first
/// heroes get anything, or making one, giving the purse away and retiring would mint marbles without end.
pub fn welcome(hero: &Hero, made_before: u64, stakes: Stakes, books: &mut Books) -> Result<(), TransferRejection> {
    let marbles = if made_before < MAX_HEROES.into() { stakes.starting_marbles } else { 0 };
    books.transfer([Transfer::marbles(Source::NewHero, Holder::Hero(hero.id, Pocket::Bag), marbles.into())])
}

impl Play<'_> {
    /// Empties every pocket of a hero who leaves the game.
    pub fn retire(&mut self) -> Result<(), Refusal> {
        self.own.hero.is_free()?;
        let emptying = |pocket| self.books.hoard(pocket).moved(pocket, Sink::Retirement);
        let transfers: Vec<_> = Holder::all_of(self.own.hero.id).flat_map(emptying).collect();
        Ok(self.books.transfer(transfers)?)
    }
}
