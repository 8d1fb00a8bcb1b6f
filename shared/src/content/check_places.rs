//! What the tables of the homestead, the mine and the gambling house must say about the items and the map.

use super::Content;
use crate::basics::Faults;

impl Content {
    pub(super) fn check_places(&self, faults: &mut Faults) {
        self.training.check("training", faults);
        self.check_homestead(faults);
        self.check_mine(faults);
        self.gambling.check(faults);
        for stop in &self.gambling.slots.stops {
            faults.known("gambling.slots", &self.field_types, &stop.ground);
        }
    }

    fn check_homestead(&self, faults: &mut Faults) {
        let (homestead, orchard) = (&self.homestead, &self.homestead.orchard);
        homestead.check(faults);
        faults.known("homestead.deed", &self.items, &homestead.deed);
        faults.known("orchard.soil", &self.items, &orchard.soil);
        for kind in &homestead.closed_fields {
            faults.known("homestead.closedFields", &self.field_types, kind);
        }
        for building in homestead.buildings.iter() {
            let who = format!("building {}", building.id);
            self.check_counts(&who, &building.goods, faults);
            for good in building.goods.keys() {
                faults.require(self.recipes.get(good).is_some(), format_args!("{who}: {good} is not a crafted good"));
            }
        }
        for crop in orchard.crops.iter() {
            let who = format!("crop {}", crop.id);
            [&crop.id, &crop.gives].into_iter().for_each(|item| faults.known(&who, &self.items, item));
            let is_raw = self.recipes.get(&crop.gives).is_none();
            faults.require(is_raw, format_args!("{who}: {} is crafted, and never grown", crop.gives));
        }
    }

    fn check_mine(&self, faults: &mut Faults) {
        self.mine.check(faults);
        for entrance in self.mine.entrances.iter() {
            let (id, position) = (&entrance.id, entrance.position);
            faults
                .require(self.kingdom().enter(position).is_ok(), format_args!("entrance {id}: nobody can stand there"));
            let is_first = self.mine.entrance_at(position).is_ok_and(|first| first.id == *id);
            faults.require(is_first, format_args!("entrance {id}: another is on the same field"));
        }
        for shaft in self.mine.shafts.iter() {
            self.check_finds(&format!("shaft {}", shaft.id), &shaft.finds, faults);
            faults.within(format_args!("shaft {}: level", shaft.id), shaft.level, 1..=self.training.top_level());
        }
    }
}
