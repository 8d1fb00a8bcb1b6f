//! Things cut from one colour of paper. Each stands on the origin, and a full-grown tree is 100 units tall.

use std::f64::consts::TAU;

use crate::geometry::Point;
use crate::noise::Dice;
use crate::pen::Pen;

pub type Silhouette = fn(&Pen, &mut Dice, &str);

pub fn fir(pen: &Pen, dice: &mut Dice, colour: &str) {
    // Down each side, every bough droops to its tip and comes back along a ragged hem.
    let mut flank = |side: f64| -> Vec<Point> {
        let boughs = (0..13).map(f64::from).flat_map(|bough| {
            let reach = side * (2.4 + bough * 1.45 + dice.between(0.0, 3.0));
            let y = -92.0 + bough * 6.2 + dice.between(0.0, 2.0);
            [(0.62, -3.0), (1.0, -0.5), (0.78, -0.6), (0.7, 1.2), (0.52, -0.4), (0.44, 1.2), (0.3, 0.0)]
                .map(|(out, down)| (reach * out, y + down))
        });
        boughs.chain([(side * 1.6, -15.0), (side * 2.0, 8.0)]).collect()
    };
    let (left, right) = (flank(-1.0), flank(1.0));
    pen.line(left.into_iter().rev().chain([(0.0, -103.0)]).chain(right)).fill(colour);
}

/// Leaves as `count` discs of about `leaf` in radius, strewn over an oval.
fn foliage(pen: &Pen, dice: &mut Dice, colour: &str, [x, y, across, down]: [f64; 4], count: u32, leaf: f64) {
    let discs = (0..count).map(|_| {
        let (angle, out) = (dice.roll() * TAU, dice.roll().sqrt());
        // The smallest are at the rim, which makes the edge leafy.
        let radius = leaf * (1.7 - out * 1.2) * dice.between(0.7, 1.3);
        [x + angle.cos() * out * across, y + angle.sin() * out * down, radius, radius]
    });
    pen.ovals(discs).fill(colour);
}

pub fn broadleaf(pen: &Pen, dice: &mut Dice, colour: &str) {
    pen.path("M-8 8Q-1-10-4-30L-19-48l2-2L-2-38V-58H2L3-40l14-11 2 2L4-30Q2-10 8 8z").fill(colour);
    for bough in [[-18.0, -52.0, 16.0, 11.0], [18.0, -54.0, 16.0, 11.0], [0.0, -70.0, 22.0, 15.0]] {
        foliage(pen, dice, colour, bough, 110, 3.2);
    }
}

pub fn birch(pen: &Pen, dice: &mut Dice, colour: &str) {
    pen.rotate(dice.between(-0.07, 0.07));
    pen.path("M-2.2 8Q0-40-.5-88h1Q2-40 2.2 8zM0-40l-11-18 .6-.4L1-43zM0-50l11-17 .6.4L1-47z").fill(colour);
    for bough in [[-9.0, -62.0, 8.0, 12.0], [9.0, -70.0, 8.0, 12.0], [0.0, -86.0, 9.0, 14.0]] {
        foliage(pen, dice, colour, bough, 70, 1.4);
    }
    pen.path("M-.8 0v-6M-.6-9v-8M-.3-20v-5M0-28v-8").stroke("#fff0c455", 1.0);
}

pub fn poplar(pen: &Pen, dice: &mut Dice, colour: &str) {
    pen.path("M-1.5 8V-12Q-12-30 0-84Q12-30 1.5-12V8z").fill(colour);
    foliage(pen, dice, colour, [0.0, -46.0, 8.0, 35.0], 140, 2.0);
}

pub fn bush(pen: &Pen, dice: &mut Dice, colour: &str) {
    foliage(pen, dice, colour, [0.0, -3.0, 17.0, 10.0], 110, 2.6);
}

pub fn thorn_tree(pen: &Pen, dice: &mut Dice, colour: &str) {
    pen.path("M0 6Q2-18-16-44M0-12Q4-30 19-42M2-22L0-52").stroke(colour, 2.6);
    for bough in [[-18.0, -46.0, 17.0, 3.0], [19.0, -44.0, 16.0, 3.0], [0.0, -55.0, 22.0, 4.0]] {
        foliage(pen, dice, colour, bough, 80, 1.9);
    }
}

pub fn snag(pen: &Pen, dice: &mut Dice, colour: &str) {
    turn_either_way(pen, dice);
    pen.path("M-7 8Q0-14-3-36L-15-50l-3-16 5 14L-1-43Q3-62-2-84Q7-64 4-46l12-9 4-17-1 19L4-38Q2-12 8 8z").fill(colour);
    pen.path("M-12-48l-14-5-5-10 6 9 11 3zM15-54l13-3 4-10-5 9-11 1zM1-63l7-7 3-10-4 9-6 5z").fill(colour);
    pen.path("M0-24l-14-5-4-10 5 9 13 3z").fill(colour);
}

