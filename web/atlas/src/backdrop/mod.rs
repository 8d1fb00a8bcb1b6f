//! Backdrops: a dusk sky behind layers of cut paper, pale in the distance and dark up close.
//!
//! The middle is left open for whatever is shown in front, and the top and bottom are dark enough for light text.

mod landmarks;
mod layers;
mod palettes;
mod scenes;
mod silhouettes;
mod sky;

use web_sys::HtmlCanvasElement;

use crate::geometry::Point;
use crate::noise::Dice;
use crate::pen::{Pen, Shape};
use crate::terrain::Terrain;

use palettes::Palette;

/// Paints a terrain's backdrop over `width` by `height` CSS pixels. `horizon` is in 0..1 from the top.
///
/// Sets the canvas's size in pixels, but not its CSS size.
pub fn paint_backdrop(
    canvas: &HtmlCanvasElement,
    terrain: Terrain,
    width: f64,
    height: f64,
    pixel_ratio: f64,
    horizon: f64,
) {
    let pixels = |length: f64| (length * pixel_ratio).round() as u32;
    let Some(pen) = Pen::open(canvas, pixels(width), pixels(height)) else { return };
    let scene = scenes::scene(terrain);
    let stage = Stage::new(pen, scene.palette, width, height, horizon);
    let scale = f64::from(pixels(width)) / stage.width;
    stage.pen.transform([scale, 0.0, 0.0, f64::from(pixels(height)) / stage.height, 0.0, 0.0]);

    let mut dice = Dice::new((terrain as i32, 7), 0);
    sky::paint(&stage, scene.skyline.sun_height(), &mut dice);
    layers::paint(&stage, &scene, &mut dice);
    sky::fireflies(&stage, &mut dice);
    sky::nightfall(&stage);
}

/// The canvas, measured in stage units: the same scenery fits a screen and a vista because the unit shrinks.
struct Stage {
    pen: Pen,
    palette: &'static Palette,
    width: f64,
    height: f64,
    /// Down from the top.
    horizon: f64,
    /// One CSS pixel.
    pixel: f64,
}

impl Stage {
    fn new(pen: Pen, palette: &'static Palette, width: f64, height: f64, horizon: f64) -> Stage {
        // A vista is too low to spare much of its height for sky.
        let least_height = if height < 240.0 { 480.0 } else { 860.0 };
        let pixel = (least_height / height).max(700.0 / width);
        let (width, height) = (width * pixel, height * pixel);
        Stage { pen, palette, width, height, horizon: height * horizon.clamp(0.05, 0.95), pixel }
    }

    /// The full width of the stage between two heights.
    fn band(&self, top: f64, bottom: f64) -> Shape<'_> {
        self.pen.rectangle((0.0, top), self.width, bottom - top)
    }

    /// How far `x` lies from the middle: 0 there and 1 at either side.
    fn outward(&self, x: f64) -> f64 {
        (x / self.width - 0.5).abs() * 2.0
    }

    /// Points along a curve from one side of the stage to the other.
    fn across(&self, height_at: impl Fn(f64) -> f64) -> impl Iterator<Item = Point> {
        (-1..=(self.width / 4.0) as i32 + 1).map(|step| f64::from(step) * 4.0).map(move |x| (x, height_at(x)))
    }

    /// Everything below a curve.
    fn below(&self, height_at: impl Fn(f64) -> f64) -> Shape<'_> {
        self.pen.line(self.across(height_at).chain([(self.width + 4.0, self.height), (-4.0, self.height)]))
    }
}
