//! Prints the corpus of recorded duels, one replay a line: each build against two monsters and against another hero.
//!
//!     cargo run --package shared --example record_corpus > shared/tests/corpus/duels.ndjson
//!
//! The corpus is what proves that old replays still verify, so after a release it is only ever added to.

use shared::adventure::flask;
use shared::basics::{ClassId, Dice, Grade, Hasher, Lot, RaceId, Secret, SeededDice};
use shared::belongings::Outfit;
use shared::content::Content;
use shared::duel::policy::Policy;
use shared::duel::{CommandRejection, Duel, Fighter, Identity, Setup, Side};
use shared::hero::{Class, Race};
use shared::replay::Replay;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let content = Content::built_in();
    let builds: Vec<_> = content.builds().collect();
    let mut dice = SeededDice::new(Hasher::new("corpus").finish());
    for number in 0..3 * builds.len() {
        let mut hero = |build, level| content.fighter("Jörg", build, dice.between(level, level + 2), &Outfit::new());
        let (own, monster) = (builds[number / 3], &content.monsters[number % content.monsters.len()]);
        let fighters = match number % 3 {
            0 if number % 9 == 6 => [hero(own, 5), champion(hero(builds[number * 7 % builds.len()], 5))],
            0 => [hero(own, 5), hero(builds[number * 7 % builds.len()], 5)],
            1 => [hero(own, monster.level), monster.fighter(&content.skills, 100)],
            _ => [equipped(&content, own, monster.level), monster.fighter(&content.skills, 100)],
        };
        let setup = Setup { rules: content.duel, fighters, scenery: "meadow".into() };
        let mut duel = Duel::new(setup, Secret(Hasher::new("corpus").number(number as u64).finish()));
        play(&mut duel, number % 4 == 0, number % 15 == 3, &mut dice)?;
        println!("{}", serde_json::to_string(&Replay::of(&duel))?);
    }
    Ok(())
}

fn champion(hero: Fighter) -> Fighter {
    let as_champion =
        |(race, class): (&RaceId, &ClassId)| Identity::Champion { race: race.clone(), class: class.clone() };
    Fighter { identity: hero.identity.build().map_or(hero.identity.clone(), as_champion), ..hero }
}

/// A hero in Poor gear, with one of each potion.
fn equipped(content: &Content, build: (&Race, &Class), level: u32) -> Fighter {
    let flasks = content.items.iter().filter_map(|item| flask(&Lot::new(&item.id, 1), item.potion?)).collect();
    Fighter { flasks, ..content.fighter("Jörg", build, level, &content.gear.plain_set(Grade::F, build.1.main_stat)) }
}

/// A fickle hero presses anything at all, Flee and potions too. An absent one misses most rounds.
fn play(duel: &mut Duel, is_fickle: bool, is_absent: bool, dice: &mut impl Dice) -> Result<(), CommandRejection> {
    let setup = duel.setup().clone();
    while duel.board().outcome.is_none() {
        let board = *duel.board();
        for side in Side::BOTH.into_iter().filter(|&side| setup.fighters[side].monster().is_none()) {
            if !duel.awaits(side) {
                break;
            }
            if is_absent && dice.chance(3, 4) {
                duel.miss(side)?;
                continue;
            }
            let buttons = setup.fighters[side].slots().chain(setup.fighters[side].flask_slots());
            let whim =
                dice.weighted(buttons.map(|(slot, _)| (slot, (is_fickle && board.allows(side, slot).is_ok()).into())));
            let policy = if dice.chance(1, 2) { Policy::Competent } else { Policy::Random };
            let slot = whim.unwrap_or_else(|| policy.choose(&setup, &board, side, dice));
            duel.choose(side, slot)?;
        }
    }
    Ok(())
}
