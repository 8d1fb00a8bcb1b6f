//! A raid and the city: what the city can put against it, its landing, and the helpers that favour hires.

use super::{Commons, Tables, Worker};
use crate::basics::{Digest, HOUR, Hasher, Lot, MINUTE, Refusal, Secret, SeededDice, Timestamp};
use crate::city::{Boon, City, CityEvent, Fate, Losses, Tidings, Toll};
use crate::ledger::{Books, Hoard, Holder, Sink, Source, Transfer, TransferRejection};
use crate::raids::{Band, Defence, GO, Helper, RaidOutcome, RaidReport, RaidSetup, Siege, Vigil, VigilRejection};

const HOURS_A_DAY: u32 = 24;

/// What the city would meet a raid with now.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Garrison {
    pub defence: Defence,
    /// From the stockpile.
    pub arrows: u64,
    /// From the stockpile, the worst first, each with its tier.
    pub arms: Vec<(u32, Lot)>,
}

/// The dice of one purpose in one raid.
fn seed(purpose: &str, fate: &Fate, number: u32) -> Digest {
    Hasher::new(purpose).digest(fate.secret).number(number).finish()
}

pub(super) fn rumour(tables: Tables, city: &City, fate: &Fate, before: Option<Vigil>) -> (Vigil, Band) {
    let mut dice = SeededDice::new(seed("rumour", fate, before.as_ref().map_or(0, |vigil| vigil.number)));
    Vigil::rumour(tables.raids, before, (city.now, city.people()), &mut dice)
}

/// Up to `most` pieces, from the first of `lots` on.
fn first_pieces(lots: impl IntoIterator<Item = (u32, Lot)>, mut most: u64) -> Vec<(u32, Lot)> {
    let mut take = |(tier, lot): (u32, Lot)| {
        let count = lot.count.min(most);
        most -= count;
        (count > 0).then_some((tier, Lot { count, ..lot }))
    };
    lots.into_iter().filter_map(&mut take).collect()
}

impl Commons {
    pub fn garrison(&self, tables: Tables, books: &Books) -> Garrison {
        let (raids, rules, people) = (tables.raids, &tables.raids.readiness, self.city.people());
        let best_of = |ladder: &String| {
            let rungs = (1..=raids.arm_percent.len() as u32)
                .rev()
                .filter_map(|tier| Some((tier, tables.catalogue.rung(ladder, tier)?)));
            first_pieces(
                rungs.map(|(tier, it)| (tier, Lot::new(it, books.count(Holder::Stockpile, it)))),
                people.into(),
            )
        };
        let mut arms: Vec<_> = raids.arms.iter().flat_map(best_of).collect();
        arms.sort_by_key(|&(tier, _)| tier);
        let hundredths: u64 =
            arms.iter().map(|(tier, lot)| lot.count * u64::from(raids.arm_percent[*tier as usize - 1])).sum();
        let arrows =
            books.count(Holder::Stockpile, &tables.parties.arrows).min((people * rules.arrows_a_person).into());
        let full_drill = self.vigil.full_drill(raids);
        let defence = Defence {
            militia: people,
            drill: (u64::from(people) * u64::from(self.vigil.drill.min(full_drill)) / u64::from(full_drill)) as u32,
            arms: (hundredths / 100) as u32,
            arrows: arrows as u32 / rules.arrows_a_defence,
            works: people * self.conditions(tables).effects.count(Boon::Defence) / 100,
            devotion: (self.vigil.devotion.min(Vigil::full_devotion(people, raids))
                / u64::from(rules.devotion_a_defence)) as u32,
        };
        Garrison { defence, arrows, arms }
    }

    /// The battle with a band of `strength` before any sabotage, as things stand.
    pub fn raid_setup(&self, defence: Defence, strength: u32, tables: Tables) -> RaidSetup {
        let (number, strength) = (self.vigil.number, self.vigil.after_sabotage(strength, tables.raids));
        RaidSetup { number, rules: tables.raids.battle, is_dragon: self.band.is_dragon, strength, defence }
    }

    fn tell(&mut self, event: CityEvent) {
        self.news.push(Tidings { at: self.city.now, tidings: event });
    }

    /// `work` is in hundredths of a go.
    pub(super) fn scout(&mut self, work: u32, tables: Tables) {
        if self.vigil.scout(work, &self.band, self.city.now, tables.raids) {
            self.tell(CityEvent::Scouted { level: self.vigil.intel });
        }
    }

