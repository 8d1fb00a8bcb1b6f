use crate::stage::GOR;
use shared::basics::ItemId;
use shared::ledger::{Asset, Books, Holder, MAX_HOLDING, Pocket, Room, Sink, Source, Transfer, TransferRejection};

const BAG: Holder = Holder::Hero(GOR, Pocket::Bag);
const BANK: Holder = Holder::Hero(GOR, Pocket::Bank);

fn flax() -> ItemId {
    "flax".into()
}

/// Ten marbles and seven flax, in a bag with two slots of five.
fn books() -> Books {
    let mut books = Books::default();
    books.limit(BAG, Room { slots: 2, stack: 5 });
    books.open(BAG, Asset::Marbles, 10);
    books.open(BAG, Asset::Item(flax()), 7);
    books
}

#[test]
fn a_transfer_moves_worth_and_is_recorded_unless_it_moves_nothing() {
    let (mut books, saving) = (books(), Transfer::marbles(BAG, BANK, 4));
    books.transfer([saving.clone(), Transfer::marbles(BAG, Sink::Defeat, 0)]).unwrap();
    assert_eq!((books.marbles(BAG), books.marbles(BANK), books.transfers()), (6, 4, &[saving][..]));
}

#[test]
fn one_impossible_transfer_undoes_those_before_it() {
    let cases = [
        (Transfer::marbles(BAG, BANK, 10), TransferRejection::LacksMarbles { has: 9, needs: 10 }),
        (Transfer::items(BAG, BANK, &flax(), 8), TransferRejection::LacksGoods { item: flax(), has: 7, needs: 8 }),
        (Transfer::items(Source::Fields, BAG, &flax(), 4), TransferRejection::BagFull),
        (Transfer::items(Source::Fields, BAG, &"wool".into(), 1), TransferRejection::BagFull),
        (Transfer::marbles(Source::Monsters, BANK, MAX_HOLDING), TransferRejection::NoRoom),
        (Transfer::marbles(Source::Monsters, BANK, u64::MAX), TransferRejection::NoRoom),
        (Transfer::marbles(BAG, BAG, 1), TransferRejection::ToSelf),
    ];
    for (transfer, rejection) in cases {
        let mut tried = books();
        assert_eq!(tried.transfer([Transfer::marbles(BAG, BANK, 1), transfer]), Err(rejection));
        assert_eq!(tried, books());
    }
}

#[test]
fn a_started_stack_has_room_for_its_own_item_only() {
    assert_eq!([flax(), "wool".into()].map(|item| books().room_for(BAG, &item)), [3, 0]);
}

#[test]
fn a_bag_that_a_patch_has_shrunk_can_be_emptied_but_not_filled() {
    let mut books = books();
    books.limit(BAG, Room { slots: 1, stack: 5 });
    assert_eq!(books.allows(Transfer::items(BAG, BANK, &flax(), 1)), Ok(()));
    assert_eq!(books.allows(Transfer::items(Source::Fields, BAG, &flax(), 4)), Err(TransferRejection::BagFull));
}
