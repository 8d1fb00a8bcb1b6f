//! The wait for the next raid: what is known of it, and what has been done about it.

use super::{Helper, RaidReport, RaidTables};
use crate::basics::{CampId, Dice, HOUR, MINUTE, Timestamp};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use utoipa::ToSchema;

pub const INTEL_LEVELS: u32 = 3;
/// Work against a raid is counted in hundredths of a plain go.
pub const GO: u32 = 100;

/// All of it may be seen. The truth is in the [`Band`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Vigil {
    /// Of the raid, from 1.
    pub number: u32,
    /// The band's strength by rumour. All work against it is measured by this.
    pub size: u32,
    /// The first level narrows down when, the second tells that exactly and how strong, and the third where.
    pub intel: u32,
    /// The earliest and the latest that it may land.
    #[schema(value_type = Vec<Timestamp>, min_items = 2, max_items = 2)]
    pub lands: [Timestamp; 2],
    /// The least and the most that it may have, before any sabotage.
    #[schema(value_type = Vec<u32>, min_items = 2, max_items = 2)]
    pub strength: [u32; 2],
    pub is_dragon: Option<bool>,
    pub camp: Option<CampId>,
    pub is_alarmed: bool,
    /// Towards the next level, in hundredths of a go.
    pub scouting: u32,
    /// In hundredths of a go.
    pub drill: u32,
    /// In hundredths of a win.
    pub sabotage: u32,
    pub devotion: u64,
    /// By helper, until when they stay.
    #[schema(value_type = BTreeMap<String, Timestamp>)]
    pub helpers: BTreeMap<Helper, Timestamp>,
    /// In a row.
    pub defeats: u32,
    pub last: Option<RaidReport>,
}

/// What no player may see.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Band {
    pub lands_at: Timestamp,
    pub strength: u32,
    pub is_dragon: bool,
    pub camp: CampId,
}

rejections! {
    pub enum VigilRejection {
        AllKnown = (409, "intel-complete", "There is no more to learn of this raid."),
        TooEarly { minutes: u64 } = (409, "intel-not-open", "The next level of intel opens in {minutes} minutes."),
        Drilled = (409, "drill-complete", "The militia has been fully drilled for this raid."),
        CampUnknown = (409, "camp-unknown", "The raiders' camp has not been found."),
        Sabotaged = (409, "camp-sabotaged", "Nothing is left to sabotage at the camp."),
        NoTemple = (409, "no-temple", "That takes a working Temple."),
        Warded = (409, "devotion-full", "The city has all the devotion that can ward it."),
        LacksFavour { has: u64, needs: u64 } = (409, "not-enough-favour", "That takes {needs} favour, and there is only {has}."),
    }
}

impl Vigil {
    /// The threat that follows `before`, scaled to the city as it is now.
    pub fn rumour(
        tables: &RaidTables,
        before: Option<Self>,
        (now, people): (Timestamp, u32),
        dice: &mut impl Dice,
    ) -> (Self, Band) {
        let (number, helpers, defeats, last) =
            before.map(|it| (it.number, it.helpers, it.defeats, it.last)).unwrap_or_default();
        let (rules, of) = (&tables.threat, |whole: u32, percent: u32| (whole * percent / 100).max(1));
        let mercy = rules.mercy_percent * defeats.min(rules.most_mercies);
        let size = of(of(people, tables.strength_percent.at(people)), 100 - mercy);
        let may_be_dragon = people >= rules.dragon_from_people && rules.dragon_percent > 0;
        let [least, most] = [100 - rules.spread_percent, 100 + rules.spread_percent].map(|percent| of(size, percent));
        let earliest = now.plus_hours(rules.every_hours - rules.give_or_take_hours);
        let lands_at = earliest.plus_seconds(MINUTE * i64::from(dice.between(0, 2 * 60 * rules.give_or_take_hours)));
        let (rolled, is_dragon) = (dice.between(least, most), may_be_dragon && dice.chance(rules.dragon_percent, 100));
        let with_dragon =
            |strength, is_dragon| if is_dragon { of(strength, rules.dragon_strength_percent) } else { strength };
        let camp = dice.pick(&tables.camps).cloned().unwrap_or_else(|| "".into());
        let vigil = Self {
            number: number + 1,
            size,
            intel: 0,
            lands: [earliest, earliest.plus_hours(2 * rules.give_or_take_hours)],
            strength: [least, with_dragon(most, may_be_dragon)],
            is_dragon: None,
            camp: None,
            is_alarmed: false,
            scouting: 0,
            drill: 0,
            sabotage: 0,
            devotion: 0,
            helpers,
            defeats,
            last,
        };
        (vigil, Band { lands_at, strength: with_dragon(rolled, is_dragon), is_dragon, camp })
    }

    /// A band that fits all that is known, for trying commands out.
    pub fn guess(&self) -> Band {
        let (is_dragon, camp) = (self.is_dragon == Some(true), self.camp.clone().unwrap_or_else(|| "".into()));
        Band { lands_at: self.lands[1], strength: self.strength[1], is_dragon, camp }
    }

