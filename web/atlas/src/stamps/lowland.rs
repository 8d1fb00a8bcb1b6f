//! What grows or lies low on open ground: grass, crops, reeds and shells.

use std::f64::consts::FRAC_PI_2;

use crate::noise::Dice;
use crate::pen::Pen;

pub fn tuft(pen: &Pen, dice: &mut Dice) {
    pen.path("M-2 0l-2-4M0 0v-6M2 0l2.5-4").stroke("#566e32aa", 1.0);
    if dice.chance(0.35) {
        let flowers = [[7.0, 1.0, 1.3, 1.3], [11.0, -2.0, 1.3, 1.3], [12.0, 3.0, 1.1, 1.1]];
        pen.ovals(flowers).fill(dice.pick(&["#fff6dc", "#cf5a44", "#fff6dc", "#8f7cc8"]));
    }
}

/// Tall grass, all bent by the same wind.
pub fn feather_grass(pen: &Pen, _: &mut Dice) {
    pen.path("M-4 0q0-6 4-9M-1 0q1-8 7-11M2 0q1-5 7-7M-8 1.5H6").stroke("#86682ecc", 1.0);
    pen.path("M0-9l3-1.2M6-11l3.5-.6M9-7l3 0").stroke("#fbf0c8", 1.6);
}

/// Tilled ground that fills a field.
pub fn crop(pen: &Pen, dice: &mut Dice) {
    pen.placed((0.0, 0.0), 1.0, || strips(pen, dice));
    if dice.chance(0.2) {
        pen.placed((dice.between(-12.0, 12.0), dice.between(-6.0, 16.0)), 1.0, || haystack(pen));
    }
}

/// Two or three hedged strips, leaning the same way everywhere.
fn strips(pen: &Pen, dice: &mut Dice) {
    const HALF: f64 = 22.0;
    pen.transform([1.0, -0.04, -0.14, 0.98, 0.0, 0.0]);
    if dice.chance(0.5) {
        pen.rotate(FRAC_PI_2);
    }
    let cuts: &[f64] =
        if dice.chance(0.5) { &[-HALF, -7.0, 7.0, HALF] } else { &[-HALF, dice.between(-7.0, 7.0), HALF] };
    for strip in cuts.windows(2) {
        let width = strip[1] - strip[0];
        let colour = dice.pick(&["#e8cc72", "#d8b660", "#a9b65e", "#c4c26c", "#e8cc72", "#b9975c"]);
        pen.rectangle((strip[0], -HALF), width, 2.0 * HALF).fill(colour).stroke("#6c7c3e", 1.2);
        let count = (width / 4.5).round();
        let furrows: String = (1..count as u32)
            .map(|furrow| format!("M{:.1}-18V18", strip[0] + width * f64::from(furrow) / count))
            .collect();
        pen.path(&furrows).stroke("#6e5a2650", 1.0);
    }
    let hedge = dice.between(-HALF, 6.0);
    let bushes = [0.0, 4.5, 9.0, 15.0].map(|along| [hedge + along, HALF, 2.8, 2.8]);
    pen.ovals(bushes).stroke("#2f4a28", 1.4).fill("#5f8c42");
}

fn haystack(pen: &Pen) {
    pen.shadow(3.0, 8.0, 2.2);
    pen.path("M-6 0Q-6-10 0-12Q6-10 6 0Q0 2-6 0M0-12v-3").fill("#f0d070").stroke("#5c4420", 1.0);
    pen.path("M0-12Q6-10 6 0L2 1Q4-6 0-12").fill("#8a5a2855");
}

pub fn reeds(pen: &Pen, dice: &mut Dice) {
    pen.oval((2.0, 1.0), dice.between(8.0, 13.0), 3.5).fill("#7fb6aa").stroke("#4c7466", 0.8);
    pen.path("M-6 0l-2-8M-3 0v-11M0 0l2-8M-13 6h7M8 7h6").stroke("#3c5232", 1.0);
    pen.path("M-3-9v-3M2-7l.5-3").stroke("#5b3a22", 2.2);
}

/// A scallop or a starfish.
pub fn shell(pen: &Pen, dice: &mut Dice) {
    pen.rotate(dice.between(-0.6, 0.6));
    if dice.chance(0.55) {
        pen.path("M0 2L-4.5-2Q-4-6 0-6T4.5-2z").fill("#fff4e4").stroke("#94623f", 0.8);
        pen.path("M0 2L-2-5M0 2L2-5").stroke("#c8906c", 0.6);
    } else {
        pen.path("M0-5l1.3 3.3 3.6.2-2.8 2.3 1 3.5L0 2.3l-3 2 .9-3.5-2.8-2.3 3.6-.2z")
            .fill("#e88a5c")
            .stroke("#8c4428", 0.7);
    }
}

pub fn stipple(pen: &Pen, dice: &mut Dice) {
    let grains = [(); 6].map(|()| [dice.between(-10.0, 10.0), dice.between(-7.0, 7.0), 0.7, 0.7]);
    pen.ovals(grains).fill("#a07c48aa");
}
