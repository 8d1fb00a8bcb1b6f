use crate::bout::CONTENT;
use crate::stage::{FARM, GOR, START, stage};
use serde_json::{Value, json};
use shared::basics::Lot;
use shared::belongings::LadderKind;
use shared::crafting::{Chain, Stock};
use shared::endpoints::crafting::CraftItem;

fn order(item: &str, amount: u64) -> Value {
    json!({ "item": item, "amount": amount })
}

fn stock(lots: &[(&str, u64)]) -> Stock {
    lots.iter().map(|&(item, count)| (item.into(), count)).collect()
}

fn chain(item: &str, lots: &[(&str, u64)]) -> Chain {
    Chain::of(&Lot::new(&item.into(), 1), &CONTENT.recipes, &mut stock(lots))
}

#[test]
fn crafting_turns_parts_into_goods_step_by_step() {
    let mut gor = stage(START).carrying("flax", 7);
    assert_eq!(CONTENT.recipes[&"thread".into()].most(&gor.0.stock()), 3);
    gor.does::<CraftItem>(order("thread", 3));
    gor.does::<CraftItem>(order("linen", 1));
    assert_eq!(gor.bag(), "1 flax, 1 linen");
}

#[test]
fn each_wrong_order_has_its_own_code() {
    let mut gor = stage(START).carrying("flax", 7);
    assert_eq!(gor.refusal::<CraftItem>(order("thread", 4)), "not-enough-goods");
    assert_eq!(gor.refusal::<CraftItem>(order("sand-ore", 1)), "no-recipe");
    assert_eq!(stage(FARM).carrying("flax", 2).refusal::<CraftItem>(order("thread", 1)), "no-workbench");
}

#[test]
fn with_a_full_bag_only_a_craft_that_frees_its_own_slot_succeeds() {
    let mut gor = stage(START).carrying("flax", 4).full_bag();
    assert_eq!(gor.refusal::<CraftItem>(order("thread", 1)), "bag-full");
    gor.does::<CraftItem>(order("thread", 2));
}

#[test]
fn a_chain_counts_each_thing_held_once_and_asks_only_for_the_rest() {
    // Two linen of three thread of two flax, and a tar of two resin and a bark.
    let canvas = chain("canvas", &[("linen", 1), ("thread", 1), ("flax", 1), ("resin", 5)]);
    assert_eq!(canvas.shortfall(), stock(&[("flax", 3), ("birch-bark", 1)]));
    // The canvas and the rope of a tent each take a tar.
    let tent = chain("tent", &[("linen", 2), ("thread", 2), ("handle", 2), ("tar", 1)]);
    assert_eq!(tent.shortfall(), stock(&[("resin", 2), ("birch-bark", 1)]));
    assert_eq!(Chain::shortfall_of(&[canvas, tent]), stock(&[("flax", 3), ("resin", 2), ("birch-bark", 2)]));
}

#[test]
fn every_good_can_be_made_from_exactly_what_its_chain_lacks() {
    for recipe in CONTENT.recipes.iter() {
        let (whole, mut gor) = (chain(recipe.id.as_ref(), &[]), stage(START));
        gor.0.own.rungs.insert(LadderKind::Bag, 60);
        CONTENT.ladders.limit(GOR, &gor.0.own.rungs, &mut gor.0.books);
        let mut gor = whole.shortfall().iter().fold(gor, |gor, (item, &count)| gor.carrying(item.as_ref(), count));
        for link in whole.links().into_iter().filter(|link| !link.parts.is_empty()) {
            gor.does::<CraftItem>(order(link.item.as_ref(), link.needed));
        }
        assert_eq!(gor.0.stock(), stock(&[(recipe.id.as_ref(), 1)]));
    }
}