pub fn palm(pen: &Pen, dice: &mut Dice, colour: &str) {
    turn_either_way(pen, dice);
    pen.path("M-3 8Q-2-40 11-70h2.5Q2-40 3 8z").fill(colour);
    for side in [-1.0, 1.0] {
        for lift in [-0.55, 0.0, 0.5, 1.0] {
            pen.placed((12.0, -70.0), dice.between(0.85, 1.1), || {
                pen.transform([side, 0.0, 0.0, 1.0, 0.0, 0.0]);
                pen.rotate(-lift);
                pen.path("M0 0Q18-13 34 8l-5-5-1 3-4-6-1 4-4-6-2 4-3-5-2 4-3-4z").fill(colour);
            });
        }
    }
}

pub fn reeds(pen: &Pen, dice: &mut Dice, colour: &str) {
    for _ in 0..6 {
        pen.placed((dice.between(-10.0, 10.0), 4.0), dice.between(0.55, 1.0), || {
            pen.rotate(dice.between(-0.2, 0.2));
            pen.path("M-.6 0L0-58L.6 0Q3-24 13-36Q4-22 2 0zM0 0Q-2-18-9-28Q-3-16-2 0z").fill(colour);
            pen.path("M0-43v-8").stroke(colour, 2.8);
        });
    }
}

pub fn rock(pen: &Pen, dice: &mut Dice, colour: &str) {
    turn_either_way(pen, dice);
    let outline = dice.pick(&[
        "M-24 12l3-18 8-9 13-3 11 8 5 9 8 3 2 10z",
        "M-18 12l3-26 4-4 2-20 7-9 6 6 2 17 5 3 3 15 6 6 2 12z",
        "M-26 12l5-16 6-2 4-19 9-4 7 9 2 11 8-5 7 8 4 18z",
    ]);
    pen.path(outline).fill(colour);
}

pub fn haystack(pen: &Pen, _: &mut Dice, colour: &str) {
    pen.path("M-15 6Q-16-20-1-27l.5-7h1L1-27Q16-20 15 6zM18 6V-13h2V6zM33 6V-12h2V6zM14-10l25 1v2l-25-1z").fill(colour);
}

pub fn column(pen: &Pen, dice: &mut Dice, colour: &str) {
    turn_either_way(pen, dice);
    let outline = dice.pick(&[
        "M-9 12V-4h3l1-58h-3v-4h-3v-6H7l4 3v3H8v4H5L6-4H9V12z",
        "M-9 12V-4h3l.5-38 4 3 2 6 3-1L6-4H9V12zM11 10l2-14 14 3-1 11z",
    ]);
    pen.path(outline).fill(colour);
}

pub fn arch(pen: &Pen, dice: &mut Dice, colour: &str) {
    turn_either_way(pen, dice);
    pen.path("M-26 12V-60h5v-7h9v3H2l3 6 9 1 2 9 7 2v18l6 3v9l7 3V12H12V-28Q11-44-1-50Q-13-44-14-28V12z").fill(colour);
}

pub fn house(pen: &Pen, dice: &mut Dice, colour: &str) {
    turn_either_way(pen, dice);
    let outline = dice.pick(&[
        "M-16 12V-26h-4L0-50l8 9v-9h4v14l8 10h-4V12z",
        "M-22 12V-24h-3l10-16H6v-6h4v6h5l10 16h-3V12z",
        "M-13 12V-18h-3V-38h-3L0-60l19 22h-3v20h-3V12z",
    ]);
    pen.path(outline).fill(colour);
    for place in [(-8.0, -22.0), (0.0, -22.0), (8.0, -22.0), (-7.0, -9.0), (7.0, -9.0)] {
        if dice.chance(0.3) {
            window(pen, place);
        }
    }
}

pub fn steeple(pen: &Pen, _: &mut Dice, colour: &str) {
    pen.path("M-9 12V-56h-3L-.5-90V-101l11 3-10 3v5L12-56H9V-24l10 12V12z").fill(colour);
    window(pen, (0.0, -46.0));
}

/// A window with a lamp behind it.
pub fn window(pen: &Pen, middle: Point) {
    pen.glow(middle, 7.0, "#ffb04a", 0x44);
    pen.placed(middle, 1.0, || {
        pen.path("M-1.4 2.4v-3.6a1.4 1.4 0 0 1 2.8 0v3.6z").fill("#f8bc68");
    });
}

fn turn_either_way(pen: &Pen, dice: &mut Dice) {
    if dice.chance(0.5) {
        pen.mirror();
    }
}
