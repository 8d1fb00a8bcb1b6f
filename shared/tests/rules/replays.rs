use crate::bout::*;
use serde_json::{Value, json};
use shared::duel::Side::{Left, Right};
use shared::duel::{Duel, Outcome};
use shared::replay::{Divergence, MAX_REPLAY_BYTES, Replay, Unreadable};

fn replay() -> Replay {
    Replay::of(&finished_duel(7)).unwrap()
}

fn pretty() -> String {
    serde_json::to_string_pretty(&replay()).unwrap()
}

fn altered(change: impl FnOnce(&mut Replay)) -> Divergence {
    let mut replay = replay();
    change(&mut replay);
    replay.verify().unwrap_err()
}

/// With a missed round, and a choice that the concession leaves unplayed.
fn conceded_bout() -> Replay {
    let mut duel = between_heroes(1);
    duel.miss(Left).unwrap();
    for (side, action) in [(Right, "fireball"), (Left, "rend"), (Right, "flee")] {
        order(&mut duel, side, action);
    }
    Replay::of(&duel).unwrap()
}

fn edited(file: &Value, pointer: &str, value: Value) -> Result<Replay, Unreadable> {
    let mut file = file.clone();
    *file.pointer_mut(pointer).unwrap() = value;
    Replay::read(file.to_string().as_bytes())
}

#[test]
fn a_running_duel_has_no_replay() {
    assert_eq!(Replay::of(&Duel::new(replay().setup, secret(1))), None);
}

#[test]
fn a_verified_replay_gives_the_board_before_and_after_every_round() {
    let (duel, verified) = (finished_duel(7), replay().verify().unwrap());
    assert_eq!(verified.boards.len(), duel.rounds().len() + 1);
    assert_eq!((verified.boards[0].round, verified.boards.last()), (1, Some(duel.board())));
}

#[test]
fn the_first_round_that_differs_is_named() {
    let last = replay().hashes.len() as u32;
    assert_eq!(altered(|replay| replay.commands[2].action = "absolve".into()), Divergence::Round { round: 3 });
    assert_eq!(altered(|replay| replay.commands[1].action = "slash".into()), Divergence::Command { round: 2 });
    assert_eq!(altered(|replay| replay.commands.swap(1, 2)), Divergence::Command { round: 2 });
    assert_eq!(altered(|replay| replay.hashes[3] = replay.hashes[0]), Divergence::Round { round: 4 });
    assert_eq!(altered(|replay| replay.hashes.truncate(2)), Divergence::Round { round: 3 });
    assert_eq!(altered(|replay| replay.commands.truncate(2)), Divergence::Unfinished { round: 3 });
    assert_eq!(altered(|replay| replay.hashes.push(replay.commitment)), Divergence::Surplus { round: last + 1 });
    assert_eq!(altered(|replay| replay.commands.extend_from_within(..1)), Divergence::Surplus { round: last + 1 });
    assert_eq!(altered(|replay| replay.outcome = Some(Outcome::Draw)), Divergence::Outcome { round: last });
    assert_eq!(altered(|replay| replay.outcome = None), Divergence::Outcome { round: last });
}

#[test]
fn another_secret_fails_with_or_without_its_own_commitment() {
    assert_eq!(altered(|replay| replay.secret = secret(8)), Divergence::Commitment);
    let resealed = altered(|replay| (replay.secret, replay.commitment) = (secret(8), secret(8).commitment()));
    assert_eq!(resealed, Divergence::Round { round: 1 });
}

/// The JSON pointer of every value.
pub fn leaves(value: &Value, pointer: String) -> Vec<String> {
    match value {
        Value::Object(map) => map.iter().flat_map(|(key, value)| leaves(value, format!("{pointer}/{key}"))).collect(),
        Value::Array(list) => (0..list.len()).flat_map(|at| leaves(&list[at], format!("{pointer}/{at}"))).collect(),
        _ => vec![pointer],
    }
}

#[test]
fn no_value_in_the_file_can_change_unnoticed() {
    let files = [json!(replay()), json!(conceded_bout())];
    let pointers: Vec<_> =
        files.iter().flat_map(|file| leaves(file, String::new()).into_iter().map(move |at| (file, at))).collect();
    assert!(pointers.len() > 200);
    for (file, pointer) in pointers {
        let changed = match file.pointer(&pointer).unwrap() {
            Value::Bool(flag) => json!(!flag),
            Value::Number(number) => json!(number.as_u64().unwrap() + 1),
            Value::String(_) if pointer.ends_with("formula") => json!("dmg:7"),
            Value::String(text) => json!(if text == "fire" { "frost" } else { "fire" }),
            other => panic!("{other}"),
        };
        assert!(!edited(file, &pointer, changed).is_ok_and(|replay| replay.verify().is_ok()), "{pointer}");
    }
}

