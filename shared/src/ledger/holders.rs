//! Who can hold what, and the names under which both are stored. Those names never change.

use crate::basics::{AccountId, GearSlot, HeroId, ItemId, OrderId};
use std::fmt;

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Asset {
    Marbles,
    Item(ItemId),
}

/// Where new wealth comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    NewHero,
    Monsters,
    Fields,
    Vendors,
    Crafting,
    Quests,
    Arena,
    Orchard,
    Mine,
    Gambling,
    Forge,
    Hunts,
    /// Jobs at the frontier.
    Work,
    /// Its market, its taxes and its fortunes.
    City,
    /// Party fights, dungeons and raids.
    Fights,
    /// Only on a server for testing.
    Dev,
}

/// Where wealth leaves the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sink {
    Defeat,
    Retirement,
    Vendors,
    Crafting,
    Drinking,
    Discarding,
    Homestead,
    Gambling,
    Forge,
    Work,
    /// Its market, its meals and its buildings.
    City,
    Hardship,
    /// What is eaten, drunk, shot and broken in party fights and raids.
    Fights,
}

/// One of the places where a hero keeps things.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pocket {
    /// With the marbles that the hero carries.
    Bag,
    Kit,
    Worn(GearSlot),
    /// The marbles in the bank, and the deposit box.
    Bank,
    /// Loot and rewards for which there was no room.
    Waiting,
    /// At the homestead.
    Storehouse,
    /// The escrow of an open hand of High-Low.
    Pot,
    /// For orbs. It has no limit.
    Pouch,
}

/// One of the places where a citizen of the frontier keeps things.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Store {
    Bank,
    /// The tools, stations, strongbox and bag that are in use.
    Rack,
    /// What came while the bank had no room for it.
    Parcels,
}

/// One end of a transfer. Sources and sinks have no balance.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holder {
    Hero(HeroId, Pocket),
    Citizen(AccountId, Store),
    /// The city's goods. Its marbles are the treasury.
    Stockpile,
    /// Of the building on this plot.
    Fund(u32),
    /// The escrow of a work order.
    Order(OrderId),
    Source(Source),
    Sink(Sink),
}

impl From<Source> for Holder {
    fn from(source: Source) -> Self {
        Self::Source(source)
    }
}

impl From<Sink> for Holder {
    fn from(sink: Sink) -> Self {
        Self::Sink(sink)
    }
}

impl Holder {
    /// How the name of an order's escrow begins.
    pub const ORDER_PREFIX: &str = "order:";

    /// Every pocket of a hero.
    pub fn all_of(hero: HeroId) -> impl Iterator<Item = Self> {
        let pockets =
            [Pocket::Bag, Pocket::Kit, Pocket::Bank, Pocket::Waiting, Pocket::Storehouse, Pocket::Pot, Pocket::Pouch];
        pockets.into_iter().chain(GearSlot::ALL.map(Pocket::Worn)).map(move |pocket| Self::Hero(hero, pocket))
    }

    pub fn stores_of(account: AccountId) -> [Self; 3] {
        [Store::Bank, Store::Rack, Store::Parcels].map(|store| Self::Citizen(account, store))
    }

    pub fn hero(self) -> Option<HeroId> {
        if let Self::Hero(hero, _) = self { Some(hero) } else { None }
    }

    pub fn has_balance(self) -> bool {
        !matches!(self, Self::Source(_) | Self::Sink(_))
    }

    /// The same question, of a holder's stored name.
    pub fn name_has_balance(name: &str) -> bool {
        !name.starts_with("source:") && !name.starts_with("sink:")
    }
}

