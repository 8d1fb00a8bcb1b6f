//! Small scenes in three dimensions: a field with balls, rods and discs, or a planet of facets. It knows neither Leptos
//! nor the rules. On a field `x` runs east, `y` up and `z` south.

mod facets;
mod flat;
mod gaze;
mod gestures;
mod orbit;
mod planet;
mod solid;

pub use facets::{Block, Facet, Finish, Site, ribbon};
pub use gaze::Gaze;
pub use gestures::{Gestures, Steer};
pub use orbit::{Lens, Orbit};
pub use planet::PlanetPainter;
pub use three_d::{InnerSpace, Quat, Rad, Rotation, Rotation3, Vec3, VectorSpace, vec3};

use web_sys::HtmlCanvasElement;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Shape {
    Ball,
    /// From the prop's place to this one.
    Rod(Vec3),
    /// It lies level.
    Disc,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Prop {
    pub shape: Shape,
    pub at: Vec3,
    pub radius: f32,
    pub colour: [u8; 3],
}

/// Draws with WebGL 2, or else flat.
pub enum Painter {
    Solid(Box<solid::Solid>),
    Flat(flat::Flat),
}

impl Painter {
    /// A canvas that has been asked for WebGL in vain can still be drawn flat.
    pub fn new(canvas: &HtmlCanvasElement, tries_webgl: bool) -> Option<Self> {
        let solid = tries_webgl.then(|| solid::Solid::new(canvas)).flatten();
        solid.map(|solid| Self::Solid(solid.into())).or_else(|| flat::Flat::new(canvas).map(Self::Flat))
    }

    pub fn is_flat(&self) -> bool {
        matches!(self, Self::Flat(_))
    }

    /// Whether the browser has taken its WebGL away. Nothing can be drawn on that canvas any more.
    pub fn is_lost(&self) -> bool {
        matches!(self, Self::Solid(solid) if solid.is_lost())
    }

    /// The lens must have the canvas's size in pixels. Flat, each prop covers those before it.
    pub fn paint(&mut self, lens: &Lens, props: &[Prop]) {
        match self {
            Self::Solid(solid) if solid.is_lost() => {}
            Self::Solid(solid) => solid.paint(lens, props),
            Self::Flat(flat) => flat.paint(lens, props),
        }
    }
}
