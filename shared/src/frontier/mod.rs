//! The frontier as one whole: its city, fires, orders and citizens, on one clock. It is played minute by minute, and a
//! command takes effect in the minute that it has reached.

mod advance;
mod dealings;
mod jobs;
mod plan;
mod rate;
mod supply;
mod work;

pub use dealings::{DealRejection, NewOrder};
pub use plan::JobRejection;
pub use rate::Rate;
pub use supply::{IdleFigures, SupplyFigures};

use crate::basics::{AccountId, Digest, OrderId, Timestamp};
use crate::belongings::Catalogue;
use crate::city::{Boon, City, CityTables, Council, Effects, Fate, HappeningTables, Tidings};
use crate::ledger::{Books, Holder, Room, Sink, Store, TransferRejection};
use crate::orders::{OrderBoard, OrderRules};
use crate::trades::{Bank, Citizen, Fire, Fires, TradeTables};
use crate::training::Training;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Clone, Copy)]
pub struct Tables<'a> {
    pub trades: &'a TradeTables,
    pub orders: OrderRules,
    pub city: &'a CityTables,
    pub happenings: &'a HappeningTables,
    pub training: &'a Training,
    pub catalogue: Catalogue<'a>,
}

/// What everyone owns is in the books.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Frontier {
    pub commons: Commons,
    /// Time can pass only with all who are [busy](Self::busy). A command needs only those whom it concerns.
    pub citizens: BTreeMap<AccountId, Citizen>,
}

/// What all citizens share.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Commons {
    pub city: City,
    pub fate: Fate,
    pub fires: Fires,
    pub board: OrderBoard,
    pub last_order: OrderId,
    /// What has yet to be written into the chronicle.
    pub news: Vec<Tidings>,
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

impl Frontier {
    pub fn found(tables: Tables, secret: Digest, now: Timestamp) -> Self {
        let (city, fate, (fires, board, news)) = (City::found(tables.city, now), Fate::new(secret), Default::default());
        Self { commons: Commons { city, fate, fires, board, last_order: OrderId(0), news }, citizens: BTreeMap::new() }
    }

    /// Those of whom the passing of time can change anything.
    pub fn busy(&self) -> BTreeSet<AccountId> {
        let Commons { city, fires, board, .. } = &self.commons;
        let working = self.citizens.iter().filter(|(_, it)| it.job.is_some() && it.attended_until > city.now);
        let keepers = Fire::ALL.into_iter().flat_map(|fire| fires[fire].piles.keys());
        let requesters = board.0.values().map(|order| &order.requester);
        working.map(|(account, _)| account).chain(keepers).chain(requesters).copied().collect()
    }

    /// Every holder that a rule may touch.
    pub fn holders(&self, tables: Tables) -> impl Iterator<Item = Holder> {
        let escrows = self.commons.board.0.keys().map(|&order| Holder::Order(order));
        tables.city.holders().chain(escrows).chain(self.citizens.keys().copied().flat_map(Holder::stores_of))
    }

    /// For an account that is deleted. Its orders and its piles go, and all that it holds.
    pub fn see_off(&mut self, account: AccountId, books: &mut Books) -> Result<(), TransferRejection> {
        let Commons { board, fires, .. } = &mut self.commons;
        board.close_all(|order| order.requester == account, books)?;
        board.set_claims(account, &[]);
        Fire::ALL.into_iter().for_each(|fire| _ = fires[fire].piles.remove(&account));
        let emptying = Holder::stores_of(account).map(|store| books.hoard(store).moved(store, Sink::Retirement));
        books.transfer(emptying.concat())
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
