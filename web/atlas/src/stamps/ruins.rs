//! What is left of older buildings.

use crate::noise::Dice;
use crate::pen::{INK, Pen, SHADE};

const STONE: &str = "#e6dcc4";

pub fn ruin(pen: &Pen, dice: &mut Dice) {
    pen.shadow(4.0, 19.0, 4.0);
    dice.pick::<fn(&Pen)>(&[arch, colonnade, stump])(pen);
    pen.ovals([[-14.0, -1.0, 3.4, 2.4], [-10.0, 0.5, 2.6, 1.8]]).stroke("#2f4a28", 1.2).fill("#6f9448");
}

fn arch(pen: &Pen) {
    pen.path("M-14 0V-23l4-1v-4H2l2 4 5 1 1 6 5 2V0H6V-11a6 7 0 0 0-12 0V0z").inked(STONE);
    pen.path("M9-23l1 6 5 2V0H9zM-6 0V-11q1-6 6-7q-3 3-3 7V0z").fill(SHADE);
    pen.path("M-14-7h5M-14-15h4M-6-23h6M-3-28v5M7-8h5").stroke("#33261f88", 0.7);
}

fn colonnade(pen: &Pen) {
    pen.path("M-13-2V-22h5V-2zM-2-2V-22h5V-2zM9-2V-10l2-3 3 2V-2zM-16-22v-4H3l3 4zM-17 1v-3H17V1z").inked(STONE);
    pen.path("M-10-2V-22h2V-2zM1-2V-22h2V-2zM12-2V-12l2 1V-2z").fill(SHADE);
}

/// The foot of a tower.
fn stump(pen: &Pen) {
    pen.path("M-10 0V-29h4v3h3l2 5 4-1 2 6 3 1V-9h5l1 4h4V0Q0 3-10 0z").inked(STONE);
    pen.path("M3-22l2 6 3 1V1H3z").fill(SHADE);
    pen.path("M-6-15v-4a1.5 1.5 0 0 1 3 0v4zM-4 1v-5a2.5 2.5 0 0 1 5 0v5z").fill(INK);
    pen.path("M-10-10h5M0-12h4M9-4h4").stroke("#33261f88", 0.7);
}

/// A fallen drum and a block.
pub fn rubble(pen: &Pen, _: &mut Dice) {
    pen.path("M-8 0l1-4 9 1.5-1 4zM5 1v-4h5v4z").fill(STONE).stroke(INK, 0.8);
}
