//! The ways into a duel: an ambush on a walk, a challenge, and practice.

use crate::basics::{Dice, Direction, MonsterId, Position};
use crate::content::Content;
use crate::duel::{Fighter, Setup};
use crate::hero::{Class, Free, Race};
use crate::world::{self, Field, QuietFields, Walk, WalkRejection};
use std::ops::RangeInclusive;

/// The monsters that last long enough to show what a kit can do, and that a newcomer can still beat.
const PRACTICE_LEVELS: RangeInclusive<u32> = 2..=5;

rejections! {
    pub enum ChallengeRejection {
        NoLair = (409, "no-lair-here", "Only a monster in its lair can be challenged."),
        Quiet = (409, "field-quiet", "This field is quiet until tomorrow."),
    }
}

/// Walks `path`. With `from`, only a hero who stands there sets out.
pub fn walk(
    mut hero: Free,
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
    let max_health = content.stats_of(&hero).health;
    Ok(world::walk(&mut hero, max_health, &fields, quiet, content.recovery, dice))
}

/// The monster that a hero on this field may challenge.
pub fn challenge<'a>(field: Option<Field<'a>>, quiet: &QuietFields) -> Result<&'a MonsterId, ChallengeRejection> {
    let lair = field.filter(|field| field.kind.lair && field.monster.is_some()).ok_or(ChallengeRejection::NoLair)?;
    lair.threat(quiet).ok_or(ChallengeRejection::Quiet)
}

/// Sets the hero, as hurt as they are, against a monster on the field where they stand.
pub fn meet(hero: Free, monster: &MonsterId, content: &Content) -> Setup {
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
    let haunts = content.kingdom().fields().filter_map(|field| Some((field.kind, &content.monsters[field.monster?])));
    let haunts: Vec<_> = haunts.filter(|(_, monster)| PRACTICE_LEVELS.contains(&monster.level)).collect();
    let (kind, monster) = dice.pick(&haunts).copied().unwrap_or((&content.field_types.0[0], &content.monsters.0[0]));
    let race = race.or_else(|| dice.pick(&content.races)).unwrap_or(&content.races.0[0]);
    let class = class.or_else(|| dice.pick(&content.classes)).unwrap_or(&content.classes.0[0]);
    let fighters = [content.fighter(name, race, class, monster.level), monster.fighter(&content.skills)];
    Setup { rules: content.duel, fighters, scenery: kind.id.clone() }
}
