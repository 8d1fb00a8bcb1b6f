//! Prints the corpus of recorded duels, one replay a line: each build against two monsters and against another hero.
//!
//!     cargo run --package shared --example record_corpus > shared/tests/corpus/duels.ndjson
//!
//! The corpus is what proves that old replays still verify, so after a release it is only ever added to.

use shared::basics::{Dice, Hasher, Secret, SeededDice};
use shared::content::Content;
use shared::duel::policy::{self, Policy};
use shared::duel::{Command, CommandRejection, Duel, Setup, Side};
use shared::replay::Replay;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let content = Content::built_in();
    let builds: Vec<_> = content.builds().collect();
    let mut dice = SeededDice::new(Hasher::new("corpus").finish());
    for number in 0..3 * builds.len() {
        let mut hero = |(race, class), level| content.fighter("Đuro", race, class, dice.between(level, level + 2));
        let (own, monster) = (builds[number / 3], &content.monsters.0[number % content.monsters.len()]);
        let fighters = match number % 3 {
            0 => [hero(own, 5), hero(builds[number * 7 % builds.len()], 5)],
            _ => [hero(own, monster.level), monster.fighter(&content.skills)],
        };
        let setup = Setup { rules: content.duel, fighters, scenery: "meadow".into() };
        let mut duel = Duel::new(setup, Secret(Hasher::new("corpus").number(number as u64).finish()));
        play(&mut duel, number % 4 == 0, &mut dice)?;
        println!("{}", serde_json::to_string(&Replay::of(&duel))?);
    }
    Ok(())
}

/// A fickle hero presses anything at all, Flee too.
fn play(duel: &mut Duel, is_fickle: bool, dice: &mut impl Dice) -> Result<(), CommandRejection> {
    let setup = duel.setup().clone();
    while duel.board().outcome.is_none() {
        let board = *duel.board();
        for side in Side::BOTH.into_iter().filter(|&side| setup.fighters[side].monster().is_none()) {
            let whim = dice.weighted(policy::ready(&setup, &board, side).map(|(slot, _)| (slot, is_fickle.into())));
            let policy = if dice.chance(1, 2) { Policy::Competent } else { Policy::Random };
            let slot = whim.unwrap_or_else(|| policy.choose(&setup, &board, side, dice));
            duel.command(Command { round: board.round, side, action: setup.fighters[side].action(slot).id.clone() })?;
        }
    }
    Ok(())
}
