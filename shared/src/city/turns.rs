//! The turns of fate: when each track's next happening is due, which one comes, and what it does.

use super::{CityEvent, Council, Happening, HappeningTables, Ongoing, Toll, Track};
use crate::basics::{BuildingId, Dice, Digest, HappeningId, Hasher, Lot, MINUTE, SeededDice, Timestamp};
use crate::belongings::{Virtue, Ware};
use crate::ledger::{Hoard, Holder, Sink, Source, Transfer, TransferRejection};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The ladders that count as wood.
const WOOD: [&str; 2] = ["log", "plank"];

/// What no player may see. All of the frontier's dice come from its secret.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fate {
    pub secret: Digest,
    pub due: BTreeMap<Track, Timestamp>,
}

/// What a toll has taken.
#[derive(Debug, Default)]
pub struct Losses {
    pub lost: Hoard,
    pub people: u32,
    pub damaged: Option<BuildingId>,
}

impl Fate {
    pub fn new(secret: Digest) -> Self {
        Self { secret, due: BTreeMap::new() }
    }
}

impl<'a> Council<'a> {
    /// Whether [`Self::turn`] has anything to do in this minute.
    pub fn is_to_turn(&self) -> bool {
        let beginnings = self.happenings.tracks.keys().map(|track| self.fate.due.get(track).unwrap_or(&self.city.now));
        let endings = self.city.happenings.iter().filter_map(|ongoing| ongoing.until.as_ref());
        beginnings.chain(endings).any(|&time| time <= self.city.now)
    }

    /// Ends what has had its time, and begins what is due in this minute.
    pub fn turn(&mut self) -> Result<(), TransferRejection> {
        let now = self.city.now;
        self.city.happenings.retain(|ongoing| ongoing.until.is_none_or(|until| until > now));
        for (&track, cooldown) in &self.happenings.tracks {
            let due = self.fate.due.entry(track).or_insert(self.city.founded_at.plus_hours(cooldown.first));
            if *due > now {
                continue;
            }
            let seed =
                Hasher::new("fate").digest(self.fate.secret).text(track.id()).number(now.0.cast_unsigned()).finish();
            let mut dice = SeededDice::new(seed);
            *due = now.plus_seconds(MINUTE * i64::from(dice.between(60 * cooldown.least, 60 * cooldown.most)));
            if let Some(happening) = dice.pick(&self.candidates(track)) {
                self.befall(happening, &mut dice)?;
            }
        }
        Ok(())
    }

    fn candidates(&self, track: Track) -> Vec<&'a Happening> {
        let (tables, city): (&'a HappeningTables, _) = (self.happenings, &*self.city);
        let threats = city.happenings.iter().filter(|ongoing| ongoing.goes_left > 0).count();
        let has_room = track != Track::Threat || threats < tables.most_threats as usize;
        let fits = |happening: &&Happening| {
            let is_in_season = happening.seasons.is_empty() || happening.seasons.contains(&tables.season(city).id);
            let lowest = happening.from_rank.as_ref().map_or(0, |rank| self.tables.standing(rank));
            let is_new = city.happenings.iter().all(|ongoing| ongoing.id != happening.id);
            has_room && is_in_season && is_new && lowest <= self.tables.standing(&city.rank)
        };
        tables.tables.get(&track).into_iter().flat_map(|table| table.iter()).filter(fits).collect()
    }

    pub fn befall(&mut self, happening: &Happening, dice: &mut impl Dice) -> Result<(), TransferRejection> {
        let (tables, id) = (self.happenings, happening.id.clone());
        let is_weather = |id: &HappeningId| matches!(tables.get(id), Some((Track::Weather, _)));
        let shelter_percent = happening.shelter_in(self.city, tables);
        let (percent, goes_left) = (100 - shelter_percent, happening.quell.map_or(0, |quell| quell.goes));
        let until = (happening.hours > 0).then(|| self.city.now.plus_hours(happening.hours));
        self.city.happenings.retain(|old| !(is_weather(&old.id) && is_weather(&id)));
        if is_weather(&id) || goes_left > 0 || until.is_some() {
            self.city.happenings.push(Ongoing { id: id.clone(), until, percent, goes_left });
        }
        if is_weather(&id) {
            return Ok(());
        }
        let gift = u64::from(happening.marbles) * u64::from(self.city.people());
        let Losses { lost, people, damaged } = self.levy(happening.toll, percent, dice)?;
        self.books.transfer([Transfer::marbles(Source::City, Holder::Stockpile, gift)])?;
        self.tell(CityEvent::Happened { happening: id, shelter_percent, lost, people, damaged });
        Ok(())
    }

    /// Takes `percent` of a toll.
    pub fn levy(&mut self, toll: Toll, percent: u32, dice: &mut impl Dice) -> Result<Losses, TransferRejection> {
        let share = |whole: u64, toll: u32| (u128::from(whole) * u128::from(toll * percent) / 10_000) as u64;
        let lots = self.books.lots(Holder::Stockpile).into_iter();
        let lots = lots.map(|lot| Lot::new(&lot.item, share(lot.count, toll.on(self.catalogue.ware(&lot.item)))));
        let marbles = share(self.books.marbles(Holder::Stockpile), toll.treasury);
        let lost = Hoard { marbles, lots: lots.filter(|lot| lot.count > 0).collect() };
        self.books.transfer(lost.moved(Holder::Stockpile, Sink::Hardship))?;
        let people = self.lose(share(self.city.population, toll.people));
        let sound: Vec<_> = self.city.levels.keys().filter(|it| !self.city.damaged.contains(it)).cloned().collect();
        let is_hit = toll.damaged > 0 && dice.chance(toll.damaged * percent, 10_000);
        let damaged = is_hit.then(|| dice.pick(&sound).cloned()).flatten();
        damaged.iter().for_each(|building| self.damage(building));
        Ok(Losses { lost, people, damaged })
    }

    /// One go against a threat.
    pub fn quell(&mut self, threat: &HappeningId) {
        let Some(place) = self.city.happenings.iter().position(|it| it.id == *threat && it.goes_left > 0) else {
            return;
        };
        self.city.happenings[place].goes_left -= 1;
        if self.city.happenings[place].goes_left == 0 {
            self.city.happenings.remove(place);
            self.tell(CityEvent::Quelled { happening: threat.clone() });
        }
    }
}

impl Toll {
    /// The percent that it takes of a good in the stockpile.
    fn on(self, ware: Option<&Ware>) -> u32 {
        match ware {
            Some(Ware { virtue: Some(Virtue::Food), .. }) => self.food,
            Some(Ware { ladder: Some([kind, _]), .. }) if WOOD.contains(&kind.as_str()) => self.wood,
            _ => 0,
        }
        .max(self.goods)
    }
}
