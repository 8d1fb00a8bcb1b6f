use crate::bout::secret;
use crate::stage::{FARM, START, Stage, stage};
use serde_json::json;
use shared::adventure::{Meeting, Opening, Wager};
use shared::basics::DuelId;
use shared::duel::Side::Left;
use shared::duel::{Duel, DuelEvent, Status};
use shared::endpoints::belongings::DrinkPotion;
use shared::endpoints::towns::BuyItem;
use shared::ledger::Pocket;
use shared::replay::Replay;

const POTION: &str = "small-health-potion";

fn meet_bunny(gor: &mut Stage) -> (Duel, Wager) {
    let Meeting { setup, wager } = gor.0.meet(&"bunny".into(), Opening::Ambush);
    gor.0.enter(DuelId(1), &wager);
    (Duel::new(setup, secret(1)), wager)
}

#[test]
fn a_health_potion_restores_its_share_but_never_past_full() {
    let after = |health| {
        let mut gor = stage(FARM).carrying(POTION, 2).health(health);
        gor.does::<DrinkPotion>(json!({ "item": POTION }));
        assert_eq!(gor.holds(Pocket::Kit), format!("1 {POTION}"));
        gor.0.own.hero.health
    };
    // 35% of 402 is 140.7.
    assert_eq!([1, 400].map(after), [1 + 141, 402]);
}

#[test]
fn a_potion_that_would_do_no_good_is_kept() {
    let mut gor = stage(FARM).carrying(POTION, 1).carrying("damage-potion", 1).carrying("flax", 1);
    let cases = [(POTION, "full-health"), ("damage-potion", "potion-for-duels"), ("flax", "not-a-potion")];
    for (item, code) in cases {
        assert_eq!(gor.refusal::<DrinkPotion>(json!({ "item": item })), code);
    }
}

#[test]
fn the_kit_holds_three_potions() {
    let (mut gor, buy) =
        (stage(START).purse(1000), |amount| json!({ "vendor": "apothecary", "item": POTION, "amount": amount }));
    assert_eq!(gor.refusal::<BuyItem>(buy(4)), "kit-full");
    gor.does::<BuyItem>(buy(3));
    assert_eq!((gor.holds(Pocket::Kit), gor.bag()), (format!("3 {POTION}"), String::new()));
}

#[test]
fn drinking_in_a_duel_costs_the_round_and_the_potion_and_is_in_the_replay() {
    let mut gor = stage(FARM).carrying(POTION, 1).health(200);
    let (mut duel, wager) = meet_bunny(&mut gor);
    gor.0.fight(&mut duel, &wager, 1, POTION.into()).unwrap();
    let events = &duel.rounds()[0].events;
    assert!(events.contains(&DuelEvent::Healed { side: Left, health: 141 }), "{events:?}");
    assert_eq!(duel.board().sides[1].health.unsigned_abs(), duel.setup().fighters[1].health);
    assert_eq!(gor.holds(Pocket::Kit), "");

    assert_eq!(gor.run(|play| play.fight(&mut duel, &wager, 2, POTION.into())), Err("flask-empty".into()));
    for round in 2.. {
        if gor.0.fight(&mut duel, &wager, round, "slash".into()).unwrap().is_some() {
            break;
        }
    }
    let replay = Replay::read(&serde_json::to_vec(&Replay::of(&duel)).unwrap()).unwrap();
    assert_eq!(replay.commands[0].action, POTION.into());
    assert_eq!(replay.verify().unwrap().rounds, duel.rounds());
}

#[test]
fn a_stat_potion_adds_its_share_of_the_stat() {
    let mut gor = stage(FARM).carrying("damage-potion", 1);
    let (mut duel, wager) = meet_bunny(&mut gor);
    gor.0.fight(&mut duel, &wager, 1, "damage-potion".into()).unwrap();
    assert_eq!(duel.board().sides[Left].statuses.stack(Status::DamageBuff).strength, 204 / 2);
}
