//! A thin layer over the canvas: shapes that are filled and stroked, in colours written as in CSS.
//!
//! The canvas refuses only malformed arguments. Then one mark is left out, which is better than no map at all, so
//! its errors are dropped here.

use std::f64::consts::TAU;

use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasGradient, CanvasRenderingContext2d, HtmlCanvasElement, ImageData, Path2d};

use crate::geometry::Point;

/// The colour of outlines.
pub const INK: &str = "#33261f";

/// Laid over the side of a thing that faces away from the sun.
pub const SHADE: &str = "#3f386055";

/// The colours of a gradient, each with its place in 0..=1.
pub type Stops<'a> = [(f32, &'a str)];

pub struct Pen {
    context: CanvasRenderingContext2d,
}

impl Pen {
    /// Sizes and clears the canvas. There is no pen for a canvas that is empty or cannot be drawn on in 2D.
    pub fn open(canvas: &HtmlCanvasElement, width: u32, height: u32) -> Option<Pen> {
        canvas.set_width(width);
        canvas.set_height(height);
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.dyn_into().ok()?;
        context.set_line_join("round");
        context.set_line_cap("round");
        (width > 0 && height > 0).then_some(Pen { context })
    }

    /// A shape from an SVG path.
    pub fn path(&self, path: &str) -> Shape<'_> {
        Shape { context: &self.context, path: Path2d::new_with_path_string(path).ok() }
    }

    /// An open line through the points. Filling it closes it.
    pub fn line(&self, points: impl IntoIterator<Item = Point>) -> Shape<'_> {
        self.shape(|path| points.into_iter().for_each(|(x, y)| path.line_to(x, y)))
    }

    /// One shape of several ovals, each as its centre and two radii.
    pub fn ovals(&self, ovals: impl IntoIterator<Item = [f64; 4]>) -> Shape<'_> {
        self.shape(|path| {
            for [x, y, across, down] in ovals {
                path.move_to(x + across, y);
                path.ellipse(x, y, across, down, 0.0, 0.0, TAU).ok();
            }
        })
    }

    pub fn oval(&self, (x, y): Point, across: f64, down: f64) -> Shape<'_> {
        self.ovals([[x, y, across, down]])
    }

    pub fn circle(&self, centre: Point, radius: f64) -> Shape<'_> {
        self.oval(centre, radius, radius)
    }

    pub fn rectangle(&self, (x, y): Point, width: f64, height: f64) -> Shape<'_> {
        self.shape(|path| path.rect(x, y, width, height))
    }

    fn shape(&self, trace: impl FnOnce(&Path2d)) -> Shape<'_> {
        Shape { context: &self.context, path: Path2d::new().ok().inspect(trace) }
    }

    /// The shadow that a thing casts on the ground at its foot, `east` of the origin.
    pub fn shadow(&self, east: f64, across: f64, down: f64) {
        self.oval((east, 0.0), across, down).fill("#2a20303a");
    }

    /// A round light that fades from `colour` at the given opacity to nothing. The colour must be `#rrggbb`.
    pub fn glow(&self, (x, y): Point, radius: f64, colour: &str, opacity: u8) {
        if let Ok(gradient) = self.context.create_radial_gradient(x, y, 0.0, x, y, radius) {
            // It falls off quickly and then slowly, or the eye would see a rim.
            let [full, half, faint, none] =
                [opacity, opacity / 2, opacity / 7, 0].map(|opacity| format!("{colour}{opacity:02x}"));
            let stops = [(0.0, &*full), (0.35, &*half), (0.7, &*faint), (1.0, &*none)];
            self.circle((x, y), radius).fill_gradient(&gradient, &stops);
        }
    }

    /// Paints with the origin moved to `foot` and everything scaled. Changes to the pen end with `paint`.
    pub fn placed(&self, foot: Point, scale: f64, paint: impl FnOnce()) {
        self.context.save();
        self.transform([scale, 0.0, 0.0, scale, foot.0, foot.1]);
        paint();
        self.context.restore();
    }

    /// Multiplies the transform by a matrix in the canvas's order.
    pub fn transform(&self, [a, b, c, d, e, f]: [f64; 6]) {
        self.context.transform(a, b, c, d, e, f).ok();
    }

    pub fn rotate(&self, radians: f64) {
        self.context.rotate(radians).ok();
    }

    /// Swaps left and right.
    pub fn mirror(&self) {
        self.transform([-1.0, 0.0, 0.0, 1.0, 0.0, 0.0]);
    }

    /// Stretches a square of RGBA bytes, `pixels` a side, over the square of `side` at `corner`.
    pub fn picture(&self, rgba: &[u8], pixels: u32, corner: Point, side: f64) -> Option<()> {
        // Raw pixels ignore the transform, so they go by way of a canvas of their own.
        let document = self.context.canvas()?.owner_document()?;
        let sheet: HtmlCanvasElement = document.create_element("canvas").ok()?.dyn_into().ok()?;
        let image = ImageData::new_with_u8_clamped_array(Clamped(rgba), pixels).ok()?;
        Pen::open(&sheet, pixels, pixels)?.context.put_image_data(&image, 0.0, 0.0).ok()?;
        self.context.draw_image_with_html_canvas_element_and_dw_and_dh(&sheet, corner.0, corner.1, side, side).ok()
    }
}

pub struct Shape<'pen> {
    context: &'pen CanvasRenderingContext2d,
    path: Option<Path2d>,
}

impl Shape<'_> {
    pub fn fill(&self, colour: &str) -> &Self {
        self.context.set_fill_style_str(colour);
        self.with_path(|path| self.context.fill_with_path_2d(path))
    }

    /// Fills with a gradient that runs down from `top` to `bottom`.
    pub fn fade(&self, top: f64, bottom: f64, stops: &Stops) -> &Self {
        self.fill_gradient(&self.context.create_linear_gradient(0.0, top, 0.0, bottom), stops)
    }

    pub fn stroke(&self, colour: &str, width: f64) -> &Self {
        self.context.set_stroke_style_str(colour);
        self.context.set_line_width(width);
        self.with_path(|path| self.context.stroke_with_path(path))
    }

    /// Fills, then outlines in ink.
    pub fn inked(&self, colour: &str) -> &Self {
        self.fill(colour).stroke(INK, 1.0)
    }

    /// Paints only inside this shape.
    pub fn clipping(&self, paint: impl FnOnce()) {
        self.context.save();
        self.with_path(|path| self.context.clip_with_path_2d(path));
        paint();
        self.context.restore();
    }

    fn fill_gradient(&self, gradient: &CanvasGradient, stops: &Stops) -> &Self {
        for &(place, colour) in stops {
            gradient.add_color_stop(place, colour).ok();
        }
        self.context.set_fill_style_canvas_gradient(gradient);
        self.with_path(|path| self.context.fill_with_path_2d(path))
    }

    fn with_path(&self, mark: impl FnOnce(&Path2d)) -> &Self {
        if let Some(path) = &self.path {
            mark(path);
        }
        self
    }
}