#[test]
fn a_file_as_people_save_it_reads_the_same() {
    let marked = format!("\u{feff}{}", pretty());
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let commitment = replay().commitment.to_string();
    let files = [
        marked.clone().into_bytes(),
        pretty().replace('\n', "\r\n").into_bytes(),
        pretty().replace("  ", "\t").into_bytes(),
        pretty().replace(&commitment, &commitment.to_uppercase()).into_bytes(),
        pretty().replace('М', "\\u041c").into_bytes(),
        json!(replay()).to_string().into_bytes(),
        pretty().replace("\"format\"", "\"id\": 7, \"format\"").into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&pretty(), u16::to_le_bytes),
        marked.chars().flat_map(|character| u32::from(character).to_le_bytes()).collect(),
    ];
    for (number, file) in files.iter().enumerate() {
        assert_eq!(Replay::read(file), Ok(replay()), "file {number}");
    }
}

#[test]
fn damage_is_placed_by_line_and_by_character() {
    let file = "{\n  \"format\": 1,\n  \"имя\": ?\n}";
    assert!(matches!(Replay::read(file.as_bytes()), Err(Unreadable::Damaged { line: 3, column: 10, .. })));

    let line = pretty().lines().position(|line| line.contains("spell:310 burn")).unwrap() as u64 + 1;
    let Err(Unreadable::Damaged { line: found, fault, .. }) =
        Replay::read(pretty().replace(" burn", " bum").as_bytes())
    else {
        panic!("a faulty formula is damage");
    };
    assert_eq!(found, line);
    assert!(fault.starts_with("character 11 of the formula"), "{fault}");
}

#[test]
fn empty_cut_off_too_new_and_too_large_files_say_which_they_are() {
    assert_eq!(Replay::read(b" \n"), Err(Unreadable::Empty));
    assert_eq!(Replay::read(b"{\n  \"format\": 1,"), Err(Unreadable::CutOff { line: 2, column: 14 }));
    assert_eq!(Replay::read(br#"{"format": 2, "engine": 1}"#), Err(Unreadable::Version { format: 2, engine: 1 }));
    assert_eq!(Replay::read(&vec![b' '; MAX_REPLAY_BYTES + 1]), Err(Unreadable::TooLarge { max: 16 << 20 }));
    let endless = json!(vec![&replay().commands[0]; 201]);
    assert_eq!(edited(&json!(replay()), "/commands", endless), Err(Unreadable::TooLong { max: 200 }));
}

#[test]
fn rule_data_that_could_not_be_played_is_refused() {
    let unplayable = [
        ("/setup/rules/fatiguePercent", json!(0)),
        ("/setup/rules/mitigationHalfDefence", json!(0)),
        ("/setup/fighters/0/level", json!(0)),
        ("/setup/fighters/0/health", json!(0)),
        ("/setup/fighters/1/stats/damage", json!(u32::MAX)),
        ("/setup/fighters/1/actions", json!([])),
        ("/setup/fighters/0/actions/0/cooldown", json!(255)),
        ("/setup/fighters/1/actions/0/weight", json!(u32::MAX)),
        ("/setup/fighters/1/identity/id", json!("../../x")),
    ];
    for (pointer, value) in unplayable {
        assert!(matches!(edited(&json!(replay()), pointer, value), Err(Unreadable::Rules { .. })), "{pointer}");
    }
}

#[test]
fn a_name_whose_accents_were_taken_apart_still_verifies() {
    let replay = corpus().remove(0);
    let file = json!(replay).to_string().replace("Jörg", "Jo\u{308}rg");
    assert!(file.contains('\u{308}'));
    assert_eq!(Replay::read(file.as_bytes()), Ok(replay));
}

#[test]
fn a_running_duel_that_was_exported_verifies_as_far_as_it_goes() {
    let mut duel = between_heroes(1);
    for (side, action) in [(Left, "slash"), (Right, "fireball"), (Left, "rend")] {
        order(&mut duel, side, action);
    }
    let replay = Replay::read(json!(Replay::so_far(&duel)).to_string().as_bytes()).unwrap();
    assert_eq!((replay.outcome, replay.verify().unwrap().rounds.len()), (None, 1));
    assert_eq!(Replay { outcome: Some(Outcome::Draw), ..replay }.verify(), Err(Divergence::Unfinished { round: 2 }));
}

#[test]
fn comparing_names_the_first_round_and_field() {
    let differences = |change: fn(&mut Replay)| {
        let mut other = replay();
        change(&mut other);
        [replay().compare_start(&other), replay().compare_rounds(&other)]
            .map(|found| found.map(|it| (it.round, it.field)))
    };
    let at = |round, field: &str| Some((round, field.to_owned()));
    assert_eq!(differences(|_| {}), [None, None]);
    assert_eq!(differences(|it| it.commands[2].action = "absolve".into()), [None, at(Some(3), "commands.left.action")]);
    assert_eq!(differences(|it| it.hashes[1] = it.commitment), [None, at(Some(2), "hash")]);
    assert_eq!(
        differences(|it| it.setup.fighters[1].health -= 1),
        [at(None, "setup.fighters[1].health"), at(Some(1), "board.sides[1].health")]
    );
}
