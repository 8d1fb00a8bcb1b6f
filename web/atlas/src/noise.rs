//! Repeatable randomness. A `salt` tells one use of a position from another.

use crate::geometry::{Field, lerp};

/// A value in 0..1 that depends only on its arguments.
pub fn hash((x, y): Field, salt: u32) -> f64 {
    let mixed =
        (x as u32).wrapping_mul(374_761_393) ^ (y as u32).wrapping_mul(668_265_263) ^ salt.wrapping_mul(1_442_695_041);
    let mixed = (mixed ^ (mixed >> 13)).wrapping_mul(1_274_126_177);
    f64::from(mixed ^ (mixed >> 16)) / 4_294_967_296.0
}

/// Smooth value noise in -0.5..0.5, with about one bump to the unit.
#[inline]
pub fn noise(x: f64, y: f64, salt: u32) -> f64 {
    let ease = |share: f64| share * share * (3.0 - 2.0 * share);
    let (column, row) = (x.floor() as i32, y.floor() as i32);
    let (across, down) = (ease(x - x.floor()), ease(y - y.floor()));
    let along = |row| lerp(hash((column, row), salt), hash((column + 1, row), salt), across);
    lerp(along(row), along(row + 1), down) - 0.5
}

/// A stream of rolls that belongs to one field.
pub struct Dice {
    field: Field,
    salt: u32,
}

impl Dice {
    pub fn new(field: Field, salt: u32) -> Dice {
        Dice { field, salt }
    }

    /// The next value in 0..1.
    pub fn roll(&mut self) -> f64 {
        self.salt = self.salt.wrapping_add(1);
        hash(self.field, self.salt)
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        lerp(low, high, self.roll())
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.roll() < probability
    }

    /// One of `choices`, which must not be empty.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[(self.roll() * choices.len() as f64) as usize]
    }
}
