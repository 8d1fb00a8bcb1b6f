//! The frontier as one whole: its city, fires, orders, citizens and parties, on one clock. It is played minute by minute,
//! and a command takes effect in the minute that it has reached. Only parties are also played within that minute.

mod advance;
mod campaign;
mod chores;
mod citizen;
mod dealings;
mod jobs;
mod muster;
mod offerings;
mod ordering;
mod pace;
mod plan;
mod raiding;
mod rate;
mod soldiering;
mod supply;
mod work;

pub use citizen::{Citizen, Workhand};
pub use dealings::DealRejection;
pub use muster::Muster;
pub use ordering::NewOrder;
pub use plan::JobRejection;
pub use raiding::Garrison;
pub use rate::Rate;
pub use supply::{IdleFigures, SupplyFigures};

use crate::basics::{AccountId, Curve, Digest, Instant, OrderId, PartyId, Refusal, Timestamp};
use crate::belongings::Catalogue;
use crate::city::{Boon, City, CityTables, Council, Effects, Fate, HappeningTables, Tidings};
use crate::ledger::{Books, Holder, Room, Sink, Store};
use crate::orders::{OrderBoard, OrderRules};
use crate::parties::{FightRecord, Party, PartyTables, Quartermaster};
use crate::raids::{Band, Helper, RaidTables, Vigil};
use crate::trades::{Bank, Fire, Fires, TradeTables};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Clone, Copy)]
pub struct Tables<'a> {
    pub trades: &'a TradeTables,
    pub orders: OrderRules,
    pub city: &'a CityTables,
    pub happenings: &'a HappeningTables,
    pub parties: &'a PartyTables,
    pub raids: &'a RaidTables,
    pub training: &'a Curve,
    pub catalogue: Catalogue<'a>,
}

/// What everyone owns is in the books.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Frontier {
    pub commons: Commons,
    /// Time can pass only with all who are [busy](Self::busy). A command needs only those whom it concerns.
    pub citizens: BTreeMap<AccountId, Citizen>,
    /// That of each of those citizens, with all of its members.
    pub parties: BTreeMap<PartyId, Party>,
}

/// What all citizens share.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Commons {
    pub city: City,
    pub fate: Fate,
    pub fires: Fires,
    pub board: OrderBoard,
    pub last_order: OrderId,
    pub last_party: PartyId,
    pub vigil: Vigil,
    pub band: Band,
    /// What has yet to be written into the chronicle.
    pub news: Vec<Tidings>,
    /// The records that have been closed, and have yet to be stored.
    pub annals: Vec<(AccountId, FightRecord)>,
}

/// What holds for everyone throughout one minute.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Conditions {
    pub effects: Effects,
    /// The heat of each fire.
    flames: [u32; 4],
    /// The level at which it works.
    smithy: u32,
    built_smithy: u32,
    has_temple: bool,
    /// Whether each helper is there.
    helpers: [bool; 3],
}

/// One citizen in the frontier, for a rule to work on.
pub struct Worker<'a, 't> {
    pub tables: Tables<'t>,
    pub account: AccountId,
    pub citizen: &'a mut Citizen,
    pub commons: &'a mut Commons,
    pub books: &'a mut Books,
    pub conditions: &'a Conditions,
}

impl<'a> Tables<'a> {
    pub fn quartermaster(self) -> Quartermaster<'a> {
        Quartermaster { tables: self.parties, catalogue: self.catalogue }
    }
}

impl Frontier {
    pub fn found(tables: Tables, secret: Digest, now: Timestamp) -> Self {
        let (city, fate) = (City::found(tables.city, now), Fate::new(secret));
        let (vigil, band) = raiding::rumour(tables, &city, &fate, None);
        let (fires, board, news, annals, citizens, parties) = Default::default();
        let (last_order, last_party) = (OrderId(0), PartyId(0));
        let commons = Commons { city, fate, fires, board, last_order, last_party, vigil, band, news, annals };
        Self { commons, citizens, parties }
    }

