use crate::bout::{CONTENT, secret};
use crate::stage::{FARM, GOR, stage, worth};
use serde_json::json;
use shared::basics::{GearSlot, Grade, ScriptedDice, Stat};
use shared::belongings::Item;
use shared::endpoints::belongings::{CollectWaiting, DiscardItem};
use shared::ledger::{Holder, Pocket};
use std::collections::BTreeSet;

/// The pieces from 2,000 kills.
fn drops(level: u32) -> Vec<Item> {
    let mut dice = secret(level.into()).dice(0);
    (0..2000).filter_map(|_| CONTENT.gear.roll_drop(level, &mut dice)).collect()
}

#[test]
fn half_of_all_kills_drop_a_piece_for_any_slot() {
    assert_eq!(CONTENT.gear.roll_drop(1, &mut ScriptedDice::new([50])), None);
    let pieces = drops(1);
    assert!((930..=1070).contains(&pieces.len()), "{}", pieces.len());
    assert_eq!(pieces.iter().map(|piece| piece.slots()[0]).collect::<BTreeSet<_>>(), GearSlot::SET.into());
}

#[test]
fn a_pieces_points_are_its_slots_share_of_its_grades_set() {
    // The belt, its one Poor material in two, and 9% of 44 points, all of them health.
    let mut dice = ScriptedDice::new([0, 1, 0, 0, 0, 0]);
    let belt = CONTENT.gear.roll_piece(Grade::F, GearSlot::Belt, &mut dice).unwrap();
    assert_eq!((belt.id.as_ref(), dice.is_spent()), ("belt.leather.F.4-0-0-0-0", true));
}

#[test]
fn every_piece_spends_its_whole_budget_on_what_its_form_is_for_and_is_known_by_its_id() {
    for piece in [1, 5, 9, 13, 20].into_iter().flat_map(drops) {
        let form = &CONTENT.gear.forms[&piece.gear.as_ref().unwrap().form];
        assert_eq!(piece.stats().total(), CONTENT.gear.points(form, piece.grade));
        assert!(Stat::ALL.into_iter().all(|stat| form.spends[stat] > 0 || piece.stats()[stat] == 0), "{}", piece.id);
        assert_eq!(*CONTENT.catalogue().find(&piece.id).unwrap(), piece);
    }
}

#[test]
fn grades_rise_with_the_monsters_level_and_only_elites_drop_the_top_two() {
    let mean = |level| 100 * drops(level).iter().map(|piece| piece.grade as usize).sum::<usize>() / drops(level).len();
    assert!([1, 3, 5, 8, 9, 13, 17, 20].map(mean).is_sorted_by(|low, high| low < high));
    let best = |level| drops(level).iter().map(|piece| piece.grade).max();
    assert_eq!([8, 20].map(best), [Some(Grade::B), Some(Grade::S)]);
}

#[test]
fn loot_for_a_full_bag_waits_and_is_collected_the_dearest_first() {
    let mut gor = stage(FARM).full_bag();
    assert_eq!(gor.refusal::<CollectWaiting>(json!({})), "nothing-waiting");
    let spoils: Vec<_> = (0..30).map(|_| gor.beat("wolf")).collect();
    assert!(spoils.iter().all(|spoils| spoils.loot == spoils.waiting));
    let waiting = gor.0.books.lots(Holder::Hero(GOR, Pocket::Waiting));
    let dropped: usize = spoils.iter().map(|spoils| spoils.loot.len()).sum();
    assert_eq!(waiting.iter().map(|lot| lot.count as usize).sum::<usize>(), dropped);

    assert_eq!(gor.refusal::<CollectWaiting>(json!({})), "bag-full");
    gor.does::<DiscardItem>(json!({ "item": "ancient-tile", "amount": 50 }));
    gor.does::<CollectWaiting>(json!({}));
    let dearest = waiting.iter().min_by_key(|lot| std::cmp::Reverse(worth(lot.item.as_ref()))).unwrap();
    assert_eq!(gor.bag(), format!("550 ancient-tile, {} {}", dearest.count, dearest.item));
}
