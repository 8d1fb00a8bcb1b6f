//! Simulated duels, for measuring balance and speed. They use the same resolver as real ones, on one running stream
//! of dice and with no log.

use crate::basics::{Dice, Hasher, SeededDice};
use crate::content::Content;
use crate::duel::policy::{self, Policy};
use crate::duel::{Board, Fighter, Outcome, Setup, Side, play_round};

/// Fights a duel to its end, with `policy` playing every hero.
pub fn fight(setup: &Setup, policy: Policy, dice: &mut impl Dice) -> Board {
    let mut board = Board::new(setup);
    while board.outcome.is_none() {
        let choices = Side::BOTH.map(|side| match setup.fighters[side].monster() {
            Some(_) => Some(policy::by_weight(setup, &board, side, dice)),
            None => Some(policy.choose(setup, &board, side, dice)),
        });
        play_round(setup, &mut board, choices, dice, &mut |_| {});
    }
    board
}

/// Every build against every other, in both seats, with no gear and at one level.
#[derive(Debug, Clone)]
pub struct Tournament<'a> {
    content: &'a Content,
    /// In the order of [`Content::builds`].
    entrants: Vec<Fighter>,
    policy: Policy,
    repeats: u32,
    seed: u64,
}

/// The sum of some of a tournament's duels.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Tally {
    pub duels: u64,
    pub rounds: u64,
    /// For each entrant: two for a win and one for a draw.
    pub half_wins: Vec<u64>,
}

impl<'a> Tournament<'a> {
    pub fn new(content: &'a Content, level: u32, policy: Policy, repeats: u32, seed: u64) -> Self {
        let entrants = content.builds().map(|(race, class)| content.fighter("", race, class, level)).collect();
        Self { content, entrants, policy, repeats, seed }
    }

    pub fn entrants(&self) -> usize {
        self.entrants.len()
    }

    pub fn duels_each(&self) -> u64 {
        2 * (self.entrants() as u64 - 1) * u64::from(self.repeats)
    }

    /// The duels in which `host` has the left seat. Each host has its own dice, so they can be played in any order.
    pub fn play_host(&self, host: usize) -> Tally {
        let mut dice = SeededDice::new(Hasher::new("tournament").number(self.seed).number(host as u64).finish());
        let mut tally = Tally { half_wins: vec![0; self.entrants()], ..Tally::default() };
        for guest in (0..self.entrants()).filter(|&guest| guest != host) {
            let seats = [host, guest];
            let fighters = seats.map(|entrant| self.entrants[entrant].clone());
            let setup = Setup { rules: self.content.duel, fighters, scenery: "town".into() };
            for _ in 0..self.repeats {
                let board = fight(&setup, self.policy, &mut dice);
                tally.duels += 1;
                tally.rounds += u64::from(board.round);
                match board.outcome {
                    Some(Outcome::Won { side }) => tally.half_wins[seats[side]] += 2,
                    _ => seats.into_iter().for_each(|entrant| tally.half_wins[entrant] += 1),
                }
            }
        }
        tally
    }
}

impl std::iter::Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |mut total, tally| {
            total.duels += tally.duels;
            total.rounds += tally.rounds;
            total.half_wins.resize(total.half_wins.len().max(tally.half_wins.len()), 0);
            total.half_wins.iter_mut().zip(tally.half_wins).for_each(|(sum, more)| *sum += more);
            total
        })
    }
}
