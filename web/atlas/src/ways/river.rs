//! A river: a ribbon that swells from its spring and flares where it meets open water.

use crate::geometry::{Field, Point, distance, lerp, smooth_step};
use crate::ground::shore_at;
use crate::land::Land;
use crate::noise::{hash, noise};
use crate::pen::{Pen, Shape};
use crate::terrain::Terrain;

use super::trace;

const WATER: &str = "#7ab8ac";

/// A cut across the river.
struct Section {
    middle: Point,
    /// One unit towards the right bank.
    across: Point,
    width: f64,
    /// Distance from the coast, in fields.
    shore: f64,
}

impl Section {
    fn offset(&self, reach: f64) -> Point {
        (self.middle.0 + self.across.0 * reach, self.middle.1 + self.across.1 * reach)
    }
}

pub struct River {
    sections: Vec<Section>,
}

impl River {
    pub fn along(land: &Land, chain: &[Field]) -> River {
        let line = trace::meander(trace::flow(land, chain), 22.0);
        let has_spring = chain.first().is_some_and(|&field| land.terrain(field) == Terrain::Mountains);
        let section = |(index, &middle): (usize, &Point)| {
            let (before, after) = (line[index.saturating_sub(2)], line[(index + 2).min(line.len() - 1)]);
            let length = distance(before, after).max(f64::EPSILON);
            let shore = shore_at(land, middle);
            let swell = if has_spring { (index as f64 / 90.0).min(1.0).sqrt() } else { 1.0 };
            let flare = 14.0 * (1.0 - smooth_step(-0.2, 0.55, shore));
            Section {
                middle,
                across: ((before.1 - after.1) / length, (after.0 - before.0) / length),
                width: swell * (13.0 + noise(index as f64 / 7.0, 0.0, 22) * 4.0) + flare,
                shore,
            }
        };
        River { sections: line.iter().enumerate().map(section).collect() }
    }

    pub fn course(&self) -> impl Iterator<Item = Point> {
        self.sections.iter().map(|section| section.middle)
    }

    /// `weight` thickens the river for a map seen from afar.
    pub fn paint_banks(&self, pen: &Pen, weight: f64) {
        self.ribbon(pen, 0.3, |width| width * weight + 11.0).fill("#4f7a5238");
        self.ribbon(pen, 0.02, |width| (width + 2.4) * weight).fill("#3a4838");
    }

    pub fn paint_water(&self, pen: &Pen, weight: f64) {
        // Fainter and fainter tongues dissolve the river in the shallows.
        for tongue in 1..5 {
            self.ribbon(pen, lerp(-0.1, -0.5, f64::from(tongue) / 4.0), |width| width * weight).fill("#7ab8ac55");
        }
        self.ribbon(pen, -0.1, |width| width * weight).fill(WATER);
        for (index, stretch) in self.sections.chunks(7).enumerate() {
            let lane = (hash((index as i32, 0), 23) - 0.5) * 0.5;
            let glint = stretch.iter().take(3).filter(|section| section.shore > 0.0 && section.width > 7.0);
            pen.line(glint.map(|section| section.offset(section.width * lane))).stroke("#e6f6e8aa", 1.1);
        }
    }

    /// The river as far as it stays `inland` of the coast, with its width changed by `widen`.
    fn ribbon<'pen>(&self, pen: &'pen Pen, inland: f64, widen: impl Fn(f64) -> f64) -> Shape<'pen> {
        let sections = || self.sections.iter().filter(|section| section.shore > inland);
        let right = sections().map(|section| section.offset(widen(section.width) / 2.0));
        let left = sections().rev().map(|section| section.offset(widen(section.width) / -2.0));
        pen.line(right.chain(left))
    }
}
