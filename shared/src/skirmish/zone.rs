//! The ground that a blow covers.

use super::{Body, Point};
use crate::basics::Hasher;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Zone {
    /// With no inner radius, a whole circle.
    Ring { centre: Point, inner: u32, outer: u32 },
    /// `to` is the middle of its far edge, and `degrees` its whole width.
    Cone { from: Point, to: Point, degrees: u32 },
    /// Its ends are round.
    Lane { from: Point, to: Point, width: u32 },
}

impl Zone {
    pub fn circle(centre: Point, radius: u32) -> Self {
        Self::Ring { centre, inner: 0, outer: radius }
    }

    /// Whether any part of the body is on it.
    pub fn touches(self, body: Body) -> bool {
        let is_by_line = |from, to, range| body.is_near(body.centre.nearest_on(from, to), range);
        match self {
            Self::Ring { centre, inner, outer } => {
                let is_in_hole = inner > body.radius && (body.centre - centre).is_within(inner - body.radius);
                body.is_near(centre, outer) && !is_in_hole
            }
            Self::Lane { from, to, width } => is_by_line(from, to, width / 2),
            Self::Cone { from, to, degrees } => {
                let (middle, way) = (to - from, body.centre - from);
                let edges = || [degrees / 2, 360 - degrees / 2].map(|turn| middle.turned(turn));
                let is_between = || way.resized(middle.length()).dot(middle) >= edges()[0].dot(middle);
                body.is_near(from, middle.length())
                    && (is_between() || edges().into_iter().any(|edge| is_by_line(from, from + edge, 0)))
            }
        }
    }

    pub fn add_to(self, hasher: &mut Hasher) {
        match self {
            Self::Ring { centre, inner, outer } => centre.add_to(hasher.text("ring")).numbers([inner, outer]),
            Self::Cone { from, to, degrees } => to.add_to(from.add_to(hasher.text("cone"))).number(degrees),
            Self::Lane { from, to, width } => to.add_to(from.add_to(hasher.text("lane"))).number(width),
        };
    }
}
