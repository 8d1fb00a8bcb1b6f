//! The picture of a planet, which is turned and zoomed by mouse, touch and keys.

use super::lay::Lay;
use diorama::{Facet, Gaze, Gestures, Lens, PlanetPainter, Vec3};
use kit::browser::prefers_reduced_motion;
use kit::frames::every_frame;
use kit::t;
use leptos::ev::{KeyboardEvent, PointerEvent, WheelEvent};
use leptos::html;
use leptos::prelude::*;
use shared::conquest::{Tile, UnitId};
use shared::skirmish::TICKS_A_SECOND;

const MAX_PIXEL_RATIO: f64 = 2.0;
/// After a change every frame is drawn for so long. After that, water and flyers need only some.
const LIVELY_SECONDS: f32 = 1.4;
const IDLE_FRAME_SECONDS: f32 = 1.0 / 15.0;

#[derive(Clone, Copy)]
pub struct Camera {
    gaze: StoredValue<Gaze>,
    /// As it was in the last frame.
    lens: RwSignal<Option<Lens>>,
    seconds: StoredValue<f32>,
}

impl Camera {
    pub fn near(lay: Lay) -> Self {
        let is_a_phone =
            window().inner_width().ok().and_then(|width| width.as_f64()).is_some_and(|width| width < 900.0);
        Self::new(Gaze::new(3.5 * lay.step, if is_a_phone { 6.0 } else { 8.0 } * lay.step))
    }

    pub fn far() -> Self {
        Self::new(Gaze::new(0.5, f32::INFINITY))
    }

    fn new(gaze: Gaze) -> Self {
        Self { gaze: StoredValue::new(gaze), lens: RwSignal::new(None), seconds: StoredValue::new(0.0) }
    }

    pub fn fly_to(self, place: Vec3) {
        self.gaze.write_value().fly_to(place);
    }

    pub fn arrive(self) {
        self.gaze.write_value().fly(f32::INFINITY);
    }

    pub fn seconds(self) -> f32 {
        self.seconds.get_value()
    }

    pub fn with_lens<T>(self, look: impl FnOnce(&Lens) -> Option<T>) -> Option<T> {
        self.lens.read().as_ref().and_then(look)
    }
}

/// `changes` reads the signals that `things` depends on. Enter taps the tile in the middle, and a child with `data-unit`
/// stands for that unit.
#[component]
pub fn Window(
    camera: Camera,
    #[prop(into)] lay: Signal<Lay>,
    ground: Memo<Vec<Facet>>,
    things: impl Fn(&Lens) -> Vec<Facet> + Copy + Send + Sync + 'static,
    changes: impl Fn() + Copy + Send + Sync + 'static,
    #[prop(optional)] tap: Option<Callback<Tile>>,
    #[prop(optional)] tap_unit: Option<Callback<UnitId>>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (frame, gestures) = (NodeRef::<html::Div>::new(), StoredValue::new(Gestures::default()));
    let (has_webgl, is_flat) = (RwSignal::new(true), RwSignal::new(false));
    let tap_at = move |client: Option<[i32; 2]>| {
        let bounds = frame.get()?.get_bounding_client_rect();
        let (width, height) = (bounds.width(), bounds.height());
        let share = |[x, y]: [i32; 2]| [(f64::from(x) - bounds.x()) / width, (f64::from(y) - bounds.y()) / height];
        let point = client.map_or([0.5; 2], share).map(|part| part as f32);
        tap?.run(camera.with_lens(|lens| lay.get().pick(lens, point, (width / height) as f32))?);
        Some(())
    };
    let pressed_unit = StoredValue::new(None);
    let press = move |event: PointerEvent| {
        let tagged = event_target::<web_sys::Element>(&event).get_attribute("data-unit");
        pressed_unit.set_value(tagged.and_then(|id| id.parse().ok()).map(UnitId));
        if event.button() == 0 {
            frame.get().map(|frame| frame.set_pointer_capture(event.pointer_id()));
            gestures.write_value().press(&event);
        }
    };
    let drag = move |event: PointerEvent| {
        let pixels = frame.get().map_or(1, |frame| frame.client_width().min(frame.client_height()));
        gestures.write_value().drag(&event, pixels as f32, &mut *camera.gaze.write_value());
    };
    let release = move |event: PointerEvent| {
        let is_a_tap = gestures.write_value().release(&event);
        match pressed_unit.get_value().zip(tap_unit) {
            _ if !is_a_tap => {}
            Some((unit, tap_unit)) => tap_unit.run(unit),
            None => _ = tap_at(Some([event.client_x(), event.client_y()])),
        }
    };
    let wheel = move |event: WheelEvent| {
        event.prevent_default();
        Gestures::wheel(&event, &mut *camera.gaze.write_value());
    };
    let key = move |event: KeyboardEvent| {
        let is_on_the_frame = event.target() == frame.get().map(Into::into);
        match event.key().as_str() {
            _ if event.ctrl_key() || event.alt_key() || event.meta_key() => return,
            " " | "Enter" if is_on_the_frame => _ = tap_at(None),
            _ if Gestures::key(&event, &mut *camera.gaze.write_value()) => {}
            _ => return,
        }
        event.prevent_default();
    };
    view! {
        <div
            class="planet"
            node_ref=frame
            tabindex="0"
            role="application"
            aria-label=t!("planet")
            on:pointerdown=press
            on:pointermove=drag
            on:pointerup=release
            on:pointercancel=move |event| _ = gestures.write_value().release(&event)
            on:wheel=wheel
            on:keydown=key
        >
            // A canvas whose WebGL is lost is of no more use, so another takes its place.
            <For each=move || [has_webgl.get()] key=|has_webgl| *has_webgl let:_>
                <Picture camera lay ground things changes has_webgl is_flat />
            </For>
            {children.map(|children| children())}
            <p class="note" role="status">
                {move || is_flat.get().then(|| t!("planet-flat"))}
            </p>
        </div>
    }
}

