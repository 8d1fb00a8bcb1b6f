//! Prints recorded party fights and raids, one on each line. After a release, they are only ever added to.
//!
//!     cargo run --package shared --example record_parties > shared/tests/corpus/parties.ndjson

use shared::basics::{Hasher, HeroId, Secret};
use shared::content::Content;
use shared::parties::{Encounter, FightingStyle, Handling, Loadout, PartyCommand, PartyFight};
use shared::raids::{Defence, RaidSetup};
use shared::replay::{PartyReplay, RaidReplay};
use shared::skirmish::Timed;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let content = Content::built_in();
    let (quartermaster, secret) =
        (content.frontier().quartermaster(), |number: u32| Secret(Hasher::new("corpus").number(number).finish()));
    let party = |size, level, tier| -> Vec<_> {
        let player = |(hero, style): (i64, &FightingStyle)| {
            let mut kit = quartermaster.kit(style, tier);
            kit.gear.extend(["amulet-of-mending-quartz".into(), "potion-health-1".into()]);
            Loadout { hero: Some(HeroId(hero)), trade: Some(style.trade.clone()), level, arrows: 10, ..kit }
        };
        (1..).zip(&content.parties.styles).take(size).map(player).collect()
    };
    let pack = |enemy: &str, tier| Encounter::Pack { enemy: enemy.into(), tier };
    let pull = |pull| Encounter::Pull { dungeon: "watchtower-depths".into(), pull };
    let fights = [
        (pack("tusker", 1), party(1, 1, 1), 0, Handling::Auto),
        (pack("wraith", 3), party(2, 30, 3), 1, Handling::Perfect),
        (pack("elder-dragon", 6), party(4, 75, 6), 0, Handling::Auto),
        (pull(7), party(3, 20, 2), 0, Handling::Perfect),
        (pull(2), party(2, 20, 2), 2, Handling::Auto),
    ];
    for (number, (encounter, players, hirelings, handling)) in (0..).zip(fights) {
        let setup = quartermaster.setup(encounter, players, hirelings).ok_or("no such encounter")?;
        println!(
            "{}",
            serde_json::to_string(&PartyReplay::of(&handling.finish(PartyFight::new(&setup, secret(number)))))?
        );
    }
    let mut brief = quartermaster.setup(pack("wyvern", 6), party(2, 75, 6), 0).ok_or("no such encounter")?;
    brief.rules.limit_seconds = 10;
    let left =
        PartyFight::new(&brief, secret(5)).finish(&[Timed { tick: 50, command: PartyCommand::Leave { ally: 1 } }]);
    println!("{}", serde_json::to_string(&PartyReplay::of(&left))?);

    let defence = Defence { militia: 50, drill: 30, arms: 12, arrows: 9, works: 10, devotion: 4 };
    for (number, strength, is_dragon) in [(6, 80, false), (7, 160, true)] {
        let setup = RaidSetup { number, rules: content.raids.battle, is_dragon, strength, defence };
        println!("{}", serde_json::to_string(&RaidReplay::of(&setup, secret(number)))?);
    }
    Ok(())
}
