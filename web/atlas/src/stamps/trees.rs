//! Trees, each kind with an outline of its own.

use crate::noise::Dice;
use crate::pen::{INK, Pen};

/// The colours of a crown: in shade, in the main, and in the sun.
type Leaves = [&'static str; 3];

pub fn oak(pen: &Pen, dice: &mut Dice) {
    const GREEN: Leaves = ["#3f6638", "#5f8c42", "#93b356"];
    const TURNING: Leaves = ["#96602a", "#c98f37", "#e8bf58"];
    let [dark, body, lit] = if dice.chance(0.11) { TURNING } else { GREEN };
    let puffs = [(-6.0, -11.0, 6.0), (6.0, -11.0, 6.0), (dice.between(-2.0, 2.0), -17.0, 7.5), (0.0, -10.0, 6.0)];
    pen.shadow(4.0, 11.0, 3.5);
    pen.path("M-1.6 0V-7h3.2V0z").fill("#6b4527").stroke(INK, 0.8);
    pen.ovals(puffs.map(|(x, y, radius)| [x, y, radius, radius])).stroke("#24331f", 2.0).fill(dark);
    pen.ovals(puffs.map(|(x, y, radius)| [x - 1.0, y - 1.6, radius * 0.76, radius * 0.76])).fill(body);
    pen.ovals([[-3.0, -20.0, 3.4, 2.5], [-8.0, -13.5, 2.2, 1.7]]).fill(lit);
}

pub fn birch(pen: &Pen, dice: &mut Dice) {
    const GREEN: Leaves = ["#7c9f46", "#aec860", "#dbe68e"];
    const TURNING: Leaves = ["#bf9f3a", "#e6cb58", "#f8e996"];
    let [dark, body, lit] = if dice.chance(0.22) { TURNING } else { GREEN };
    pen.shadow(3.0, 7.0, 2.4);
    pen.rotate(dice.between(-0.1, 0.1));
    pen.path("M0-32q5 2 4.5 8q4 4 2 8q0 5-6.5 4q-7 1-7-5q-1-5 2.5-8q0-6 4.5-7z").stroke("#3c4c26", 1.8).fill(dark);
    pen.path("M0-31.5q3 3 1.5 8q3 5-1 9q-6 1-7-3q0-5 2.5-7q0-6 4-7z").fill(body);
    pen.ovals([[-1.6, -26.5, 1.4, 2.4], [-4.0, -19.0, 1.3, 2.0]]).fill(lit);
    pen.path("M0 0V-15").stroke(INK, 3.8).stroke("#fbf6e6", 2.5);
    pen.path("M-1.2-3h1.3M1.2-7H0M-1.2-11h1.3").stroke(INK, 0.9);
}

pub fn pine(pen: &Pen, _: &mut Dice) {
    pen.shadow(4.0, 9.0, 3.0);
    pen.path("M0 1V-4").stroke(INK, 2.4);
    pen.path("M0-29L-5-19h2.2L-8-11h2.8L-10.5-3Q0-1 10.5-3L5.2-11H8L2.8-19H5z").stroke("#1c2624", 1.8).fill("#264c42");
    pen.path("M0-29L-5-19h2.2L-8-11h2.8L-10.5-3Q-5-1.5 0-2").fill("#47785a");
}

pub fn black_pine(pen: &Pen, _: &mut Dice) {
    // Drawn out, and hooked at the tips of its boughs, to tell it from a pine without its colour.
    let left = "M2-34Q-1-26-7-24l4 1Q-5-17-10-16l5 1Q-7-8-13-7Q-6-2 0-3";
    let right = "M2-34Q2-26 7-23l-4 0Q5-17 10-15l-5 0Q7-8 13-6Q6-2 0-3";
    pen.shadow(4.0, 9.0, 3.0);
    pen.path("M0 1V-4").stroke(INK, 2.4);
    pen.path(&[left, right].concat()).stroke("#181424", 1.8).fill("#2b2640");
    pen.path(left).fill("#584c7a");
}

/// A dead tree, with a wisp beside it.
pub fn snag(pen: &Pen, _: &mut Dice) {
    pen.path("M0 0Q2-10-1-22M1-9l6-5 1-6M0-13l-6-4-1-5M7-14l4-1").stroke("#221c2c", 3.0).stroke("#8d8498", 1.1);
    pen.circle((7.0, -4.0), 3.4).fill("#c9f0d833");
    pen.circle((7.0, -4.0), 1.3).fill("#c9f0d8");
}

pub fn palm(pen: &Pen, dice: &mut Dice) {
    pen.shadow(5.0, 8.0, 2.5);
    if dice.chance(0.5) {
        pen.mirror();
    }
    pen.path("M0 0Q4-9 2-19").stroke(INK, 3.2).stroke("#9a6a38", 1.8);
    pen.path("M2-19q-9-6-13 5q7-5 13-5q9-6 13 6q-7-6-13-6q-2-10-11-7q6 2 11 7q3-10 12-6q-7 1-12 6")
        .stroke("#24401f", 1.7)
        .fill("#62a046");
}

/// The flat-topped tree of the steppe.
pub fn thorn_tree(pen: &Pen, _: &mut Dice) {
    pen.shadow(4.0, 11.0, 2.5);
    pen.path("M0 0Q1-7-5-14M0-5Q2-10 6-14").stroke("#4d3420", 1.8);
    pen.path("M-14-14q1-5 8-5q5-4 12-1q8 0 9 6q-14 3-29 0z").fill("#84903f").stroke("#3c4022", 1.0);
    pen.path("M-10-16q6-3 13-3").stroke("#b8bc62", 1.6);
}
