//! Blends the three by three fields around a point with a quadratic B-spline, so that stairs become curves.

use std::array;

use crate::geometry::{Field, Point};
use crate::land::Land;
use crate::terrain::{Colour, Terrain};

use super::blend;

type Square<T> = [[T; 3]; 3];

/// The land at one point.
pub struct Sample {
    /// The wash on the point's own side of the shore.
    pub colour: Colour,
    /// How much of that is not the leading ground's.
    pub seam: f64,
    pub shore: f64,
    /// How steeply the land rises towards the south-east, which turns it to the sun.
    pub slope: f64,
}

/// The fields around the last point sampled. They are kept, since the next pixel nearly always needs the same ones.
pub struct Patch<'land> {
    land: &'land Land,
    middle: Field,
    shores: Square<f64>,
    heights: Square<f64>,
    /// Each ground in the patch, with 1 on its fields and 0 elsewhere.
    grounds: Vec<(Terrain, Square<f64>)>,
}

impl<'land> Patch<'land> {
    pub fn around(land: &'land Land, middle: Field) -> Self {
        let plots: Square<_> = array::from_fn(|row| {
            array::from_fn(|column| land.plot((middle.0 + column as i32 - 1, middle.1 + row as i32 - 1)))
        });
        let mut grounds = Vec::new();
        for ground in plots.as_flattened().iter().map(|plot| plot.ground) {
            if grounds.iter().all(|&(known, _)| known != ground) {
                grounds.push((ground, plots.map(|row| row.map(|plot| f64::from(plot.ground == ground)))));
            }
        }
        let shores = plots.map(|row| row.map(|plot| plot.shore));
        let heights = plots.map(|row| row.map(|plot| plot.ground.height()));
        Patch { land, middle, shores, heights, grounds }
    }

    /// The land at a point measured in fields.
    pub fn sample(&mut self, (x, y): Point) -> Sample {
        let field = (x.floor() as i32, y.floor() as i32);
        if field != self.middle {
            *self = Patch::around(self.land, field);
        }
        let (x, y) = (x - x.floor(), y - y.floor());
        let (across, down) = (spline(x), spline(y));
        let shore = weigh(&self.shores, across, down);
        if let [(only, _)] = self.grounds[..] {
            return Sample { colour: only.wash(), seam: 0.0, shore, slope: 0.0 };
        }

        let (mut colour, mut total, mut leading) = ([0.0; 3], f64::MIN_POSITIVE, 0.0);
        for (ground, fields) in self.grounds.iter().filter(|(ground, _)| ground.is_open_water() == (shore <= 0.0)) {
            // A high power keeps the washes apart, with only a narrow seam between them.
            let weight = weigh(fields, across, down).powi(9);
            total += weight;
            leading = weight.max(leading);
            colour = blend(colour, ground.wash(), weight / total);
        }
        let slope = weigh(&self.heights, spline_slope(x), down) + weigh(&self.heights, across, spline_slope(y));
        Sample { colour, seam: 1.0 - leading / total, shore, slope }
    }
}

fn spline(t: f64) -> [f64; 3] {
    [(1.0 - t) * (1.0 - t) / 2.0, 0.5 + t * (1.0 - t), t * t / 2.0]
}

fn spline_slope(t: f64) -> [f64; 3] {
    [t - 1.0, 1.0 - 2.0 * t, t]
}

fn weigh(values: &Square<f64>, across: [f64; 3], down: [f64; 3]) -> f64 {
    let dot = |[a, b, c]: [f64; 3], [x, y, z]: [f64; 3]| a * x + b * y + c * z;
    dot([dot(values[0], across), dot(values[1], across), dot(values[2], across)], down)
}
