use crate::game::play;
use serde_json::{Value, json};
use shared::training::Discipline;

#[test]
fn a_new_hero_stands_in_coristar_at_full_health_with_twenty_marbles() {
    play(async |game| {
        let player = game.sign_up("Ann").await;
        let created = player.create_hero("Gor").await;
        let untrained = Value::from_iter(Discipline::ALL.map(|skill| (skill.id(), json!({ "level": 1, "xp": 0 }))));
        let expected = json!({
            "id": 1, "name": "Gor", "race": "orc", "class": "warrior", "level": 1, "xp": 0, "health": 402,
            "stats": { "health": 402, "damage": 204, "spell": 11, "defence": 127, "agility": 69 },
            "marbles": 20, "position": { "x": 13, "y": 37 }, "duelId": null, "quietFields": [], "usedFields": [],
            "belongings": {
                "bag": [], "kit": [], "worn": {}, "bankedMarbles": 0, "box": [], "waiting": [],
                "storehouse": [], "pot": 0, "pouch": [],
                "slots": { "bag": 12, "kit": 3, "box": 0 },
            },
            "receipts": [], "quest": { "id": "first-finds", "progress": [0] },
            "places": [], "today": 20_000, "homestead": null, "hand": null, "orbDust": 0, "huntId": null,
            "bounties": { "salamander": 0, "rimehorn": 0, "brood-queen": 0 },
            "training": untrained, "isCitizen": false, "isInDungeon": false,
            "digs": { "desert-adit": { "made": 0, "left": 10 }, "highmark-adit": { "made": 0, "left": 14 } },
        });
        assert_eq!((created.status, &created.body), (201, &expected));
        assert_eq!(player.get("/api/heroes/1").await.ok(), expected);
        assert_eq!(player.get("/api/heroes").await.ok(), json!({ "heroes": [expected] }));
        assert_eq!(game.sign_up("Ben").await.get("/api/heroes").await.ok(), json!({ "heroes": [] }));
    });
}

#[test]
fn a_wrong_hero_has_its_own_code_and_makes_nothing() {
    play(async |game| {
        game.adventurer("Alice").await;
        let player = game.sign_up("Ben").await;
        let before = game.census().await;
        let cases = [
            (["Ben", "hobbit", "mage"], (422, "unknown-race")),
            (["Ben", "elf", "mage\0"], (422, "unknown-class")),
            (["B", "elf", "mage"], (422, "name-length")),
            (["=Ben", "elf", "mage"], (422, "name-characters")),
            (["\u{410}lice", "elf", "mage"], (409, "name-taken")),
        ];
        for ([name, race, class], refusal) in cases {
            let answer = player.post("/api/heroes", json!({ "name": name, "race": race, "class": class })).await;
            assert_eq!(answer.refusal(), refusal);
        }
        assert_eq!(game.census().await, before);
    });
}

#[test]
fn an_account_has_five_heroes_and_retiring_one_frees_its_place_and_its_name() {
    play(async |game| {
        let first = game.adventurer("First").await;
        for name in ["Second", "Third", "Fourth", "Fifth"] {
            first.player.create_hero(name).await.ok();
        }
        assert_eq!(first.player.create_hero("Sixth").await.refusal(), (409, "too-many-heroes"));

        let duel = first.meet_bunny().await;
        let retire = async || game.send(first.player.request("DELETE", &first.path(""))).await;
        assert_eq!(retire().await.refusal(), (409, "hero-in-duel"));
        first.finish(duel, "slash").await;
        retire().await.ok();
        assert_eq!(first.walk(json!({ "direction": "east" })).await.refusal(), (404, "not-found"));
        assert_eq!(first.player.create_hero("First").await.ok()["marbles"], 0, "a sixth purse would mint marbles");
        game.get(&format!("/api/duels/{duel}/replay")).await.ok();
    });
}

#[test]
fn a_heroes_events_are_numbered_without_gaps_and_paged_newest_first() {
    play(async |game| {
        let ann = game.adventurer("Ann").await;
        let duel = ann.meet_bunny().await;
        ann.finish(duel, "slash").await;
        let page = async |query: &str| ann.player.get(&ann.path(&format!("/events?{query}"))).await;
        let (first, second) = (page("limit=2").await.ok(), page("limit=2&cursor=2").await.ok());
        let events = [&first["events"][0], &first["events"][1], &second["events"][0]];
        let told = events.map(|entry| format!("{} {}", entry["number"], entry["event"]["event"].as_str().unwrap()));
        assert_eq!(told, ["3 duel-ended", "2 duel-began", "1 walked"]);
        assert_eq!((&first["next"], &second["next"]), (&json!(2), &json!(null)));
        for query in ["limit=0", "limit=101", "limit=-1", "cursor=x"] {
            assert_eq!(page(query).await.refusal(), (422, "invalid-input"));
        }
    });
}
