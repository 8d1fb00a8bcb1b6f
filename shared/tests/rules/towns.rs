use crate::bout::CONTENT;
use crate::stage::{FARM, GOR, START, stage, town, worth};
use serde_json::{Value, json};
use shared::basics::Direction::{East, West};
use shared::basics::GearSlot;
use shared::duel::{Outcome, Side};
use shared::endpoints::towns::{BuyBack, BuyItem, BuyUpgrade, DepositInBank, RestAtInn, SellItems, WithdrawFromBank};
use shared::ledger::{Asset, Holder, MAX_HOLDING, Pocket};

fn parchment(amount: u64) -> Value {
    json!({ "vendor": "merchant", "item": "parchment", "amount": amount })
}

fn order(item: &str, amount: u64) -> Value {
    json!({ "item": item, "amount": amount })
}

fn items(item: &str, amount: u64) -> Value {
    json!({ "items": [order(item, amount)] })
}

#[test]
fn two_smiths_stock_ten_pieces_each_and_the_merchant_ten_goods() {
    let stock = |vendor: &str| CONTENT.vendors[&vendor.into()].stock.len();
    assert_eq!(["weaponsmith", "armourer", "merchant"].map(stock), [10; 3]);
}

#[test]
fn buying_costs_twice_the_worth_times_the_towns_share_and_selling_pays_the_same_everywhere() {
    // Parchment is worth 3.
    for (name, price) in [("saltmere", 3), ("coristar", 6), ("angalash", 9)] {
        let mut gor = stage(town(name)).purse(100);
        gor.does::<BuyItem>(parchment(7));
        assert_eq!((gor.marbles(), gor.bag()), (100 - 7 * price, "7 parchment".into()));
        gor.does::<SellItems>(items("parchment", 5));
        assert_eq!((gor.marbles(), gor.bag()), (100 - 7 * price + 5 * 3, "2 parchment".into()));
    }
}

#[test]
fn a_vendor_sells_only_its_stock_and_only_to_a_hero_who_is_there() {
    let dagger = |vendor| json!({ "vendor": vendor, "item": "copper-dagger", "amount": 1 });
    let cases = [
        (START, "merchant", "not-stocked"),
        (town("saltmere"), "weaponsmith", "vendor-elsewhere"),
        (START, "fence", "vendor-elsewhere"),
        (FARM, "weaponsmith", "not-in-town"),
    ];
    for (place, vendor, code) in cases {
        assert_eq!(stage(place).purse(1000).refusal::<BuyItem>(dagger(vendor)), code);
    }
    assert_eq!(stage(FARM).carrying("flax", 1).refusal::<SellItems>(items("flax", 1)), "not-in-town");
}

#[test]
fn a_purchase_needs_the_marbles_and_the_room() {
    assert_eq!(stage(START).purse(5).refusal::<BuyItem>(parchment(1)), "not-enough-marbles");
    assert_eq!(stage(START).purse(6).full_bag().refusal::<BuyItem>(parchment(1)), "bag-full");
}

#[test]
fn a_piece_that_is_put_on_at_once_needs_no_room() {
    let mut gor = stage(START).purse(1000).full_bag();
    gor.does::<BuyItem>(json!({ "vendor": "armourer", "item": "wool-boots", "amount": 1, "wear": "feet" }));
    assert_eq!(gor.holds(Pocket::Worn(GearSlot::Feet)), "1 wool-boots");
}

#[test]
fn a_sale_is_all_or_nothing() {
    let mut gor = stage(START).carrying("flax", 3);
    let twice = json!({ "items": [order("flax", 2), order("flax", 2)] });
    assert_eq!(gor.refusal::<SellItems>(twice), "not-enough-goods");
    assert_eq!(gor.refusal::<SellItems>(json!({ "items": [] })), "nothing-chosen");
    assert_eq!(gor.refusal::<SellItems>(json!({ "items": vec![order("flax", 1); 101] })), "too-many-items");
    assert_eq!(gor.purse(MAX_HOLDING).refusal::<SellItems>(items("flax", 1)), "no-room");
}

#[test]
fn what_was_just_sold_is_bought_back_at_the_same_price_until_the_hero_walks_on() {
    let mut gor = stage(town("angalash")).carrying("amber", 5);
    gor.does::<SellItems>(items("amber", 2));
    gor.does::<SellItems>(items("amber", 3));
    gor.does::<BuyBack>(order("amber", 4));
    assert_eq!((gor.marbles(), gor.bag()), (worth("amber"), "4 amber".into()));
    assert_eq!(gor.refusal::<BuyBack>(order("amber", 2)), "not-just-sold");
    gor.0.walk(None, &[West, East]).unwrap();
    assert_eq!(gor.refusal::<BuyBack>(order("amber", 1)), "not-just-sold");
}

