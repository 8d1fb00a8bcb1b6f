//! A hero's life in the kingdom: where walking leads to duels, and duels to marbles and levels.

use crate::basics::{ClassId, Dice, Direction, DuelId, Fraction, MonsterId, Position, RaceId, TownId};
use crate::content::Content;
use crate::duel::{Board, Fighter, Outcome, Setup, Side};
use crate::hero::{Class, Hero, MAX_HEROES, Race};
use crate::ledger::{Asset, Books, Holder, Sink, Source, Transfer, TransferRejection};
use crate::world::{self, Field, QuietFields, Stakes, Walk, WalkRejection};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use utoipa::ToSchema;

/// The side on which a hero meets a monster.
pub const HERO_SIDE: Side = Side::Left;

/// The monsters that last long enough to show what a kit can do, and that a newcomer can still beat.
const PRACTICE_LEVELS: RangeInclusive<u32> = 2..=5;

/// How a duel ended for the hero. Falling together with the monster is a defeat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Victory,
    Escape,
    Defeat,
}

/// What a duel paid or cost.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Spoils {
    pub ending: Ending,
    pub xp: u32,
    pub marbles_won: u64,
    pub marbles_lost: u64,
    /// The new level, if the hero rose.
    pub level_reached: Option<u32>,
    /// The town where a beaten hero woke.
    pub woke_in: Option<TownId>,
}

/// Something that happened to a hero.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum HeroEvent {
    Walked {
        steps: u32,
        to: Position,
        healed: u32,
    },
    #[serde(rename_all = "camelCase")]
    DuelBegan {
        duel_id: DuelId,
        monster: MonsterId,
    },
    #[serde(rename_all = "camelCase")]
    DuelEnded {
        duel_id: DuelId,
        spoils: Spoils,
    },
}

rejections! {
    pub enum NewHeroRejection {
        UnknownRace = (422, "unknown-race", "There is no such race."),
        UnknownClass = (422, "unknown-class", "There is no such class."),
        TooMany { max: u32 } = (409, "too-many-heroes", "An account has at most {max} heroes."),
    }
}

rejections! {
    pub enum ChallengeRejection {
        NoLair = (409, "no-lair-here", "Only a monster in its lair can be challenged."),
        Quiet = (409, "field-quiet", "This field is quiet until tomorrow."),
    }
}

impl Ending {
    pub fn of(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Won { side: HERO_SIDE } => Self::Victory,
            Outcome::Fled { .. } => Self::Escape,
            Outcome::Won { .. } | Outcome::Draw => Self::Defeat,
        }
    }
}

/// Finds the build for a new hero of an account that has `heroes` already.
pub fn enlist<'a>(
    content: &'a Content,
    race: &RaceId,
    class: &ClassId,
    heroes: u64,
) -> Result<(&'a Race, &'a Class), NewHeroRejection> {
    let race = content.races.get(race).ok_or(NewHeroRejection::UnknownRace)?;
    let class = content.classes.get(class).ok_or(NewHeroRejection::UnknownClass)?;
    if heroes < MAX_HEROES.into() { Ok((race, class)) } else { Err(NewHeroRejection::TooMany { max: MAX_HEROES }) }
}

/// Fills a new hero's purse.
pub fn welcome(hero: &Hero, stakes: Stakes, books: &mut Books) -> Result<(), TransferRejection> {
    books.transfer(marbles(Holder::Source(Source::NewHero), Holder::Hero(hero.id), stakes.starting_marbles.into()))
}

/// Empties the purse of a hero who leaves the game.
pub fn retire(hero: &Hero, books: &mut Books) -> Result<(), TransferRejection> {
    let purse = Holder::Hero(hero.id);
    books.transfer(marbles(purse, Holder::Sink(Sink::Retirement), books.balance(purse, Asset::Marbles)))
}

/// Walks `path`. With `from`, only a hero who stands there sets out.
pub fn walk(
    hero: &mut Hero,
    from: Option<Position>,
    path: &[Direction],
    quiet: &QuietFields,
    content: &Content,
    dice: &mut impl Dice,
) -> Result<Walk, WalkRejection> {
    if from.is_some_and(|from| from != hero.position) {
        return Err(WalkRejection::Moved { x: hero.position.x, y: hero.position.y });
    }
    let fields = content.kingdom().trace(hero.position, path)?;
    Ok(world::walk(hero, content.stats_of(hero).health, &fields, quiet, content.recovery, dice))
}

