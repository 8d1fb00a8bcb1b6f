use crate::game::{DAY, Game, HOUR, play};
use crate::player::{Adventurer, FARM};
use crate::races::{race, successes};
use futures_util::future::join_all;
use sandglass::app::App;
use serde_json::{Value, json};
use shared::homestead::HomesteadTables;

async fn settler(game: &Game, name: &str) -> Adventurer {
    let hero = game.adventurer(name).await;
    hero.grant("land-deed", 1).await;
    hero.put(FARM).await;
    hero
}

/// At home next to Coristar, with an apple seed in the first plot.
async fn planter(game: &Game) -> Adventurer {
    let ann = settler(game, "Ann").await;
    for (item, count) in [("birch-plank", 2), ("thread", 1), ("apple-seed", 1)] {
        ann.grant(item, count).await;
    }
    ann.command("homestead/settle", json!({})).await.ok();
    ann.command("homestead/build", json!({ "building": "garden" })).await.ok();
    ann.command("homestead/plant", json!({ "plot": 0, "seed": "apple-seed" })).await.ok();
    ann
}

async fn decree(game: &Game, takes: bool) {
    let [from, to] = if takes { ["[]", "[0]"] } else { ["[0]", "[]"] }.map(|plots| format!(r#"'"taking":{plots}'"#));
    game.sql(&format!("UPDATE homesteads SET document = REPLACE(document, {from}, {to})")).await;
}

/// Into the town and home again. Nothing attacks on either field.
async fn pace(ann: &Adventurer, times: usize) -> Value {
    let path = ["east", "west"].repeat(times);
    ann.walk(json!({ "path": path })).await.ok()
}

#[test]
fn of_heroes_who_race_for_a_field_one_gets_it_and_the_others_keep_their_deeds() {
    play(async |game| {
        let (other_server, mut rivals) = (game.another_server(|_| {}).await, Vec::new());
        for (name, server) in ["Ann", "Ben", "Cid", "Dov"].into_iter().zip([game, &other_server].repeat(2)) {
            rivals.push(settler(server, name).await);
        }
        let answers = join_all(rivals.iter().map(|rival| rival.command("homestead/settle", json!({})))).await;
        assert_eq!(successes(&answers, "field-occupied"), 1);
        for (rival, answer) in rivals.iter().zip(answers) {
            let (hero, has_won) = (rival.hero().await, answer.status == 200);
            assert_eq!([hero["homestead"].is_object(), hero["belongings"]["bag"] == json!([])], [has_won; 2]);
            let mark = json!({ "heroId": rival.id, "name": hero["name"], "position": { "x": FARM.0, "y": FARM.1 } });
            assert_eq!(game.get("/api/homesteads").await.ok()["homesteads"] == json!([mark]), has_won);
        }
    });
}

#[test]
fn moving_away_or_retiring_frees_the_field_and_a_move_to_a_settled_one_changes_nothing() {
    play(async |game| {
        let (ann, ben) = (planter(game).await, settler(game, "Ben").await);
        let settle = async |hero: &Adventurer| hero.command("homestead/settle", json!({})).await;
        ann.grant("land-deed", 2).await;
        ann.put((11, 37)).await;
        assert_eq!(settle(&ann).await.ok()["hero"]["homestead"]["buildings"], json!({ "orchard": "garden" }));
        settle(&ben).await.ok();

        ann.put(FARM).await;
        let before = ann.hero().await;
        assert_eq!((settle(&ann).await.refusal(), ann.hero().await), ((409, "field-occupied"), before));
        game.send(ben.player.request("DELETE", &ben.path(""))).await.ok();
        settle(&ann).await.ok();
    });
}

#[test]
fn nothing_shows_whether_a_seed_has_taken_before_the_tenth_move() {
    let seen = [true, false].map(|takes| {
        let (mut early, mut tenth) = (Vec::new(), Value::Null);
        play(async |game| {
            let ann = planter(game).await;
            decree(game, takes).await;
            early.extend([pace(&ann, 4).await, ann.command("homestead/harvest", json!({ "plot": 0 })).await.body]);
            early.push(ann.walk(json!({ "direction": "east" })).await.ok());
            for path in [ann.path(""), ann.path("/events"), ann.path("/journal"), "/api/homesteads".into()] {
                early.push(ann.player.get(&path).await.ok());
            }
            tenth = ann.walk(json!({ "direction": "west" })).await.ok()["hero"]["homestead"]["plots"][0]["kind"].take();
        });
        (early, tenth)
    });
    assert_eq!(seen[0].0, seen[1].0);
    assert_eq!([&seen[0].1, &seen[1].1], ["grown", "withered"]);
}

#[test]
fn a_days_fruit_is_picked_once_by_twenty_tabs_and_though_the_clock_steps_back() {
    play(async |game| {
        let mut ann = planter(game).await;
        decree(game, true).await;
        pace(&ann, 5).await;
        // It is 20:00. The steps cross midnight forwards, back and forwards, and the last ends on the next one.
        for (step, harvests) in [(0, 1), (8 * HOUR, 1), (-8 * HOUR, 0), (8 * HOUR, 0), (DAY - 4 * HOUR, 1)] {
            ann.after(step).await;
            let path = ann.path("/homestead/harvest");
            let answers = race(&ann.player, 20, async |tab, _| tab.post(&path, json!({ "plot": 0 })).await).await;
            assert_eq!(successes(&answers, "nothing-ripe"), harvests, "after {step}");
        }
        assert_eq!(ann.hero().await["belongings"]["bag"], json!([{ "item": "apple", "count": 3 * 2 }]));
    });
}

#[test]
fn a_server_does_not_start_with_content_that_has_no_place_for_a_homestead() {
    play(async |game| {
        planter(game).await;
        let changes: [fn(&mut HomesteadTables); 3] = [
            |tables| tables.closed_fields.push("farmland".into()),
            |tables| tables.buildings.retain(|building| building.id != "garden".into()),
            |tables| tables.orchard.crops.retain(|crop| crop.id != "apple-seed".into()),
        ];
        for change in changes {
            let mut settings = game.settings.clone();
            change(&mut settings.content.homestead);
            let refusal = App::start(game.app.database.clone(), settings).await.err().unwrap();
            assert!(refusal.to_string().contains("the stored homestead at 12,37"), "{refusal}");
        }
    });
}
