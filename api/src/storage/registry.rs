//! What is known of every table. The audit, the export and the deletion of an account walk it, and a copy is checked
//! against it, so a new table needs no code of theirs.

use super::tables::registry;
use sea_orm::sea_query::{Condition, Expr, ExprTrait, Order, Query};
use sea_orm::{ColumnTrait, ColumnType, ConnectionTrait, DbErr, EntityTrait, IdenStatic, Iterable, QueryResult, Value};
use shared::basics::{AccountId, HeroId};
use shared::endpoints::events::Topic;
use shared::ledger::Holder;
use std::collections::BTreeMap;

pub struct Table {
    pub name: &'static str,
    pub columns: Vec<(&'static str, Kind)>,
    keeper: Keeper,
    /// The columns that a player may see of their rows. The others may hold secrets, or are shown by a view.
    exported: &'static [&'static str],
    outlives_its_keeper: bool,
}

/// The columns that say whose a row is.
#[derive(Clone, Copy)]
pub enum Keeper {
    Nobody,
    Account(&'static str),
    Heroes(&'static [&'static str]),
    /// The name of a holder in the ledger.
    Pockets(&'static str),
    Topics(&'static str),
}

/// What a column holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Number,
    Flag,
    Text,
}

/// An account, with every hero that it has ever had.
pub struct Owner {
    pub account: AccountId,
    pub heroes: Vec<HeroId>,
}

pub type ExportedRow = serde_json::Map<String, serde_json::Value>;

impl Kind {
    /// Selects a column as [`Self::read`] expects it.
    pub(super) fn select(self, column: &str) -> Expr {
        let column = Expr::col(column.to_owned());
        if self == Self::Number { column.cast_as("bigint") } else { column }
    }

    pub(super) fn read(self, row: &QueryResult, place: usize) -> Result<Value, DbErr> {
        Ok(match self {
            Self::Number => Value::BigInt(row.try_get_by_index(place)?),
            Self::Flag => Value::Bool(row.try_get_by_index(place)?),
            Self::Text => Value::String(row.try_get_by_index(place)?),
        })
    }
}

impl Table {
    /// A table whose rows are not exported, and are deleted with their keeper.
    pub(super) fn of<E: EntityTrait>(keeper: Keeper) -> Self {
        let kind = |column: E::Column| match column.def().get_column_type() {
            ColumnType::Integer | ColumnType::BigInteger => Kind::Number,
            ColumnType::Boolean => Kind::Flag,
            _ => Kind::Text,
        };
        let columns = E::Column::iter().map(|column| (column.as_str(), kind(column))).collect();
        Self { name: E::default().table_name(), columns, keeper, exported: &[], outlives_its_keeper: false }
    }

    pub(super) fn exporting(self, exported: &'static [&'static str]) -> Self {
        Self { exported, ..self }
    }

    /// Others' records depend on its rows, so a deletion leaves them.
    pub(super) fn kept(self) -> Self {
        Self { outlives_its_keeper: true, ..self }
    }

    fn rows_of(&self, Owner { account, heroes }: &Owner) -> Option<Condition> {
        let (any, heroes) = (Condition::any(), heroes.iter().copied());
        Some(match self.keeper {
            Keeper::Nobody => return None,
            Keeper::Account(column) => any.add(Expr::col(column).eq(account.0)),
            Keeper::Heroes(columns) => {
                columns.iter().fold(any, |any, &column| any.add(Expr::col(column).is_in(heroes.clone().map(|it| it.0))))
            }
            Keeper::Pockets(column) => {
                let holders = heroes.flat_map(Holder::all_of).chain(Holder::stores_of(*account));
                any.add(Expr::col(column).is_in(holders.map(|holder| holder.to_string())))
            }
            Keeper::Topics(column) => any.add(Expr::col(column).is_in(heroes.map(|it| Topic::Hero(it).to_string()))),
        })
    }

    async fn export(&self, database: &impl ConnectionTrait, rows: Condition) -> Result<Vec<ExportedRow>, DbErr> {
        let shown: Vec<_> = self.columns.iter().filter(|(name, _)| self.exported.contains(name)).collect();
        let mut select = Query::select();
        select.from(self.name).cond_where(rows);
        for &&(name, kind) in &shown {
            select.expr(kind.select(name)).order_by(name, Order::Asc);
        }
        let record = |row: &QueryResult| {
            let field = |(place, &&(name, kind)): (usize, &&(&str, Kind))| {
                Ok((name.to_owned(), to_json(name, kind.read(row, place)?)))
            };
            shown.iter().enumerate().map(field).collect()
        };
        database.query_all(&select).await?.iter().map(record).collect()
    }
}

fn to_json(column: &str, value: Value) -> serde_json::Value {
    match value {
        Value::BigInt(number) => number.into(),
        Value::Bool(flag) => flag.into(),
        Value::String(Some(json)) if matches!(column, "document" | "scopes") => {
            serde_json::from_str(&json).unwrap_or_else(|_| json.into())
        }
        Value::String(text) => text.into(),
        _ => serde_json::Value::Null,
    }
}

/// Each table's name and number of rows. Fails on a table that lacks a column of its entity.
pub async fn census(database: &impl ConnectionTrait) -> Result<Vec<(&'static str, u64)>, DbErr> {
    let mut counts = Vec::new();
    for Table { name, columns, .. } in registry() {
        let rows = Query::select().columns(columns.iter().map(|&(column, _)| (name, column))).from(name).take();
        counts.push((name, super::count_rows(database, rows).await?));
    }
    Ok(counts)
}

/// What `owner` may see of their rows, by table.
pub async fn export(
    database: &impl ConnectionTrait,
    owner: &Owner,
) -> Result<BTreeMap<String, Vec<ExportedRow>>, DbErr> {
    let mut records = BTreeMap::new();
    for table in registry().iter().filter(|table| !table.exported.is_empty()) {
        if let Some(rows) = table.rows_of(owner) {
            records.insert(table.name.into(), table.export(database, rows).await?);
        }
    }
    Ok(records)
}

/// Deletes every row of `owner` that is not kept.
pub async fn erase(database: &impl ConnectionTrait, owner: &Owner) -> Result<(), DbErr> {
    for table in registry().iter().rev().filter(|table| !table.outlives_its_keeper) {
        if let Some(rows) = table.rows_of(owner) {
            database.execute(Query::delete().from_table(table.name).cond_where(rows)).await?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_column_that_an_entry_names_exists() {
        for Table { name, columns, keeper, exported, .. } in registry() {
            let keys = match keeper {
                Keeper::Nobody => Vec::new(),
                Keeper::Heroes(keys) => keys.to_vec(),
                Keeper::Account(key) | Keeper::Pockets(key) | Keeper::Topics(key) => vec![key],
            };
            for named in keys.iter().chain(exported) {
                assert!(columns.iter().any(|(column, _)| column == named), "{name} has no {named}");
            }
            let refers_to_a_player =
                columns.iter().any(|(it, _)| it.ends_with("account_id") || it.ends_with("hero_id"));
            assert!(!refers_to_a_player || !keys.is_empty(), "{name} must say whose its rows are");
        }
    }
}