#[component]
fn Picture(
    camera: Camera,
    lay: Signal<Lay>,
    ground: Memo<Vec<Facet>>,
    things: impl Fn(&Lens) -> Vec<Facet> + Copy + Send + Sync + 'static,
    changes: impl Fn() + Copy + Send + Sync + 'static,
    has_webgl: RwSignal<bool>,
    is_flat: RwSignal<bool>,
) -> impl IntoView {
    let (canvas, painter) = (NodeRef::<html::Canvas>::new(), StoredValue::new_local(None::<PlanetPainter>));
    let (changed_at, drawn_at, framed) = (StoredValue::new(0.0), StoredValue::new(-1.0), StoredValue::new(None));
    Effect::new(move || {
        let (Some(canvas), mut painter) = (canvas.get(), painter.write_value()) else { return };
        if painter.is_none() {
            *painter = PlanetPainter::new(&canvas, has_webgl.get_untracked());
            is_flat.set(painter.as_ref().is_none_or(PlanetPainter::is_flat));
        }
        painter.iter_mut().for_each(|painter| painter.lay_ground(&ground.read()));
        changed_at.set_value(camera.seconds());
    });
    Effect::watch(changes, move |(), _, _| changed_at.set_value(camera.seconds()), false);
    let prefers_stillness = prefers_reduced_motion();
    every_frame(move |ticks| {
        let (Some(canvas), mut painter) = (canvas.get(), painter.write_value()) else { return };
        let Some(painter) = painter.as_mut() else { return };
        if painter.is_lost() {
            return has_webgl.set(false);
        }
        let (passed, is_still) = (ticks as f32 / TICKS_A_SECOND as f32, prefers_stillness || painter.is_flat());
        *camera.seconds.write_value() += passed;
        camera.gaze.write_value().fly(if is_still { f32::INFINITY } else { passed });
        let pixels = |length: i32| (f64::from(length) * window().device_pixel_ratio().min(MAX_PIXEL_RATIO)) as u32;
        let (gaze, size) = (camera.gaze.get_value(), [canvas.client_width(), canvas.client_height()].map(pixels));
        let has_moved = framed.try_update_value(|framed| framed.replace((gaze, size))) != Some(Some((gaze, size)));
        let (now, changed, drawn) = (camera.seconds(), changed_at.get_value(), drawn_at.get_value());
        let is_lively = !prefers_stillness && now - changed < LIVELY_SECONDS;
        if !(has_moved || changed >= drawn || is_lively || (!is_still && now - drawn >= IDLE_FRAME_SECONDS)) {
            return;
        }
        if [canvas.width(), canvas.height()] != size {
            canvas.set_width(size[0]);
            canvas.set_height(size[1]);
        }
        let lens = gaze.lens(size);
        painter.paint(&lens, &things(&lens), lay.get().step / 12.0, if is_still { 0.0 } else { now });
        drawn_at.set_value(now);
        if has_moved {
            camera.lens.set(Some(lens));
        }
    });
    view! { <canvas node_ref=canvas aria-hidden="true"></canvas> }
}
