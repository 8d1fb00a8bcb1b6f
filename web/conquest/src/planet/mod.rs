//! The planet as one seat sees it.

mod figures;
mod ground;
mod lay;
mod scene;
mod tags;
mod window;

pub use figures::settlement;
pub use ground::ground;
pub use lay::Lay;
pub use window::{Camera, Window};

use crate::desk::Desk;
use diorama::Lens;
use kit::browser::prefers_reduced_motion;
use kit::sound::Cue;
use leptos::prelude::*;
use scene::{Marks, Motion};
use shared::conquest::{Entry, Event};

/// More events than this at once are not acted out. The log has them.
const MAX_MOTIONS: usize = 60;

#[component]
pub fn Planet(desk: Desk) -> impl IntoView {
    let lit = Memo::new(move |_| desk.survey(|survey| survey.lit()));
    let built = Memo::new(move |_| desk.view.read().outlook.buildings.iter().map(|it| it.tile).collect::<Vec<_>>());
    let facets = Memo::new(move |_| {
        let (chart, lit, built) = (desk.chart.read(), lit.read(), built.read());
        ground(desk.lay, |tile| chart.get(tile), |tile| lit[tile.index()], |tile| built.binary_search(&tile).is_ok())
    });
    let (marks, motions) = (Memo::new(move |_| Marks::of(desk)), RwSignal::new(Vec::new()));
    let act_out = move |entries: Vec<Entry>| {
        entries.last().and_then(|entry| cue(&entry.event)).into_iter().for_each(Cue::play);
        motions.set(entries.into_iter().map(|entry| Motion { entry, began: desk.camera.seconds() }).collect());
    };
    Effect::new(move |told: Option<u32>| {
        let log = &desk.view.read().log;
        let new = log.iter().rev().take_while(|entry| told.is_some_and(|told| entry.number > told));
        let new: Vec<_> = new.take(MAX_MOTIONS).cloned().collect();
        if !new.is_empty() {
            act_out(new.into_iter().rev().collect());
        }
        log.last().map_or(0, |entry| entry.number)
    });
    Effect::new(move || desk.retold.get().into_iter().for_each(|entry| act_out(vec![entry])));
    let is_still = prefers_reduced_motion();
    let things = move |lens: &Lens| {
        let (marks, motions, seconds) = (marks.read(), motions.read(), desk.camera.seconds());
        let motions = if is_still { &[] } else { motions.as_slice() };
        desk.survey(|survey| {
            scene::things(survey, desk.lay, lens, &marks, motions, if is_still { 0.0 } else { seconds })
        })
    };
    let changes = move || (desk.view.track(), marks.track(), motions.track()).0;
    let (tap, tap_unit) = (Callback::new(move |tile| desk.tap(tile)), Callback::new(move |id| desk.tap_unit(id)));
    view! {
        <Window camera=desk.camera lay=desk.lay ground=facets things changes tap tap_unit>
            <tags::Tags desk marks motions />
        </Window>
    }
}

fn cue(event: &Event) -> Option<Cue> {
    match event {
        Event::Moved { .. } => Some(Cue::Step),
        Event::Struck { destroyed: true, .. } => Some(Cue::Critical),
        Event::Struck { .. } => Some(Cue::Hit),
        Event::Begun { .. } | Event::Finished { .. } => Some(Cue::Build),
        Event::Paused { .. } => Some(Cue::Ambush),
        _ => None,
    }
}
