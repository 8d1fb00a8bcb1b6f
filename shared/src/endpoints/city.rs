//! Supplying and building the city, and reading who does what there.

use super::standings::HeroCard;
use super::{Access, PageQuery, Scope};
use crate::basics::{Amount, AmountRejection, BuildingId, ItemId, PartyId, TradeId};
use crate::belongings::{ItemAmount, ItemListRejection, ItemRejection, Parcel};
use crate::city::{Tidings, WorksRejection};
use crate::trades::Task;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The most that is offered. The fund takes only what it lacks.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({ "building": "houses", "items": [{ "item": "log-pine", "amount": 200 }] }))]
pub struct Contribution {
    pub building: BuildingId,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marbles: Option<Amount>,
    #[serde(default)]
    #[schema(max_items = 100)]
    pub items: Vec<ItemAmount>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Installation {
    #[schema(example = "shelving")]
    pub fitting: ItemId,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RosterEntry {
    /// The one at work, or else the one who gave the latest command.
    pub hero: HeroCard,
    pub trade: TradeId,
    /// Absent while they rest.
    pub task: Option<Task>,
    /// The one that they fight in.
    pub party: Option<PartyId>,
    /// The goods and marbles that they have given the city.
    pub given: u64,
    pub labour: u64,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct RosterPage {
    pub citizens: Vec<RosterEntry>,
    /// The cursor of the next page, if there is one.
    pub next: Option<i64>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct ChroniclePage {
    pub entries: Vec<Tidings>,
    /// The cursor of the next page, if there is one.
    pub next: Option<i64>,
}

impl Contribution {
    fn parcel(&self) -> Parcel {
        Parcel { marbles: self.marbles.clone(), items: self.items.clone() }
    }
}

errand! {
    /// Give goods and marbles from the bank to a building's fund.
    /// A fund that is full joins the construction queue.
    FundBuilding: "/api/heroes/{id}/city/fund" in "city" {
        scope: Trade,
        input: Contribution,
        rule: |outing, given| {
            let offer = outing.hoard_of(&given.parcel())?;
            outing.command(|worker, name| worker.fund(&given.building, &offer, name))
        },
        rejections: [WorksRejection, ItemListRejection, ItemRejection, AmountRejection],
    }
}

errand! {
    /// Move goods from the stockpile, and marbles from the treasury, to a building's fund.
    /// Any citizen may. Nothing else can be taken out of either.
    AllotToBuilding: "/api/heroes/{id}/city/allot" in "city" {
        scope: Trade,
        input: Contribution,
        rule: |outing, allotted| {
            let offer = outing.hoard_of(&allotted.parcel())?;
            outing.command(|worker, name| worker.allot(&allotted.building, &offer, name))
        },
        rejections: [WorksRejection, ItemListRejection, ItemRejection, AmountRejection],
    }
}

errand! {
    /// Give goods from the bank to the stockpile, and marbles to the treasury.
    /// The townsfolk eat the stockpile's food.
    DonateToCity: "/api/heroes/{id}/city/donate" in "city" {
        scope: Trade,
        input: Parcel,
        rule: |outing, parcel| outing.hoard_of(&parcel).and_then(|goods| outing.command(|worker, name| worker.donate(goods, name))),
        rejections: [ItemListRejection, ItemRejection, AmountRejection],
    }
}

errand! {
    /// Install a fitting in its building, from the stockpile or else from the bank.
    InstallFitting: "/api/heroes/{id}/city/fit" in "city" {
        scope: Trade,
        input: Installation,
        rule: |outing, installation| outing.command(|worker, name| worker.fit(installation.fitting, name)),
        rejections: [WorksRejection],
    }
}

endpoint! {
    /// List the citizens and what each is doing, the newest account first.
    ListCitizens: Get "/api/city/roster" in "city" {
        access: Access::Owner(Scope::Read),
        id: (),
        input: PageQuery,
        reply: 200 RosterPage,
        rejections: [],
    }
}

endpoint! {
    /// Read the city's chronicle, newest first.
    /// It reaches back as far as the server keeps history.
    ReadChronicle: Get "/api/city/chronicle" in "city" {
        access: Access::Owner(Scope::Read),
        id: (),
        input: PageQuery,
        reply: 200 ChroniclePage,
        rejections: [],
    }
}
