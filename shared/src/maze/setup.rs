//! All that one run of the maze starts from.

use super::{Actor, Layout, MAX_ANIMAS, MAX_PARTY, MazeRules};
use crate::basics::{ClassId, Digest, Faults, Hasher, Name, Position, RaceId, Seed, Stat, Stats, is_slug};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::ops::Index;
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Combatant {
    pub name: String,
    pub race: RaceId,
    pub class: ClassId,
    pub stats: Stats,
    /// What they attack with.
    pub main_stat: Stat,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Anima {
    pub position: Position,
    pub fighter: Combatant,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct MazeSetup {
    /// What it was rolled from.
    pub seed: Seed,
    pub content_version: String,
    pub rules: MazeRules,
    pub layout: Layout,
    pub party: Vec<Combatant>,
    pub animas: Vec<Anima>,
}

impl Index<Actor> for MazeSetup {
    type Output = Combatant;

    fn index(&self, actor: Actor) -> &Combatant {
        match actor {
            Actor::Member(place) => &self.party[usize::from(place)],
            Actor::Anima(place) => &self.animas[usize::from(place)].fighter,
        }
    }
}

impl MazeSetup {
    pub fn members(&self) -> impl Iterator<Item = Actor> + Clone + use<> {
        (0..self.party.len() as u8).map(Actor::Member)
    }

    /// Each Anima, and where it waits.
    pub fn posts(&self) -> impl Iterator<Item = (Actor, Position)> {
        (0..).map(Actor::Anima).zip(self.animas.iter().map(|anima| anima.position))
    }

    /// The party, and then the Animas.
    fn fighters(&self) -> impl Iterator<Item = &Combatant> {
        self.party.iter().chain(self.animas.iter().map(|anima| &anima.fighter))
    }

    /// Whether it can be played, wherever it came from.
    pub fn check(&self) -> Result<(), Faults> {
        let mut faults = Faults::default();
        self.rules.check(&mut faults);
        self.layout.check(&mut faults);
        faults.require(is_slug(&self.content_version), "the content version must be a slug");
        faults.within("the size of the party", self.party.len() as u32, 1..=MAX_PARTY);
        faults.within("the number of Animas", self.animas.len() as u32, 1..=MAX_ANIMAS);
        let mut taken = BTreeSet::from([self.layout.entrance]);
        let has_place = |anima: &Anima| self.layout.is_open(anima.position) && taken.insert(anima.position);
        faults.require(self.animas.iter().all(has_place), "each Anima needs a tile of floor to itself");
        for Combatant { name, race, class, stats, .. } in self.fighters() {
            faults.require(Name::is_exact(name), "a fighter's name is not a name");
            faults.require(is_slug(race.as_ref()) && is_slug(class.as_ref()), "a race or a class is not a slug");
            faults.within("a fighter's health", stats.health, 1..=Stats::LIMIT);
            faults.within("a fighter's highest stat", stats.highest(), 1..=Stats::LIMIT);
        }
        faults.into_result()
    }

    /// Structs are taken apart in full, so that a new field cannot be left out unnoticed.
    pub(super) fn hash(&self, commitment: Digest) -> Digest {
        let Self { seed, content_version, rules, layout: Layout { rows, entrance }, party, animas } = self;
        let mut hasher = Hasher::of_fight("maze", commitment);
        hasher.number(seed.0).text(content_version);
        hasher.numbers(rules.constants());
        hasher.text(rows.join("\n")).position(*entrance).number(party.len() as u64).number(animas.len() as u64);
        animas.iter().for_each(|Anima { position, fighter: _ }| _ = hasher.position(*position));
        for Combatant { name, race, class, stats, main_stat } in self.fighters() {
            hasher.text(name).text(race).text(class).text(main_stat.id());
            Stat::ALL.into_iter().for_each(|stat| _ = hasher.number(stats[stat]));
        }
        hasher.finish()
    }
}
