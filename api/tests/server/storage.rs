use crate::game::{DAY, play};
use crate::scratch::Scratch;
use futures_util::future::join_all;
use sandglass::app::App;
use sandglass::storage::audit::audit;
use sandglass::storage::{Database, Opening};
use sandglass::sweep::sweep;
use sea_orm::{ConnectionTrait, DbBackend, Statement};
use std::collections::BTreeSet;

#[test]
fn every_table_is_in_the_registry() {
    play(async |game| {
        let reader = game.app.database.reader();
        let backend = reader.get_database_backend();
        let query = match backend {
            DbBackend::Postgres => "SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'",
            _ => "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%'",
        };
        let rows = reader.query_all_raw(Statement::from_string(backend, query)).await.unwrap();
        let tables: BTreeSet<String> = rows.iter().map(|row| row.try_get_by_index(0).unwrap()).collect();
        let registered = game.census().await.into_keys().chain(["seaql_migrations"]).map(String::from).collect();
        assert_eq!(tables, registered);
    });
}

#[test]
fn the_audit_finds_marbles_that_the_ledger_does_not_explain() {
    play(async |game| {
        game.adventurer("Ann").await;
        let tamperings = [
            (
                "UPDATE holdings SET amount = 21",
                "UPDATE holdings SET amount = 20",
                "holds 21 marbles, but the ledger says 20",
            ),
            (
                "UPDATE ledger SET amount = 5",
                "UPDATE ledger SET amount = 20",
                "holds 20 marbles, but the ledger says 5",
            ),
            (
                "DELETE FROM holdings",
                "INSERT INTO holdings VALUES ('hero:1', 'marbles', 20)",
                "holds 0 marbles, but the ledger says 20",
            ),
        ];
        for (tamper, undo, finding) in tamperings {
            game.sql(tamper).await;
            let found = audit(&game.app.database).await.unwrap().discrepancies;
            assert_eq!(found.iter().map(ToString::to_string).collect::<Vec<_>>(), [format!("hero:1 {finding}")]);
            game.sql(undo).await;
        }
    });
}

#[test]
fn the_database_itself_refuses_a_negative_holding() {
    play(async |game| {
        game.adventurer("Ann").await;
        assert!(game.app.database.reader().execute_unprepared("UPDATE holdings SET amount = -1").await.is_err());
    });
}

#[test]
fn a_win_at_the_purses_cap_neither_wraps_nor_loses_anything() {
    play(async |game| {
        let (ann, cap) = (game.adventurer("Ann").await, (1_u64 << 53) - 1);
        game.sql(&format!("UPDATE holdings SET amount = {cap}")).await;
        game.sql(&format!("UPDATE ledger SET amount = {cap}")).await;
        let duel = ann.corner_bunny().await;
        assert_eq!(ann.press(duel, 1, "slash").await.refusal(), (409, "no-room"));
        assert_eq!(ann.finish(duel, "flee").await["hero"]["marbles"], cap);
    });
}

#[test]
fn the_sweep_forgets_old_history_and_sessions_but_no_running_duel() {
    play(async |game| {
        let ann = game.adventurer("Ann").await;
        ann.finish(ann.meet_bunny().await, "slash").await;
        ann.meet_overlord().await;
        for (wait, expected) in [(30 * DAY, [2, 4, 1]), (1, [1, 0, 0])] {
            game.pass(wait);
            sweep(&game.app).await.unwrap();
            let census = game.census().await;
            assert_eq!(["duels", "events", "sessions"].map(|table| census[table]), expected);
        }
    });
}

#[test]
fn a_sweep_goes_on_until_all_that_is_old_is_gone() {
    play(async |game| {
        let old = (1..=1_200).map(|number| format!("('chat', {number}, 0, '')")).collect::<Vec<_>>().join(", ");
        let new = format!("('duel:1', 1, {}, '')", game.app.clock.now().0);
        game.sql(&format!("INSERT INTO events (topic, number, at, document) VALUES {old}, {new}")).await;
        sweep(&game.app).await.unwrap();
        assert_eq!(game.census().await["events"], 1);
    });
}

#[test]
fn servers_that_start_together_migrate_once_and_share_one_signing_key() {
    play(async |game| {
        let empty = Scratch::new().await;
        let mut databases = Vec::new();
        for _ in 0..3 {
            databases.push(Database::open(&empty.url, Opening::CreateIfMissing).await.unwrap());
        }
        let starts =
            join_all(databases.iter().map(|database| App::start(database.clone(), game.settings.clone()))).await;
        assert_eq!(starts.into_iter().filter_map(Result::err).map(|it| it.to_string()).collect::<Vec<_>>(), [""; 0]);
        assert!(audit(&databases[0]).await.unwrap().tables.contains(&("settings", 1)));
    });
}

#[test]
fn a_server_refuses_content_in_which_a_stored_hero_could_not_go_on() {
    play(async |game| {
        game.adventurer("Ann").await;
        for (change, fault) in [("x = 0", "stands at 0,37"), ("race = 'hobbit'", "is a hobbit warrior")] {
            game.sql(&format!("UPDATE heroes SET {change}")).await;
            let failure = App::start(game.app.database.clone(), game.settings.clone()).await.err().unwrap();
            assert!(failure.to_string().contains(fault), "{failure}");
        }
    });
}

#[test]
fn a_server_adds_nothing_to_another_programs_database() {
    play(async |game| {
        let other = Scratch::new().await;
        let database = Database::open(&other.url, Opening::CreateIfMissing).await.unwrap();
        let write = database.begin_write().await.unwrap();
        write.execute_unprepared("CREATE TABLE recipes (name TEXT)").await.unwrap();
        write.commit().await.unwrap();
        let failure = App::start(database.clone(), game.settings.clone()).await.err().unwrap();
        assert!(failure.to_string().contains("another program's tables") && database.is_foreign().await.unwrap());
    });
}

#[test]
fn no_part_of_a_password_is_shown_when_postgresql_does_not_answer() {
    play(async |_| {
        let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let url = format!("postgres://ann@{closed}/game?password=open@sesame");
        let failure = Database::open(&url, Opening::MustExist).await.unwrap_err().to_string();
        assert!(failure.contains(&format!("{closed}/game")) && !failure.contains("sesame"), "{failure}");
    });
}
