//! The mine: so many digs a day at each entrance, and one roll on a shaft's table for each.

use crate::basics::{DailyTally, Day, Dice, EntranceId, Faults, Find, ItemId, Position, Refusal, ShaftId, Table};
use crate::belongings::Belongings;
use crate::ledger::Source;
use crate::training::Stairs;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Mine {
    #[schema(value_type = Vec<Entrance>)]
    pub entrances: Table<Entrance>,
    /// The daily digs that Mining adds at each entrance.
    pub extra_digs: Stairs,
    /// From the shallowest down.
    #[schema(value_type = Vec<Shaft>)]
    pub shafts: Table<Shaft>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Entrance {
    pub id: EntranceId,
    pub position: Position,
    /// What one hero may dig here each day.
    pub digs: u32,
}
row!(Entrance, EntranceId);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Shaft {
    pub id: ShaftId,
    /// The Mining level at which it opens.
    pub level: u32,
    /// What each dig pays, whether or not it finds anything.
    pub xp: u32,
    pub finds: Vec<Find>,
}
row!(Shaft, ShaftId);

/// What a hero has dug on their latest day in the mine.
pub type Digs = DailyTally<EntranceId>;

rejections! {
    pub enum MineRejection {
        NotHere = (409, "not-at-mine", "That can only be done at an entrance of the mine."),
        UnknownShaft = (422, "unknown-shaft", "There is no such shaft."),
        Locked { level: u32 } = (409, "shaft-locked", "That shaft opens at Mining level {level}."),
        NoDigsLeft = (409, "no-digs-left", "Today's digs at this entrance are used up."),
    }
}

/// A hero's day in the mine.
#[derive(Debug, Clone, Copy)]
pub struct Shift {
    pub position: Position,
    /// In Mining.
    pub level: u32,
    pub today: Day,
}

impl Mine {
    pub fn entrance_at(&self, position: Position) -> Result<&Entrance, MineRejection> {
        self.entrances.iter().find(|entrance| entrance.position == position).ok_or(MineRejection::NotHere)
    }

    pub fn daily_digs(&self, entrance: &Entrance, level: u32) -> u32 {
        entrance.digs + self.extra_digs.at(level)
    }

    pub fn digs_left(&self, entrance: &Entrance, digs: &Digs, shift: Shift) -> u32 {
        self.daily_digs(entrance, shift.level).saturating_sub(digs.at(&entrance.id, shift.today))
    }

    /// Gives the shaft, and what was found in it.
    pub fn dig(
        &self,
        shaft: &ShaftId,
        shift: Shift,
        digs: &mut Digs,
        belongings: &mut Belongings,
        dice: &mut impl Dice,
    ) -> Result<(&Shaft, Option<ItemId>), Refusal> {
        let shaft = self.shafts.get(shaft).ok_or(MineRejection::UnknownShaft)?;
        if shift.level < shaft.level {
            return Err(MineRejection::Locked { level: shaft.level }.into());
        }
        let entrance = self.entrance_at(shift.position)?;
        if self.digs_left(entrance, digs, shift) == 0 {
            return Err(MineRejection::NoDigsLeft.into());
        }
        let found = belongings.prospect(Source::Mine, &shaft.finds, dice)?;
        digs.note(&entrance.id, shift.today);
        Ok((shaft, found))
    }

    pub fn check(&self, faults: &mut Faults) {
        self.extra_digs.check("mine.extraDigs", 1000, faults);
        faults.require(self.shafts.is_sorted_by_key(|shaft| shaft.level), "mine.shafts: the levels must not fall");
        for Entrance { id, digs, .. } in self.entrances.iter() {
            faults.within(format_args!("entrance {id}: digs"), *digs, 1..=1000);
        }
        for Shaft { id, finds, .. } in self.shafts.iter() {
            faults.within(format_args!("shaft {id}: the sum of its percentages"), Find::percent_of(finds), 1..=100);
        }
    }
}
