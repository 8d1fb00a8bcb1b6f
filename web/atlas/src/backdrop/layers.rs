//! The sheets of paper: a skyline, then four layers of ground with what grows on them.

use crate::geometry::{lerp, smooth_step};
use crate::noise::Dice;

use super::scenes::{Contour, Scene};
use super::{Stage, sky};

/// How one layer is cut, in stage units.
struct Layer {
    /// How far below the horizon its ground lies.
    drop: f64,
    /// The opacity of the haze behind it.
    haze: u8,
    /// The gap between the trees of a dense forest.
    gap: f64,
    /// The share of the width that is left open in the middle.
    clearing: f64,
    /// The scale of its silhouettes.
    scale: f64,
}

const LAYERS: [Layer; 4] = [
    Layer { drop: 0.0, haze: 0x44, gap: 13.0, clearing: 0.0, scale: 0.7 },
    Layer { drop: 38.0, haze: 0x30, gap: 27.0, clearing: 0.14, scale: 1.5 },
    Layer { drop: 98.0, haze: 0x1c, gap: 56.0, clearing: 0.36, scale: 3.0 },
    Layer { drop: 190.0, haze: 0x10, gap: 105.0, clearing: 0.76, scale: 5.6 },
];

pub fn paint(stage: &Stage, scene: &Scene, dice: &mut Dice) {
    if scene.skyline != Contour::Level {
        // The skyline dips in the middle, to leave the sun a pass to set in.
        let pass = |x: f64| lerp(0.4, 1.0, smooth_step(30.0, 220.0, (x - stage.width / 2.0).abs()));
        let skyline = |x| stage.horizon - 34.0 - scene.skyline.rise(x, 5) * pass(x);
        stage.below(skyline).fill(stage.palette.layers[0]);
    }
    if scene.is_flooded {
        sky::reflect(stage, dice);
    }
    for (depth, layer) in LAYERS.iter().enumerate() {
        let colour = stage.palette.layers[depth + 1];
        // Under a low horizon the layers close up, so that the nearest is still in the picture.
        let base = stage.horizon + layer.drop * ((stage.height - stage.horizon) / 230.0).min(1.0);
        let is_bank = scene.is_flooded && depth < LAYERS.len() - 1;
        // A bank tapers to nothing where the water begins.
        let clearing = if is_bank { [0.3, 0.42, 0.56][depth] } else { layer.clearing };
        let bulk = |x| if is_bank { smooth_step(clearing - 0.1, clearing + 0.4, stage.outward(x)) } else { 1.0 };
        let ground = |x| {
            let rise = scene.ground.rise(x, 8 + depth as u32) + stage.outward(x) * 30.0;
            base - if is_bank { (rise * 0.5 + 14.0) * bulk(x) } else { rise }
        };

        haze(stage, base, layer.haze);
        if let Some(landmark) = scene.landmark.filter(|landmark| landmark.depth == depth) {
            let x = stage.width / 2.0 + landmark.east;
            stage.pen.placed((x, ground(x)), 1.0, || (landmark.paint)(&stage.pen, colour));
        }
        if is_bank {
            let waterline: Vec<_> = stage.across(|x| base + bulk(x) * (4.0 + layer.drop * 0.7)).collect();
            stage.pen.line(stage.across(ground).chain(waterline.into_iter().rev())).fill(colour);
        } else {
            let shadow = stage.palette.layers[(depth + 2).min(4)];
            stage.below(ground).fade(base, base + 260.0, &[(0.0, colour), (1.0, shadow)]);
        }

        let mut x = dice.between(-10.0, 30.0);
        while x < stage.width + 40.0 && !scene.growth.is_empty() {
            let outward = stage.outward(x);
            if outward >= clearing {
                let scale = layer.scale * lerp(0.5, 1.15, outward) * dice.between(0.75, 1.2);
                stage.pen.placed((x, ground(x)), scale, || dice.pick(scene.growth)(&stage.pen, dice, colour));
                x += dice.between(0.5, 1.5) * layer.gap * scene.spacing;
            } else {
                x += layer.gap;
            }
        }
        if depth >= 2 && scene.grass > 0.0 {
            grass(stage, dice, colour, |x| (ground(x), scene.grass * bulk(x)));
        }
    }
}

/// The last light, caught between one layer and the next.
fn haze(stage: &Stage, base: f64, opacity: u8) {
    let glow = stage.palette.sky[3];
    let (clear, thick) = (format!("{glow}00"), format!("{glow}{opacity:02x}"));
    let (top, bottom) = (base - 130.0, base + 70.0);
    stage.band(top, bottom).fade(top, bottom, &[(0.0, &clear), (0.65, &thick), (1.0, &clear)]);
}

/// `turf_at` gives the level of the ground and the height of the grass on it.
fn grass(stage: &Stage, dice: &mut Dice, colour: &str, turf_at: impl Fn(f64) -> (f64, f64)) {
    let mut blades = String::new();
    let mut x = 0.0;
    while x < stage.width {
        let (level, height) = turf_at(x);
        let (lean, tall) = (dice.between(-3.0, 8.0) * height, dice.between(6.0, 22.0) * height);
        if tall > 2.0 {
            let (root, bend) = (level + 2.0, tall * 0.6);
            blades += &format!(
                "M{x:.0} {root:.0}q1-{bend:.0} {lean:.0}-{tall:.0}Q{:.0} {:.0} {:.0} {root:.0}",
                x + 3.0,
                root - bend,
                x + 4.0
            );
        }
        x += dice.between(3.0, 11.0);
    }
    stage.pen.path(&blades).fill(colour);
}
