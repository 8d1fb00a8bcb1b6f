use crate::game::{DAY, play};
use crate::player::{Adventurer, FARM};
use crate::races::{race, successes};
use futures_util::future::join_all;
use serde_json::json;
use shared::basics::DuelId;
use shared::endpoints::replays::GetDuelReplay;

const SWORD: &str = "sword.iron.D.0-15-0-3-0";

#[test]
fn anyone_can_look_up_a_generated_piece() {
    play(async |game| {
        let piece = game.get(&format!("/api/item?id={SWORD}")).await.ok();
        assert_eq!([&piece["grade"], &piece["gear"]["stats"]["damage"]], [&json!("D"), &json!(15)]);
        assert_eq!(game.get("/api/item?id=excalibur").await.refusal(), (422, "unknown-item"));
    });
}

#[test]
fn gear_cannot_change_during_a_duel_and_is_in_its_replay() {
    play(async |game| {
        let ann = game.adventurer("Ann").await;
        ann.grant(SWORD, 1).await;
        assert_eq!(ann.command("equip", json!({ "item": SWORD })).await.ok()["hero"]["stats"]["damage"], 204 + 15);
        let duel = ann.meet_bunny().await;
        assert_eq!(ann.command("unequip", json!({ "slot": "main-hand" })).await.refusal(), (409, "hero-in-duel"));
        ann.finish(duel, "slash").await;
        let replay = ann.player.read::<GetDuelReplay>(DuelId(duel)).await;
        assert_eq!((replay.verify().err(), &replay.setup.fighters[0].gear), (None, &vec![SWORD.into()]));
    });
}

#[test]
fn twenty_tabs_drink_one_potion_once_and_the_replay_has_it() {
    play(async |game| {
        let (ann, potion) = (game.adventurer("Ann").await, "small-health-potion");
        game.sql("UPDATE holdings SET amount = 100").await;
        game.sql("UPDATE ledger SET amount = 100").await;
        ann.command("buy", json!({ "vendor": "apothecary", "item": potion, "amount": 2 })).await.ok();
        let duel = ann.meet_bunny().await;
        let path = format!("/api/duels/{duel}/commands");
        let drinks =
            race(&ann.player, 20, async |tab, _| tab.post(&path, json!({ "round": 1, "action": potion })).await);
        assert_eq!(successes(&drinks.await, "stale-round"), 1);
        let end = ann.finish(duel, "slash").await;
        assert_eq!(end["hero"]["belongings"]["kit"], json!([{ "item": potion, "count": 1 }]));
        let replay = ann.player.read::<GetDuelReplay>(DuelId(duel)).await;
        assert_eq!((replay.verify().err(), &replay.commands[0].action), (None, &potion.into()));
    });
}

#[test]
fn a_gift_reaches_a_hero_on_the_same_field_and_their_events_tell_of_it() {
    play(async |game| {
        let (ann, ben) = (game.adventurer("Ann").await, game.adventurer("Ben").await);
        ann.grant("flax", 3).await;
        let gift = |to| json!({ "to": to, "marbles": 5, "items": [{ "item": "flax", "amount": 2 }] });
        ann.command("give", gift(ben.id)).await.ok();
        let (hero, events) = (ben.hero().await, ben.player.get(&ben.path("/events")).await.ok());
        let lots = json!([{ "item": "flax", "count": 2 }]);
        assert_eq!([&hero["marbles"], &hero["belongings"]["bag"]], [&json!(25), &lots]);
        let received = json!({ "event": "received", "from": ann.id, "name": "Ann", "lots": lots, "marbles": 5 });
        assert_eq!(events["events"][0]["event"], received);

        ben.put(FARM).await;
        let before = (ann.hero().await, game.census().await);
        for (to, refusal) in
            [(ann.id, (422, "gift-to-self")), (ben.id, (409, "hero-not-here")), (99, (409, "hero-not-here"))]
        {
            assert_eq!(ann.command("give", gift(to)).await.refusal(), refusal);
        }
        assert_eq!((ann.hero().await, game.census().await), before);
    });
}

#[test]
fn two_heroes_who_give_to_each_other_at_once_neither_deadlock_nor_mint() {
    play(async |game| {
        let (ann, ben) = (game.adventurer("Ann").await, game.adventurer("Ben").await);
        let ben = Adventurer { player: ben.player.on(&game.another_server(|_| {}).await), ..ben };
        let pairs = [(&ann, ben.id), (&ben, ann.id)].repeat(20);
        let gifts = join_all(pairs.iter().map(|(giver, to)| giver.command("give", json!({ "to": to, "marbles": 1 }))));
        assert!(gifts.await.iter().all(|answer| answer.status == 200));
        assert_eq!([&ann.hero().await["marbles"], &ben.hero().await["marbles"]], [20, 20]);
    });
}

#[test]
fn neighbours_show_only_what_anyone_may_see_and_fade_after_a_week() {
    play(async |game| {
        let (mut ann, ben) = (game.adventurer("Ann").await, game.adventurer("Ben").await);
        let (path, position) = (ann.path("/neighbours"), json!({ "x": 13, "y": 37 }));
        let seen =
            json!({ "id": ben.id, "name": "Ben", "race": "orc", "class": "warrior", "level": 1, "position": position });
        assert_eq!(ann.player.get(&path).await.ok()["heroes"], json!([seen]));
        game.pass(7 * DAY + 1);
        ann.player.renew().await;
        assert_eq!(ann.player.get(&path).await.ok()["heroes"], json!([]));
    });
}
