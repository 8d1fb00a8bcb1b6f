//! The frontier in the database.

use crate::failure::Failure;
use crate::storage::by_key;
use crate::storage::frontier_documents::{
    citizen_of, citizen_row, city_document, commons_of, order_of, order_row, party_of, party_row, record_row,
};
use crate::storage::tables::{citizen, city, fight_record, party, work_order};
use crate::transaction::{Transaction, put, put_all};
use sea_orm::{ColumnTrait, ConnectionTrait, EntityTrait, QueryFilter, QuerySelect, Select};
use shared::basics::{AccountId, OrderId, PartyId, Timestamp};
use shared::city::Tidings;
use shared::endpoints::events::Topic;
use shared::frontier::{Frontier, Tables};
use shared::ledger::{Books, Holder};
use shared::orders::OrderBoard;
use shared::parties::{PartyTables, Venture};
use std::collections::{BTreeMap, BTreeSet};

/// The key of the city's one row.
const THE_CITY: i64 = 1;

/// Which citizens are loaded.
#[derive(Clone, Copy)]
pub enum Whom<'a> {
    /// Those whom time can change, and every party.
    TheBusy,
    /// With their parties, and the other members of those.
    Only(&'a [AccountId]),
}

/// The frontier as it was loaded, so that only changes are written.
pub struct Loaded {
    pub frontier: Frontier,
    revision: i64,
    busy: BTreeSet<AccountId>,
}

/// The rows that are to be written, and the chronicle.
pub struct Changes {
    city: city::Model,
    citizens: Vec<citizen::Model>,
    orders: Vec<work_order::Model>,
    closed: Vec<OrderId>,
    parties: Vec<party::Model>,
    disbanded: Vec<PartyId>,
    records: Vec<fight_record::Model>,
    holders: BTreeSet<Holder>,
    news: Vec<Tidings>,
}

/// The minute that the frontier has reached. None until somebody has joined.
pub async fn clock(database: &impl ConnectionTrait) -> Result<Option<Timestamp>, Failure> {
    let at = city::Entity::find().select_only().column(city::Column::At).into_tuple::<i64>();
    Ok(at.all(database).await?.pop().map(Timestamp))
}

pub async fn requester_of(database: &impl ConnectionTrait, order: OrderId) -> Result<Option<AccountId>, Failure> {
    Ok(by_key(database, work_order::Entity::find_by_id(order.0)).await?.map(|row| AccountId(row.account_id)))
}

/// Any one of them.
pub async fn member_of(database: &impl ConnectionTrait, party: PartyId) -> Result<Option<AccountId>, Failure> {
    let party = by_key(database, party::Entity::find_by_id(party.0)).await?.as_ref().map(party_of).transpose()?;
    Ok(party.and_then(|party| Some(party.members.first()?.account)))
}

/// Refuses content that lacks a prayer which a citizen has chosen, or what a party is out for.
pub async fn check_content(database: &impl ConnectionTrait, tables: &PartyTables) -> Result<(), Failure> {
    let lacking = |what: String| Failure::fault(format!("{what}, which the content does not have"));
    for row in party::Entity::find().all(database).await? {
        let unknown = match party_of(&row)?.venture {
            Venture::Enemy(enemy) => tables.enemies.get(&enemy).is_none().then(|| enemy.to_string()),
            Venture::Run(run) => tables.dungeons.get(&run.dungeon).is_none().then(|| run.dungeon.to_string()),
        };
        unknown.map_or(Ok(()), |id| Err(lacking(format!("a stored party is out for {id}"))))?;
    }
    for row in citizen::Entity::find().all(database).await? {
        let unknown = citizen_of(&row)?.veteran.prayers.into_iter().find(|id| tables.prayers.get(id).is_none());
        unknown.map_or(Ok(()), |id| Err(lacking(format!("a stored citizen says the prayer {id}"))))?;
    }
    Ok(())
}

/// Opens its balances in `books`. Before anybody has joined, it is a city that would be founded now.
pub async fn load(transaction: &Transaction, whom: Whom<'_>, books: &mut Books) -> Result<Loaded, Failure> {
    let (database, tables) = (transaction.db(), transaction.app.content.frontier());
    let Some(row) = by_key(database, city::Entity::find_by_id(THE_CITY)).await? else {
        let frontier = Frontier::found(tables, transaction.app.entropy.draw()?, transaction.now);
        return Ok(Loaded { frontier, revision: 0, busy: BTreeSet::new() });
    };
    let orders = work_order::Entity::find().all(database).await?;
    let board = orders.iter().map(|row| order_of(row).map(|order| (order.id, order))).collect::<Result<_, _>>()?;
    let (commons, (citizens, parties, busy)) = (commons_of(&row.document, OrderBoard(board))?, Default::default());
    let mut loaded = Loaded { frontier: Frontier { commons, citizens, parties }, revision: row.revision, busy };
    match whom {
        Whom::TheBusy => {
            loaded.add_citizens(database, citizen::Entity::find().filter(citizen::Column::Busy.eq(true))).await?;
            loaded.add_parties(database, party::Entity::find()).await?;
        }
        Whom::Only(accounts) => loaded.add_with_their_parties(database, accounts).await?,
    }
    transaction.open_holders(loaded.frontier.holders(tables), books).await?;
    Ok(loaded)
}

