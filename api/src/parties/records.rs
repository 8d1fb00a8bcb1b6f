//! An account's party fights that are over. Each is played again from its record when it is asked for.

use crate::failure::Failure;
use crate::frontier::{self, catch_up, record_of};
use crate::heroes;
use crate::http::Routes;
use crate::storage::tables::fight_record::{Column, Entity};
use crate::transaction::Transaction;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, QueryOrder, QuerySelect};
use shared::basics::HeroId;
use shared::endpoints::PageQuery;
use shared::endpoints::party_fights::{FightPage, FightQuery, GetPartyReplay, ListPartyFights};
use shared::endpoints::refusals::RecordRejection;
use shared::parties::FightRecord;
use shared::replay::PartyReplay;

pub fn mount(routes: &mut Routes) {
    routes.query_after::<ListPartyFights>(catch_up, list_fights);
    routes.query_after::<GetPartyReplay>(catch_up, get_replay);
}

/// Enough for the `count` fights before number `end`, the newest first.
async fn records(transaction: &Transaction, hero: HeroId, end: i64, count: u32) -> Result<Vec<FightRecord>, Failure> {
    let outing = frontier::look(transaction, hero).await?;
    let stored = Entity::find().filter(Column::AccountId.eq(outing.account.0)).filter(Column::FirstFight.lt(end));
    let stored = stored.order_by_desc(Column::FirstFight).limit(u64::from(count)).all(transaction.db()).await?;
    outing.fresh_records().into_iter().map(Ok).chain(stored.iter().map(record_of)).collect()
}

async fn list_fights(transaction: &Transaction, hero: HeroId, query: PageQuery) -> Result<FightPage, Failure> {
    let (size, end) = (query.size()?, query.cursor.unwrap_or(i64::MAX));
    let records = records(transaction, hero, end, size + 1).await?;
    let numbered = records.iter().flat_map(|record| record.numbers().rev().map(move |number| (record, number)));
    let mut older = numbered.filter(|&(_, number)| number.cast_signed() < end);
    let fights: Vec<_> =
        older.by_ref().take(size as usize).filter_map(|(record, number)| record.summary(number)).collect();
    let next = older.next().and(fights.last()).map(|last| last.number.cast_signed());
    Ok(FightPage { fights, next })
}

async fn get_replay(
    transaction: &Transaction,
    hero: HeroId,
    FightQuery { number }: FightQuery,
) -> Result<PartyReplay, Failure> {
    let records = records(transaction, hero, i64::from(number) + 1, 1).await?;
    let record =
        records.iter().find(|record| record.within(number.into()).is_some()).ok_or(RecordRejection::NotFound)?;
    let names = heroes::names(transaction, record.stint.setup.heroes()).await?;
    record.replay(number.into(), &names).ok_or_else(|| Failure::fault("a recorded party fight does not end"))
}
