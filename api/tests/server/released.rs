//! What each release stored must open whole in this version. `api/tests/released` has a folder for each, with the
//! [bustle](crate::bustle) as that release left it.

use crate::backups::{back_up, succeed};
use crate::bustle;
use crate::game::play;
use crate::scratch::Scratch;
use sandglass::entropy::Entropy;
use serde_json::Value;
use std::fs;
use std::path::Path;
use std::sync::Arc;

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released");
/// Past every id that was drawn while the bustle was staged.
const FIRST_DRAW: u64 = 1_000_000;

fn open_and_play_on(folder: &Path) {
    let [database, replays] = ["game.db", "replays.ndjson"].map(|file| folder.join(file).display().to_string());
    succeed(&["replay", "verify", &replays]);
    let hashes = |file: &Value| file["hashes"].clone();
    let recorded = fs::read_to_string(replays).unwrap();
    let recorded: Vec<_> = recorded.lines().map(|line| hashes(&serde_json::from_str(line).unwrap())).collect();
    play(async |game| {
        let target = Scratch::new().await;
        succeed(&["restore", &database, "--database", &target.url]);
        game.pass(bustle::SECONDS);
        let later = game.another_server(|it| it.entropy = Entropy::Counted(Arc::new(FIRST_DRAW.into()))).await;
        let opened = later.moved_to(target).await;
        assert_eq!(bustle::replays(&opened).await.iter().map(hashes).collect::<Vec<_>>(), recorded);
        bustle::play_on(&opened).await;
    });
}

#[test]
fn the_database_and_replays_of_every_release_open_and_play_on() {
    let folders: Vec<_> = fs::read_dir(RELEASED).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!folders.is_empty());
    folders.iter().for_each(|folder| open_and_play_on(folder));
}

/// It leaves the folder for this version in `target/tmp`.
#[test]
fn what_this_version_stores_opens_and_plays_on() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(env!("CARGO_PKG_VERSION"));
    fs::create_dir_all(&folder).unwrap();
    play(async |game| {
        bustle::stage(game).await;
        let replays: String = bustle::replays(game).await.iter().map(|file| file.to_string() + "\n").collect();
        fs::write(folder.join("replays.ndjson"), replays).unwrap();
        fs::copy(back_up(game), folder.join("game.db")).unwrap();
    });
    open_and_play_on(&folder);
}
