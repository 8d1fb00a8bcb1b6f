//! The mapmaker's own marks: the grid, the frame and the compass rose.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4};

use crate::geometry::FIELD;
use crate::land::Land;
use crate::pen::{INK, Pen};
use crate::view::View;

const VELLUM: &str = "#f1e2bd";
const BRASS: &str = "#a67f45";

/// Faint borders between the fields on land.
pub fn grid(pen: &Pen, land: &Land, view: &View) {
    let is_land = |field| !land.terrain(field).is_open_water();
    let mut borders = String::new();
    for (x, y) in view.bounds().grown(1.0).fields().filter(|&field| is_land(field)) {
        let (west, north) = (x * FIELD as i32, y * FIELD as i32);
        if is_land((x, y - 1)) {
            borders += &format!("M{west} {north}m4 0h40");
        }
        if is_land((x - 1, y)) {
            borders += &format!("M{west} {north}m0 4v40");
        }
    }
    pen.path(&borders).stroke("#33261f22", 1.0);
}

/// A border around a square of `side`, barred once to a field so that it serves as a scale.
pub fn frame(pen: &Pen, side: f64) {
    const WIDTH: f64 = 13.0;
    pen.placed((0.0, 0.0), 1.0, || {
        for _ in 0..4 {
            pen.rectangle((0.0, 0.0), side, WIDTH).fill(VELLUM);
            for field in (0..(side / FIELD) as u32).step_by(2) {
                pen.rectangle((f64::from(field) * FIELD, 0.0), FIELD, WIDTH).fill("#5c4630");
            }
            pen.transform([0.0, 1.0, -1.0, 0.0, side, 0.0]);
        }
    });
    let inset = |by: f64| pen.rectangle((by, by), side - 2.0 * by, side - 2.0 * by);
    inset(WIDTH).stroke(INK, 3.0);
    inset(WIDTH + 9.0).stroke("#f1e2bd77", 2.0);
}

/// A rose of eight points, with north in red.
pub fn compass(pen: &Pen) {
    pen.circle((0.0, 0.0), 72.0).fill("#12304055").stroke(INK, 10.0).stroke(BRASS, 6.0);
    pen.circle((0.0, 0.0), 58.0).stroke("#f1e2bd99", 2.0);
    for (turn, scale) in [(FRAC_PI_4, 0.66), (0.0, 1.0)] {
        for quarter in 0..4 {
            pen.placed((0.0, 0.0), scale, || {
                pen.rotate(turn + f64::from(quarter) * FRAC_PI_2);
                let is_north = quarter == 0 && turn == 0.0;
                pen.path("M0 0L-17-17L0-112z").fill(VELLUM).stroke(INK, 2.0);
                pen.path("M0 0L17-17L0-112z").fill(if is_north { "#b8402e" } else { BRASS }).stroke(INK, 2.0);
            });
        }
    }
    pen.circle((0.0, 0.0), 8.0).fill("#f2c45e").stroke(INK, 2.0);
}
