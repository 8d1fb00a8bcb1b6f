//! Towns, each built in the manner of the country around it.

use crate::geometry::Point;
use crate::noise::Dice;
use crate::pen::Pen;

use super::buildings::{self, Cap, Masonry};
use super::{Stamp, lowland, trees};

const RED_TILE: Masonry = Masonry { roof: "#b8503a", wall: "#ecdcb8", cap: Cap::Cone };

pub fn market_town(pen: &Pen, _: &mut Dice) {
    keep(pen, RED_TILE);
    walled(pen, RED_TILE);
}

pub fn mill_town(pen: &Pen, _: &mut Dice) {
    let masonry = Masonry { roof: "#d4843a", ..RED_TILE };
    pen.placed((1.0, -21.0), 1.1, || buildings::windmill(pen, masonry));
    walled(pen, masonry);
}

pub fn port(pen: &Pen, _: &mut Dice) {
    pen.placed((1.0, -18.0), 1.0, || buildings::lighthouse(pen));
    walled(pen, Masonry { roof: "#4678a8", wall: "#f2ead6", cap: Cap::Cone });
}

pub fn desert_town(pen: &Pen, dice: &mut Dice) {
    let masonry = Masonry { roof: "#2f9296", wall: "#f0d39a", cap: Cap::Dome };
    plant(pen, dice, trees::palm, &[(-30.0, -20.0), (-42.0, -4.0), (33.0, -20.0)]);
    keep(pen, masonry);
    walled(pen, masonry);
}

pub fn mountain_town(pen: &Pen, _: &mut Dice) {
    let masonry = Masonry { roof: "#66728c", wall: "#d0cac0", cap: Cap::Battlements };
    pen.placed((-8.0, -20.0), 1.0, || buildings::tower(pen, 26.0, masonry));
    pen.placed((5.0, -18.0), 1.2, || buildings::tower(pen, 31.0, masonry));
    walled(pen, masonry);
}

pub fn woodland_town(pen: &Pen, dice: &mut Dice) {
    let masonry = Masonry { roof: "#d8a83c", wall: "#e8d4a8", cap: Cap::Cone };
    pen.placed((0.0, -20.0), 1.7, || trees::oak(pen, dice));
    stockaded(pen, masonry);
}

pub fn blackwood_town(pen: &Pen, _: &mut Dice) {
    let masonry = Masonry { roof: "#664a86", wall: "#c4b4a0", cap: Cap::Cone };
    keep(pen, masonry);
    stockaded(pen, masonry);
}

/// Thatched houses on a deck over the water.
pub fn marsh_town(pen: &Pen, dice: &mut Dice) {
    let masonry = Masonry { roof: "#7c9444", wall: "#d4bc8c", cap: Cap::Cone };
    pen.oval((0.0, 1.0), 39.0, 10.0).fill("#7fb6aa").stroke("#4c7466", 1.0);
    keep(pen, masonry);
    pen.path("M-29-6v9M-19-6v11M-9-6v12M9-6v12M19-6v11M29-6v9").stroke("#4d3420", 2.2);
    pen.path("M-33-4l5-9H28l5 9zM-4-4L-6 11H6L4-4z").inked("#b9905a");
    houses(pen, masonry);
    plant(pen, dice, lowland::reeds, &[(-32.0, 9.0), (32.0, 9.0)]);
}

/// Fresh timber behind a palisade, under a builders' crane.
pub fn frontier_town(pen: &Pen, _: &mut Dice) {
    pen.path("M-2-16V-58M-14-51L24-60M-2-38L12-57").stroke("#33261f", 4.2).stroke("#c99a5c", 2.2);
    pen.path("M22-59v13").stroke("#33261f", 1.0);
    pen.path("M16-46h12v6H16z").inked("#d0cac0");
    stockaded(pen, Masonry { roof: "#a8763e", wall: "#e6c690", cap: Cap::Cone });
}

/// A town as a dot, for a map too small to show its roofs.
pub fn dot(pen: &Pen, _: &mut Dice) {
    pen.circle((0.0, 0.0), 12.0).stroke("#33261f", 10.0).fill("#b8402e").stroke("#fff3d6", 5.0);
}

fn keep(pen: &Pen, masonry: Masonry) {
    pen.placed((2.0, -18.0), 1.15, || buildings::tower(pen, 24.0, masonry));
}

fn houses(pen: &Pen, masonry: Masonry) {
    for foot in [(-15.0, -19.0), (17.0, -18.0), (-20.0, -9.0), (18.0, -8.0), (-2.0, -8.0)] {
        pen.placed(foot, 1.0, || buildings::house(pen, masonry));
    }
}

fn walled(pen: &Pen, masonry: Masonry) {
    pen.shadow(5.0, 42.0, 11.0);
    houses(pen, masonry);
    buildings::rampart(pen, masonry.wall);
    for x in [-31.0, 31.0] {
        pen.placed((x, 1.0), 0.85, || buildings::tower(pen, 19.0, masonry));
    }
}

fn stockaded(pen: &Pen, masonry: Masonry) {
    pen.shadow(5.0, 42.0, 11.0);
    houses(pen, masonry);
    buildings::palisade(pen);
    for x in [-31.0, 31.0] {
        pen.placed((x, 1.0), 0.8, || buildings::tower(pen, 21.0, Masonry { wall: "#b98c56", ..masonry }));
    }
}

fn plant(pen: &Pen, dice: &mut Dice, stamp: Stamp, feet: &[Point]) {
    for &foot in feet {
        pen.placed(foot, 0.95, || stamp(pen, dice));
    }
}
