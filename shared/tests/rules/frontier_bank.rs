//! The frontier bank, and what passes between it and the kingdom.

use crate::outpost::*;
use crate::stage::{self, START, stage};
use serde_json::json;
use shared::basics::{GearSlot, HeroId};
use shared::endpoints::belongings::EquipItem;
use shared::endpoints::forge::SalvageGear;
use shared::endpoints::trades::*;
use shared::ledger::{Holder, Pocket, Room};
use shared::training::Discipline::{Combat, Mining};

const BAG: Holder = Holder::Hero(HeroId(1), Pocket::Bag);

fn room(outpost: &Outpost) -> Room {
    outpost.outing(1).play.books.room(bank(1)).unwrap()
}

#[test]
fn a_bank_has_twelve_slots_of_a_thousand_and_grows_with_the_rack_and_the_city() {
    let mut outpost = calm(&["miner"]);
    assert_eq!(room(&outpost), Room { slots: 12, stack: 1000 });
    for item in ["strongbox-enchanted", "bag-flax"] {
        outpost.has(1, item, 1).does::<RackItem>(1, json!({ "item": item }));
    }
    outpost.built("warehouse", 3).frontier.commons.city.rank = "village".into();
    assert_eq!(room(&outpost), Room { slots: 12 + 14 + 3 + 2, stack: 1250 });
}

#[test]
fn a_smaller_strongbox_or_bag_cannot_go_on_a_fuller_bank() {
    let mut outpost = calm(&["miner"]);
    outpost.racks(1, "strongbox-oak").racks(1, "bag-cotton").has(1, "strongbox-pine", 1).has(1, "thatch", 14 * 1500);
    assert_eq!(outpost.refusal::<RackItem>(1, json!({ "item": "strongbox-pine" })), "bank-too-full");
    assert_eq!(outpost.refusal::<UnrackItem>(1, json!({ "item": "bag-cotton" })), "bank-too-full");
    assert_eq!(outpost.refusal::<RackItem>(1, json!({ "item": "thatch" })), "not-for-the-rack");
    outpost.has(1, "thatch", 13 * 1500).does::<RackItem>(1, json!({ "item": "strongbox-pine" }));
    assert_eq!(outpost.holds(bank(1)), "1 strongbox-oak, 19500 thatch");
}

#[test]
fn a_bank_that_is_over_its_limit_may_be_relieved_in_part() {
    let mut outpost = calm(&["miner"]);
    outpost
        .has(1, "strongbox-pine", 1)
        .has(1, "thatch", 20_000)
        .does::<RackItem>(1, json!({ "item": "strongbox-pine" }));
    assert_eq!(room(&outpost).slots, 14);
}

#[test]
fn a_gift_goes_from_bank_to_bank_unless_that_is_full_or_ones_own() {
    let mut outpost = calm(&["miner", "ranger"]);
    let gift = |to| json!({ "to": to, "marbles": 2, "items": [{ "item": "thatch", "amount": 3 }] });
    outpost.has(1, "thatch", 6).has(1, "marbles", 4).position = START;
    outpost.does::<GiveToCitizen>(1, gift(2));
    assert_eq!((outpost.count(2, "thatch"), outpost.books.marbles(bank(2))), (3, 2));
    assert_eq!(outpost.refusal::<GiveToCitizen>(1, gift(1)), "gift-to-own-bank");
    assert_eq!(outpost.refusal::<GiveToCitizen>(1, gift(3)), "taker-not-a-citizen");
    assert_eq!(outpost.has(2, "thatch", 999).fills_bank(2).refusal::<GiveToCitizen>(1, gift(2)), "taker-bank-full");
}

#[test]
fn joining_and_passing_goods_between_bag_and_bank_happen_only_in_the_city() {
    let mut outpost = calm(&["miner"]);
    outpost.stock(BAG, "nails", 5).does::<DepositAtFrontier>(1, goods("nails", 4));
    outpost.has(1, "thatch", 1000).does::<WithdrawAtFrontier>(1, goods("thatch", 50));
    assert_eq!([outpost.holds(BAG), outpost.holds(bank(1))], ["1 nails, 50 thatch", "4 nails, 950 thatch"]);
    assert_eq!(outpost.refusal::<WithdrawAtFrontier>(1, goods("thatch", 950)), "bag-full");
    assert_eq!(outpost.refusal::<JoinCity>(1, json!({ "trade": "ranger" })), "already-a-citizen");
    outpost.position = START;
    assert_eq!(outpost.refusal::<DepositAtFrontier>(1, goods("nails", 1)), "not-at-city");
    assert_eq!(outpost.refusal::<JoinCity>(2, json!({ "trade": "ranger" })), "not-at-city");
}

#[test]
fn the_market_buys_what_is_gathered_and_keeps_the_change_for_the_next_sale() {
    let mut outpost = calm(&["miner"]);
    outpost.has(1, "thatch", 100).has(1, "plank-pine", 1);
    (0..10).for_each(|_| outpost.does::<SellAtMarket>(1, goods("thatch", 10)));
    assert_eq!((outpost.books.marbles(bank(1)), outpost.citizen(1).change), (4, 500));
    assert_eq!(outpost.refusal::<SellAtMarket>(1, goods("plank-pine", 1)), "not-at-market");
}

#[test]
fn what_a_hero_has_learned_in_the_kingdom_counts_at_the_frontier() {
    let mut outing = calm(&["miner"]).outing(1);
    outing.play.own.experience = stage(START).trained(Mining, 15).0.own.experience;
    let begun =
        <BeginJob as shared::endpoints::Errand>::RULE(&mut outing, serde_json::from_value(make("ore-iron")).unwrap());
    assert_eq!(begun, Ok(()));
}

#[test]
fn frontier_gear_has_duel_stats_and_is_worn_from_its_tiers_combat_level() {
    let mut hero = stage(START).carrying("sword-iron", 1).carrying("ring-of-power-quartz", 1);
    let bare = hero.0.stats();
    hero.does::<EquipItem>(json!({ "item": "ring-of-power-quartz" }));
    assert_eq!(hero.refusal::<EquipItem>(json!({ "item": "sword-iron" })), "combat-too-low");
    let mut hero = hero.trained(Combat, 15);
    hero.does::<EquipItem>(json!({ "item": "sword-iron" }));
    // A twentieth of a Poor set's 44 points, and 17% of the next grade's 72.
    assert_eq!(hero.0.stats().total() - bare.total(), 2 + 12);
}

#[test]
fn a_two_handed_weapon_and_a_shield_push_each_other_off() {
    let mut hero = stage(START).carrying("shield-pine", 1).carrying("bow-pine", 1);
    for (item, slot) in
        [("shield-pine", GearSlot::OffHand), ("bow-pine", GearSlot::MainHand), ("shield-pine", GearSlot::OffHand)]
    {
        hero.does::<EquipItem>(json!({ "item": item }));
        assert_eq!(hero.0.books.outfit(stage::GOR), [(slot, item.into())].into());
    }
}

#[test]
fn idle_gear_gives_no_orbs() {
    assert_eq!(stage(START).carrying("sword-rune", 1).refusal::<SalvageGear>(goods("sword-rune", 1)), "frontier-made");
}
