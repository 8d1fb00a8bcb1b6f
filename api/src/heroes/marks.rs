//! The fields that a hero has made quiet or used today.

use crate::failure::Failure;
use crate::storage::tables::field_mark::Model;
use crate::transaction::{Transaction, put_all};
use shared::adventure::Adventurer;
use shared::basics::Position;

const QUIET: &str = "quiet";
const USED: &str = "used";

pub fn restore(own: &mut Adventurer, marks: &[(String, i32, i32)]) {
    let fields = |kind| marks.iter().filter(|(mark, ..)| mark == kind).map(|&(_, x, y)| Position { x, y }).collect();
    (own.quiet, own.used) = (fields(QUIET), fields(USED));
}

pub async fn save(transaction: &Transaction, before: &Adventurer, after: &Adventurer) -> Result<(), Failure> {
    let (hero_id, day, mut rows) = (after.hero.id.0, transaction.now.day().0, Vec::new());
    for (mark, new) in [(QUIET, &after.quiet - &before.quiet), (USED, &after.used - &before.used)] {
        rows.extend(new.into_iter().map(|Position { x, y }| Model { hero_id, mark: mark.into(), x, y, day }));
    }
    put_all(transaction, &rows).await
}
