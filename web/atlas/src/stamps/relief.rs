//! The shapes of the land itself: peaks, hills, rocks and dunes.

use std::iter::once;

use crate::geometry::{Point, lerp};
use crate::noise::Dice;
use crate::pen::{INK, Pen, SHADE};

pub fn peak(pen: &Pen, dice: &mut Dice) {
    const SNOW_LINE: f64 = 49.0;
    let (half_width, height) = (dice.between(30.0, 40.0), dice.between(42.0, 62.0));
    let summit = (dice.between(-6.0, 6.0), -height);
    // Each point of a flank: how far down it lies, how far it juts out, and how far it is raised into a shoulder.
    let mut flank = |side: f64| {
        [(0.28, -2.0, 0.0), (0.42, 4.0, 3.0), (0.7, -2.0, 0.0), (1.0, 0.0, 0.0)].map(|(down, jut, raise)| {
            let x = lerp(summit.0, side * half_width, down) + side * jut * dice.between(0.4, 1.4);
            (x, -height * (1.0 - down) - raise)
        })
    };
    let outline: Vec<Point> = flank(-1.0).into_iter().rev().chain(once(summit)).chain(flank(1.0)).collect();
    let spine = [(0.22, -3.0), (0.42, 4.0), (0.66, -3.0), (1.15, 4.0)]
        .map(|(down, jut)| (summit.0 + jut * dice.between(0.5, 1.5), -height * (1.0 - down)));
    let foot = [(half_width * 0.5, 6.0), (0.0, 8.0), (half_width * -0.5, 6.0)];

    // The rock fades into the ground at its foot.
    let body = pen.line(outline.iter().copied().chain(foot));
    body.fade(-height, 8.0, &[(0.0, "#ecdcbe"), (0.8, "#bba98a"), (1.0, "#bba98a00")]).clipping(|| {
        if height > SNOW_LINE {
            pen.placed((0.0, -height * 0.6), 1.0, || {
                pen.path("M-40-40H40V-3L12 1l-4-6-5 9-6-8-6 7-3-6L-40 0z").fill("#fffaf0");
            });
        }
        let far_side = once(summit).chain(spine).chain([(half_width, 8.0), (half_width, -height)]);
        pen.line(far_side).fade(-height, 8.0, &[(0.0, "#3f38608a"), (0.8, "#3f38608a"), (1.0, "#3f386000")]);
        for &(x, y) in &spine[1..3] {
            pen.line([(x - 9.0, y + 1.0), (x - 15.0, y + 11.0)]).stroke("#33261f55", 1.0);
            pen.line([(x + 8.0, y + 2.0), (x + 14.0, y + 12.0)]).stroke("#33261f55", 1.0);
        }
    });
    pen.line(once(summit).chain(spine).take(4)).stroke("#33261f99", 1.0);
    pen.line(outline).stroke(INK, 1.3);
}

pub fn hill(pen: &Pen, dice: &mut Dice) {
    pen.transform([1.0, 0.0, dice.between(-0.2, 0.2), dice.between(0.85, 1.2), 0.0, 0.0]);
    pen.path("M-21 0Q-10-17 0-16T22 0Q0 5-21 0").fade(-16.0, 3.0, &[(0.0, "#d6d08c"), (1.0, "#b9b270")]);
    pen.path("M0-16Q10-15 22 0Q12 3 3 2Q9-7 0-16").fill("#5a553c48");
    pen.path("M8-10l-2 4M12-6l-2 4M16-3l-1.5 3").stroke("#4d422866", 0.9);
    pen.path("M-21 0Q-10-17 0-16T22 0").stroke("#4d4228", 1.2);
}

pub fn boulder(pen: &Pen, dice: &mut Dice) {
    let (body, far_side) = dice.pick(&[
        ("M-6 0l2-6 5-2 5 4 1 4z", "M1-8l5 4 1 4H1z"),
        ("M-8 0l1-6 4-6 6 1 4 6 0 5zM6 2l2-5 4 1 2 4z", "M3-11l4 6 0 5H0l2-6zM10-2.5l2 .5 2 4h-4z"),
        ("M-9 0l3-5 9-2 6 3 0 4zM-13 3l2-3 3 0 1 3z", "M3-7l6 3 0 4H2z"),
    ]);
    pen.shadow(3.0, 10.0, 2.4);
    pen.path(body).fill("#d2c5ac").stroke(INK, 0.9);
    pen.path(far_side).fill(SHADE);
}

pub fn pebbles(pen: &Pen, dice: &mut Dice) {
    let pebbles = [1.9, 1.3, 1.5].map(|size| [dice.between(-8.0, 8.0), dice.between(-5.0, 5.0), size, size * 0.7]);
    pen.ovals(pebbles).fill("#d8ccb4").stroke("#5c4c3ccc", 0.7);
}

pub fn dune(pen: &Pen, _: &mut Dice) {
    pen.path("M-26 2Q-10-2 0-12Q-5-3 5 4Q-10 6-26 2").fill("#fbe3a8");
    pen.path("M0-12Q12-3 27 2Q15 6 5 4Q-5-3 0-12").fill("#cf9a58");
    pen.path("M-26 2Q-10-2 0-12Q12-3 27 2").stroke("#94622f", 1.0);
}

pub fn sand_ripple(pen: &Pen, _: &mut Dice) {
    pen.path("M-9 0q5-3 10 0t9 0M-4 4q4-2 9 0").stroke("#b9834588", 1.0);
}
