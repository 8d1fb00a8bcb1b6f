use crate::duels::stored_secret;
use crate::game::{DAY, play, request};
use crate::player::{Adventurer, FARM, Player};
use crate::races::{race, successes};
use futures_util::future::join_all;
use sandglass::sweep::sweep;
use serde_json::{Value, json};
use shared::replay::Replay;

#[test]
fn two_heroes_queue_fight_on_two_servers_and_the_winner_is_paid_and_rated() {
    play(async |game| {
        let bout = game.bout().await;
        let (ann, ben) = (&bout.left, bout.right.on(&game.another_server(|_| {}).await));
        assert_eq!(ann.walk(json!({ "direction": "east" })).await.refusal(), (409, "hero-in-duel"));
        let mut duel = ann.duel(bout.id).await;
        while duel["finished"] == false {
            let round = duel["round"].as_u64().unwrap();
            let wasted = if ben.duel(bout.id).await["actions"][5]["available"] == true { "absolve" } else { "slash" };
            ben.press(bout.id, round, wasted).await.ok();
            let best = ["rend", "heavy-blow", "slash"]
                .into_iter()
                .find(|id| duel["actions"].to_string().contains(&format!(r#"true,"id":"{id}""#)));
            duel = ann.press(bout.id, round, best.unwrap()).await.ok()["duel"].take();
        }
        assert_eq!(duel["board"]["outcome"], json!({ "kind": "won", "side": "left" }));
        let figures = |hero: Value| json!([hero["marbles"], hero["xp"], hero["health"], hero["duelId"]]);
        assert_eq!(
            [ann.hero().await, ben.hero().await].map(figures),
            [json!([30, 5, 402, null]), json!([20, 1, 402, null])]
        );
        // Glicko-2 moves two newcomers, who stand at 1500 ± 350, by 162 points each.
        let standing = json!({ "rating": 1662, "deviation": 290, "wins": 1, "draws": 0, "losses": 0 });
        assert_eq!(
            (&ann.lobby().await["standing"], &duel["bout"]["prizes"][1]["ratingChange"]),
            (&standing, &json!(-162))
        );
        assert!(serde_json::from_value::<Replay>(bout.replay().await).unwrap().verify().is_ok());
    });
}

#[test]
fn nobody_is_shown_a_pending_choice_or_the_secret() {
    play(async |game| {
        let bout = game.bout().await;
        let (id, ben) = (bout.id, &bout.right);
        assert_eq!(bout.left.press(id, 1, "rend").await.ok()["duel"]["choice"], "rend");
        let everything = async || {
            let mut stream = game
                .follow(ben.player.request("GET", &format!("/api/events?topics=duel:{id}@0,hero:{}@0", ben.id)))
                .await;
            let mut seen = vec![ben.duel(id).await, bout.watched().await, ben.lobby().await, ben.hero().await];
            for path in [
                "/api/arena/duels",
                "/api/replays",
                "/api/replays.ndjson",
                "/api/duels/1/replay",
                "/api/heroes/1/profile",
                &ben.path("/duels"),
            ] {
                seen.push(ben.player.get(path).await.body);
            }
            seen.extend([
                ben.press(id, 9, "slash").await.body,
                stream.event().await,
                stream.event().await,
                stream.event().await,
            ]);
            (0..2).for_each(|place| drop(seen[place]["commitment"].take()));
            seen
        };
        let (secret, before) = (stored_secret(game).await, everything().await);
        assert_eq!((&before[0]["bout"]["chosen"], &before[0]["choice"]), (&json!([true, false]), &json!(null)));
        assert_eq!(before[13], json!({ "event": "chose", "round": 1, "side": "left" }));
        let swapped = r#"REPLACE(document, '"action":"rend"', '"action":"shield-wall"')"#;
        game.sql(&format!("UPDATE duels SET document = REPLACE({swapped}, '{secret}', '{}')", "ab".repeat(32))).await;
        assert_eq!(bout.left.duel(id).await["choice"], "shield-wall");
        assert_eq!(everything().await, before);
    });
}

#[test]
fn a_choice_cannot_be_changed_and_a_stranger_can_only_watch() {
    play(async |game| {
        let (bout, cid) = (game.bout().await, game.adventurer("Cid").await);
        bout.left.press(bout.id, 1, "rend").await.ok();
        assert_eq!(bout.left.press(bout.id, 1, "slash").await.refusal(), (409, "out-of-turn"));
        assert_eq!(cid.press(bout.id, 1, "flee").await.refusal(), (403, "not-yours"));
        assert_eq!(game.get("/api/arena/duels").await.ok()["duels"][0]["id"], bout.id);
        let in_the_field = cid.meet_bunny().await;
        assert_eq!(game.get(&format!("/api/arena/duels/{in_the_field}")).await.refusal(), (404, "not-found"));
    });
}

#[test]
fn the_queue_is_in_towns_and_is_left_by_walking_off_by_asking_and_by_waiting() {
    play(async |game| {
        let (ann, ben) = (game.adventurer("Ann").await, game.adventurer("Ben").await);
        ann.queue().await;
        ann.put(FARM).await;
        assert_eq!(ann.command("arena/queue", json!({})).await.refusal(), (409, "not-in-town"));
        assert_eq!(ann.command("arena/champion", json!({})).await.refusal(), (409, "not-in-town"));
        ben.queue().await;
        for (wait, waited, tickets) in [(599, json!(599), 1), (1, json!(null), 0)] {
            game.pass(wait);
            game.tick().await;
            assert_eq!((ben.lobby().await["waitedSeconds"].take(), game.census().await["tickets"]), (waited, tickets));
        }
        ben.queue().await;
        assert_eq!(
            game.send(ben.player.request("DELETE", &ben.path("/arena/queue"))).await.ok()["waitedSeconds"],
            json!(null)
        );
        assert_eq!(game.census().await["duels"], 0);
    });
}

#[test]
fn two_servers_match_a_crowd_once_and_never_within_an_account() {
    play(async |game| {
        let (other, mut heroes) = (game.another_server(|_| {}).await, Vec::new());
        for (name, twin) in [("Ann", "Anke"), ("Ben", "Bert"), ("Cid", "Cora"), ("Dot", "Dirk")] {
            let first = game.adventurer(name).await;
            let id = first.player.create_hero(twin).await.ok()["id"].as_i64().unwrap();
            heroes.extend([first.clone(), Adventurer { id, ..first }]);
        }
        join_all(heroes.iter().map(|hero| hero.queue())).await;
        join_all([game, &other, game, &other].map(|server| server.tick())).await;
        let duels = join_all(heroes.iter().map(async |hero| hero.hero().await["duelId"].as_i64().unwrap())).await;
        assert!(duels.chunks(2).all(|twins| twins[0] != twins[1]), "{duels:?}");
        assert_eq!((game.census().await["duels"], game.census().await["tickets"]), (4, 0));
    });
}

#[test]
fn racing_concessions_end_a_bout_once() {
    play(async |game| {
        let bout = game.bout().await;
        let path = format!("/api/duels/{}/commands", bout.id);
        let concede = async |tab: &Player, number: usize| {
            let player = [&bout.left, &bout.right][number / 2 % 2].player.on(&tab.game);
            player.post(&path, json!({ "round": 1, "action": "flee" })).await
        };
        assert_eq!(successes(&race(&bout.left.player, 20, concede).await, "duel-finished"), 1);
    });
}

#[test]
fn meeting_again_pays_and_rates_less_until_the_next_day() {
    play(async |game| {
        let (mut ann, mut ben) = (game.adventurer("Ann").await, game.adventurer("Ben").await);
        let mut prizes = Vec::new();
        for wait in [0, 0, 0, 0, DAY] {
            game.pass(wait);
            ann.player.renew().await;
            ben.player.renew().await;
            // Ratings that have drifted apart meet only after a wait.
            ann.queue().await;
            ben.queue().await;
            game.pass(120);
            prizes.push(game.queue_up(&ann, &ben).await.concede_in(3).await[0].take());
        }
        assert_eq!(
            prizes.iter().map(|prize| prize["marbles"].as_u64().unwrap()).collect::<Vec<_>>(),
            [10, 5, 3, 0, 10]
        );
        assert_eq!(
            prizes.iter().map(|prize| prize["ratingChange"] != 0).collect::<Vec<_>>(),
            [true, true, true, false, true]
        );
    });
}

#[test]
fn the_champion_is_labelled_answers_at_once_and_is_not_rated() {
    play(async |game| {
        let ann = game.adventurer("Ann").await;
        ann.queue().await;
        let lobby = ann.command("arena/champion", json!({})).await.ok();
        assert_eq!(
            (&lobby["waitedSeconds"], &lobby["bouts"][0]["fighters"][1]["identity"]["kind"]),
            (&json!(null), &json!("champion"))
        );
        let last = ann.finish(lobby["duelId"].as_i64().unwrap(), "slash").await;
        assert_eq!(
            (&last["duel"]["bout"]["prizes"][0]["ratingChange"], &last["hero"]["health"]),
            (&json!(null), &json!(402))
        );
        assert!(last["hero"]["xp"] != 0 && game.census().await["standings"] == 0);
    });
}

#[test]
fn the_leaderboard_and_profiles_are_public_and_leave_out_the_retired() {
    play(async |game| {
        let bout = game.bout().await;
        bout.concede_in(3).await;
        let leaders = async |query: &str| {
            let page = game.get(&format!("/api/arena/leaderboard?{query}")).await.ok();
            let rows = page["leaders"]
                .as_array()
                .unwrap()
                .iter()
                .map(|leader| json!([leader["rank"], leader["hero"]["name"]]));
            json!([rows.collect::<Vec<_>>(), page["next"]])
        };
        assert_eq!(leaders("limit=1").await, json!([[[1, "Ann"]], 1]));
        assert_eq!(leaders("cursor=1&class=warrior").await, json!([[[2, "Ben"]], null]));
        assert_eq!(leaders("class=mage").await, json!([[], null]));
        assert_eq!(game.get(&bout.right.path("/profile")).await.ok()["rank"], 2);

        game.send(bout.left.player.request("DELETE", &bout.left.path(""))).await.ok();
        assert_eq!(leaders("").await, json!([[[1, "Ben"]], null]));
        assert_eq!(game.send(request("GET", &bout.left.path("/profile"))).await.refusal(), (404, "not-found"));
        game.pass(100 * DAY);
        assert!(game.get(&bout.right.path("/profile")).await.ok()["standing"]["deviation"].as_u64() > Some(300));
    });
}

#[test]
fn a_hero_who_cannot_be_read_holds_up_nobody_in_the_queue() {
    play(async |game| {
        let broken = game.adventurer("Cid").await;
        broken.queue().await;
        game.sql(&format!("UPDATE heroes SET xp = {} WHERE id = {}", i64::MAX, broken.id)).await;
        game.bout().await;
        assert_eq!((game.census().await["duels"], game.census().await["tickets"]), (1, 0));
    });
}

#[test]
fn a_concession_holds_though_its_round_was_played_meanwhile_and_shows_only_its_own_hero_online() {
    play(async |game| {
        let bout = game.bout().await;
        game.pass_awake(180).await;
        game.tick().await;
        assert_eq!(bout.right.press(bout.id, 3, "flee").await.refusal(), (409, "stale-round"));
        bout.right.press(bout.id, 1, "flee").await.ok();
        assert_eq!(bout.replay().await["commands"][2], json!({ "round": 2, "side": "right", "action": "flee" }));
        let is_online = async |hero: &Adventurer| game.get(&hero.path("/profile")).await.ok()["online"].take();
        assert_eq!([is_online(&bout.left).await, is_online(&bout.right).await], [false, true]);
    });
}

#[test]
fn bouts_are_kept_for_good_unless_they_were_conceded_before_any_blow() {
    play(async |game| {
        let fought = game.bout().await;
        fought.concede_in(2).await;
        game.queue_up(&game.adventurer("Cid").await, &game.adventurer("Dot").await).await.concede_in(1).await;
        game.pass(31 * DAY);
        sweep(&game.app).await.unwrap();
        assert_eq!((game.census().await["duels"], &fought.replay().await["outcome"]["side"]), (1, &json!("right")));
    });
}