#[test]
fn banked_marbles_are_safe_from_defeat_and_can_be_drawn_in_any_town() {
    let mut gor = stage(START).purse(150);
    gor.does::<DepositInBank>(json!({ "marbles": 100 }));
    gor.duel("wolf", Some(Outcome::Won { side: Side::Right }), 0);
    gor.0.own.hero.position = town("highmark");
    assert_eq!(gor.refusal::<WithdrawFromBank>(json!({ "marbles": 101 })), "not-enough-marbles");
    gor.does::<WithdrawFromBank>(json!({ "marbles": 100 }));
    assert_eq!(gor.marbles(), 100 + 45);
}

#[test]
fn the_deposit_box_must_be_bought_and_gives_back_only_what_there_is_room_for() {
    let mut gor = stage(START).purse(30).carrying("flax", 251);
    assert_eq!(gor.refusal::<DepositInBank>(items("flax", 1)), "box-full");
    gor.does::<BuyUpgrade>(json!({ "ladder": "box" }));
    assert_eq!(gor.refusal::<DepositInBank>(items("flax", 251)), "box-full");
    gor.does::<DepositInBank>(items("flax", 250));
    let mut gor = gor.full_bag();
    assert_eq!(gor.refusal::<WithdrawFromBank>(items("flax", 50)), "bag-full");
    gor.does::<WithdrawFromBank>(items("flax", 49));
    assert_eq!((gor.holds(Pocket::Bank), gor.marbles()), ("201 flax".into(), 0));
}

#[test]
fn a_larger_bag_takes_marbles_and_crafted_goods() {
    let (mut gor, bag) = (stage(START).purse(60).carrying("thread", 1), json!({ "ladder": "bag" }));
    assert_eq!(gor.refusal::<BuyUpgrade>(bag.clone()), "not-enough-goods");
    let mut gor = gor.carrying("thread", 2);
    gor.does::<BuyUpgrade>(bag.clone());
    let room = gor.0.books.room_for(Holder::Hero(GOR, Pocket::Bag), &"flax".into());
    assert_eq!((gor.marbles(), gor.bag(), room), (0, String::new(), 16 * 50));
    assert_eq!(stage(town("highmark")).refusal::<BuyUpgrade>(bag), "vendor-elsewhere");
}

#[test]
fn a_ladder_ends() {
    let (mut gor, ladder) = (stage(START).purse(100_000), json!({ "ladder": "box" }));
    for _ in &CONTENT.ladders.r#box.rungs {
        gor.does::<BuyUpgrade>(ladder.clone());
    }
    assert_eq!(gor.refusal::<BuyUpgrade>(ladder), "top-rung");
}

#[test]
fn the_inn_heals_fully_for_a_marble_per_20_health_times_the_towns_share() {
    // 201 health is missing.
    for (name, fee) in [("saltmere", 6), ("coristar", 11), ("angalash", 16)] {
        assert_eq!(stage(town(name)).purse(fee - 1).health(201).refusal::<RestAtInn>(json!({})), "not-enough-marbles");
        let mut gor = stage(town(name)).purse(fee).health(201);
        gor.does::<RestAtInn>(json!({}));
        assert_eq!((gor.0.own.hero.health, gor.marbles()), (402, 0));
        assert_eq!(gor.refusal::<RestAtInn>(json!({})), "full-health");
    }
}

#[test]
fn an_upgrade_that_is_sent_twice_does_not_buy_the_dearer_rung() {
    let (mut gor, first) = (stage(START).purse(1000), json!({ "ladder": "box", "from": 0 }));
    gor.does::<BuyUpgrade>(first.clone());
    assert_eq!(gor.refusal::<BuyUpgrade>(first), "size-changed");
}

#[test]
fn what_is_waiting_is_sold_after_what_is_carried() {
    let mut gor = stage(START).carrying("flax", 2);
    gor.0.books.open(Holder::Hero(GOR, Pocket::Waiting), Asset::Item("flax".into()), 3);
    assert_eq!(gor.refusal::<SellItems>(items("flax", 6)), "not-enough-goods");
    gor.does::<SellItems>(items("flax", 4));
    assert_eq!((gor.bag(), gor.holds(Pocket::Waiting), gor.marbles()), (String::new(), "1 flax".into(), 4 * 2));
}

#[test]
fn an_item_that_is_named_twice_is_sold_as_one_lot() {
    let mut gor = stage(START).carrying("flax", 3);
    gor.0.books.open(Holder::Hero(GOR, Pocket::Waiting), Asset::Item("flax".into()), 2);
    gor.does::<SellItems>(json!({ "items": [{ "item": "flax", "amount": 3 }, { "item": "flax", "amount": 2 }] }));
    assert_eq!((gor.marbles(), gor.bag()), (5 * worth("flax"), String::new()));
}
