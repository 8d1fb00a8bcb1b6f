//! The places that are not towns: the mine and the citadel.

use crate::noise::Dice;
use crate::pen::{INK, Pen};

use super::buildings::{self, Cap, Masonry};
use super::relief;

pub fn mine(pen: &Pen, dice: &mut Dice) {
    pen.placed((0.0, -2.0), 0.8, || relief::peak(pen, dice));
    pen.path("M-8 0v-17H8V0z").fill("#1d1418");
    pen.glow((0.0, -6.0), 9.0, "#f5a83c", 0xcc);
    pen.oval((0.0, -6.0), 2.0, 2.6).fill("#ffd970");
    pen.path("M-8 0v-17M8 0v-17M-11-17H11").stroke(INK, 4.6).stroke("#b9824a", 2.8);
    pen.path("M-3 0l-2 8M3 0l2 8M-6 3H6M-7 6H7").stroke(INK, 1.0);
    pen.path("M15-3q2-5 5-3q4-3 6 3").inked("#f2c45e");
    pen.path("M13-3H28l-2 7H15z").inked("#7a5a44");
    pen.ovals([[17.0, 5.0, 1.8, 1.8], [24.0, 5.0, 1.8, 1.8]]).fill(INK);
}

pub fn citadel(pen: &Pen, _: &mut Dice) {
    let masonry = Masonry { roof: "#a8523a", wall: "#f6dc9c", cap: Cap::Battlements };
    pen.glow((0.0, -28.0), 72.0, "#a3402a", 0x60);
    // The wind that never leaves it.
    for start in [(-74.0, -30.0), (-58.0, -58.0), (18.0, -56.0), (36.0, -26.0)] {
        pen.placed(start, 1.0, || {
            pen.path("M0 0q12-6 24-2t18-3q4-7-3-8q-5 0-4 4m-28 14q10-3 20 0").stroke("#fff6d8", 1.5);
        });
    }
    pen.shadow(8.0, 46.0, 11.0);
    for (foot, height, scale) in [((0.0, -12.0), 34.0, 1.45), ((-17.0, -6.0), 33.0, 1.1), ((17.0, -6.0), 37.0, 1.1)] {
        pen.placed(foot, scale, || buildings::tower(pen, height, masonry));
    }
    pen.rectangle((-11.0, -22.0), 22.0, 16.0).inked("#dcae70");
    pen.path("M-5-45H5L-5-30H5z").fill("#fff3c4").stroke("#7a3a1c", 1.0);
    pen.path("M0-69v-14l13 4-13 4").inked("#a3302a");
    buildings::rampart(pen, "#c47a48");
    for x in [-33.0, 33.0] {
        pen.placed((x, 1.0), 1.0, || buildings::tower(pen, 22.0, masonry));
    }
}

/// The mine as a doorway, for a map too small to show its timbers.
pub fn mine_mark(pen: &Pen, _: &mut Dice) {
    pen.path("M-10 10V-2a10 10 0 0 1 20 0V10z").fill(INK).stroke("#f2c45e", 4.5);
}

/// The citadel as one tower, for a map too small to show its walls.
pub fn citadel_mark(pen: &Pen, _: &mut Dice) {
    pen.path("M-12 17L-9-6l-5-3V-20h7v5h4v-5h6v5h4v-5h7V-9l-5 3 3 23z").stroke(INK, 6.0).fill("#c8402e");
}
