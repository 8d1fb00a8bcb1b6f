//! `sandglass replay`, run as testers run it.

use crate::command_line::{CORPUS, one_sentence, run, run_json, sandglass};
use crate::game::play;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader};
use std::path::Path;

const SCENARIO: &str = r#"
seed = 1
left = { race = "orc", class = "warrior", name = "Ann", commands = ["rend"], bot = "competent" }
right = { monster = "wolf", strength = 50 }
"#;

fn save(folder: &Path, name: &str, bytes: impl AsRef<[u8]>) -> String {
    std::fs::write(folder.join(name), bytes).unwrap();
    folder.join(name).to_str().unwrap().into()
}

fn replay_of(scenario: &str) -> String {
    run(&["replay", "run", "--replay", "-"], scenario).1
}

#[test]
fn verify_reads_folders_and_bundles_and_exits_with_the_worst_verdict() {
    let (folder, good) = (tempfile::tempdir().unwrap(), replay_of(SCENARIO));
    let verify = || run(&["replay", "verify", folder.path().to_str().unwrap()], "");
    let verdict = || (verify().0, verify().1.lines().last().unwrap_or_default().to_owned());
    assert_eq!((verify().0, verify().2.contains("no JSON file")), (2, true));
    let two_lines: Vec<_> = format!("\u{feff}{good}\r\n{good}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    save(folder.path(), "two.NDJSON", two_lines);
    save(folder.path(), "._two.json", "a file manager's notes");
    save(folder.path(), "notes.txt", "not a replay");
    assert_eq!(verdict(), (0, "2 verified, 0 not verified, 0 unreadable.".into()));
    save(folder.path(), "altered.json", good.replace("\"level\":1", "\"level\":2"));
    assert_eq!(verdict(), (1, "2 verified, 1 not verified, 0 unreadable.".into()));
    save(folder.path(), "cut.json", &good[..500]);
    assert_eq!(verdict(), (2, "2 verified, 1 not verified, 1 unreadable.".into()));
    save(folder.path(), "torn.ndjson", format!("{}\n{good}", &good[..500]));
    assert_eq!(verdict(), (2, "3 verified, 1 not verified, 2 unreadable.".into()));
}

#[test]
fn show_tells_the_duel_in_each_language_and_its_steps_on_request() {
    let show = |options: &[&str]| run(&[&["replay", "show", "-"], options].concat(), &replay_of(SCENARIO)).1;
    assert!(show(&[]).contains("Round 1\n") && show(&[]).contains("Ann uses Rend.") && !show(&[]).contains("rolls"));
    assert!(
        show(&["--steps"]).contains("Ann rolls for a critical") && show(&["--steps"]).contains("27% of Damage 204")
    );
    for (language, round) in [("de", "Runde 1"), ("hr", "Runda 1"), ("ru", "Раунд 1")] {
        let log = show(&["--steps", "--lang", language]);
        assert!(log.contains(round) && log.contains("55,08") && !log.contains(['{', '$']), "{log}");
    }
}

#[test]
fn diff_names_the_first_round_and_field() {
    let folder = tempfile::tempdir().unwrap();
    let first = save(folder.path(), "first.json", replay_of(SCENARIO));
    let diff = |scenario: &str| run(&["replay", "diff", &first, "-"], &replay_of(scenario));
    assert_eq!(diff(SCENARIO).0, 0);
    let (code, out, _) = diff(&SCENARIO.replace("\"rend\"", "\"rend\", \"absolve\""));
    assert_eq!((code, out.starts_with("Round 2 differs at commands.left.action: ")), (1, true), "{out}");
}

#[test]
fn a_replay_becomes_a_scenario_that_gives_it_back_and_notices_a_patch() {
    let (replay, folder) = (replay_of(SCENARIO), tempfile::tempdir().unwrap());
    for format in [&[][..], &["--json"]] {
        assert_eq!(replay_of(&run(&[&["replay", "to-scenario", "-"], format].concat(), &replay).1), replay);
    }
    let scenario = run(&["replay", "to-scenario", "-"], &replay).1;
    assert_eq!(run_json(&["replay", "run", "-"], &scenario).1["passed"], true);

    save(
        folder.path(),
        "skills.toml",
        include_str!("../../../shared/content/skills.toml").replace("\"dmg:440\"", "\"dmg:9000\""),
    );
    let patch = ["--content", folder.path().to_str().unwrap(), "-"];
    let under_patch = |command, input: &str| run_json(&[&["replay", command], &patch[..]].concat(), input);
    assert_eq!(under_patch("run", &scenario).0, 1);
    assert_eq!(under_patch("verify", &replay).1["otherRules"], "setup.fighters[1].actions[0].formula");
    let (code, report) = under_patch("impact", &format!("{replay}{}", replay_of(&SCENARIO.replace("wolf", "bunny"))));
    assert_eq!((code, &report["replays"], report["changed"].as_array().unwrap().len()), (0, &json!(2), 1));
    assert_eq!(report["changed"][0]["patched"]["outcome"], json!({ "kind": "won", "side": "right" }));
    assert_eq!(run(&[&["replay", "verify"], &patch[..]].concat(), CORPUS).0, 0);
}

#[test]
fn export_gives_running_duels_too_and_the_server_catches_a_forgery_with_new_hashes() {
    play(async |game| {
        let bout = game.bout().await;
        bout.concede_in(3).await;
        bout.left.press(bout.left.meet_overlord().await, 1, "slash").await.ok();
        let export = |ids: &[&str]| run(&[&["replay", "export", "--database", &game.scratch.url], ids].concat(), "");
        let outcome = |line: &str| serde_json::from_str::<Value>(line).unwrap()["outcome"]["kind"].take();
        assert_eq!(export(&[]).1.lines().map(outcome).collect::<Value>(), json!(["conceded", null]));
        assert_eq!((run(&["replay", "verify", "-"], &export(&[]).1).0, export(&["9"]).0), (0, 2));
        assert!(run(&["replay", "verify", "-"], &export(&["2"]).1).1.starts_with("Verified so far."));

        let real = export(&["1"]).1;
        let forged = replay_of(&run(&["replay", "to-scenario", "-"], &real).1.replacen("\"slash\"", "\"rend\"", 1));
        let mut server =
            sandglass(&["serve", "--bind", "127.0.0.1:0", "--database", &game.scratch.url]).spawn().unwrap();
        let greeting = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let ask = ["replay", "verify", "-", "--server", greeting.rsplit(' ').next().unwrap()];
        let verdicts = [&real, &forged].map(|file| run(&[&ask[..], &["--json"]].concat(), file));
        server.kill().and_then(|()| server.wait()).unwrap();
        assert_eq!([run(&ask[..3], &forged).0, verdicts[0].0, verdicts[1].0], [0, 0, 1], "{verdicts:?}");
        assert!(verdicts[0].1.contains("\"duelId\":1") && verdicts[1].1.contains("replay-not-played-here"));
        assert!(one_sentence(&ask).contains("No Sandglass server answers"));
    });
}

#[test]
fn every_command_takes_a_hunt_and_a_battle() {
    let hunt = "kind = 'hunt'\nseed = 1\nlair = 'salamander'\nbot = 'swapping'";
    let cases = [
        (hunt, "The hunters, a mage and a warrior, beat salamander in second", "Quench!", "seed = 2"),
        ("kind = 'armies'\nseed = 1", "won the battle of seed 1 in second", " (II) falls.", "seed = 2"),
    ];
    let folder = tempfile::tempdir().unwrap();
    let tough = include_str!("../../../shared/content/hunts.toml").replace("health = 20000", "health = 2000000");
    save(folder.path(), "hunts.toml", tough);
    for (scenario, verdict, line, other_seed) in cases {
        let (replay, files) = (replay_of(scenario), tempfile::tempdir().unwrap());
        let tool = |arguments: &[&str]| run(&[&["replay"], arguments].concat(), &replay);
        assert!(tool(&["verify", "-"]).1.contains(verdict) && tool(&["show", "-"]).1.contains(line), "{scenario}");
        assert!(!tool(&["show", "--lang", "ru", "-"]).1.contains(['{', '$']));
        assert_eq!(replay_of(&tool(&["to-scenario", "-"]).1), replay);
        let other = save(files.path(), "other.json", replay_of(&scenario.replace("seed = 1", other_seed)));
        assert!(matches!(tool(&["diff", "-", &other]), (1, said, _) if said.starts_with("The start differs at")));
        let impact = tool(&["impact", "-", "--content", folder.path().to_str().unwrap()]).1;
        assert!(impact.contains(&format!("Outcomes changed: {} of 1.", u8::from(scenario == hunt))), "{impact}");
    }
}

#[test]
fn export_gives_finished_hunts_on_request() {
    play(async |game| {
        let ann = game.adventurer("Ann").await;
        ann.step(ann.corner_salamander().await, 0, json!([crate::hunts::thunder_strike(0)])).await.ok();
        ann.begin_hunt().await;
        let (_, lines, _) = run(&["replay", "export", "--kind", "hunt", "--database", &game.scratch.url], "");
        assert!(
            run(&["replay", "verify", "-"], &lines).1.starts_with("Verified. The hunters, \"Ann\" and a mage, beat")
        );
    });
}
