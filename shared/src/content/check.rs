//! What the tables must say about each other.

use super::Content;
use crate::basics::{Faults, Stat};
use crate::belongings::Outfit;
use crate::duel::Status;
use crate::trades::WareTables;

/// With this much in a race and as much in a class, a hero's stats stay within the duel's limit at any level.
const MAX_BUILD_STAT: u32 = 1000;

impl Content {
    /// Checks the tables as the files gave them, and adds what follows from them: the smiths' pieces, every price,
    /// the frontier's goods and the version.
    pub(super) fn complete(&mut self, wares: &WareTables, faults: &mut Faults) {
        let faults_before = faults.0.len();
        self.gear.check(faults);
        if faults.0.len() > faults_before {
            return;
        }
        self.items.extend(self.gear.smith_pieces.iter().map(|made| self.gear.smith_piece(made)));
        self.check(faults);
        // Fighters and prices can be put together only from sound tables.
        if faults.0.is_empty() {
            self.check_fighters(faults);
            self.items = self.economy().appraise(faults);
            self.catalogue().check(faults);
            self.complete_frontier(wares, faults);
            self.version = self.roller().fingerprint();
        }
    }

    fn check(&self, faults: &mut Faults) {
        self.growth.check(faults);
        self.duel.check(faults);
        self.recovery.check(faults);
        self.stakes.check(faults);
        self.arena.check(self.growth.curve.top_level(), faults);
        self.kingdom().check(faults);
        for (table, ids) in self.ids() {
            faults.require(!ids.is_empty(), format_args!("{table}: the table is empty"));
            faults.distinct_slugs(table, ids.into_iter());
        }
        self.check_builds(faults);
        self.check_references(faults);
        self.check_goods(faults);
        self.check_places(faults);
        self.check_forge(faults);
        self.check_hunts(faults);
        self.conquest.check(faults);
    }

    fn check_builds(&self, faults: &mut Faults) {
        for race in self.races.iter() {
            faults.within(format_args!("race {}: the highest stat", race.id), race.stats.highest(), 0..=MAX_BUILD_STAT);
        }
        for class in self.classes.iter() {
            let id = &class.id;
            faults.within(format_args!("class {id}: the highest stat"), class.stats.highest(), 0..=MAX_BUILD_STAT);
            faults.within(format_args!("class {id}: feedPercent"), class.feed_percent, 0..=100);
            let attacks = matches!(class.main_stat, Stat::Damage | Stat::Spell);
            faults.require(attacks, format_args!("class {id}: mainStat must be damage or spell"));
        }
    }

    fn check_references(&self, faults: &mut Faults) {
        for skill in &self.common_skills {
            faults.known("commonSkills", &self.skills, skill);
        }
        for class in self.classes.iter() {
            for skill in &class.skills {
                faults.known(format_args!("class {}", class.id), &self.skills, skill);
            }
        }
        for monster in self.monsters.iter() {
            for choice in &monster.moves {
                faults.known(format_args!("monster {}", monster.id), &self.skills, &choice.skill);
            }
        }
        for kind in self.field_types.iter() {
            for dweller in &kind.dwellers {
                faults.known(format_args!("field type {}", kind.id), &self.monsters, &dweller.monster);
            }
        }
        for status in Status::ALL {
            faults.known("the formula grammar", &self.statuses, &status.id().into());
        }
    }

    fn check_fighters(&self, faults: &mut Faults) {
        for monster in self.monsters.iter() {
            monster.fighter(&self.skills, 100).check(&format!("monster {}", monster.id), faults);
            faults.within(format_args!("monster {}: xp", monster.id), monster.xp, 0..=1_000_000);
        }
        for class in self.classes.iter() {
            let fighter = self.fighter("", (&self.races[0], class), 1, &Outfit::new());
            fighter.check(&format!("class {}", class.id), faults);
        }
    }
}
