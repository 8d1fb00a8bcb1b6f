//! One party fight as it is shown, whoever is playing it.

use kit::sound::Cue;
use kit::words::{Phrase, say};
use leptos::prelude::*;
use shared::parties::{Melee, PartyEvent, PartyOutcome, PartySetup, SceneEvent, Unit};
use shared::study::party_tale;

/// How long a figure floats. The stylesheet keeps the same time.
const FLASH_TICKS: u32 = 24;
const LOG_LINES: usize = 6;

#[derive(Clone, Copy)]
pub struct PartyScene {
    pub setup: StoredValue<PartySetup>,
    /// The player's own place.
    pub own: Option<u8>,
    pub melee: RwSignal<Melee>,
    /// It runs on between two melees.
    pub tick: RwSignal<u32>,
    pub flashes: RwSignal<Vec<SceneEvent>>,
    /// The latest sentences, each with the number of its event.
    pub log: RwSignal<Vec<(u32, Phrase)>>,
    /// The number of the latest event that has been shown.
    heard: StoredValue<u32>,
}

impl PartyScene {
    pub fn new(setup: PartySetup, own: Option<u8>, melee: Melee) -> Self {
        let (tick, (flashes, log, heard)) = (RwSignal::new(melee.tick), Default::default());
        Self { setup: StoredValue::new(setup), own, melee: RwSignal::new(melee), tick, flashes, log, heard }
    }

    /// Something of how the fight stands, which wakes its readers only when it changes.
    pub fn watch<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Melee, &PartySetup) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| read(&self.melee.read(), &self.setup.read_value()))
    }

    pub fn name(self, unit: Unit) -> Memo<String> {
        self.watch(move |melee, setup| say(&party_tale::who(setup, melee, unit)).text())
    }

    /// Of `events`, only those that are new are told.
    pub fn present(self, melee: Melee, events: &[SceneEvent]) {
        let (heard, tick, setup) = (self.heard.get_value(), melee.tick, self.setup.read_value());
        let fresh: Vec<_> = events.iter().copied().filter(|it| it.number > heard).collect();
        if let Some(last) = fresh.last() {
            self.heard.set_value(last.number);
            let told =
                fresh.iter().filter_map(|it| Some((it.number, say(&party_tale::event(&setup, &melee, it.event)?))));
            let mut log = self.log.write();
            log.extend(told);
            let excess = log.len().saturating_sub(LOG_LINES);
            log.drain(..excess);
        }
        let is_recent = |it: &SceneEvent| it.tick + FLASH_TICKS > tick;
        fresh.iter().rev().filter(|it| is_recent(it)).find_map(|it| self.cue(it.event)).into_iter().for_each(Cue::play);
        self.flashes.update(|flashes| {
            flashes.extend(fresh);
            flashes.retain(is_recent);
        });
        self.tick.set(tick);
        self.melee.set(melee);
    }

    /// For a jump back in a replay.
    pub fn forget(self) {
        self.heard.set_value(0);
        self.log.write().clear();
        self.flashes.write().clear();
    }

    /// A fight may be on the screen for hours, so plain swings are silent.
    fn cue(self, event: PartyEvent) -> Option<Cue> {
        Some(match event {
            PartyEvent::Used { ally, pressed: true, .. } if Some(ally) == self.own => Cue::Hit,
            PartyEvent::Hit { slot: Some(_), target: Unit::Ally(ally), .. } if Some(ally) == self.own => Cue::Hurt,
            PartyEvent::Interrupted { .. } => Cue::Critical,
            PartyEvent::Reinforced { .. } | PartyEvent::Enraged { .. } => Cue::Ambush,
            PartyEvent::Ended { outcome: PartyOutcome::Fallen } => Cue::Defeat,
            _ => return None,
        })
    }
}
