//! A hero's life in the kingdom, which unites the systems. Each command is a method of [`Play`] that hands one
//! system's rule the state and tables that it needs, and notes what came of it.

mod agenda;
mod arena;
mod career;
mod clearance;
mod dealings;
mod dev;
mod event;
mod forge;
mod frontier;
mod gambling;
mod gifts;
mod homestead;
mod hunts;
mod journal;
mod mine;
mod parties;
mod pointer;
mod possessions;
mod roaming;
mod spoils;
mod training;

pub use agenda::Matter;
pub use career::{NewHeroRejection, Recruit, enlist, welcome};
pub use dealings::{Purchase, Sale, Upgrade};
pub use dev::{NewLevel, ShortcutRejection};
pub use event::HeroEvent;
pub use forge::{Forging, Salvage};
pub use frontier::{CitizenRejection, Outing};
pub use gambling::{Guess, Stake};
pub use gifts::{Gift, GiftRejection};
pub use homestead::{Build, Consignment, Plant, Tend};
pub use mine::Dig;
pub use possessions::{Drink, DrinkRejection, Equip, Gather, GearRejection, HealthRejection, Unequip};
pub use roaming::{ChallengeRejection, Meeting, flask, lair_monster, practice};
pub use spoils::{Ending, Opening, Spoils, Wager};
pub use training::Perk;

use crate::basics::{Day, Position, SeededDice, Stats};
use crate::belongings::{Belongings, Outfit, Rungs};
use crate::content::Content;
use crate::duel::Side;
use crate::forge::Dust;
use crate::gambling::Hand;
use crate::gathering::UsedFields;
use crate::hero::Hero;
use crate::homestead::Homestead;
use crate::hunts::Bounties;
use crate::ledger::Books;
use crate::mine::Digs;
use crate::quests::Journal;
use crate::towns::Receipts;
use crate::training::Experience;
use crate::world::QuietFields;
use std::collections::BTreeSet;

/// The side on which a hero meets a monster.
pub const HERO_SIDE: Side = Side::Left;

/// A hero, and the state that each system keeps for them. What they own is in the books.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Adventurer {
    pub hero: Hero,
    pub quiet: QuietFields,
    pub used: UsedFields,
    pub rungs: Rungs,
    pub receipts: Receipts,
    pub journal: Journal,
    /// From the kingdom.
    pub experience: Experience,
    /// What the hero has earned at the frontier, which keeps it. None until the account has joined the city.
    pub frontier_xp: Option<Experience>,
    pub homestead: Option<Homestead>,
    pub digs: Digs,
    pub hand: Option<Hand>,
    pub dust: Dust,
    pub bounties: Bounties,
}

impl From<Hero> for Adventurer {
    fn from(hero: Hero) -> Self {
        let (quiet, used, rungs, receipts, journal, experience, frontier_xp, homestead, digs, hand, dust, bounties) =
            Default::default();
        Self {
            hero,
            quiet,
            used,
            rungs,
            receipts,
            journal,
            experience,
            frontier_xp,
            homestead,
            digs,
            hand,
            dust,
            bounties,
        }
    }
}

/// All that a command works on. A command that is refused leaves it as it was, but for the dice.
#[derive(Debug, Clone)]
pub struct Play<'a> {
    pub content: &'a Content,
    pub own: Adventurer,
    pub books: Books,
    pub dice: SeededDice,
    pub today: Day,
    /// The fields that have a homestead, as far as whoever set the play up has looked. The database has the last word.
    pub settled: BTreeSet<Position>,
    /// What has happened since the last [`Play::conclude`].
    pub events: Vec<HeroEvent>,
}

impl<'a> Play<'a> {
    pub fn new(content: &'a Content, mut own: Adventurer, mut books: Books, dice: SeededDice, today: Day) -> Self {
        content.ladders.limit(own.hero.id, &own.rungs, &mut books);
        own.homestead.iter_mut().for_each(|home| content.homestead.lay_out_plots(&mut home.grounds));
        content.homestead.limit(own.hero.id, own.grounds(), &mut books);
        let mut play = Self { content, own, books, dice, today, settled: BTreeSet::new(), events: Vec::new() };
        play.keep_home_quiet();
        play.cap_health();
        play
    }

    pub fn outfit(&self) -> Outfit {
        self.books.outfit(self.own.hero.id)
    }

    pub fn stats(&self) -> Stats {
        self.content.stats_of(&self.own.hero, &self.outfit())
    }

    pub fn level(&self) -> u32 {
        self.content.growth.curve.level(self.own.hero.xp)
    }

    pub fn missing_health(&self) -> u32 {
        self.stats().health - self.own.hero.health
    }

    /// Taking gear off, or a balance patch, can lower the maximum.
    fn cap_health(&mut self) {
        self.own.hero.health = self.own.hero.health.min(self.stats().health);
    }

    fn belongings(&mut self) -> Belongings<'_> {
        self.with_belongings().1
    }

    /// The hero's belongings, and beside them the rest of their state.
    fn with_belongings(&mut self) -> (&mut Adventurer, Belongings<'_>, &mut SeededDice) {
        let Self { content, own, books, dice, .. } = self;
        let belongings = Belongings { hero: own.hero.id, books, catalogue: content.catalogue() };
        (own, belongings, dice)
    }
}
