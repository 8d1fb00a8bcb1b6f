//! Painted pieces of the map. Painting takes a while, so they are kept from one screen to the next.

use atlas::{Atlas, CHUNK_FIELDS};
use kit::content;
use kit::widgets::terrain;
use leptos::html;
use leptos::prelude::*;
use leptos::wasm_bindgen::JsCast;
use shared::basics::Position;
use std::cell::RefCell;
use std::collections::BTreeMap;
use web_sys::{HtmlCanvasElement, HtmlElement};

/// A field's side on the screen, in CSS pixels. The stylesheet has the same figure.
pub const FIELD_PIXELS: i32 = 48;

thread_local! {
    static ATLAS: Atlas = survey();
    /// By column and row.
    static CHUNKS: RefCell<BTreeMap<Position, HtmlCanvasElement>> = RefCell::default();
    /// By size.
    static OVERVIEWS: RefCell<BTreeMap<u32, HtmlCanvasElement>> = RefCell::default();
}

fn survey() -> Atlas {
    let kingdom = content().kingdom();
    let fields = kingdom.fields().map(|field| terrain(&field.kind.id)).collect();
    Atlas::new(kingdom.width().unsigned_abs(), kingdom.height().unsigned_abs(), fields)
}

fn blank_canvas() -> HtmlCanvasElement {
    document().create_element("canvas").expect("canvas is a valid tag").unchecked_into()
}

pub fn painted_chunk(chunk: Position) -> Option<HtmlCanvasElement> {
    CHUNKS.with_borrow(|chunks| chunks.get(&chunk).cloned())
}

pub fn paint_chunk(chunk: Position) -> HtmlCanvasElement {
    let canvas = blank_canvas();
    let sharpness = if window().device_pixel_ratio() > 1.0 { 2 } else { 1 };
    ATLAS.with(|atlas| atlas.paint_chunk(&canvas, chunk.x, chunk.y, FIELD_PIXELS.unsigned_abs() * sharpness));
    for (property, value) in
        [("--x", chunk.x * CHUNK_FIELDS), ("--y", chunk.y * CHUNK_FIELDS), ("--side", CHUNK_FIELDS)]
    {
        _ = HtmlElement::style(&canvas).set_property(property, &value.to_string());
    }
    CHUNKS.with_borrow_mut(|chunks| chunks.insert(chunk, canvas.clone()));
    canvas
}

/// Frees the chunks that are not worth keeping.
pub fn forget_chunks(is_far: impl Fn(Position) -> bool) {
    CHUNKS.with_borrow_mut(|chunks| chunks.extract_if(.., |&chunk, _| is_far(chunk)).for_each(|(_, far)| far.remove()));
}

/// The whole kingdom, `pixels` to a side.
#[component]
pub fn Overview(pixels: u32) -> impl IntoView {
    let holder = NodeRef::<html::Span>::new();
    holder.on_load(move |holder| {
        let paint = move || {
            let canvas = blank_canvas();
            ATLAS.with(|atlas| atlas.paint_overview(&canvas, pixels));
            canvas
        };
        // The rest of the screen shows first.
        request_animation_frame(move || {
            let canvas = OVERVIEWS.with_borrow_mut(|overviews| overviews.entry(pixels).or_insert_with(paint).clone());
            _ = holder.append_child(&canvas);
        });
    });
    view! { <span class="overview" node_ref=holder></span> }
}
