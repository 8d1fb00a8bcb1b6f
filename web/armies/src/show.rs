//! A battle as it is shown. The rules play it tick by tick, and drawing only fills in the moments between.

use kit::frames::Metronome;
use kit::widgets::Playhead;
use leptos::prelude::*;
use shared::armies::{Battle, BattleEvent, Down};
use shared::replay::BattleReplay;
use shared::skirmish::Point;

/// How long a ring or a burst is seen.
pub const FLARE_TICKS: u32 = 10;

/// What drawing remembers of a soldier.
#[derive(Clone, Copy, Default)]
pub struct Trace {
    /// Where they stood a tick ago.
    pub before: Point,
    /// Since when they lie on the ground, fallen or knocked down.
    pub down_since: Option<u32>,
    pub hit_at: Option<u32>,
}

#[derive(Clone)]
pub struct Field {
    pub battle: Battle,
    pub traces: Vec<Trace>,
    /// Each with its tick.
    pub flares: Vec<(u32, BattleEvent)>,
}

#[derive(Clone, Copy)]
pub struct Show {
    pub field: RwSignal<Field>,
    pub playhead: Playhead,
    pub metronome: Metronome,
}

impl Field {
    fn new(battle: Battle) -> Self {
        let traces =
            battle.ranks().troopers.iter().map(|it| Trace { before: it.position, ..Trace::default() }).collect();
        Self { battle, traces, flares: Vec::new() }
    }

    fn step(&mut self) {
        let Self { battle, traces, flares } = self;
        let tick = battle.tick() + 1;
        traces.iter_mut().zip(&battle.ranks().troopers).for_each(|(trace, trooper)| trace.before = trooper.position);
        flares.retain(|(began, _)| began + FLARE_TICKS > tick);
        for &event in battle.step().unwrap_or_default() {
            match event {
                BattleEvent::Flared { .. } => flares.push((tick, event)),
                BattleEvent::Hit { target, .. } => traces[usize::from(target)].hit_at = Some(tick),
                _ => {}
            }
        }
        for (trace, trooper) in traces.iter_mut().zip(&battle.ranks().troopers) {
            let is_down = trooper.health == 0 || trooper.effects.has(Down, tick);
            trace.down_since = is_down.then(|| trace.down_since.unwrap_or(tick));
        }
    }
}

impl Show {
    pub fn new(replay: &BattleReplay) -> Self {
        let start = Field::new(replay.rewind());
        let (field, playhead) = (RwSignal::new(start.clone()), Playhead::new(start.battle.clone().finish().tick()));
        Effect::new(move || {
            let (goal, mut field) = (playhead.tick.get(), field.write());
            if goal < field.battle.tick() {
                field.clone_from(&start);
            }
            (field.battle.tick()..goal).for_each(|_| field.step());
        });
        Self { field, playhead, metronome: Metronome::default() }
    }
}
