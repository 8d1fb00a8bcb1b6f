//! The light of a backdrop: sky, sun, their reflection, and the dark that closes in.

use crate::noise::Dice;

use super::Stage;

pub fn paint(stage: &Stage, sun_height: f64, dice: &mut Dice) {
    let Stage { pen, width, horizon, pixel, .. } = stage;
    let [zenith, high, low, glow] = stage.palette.sky;
    // However tall the sky, its bright part stays near the horizon.
    let lit = (520.0 / horizon).min(1.0) as f32;
    let stops = [(0.0, zenith), (1.0 - lit * 0.6, high), (1.0 - lit * 0.28, low), (1.0, glow)];
    stage.band(0.0, stage.height).fade(0.0, *horizon, &stops);

    let stars = (0..(width / pixel / 12.0) as u32).map(|_| {
        let radius = dice.between(0.4, 1.1) * pixel;
        [dice.roll() * width, dice.roll().powi(2) * horizon * 0.55, radius, radius]
    });
    pen.ovals(stars).fill("#fff3d699");

    let sun = (width / 2.0, horizon - sun_height.min(horizon * 0.5));
    pen.glow(sun, 330.0, glow, 0x99);
    pen.circle(sun, 50.0).fill("#fff0c4");
    for _ in 0..9 {
        let middle = (dice.roll() * width, horizon - dice.between(70.0, 270.0));
        pen.oval(middle, dice.between(70.0, 200.0), dice.between(2.0, 5.0)).fill("#ffd7b022");
    }
}

/// Water from the horizon down: the sky upside down, and a path of glints under the sun.
pub fn reflect(stage: &Stage, dice: &mut Dice) {
    let Stage { pen, width, horizon, .. } = stage;
    let [_, high, low, glow] = stage.palette.sky;
    let stops = [(0.0, low), (0.55, high), (1.0, stage.palette.layers[3])];
    stage.band(*horizon, stage.height).fade(*horizon, horizon + 230.0, &stops);
    for row in 0..34 {
        let near = f64::from(row) / 34.0;
        let y = horizon + 3.0 + near.powf(1.5) * 190.0;
        let thickness = 0.8 + near * 1.4;
        let glint = (width / 2.0 + dice.between(-1.0, 1.0) * (12.0 + near * 50.0), y);
        let opacity = (220.0 * (1.0 - near)) as u8;
        pen.oval(glint, dice.between(14.0, 50.0), thickness).fill(&format!("#fff0c4{opacity:02x}"));
        let ripples = [(); 2].map(|()| [dice.roll() * width, y, dice.between(20.0, 80.0), thickness]);
        pen.ovals(ripples).fill(&format!("{glow}26"));
    }
}

pub fn fireflies(stage: &Stage, dice: &mut Dice) {
    for _ in 0..(stage.width / 60.0) as u32 {
        let light = (dice.roll() * stage.width, stage.horizon + dice.between(-20.0, 190.0));
        stage.pen.glow(light, 9.0 + 2.0 * stage.pixel, "#ffe08a", 0x55);
        stage.pen.circle(light, dice.between(0.8, 1.7) * stage.pixel.sqrt()).fill("#fff3c4");
    }
}

/// Darkens the bottom, wherever the horizon lies.
pub fn nightfall(stage: &Stage) {
    let night = stage.palette.layers[4];
    let top = (stage.horizon + 60.0).min(stage.height * 0.85);
    stage.band(top, stage.height).fade(top, stage.height, &[(0.0, &format!("{night}00")), (1.0, night)]);
}
