//! The two sides of a duel, and the places of a fighter's actions.

use super::MAX_ACTIONS;
use crate::basics::Dice;
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

/// The place of an action among its fighter's skills, from 0, or among their flasks, from 8.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(transparent)]
pub struct Slot(pub u8);

impl Slot {
    pub const BASIC: Self = Self(0);
    pub const SIGNATURE: Self = Self(1);
    pub const CONTROL: Self = Self(2);
    pub const GUARD: Self = Self(3);

    /// Which of the fighter's flasks it is, if it is one.
    pub fn flask(self) -> Option<usize> {
        usize::from(self.0).checked_sub(MAX_ACTIONS)
    }
}

/// Some of a fighter's skills, one bit for each.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slots(u8);

impl Slots {
    /// Those whose figure is below `bound`. All eight are compared at once, so none may be over 127.
    #[inline]
    pub(super) fn below(self, figures: [u8; MAX_ACTIONS], bound: u8) -> Self {
        const ONES: u64 = u64::MAX / 255;
        let marks = (ONES * u64::from(127 + bound) - u64::from_le_bytes(figures)) >> 7 & ONES;
        // This product gathers the lowest bit of each byte in the highest byte.
        Self(self.0 & (marks.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8)
    }

    pub fn has(self, slot: Slot) -> bool {
        self.0.checked_shr(slot.0.into()).is_some_and(|bits| bits & 1 == 1)
    }

    pub fn iter(self) -> impl Iterator<Item = Slot> + Clone {
        (0..MAX_ACTIONS as u8).map(Slot).filter(move |&slot| self.has(slot))
    }

    /// One of them, each as likely as the others.
    #[inline(always)]
    pub fn pick(self, dice: &mut impl Dice) -> Option<Slot> {
        /// For each set of bits, how many are set, and where.
        static PLACES: [(u32, [u8; MAX_ACTIONS]); 256] = {
            let (mut places, mut bits) = ([(0, [0; MAX_ACTIONS]); 256], 1_usize);
            while bits < places.len() {
                let higher = u64::from_le_bytes(places[bits & (bits - 1)].1);
                places[bits] = (bits.count_ones(), (higher << 8 | bits.trailing_zeros() as u64).to_le_bytes());
                bits += 1;
            }
            places
        };
        let (count, places) = &PLACES[usize::from(self.0)];
        (*count > 0).then(|| Slot(places[dice.below(*count) as usize]))
    }
}

impl FromIterator<Slot> for Slots {
    fn from_iter<I: IntoIterator<Item = Slot>>(slots: I) -> Self {
        Self(slots.into_iter().fold(0, |bits, slot| bits | 1 << slot.0))
    }
}
