//! All of the game's tables together. The server loads them and hands them to the client.

mod check;
mod load;

pub use load::{BUILT_IN_FILES, ContentFile};

use crate::basics::{SkillId, Stats, Table};
use crate::duel::{DuelRules, Fighter, Identity, Monster, Skill, StatusLook};
use crate::hero::{Class, Growth, Hero, Race};
use crate::world::{FieldType, Kingdom, Map, Recovery, Stakes, Town};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Content {
    #[schema(value_type = Vec<Race>)]
    pub races: Table<Race>,
    #[schema(value_type = Vec<Class>)]
    pub classes: Table<Class>,
    /// The actions of heroes and of monsters.
    #[schema(value_type = Vec<Skill>)]
    pub skills: Table<Skill>,
    /// The skills that every hero has beside those of the class.
    pub common_skills: Vec<SkillId>,
    #[schema(value_type = Vec<StatusLook>)]
    pub statuses: Table<StatusLook>,
    #[schema(value_type = Vec<Monster>)]
    pub monsters: Table<Monster>,
    #[schema(value_type = Vec<FieldType>)]
    pub field_types: Table<FieldType>,
    #[schema(value_type = Vec<Town>)]
    pub towns: Table<Town>,
    pub map: Map,
    pub growth: Growth,
    pub duel: DuelRules,
    pub recovery: Recovery,
    pub stakes: Stakes,
}

impl Content {
    pub fn kingdom(&self) -> Kingdom<'_> {
        Kingdom { map: &self.map, field_types: &self.field_types, towns: &self.towns }
    }

    pub fn stats_of(&self, hero: &Hero) -> Stats {
        self.growth.stats(&self.races[&hero.race], &self.classes[&hero.class], self.growth.level(hero.xp))
    }

    /// The class's skills, and then those that every hero has.
    pub fn kit<'a>(&'a self, class: &'a Class) -> impl Iterator<Item = &'a Skill> {
        class.skills.iter().chain(&self.common_skills).map(|id| &self.skills[id])
    }

    /// A build at full health.
    pub fn fighter(&self, name: &str, race: &Race, class: &Class, level: u32) -> Fighter {
        let stats = self.growth.stats(race, class, level);
        Fighter {
            identity: Identity::Hero { name: name.into(), race: race.id.clone(), class: class.id.clone() },
            level,
            stats,
            health: stats.health,
            profile: race.profile,
            actions: self.kit(class).map(|skill| skill.action(0)).collect(),
        }
    }

    /// Every race with every class.
    pub fn builds(&self) -> impl Iterator<Item = (&Race, &Class)> {
        self.races.iter().flat_map(|race| self.classes.iter().map(move |class| (race, class)))
    }

    /// The id of every row, with the name of its table.
    pub fn ids(&self) -> [(&'static str, Vec<&str>); 7] {
        [
            ("races", self.races.ids().collect()),
            ("classes", self.classes.ids().collect()),
            ("skills", self.skills.ids().collect()),
            ("statuses", self.statuses.ids().collect()),
            ("monsters", self.monsters.ids().collect()),
            ("fieldTypes", self.field_types.ids().collect()),
            ("towns", self.towns.ids().collect()),
        ]
    }
}
