//! The parts that towns and the citadel are built from.

use crate::pen::{INK, Pen, SHADE};

/// The top of a tower.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cap {
    Cone,
    Dome,
    Battlements,
}

/// How a place builds.
#[derive(Clone, Copy)]
pub struct Masonry {
    pub roof: &'static str,
    pub wall: &'static str,
    pub cap: Cap,
}

pub fn house(pen: &Pen, masonry: Masonry) {
    if masonry.cap == Cap::Dome {
        pen.path("M-6-11a5.5 5.5 0 0 1 11 0z").inked(masonry.roof);
        pen.path("M-9 0V-11H3V0z").inked("#f9ecc8");
        pen.path("M3 0V-11h8V0z").inked("#cfae80");
    } else {
        pen.path("M-9 0V-9l5-7 5 7V0z").inked("#f6e8c6");
        pen.path("M1 0V-9h10V0z").inked("#c2a988");
        pen.path("M-4-16H7l5.5 8H1z").inked(masonry.roof);
    }
    pen.path("M-5.5 0v-5h3v5zM5-6h2.5v3H5z").fill("#553722");
}

pub fn tower(pen: &Pen, height: f64, masonry: Masonry) {
    pen.path(&format!("M-6 0V-{height}H6V0Q0 2-6 0")).inked(masonry.wall);
    pen.rectangle((1.5, -height), 4.5, height).fill(SHADE);
    pen.placed((0.0, -height), 1.0, || {
        pen.path("M-2.5 8v-3a1.3 1.3 0 0 1 2.6 0v3z").fill(INK);
        let cap = match masonry.cap {
            Cap::Cone => "M-8 0l8-16 8 16z",
            Cap::Dome => "M-6 0c-5-8 4-9 6-15c2 6 11 7 6 15z",
            Cap::Battlements => "M-8 0v-6h3.5v2.5h2.7v-2.5h3.6v2.5h2.7v-2.5h3.5v6z",
        };
        pen.path(cap).inked(masonry.roof);
        if masonry.cap != Cap::Battlements {
            pen.path("M0-15v-8l8 2.5-8 2.5").fill("#f2c14e").stroke(INK, 0.8);
        }
    });
}

/// A curved wall with a gate, 62 units wide.
pub fn rampart(pen: &Pen, wall: &str) {
    pen.path("M-31 0v-11Q0-3 31-11V0Q0 9-31 0").inked(wall);
    for x in (-23..22).step_by(6).map(f64::from) {
        let y = -6.5 - 4.0 * (x / 31.0).powi(2);
        pen.line([(x, y), (x, y - 3.0), (x + 3.0, y - 3.0), (x + 3.0, y)]).fill(wall).stroke(INK, 0.7);
    }
    gate(pen);
}

/// A wall of sharpened stakes, as wide as a rampart.
pub fn palisade(pen: &Pen) {
    for x in (-30..30).step_by(4).map(f64::from) {
        pen.placed((x, 4.5 - 4.5 * (x / 31.0).powi(2)), 1.0, || {
            pen.path("M0 0V-11l2-4 2 4V0z").fill("#a67a48").stroke(INK, 0.8);
        });
    }
    gate(pen);
}

fn gate(pen: &Pen) {
    pen.path("M-4 4.5V0a4 4 0 0 1 8 0v4.5z").fill("#3a271c");
}

pub fn lighthouse(pen: &Pen) {
    pen.glow((0.0, -38.0), 16.0, "#fff0b0", 0xdd);
    pen.path("M-7 0L-4-34H4L7 0Q0 2-7 0").inked("#f9efd4");
    pen.path("M-6.2-8l.6-7H5.6l.6 7zM-5-22l.5-6h9l.5 6z").fill("#b8503a");
    pen.path("M-3-34v-7h6v7z").inked("#ffd970");
    pen.path("M-5-41l5-6 5 6zM-6-34H6").inked("#b8503a");
}

pub fn windmill(pen: &Pen, masonry: Masonry) {
    pen.path("M-8 0L-5-24H5L8 0z").inked("#f6e8c6");
    pen.path("M2 0V-24H5L8 0z").fill(SHADE);
    pen.path("M-7-24q7-12 14 0z").inked(masonry.roof);
    pen.path("M0-25l13-13 4 4-10 9zM0-25l13 13-4 4-9-10zM0-25l-13 13-4-4 10-9zM0-25l-13-13 4-4 9 10z").inked("#fff6dc");
}
