use crate::bout::CONTENT;
use crate::stage::{FARM, stage};
use serde_json::json;
use shared::basics::GearSlot::{MainHand, OffHand};
use shared::endpoints::belongings::{DiscardItem, EquipItem, UnequipItem};
use shared::ledger::Pocket;

/// 15 damage and 3 defence.
const SWORD: &str = "sword.iron.D.0-15-0-3-0";
/// 10 health.
const BELT: &str = "belt.leather.D.10-0-0-0-0";

#[test]
fn a_worn_piece_leaves_the_bag_and_counts_in_the_next_duel() {
    let mut gor = stage(FARM).carrying(SWORD, 2);
    gor.does::<EquipItem>(json!({ "item": SWORD }));
    let fighter = gor.0.fighter();
    assert_eq!((fighter.stats.damage, fighter.stats.defence, fighter.gear), (204 + 15, 127 + 3, vec![SWORD.into()]));
    assert_eq!(gor.bag(), format!("1 {SWORD}"));
}

#[test]
fn a_staff_fits_either_hand_and_takes_the_empty_one() {
    let mut gor = stage(FARM).carrying("oak-staff", 2);
    gor.does::<EquipItem>(json!({ "item": "oak-staff" }));
    gor.does::<EquipItem>(json!({ "item": "oak-staff" }));
    assert_eq!(gor.0.outfit().into_keys().collect::<Vec<_>>(), [MainHand, OffHand]);
}

#[test]
fn a_full_bag_allows_a_swap_but_not_taking_a_piece_off() {
    let mut gor = stage(FARM).carrying("copper-dagger", 1);
    gor.does::<EquipItem>(json!({ "item": "copper-dagger" }));
    let mut gor = gor.carrying(SWORD, 1).full_bag();
    gor.does::<EquipItem>(json!({ "item": SWORD }));
    assert_eq!(gor.holds(Pocket::Worn(MainHand)), format!("1 {SWORD}"));
    assert_eq!(gor.bag(), "550 ancient-tile, 1 copper-dagger");
    assert_eq!(gor.refusal::<UnequipItem>(json!({ "slot": "main-hand" })), "bag-full");
}

#[test]
fn putting_health_on_heals_nothing_and_taking_it_off_lowers_what_is_above_the_maximum() {
    let mut gor = stage(FARM).carrying(BELT, 1);
    gor.does::<EquipItem>(json!({ "item": BELT }));
    assert_eq!((gor.0.own.hero.health, gor.0.stats().health), (402, 412));
    let mut gor = gor.health(412);
    gor.does::<UnequipItem>(json!({ "slot": "belt" }));
    assert_eq!(gor.0.own.hero.health, 402);
}

#[test]
fn each_wrong_way_to_dress_has_its_own_code() {
    let mut gor = stage(FARM).carrying(SWORD, 1).carrying("flax", 1);
    assert_eq!(gor.refusal::<EquipItem>(json!({ "item": SWORD, "slot": "off-hand" })), "wrong-slot");
    assert_eq!(gor.refusal::<EquipItem>(json!({ "item": "flax" })), "not-gear");
    assert_eq!(gor.refusal::<EquipItem>(json!({ "item": "sword.iron.S.0-999-0-0-0" })), "not-enough-goods");
    assert_eq!(gor.refusal::<EquipItem>(json!({ "item": "excalibur" })), "unknown-item");
    assert_eq!(gor.refusal::<UnequipItem>(json!({ "slot": "feet" })), "slot-empty");
}

#[test]
fn nothing_is_changed_or_thrown_away_during_a_duel() {
    let mut gor = stage(FARM).carrying(SWORD, 1);
    gor.duel("wolf", None, 402);
    assert_eq!(gor.refusal::<EquipItem>(json!({ "item": SWORD })), "hero-in-duel");
    assert_eq!(gor.refusal::<DiscardItem>(json!({ "item": SWORD, "amount": 1 })), "hero-in-duel");
}

#[test]
fn a_piece_has_one_spelling() {
    let others = ["0-015-0-3-0", "0-+15-0-3-0", "0-15-0-3", "0-15-0-3-0-0", "0-15-0-3-0.", "0-99999999999-0-3-0"];
    for points in others {
        assert!(CONTENT.catalogue().find(&format!("sword.iron.D.{points}").as_str().into()).is_err(), "{points}");
    }
}
