//! Prints recorded hunts and battles, one on each line. After a release, they are only ever added to.
//!
//!     cargo run --package shared --example record_skirmishes > shared/tests/corpus/skirmishes.ndjson

use shared::armies::Battle;
use shared::basics::{Hasher, Secret, Seed};
use shared::content::Content;
use shared::hunts::{Hunt, HuntCommand, HuntRules, HuntSetup, Tactic};
use shared::replay::{BattleReplay, HuntReplay};

fn main() -> Result<(), serde_json::Error> {
    let content = Content::built_in();
    let secret = |number: u32| Secret(Hasher::new("corpus").number(number).finish());
    let mut hunts = Vec::new();
    // Every class hunts once, and every fourth of them stands still.
    for (number, (class, lair)) in (0..).zip(content.classes.iter().zip(content.hunts.lairs.iter().cycle())) {
        let mut setup = content.practice_hunt(lair);
        setup.hunters[number as usize % 2] =
            content.plain_hunter((&content.races[0], class), 20, content.usual_grade(20));
        hunts.push(
            (if number % 4 == 3 { Tactic::Still } else { Tactic::Swapping }).finish(Hunt::new(setup, secret(number))),
        );
    }
    let practice = content.practice_hunt(&content.hunts.lairs[0]);
    let brief = HuntSetup { rules: HuntRules { limit_seconds: 10, ..practice.rules }, ..practice.clone() };
    let mut hasty = Hunt::new(brief, secret(9));
    // Fire, at the Salamander.
    _ = hasty.command(HuntCommand::Skill { hunter: 0, slot: 1 }, &mut Vec::new());
    hunts.push(Tactic::Single.finish(hasty));
    _ = hunts.push_mut(Hunt::new(practice, secret(10))).command(HuntCommand::Leave, &mut Vec::new());
    for hunt in hunts {
        println!("{}", serde_json::to_string(&HuntReplay::of(&hunt))?);
    }
    for number in 0..6 {
        let rolled = content.roller().battle(Seed(number));
        let mut setup = rolled.setup().clone();
        if number == 5 {
            setup.rules.fatigue_second = 10;
        }
        let battle = Battle::new(setup, rolled.timeline().secret()).finish();
        println!("{}", serde_json::to_string(&BattleReplay::of(&battle))?);
    }
    Ok(())
}
