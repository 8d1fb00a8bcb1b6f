//! The painted ground under the hero, laid out chunk by chunk as they walk.

use crate::painting::{FIELD_PIXELS, forget_chunks, paint_chunk, painted_chunk};
use atlas::CHUNK_FIELDS;
use leptos::prelude::*;
use leptos::{ev, html};
use shared::basics::Position;

/// Fields that are painted beyond the edge of the screen, so that a walk never outruns the painter.
const MARGIN_FIELDS: i32 = 3;
/// Chunks that are kept beyond those, for the way back.
const SPARE_CHUNKS: u32 = 1;

#[component]
pub fn Ground(#[prop(into)] centre: Signal<Position>) -> impl IntoView {
    let holder = NodeRef::<html::Div>::new();
    let again = Trigger::new();
    let listener = window_event_listener(ev::resize, move |_| again.notify());
    on_cleanup(move || listener.remove());

    Effect::new(move || {
        again.track();
        let Some(holder) = holder.get() else { return };
        let wanted = chunks_around(centre.get());
        forget_chunks(|chunk| wanted.iter().all(|near| near.distance(chunk) > SPARE_CHUNKS));
        for canvas in wanted.iter().filter_map(|&chunk| painted_chunk(chunk)).filter(|canvas| !canvas.is_connected()) {
            _ = holder.append_child(&canvas);
        }
        // One chunk a frame keeps the screen answering.
        if let Some(&missing) = wanted.iter().find(|&&chunk| painted_chunk(chunk).is_none()) {
            _ = holder.append_child(&paint_chunk(missing));
            request_animation_frame(move || again.notify());
        }
    });
    view! { <div class="ground" node_ref=holder></div> }
}

/// The chunks that fill the window around a field, the nearest first.
fn chunks_around(centre: Position) -> Vec<Position> {
    let page = document().document_element();
    let (width, height) = page.map_or((0, 0), |page| (page.client_width(), page.client_height()));
    let span = |middle: i32, pixels: i32| {
        let reach = pixels / 2 / FIELD_PIXELS + MARGIN_FIELDS;
        (middle - reach).div_euclid(CHUNK_FIELDS)..=(middle + reach).div_euclid(CHUNK_FIELDS)
    };
    let row = |y| span(centre.x, width).map(move |x| Position { x, y });
    let mut chunks: Vec<_> = span(centre.y, height).flat_map(row).collect();
    let middle = |chunk: i32| chunk * CHUNK_FIELDS + CHUNK_FIELDS / 2;
    chunks.sort_by_key(|chunk| centre.distance(Position { x: middle(chunk.x), y: middle(chunk.y) }));
    chunks
}
