//! Supplying and building the city, and its roster and chronicle.

use crate::failure::Failure;
use crate::frontier::{catch_up, citizen_of};
use crate::heroes;
use crate::http::Routes;
use crate::storage::from_json;
use crate::storage::tables::{citizen, event};
use crate::transaction::Transaction;
use crate::transaction::paging::newest_first;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};
use shared::endpoints::PageQuery;
use shared::endpoints::city::{
    AllotToBuilding, ChroniclePage, DonateToCity, FundBuilding, InstallFitting, ListCitizens, ReadChronicle,
    RosterEntry, RosterPage,
};
use shared::endpoints::events::Topic;
use shared::frontier::Citizen;

pub fn mount(routes: &mut Routes) {
    routes.errand::<FundBuilding>();
    routes.errand::<AllotToBuilding>();
    routes.errand::<DonateToCity>();
    routes.errand::<InstallFitting>();
    routes.query_after::<ListCitizens>(catch_up, get_roster);
    routes.query_after::<ReadChronicle>(catch_up, get_chronicle);
}

async fn get_roster(transaction: &Transaction, (): (), query: PageQuery) -> Result<RosterPage, Failure> {
    let (rows, next) = newest_first(transaction, citizen::Entity::find(), citizen::Column::AccountId, query).await?;
    let mut citizens = Vec::new();
    for row in rows {
        let Citizen { hero, trade, job, attended_until, given, labour, veteran, .. } = citizen_of(&row)?;
        let at_work = job.filter(|_| attended_until > transaction.now).map(|job| job.assignment);
        let hero = heroes::card(transaction, at_work.as_ref().map_or(hero, |assignment| assignment.hero)).await?;
        citizens.push(RosterEntry {
            hero,
            trade,
            task: at_work.map(|assignment| assignment.task),
            party: veteran.party,
            given,
            labour,
        });
    }
    Ok(RosterPage { citizens, next })
}

async fn get_chronicle(transaction: &Transaction, (): (), query: PageQuery) -> Result<ChroniclePage, Failure> {
    let rows = event::Entity::find().filter(event::Column::Topic.eq(Topic::City.to_string()));
    let (rows, next) = newest_first(transaction, rows, event::Column::Number, query).await?;
    Ok(ChroniclePage { entries: rows.iter().map(|row| from_json(&row.document)).collect::<Result<_, _>>()?, next })
}