/// The monster that a hero on this field may challenge.
pub fn challenge<'a>(field: Option<Field<'a>>, quiet: &QuietFields) -> Result<&'a MonsterId, ChallengeRejection> {
    let lair = field.filter(|field| field.kind.lair && field.monster.is_some()).ok_or(ChallengeRejection::NoLair)?;
    lair.threat(quiet).ok_or(ChallengeRejection::Quiet)
}

/// Sets the hero, as hurt as they are, against a monster on the field where they stand.
pub fn meet(hero: &Hero, monster: &MonsterId, content: &Content) -> Setup {
    let (race, class) = (&content.races[&hero.race], &content.classes[&hero.class]);
    let fresh = content.fighter(&hero.name, race, class, content.growth.level(hero.xp));
    let fighter = Fighter { health: hero.health.clamp(1, fresh.health), ..fresh };
    let scenery = content.kingdom().field(hero.position).map_or(&content.field_types.0[0], |field| field.kind);
    Setup {
        rules: content.duel,
        fighters: [fighter, content.monsters[monster].fighter(&content.skills)],
        scenery: scenery.id.clone(),
    }
}

/// A duel with nothing at stake, against a random monster in its own land and at its own level. A race or a class
/// that is not given is random too.
pub fn practice(
    name: &str,
    race: Option<&Race>,
    class: Option<&Class>,
    content: &Content,
    dice: &mut impl Dice,
) -> Setup {
    let haunts: Vec<_> = (content.field_types.iter())
        .flat_map(|kind| kind.dwellers.iter().map(move |dweller| (kind, &content.monsters[&dweller.monster])))
        .filter(|(_, monster)| PRACTICE_LEVELS.contains(&monster.level))
        .collect();
    let (kind, monster) = dice.pick(&haunts).copied().unwrap_or((&content.field_types.0[0], &content.monsters.0[0]));
    let race = race.or_else(|| dice.pick(&content.races)).unwrap_or(&content.races.0[0]);
    let class = class.or_else(|| dice.pick(&content.classes)).unwrap_or(&content.classes.0[0]);
    let fighters = [content.fighter(name, race, class, monster.level), monster.fighter(&content.skills)];
    Setup { rules: content.duel, fighters, scenery: kind.id.clone() }
}

/// Carries the hero's health over from the board, and if the duel is over, pays for it and frees the hero.
pub fn settle(
    hero: &mut Hero,
    monster: &MonsterId,
    board: &Board,
    content: &Content,
    books: &mut Books,
) -> Result<Option<Spoils>, TransferRejection> {
    let health = board.sides[HERO_SIDE].health.unsigned_abs();
    let Some(outcome) = board.outcome else {
        hero.health = health;
        return Ok(None);
    };
    let (monster, stakes, purse) = (&content.monsters[monster], content.stakes, Holder::Hero(hero.id));
    let ending = Ending::of(outcome);
    let mut spoils = Spoils { ending, xp: 0, marbles_won: 0, marbles_lost: 0, level_reached: None, woke_in: None };
    match ending {
        Ending::Victory => {
            (spoils.xp, spoils.marbles_won) = (monster.xp, monster.marbles.into());
            books.transfer(marbles(Holder::Source(Source::Monsters), purse, spoils.marbles_won))?;
        }
        Ending::Escape => {
            spoils.xp = (Fraction::whole(monster.xp) * Fraction::percent(stakes.escape_xp_percent)).round()
        }
        Ending::Defeat => {
            spoils.marbles_lost = books.balance(purse, Asset::Marbles) * u64::from(stakes.defeat_marbles_percent) / 100;
            books.transfer(marbles(purse, Holder::Sink(Sink::Defeat), spoils.marbles_lost))?;
        }
    }

    let level_before = content.growth.level(hero.xp);
    (hero.xp, hero.health, hero.duel) = (hero.xp.saturating_add(spoils.xp), health, None);
    spoils.level_reached = Some(content.growth.level(hero.xp)).filter(|&level| level > level_before);
    if ending == Ending::Defeat {
        let town = content.kingdom().nearest_town(hero.position);
        hero.position = town.map_or(content.map.start, |town| town.position);
        hero.health = content.recovery.town_health(content.stats_of(hero).health);
        spoils.woke_in = town.map(|town| town.id.clone());
    }
    Ok(Some(spoils))
}

fn marbles(from: Holder, to: Holder, amount: u64) -> Transfer {
    Transfer { from, to, asset: Asset::Marbles, amount }
}
