//! All that one battle starts from.

use super::{Arm, ArmyRules, SOLDIERS};
use crate::basics::{ClassId, Digest, Faults, Hasher, Name, RaceId, Seed, Stats, is_slug};
use crate::skirmish::{PACE, Point};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Soldier {
    pub name: String,
    pub race: RaceId,
    pub class: ClassId,
    /// From the traits. It is only drawn.
    #[schema(example = "#b07a52")]
    pub colour: String,
    pub start: Point,
    pub health: u32,
    pub defence: u32,
    /// Thousandths of a pace a tick.
    pub speed: u32,
    /// The chance of stopping a physical hit from the front.
    pub block_permille: u32,
    /// The main hand's and the off hand's, and a fist if neither harms.
    pub arms: Vec<Arm>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct BattleSetup {
    /// What it was rolled from.
    pub seed: Seed,
    pub content_version: String,
    pub rules: ArmyRules,
    /// Of the first army and of the second, by turns.
    pub soldiers: Vec<Soldier>,
}

impl Soldier {
    /// Red, green and blue.
    pub fn tint(&self) -> Option<[u8; 3]> {
        hex::FromHex::from_hex(self.colour.strip_prefix('#')?).ok()
    }
}

impl BattleSetup {
    pub fn soldier(&self, place: u8) -> &Soldier {
        &self.soldiers[usize::from(place)]
    }

    /// Whether it can be played, wherever it came from.
    pub fn check(&self) -> Result<(), Faults> {
        let mut faults = Faults::default();
        self.rules.check(&mut faults);
        faults.require(is_slug(&self.content_version), "the content version must be a slug");
        faults.within("the number of soldiers", self.soldiers.len() as u32, 2..=SOLDIERS.into());
        for soldier in self.soldiers.iter().take(SOLDIERS.into()) {
            let Soldier { name, race, class, start, arms, .. } = soldier;
            faults.require(Name::is_exact(name), "a soldier's name is not a name");
            faults.require(is_slug(race.as_ref()) && is_slug(class.as_ref()), "a race or a class is not a slug");
            faults.require(soldier.tint().is_some(), "a soldier's colour is not like #b07a52");
            let furthest = start.x.unsigned_abs().max(start.y.unsigned_abs());
            faults.within("a soldier's distance from the middle", furthest, 0..=self.rules.ground_radius);
            faults.within("a soldier's health", soldier.health, 1..=Stats::LIMIT);
            faults.within("a soldier's defence", soldier.defence, 0..=Stats::LIMIT);
            faults.within("a soldier's speed", soldier.speed, 1..=PACE);
            faults.within("a soldier's block", soldier.block_permille, 0..=1000);
            faults.within("a soldier's number of arms", arms.len() as u32, 1..=3);
            arms.iter().for_each(|arm| arm.check(&mut faults));
        }
        faults.into_result()
    }

    /// Structs are taken apart in full, so that a new field cannot be left out unnoticed.
    pub(super) fn hash(&self, commitment: Digest) -> Digest {
        let Self { seed, content_version, rules, soldiers } = self;
        let mut hasher = Hasher::of_fight("battle", commitment);
        hasher.number(seed.0).text(content_version).numbers(rules.constants());
        for Soldier { name, race, class, colour, start, health, defence, speed, block_permille, arms } in soldiers {
            start.add_to(hasher.text(name).text(race).text(class).text(colour));
            hasher.numbers([*health, *defence, *speed, *block_permille, arms.len() as u32]);
            arms.iter().for_each(|arm| arm.add_to(&mut hasher));
        }
        hasher.finish()
    }
}
