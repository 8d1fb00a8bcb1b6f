use crate::bout::CONTENT;
use crate::stage::{FARM, GOR, START, stage};
use serde_json::json;
use shared::basics::{ItemId, Position, ScriptedDice};
use shared::belongings::Belongings;
use shared::endpoints::world::GatherHere;
use shared::gathering::{FieldAction, FindTable, UsedFields, gather};
use shared::ledger::{Books, Holder, Pocket};

fn table(field: &str, action: FieldAction) -> &'static FindTable {
    FindTable::of(&CONTENT.find_tables, &field.into(), action).unwrap()
}

fn a_field_of(kind: &str) -> Position {
    CONTENT.kingdom().fields().find(|field| field.kind.id == kind.into()).unwrap().position
}

#[test]
fn each_find_takes_its_share_of_the_rolls_and_even_a_miss_uses_the_field() {
    let found = |roll| {
        let (mut books, mut used, mut dice) = (Books::default(), UsedFields::new(), ScriptedDice::new([roll]));
        let mut belongings = Belongings { hero: GOR, books: &mut books, catalogue: CONTENT.catalogue() };
        let found =
            gather(table("farmland", FieldAction::Search), FARM, &mut used, &mut belongings, &mut dice).unwrap();
        let carried = books.lots(Holder::Hero(GOR, Pocket::Bag)).pop().map(|lot| lot.item);
        assert_eq!((used, &carried), ([FARM].into(), &found));
        found
    };
    // Wheat has 34 of the rolls, and eggs and onions 22 each.
    let expected = [Some("wheat"), Some("egg"), Some("egg"), Some("onion"), Some("onion"), None];
    assert_eq!([33, 34, 55, 56, 77, 78].map(found), expected.map(|item| item.map(ItemId::from)));
}

#[test]
fn a_field_takes_one_action_a_day_of_either_kind() {
    let mut wood = stage(a_field_of("oak-wood"));
    wood.does::<GatherHere>(json!({ "action": "chop" }));
    for action in ["chop", "search"] {
        assert_eq!(wood.refusal::<GatherHere>(json!({ "action": action })), "field-used");
    }
}

#[test]
fn a_field_without_a_table_refuses_the_action() {
    assert_eq!(stage(FARM).refusal::<GatherHere>(json!({ "action": "chop" })), "nothing-to-chop");
    assert_eq!(stage(START).refusal::<GatherHere>(json!({ "action": "search" })), "nothing-to-search");
}

#[test]
fn a_full_bag_keeps_the_field_for_later_unless_every_find_has_a_stack_to_join() {
    let (search, started) = (json!({ "action": "search" }), stage(FARM).carrying("wheat", 1).carrying("egg", 1));
    assert_eq!(started.clone().full_bag().refusal::<GatherHere>(search.clone()), "bag-full");
    started.carrying("onion", 1).full_bag().does::<GatherHere>(search);
}

#[test]
fn fields_give_seeds_and_saplings_and_rocky_ground_rarely_iron_and_coal() {
    assert!(table("meadow", FieldAction::Search).gives(&"apple-seed".into()));
    assert!(table("oak-wood", FieldAction::Chop).gives(&"oak-sapling".into()));
    let rare = table("rocky-ground", FieldAction::Search).finds.iter().filter(|find| find.percent < 10);
    assert_eq!(rare.map(|find| find.item.as_ref()).collect::<Vec<_>>(), ["iron-ore", "coal"]);
}
