//! Drawing without WebGL. Props are meant for a view from above, where a ball and a disc are both circles.

use crate::{Facet, InnerSpace, Lens, Prop, Shape};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

pub struct Flat(CanvasRenderingContext2d);

impl Flat {
    pub fn new(canvas: &HtmlCanvasElement) -> Option<Self> {
        canvas.get_context("2d").ok()??.dyn_into().ok().map(Self)
    }

    pub fn paint(&self, lens: &Lens, props: &[Prop]) {
        let (Self(pen), size) = (self, lens.camera.viewport());
        let (width, height) = (f64::from(size.width), f64::from(size.height));
        let on_canvas = |place| lens.project(place).map(|seen| seen.map(f64::from));
        pen.clear_rect(0.0, 0.0, width, height);
        pen.set_line_cap("round");
        for &Prop { shape, at, radius, colour: [red, green, blue] } in props {
            let end = if let Shape::Rod(to) = shape { to } else { at };
            let (Some([x, y, scale]), Some([end_x, end_y, _])) = (on_canvas(at), on_canvas(end)) else { continue };
            pen.set_stroke_style_str(&format!("#{red:02x}{green:02x}{blue:02x}"));
            pen.set_line_width(2.0 * f64::from(radius) * scale * height);
            pen.begin_path();
            pen.move_to(x * width, y * height);
            // A line of no length would not be drawn.
            pen.line_to(end_x * width + 0.01, end_y * height);
            pen.stroke();
        }
    }

    /// Each layer covers those before it. Within one, what is higher covers what is lower.
    pub fn paint_planet(&self, lens: &Lens, layers: [&[Facet]; 2]) {
        let (Self(pen), size, eye) = (self, lens.camera.viewport(), lens.eye());
        let (width, height) = (f64::from(size.width), f64::from(size.height));
        pen.clear_rect(0.0, 0.0, width, height);
        for layer in layers {
            let is_seen = |it: &&Facet| it.corners[0].dot(eye) > 1.0 && it.normal().dot(eye - it.corners[0]) > 0.0;
            let mut seen: Vec<_> = layer.iter().filter(is_seen).collect();
            seen.sort_by(|one, other| one.altitude().total_cmp(&other.altitude()));
            for facet in seen {
                let light = 0.55 + 0.45 * facet.normal().dot(eye.normalize()).max(0.0);
                let [red, green, blue] = facet.colour.map(|part| (f32::from(part) * light) as u8);
                pen.set_fill_style_str(&format!("#{red:02x}{green:02x}{blue:02x}"));
                pen.begin_path();
                for [x, y, _] in facet.corners.into_iter().filter_map(|corner| lens.project(corner)) {
                    pen.line_to(f64::from(x) * width, f64::from(y) * height);
                }
                pen.fill();
            }
        }
    }
}
