//! The stored forms of the frontier's parts. A new shape is a new variant.

use crate::failure::Failure;
use crate::storage::tables::{citizen, fight_record, party, work_order};
use crate::storage::{from_json, to_json};
use serde::{Deserialize, Serialize};
use shared::basics::{AccountId, OrderId, PartyId};
use shared::city::{City, Fate};
use shared::frontier::{Citizen, Commons};
use shared::orders::{OrderBoard, WorkOrder};
use shared::parties::{FightRecord, Party};
use shared::raids::{Band, Vigil};
use shared::trades::Fires;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "camelCase")]
enum CityDocument {
    CityV1 { city: City, fate: Fate, fires: Fires, last_order: OrderId, last_party: PartyId, vigil: Vigil, band: Band },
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

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum PartyDocument {
    PartyV1(Party),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum RecordDocument {
    RecordV1(FightRecord),
}

impl From<CitizenDocument> for Citizen {
    fn from(CitizenDocument::CitizenV1(citizen): CitizenDocument) -> Self {
        citizen
    }
}

pub fn commons_of(document: &str, board: OrderBoard) -> Result<Commons, Failure> {
    let CityDocument::CityV1 { city, fate, fires, last_order, last_party, vigil, band } = from_json(document)?;
    Ok(Commons { city, fate, fires, board, last_order, last_party, vigil, band, news: Vec::new(), annals: Vec::new() })
}

/// Its orders, news and annals have tables of their own.
pub fn city_document(commons: &Commons) -> Result<String, Failure> {
    let &Commons { ref city, ref fate, ref fires, last_order, last_party, ref vigil, ref band, .. } = commons;
    let (city, fate, fires, vigil, band) = (city.clone(), fate.clone(), fires.clone(), vigil.clone(), band.clone());
    to_json(&CityDocument::CityV1 { city, fate, fires, last_order, last_party, vigil, band })
}

pub fn citizen_of(row: &citizen::Model) -> Result<Citizen, Failure> {
    from_json::<CitizenDocument>(&row.document).map(Into::into)
}

pub fn citizen_row(account: AccountId, citizen: &Citizen, busy: bool) -> Result<citizen::Model, Failure> {
    Ok(citizen::Model { account_id: account.0, busy, document: to_json(&CitizenDocument::CitizenV1(citizen.clone()))? })
}

pub fn order_of(row: &work_order::Model) -> Result<WorkOrder, Failure> {
    from_json(&row.document).map(|OrderDocument::OrderV1(order)| order)
}

pub fn order_row(order: &WorkOrder) -> Result<work_order::Model, Failure> {
    let document = to_json(&OrderDocument::OrderV1(order.clone()))?;
    Ok(work_order::Model { id: order.id.0, account_id: order.requester.0, document })
}

pub fn party_of(row: &party::Model) -> Result<Party, Failure> {
    from_json(&row.document).map(|PartyDocument::PartyV1(party)| party)
}

pub fn party_row(party: &Party) -> Result<party::Model, Failure> {
    Ok(party::Model { id: party.id.0, document: to_json(&PartyDocument::PartyV1(party.clone()))? })
}

pub fn record_of(row: &fight_record::Model) -> Result<FightRecord, Failure> {
    from_json(&row.document).map(|RecordDocument::RecordV1(record)| record)
}

pub fn record_row((account, record): &(AccountId, FightRecord)) -> Result<fight_record::Model, Failure> {
    Ok(fight_record::Model {
        account_id: account.0,
        first_fight: record.first.cast_signed(),
        fights: record.stint.fights.into(),
        at: record.stint.until.0,
        document: to_json(&RecordDocument::RecordV1(record.clone()))?,
    })
}
