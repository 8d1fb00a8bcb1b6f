//! Stamps: the small drawings that stand on the ground. Each has its foot at the origin and is lit from the left.

pub mod buildings;
pub mod lowland;
pub mod places;
pub mod relief;
pub mod ruins;
pub mod towns;
pub mod trees;
pub mod water;

use crate::geometry::Point;
use crate::noise::Dice;
use crate::pen::Pen;
use crate::view::View;

/// A drawing. The dice make each impression of it a little different.
pub type Stamp = fn(&Pen, &mut Dice);

/// One impression of a stamp.
pub struct Placement {
    pub stamp: Stamp,
    pub foot: Point,
    pub scale: f64,
    /// How far the stamp reaches from its foot before it is scaled.
    pub reach: f64,
    pub dice: Dice,
}

/// Paints whatever reaches into the view, the northernmost first, so that nearer things hide farther ones.
pub fn paint_back_to_front(pen: &Pen, view: &View, mut placements: Vec<Placement>) {
    placements.retain(|placement| view.bounds().grown(placement.reach * placement.scale).contains(placement.foot));
    placements.sort_by(|one, other| one.foot.1.total_cmp(&other.foot.1));
    for Placement { stamp, foot, scale, mut dice, .. } in placements {
        pen.placed(foot, scale, || stamp(pen, &mut dice));
    }
}
