//! How a hero joins the game, and leaves it.

use crate::basics::{ClassId, Position, RaceId};
use crate::content::Content;
use crate::hero::{Free, Hero, MAX_HEROES};
use crate::ledger::{Asset, Books, Holder, Sink, Source, Transfer, TransferRejection};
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

/// Fills a new hero's purse.
pub fn welcome(hero: &Hero, stakes: Stakes, books: &mut Books) -> Result<(), TransferRejection> {
    books.transfer(Transfer::marbles(
        Holder::Source(Source::NewHero),
        Holder::Hero(hero.id),
        stakes.starting_marbles.into(),
    ))
}

/// Empties the purse of a hero who leaves the game.
pub fn retire(hero: Free, books: &mut Books) -> Result<(), TransferRejection> {
    let purse = Holder::Hero(hero.id);
    books.transfer(Transfer::marbles(purse, Holder::Sink(Sink::Retirement), books.balance(purse, Asset::Marbles)))
}
