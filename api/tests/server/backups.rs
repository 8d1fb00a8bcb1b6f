//! Backups, restores and migrations. Under PostgreSQL these also copy from it to SQLite, and back.

use crate::bustle;
use crate::command_line::{one_sentence, run};
use crate::game::{Game, HOUR, play};
use crate::player::PASSWORD;
use crate::scratch::Scratch;
use migrations::{Migrator, MigratorTrait};
use sandglass::app::App;
use sandglass::storage::backup::Backups;
use sandglass::storage::{Database, Opening};
use sea_orm::TransactionTrait;
use serde_json::json;
use std::fs;
use std::path::{Path, PathBuf};

#[track_caller]
pub fn succeed(arguments: &[&str]) -> String {
    let (code, out, errors) = run(arguments, "");
    assert_eq!(code, 0, "{errors}");
    out.trim_end().into()
}

fn folder(game: &Game) -> PathBuf {
    game.settings.hosting.backups.folder_for(&game.app.database)
}

pub fn back_up(game: &Game) -> String {
    succeed(&["backup", "--database", &game.scratch.url, folder(game).to_str().unwrap()])
}

async fn first_schema() -> (Scratch, Database) {
    let old = Scratch::new().await;
    let database = Database::open(&old.url, Opening::CreateIfMissing).await.unwrap();
    let transaction = database.reader().begin().await.unwrap();
    Migrator::up(&transaction, Some(1)).await.unwrap();
    transaction.commit().await.unwrap();
    (old, database)
}

fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> =
        fs::read_dir(folder).unwrap().map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_backup_of_a_running_game_restores_whole_and_plays_on() {
    play(async |game| {
        let (bout, cem) = (game.bout().await, game.adventurer("Cem").await);
        bout.left.press(bout.id, 1, "slash").await.ok();
        cem.command("gambling/hands", json!({ "stake": 10 })).await.ok();
        let ended = game.player(game.sign_in("Cem", PASSWORD).await);
        game.send(ended.request("POST", "/api/auth/logout")).await.ok();
        let (file, census, hero) = (back_up(game), game.census().await, cem.hero().await);
        assert_ne!(back_up(game), file);
        let later = game.sign_up("Later").await;

        let (target, bytes) = (Scratch::new().await, fs::read(&file).unwrap());
        assert!(succeed(&["restore", &file, "--database", &target.url]).ends_with("equals its ledger entries."));
        assert_eq!((fs::read(&file).unwrap() == bytes, names_in(&folder(game)).len()), (true, 2));
        let restored = game.moved_to(target).await;
        assert_eq!((restored.census().await, cem.on(&restored).hero().await), (census, hero));
        assert_eq!(bout.right.on(&restored).press(bout.id, 1, "slash").await.ok()["duel"]["round"], 2);
        restored.adventurer("Newcomer").await;
        for stranger in [ended, later] {
            assert_eq!(stranger.on(&restored).get("/api/account").await.refusal(), (401, "token-invalid"));
        }
    });
}

#[test]
fn a_copy_takes_every_system_from_sqlite_to_the_other_database() {
    play(async |game| {
        bustle::stage(game).await;
        let screens = bustle::screens(game).await;
        let census = game.census().await;
        let empty: Vec<_> = census.iter().filter(|&(_, &rows)| rows == 0).collect();
        assert!(empty.is_empty(), "the bustle leaves out {empty:?}");
        game.sql("CREATE TABLE notes_of_the_host (note text)").await;
        game.sql("INSERT INTO notes_of_the_host VALUES ('not for the game')").await;
        let (sqlite, target) = (format!("sqlite://{}", back_up(game)), Scratch::new().await);
        succeed(&["copy", "--database", &sqlite, "--to", &target.url]);
        let moved = game.moved_to(target).await;
        assert_eq!(moved.census().await, census);
        assert_eq!(bustle::screens(&moved).await, screens);
        bustle::play_on(&moved).await;
    });
}

#[test]
fn a_restore_overwrites_nothing_and_takes_nothing_but_a_whole_backup() {
    play(async |game| {
        let file = back_up(game);
        game.adventurer("Ann").await;
        let (before, target) = (game.census().await, Scratch::new().await);
        assert!(one_sentence(&["restore", &file, "--database", &game.scratch.url]).contains("is not empty"));
        assert_eq!(game.census().await, before);

        let (bytes, broken) = (fs::read(&file).unwrap(), format!("{file}.broken"));
        for (content, cause) in [
            (&bytes[..bytes.len() / 2], ".broken: the file is damaged or cut short."),
            (b"", ".broken holds no game."),
            ("A letter, and no backup. ".repeat(50).as_bytes(), ".broken: the file is not a database"),
        ] {
            fs::write(&broken, content).unwrap();
            let refusal = one_sentence(&["restore", &broken, "--database", &target.url]);
            assert!(refusal.contains(cause), "{refusal}");
        }
        succeed(&["restore", &file, "--database", &target.url]);
    });
}

#[test]
fn scheduled_backups_come_when_due_and_only_they_are_thinned_out() {
    play(async |game| {
        let (every_hours, keep) = (Some(6.try_into().unwrap()), 2.try_into().unwrap());
        let schedule = Backups { every_hours, keep, ..game.settings.hosting.backups.clone() };
        let asked = back_up(game);
        for hours in [0, 5, 1, 1, 5] {
            game.pass(hours * HOUR);
            schedule.take_if_due(&game.app.database, game.app.clock.now()).await.unwrap();
        }
        let kept = ["sandglass-2024-10-05T020000Z-scheduled.db", "sandglass-2024-10-05T080000Z-scheduled.db"];
        assert_eq!(names_in(&folder(game)), [kept[0], kept[1], asked.rsplit('/').next().unwrap()]);
    });
}

#[test]
fn a_migration_is_preceded_by_a_backup_that_restores_as_it_was() {
    play(async |game| {
        let (old, database) = first_schema().await;
        database.setting_or("motto", "lose nothing".into()).await.unwrap();
        assert!(one_sentence(&["admin", "list", "--database", &old.url]).contains("yet to be served"));

        game.moved_to(old).await.another_server(|_| {}).await.adventurer("Ann").await;
        let name = "sandglass-2024-10-04T200000Z-before-migration.db";
        assert_eq!(names_in(&folder(game)), [name]);
        let target = Scratch::new().await;
        let report = succeed(&["restore", folder(game).join(name).to_str().unwrap(), "--database", &target.url]);
        assert!(report.starts_with("Copied 1 rows") && report.contains("older version"), "{report}");
    });
}

#[test]
fn a_database_that_is_refused_for_its_purpose_is_not_migrated_first() {
    play(async |game| {
        let (_old, database) = first_schema().await;
        database.setting_or("dev-clock-lead", "0".into()).await.unwrap();
        let refusal = App::start(database.clone(), game.settings.clone()).await;
        assert!(refusal.err().unwrap().to_string().contains("used with --dev"));
        assert!(database.is_behind().await.unwrap());
    });
}

#[test]
fn a_database_from_a_newer_version_is_refused_untouched() {
    play(async |game| {
        game.sql("INSERT INTO seaql_migrations (version, applied_at) VALUES ('m999_future', 0)").await;
        game.sql("DELETE FROM settings").await;
        let before = game.census().await;
        for command in [&["serve", "--bind", "127.0.0.1:0"][..], &["admin", "invite"], &["audit"]] {
            assert!(one_sentence(&[command, &["--database", &game.scratch.url]].concat()).contains("newer version"));
        }
        assert_eq!(game.census().await, before);
    });
}
