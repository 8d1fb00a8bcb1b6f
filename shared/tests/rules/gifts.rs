use crate::bout::CONTENT;
use crate::stage::{FARM, GOR, START, Stage, orc, stage};
use serde_json::{Value, json};
use shared::adventure::{HeroEvent, welcome};
use shared::basics::{HeroId, Lot, Position};
use shared::belongings::Rungs;
use shared::hero::Hero;
use shared::ledger::{Books, Holder, Pocket};

const ANN: HeroId = HeroId(2);

fn give(gor: &mut Stage, gift: Value, taker_at: Position) -> Result<Vec<HeroEvent>, String> {
    let id = serde_json::from_value(gift["to"].clone()).unwrap();
    let taker = Hero { id, name: "Ann".into(), ..orc(taker_at, 402) };
    gor.run(|play| play.give(serde_json::from_value(gift).unwrap(), &taker, &Rungs::new()))
}

#[test]
fn a_gift_goes_into_the_pockets_where_it_belongs() {
    let mut gor = stage(FARM).purse(9).carrying("flax", 3).carrying("health-potion", 1);
    let items = json!([{ "item": "flax", "amount": 2 }, { "item": "health-potion", "amount": 1 }]);
    give(&mut gor, json!({ "to": ANN, "marbles": 4, "items": items }), FARM).unwrap();
    assert_eq!(
        (gor.marbles(), gor.bag(), gor.0.books.marbles(Holder::Hero(ANN, Pocket::Bag))),
        (5, "1 flax".into(), 4)
    );
    let theirs = [Pocket::Bag, Pocket::Kit].map(|pocket| gor.0.books.lots(Holder::Hero(ANN, pocket)));
    assert_eq!(theirs, [[Lot::new(&"flax".into(), 2)], [Lot::new(&"health-potion".into(), 1)]]);
}

#[test]
fn each_wrong_gift_has_its_own_code() {
    let mut gor = stage(FARM).purse(9).carrying("flax", 601);
    let cases = [
        (json!({ "to": GOR, "marbles": 1 }), FARM, "gift-to-self"),
        (json!({ "to": ANN, "marbles": 1 }), START, "hero-not-here"),
        (json!({ "to": ANN, "marbles": 10 }), FARM, "not-enough-marbles"),
        (json!({ "to": ANN }), FARM, "nothing-chosen"),
        (json!({ "to": ANN, "marbles": 1, "items": [{ "item": "flax", "amount": 601 }] }), FARM, "taker-full"),
    ];
    for (gift, place, code) in cases {
        assert_eq!(give(&mut gor, gift, place), Err(code.into()));
    }
}

#[test]
fn only_an_accounts_first_five_heroes_get_a_purse_to_give_away() {
    let purse = |made_before| {
        let mut books = Books::default();
        welcome(&orc(START, 402), made_before, CONTENT.stakes, &mut books).unwrap();
        books.marbles(Holder::Hero(GOR, Pocket::Bag))
    };
    assert_eq!([0, 4, 5].map(purse), [20, 20, 0]);
}
