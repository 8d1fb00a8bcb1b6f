//! The triangles that a planet and all things on it are cut from. The planet has a radius of 1.

use std::f32::consts::{PI, TAU};
use three_d::{InnerSpace, Vec3};

/// How a facet is textured and lit. The shader knows these by their order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Finish {
    Plain,
    /// No light falls on it.
    Glow,
    Water,
    Grass,
    Sand,
    Snow,
    Mist,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Facet {
    /// Anticlockwise, as seen from the side that shows. From `Water` on, the first is the middle of a tile, and the edge
    /// across from it is inked.
    pub corners: [Vec3; 3],
    pub colour: [u8; 3],
    pub finish: Finish,
}

impl Facet {
    pub fn normal(&self) -> Vec3 {
        let [first, second, third] = self.corners;
        (second - first).cross(third - first).normalize()
    }

    pub(crate) fn altitude(&self) -> f32 {
        self.corners.into_iter().map(InnerSpace::magnitude2).sum()
    }
}

/// A strip that faces the sky.
pub fn ribbon([from, to]: [Vec3; 2], width: f32, colour: [u8; 3], finish: Finish) -> [Facet; 2] {
    let aside = (to - from).cross(from).normalize_to(width / 2.0);
    [[from + aside, to + aside, to - aside], [from + aside, to - aside, from - aside]].map(|corners| Facet {
        corners,
        colour,
        finish,
    })
}

/// A prism, a cone or a stump that stands upright. Its lengths are in those of its [`Site`].
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Block {
    /// Of the middle of its foot: to the right, ahead and up.
    pub at: [f32; 3],
    pub sides: u8,
    /// At its foot and at its top.
    pub radii: [f32; 2],
    pub height: f32,
    /// How much longer it is from front to back.
    pub stretch: f32,
}

/// How far aside of its foot the top of a thing is seen at least, in its heights.
const LEAST_SLANT: f32 = 1.1;

/// A place on the planet with its own three axes, each as long as one of its lengths.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Site {
    pub origin: Vec3,
    axes: [Vec3; 3],
}

impl Site {
    /// `right` need not be level.
    pub fn new(origin: Vec3, right: Vec3, length: f32) -> Self {
        let up = origin.normalize();
        let ahead = up.cross(right).normalize();
        Self { origin, axes: [ahead.cross(up), ahead, up].map(|axis| axis * length) }
    }

    /// Sheared backwards, so that what stands on it shows its front even to an eye that is right above it.
    pub fn shown_to(self, eye: Vec3) -> Self {
        let ([right, ahead, up], sight) = (self.axes, eye - self.origin);
        let slant = -sight.dot(ahead) / sight.dot(up).max(f32::EPSILON);
        Self { axes: [right, ahead, up + ahead * (LEAST_SLANT - slant).clamp(0.0, 1.5 * LEAST_SLANT)], ..self }
    }

    pub fn point(&self, [right, ahead, up]: [f32; 3]) -> Vec3 {
        self.origin + self.axes[0] * right + self.axes[1] * ahead + self.axes[2] * up
    }

    pub fn moved(self, by: [f32; 3]) -> Self {
        Self { origin: self.point(by), ..self }
    }

    pub fn scaled(self, factor: f32) -> Self {
        Self { axes: self.axes.map(|axis| axis * factor), ..self }
    }

    /// Turned anticlockwise on the spot.
    pub fn turned(self, radians: f32) -> Self {
        let ([right, ahead, up], (sine, cosine)) = (self.axes, radians.sin_cos());
        Self { axes: [right * cosine + ahead * sine, ahead * cosine - right * sine, up], ..self }
    }

    /// Leaning to its right.
    pub fn leaning(self, radians: f32) -> Self {
        let ([right, ahead, up], (sine, cosine)) = (self.axes, radians.sin_cos());
        Self { axes: [right * cosine - up * sine, ahead, up * cosine + right * sine], ..self }
    }

    /// With no height, a block is a disc. With a smaller top besides, it is a ring.
    pub fn build(&self, block: Block, colour: [u8; 3], finish: Finish, facets: &mut Vec<Facet>) {
        let Block { at: [x, y, z], sides, radii: [foot, top], height, stretch } = block;
        let corner = |side: u8, radius: f32, up: f32| {
            let (sine, cosine) = ((f32::from(side) + 0.5) * TAU / f32::from(sides) + PI / 2.0).sin_cos();
            self.point([x + cosine * radius, y + sine * radius * stretch, z + up])
        };
        let mut add = |corners| facets.push(Facet { corners, colour, finish });
        for side in 0..sides {
            let [low, high] =
                [(foot, 0.0), (top, height)].map(|(radius, up)| [side, side + 1].map(|it| corner(it, radius, up)));
            if foot > 0.0 && (height > 0.0 || foot != top) {
                add([low[0], low[1], high[1]]);
            }
            if top > 0.0 && (height > 0.0 || foot != top) {
                add([low[0], high[1], high[0]]);
            }
            if top > 0.0 && (height > 0.0 || foot == top) {
                add([self.point([x, y, z + height]), high[0], high[1]]);
            }
        }
    }
}
