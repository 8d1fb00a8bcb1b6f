//! The frontier as one hero's player sees it.

use super::heroes::HeroView;
use super::{Access, MAX_PAGE, Nothing, Scope};
use crate::adventure::{HeroEvent, Outing};
use crate::basics::{AccountId, BuildingId, HeroId, Lot, OrderId, PartyId, Timestamp};
use crate::city::{City, Fate};
use crate::content::Content;
use crate::frontier::{Citizen, Commons, Frontier, Rate};
use crate::ledger::{Hoard, Holder, Room};
use crate::orders::{OrderBoard, WorkOrder};
use crate::raids::{Defence, Vigil};
use crate::trades::{Fire, Fires};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct FrontierView {
    /// By the server's clock. The city's own is the start of this minute.
    pub now: Timestamp,
    pub city: City,
    /// Its marbles are the treasury.
    pub stockpile: Hoard,
    /// By building, those that hold anything.
    #[schema(value_type = BTreeMap<String, Hoard>)]
    pub funds: BTreeMap<BuildingId, Hoard>,
    pub fires: Fires,
    /// The next raid, and the last.
    pub vigil: Vigil,
    /// What the city would meet it with now.
    pub defence: Defence,
    pub account: AccountId,
    /// Absent until the account has joined.
    pub citizen: Option<Citizen>,
    /// That of the citizen's job.
    pub rate: Option<Rate>,
    pub bank: Hoard,
    /// The bank's.
    pub room: Room,
    /// The tools, stations, strongbox and bag that are in use.
    pub rack: Vec<Lot>,
    /// What came while the bank had no room for it.
    pub parcels: Vec<Lot>,
    /// The newest 100, and any others that the citizen has posted or claimed. The newest first.
    pub orders: Vec<OrderView>,
    /// By id, the heroes of those orders and of the fires' piles.
    #[schema(value_type = BTreeMap<String, String>)]
    pub names: BTreeMap<HeroId, String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct OrderView {
    pub order: WorkOrder,
    /// What is left of its reward and its reagents.
    pub escrow: Hoard,
    /// Whether the hero could fill or claim it now.
    pub can_take: bool,
}

/// What a command at the frontier did, and how it left things.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct FrontierProgress {
    pub events: Vec<HeroEvent>,
    pub hero: HeroView,
    pub frontier: FrontierView,
}

impl OrderView {
    pub fn all(outing: &mut Outing, orders: Vec<WorkOrder>) -> Vec<Self> {
        let takeable = outing.consult(|worker| Ok(orders.iter().map(|order| worker.can_take(order.id)).collect()));
        let takeable: Vec<bool> = takeable.unwrap_or_else(|_| vec![false; orders.len()]);
        let view = |(order, can_take): (WorkOrder, bool)| Self {
            escrow: outing.play.books.hoard(order.escrow()),
            order,
            can_take,
        };
        orders.into_iter().zip(takeable).map(view).collect()
    }
}

impl FrontierView {
    /// Its names are left to whoever knows them.
    pub fn new(outing: &mut Outing, now: Timestamp) -> Self {
        let (account, content) = (outing.account, outing.play.content);
        let is_own = |order: &WorkOrder| order.requester == account || order.crafter == Some(account);
        let newest = (0..).zip(outing.frontier.commons.board.0.values().rev());
        let orders = newest
            .filter(|&(place, order)| place < MAX_PAGE || is_own(order))
            .map(|(_, order)| order.clone())
            .collect();
        let orders = OrderView::all(outing, orders);
        let citizen = outing.frontier.citizens.get(&account).cloned();
        let rate = outing.job_rate();
        let (books, commons @ Commons { city, fires, vigil, .. }) = (&outing.play.books, &outing.frontier.commons);
        let [bank, rack, parcels] = Holder::stores_of(account);
        let funds = content.city.buildings.iter().map(|building| (building.id.clone(), books.hoard(building.fund())));
        Self {
            now,
            city: city.clone(),
            stockpile: books.hoard(Holder::Stockpile),
            funds: funds.filter(|(_, fund)| !fund.is_empty()).collect(),
            fires: fires.clone(),
            vigil: vigil.clone(),
            defence: commons.garrison(content.frontier(), books).defence,
            account,
            citizen,
            rate,
            bank: books.hoard(bank),
            room: books.room(bank).unwrap_or(content.trades.bank),
            rack: books.lots(rack),
            parcels: books.lots(parcels),
            orders,
            names: BTreeMap::new(),
        }
    }

    /// Those whose names it needs.
    pub fn heroes(&self) -> BTreeSet<HeroId> {
        let keepers = Fire::ALL.into_iter().flat_map(|fire| self.fires[fire].piles.values().map(|pile| pile.hero));
        let hands = self.citizen.iter().flat_map(|citizen| citizen.assignments().map(|assignment| assignment.hero));
        keepers.chain(hands).chain(self.orders.iter().map(|view| view.order.hero)).collect()
    }

    /// A frontier of its own, where commands can be tried out. It has no other citizens and no parties, and its dice are not the server's.
    pub fn rehearsal<'a>(&self, hero: &HeroView, content: &'a Content) -> Outing<'a> {
        let mut play = hero.rehearsal(content);
        for (discipline, earned) in self.citizen.iter().flat_map(|citizen| citizen.experience_of(hero.id)) {
            play.own.experience.entry(discipline).and_modify(|xp| *xp = xp.saturating_sub(earned));
        }
        let [bank, rack, parcels] = Holder::stores_of(self.account);
        for (holder, lots) in [(rack, &self.rack), (parcels, &self.parcels)] {
            play.books.open_hoard(holder, &Hoard { marbles: 0, lots: lots.clone() });
        }
        let funds = self.funds.iter().filter_map(|(id, fund)| Some((content.city.buildings.get(id)?.fund(), fund)));
        let escrows = self.orders.iter().map(|view| (view.order.escrow(), &view.escrow));
        for (holder, hoard) in funds.chain(escrows).chain([(bank, &self.bank), (Holder::Stockpile, &self.stockpile)]) {
            play.books.open_hoard(holder, hoard);
        }
        let board = OrderBoard(self.orders.iter().map(|view| (view.order.id, view.order.clone())).collect());
        let last_order = board.0.keys().max().copied().unwrap_or(OrderId(0));
        let (city, fires, fate) = (self.city.clone(), self.fires.clone(), Fate::new([0; 32].into()));
        let (vigil, band, (news, annals, parties)) = (self.vigil.clone(), self.vigil.guess(), Default::default());
        let commons =
            Commons { city, fate, fires, board, last_order, last_party: PartyId(0), vigil, band, news, annals };
        let citizens = self.citizen.iter().map(|citizen| (self.account, citizen.clone())).collect();
        Outing::new(play, Frontier { commons, citizens, parties }, self.account)
    }
}

endpoint! {
    /// Get the frontier: the city, the fires, the orders, and the account's own job and bank.
    /// It works from anywhere, and before the account has joined. Looking changes nothing.
    GetFrontier: Get "/api/heroes/{id}/frontier" in "trades" {
        access: Access::Owner(Scope::Read),
        id: HeroId,
        input: Nothing,
        reply: 200 FrontierView,
        rejections: [],
    }
}
