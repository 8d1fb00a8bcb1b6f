//! Which square of the map a canvas shows, and in how much detail.

use web_sys::HtmlCanvasElement;

use crate::geometry::{Bounds, Point};
use crate::pen::Pen;

/// The further off the map is seen, the fewer and larger its marks, so that they stay legible.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Close,
    Page,
    Minimap,
}

pub struct View {
    /// The north-west corner, in map units.
    pub corner: Point,
    /// The side in map units.
    pub side: f64,
    /// The side in pixels.
    pub pixels: u32,
    pub detail: Detail,
}

impl View {
    pub fn bounds(&self) -> Bounds {
        Bounds { north_west: self.corner, south_east: (self.corner.0 + self.side, self.corner.1 + self.side) }
    }

    /// Sizes and clears the canvas, and returns a pen that draws on it in map units.
    pub fn open(&self, canvas: &HtmlCanvasElement) -> Option<Pen> {
        let pen = Pen::open(canvas, self.pixels, self.pixels)?;
        let scale = f64::from(self.pixels) / self.side;
        pen.transform([scale, 0.0, 0.0, scale, -self.corner.0 * scale, -self.corner.1 * scale]);
        Some(pen)
    }
}
