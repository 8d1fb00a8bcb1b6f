//! The replays and the scenarios of hunts and battles.

use crate::bout::{CONTENT, secret};
use crate::content::edited;
use crate::replays::leaves;
use serde_json::{Value, json};
use shared::basics::{Rejection, Seed};
use shared::hunts::{Hunt, HuntCommand, Tactic};
use shared::replay::{AnyReplay, BattleReplay, Divergence, HuntReplay};
use shared::study::{AnyScenario, SkirmishScenario, difference, skirmish_impact};

/// Ten seconds against the Brood Queen, and then given up.
fn short_hunt() -> HuntReplay {
    let mut setup = CONTENT.practice_hunt(&CONTENT.hunts.lairs[&"brood-queen".into()]);
    setup.hunters[0].name = Some("Jörg".into());
    let mut hunt = Hunt::new(setup, secret(1));
    (0..200).for_each(|_| Tactic::Swapping.play_tick(&mut hunt, &mut Vec::new()));
    assert_eq!(HuntReplay::of(&hunt), None);
    hunt.command(HuntCommand::Leave, &mut Vec::new()).unwrap();
    HuntReplay::of(&hunt).unwrap()
}

fn won_hunt() -> AnyReplay {
    let hunt = Hunt::new(CONTENT.practice_hunt(&CONTENT.hunts.lairs[0]), secret(1));
    HuntReplay::of(&Tactic::Swapping.finish(hunt)).unwrap().into()
}

fn battle() -> AnyReplay {
    BattleReplay::of(&CONTENT.roller().battle(Seed(7)).finish()).unwrap().into()
}

fn read(file: &Value, pointer: &str, value: Value) -> Result<AnyReplay, &'static str> {
    let mut file = file.clone();
    *file.pointer_mut(pointer).unwrap() = value;
    AnyReplay::read(file.to_string().as_bytes()).map_err(|unreadable| unreadable.kind().code)
}

fn play(scenario: &str) -> Result<AnyReplay, String> {
    let AnyScenario::Skirmish(scenario) = AnyScenario::read(scenario.as_bytes()).unwrap() else { panic!() };
    let (replay, _) = scenario.play(&CONTENT).map_err(|error| error.to_string())?;
    scenario.surprises(&replay).first().map_or(Ok(replay), |surprise| Err(surprise.to_string()))
}

#[test]
fn each_reads_back_from_a_reformatted_file_verifies_and_comes_again_from_its_scenario() {
    for replay in [short_hunt().into(), won_hunt(), battle()] {
        let text = format!("\u{feff}{:#}", json!(replay)).replace('\n', "\r\n").replace('ö', "o\u{308}");
        assert_eq!(AnyReplay::read(text.as_bytes()).as_ref(), Ok(&replay));
        assert_eq!((replay.verify(), difference(&CONTENT, &replay)), (Ok(()), None));
        assert_eq!(play(&json!(SkirmishScenario::of(&replay)).to_string()), Ok(replay));
    }
}

#[test]
fn no_value_in_a_file_can_change_unnoticed_and_none_can_crash_its_run() {
    let mut duel_of_two = CONTENT.roller().battle(Seed(7)).setup().clone();
    duel_of_two.soldiers.truncate(2);
    let two = BattleReplay::of(&shared::armies::Battle::new(duel_of_two, secret(1)).finish());
    [json!(short_hunt()), json!(two)].iter().for_each(holds_every_value);
}

pub fn holds_every_value(file: &Value) {
    for pointer in leaves(file, String::new()) {
        let changes = match file.pointer(&pointer).unwrap() {
            Value::Number(number) => {
                let number = number.as_i64().unwrap();
                [number + 1, 0, 60_000, u32::MAX.into()]
                    .into_iter()
                    .filter(|&it| it != number)
                    .map(Value::from)
                    .collect()
            }
            Value::String(text) if text.len() == 64 => vec![json!("0".repeat(64))],
            Value::String(text) if text.starts_with('#') => vec![json!("#000000"), json!("red;x:y")],
            Value::String(text) if text == "fire" => vec![json!("frost")],
            Value::String(text) => vec![json!(format!("{text}1"))],
            Value::Bool(flag) => vec![json!(!flag)],
            _ => vec![json!("Ann")],
        };
        for changed in changes {
            assert!(!read(file, &pointer, changed).is_ok_and(|replay| replay.verify().is_ok()), "{pointer}");
        }
    }
}

#[test]
fn a_divergence_says_where_it_is() {
    let after = |change: fn(&mut HuntReplay)| {
        let mut replay = short_hunt();
        change(&mut replay);
        replay.verify().unwrap_err()
    };
    assert_eq!(after(|it| it.hashes[4] = it.commitment), Divergence::Second { second: 5 });
    assert_eq!(after(|it| it.commands[0].command = HuntCommand::Walk { heading: 999 }), Divergence::Tick { tick: 0 });
    assert_eq!(after(|it| it.commands.push(it.commands[0])), Divergence::Tick { tick: 0 });
}

#[test]
fn a_patch_is_weighed_with_the_same_dice_and_commands() {
    let weigh =
        |health| skirmish_impact(&edited(&[("hunts.toml", "health = 20000", health)]).unwrap(), &won_hunt()).unwrap();
    let (same, tougher) = (weigh("health = 20000"), weigh("health = 2000000"));
    assert_eq!((same.outcome, same.seconds as usize, same.bot_from_tick), ("won", won_hunt().hashes().len(), None));
    assert_eq!((tougher.outcome, tougher.bot_from_tick.is_some()), ("timed-out", true));
}

#[test]
fn a_scenario_says_which_command_cannot_be_given() {
    let hunt = |rest: &str| play(&format!("kind = 'hunt'\nseed = 1\nlair = 'Salamander'\n{rest}")).map(drop);
    assert_eq!(hunt("commands = ['0 Skill 0 2', '5 swap']\nbot = 'swapping'\nexpect = { outcome = 'won' }"), Ok(()));
    assert_eq!(hunt("expect = { outcome = 'won' }"), Err("outcome is fallen, but won was expected".into()));
    let faults = [
        ("commands = ['0 swap', '5 swap']", "(5 swap): The hunters can swap again in 25 ticks."),
        ("commands = ['9 stop', '5 stop']", "(5 stop): the ticks must not fall."),
        ("commands = ['jump']", "(jump): expected a tick"),
        ("expect = { outcome = 'win' }", "(expect): an outcome is one of won, fallen"),
    ];
    for (rest, fault) in faults {
        assert!(hunt(rest).unwrap_err().contains(fault), "{:?}", hunt(rest));
    }
}