/// Those of `after` that are new or differ, and the keys of those that are gone.
fn differences<'a, K: Ord + Copy, V: PartialEq>(
    before: &BTreeMap<K, V>,
    after: &'a BTreeMap<K, V>,
) -> (Vec<&'a V>, Vec<K>) {
    let changed = after.iter().filter(|&(key, value)| before.get(key) != Some(value)).map(|(_, value)| value);
    (changed.collect(), before.keys().filter(|key| !after.contains_key(key)).copied().collect())
}

impl Loaded {
    async fn add_with_their_parties(
        &mut self,
        database: &impl ConnectionTrait,
        accounts: &[AccountId],
    ) -> Result<(), Failure> {
        let of = |accounts: &[AccountId]| {
            citizen::Entity::find().filter(citizen::Column::AccountId.is_in(accounts.iter().map(|it| it.0)))
        };
        self.add_citizens(database, of(accounts)).await?;
        let parties: Vec<_> =
            self.frontier.citizens.values().filter_map(|it| it.veteran.party).map(|id| id.0).collect();
        if !parties.is_empty() {
            self.add_parties(database, party::Entity::find().filter(party::Column::Id.is_in(parties))).await?;
        }
        let members = self.frontier.parties.values().flat_map(|party| &party.members).map(|member| member.account);
        let others: Vec<_> = members.filter(|member| !accounts.contains(member)).collect();
        if others.is_empty() { Ok(()) } else { self.add_citizens(database, of(&others)).await }
    }

    async fn add_citizens(
        &mut self,
        database: &impl ConnectionTrait,
        rows: Select<citizen::Entity>,
    ) -> Result<(), Failure> {
        for row in rows.all(database).await? {
            self.frontier.citizens.insert(AccountId(row.account_id), citizen_of(&row)?);
            self.busy.extend(row.busy.then_some(AccountId(row.account_id)));
        }
        Ok(())
    }

    async fn add_parties(
        &mut self,
        database: &impl ConnectionTrait,
        rows: Select<party::Entity>,
    ) -> Result<(), Failure> {
        for row in rows.all(database).await? {
            self.frontier.parties.insert(PartyId(row.id), party_of(&row)?);
        }
        Ok(())
    }

    /// Whether nothing has been saved since.
    pub async fn is_current(&self, transaction: &Transaction) -> Result<bool, Failure> {
        let revision = city::Entity::find().select_only().column(city::Column::Revision).into_tuple::<i64>();
        Ok(revision.all(transaction.db()).await? == [self.revision])
    }

    pub async fn save(&self, transaction: &mut Transaction, after: &Frontier) -> Result<(), Failure> {
        self.changes(after, transaction.app.content.frontier())?.save(transaction).await
    }

    pub fn changes(&self, after: &Frontier, tables: Tables) -> Result<Changes, Failure> {
        let (before, commons, busy) = (&self.frontier, &after.commons, after.busy());
        let citizens = after.citizens.iter().filter(|&(account, citizen)| {
            before.citizens.get(account) != Some(citizen) || self.busy.contains(account) != busy.contains(account)
        });
        let (orders, closed) = differences(&before.commons.board.0, &commons.board.0);
        let (parties, disbanded) = differences(&before.parties, &after.parties);
        let (at, document) = (commons.city.now.0, city_document(commons)?);
        Ok(Changes {
            city: city::Model { id: THE_CITY, at, revision: self.revision + 1, document },
            citizens: citizens
                .map(|(id, citizen)| citizen_row(*id, citizen, busy.contains(id)))
                .collect::<Result<_, _>>()?,
            orders: orders.into_iter().map(order_row).collect::<Result<_, _>>()?,
            closed,
            parties: parties.into_iter().map(party_row).collect::<Result<_, _>>()?,
            disbanded,
            records: commons.annals.iter().map(record_row).collect::<Result<_, _>>()?,
            holders: [before, after].iter().flat_map(|it| it.holders(tables)).collect(),
            news: commons.news.clone(),
        })
    }
}

impl Changes {
    /// The transaction saves the books.
    pub async fn save(&self, transaction: &mut Transaction) -> Result<(), Failure> {
        transaction.vouch_for(&self.holders)?;
        transaction.publish(Topic::City, &self.news)?;
        put(transaction, self.city.clone()).await?;
        put_all(transaction, &self.citizens).await?;
        for order in &self.closed {
            work_order::Entity::delete_by_id(order.0).exec(transaction.db()).await?;
        }
        for party in &self.disbanded {
            party::Entity::delete_by_id(party.0).exec(transaction.db()).await?;
        }
        put_all(transaction, &self.orders).await?;
        put_all(transaction, &self.parties).await?;
        put_all(transaction, &self.records).await
    }
}
