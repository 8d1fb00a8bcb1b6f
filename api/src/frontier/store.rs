//! The frontier in the database.

use crate::failure::Failure;
use crate::storage::tables::{citizen, city, work_order};
use crate::storage::{Transaction, by_key, from_json, put, put_all, to_json};
use sea_orm::{ColumnTrait, ConnectionTrait, EntityTrait, QueryFilter, QuerySelect};
use serde::{Deserialize, Serialize};
use shared::basics::{AccountId, OrderId, Timestamp};
use shared::city::{City, Fate, Tidings};
use shared::endpoints::events::Topic;
use shared::frontier::{Commons, Frontier, Tables};
use shared::ledger::{Books, Holder};
use shared::orders::{OrderBoard, WorkOrder};
use shared::trades::{Citizen, Fires};
use std::collections::BTreeSet;

/// The key of the city's one row.
const THE_CITY: i64 = 1;

/// The stored forms. A new shape is a new variant.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "camelCase")]
enum CityDocument {
    CityV1 { city: City, fate: Fate, fires: Fires, last_order: OrderId },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CitizenDocument {
    CitizenV1(Citizen),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum OrderDocument {
    OrderV1(WorkOrder),
}

/// Which citizens are loaded.
#[derive(Clone, Copy)]
pub enum Whom<'a> {
    /// Those whom time can change.
    TheBusy,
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
    holders: BTreeSet<Holder>,
    news: Vec<Tidings>,
}

impl From<CitizenDocument> for Citizen {
    fn from(CitizenDocument::CitizenV1(citizen): CitizenDocument) -> Self {
        citizen
    }
}

/// The minute that the frontier has reached. None until somebody has joined.
pub async fn clock(database: &impl ConnectionTrait) -> Result<Option<Timestamp>, Failure> {
    let at = city::Entity::find().select_only().column(city::Column::At).into_tuple::<i64>();
    Ok(at.all(database).await?.pop().map(Timestamp))
}

pub fn citizen_of(row: &citizen::Model) -> Result<Citizen, Failure> {
    from_json::<CitizenDocument>(&row.document).map(Into::into)
}

pub async fn requester_of(database: &impl ConnectionTrait, order: OrderId) -> Result<Option<AccountId>, Failure> {
    Ok(by_key(database, work_order::Entity::find_by_id(order.0)).await?.map(|row| AccountId(row.account_id)))
}

/// Opens its balances in `books`. Before anybody has joined, it is a city that would be founded now.
pub async fn load(transaction: &Transaction, whom: Whom<'_>, books: &mut Books) -> Result<Loaded, Failure> {
    let (database, tables) = (transaction.db(), transaction.app.content.frontier());
    let Some(row) = by_key(database, city::Entity::find_by_id(THE_CITY)).await? else {
        let frontier = Frontier::found(tables, transaction.app.entropy.draw()?, transaction.now);
        return Ok(Loaded { frontier, revision: 0, busy: BTreeSet::new() });
    };
    let CityDocument::CityV1 { city, fate, fires, last_order } = from_json(&row.document)?;
    let order =
        |row: &work_order::Model| from_json(&row.document).map(|OrderDocument::OrderV1(order)| (order.id, order));
    let board =
        OrderBoard(work_order::Entity::find().all(database).await?.iter().map(order).collect::<Result<_, _>>()?);
    let wanted = match whom {
        Whom::TheBusy => citizen::Column::Busy.eq(true),
        Whom::Only(accounts) => citizen::Column::AccountId.is_in(accounts.iter().map(|account| account.0)),
    };
    let rows = citizen::Entity::find().filter(wanted).all(database).await?;
    let citizens = rows.iter().map(|row| Ok::<_, Failure>((AccountId(row.account_id), citizen_of(row)?)));
    let commons = Commons { city, fate, fires, board, last_order, news: Vec::new() };
    let frontier = Frontier { commons, citizens: citizens.collect::<Result<_, _>>()? };
    transaction.open_holders(frontier.holders(tables), books).await?;
    let busy = rows.iter().filter(|row| row.busy).map(|row| AccountId(row.account_id)).collect();
    Ok(Loaded { frontier, revision: row.revision, busy })
}

impl Loaded {
    /// Whether nothing has been saved since.
    pub async fn is_current(&self, transaction: &Transaction) -> Result<bool, Failure> {
        let revision = city::Entity::find().select_only().column(city::Column::Revision).into_tuple::<i64>();
        Ok(revision.all(transaction.db()).await? == [self.revision])
    }

    pub async fn save(&self, transaction: &mut Transaction, after: &Frontier) -> Result<(), Failure> {
        self.changes(after, transaction.app.content.frontier())?.save(transaction).await
    }

    pub fn changes(&self, after: &Frontier, tables: Tables) -> Result<Changes, Failure> {
        let (before, busy) = (&self.frontier, after.busy());
        let Commons { city, fate, fires, last_order, board, news } = after.commons.clone();
        let (at, document) = (city.now.0, to_json(&CityDocument::CityV1 { city, fate, fires, last_order })?);
        let mut changes = Changes {
            city: city::Model { id: THE_CITY, at, revision: self.revision + 1, document },
            citizens: Vec::new(),
            orders: Vec::new(),
            closed: before.commons.board.0.keys().filter(|id| !board.0.contains_key(id)).copied().collect(),
            holders: [before, after].iter().flat_map(|it| it.holders(tables)).collect(),
            news,
        };
        for (account, citizen) in &after.citizens {
            let (account_id, busy) = (account.0, busy.contains(account));
            if before.citizens.get(account) != Some(citizen) || self.busy.contains(account) != busy {
                let document = to_json(&CitizenDocument::CitizenV1(citizen.clone()))?;
                changes.citizens.push(citizen::Model { account_id, busy, document });
            }
        }
        for (id, order) in board.0.into_iter().filter(|(id, order)| before.commons.board.0.get(id) != Some(order)) {
            let (account_id, document) = (order.requester.0, to_json(&OrderDocument::OrderV1(order))?);
            changes.orders.push(work_order::Model { id: id.0, account_id, document });
        }
        Ok(changes)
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
        put_all(transaction, &self.orders).await
    }
}
