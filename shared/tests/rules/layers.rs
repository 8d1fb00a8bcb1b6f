//! The shape of the crate itself.

use std::fs;
use std::path::{Path, PathBuf};

/// The layers, lowest first. A module imports only from layers below its own, so no system knows another beside it.
const LAYERS: [&[&str]; 11] = [
    &["basics"],
    &["armoury", "hero", "ledger", "skirmish", "training"],
    &["belongings", "raids", "world"],
    &[
        "armies",
        "hunts",
        "chat",
        "conquest",
        "crafting",
        "duel",
        "forge",
        "gambling",
        "gathering",
        "homestead",
        "maze",
        "mine",
        "quests",
        "towns",
        "trades",
        "orders",
        "parties",
        "city",
    ],
    &["frontier"],
    &["arena", "economy", "replay", "rolls"],
    &["content"],
    &["adventure", "lab", "solo"],
    &["daily", "study"],
    &["endpoints"],
    &["bot"],
];

fn layer(module: &str) -> usize {
    LAYERS.iter().position(|layer| layer.contains(&module)).unwrap_or_else(|| panic!("{module:?} has no layer"))
}

fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

/// Each source file's top-level module, path and text.
fn sources() -> impl Iterator<Item = (String, PathBuf, String)> {
    files("src".as_ref()).into_iter().filter(|path| !path.ends_with("lib.rs")).map(|path| {
        let module = path.iter().nth(1).unwrap().to_str().unwrap().trim_end_matches(".rs").to_owned();
        (module, path.clone(), fs::read_to_string(path).unwrap())
    })
}

#[test]
fn imports_run_one_way() {
    for (module, path, text) in sources() {
        for import in text.split("crate::").skip(1) {
            let target = import.split(|c: char| !c.is_ascii_lowercase()).next().unwrap();
            assert!(target == module || layer(target) < layer(&module), "{path:?} imports {target:?}");
            assert!(module != "duel" || ["duel", "basics"].contains(&target), "a duel knows no {target}");
        }
    }
}

#[test]
fn no_rule_uses_floats_hash_order_the_clock_or_io() {
    let banned = ["f32", "f64", "HashMap", "HashSet", "std::time", "std::fs", "std::io", "std::env", "std::thread"];
    for (_, path, text) in sources().filter(|(_, path, _)| !path.ends_with("decimal.rs")) {
        assert_eq!(banned.iter().find(|word| text.contains(*word)), None, "in {path:?}");
    }
}
