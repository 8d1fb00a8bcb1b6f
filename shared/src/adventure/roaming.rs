//! The ways into a duel: an ambush on a walk, a challenge, and practice.

use super::{HeroEvent, Opening, Play, Wager};
use crate::basics::{Dice, Direction, DuelId, Element, Grade, Lot, MonsterId, Position, Refusal};
use crate::belongings::Potion;
use crate::content::Content;
use crate::duel::{Action, Clause, Fighter, Flask, Setup, Status};
use crate::hero::{Class, Race};
use crate::ledger::{Holder, Pocket};
use crate::world::{self, Field, QuietFields, WalkRejection};
use std::ops::RangeInclusive;

/// The monsters that last long enough to show what a kit can do.
const PRACTICE_LEVELS: RangeInclusive<u32> = 2..=5;
/// Weak enough for a newcomer to win.
const PRACTICE_STRENGTH_PERCENT: u32 = 85;

rejections! {
    pub enum ChallengeRejection {
        NoLair = (409, "no-lair-here", "Only a monster in its lair can be challenged."),
        Quiet = (409, "field-quiet", "This field is quiet until tomorrow."),
    }
}

/// A duel that is about to begin.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Meeting {
    pub setup: Setup,
    pub wager: Wager,
}

impl Play<'_> {
    /// Walks `path`, and says whom that led to. With `from`, only a hero who stands there sets out.
    pub fn walk(&mut self, from: Option<Position>, path: &[Direction]) -> Result<Option<Meeting>, Refusal> {
        let (max_health, own) = (self.stats().health, &mut self.own);
        own.hero.is_free()?;
        let Position { x, y } = own.hero.position;
        if from.is_some_and(|from| from != own.hero.position) {
            return Err(WalkRejection::Moved { x, y }.into());
        }
        let fields = self.content.kingdom().trace(own.hero.position, path)?;
        let walk = world::walk(&mut own.hero, max_health, &fields, &own.quiet, self.content.recovery, &mut self.dice);
        own.receipts.clear();
        let towns = fields.iter().take(walk.steps as usize).filter_map(|field| field.town.cloned()).collect();
        self.events.push(HeroEvent::Walked { steps: walk.steps, to: own.hero.position, healed: walk.healed, towns });
        self.let_seeds_grow(walk.steps);
        Ok(walk.ambush.map(|monster| self.meet(&monster, Opening::Ambush)))
    }

    pub fn challenge(&self) -> Result<Meeting, Refusal> {
        self.own.hero.is_free()?;
        let monster = lair_monster(self.content.kingdom().field(self.own.hero.position), &self.own.quiet)?;
        Ok(self.meet(monster, Opening::Challenge))
    }

    /// Sets the hero, as hurt as they are, against a monster on the field where they stand.
    pub fn meet(&self, monster: &MonsterId, opening: Opening) -> Meeting {
        let (content, position) = (self.content, self.own.hero.position);
        let monster = &content.monsters[monster];
        let strength = content.kingdom().strength_percent(position);
        let foe = monster.fighter(&content.skills, strength);
        let scenery = content.kingdom().field(position).map_or(&content.field_types[0], |field| field.kind);
        Meeting {
            setup: Setup { rules: content.duel, fighters: [self.fighter(), foe], scenery: scenery.id.clone() },
            wager: Wager::new(monster, content.forge.dropped(monster.level, strength), opening, content.stakes),
        }
    }

    /// The hero as they are now, with their gear and their potions.
    pub fn fighter(&self) -> Fighter {
        let (content, hero) = (self.content, &self.own.hero);
        let build = (&content.races[&hero.race], &content.classes[&hero.class]);
        let kit = self.books.lots(Holder::Hero(hero.id, Pocket::Kit));
        Fighter {
            health: hero.health,
            flasks: kit.iter().filter_map(|lot| flask(lot, content.items.get(&lot.item)?.potion?)).collect(),
            ..content.fighter(&hero.name, build, self.level(), &self.outfit())
        }
    }

    /// Commits the hero to the duel that a meeting has become.
    pub fn enter(&mut self, duel_id: DuelId, wager: &Wager) {
        self.own.hero.duel = Some(duel_id);
        self.events.push(HeroEvent::DuelBegan { duel_id, monster: wager.monster.clone() });
    }
}

/// A lot of potions, as a fighter carries it.
pub fn flask(lot: &Lot, potion: Potion) -> Option<Flask> {
    let clause = match potion {
        Potion::Mend { percent } => Clause::Mend { power: percent * 10 },
        Potion::Boost { stat, percent, rounds } => Clause::Boost { status: Status::buff_of(stat)?, percent, rounds },
    };
    let action = Action {
        id: lot.item.as_ref().into(),
        element: Element::Nature,
        formula: clause.into(),
        cooldown: 0,
        weight: 0,
    };
    Some(Flask { action, doses: lot.count.try_into().unwrap_or(u8::MAX) })
}

/// The monster that a hero on this field may challenge.
pub fn lair_monster<'a>(field: Option<Field<'a>>, quiet: &QuietFields) -> Result<&'a MonsterId, ChallengeRejection> {
    let lair = field.filter(|field| field.kind.lair && field.monster.is_some()).ok_or(ChallengeRejection::NoLair)?;
    lair.threat(quiet).ok_or(ChallengeRejection::Quiet)
}

/// A duel with nothing at stake, against a random monster in its own land, at its own level and in Poor gear. A race
/// or a class that is not given is random too.
pub fn practice(
    name: &str,
    race: Option<&Race>,
    class: Option<&Class>,
    content: &Content,
    dice: &mut impl Dice,
) -> Setup {
    let haunts = content.kingdom().fields().filter_map(|field| Some((field.kind, &content.monsters[field.monster?])));
    let haunts: Vec<_> = haunts.filter(|(_, monster)| PRACTICE_LEVELS.contains(&monster.level)).collect();
    let (kind, monster) = dice.pick(&haunts).copied().unwrap_or((&content.field_types[0], &content.monsters[0]));
    let race = race.or_else(|| dice.pick(&content.races)).unwrap_or(&content.races[0]);
    let class = class.or_else(|| dice.pick(&content.classes)).unwrap_or(&content.classes[0]);
    let hero = content.fighter(name, (race, class), monster.level, &content.gear.plain_set(Grade::F, class.main_stat));
    let fighters = [hero, monster.fighter(&content.skills, PRACTICE_STRENGTH_PERCENT)];
    Setup { rules: content.duel, fighters, scenery: kind.id.clone() }
}
