//! The view of the battle, with a tag over each soldier.

use crate::figures::{HEIGHT, ground, paces};
use crate::show::Show;
use diorama::{Gestures, Orbit, Painter, Steer, Vec3};
use kit::frames::every_frame;
use kit::t;
use kit::widgets::percent_of;
use leptos::ev::{KeyboardEvent, PointerEvent, WheelEvent};
use leptos::html;
use leptos::prelude::*;
use shared::armies::army_of;
use shared::study::battle_tale::numeral;

const MAX_PIXEL_RATIO: f64 = 2.0;

/// For each soldier, where their tag is, in percent of the picture.
type Tags = Vec<Option<[f32; 2]>>;

#[component]
pub fn Sight(show: Show) -> impl IntoView {
    let extent = paces(show.field.read_untracked().battle.setup().rules.ground_radius);
    let mut oblique = Orbit::overhead(extent);
    oblique.turn(0.25, -0.9);
    oblique.zoom(1.45);
    let (orbit, tags, is_flat) = (StoredValue::new(oblique), RwSignal::new(Tags::new()), RwSignal::new(false));
    let (frame, gestures, has_webgl) =
        (NodeRef::<html::Div>::new(), StoredValue::new(Gestures::default()), RwSignal::new(true));

    let press = move |event: PointerEvent| {
        if event.button() != 0 {
            return;
        }
        frame.get_untracked().map(|frame| frame.set_pointer_capture(event.pointer_id()));
        gestures.write_value().press(&event);
    };
    let drag = move |event: PointerEvent| {
        let pixels = frame.get_untracked().map_or(1, |frame| frame.client_width().min(frame.client_height()));
        gestures.write_value().drag(&event, pixels as f32, &mut *orbit.write_value());
    };
    let release = move |event: PointerEvent| {
        if gestures.write_value().release(&event) {
            show.playhead.toggle();
        }
    };
    let wheel = move |event: WheelEvent| {
        event.prevent_default();
        Gestures::wheel(&event, &mut *orbit.write_value());
    };
    let key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            _ if event.ctrl_key() || event.alt_key() || event.meta_key() => return,
            " " | "Enter" => show.playhead.toggle(),
            _ if Gestures::key(&event, &mut *orbit.write_value()) => {}
            _ => return,
        }
        event.prevent_default();
    };
    let places = 0..show.field.read_untracked().traces.len() as u8;
    view! {
        <div
            class="diorama"
            node_ref=frame
            tabindex="0"
            role="application"
            aria-label=t!("armies-sight")
            on:pointerdown=press
            on:pointermove=drag
            on:pointerup=release
            on:pointercancel=move |event| _ = gestures.write_value().release(&event)
            on:wheel=wheel
            on:keydown=key
        >
            // A canvas whose WebGL is lost is of no more use, so another takes its place.
            <For each=move || [has_webgl.get()] key=|has_webgl| *has_webgl let:_>
                <Picture show orbit tags has_webgl is_flat />
            </For>
            <div aria-hidden="true">{places.map(|place| view! { <Tag show place tags /> }).collect_view()}</div>
        </div>
        <p class="note flat-note" role="status">
            {move || is_flat.get().then(|| t!("armies-flat"))}
        </p>
    }
}

#[component]
fn Picture(
    show: Show,
    orbit: StoredValue<Orbit>,
    tags: RwSignal<Tags>,
    has_webgl: RwSignal<bool>,
    is_flat: RwSignal<bool>,
) -> impl IntoView {
    let (canvas, painter) = (NodeRef::<html::Canvas>::new(), StoredValue::new_local(None::<Painter>));
    canvas.on_load(move |canvas| {
        painter.set_value(Painter::new(&canvas, has_webgl.get_untracked()));
        is_flat.set(painter.read_value().as_ref().is_none_or(Painter::is_flat));
    });
    let slab = ground(paces(show.field.read_untracked().battle.setup().rules.ground_radius));
    let drawn = StoredValue::new(None);
    every_frame(move |ticks| {
        let (Some(canvas), mut painter) = (canvas.get(), painter.write_value()) else { return };
        let Some(painter) = painter.as_mut() else { return };
        if painter.is_lost() {
            return has_webgl.set(false);
        }
        if painter.is_flat() {
            orbit.write_value().look_down();
        }
        let pixels = |length: i32| (f64::from(length) * window().device_pixel_ratio().min(MAX_PIXEL_RATIO)) as u32;
        let (field, size) = (show.field.read(), [canvas.client_width(), canvas.client_height()].map(pixels));
        let part = field.battle.ranks().outcome.is_none().then(|| show.metronome.part() as f32);
        let state = Some((field.battle.tick(), part, orbit.get_value(), size));
        if drawn.try_update_value(|drawn| std::mem::replace(drawn, state)) != Some(state) {
            if [canvas.width(), canvas.height()] != size {
                canvas.set_width(size[0]);
                canvas.set_height(size[1]);
            }
            let (lens, mut props, places) =
                (orbit.read_value().lens(size[0], size[1]), slab.clone(), 0..field.traces.len() as u8);
            places.clone().for_each(|place| field.figure(place, part, &mut props));
            part.into_iter().for_each(|part| field.strokes(part, &mut props));
            painter.paint(&lens, &props);
            let head = |place| field.place(place, part.unwrap_or(1.0)) + Vec3::unit_y() * HEIGHT;
            let seen = |place| lens.project(head(place)).filter(|_| field.battle.trooper(place).health > 0);
            tags.set(places.map(|place| seen(place).map(|[x, y, _]| [100.0 * x, 100.0 * y])).collect());
        }
        show.playhead.advance(show.metronome.beats(ticks * show.playhead.pace()));
    });
    view! { <canvas node_ref=canvas aria-hidden="true"></canvas> }
}

#[component]
fn Tag(show: Show, place: u8, tags: RwSignal<Tags>) -> impl IntoView {
    let at = Memo::new(move |_| tags.read().get(usize::from(place)).copied().flatten());
    let bars = Memo::new(move |_| {
        let battle = &show.field.read().battle;
        let (trooper, setup) = (battle.trooper(place), battle.setup());
        let stamina = percent_of(trooper.stamina.level(battle.timeline().now()), setup.rules.stamina);
        (percent_of(trooper.health, setup.soldier(place).health), stamina)
    });
    view! {
        <span
            class=format!("tag army-{}", army_of(place))
            hidden=move || at.get().is_none()
            style=("translate", move || at.get().map(|[x, y]| format!("{x:.2}cqw {y:.2}cqh")).unwrap_or_default())
        >
            <b>{numeral(army_of(place))}</b>
            <i style=("--level", move || bars.get().0)></i>
            <i style=("--level", move || bars.get().1)></i>
        </span>
    }
}
