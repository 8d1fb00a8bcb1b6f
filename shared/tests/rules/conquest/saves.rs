use super::planet::setup;
use crate::bout::secret;
use serde_json::{Value, json};
use shared::conquest::*;
use shared::replay::{AnyReplay, Solo};
use shared::solo::{PLAYER, Reopened, SoloMatch};

fn guided() -> SoloMatch {
    SoloMatch::new(
        setup(&[("marines", 0), ("swarmers", 1), ("vanguards", 2)]),
        secret(5),
        Solo { wits: Wits::Keen, guided: true },
    )
}

fn play_rounds(solo: &mut SoloMatch, count: u32) {
    for _ in 0..count {
        solo.give(Order::EndTurn {}).unwrap();
        solo.take(solo.bot_turns().unwrap().play());
    }
}

/// In the middle of the player's fifth turn.
fn saved() -> (SoloMatch, Value) {
    let mut solo = guided();
    play_rounds(&mut solo, 4);
    solo.give(Order::Fortify { unit: solo.game().board().ids_of(Some(PLAYER))[0] }).unwrap();
    let save = serde_json::to_value(solo.save()).unwrap();
    (solo, save)
}

fn refusal(bytes: &[u8]) -> String {
    Reopened::read(bytes).unwrap_err().code.to_string()
}

#[test]
fn a_save_reopens_as_it_was_and_plays_on_the_same() {
    let (mut original, save) = saved();
    let as_an_editor_saves_it = format!("\u{feff}{save:#}\n").replace('\n', "\r\n");
    let mut reopened = SoloMatch::from(Reopened::read(as_an_editor_saves_it.as_bytes()).unwrap());
    assert_eq!(reopened.game().view(PLAYER), original.game().view(PLAYER));
    [&mut original, &mut reopened].into_iter().for_each(|solo| play_rounds(solo, 2));
    assert_eq!(reopened.save(), original.save());
    assert_eq!(AnyReplay::from(reopened.save()).verify(), Ok(()));
}

#[test]
fn a_damaged_changed_or_too_new_save_is_refused_with_its_reason() {
    let (_, save) = saved();
    let last = format!("/commands/{}/order", save["commands"].as_array().unwrap().len() - 1);
    for (pointer, value, code) in [
        ("/engine", json!(99), "replay-version"),
        ("/format", json!(99), "replay-version"),
        ("/secret", json!("0".repeat(64)), "replay-commitment"),
        ("/setup/tables/rules/startingMetal", json!(500), "replay-turn"),
        ("/setup/tables/units/0/stats/size", json!(0), "replay-rules"),
        ("/setup/players/1/team", json!(200), "replay-rules"),
        ("/commands/0/seat", json!(7), "replay-order"),
        (&last, json!({ "kind": "resign" }), "replay-turn"),
        ("/solo", Value::Null, "not-a-save"),
    ] {
        let mut changed = save.clone();
        *changed.pointer_mut(pointer).unwrap() = value;
        assert_eq!(refusal(changed.to_string().as_bytes()), code, "{pointer}");
    }
    assert_eq!([&save.to_string().as_bytes()[..900], b""].map(refusal), ["replay-cut-off", "replay-empty"]);
}

#[test]
fn a_guided_match_teaches_the_first_thing_that_has_not_been_done() {
    let mut solo = guided();
    let (unit, tile) = (solo.game().board().ids_of(Some(PLAYER))[0], solo.game().world().starts[0]);
    solo.give(Order::Train { tile, recruit: "engineer".into() }).unwrap();
    assert_eq!(solo.lesson(), Some((1, Lesson::Move)));
    solo.give(Order::Move { unit, to: solo.game().setup().globe().neighbours(tile)[0] }).unwrap();
    assert_eq!(solo.lesson(), Some((2, Lesson::Build)));
}
