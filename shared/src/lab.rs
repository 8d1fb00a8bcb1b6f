//! Simulated duels, for measuring balance and speed. They use the same resolver as real ones, on one running stream
//! of dice and with no log.

use crate::basics::{Decimal, Dice, Fraction, Grade, Hasher, SeededDice};
use crate::belongings::Outfit;
use crate::content::Content;
use crate::duel::policy::{self, Policy};
use crate::duel::{Board, Fighter, Monster, Outcome, Setup, Side, play_round};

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

/// How often the left fighter wins, of `duels`.
pub fn wins(setup: &Setup, policy: Policy, duels: u32, dice: &mut impl Dice) -> u32 {
    (0..duels).map(|_| u32::from(fight(setup, policy, dice).outcome == Some(Outcome::Won { side: Side::Left }))).sum()
}

/// The percentage of duels that heroes win against `monster` at its full strength: every build, at the monster's
/// level, in a plain set of Poor gear and with no potions.
pub fn monster_score(content: &Content, monster: &Monster, policy: Policy, repeats: u32, seed: u64) -> Decimal {
    let mut dice = SeededDice::new(Hasher::new("monster trial").number(seed).text(&monster.id).finish());
    let (mut won, mut fought) = (0, 0);
    for build @ (_, class) in content.builds() {
        let hero = content.fighter("", build, monster.level, &content.gear.plain_set(Grade::F, class.main_stat));
        let fighters = [hero, monster.fighter(&content.skills, 100)];
        let setup = Setup { rules: content.duel, fighters, scenery: "town".into() };
        won += u64::from(wins(&setup, policy, repeats, &mut dice));
        fought += u64::from(repeats);
    }
    Fraction::new(won, fought).to_percent()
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
        let entrants = content.builds().map(|build| content.fighter("", build, level, &Outfit::new())).collect();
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
