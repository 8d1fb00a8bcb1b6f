//! The one thing near the middle of a backdrop that says where it is.

use crate::pen::Pen;

use super::silhouettes::window;

#[derive(Clone, Copy)]
pub struct Landmark {
    /// The layer that it stands on and takes its colour from, with 0 for the farthest.
    pub depth: usize,
    /// How far right of the middle it stands, in stage units.
    pub east: f64,
    pub paint: fn(&Pen, &str),
}

pub const SHIP: Landmark = Landmark { depth: 0, east: 105.0, paint: ship };
pub const WINDMILL: Landmark = Landmark { depth: 1, east: 105.0, paint: windmill };
pub const BRIDGE: Landmark = Landmark { depth: 1, east: 0.0, paint: bridge };
pub const MINE: Landmark = Landmark { depth: 1, east: 0.0, paint: mine };
pub const CITADEL: Landmark = Landmark { depth: 1, east: 0.0, paint: citadel };
pub const ROAD: Landmark = Landmark { depth: 2, east: 0.0, paint: road };

fn ship(pen: &Pen, colour: &str) {
    pen.path("M-30-2h11v4H16l18-7-13 17H-23zM-1 4V-62l12 3-10 3V4z").fill(colour);
    pen.path("M-14-50H12q7 22 0 46H-16q7-22 2-46zM15-44L36-8H18q4-18-3-36z").fill(colour);
}

fn windmill(pen: &Pen, colour: &str) {
    pen.path("M-24 14L-14-80h-3Q0-110 17-80h-3L24 14zM20 14V-20l22-16 24 16V14z").fill(colour);
    pen.placed((0.0, -84.0), 1.0, || {
        pen.rotate(0.5);
        for _ in 0..4 {
            pen.path("M-1.5 0V-76H15V-20H1.5V0z").fill(colour);
            pen.transform([0.0, 1.0, -1.0, 0.0, 0.0, 0.0]);
        }
    });
    pen.placed((0.0, -36.0), 2.0, || window(pen, (0.0, 0.0)));
}

fn bridge(pen: &Pen, colour: &str) {
    let deck = "M-900 2V-10L-330-24Q0-100 330-24L900-10V2";
    let arches = "H230a52 38 0 0 0-124 0H80a80 48 0 0 0-160 0H-106a52 38 0 0 0-124 0z";
    pen.path(&[deck, arches].concat()).fill(colour);
    for x in [-93.0, 93.0] {
        pen.path(&format!("M{x} -52v-32")).stroke(colour, 3.5);
        pen.placed((x, -88.0), 2.2, || window(pen, (0.0, 0.0)));
    }
}

fn mine(pen: &Pen, colour: &str) {
    pen.path("M-190 50l50-60 30-12 26-52 34-14 22-26 36 6 26 30 34 10 24 46 40 20 48 52z").fill(colour);
    pen.path("M-28 0V-62H28V0z").fade(-62.0, 0.0, &[(0.0, "#2a1622"), (1.0, "#e88a3c")]);
    pen.glow((0.0, -20.0), 80.0, "#ffb04a", 0x55);
    pen.path("M-29-2V-62M29-2V-62M-38-63H38M-29-44l17-18M29-44L12-62").stroke("#241c32", 7.0);
}

fn citadel(pen: &Pen, colour: &str) {
    let half = "M-1 60V-214H10v-9h9v9h6v-9h8v24l-8 9V-96H48V-138l-6-7v-18h8v7h7v-7h8v7h7v-7h8v18l-6 7V-56\
        h10v-8h9v8h10v-8h9v8h8V-88l-5-5 21-44 21 44-5 5V-30h30l24 90z";
    for _ in 0..2 {
        pen.path(half).fill(colour);
        for place in [(61.0, -120.0), (136.0, -70.0), (61.0, -70.0)] {
            pen.placed(place, 2.2, || window(pen, (0.0, 0.0)));
        }
        pen.mirror();
    }
    pen.path("M-1.5-212v-48l36 9-33 9v30z").fill(colour);
    pen.glow((0.0, -155.0), 44.0, "#ffb04a", 0x88);
    pen.path("M-12-175H12L-12-135H12z").fill("#ffd98c");
}

/// A signpost, and the road winding away behind it.
fn road(pen: &Pen, colour: &str) {
    pen.path("M-80 14C-20-22 80-34 18-52C-10-60 4-62 14-62C2-58 20-56 42-51C110-30 50-12 60 14z").fill("#ffe0a04a");
    pen.path("M-118 30V-104h8V30zM-142-96h58l14 11-14 11h-58zM-90-66h-54l-13 10 13 10h54z").fill(colour);
}
