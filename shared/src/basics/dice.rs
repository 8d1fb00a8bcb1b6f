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