impl fmt::Display for Holder {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Hero(id, Pocket::Bag) => write!(formatter, "hero:{id}"),
            Self::Hero(id, Pocket::Kit) => write!(formatter, "hero:{id}:kit"),
            Self::Hero(id, Pocket::Worn(slot)) => write!(formatter, "hero:{id}:worn:{}", slot.id()),
            Self::Hero(id, Pocket::Bank) => write!(formatter, "hero:{id}:bank"),
            Self::Hero(id, Pocket::Waiting) => write!(formatter, "hero:{id}:waiting"),
            Self::Hero(id, Pocket::Storehouse) => write!(formatter, "hero:{id}:storehouse"),
            Self::Hero(id, Pocket::Pot) => write!(formatter, "hero:{id}:pot"),
            Self::Hero(id, Pocket::Pouch) => write!(formatter, "hero:{id}:pouch"),
            Self::Citizen(id, Store::Bank) => write!(formatter, "citizen:{id}"),
            Self::Citizen(id, Store::Rack) => write!(formatter, "citizen:{id}:rack"),
            Self::Citizen(id, Store::Parcels) => write!(formatter, "citizen:{id}:parcels"),
            Self::Stockpile => formatter.write_str("city"),
            Self::Fund(plot) => write!(formatter, "city:fund:{plot}"),
            Self::Order(id) => write!(formatter, "{}{id}", Self::ORDER_PREFIX),
            Self::Source(Source::NewHero) => formatter.write_str("source:new-hero"),
            Self::Source(Source::Monsters) => formatter.write_str("source:monsters"),
            Self::Source(Source::Fields) => formatter.write_str("source:fields"),
            Self::Source(Source::Vendors) => formatter.write_str("source:vendors"),
            Self::Source(Source::Crafting) => formatter.write_str("source:crafting"),
            Self::Source(Source::Quests) => formatter.write_str("source:quests"),
            Self::Source(Source::Arena) => formatter.write_str("source:arena"),
            Self::Source(Source::Orchard) => formatter.write_str("source:orchard"),
            Self::Source(Source::Mine) => formatter.write_str("source:mine"),
            Self::Source(Source::Gambling) => formatter.write_str("source:gambling"),
            Self::Source(Source::Forge) => formatter.write_str("source:forge"),
            Self::Source(Source::Hunts) => formatter.write_str("source:hunts"),
            Self::Source(Source::Work) => formatter.write_str("source:work"),
            Self::Source(Source::City) => formatter.write_str("source:city"),
            Self::Source(Source::Fights) => formatter.write_str("source:fights"),
            Self::Source(Source::Dev) => formatter.write_str("source:dev"),
            Self::Sink(Sink::Defeat) => formatter.write_str("sink:defeat"),
            Self::Sink(Sink::Retirement) => formatter.write_str("sink:retirement"),
            Self::Sink(Sink::Vendors) => formatter.write_str("sink:vendors"),
            Self::Sink(Sink::Crafting) => formatter.write_str("sink:crafting"),
            Self::Sink(Sink::Drinking) => formatter.write_str("sink:drinking"),
            Self::Sink(Sink::Discarding) => formatter.write_str("sink:discarding"),
            Self::Sink(Sink::Homestead) => formatter.write_str("sink:homestead"),
            Self::Sink(Sink::Gambling) => formatter.write_str("sink:gambling"),
            Self::Sink(Sink::Forge) => formatter.write_str("sink:forge"),
            Self::Sink(Sink::Work) => formatter.write_str("sink:work"),
            Self::Sink(Sink::City) => formatter.write_str("sink:city"),
            Self::Sink(Sink::Hardship) => formatter.write_str("sink:hardship"),
            Self::Sink(Sink::Fights) => formatter.write_str("sink:fights"),
        }
    }
}

impl Asset {
    pub fn item(&self) -> Option<&ItemId> {
        match self {
            Self::Marbles => None,
            Self::Item(item) => Some(item),
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        match name.strip_prefix("item:") {
            Some(item) => Some(Self::Item(item.into())),
            None => (name == "marbles").then_some(Self::Marbles),
        }
    }
}

impl fmt::Display for Asset {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Marbles => formatter.write_str("marbles"),
            Self::Item(item) => write!(formatter, "item:{item}"),
        }
    }
}
