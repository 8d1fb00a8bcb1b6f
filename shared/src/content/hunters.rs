//! Who goes on a hunt, as the tables make them.

use super::Content;
use crate::basics::{ClassId, Faults, GearSlot, Grade, ItemId, Stats};
use crate::belongings::Outfit;
use crate::hero::{Class, Race};
use crate::hunts::{Hireling, HuntSetup, Hunter, Lair, LairRejection};

impl Content {
    /// A build at full health. None if a piece does not exist. The first piece that fits the main hand is the weapon.
    pub fn hunter(
        &self,
        name: Option<&str>,
        (race, class): (&Race, &Class),
        level: u32,
        gear: Vec<ItemId>,
    ) -> Option<Hunter> {
        let pieces = gear.iter().map(|piece| self.catalogue().find(piece).ok()).collect::<Option<Vec<_>>>()?;
        let stats = self.growth.stats(race, class, level) + pieces.iter().map(|piece| piece.stats()).sum::<Stats>();
        let held =
            pieces.iter().filter_map(|piece| piece.gear.as_ref()).find(|it| it.slots.contains(&GearSlot::MainHand));
        let kind = held.and_then(|weapon| self.armoury.kinds.get(&weapon.form));
        let weapon = kind.map(|kind| self.armoury.handling(kind, self.armoury.bearer));
        Some(Hunter {
            name: name.map(String::from),
            race: race.id.clone(),
            class: class.id.clone(),
            level,
            health: stats.health,
            attack: stats[class.main_stat],
            defence: stats.defence,
            agility: stats.agility,
            speed: self.hunts.speed_with(weapon),
            skills: self.hunts.skills_with(&class.id, weapon, &self.armoury),
            gear,
        })
    }

    /// In a plain set of one grade.
    pub fn plain_hunter(&self, build: (&Race, &Class), level: u32, grade: Grade) -> Hunter {
        let gear = self.gear.plain_set(grade, build.1.main_stat).into_values().collect();
        self.hunter(None, build, level, gear).expect("a plain set is made of the tables' own pieces")
    }

    pub fn hireling(&self, class: &ClassId, level: u32, grade: Grade) -> Result<Hunter, LairRejection> {
        let hireling = self.hunts.hirelings.iter().find(|it| it.class == *class);
        let Hireling { race, class } = hireling.ok_or(LairRejection::NoCompanion)?;
        Ok(self.plain_hunter((&self.races[race], &self.classes[class]), level, grade))
    }

    /// The best grade whose plain set has no more points than an outfit.
    pub fn grade_within(&self, outfit: &Outfit) -> Option<Grade> {
        let worn = self.catalogue().stats_of(outfit.values()).total();
        Grade::ALL.into_iter().rfind(|&grade| self.gear.grade(grade).set_points <= worn)
    }

    /// The grade that the monsters of a level drop most.
    pub fn usual_grade(&self, level: u32) -> Grade {
        self.gear.grade_weights(level).max_by_key(|&(_, weight)| weight).map_or(Grade::F, |(grade, _)| grade)
    }

    /// The two hirelings, a little above the lair's level.
    pub fn practice_hunt(&self, lair: &Lair) -> HuntSetup {
        let level = (lair.level + self.hunts.practice_levels).min(self.growth.curve.top_level());
        let hire = |Hireling { race, class }: &Hireling| {
            self.plain_hunter((&self.races[race], &self.classes[class]), level, self.usual_grade(level))
        };
        self.hunts.setup(lair, self.hunts.hirelings.each_ref().map(hire))
    }

    pub(super) fn check_hunts(&self, faults: &mut Faults) {
        self.hunts.check(faults);
        self.armies.check(faults);
        self.hunts.kits.iter().for_each(|kit| faults.known("hunts.kits", &self.classes, &kit.class));
        for Hireling { race, class } in &self.hunts.hirelings {
            faults.known("a hireling", &self.races, race);
            faults.known("a hireling", &self.classes, class);
        }
        for Lair { id, position, scenery, level, bounty, .. } in self.hunts.lairs.iter() {
            let (who, trophy) = (format!("lair {id}"), &bounty.trophy);
            faults.require(self.kingdom().enter(*position).is_ok(), format_args!("{who}: nobody can stand there"));
            let is_first = self.hunts.lair_at(*position).is_ok_and(|first| first.id == *id);
            faults.require(is_first, format_args!("{who}: another is on the same field"));
            faults.known(&who, &self.field_types, scenery);
            faults.known(&who, &self.items, trophy);
            faults
                .require(self.recipes.get(trophy).is_none(), format_args!("{who}: {trophy} is crafted, and never won"));
            faults.within(format_args!("{who}: level"), *level, 1..=self.growth.curve.top_level());
        }
    }
}
