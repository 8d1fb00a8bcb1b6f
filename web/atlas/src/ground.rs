//! The ground, one colour to a pixel: washes of land, the inked coast, and water that deepens under ripples.
//!
//! Distances here are in fields.

use crate::geometry::{FIELD, Point, lerp, smooth_step};
use crate::land::Land;
use crate::noise::{hash, noise};
use crate::pen::Pen;
use crate::terrain::{Colour, Terrain};
use crate::view::View;

const STRAND: Colour = [238.0, 218.0, 160.0];
const SHALLOWS: Colour = [126.0, 190.0, 174.0];
const FOAM: Colour = [236.0, 246.0, 224.0];
const SHORE_INK: Colour = [58.0, 56.0, 44.0];

/// Each ripple's distance from the shore, and its strength.
const RIPPLES: [(f64, f64); 4] = [(0.09, 0.7), (0.3, 0.36), (0.6, 0.2), (1.0, 0.11)];

/// The ground is the slow layer and has little fine detail, so it is stretched beyond these sizes.
const MOST_PIXELS_PER_FIELD: f64 = 48.0;
const MOST_PIXELS: f64 = 1100.0;

/// Pixels worked out beyond each edge, so that stretching blends the edge with what the next chunk shows.
const APRON: i32 = 2;

pub fn paint(pen: &Pen, land: &Land, view: &View) {
    let pixels = f64::from(view.pixels).min(view.side / FIELD * MOST_PIXELS_PER_FIELD).min(MOST_PIXELS).ceil();
    let step = view.side / pixels;
    let first = |edge: f64| (edge / step).round() as i32 - APRON;
    let (west, north, count) = (first(view.corner.0), first(view.corner.1), pixels as i32 + 2 * APRON);

    let pixel = step / FIELD;
    let mut rgba = Vec::with_capacity((count * count * 4) as usize);
    for y in north..north + count {
        for x in west..west + count {
            let point = ((f64::from(x) + 0.5) * pixel, (f64::from(y) + 0.5) * pixel);
            let grain = (hash((x, y), 19) - 0.5) * 6.0;
            let [red, green, blue] = colour_at(land, point, pixel);
            rgba.extend_from_slice(&[(red + grain) as u8, (green + grain) as u8, (blue + grain) as u8, u8::MAX]);
        }
    }
    pen.picture(&rgba, count as u32, (f64::from(west) * step, f64::from(north) * step), f64::from(count) * step);
}

/// How far a point in map units lies from the coast as it is painted: positive on land, negative on open water.
pub fn shore_at(land: &Land, (x, y): Point) -> f64 {
    Sample::at(land, wobble((x / FIELD, y / FIELD))).shore
}

/// Shifts a point by under half a field, so that borders wander but a field's centre keeps its own terrain.
fn wobble((x, y): Point) -> Point {
    let shift = |salt| noise(x * 1.2, y * 1.2, salt) * 0.5 + noise(x * 4.0, y * 4.0, salt + 1) * 0.14;
    (x + shift(11), y + shift(13))
}

/// The three by three fields around a point, weighed by a quadratic B-spline so that stairs become curves.
struct Sample {
    /// The weight of each ground. Only the first `grounds` are in use.
    shares: [(Terrain, f64); 9],
    grounds: usize,
    shore: f64,
    /// How steeply the land rises towards the south-east, which turns it to the sun.
    slope: f64,
}

impl Sample {
    fn at(land: &Land, (x, y): Point) -> Sample {
        let spline = |t: f64| [(1.0 - t) * (1.0 - t) / 2.0, 0.5 + t * (1.0 - t), t * t / 2.0];
        let gradient = |t: f64| [t - 1.0, 1.0 - 2.0 * t, t];
        let (across, down) = (x - x.floor(), y - y.floor());
        let (across, east, down, south) = (spline(across), gradient(across), spline(down), gradient(down));
        let (west, north) = (x.floor() as i32 - 1, y.floor() as i32 - 1);

        let mut sample = Sample { shares: [(Terrain::Sea, 0.0); 9], grounds: 0, shore: 0.0, slope: 0.0 };
        for row in 0..3 {
            for column in 0..3 {
                let plot = land.plot((west + column as i32, north + row as i32));
                let weight = across[column] * down[row];
                sample.add(plot.ground, weight);
                sample.shore += plot.shore * weight;
                sample.slope += plot.ground.height() * (east[column] * down[row] + across[column] * south[row]);
            }
        }
        sample
    }

    fn add(&mut self, ground: Terrain, weight: f64) {
        match self.shares[..self.grounds].iter_mut().find(|(known, _)| *known == ground) {
            Some((_, share)) => *share += weight,
            None => {
                self.shares[self.grounds] = (ground, weight);
                self.grounds += 1;
            }
        }
    }

    /// The colour on this side of the shore, and how much of it is not the leading ground's.
    fn wash(&self) -> (Colour, f64) {
        let (mut colour, mut total, mut leading) = ([0.0; 3], f64::MIN_POSITIVE, 0.0);
        for &(ground, share) in &self.shares[..self.grounds] {
            if ground.is_open_water() == (self.shore <= 0.0) {
                // A high power keeps the washes apart, with only a narrow seam between them.
                let cubed = share * share * share;
                let weight = cubed * cubed * cubed;
                total += weight;
                leading = if weight > leading { weight } else { leading };
                colour = blend(colour, ground.wash(), weight / total);
            }
        }
        (colour, 1.0 - leading / total)
    }
}

/// `pixel` is the width of one pixel, which keeps lines the same weight at any scale.
fn colour_at(land: &Land, (x, y): Point, pixel: f64) -> Colour {
    let (u, v) = wobble((x, y));
    let sample = Sample::at(land, (u, v));
    let shore = sample.shore;
    let (mut colour, seam) = sample.wash();
    let mut light = 1.0 + noise(x * 0.6, y * 0.6, 15) * 0.1;

    if shore > 0.0 {
        let roll = noise(u + 0.15, v * 1.4 + 0.2, 17) - noise(u, v * 1.4, 17);
        // Seams are darker, as pigment gathers at the rim of a wash.
        light += sample.slope * 0.16 + roll * 0.3 - seam * 0.13 + noise(x * 7.0, y * 7.0, 16) * 0.035;
        if shore < 0.4 {
            colour = blend(colour, STRAND, 1.0 - smooth_step(0.12, 0.2, shore + noise(x, y, 18) * 0.24));
        }
    } else {
        colour = blend(SHALLOWS, colour, smooth_step(-0.5, 2.6, -shore));
        if shore > -1.2 {
            for (offshore, strength) in RIPPLES {
                let nearness = 1.0 - smooth_step(0.0, pixel.max(0.03), (shore + offshore).abs());
                colour = blend(colour, FOAM, strength * nearness);
            }
        }
    }
    let [red, green, blue] =
        blend(colour, SHORE_INK, 0.85 * (1.0 - smooth_step(pixel * 0.4, pixel * 1.6, shore.abs())));
    [red * light, green * light, blue * light]
}

fn blend(from: Colour, to: Colour, share: f64) -> Colour {
    [lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::centre;

    #[test]
    fn the_painted_coast_leaves_each_centre_on_its_own_side() {
        let land = Land::sketch(&["~~......", "~....oo.", ".....oo.", "..~~....", "..~~~..."]);
        for field in land.fields() {
            assert_eq!(shore_at(&land, centre(field)) < 0.0, land.terrain(field).is_open_water(), "{field:?}");
        }
    }
}
