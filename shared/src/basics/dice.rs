//! Dice. Only the raw output of PCG is stable between library versions, so every kind of draw is defined here.

use super::Digest;
use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};
use std::collections::VecDeque;

pub trait Dice {
    /// One of the numbers from 0 up to but not including `bound`, each as likely as the others.
    fn below(&mut self, bound: u32) -> u32;

    /// One of the numbers from `low` to `high`, both included.
    fn between(&mut self, low: u32, high: u32) -> u32 {
        low + self.below(high - low + 1)
    }

    /// True `successes` times in `trials`.
    fn chance(&mut self, successes: u32, trials: u32) -> bool {
        self.below(trials) < successes
    }

    /// One of `choices`, each as likely as the others.
    fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        self.weighted(choices.iter().map(|choice| (choice, 1)))
    }

    /// Fisher and Yates's shuffle, from the back.
    fn shuffle<T>(&mut self, things: &mut [T]) {
        for last in (1..things.len()).rev() {
            things.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// Picks a choice in proportion to its weight, or none if nothing has any weight.
    fn weighted<T>(&mut self, mut choices: impl Iterator<Item = (T, u32)> + Clone) -> Option<T> {
        let total = choices.clone().map(|(_, weight)| weight).sum();
        if total == 0 {
            return None;
        }
        let roll = self.below(total);
        let mut passed = 0;
        choices.find_map(|(choice, weight)| {
            passed += weight;
            (roll < passed).then_some(choice)
        })
    }
}

/// The dice of real play: PCG64, seeded with a hash.
#[derive(Debug, Clone)]
pub struct SeededDice(Pcg64);

impl SeededDice {
    pub fn new(seed: Digest) -> Self {
        Self(Pcg64::from_seed(seed.bytes()))
    }
}

impl Dice for SeededDice {
    /// Lemire's method: the high half of a product, drawn again in the rare case that would favour some numbers.
    fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low_half = product as u32;
            if low_half >= bound || low_half >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }
}

/// Dice that show the rolls they were given, in order. They let a test decide every draw.
#[derive(Debug, Clone, Default)]
pub struct ScriptedDice(VecDeque<u32>);

impl ScriptedDice {
    pub fn new(rolls: impl IntoIterator<Item = u32>) -> Self {
        Self(rolls.into_iter().collect())
    }

    pub fn is_spent(&self) -> bool {
        self.0.is_empty()
    }
}

impl Dice for ScriptedDice {
    /// Panics when the script has run out or names a roll that the die does not have.
    fn below(&mut self, bound: u32) -> u32 {
        let roll = self.0.pop_front().expect("the script has a roll for every draw");
        assert!(roll < bound, "the scripted roll {roll} is not below {bound}");
        roll
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first outputs of the PCG reference implementation for state 42 and stream 54.
    const REFERENCE: [u64; 4] = [0x86b1da1d72062b68, 0x1304aa46c9853d39, 0xa3670e9e0dd50358, 0xf9090e529a7dae00];

    #[test]
    fn a_draw_scales_the_low_half_of_the_reference_output() {
        let mut dice = SeededDice(Pcg64::new(42, 54));
        for output in REFERENCE {
            assert_eq!(u64::from(dice.below(1000)), ((output & 0xffff_ffff) * 1000) >> 32);
        }
    }

    #[test]
    fn a_seed_is_the_state_and_then_the_stream() {
        let mut seed = [0; 32];
        (seed[0], seed[16]) = (42, 54 * 2 + 1);
        assert_eq!(SeededDice::new(seed.into()).0.next_u64(), REFERENCE[0]);
    }

    #[test]
    fn a_draw_that_would_be_biased_is_made_again() {
        // With this bound, low halves under 2^30 are thrown away. An output divisible by four gives a low half of 0.
        let bound = 3 << 30;
        let drawn = SeededDice(Pcg64::new(42, 54)).below(bound);
        assert_eq!(u64::from(drawn), (REFERENCE[1] & 0xffff_ffff) * 3 / 4);
    }

    #[test]
    fn a_weighted_pick_gives_each_choice_its_share_of_the_rolls() {
        let mut dice = ScriptedDice::new(0..5);
        let picks: String = (0..5).filter_map(|_| dice.weighted([('a', 2), ('b', 0), ('c', 3)].into_iter())).collect();
        assert_eq!(picks, "aaccc");
        assert_eq!(dice.weighted([('a', 0)].into_iter()), None);
    }
}
