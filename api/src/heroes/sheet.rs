//! All that is stored of a hero, read in one statement, since nearly every request begins with it.

use super::{homesteads, marks, records, store};
use crate::failure::Failure;
use crate::storage::from_json;
use crate::storage::frontier_documents::CitizenDocument;
use crate::storage::tables::hero;
use crate::transaction::{Balance, Transaction};
use sea_orm::{ConnectionTrait, FromQueryResult, QueryResult, Statement};
use serde::de::DeserializeOwned;
use shared::adventure::Adventurer;
use shared::basics::HeroId;
use shared::endpoints::refusals::RecordRejection;
use shared::frontier::Citizen;
use shared::ledger::{Books, Holder};

/// Each table's rows come as the items of a JSON array. Holders and assets are named by slugs, which need no escapes.
/// A mark of a later day counts too, so a clock that steps back opens no field a second time.
const SHEET: &str = r#"
    SELECT heroes.*,
        (SELECT string_agg(document, ',') FROM hero_records WHERE hero_id = $1) AS records,
        (SELECT document FROM homesteads WHERE hero_id = $1) AS homestead,
        (SELECT document FROM citizens WHERE account_id = heroes.account_id) AS citizen,
        (SELECT string_agg('["' || mark || '",' || x || ',' || y || ']', ',')
            FROM field_marks WHERE hero_id = $1 AND day >= $2) AS marks,
        (SELECT string_agg('["' || holder || '","' || asset || '",' || amount || ']', ',')
            FROM holdings WHERE holder IN (POCKETS)) AS balances
    FROM heroes WHERE id = $1 AND retired_at IS NULL"#;

pub async fn load(transaction: &Transaction, id: HeroId) -> Result<(Adventurer, Books), Failure> {
    let (mut values, mut pockets) = (vec![id.0.into(), transaction.now.day().0.into()], Vec::new());
    for pocket in Holder::all_of(id) {
        values.push(pocket.to_string().into());
        pockets.push(format!("${}", values.len()));
    }
    let (database, query) = (transaction.db(), SHEET.replace("POCKETS", &pockets.join(", ")));
    let query = Statement::from_sql_and_values(database.get_database_backend(), query, values);
    let row = database.query_all_raw(query).await?.pop().ok_or(RecordRejection::NotFound)?;

    let mut own = Adventurer::from(store::from_row(hero::Model::from_query_result(&row, "")?)?);
    records::restore(&mut own, items(&row, "records")?);
    homesteads::restore(&mut own, items(&row, "homestead")?.pop());
    items::<CitizenDocument>(&row, "citizen")?.into_iter().for_each(|it| own.heed(&Citizen::from(it)));
    marks::restore(&mut own, &items(&row, "marks")?);
    Ok((own, transaction.books_with(id, items::<Balance>(&row, "balances")?)?))
}

fn items<T: DeserializeOwned>(row: &QueryResult, column: &str) -> Result<Vec<T>, Failure> {
    from_json(&format!("[{}]", row.try_get::<Option<String>>("", column)?.unwrap_or_default()))
}