    /// Those of whom the passing of time can change anything.
    pub fn busy(&self) -> BTreeSet<AccountId> {
        let Commons { city, fires, board, .. } = &self.commons;
        let working = self
            .citizens
            .iter()
            .filter(|(_, it)| (it.job.is_some() && it.attended_until > city.now) || it.veteran.party.is_some());
        let keepers = Fire::ALL.into_iter().flat_map(|fire| fires[fire].piles.keys());
        let requesters = board.0.values().map(|order| &order.requester);
        working.map(|(account, _)| account).chain(keepers).chain(requesters).copied().collect()
    }

    /// Every holder that a rule may touch.
    pub fn holders(&self, tables: Tables) -> impl Iterator<Item = Holder> {
        let escrows = self.commons.board.0.keys().map(|&order| Holder::Order(order));
        tables.city.holders().chain(escrows).chain(self.citizens.keys().copied().flat_map(Holder::stores_of))
    }

    /// For an account that is deleted. It leaves its party, and its orders and its piles go, and all that it holds.
    pub fn see_off(
        &mut self,
        account: AccountId,
        now: Instant,
        tables: Tables,
        books: &mut Books,
    ) -> Result<(), Refusal> {
        let conditions = &self.commons.conditions(tables);
        self.limit_banks(tables, conditions, books);
        let mut muster = self.muster(self.instant(now), tables, books, conditions);
        muster.play().and_then(|()| muster.leave(account))?;
        let Commons { board, fires, .. } = &mut self.commons;
        board.close_all(|order| order.requester == account, books)?;
        board.set_claims(account, &[]);
        Fire::ALL.into_iter().for_each(|fire| _ = fires[fire].piles.remove(&account));
        let emptying = Holder::stores_of(account).map(|store| books.hoard(store).moved(store, Sink::Retirement));
        Ok(books.transfer(emptying.concat())?)
    }

    /// Tells the books how much each bank holds.
    pub fn limit_banks(&self, tables: Tables, conditions: &Conditions, books: &mut Books) {
        self.citizens.keys().for_each(|&account| conditions.bank(account, tables, books).limit());
    }
}

impl Commons {
    pub fn conditions(&self, tables: Tables) -> Conditions {
        Conditions {
            effects: Effects::on(&self.city, tables.city, tables.happenings),
            flames: Fire::ALL.map(|fire| self.fires[fire].heat()),
            smithy: self.city.working_level(&tables.city.smithy),
            built_smithy: self.city.level(&tables.city.smithy),
            has_temple: self.city.working_level(&tables.city.temple) > 0,
            helpers: Helper::ALL.map(|helper| self.vigil.has(helper, self.city.now)),
        }
    }

    pub fn council<'a>(&'a mut self, tables: Tables<'a>, books: &'a mut Books) -> Council<'a> {
        let Tables { city: city_tables, happenings, catalogue, .. } = tables;
        let Self { city, fate, news, .. } = self;
        Council { tables: city_tables, happenings, catalogue, city, fate, books, news }
    }
}

impl Conditions {
    fn bank<'a, 't>(&self, account: AccountId, tables: Tables<'t>, books: &'a mut Books) -> Bank<'a, 't> {
        let bare = Room { slots: tables.trades.bank.slots + self.effects.count(Boon::BankSlots), ..tables.trades.bank };
        Bank { account, books, catalogue: tables.catalogue, bare }
    }
}

impl<'t> Worker<'_, 't> {
    pub fn bank(&mut self) -> Bank<'_, 't> {
        self.conditions.bank(self.account, self.tables, self.books)
    }

    pub fn own(&self) -> Holder {
        Holder::Citizen(self.account, Store::Bank)
    }

    pub fn council(&mut self) -> Council<'_> {
        self.commons.council(self.tables, self.books)
    }

    fn now(&self) -> Timestamp {
        self.commons.city.now
    }
}