    fn work(&self, goes: u32, tables: &RaidTables) -> u32 {
        goes.saturating_mul(GO + self.size / tables.readiness.size_a_percent)
    }

    /// All the scouting that the next level takes, if there is one.
    pub fn full_scouting(&self, tables: &RaidTables) -> Option<u32> {
        tables.intel_goes.get(self.intel as usize).map(|&goes| self.work(goes, tables))
    }

    /// As much as all the intel.
    pub fn full_drill(&self, tables: &RaidTables) -> u32 {
        self.work(tables.intel_goes.iter().sum(), tables)
    }

    pub fn full_sabotage(&self, tables: &RaidTables) -> u32 {
        self.work(tables.readiness.sabotage_wins, tables)
    }

    pub fn full_devotion(people: u32, tables: &RaidTables) -> u64 {
        u64::from(people * tables.readiness.most_devotion_percent / 100)
            * u64::from(tables.readiness.devotion_a_defence)
    }

    /// When the next level opens, if it is not open from the start. That gives away nothing, since it goes by what is known.
    pub fn intel_opens(&self, tables: &RaidTables) -> Option<Timestamp> {
        let hours = [None, Some(tables.threat.second_intel_hours), Some(tables.threat.third_intel_hours)];
        hours.get(self.intel as usize)?.map(|hours| self.lands[0].plus_seconds(-HOUR * i64::from(hours)))
    }

    pub fn may_scout(&self, now: Timestamp, tables: &RaidTables) -> Result<(), VigilRejection> {
        self.full_scouting(tables).ok_or(VigilRejection::AllKnown)?;
        match self.intel_opens(tables).filter(|&opens| opens > now) {
            Some(opens) => Err(VigilRejection::TooEarly { minutes: ((opens.0 - now.0) / MINUTE).cast_unsigned() }),
            None => Ok(()),
        }
    }

    /// Says whether that has reached a new level.
    pub fn scout(&mut self, work: u32, band: &Band, now: Timestamp, tables: &RaidTables) -> bool {
        let Some(full) = self.may_scout(now, tables).ok().and(self.full_scouting(tables)) else { return false };
        self.scouting += work;
        if self.scouting < full {
            return false;
        }
        (self.scouting, self.intel) = (0, self.intel + 1);
        match self.intel {
            1 => {
                let from = self.lands[0].plus_seconds((band.lands_at.0 - self.lands[0].0) / HOUR * HOUR);
                self.lands = [from, self.lands[1].min(from.plus_hours(1))];
            }
            2 => {
                (self.lands, self.strength, self.is_dragon) =
                    ([band.lands_at; 2], [band.strength; 2], Some(band.is_dragon))
            }
            _ => self.camp = Some(band.camp.clone()),
        }
        true
    }

    pub fn may_drill(&self, tables: &RaidTables) -> Result<(), VigilRejection> {
        if self.drill < self.full_drill(tables) { Ok(()) } else { Err(VigilRejection::Drilled) }
    }

    pub fn add_drill(&mut self, work: u32, tables: &RaidTables) {
        self.drill = self.full_drill(tables).min(self.drill + work);
    }

    pub fn may_sabotage(&self, tables: &RaidTables) -> Result<(), VigilRejection> {
        self.camp.as_ref().ok_or(VigilRejection::CampUnknown)?;
        if self.sabotage < self.full_sabotage(tables) { Ok(()) } else { Err(VigilRejection::Sabotaged) }
    }

    /// It counts for nothing once the band has left its camp.
    pub fn add_sabotage(&mut self, work: u32, tables: &RaidTables) {
        if self.may_sabotage(tables).is_ok() {
            self.sabotage = self.full_sabotage(tables).min(self.sabotage + work);
        }
    }

    /// What the sabotage so far has taken off the band, in percent.
    pub fn sabotage_percent(&self, tables: &RaidTables) -> u32 {
        let full = self.full_sabotage(tables);
        (u64::from(self.sabotage.min(full)) * u64::from(tables.readiness.sabotage_percent) / u64::from(full)) as u32
    }

    pub fn after_sabotage(&self, strength: u32, tables: &RaidTables) -> u32 {
        (strength * (100 - self.sabotage_percent(tables))).div_ceil(100)
    }

    /// The sentries see it coming, and so when it will land.
    pub fn raise_alarm(&mut self, band: &Band) {
        (self.is_alarmed, self.lands) = (true, [band.lands_at; 2]);
    }

    pub fn has(&self, helper: Helper, now: Timestamp) -> bool {
        self.helpers.get(&helper).is_some_and(|&until| until > now)
    }

    /// One who is there already stays for longer.
    pub fn hire(&mut self, helper: Helper, now: Timestamp, tables: &RaidTables) {
        let until = self.helpers.entry(helper).or_insert(now);
        *until = now.max(*until).plus_hours(tables.favour.helper_hours);
    }
}
