//! The ground, one colour to a pixel: washes of land, the inked coast, and water that deepens under ripples.
//!
//! Distances here are in fields.

mod patch;

use crate::geometry::{FIELD, Point, lerp, smooth_step};
use crate::land::Land;
use crate::noise::{hash, noise};
use crate::pen::Pen;
use crate::terrain::Colour;
use crate::view::View;

use patch::{Patch, Sample};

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
    let mut patch = Patch::around(land, (0, 0));
    for y in north..north + count {
        for x in west..west + count {
            let point = ((f64::from(x) + 0.5) * pixel, (f64::from(y) + 0.5) * pixel);
            let grain = (hash((x, y), 19) - 0.5) * 6.0;
            let [red, green, blue] = colour_at(&mut patch, point, pixel);
            rgba.extend_from_slice(&[(red + grain) as u8, (green + grain) as u8, (blue + grain) as u8, u8::MAX]);
        }
    }
    pen.picture(&rgba, count as u32, (f64::from(west) * step, f64::from(north) * step), f64::from(count) * step);
}

/// How far a point in map units lies from the coast as it is painted: positive on land, negative on open water.
pub fn shore_at(land: &Land, (x, y): Point) -> f64 {
    Patch::around(land, (0, 0)).sample(wobble((x / FIELD, y / FIELD))).shore
}

/// Shifts a point by under half a field, so that borders wander but a field's centre keeps its own terrain.
fn wobble((x, y): Point) -> Point {
    let shift = |salt| noise(x * 1.2, y * 1.2, salt) * 0.5 + noise(x * 4.0, y * 4.0, salt + 1) * 0.14;
    (x + shift(11), y + shift(13))
}

/// `pixel` is the width of one pixel, which keeps lines the same weight at any scale.
fn colour_at(patch: &mut Patch, (x, y): Point, pixel: f64) -> Colour {
    let (u, v) = wobble((x, y));
    let Sample { mut colour, seam, shore, slope } = patch.sample((u, v));
    let mut light = 1.0 + noise(x * 0.6, y * 0.6, 15) * 0.1;

    if shore > 0.0 {
        let roll = noise(u + 0.15, v * 1.4 + 0.2, 17) - noise(u, v * 1.4, 17);
        // Seams are darker, as pigment gathers at the rim of a wash.
        light += slope * 0.16 + roll * 0.3 - seam * 0.13 + noise(x * 7.0, y * 7.0, 16) * 0.035;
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