    /// When the alarm is raised, and after that when the raid lands.
    fn watch_due(&self, tables: Tables) -> Timestamp {
        let warning = if self.vigil.is_alarmed { 0 } else { tables.raids.threat.alarm_minutes };
        self.band.lands_at.plus_seconds(-MINUTE * i64::from(warning))
    }

    pub(super) fn is_watch_due(&self, tables: Tables) -> bool {
        self.watch_due(tables) <= self.city.now
    }

    /// The spies' hour, the alarm and the raid, whichever of them is due in this minute.
    pub(super) fn keep_watch(&mut self, tables: Tables, books: &mut Books) -> Result<(), TransferRejection> {
        if self.city.now.0 % HOUR == 0 {
            self.scout(GO * self.conditions(tables).effects.count(Boon::Scouting) / HOURS_A_DAY, tables);
        }
        match (self.is_watch_due(tables), self.vigil.is_alarmed) {
            (false, _) => {}
            (true, false) => {
                self.vigil.raise_alarm(&self.band);
                self.tell(CityEvent::Alarm { lands_at: self.band.lands_at });
            }
            (true, true) => {
                let report = self.fight_raid(tables, books)?;
                self.vigil.defeats = if report.outcome == RaidOutcome::Held { 0 } else { self.vigil.defeats + 1 };
                self.vigil.last = Some(report.clone());
                self.tell(CityEvent::Raided { report: report.into() });
                (self.vigil, self.band) = rumour(tables, &self.city, &self.fate, Some(self.vigil.clone()));
            }
        }
        Ok(())
    }

    fn fight_raid(&mut self, tables: Tables, books: &mut Books) -> Result<RaidReport, TransferRejection> {
        let (rules, Garrison { defence, arrows, arms }) = (&tables.raids.losses, self.garrison(tables, books));
        let setup = self.raid_setup(defence, self.band.strength, tables);
        let secret = Secret(seed("raid", &self.fate, setup.number));
        let siege = Siege::play(&setup, secret);
        let (is_held, closeness) = (siege.outcome == RaidOutcome::Held, siege.closeness_percent(&setup));
        let by_closeness = |least: u32, most: u32| (least * (100 - closeness) + most * closeness) / 100;
        let share = |whole: u64, percent: u32| (whole * u64::from(percent)).div_ceil(100);

        let broken = if is_held {
            by_closeness(rules.arms_percent, rules.close_arms_percent)
        } else {
            rules.defeat_arms_percent
        };
        let broken = share(arms.iter().map(|(_, lot)| lot.count).sum(), broken);
        let shot = Lot::new(&tables.parties.arrows, share(arrows, by_closeness(rules.arrows_percent, 100)));
        let lots = first_pieces(arms, broken).into_iter().map(|(_, lot)| lot).chain([shot]).filter(|lot| lot.count > 0);
        let spent = Hoard { marbles: 0, lots: lots.collect() };
        books.transfer(spent.moved(Holder::Stockpile, Sink::Fights))?;

        let plunder = if is_held { share(setup.strength.into(), rules.plunder_percent) } else { 0 };
        books.transfer([Transfer::marbles(Source::Fights, Holder::Stockpile, plunder)])?;
        let (goods, treasury) = (rules.stockpile_percent, rules.treasury_percent);
        let toll =
            Toll { goods, treasury, people: rules.people_percent, damaged: rules.damage_percent, ..Toll::default() };
        let mut dice = SeededDice::new(seed("sack", &self.fate, setup.number));
        let Losses { lost, people, damaged } =
            if is_held { Losses::default() } else { self.council(tables, books).levy(toll, 100, &mut dice)? };
        Ok(RaidReport {
            at: self.city.now,
            setup,
            secret,
            outcome: siege.outcome,
            spent,
            lost,
            people,
            damaged,
            plunder,
        })
    }
}

impl Worker<'_, '_> {
    /// The helper works for everyone. `name` is the hero's, for the chronicle.
    pub fn hire_helper(&mut self, helper: Helper, name: String) -> Result<(), Refusal> {
        let (has, needs) = (self.citizen.favour(self.tables.raids), self.tables.raids.favour.helper_price.into());
        if has < needs {
            return Err(VigilRejection::LacksFavour { has, needs }.into());
        }
        self.citizen.favour_spent += needs;
        self.commons.vigil.hire(helper, self.commons.city.now, self.tables.raids);
        self.commons.tell(CityEvent::Hired { hero: self.citizen.hero, name, helper });
        Ok(())
    }

    /// A raid that has not landed cannot have been seen.
    pub fn see_raid(&mut self, number: u32) {
        self.citizen.raid_seen = self.citizen.raid_seen.max(number.min(self.commons.vigil.number - 1));
    }
}
