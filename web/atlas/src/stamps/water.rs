//! Water, and what floats or swims in it.

use crate::noise::Dice;
use crate::pen::{INK, Pen};

use super::trees;

pub fn wave(pen: &Pen, _: &mut Dice) {
    pen.path("M-10 0q3 0 5-3q2 3 5 3t5-3q2 3 5 3").stroke("#d8f0e477", 1.2);
}

pub fn lilies(pen: &Pen, dice: &mut Dice) {
    pen.path("M-14 6h9M6 8h8").stroke("#e6f6e888", 1.0);
    pen.path("M-4 0l5-1.6a6 3.2 0 1 0 .6 2.6zM9 3l3.5-1a4 2.2 0 1 0 .2 1.8z").fill("#7fae58").stroke("#2f5238", 0.7);
    if dice.chance(0.6) {
        pen.path("M-5-1l-3-4 2.4 1 .8-3 1.2 3 2.4-1-2.2 4z").fill("#fff0ec").stroke("#b8607a", 0.6);
    }
}

/// A pool under palms.
pub fn spring(pen: &Pen, dice: &mut Dice) {
    pen.placed((dice.between(-14.0, -8.0), -8.0), 0.9, || trees::palm(pen, dice));
    pen.path("M-16-2q1-7 13-6q8-3 15 1q7 4 1 8q-8 4-17 2q-12 1-12-5z")
        .stroke("#e9dca0", 4.0)
        .fill("#5fb6b4")
        .stroke("#3f6a60", 1.0);
    pen.path("M-8-3h7M2 0h6").stroke("#e6f6e8cc", 1.0);
    pen.placed((dice.between(12.0, 17.0), 5.0), 1.05, || trees::palm(pen, dice));
}

pub fn ship(pen: &Pen, dice: &mut Dice) {
    if dice.chance(0.5) {
        pen.mirror();
    }
    pen.path("M-24 3q6 3 12 0t12 0 12 0 12 0").stroke("#e6f6e899", 1.2);
    pen.path("M0-6v-32l8 2.5-8 2").inked("#b8503a");
    pen.path("M3-31L25-13L13-11z").inked("#e6d6b0");
    pen.path("M-19-11h7v3Q2-5 20-11L12 2H-13z").inked("#8a5430");
    pen.path("M-14-3Q0-1 14-4").stroke("#e0b060", 1.0);
    pen.path("M-9-31H8q6 10 0 21H-10q5-10 1-21").inked("#f9efd4");
    pen.path("M-2-30.5h4q5 10 0 20h-4.5q5-10 .5-20").fill(dice.pick(&["#b8503a", "#3f6f9c"]));
}

pub fn serpent(pen: &Pen, _: &mut Dice) {
    pen.path("M-38 2q5 3 10 0t10 0 10 0 10 0 10 0 10 0 10 0").stroke("#e6f6e899", 1.2);
    pen.path("M-22-1q4-10-1-17q-2-5-7-3M-12-1c0-14 15-14 15 0M12-1c0-10 12-10 12 0M31-1q5-2 5-8")
        .stroke(INK, 6.4)
        .stroke("#6fae7c", 4.4);
    pen.path("M-25-25l4-4 0 5 5-1-3 5M-8-14l3.5-5 3.5 5M15-11l3-4 3 4").inked("#e0a040");
    pen.path("M-24-23q-7-4-15 3l7 1-5 3q9 1 13-3").inked("#6fae7c");
    pen.circle((-30.0, -21.8), 0.9).fill(INK);
}
