//! A hero whom a test sets up, and sends commands to as the server would.

use crate::bout::{CONTENT, secret};
use serde_json::Value;
use shared::adventure::{HeroEvent, Play};
use shared::basics::{Day, HeroId, Position, Refusal};
use shared::belongings::Belongings;
use shared::endpoints::Deed;
use shared::hero::Hero;
use shared::ledger::{Asset, Books, Holder, Pocket};
use shared::training::Discipline;

pub const GOR: HeroId = HeroId(1);
/// Coristar, which has every vendor and ordinary prices. East of it is the road.
pub const START: Position = Position { x: 13, y: 37 };
/// Farmland, with a bunny on it.
pub const FARM: Position = Position { x: 12, y: 37 };

/// An orc warrior, who has 402 health when well.
pub fn orc(position: Position, health: u32) -> Hero {
    let (name, race, class) = ("Gor".into(), "orc".into(), "warrior".into());
    Hero { id: GOR, name, race, class, xp: 0, health, position, duel: None, hunt: None, is_in_dungeon: false }
}

pub fn town(id: &str) -> Position {
    CONTENT.towns[&id.into()].position
}

pub fn worth(item: &str) -> u64 {
    CONTENT.catalogue().find(&item.into()).unwrap().worth.into()
}

#[derive(Clone)]
pub struct Stage(pub Play<'static>);

/// The orc at full health, owning nothing.
pub fn stage(position: Position) -> Stage {
    Stage(Play::new(&CONTENT, orc(position, 402).into(), Books::default(), secret(1).dice(0), Day(100)))
}

impl Stage {
    pub fn purse(mut self, marbles: u64) -> Self {
        self.0.books.open(Holder::Hero(GOR, Pocket::Bag), Asset::Marbles, marbles);
        self
    }

    pub fn carrying(mut self, item: &str, count: u64) -> Self {
        let pocket = CONTENT.catalogue().find(&item.into()).unwrap().pocket();
        self.0.books.open(Holder::Hero(GOR, pocket), Asset::Item(item.into()), count);
        self
    }

    /// Fills the slots of the bag that are still free with ancient tiles.
    pub fn full_bag(self) -> Self {
        let tiles = self.0.books.room_for(Holder::Hero(GOR, Pocket::Bag), &"ancient-tile".into());
        self.carrying("ancient-tile", tiles)
    }

    pub fn health(mut self, health: u32) -> Self {
        self.0.own.hero.health = health;
        self
    }

    pub fn trained(mut self, discipline: Discipline, level: u32) -> Self {
        self.0.own.experience.insert(discipline, CONTENT.training.xp_for(level).unwrap());
        self
    }

    /// For a rule that is to be given scripted dice.
    pub fn belongings(&mut self) -> Belongings<'_> {
        Belongings { hero: GOR, books: &mut self.0.books, catalogue: CONTENT.catalogue() }
    }

    /// Runs a rule, and gives its events or its refusal's code. A refusal must have changed nothing.
    #[track_caller]
    pub fn run<T>(&mut self, rule: impl FnOnce(&mut Play) -> Result<T, Refusal>) -> Result<Vec<HeroEvent>, String> {
        let before = self.0.clone();
        let Err(refusal) = rule(&mut self.0) else { return Ok(self.0.events.clone().split_off(before.events.len())) };
        assert_eq!((&self.0.own, &self.0.books, &self.0.events), (&before.own, &before.books, &before.events));
        Err(refusal.code().into())
    }

    #[track_caller]
    pub fn attempt<D: Deed>(&mut self, input: Value) -> Result<Vec<HeroEvent>, String> {
        self.run(|play| D::perform(play, serde_json::from_value(input).unwrap()))
    }

    #[track_caller]
    pub fn does<D: Deed>(&mut self, input: Value) -> Vec<HeroEvent> {
        self.attempt::<D>(input).unwrap()
    }

    #[track_caller]
    pub fn refusal<D: Deed>(&mut self, input: Value) -> String {
        self.attempt::<D>(input).unwrap_err()
    }

    pub fn marbles(&self) -> u64 {
        self.0.books.marbles(Holder::Hero(GOR, Pocket::Bag))
    }

    /// What a pocket holds, as in "2 flax, 1 thread".
    pub fn holds(&self, pocket: Pocket) -> String {
        let lots = self.0.books.lots(Holder::Hero(GOR, pocket));
        lots.iter().map(|lot| format!("{} {}", lot.count, lot.item)).collect::<Vec<_>>().join(", ")
    }

    pub fn bag(&self) -> String {
        self.holds(Pocket::Bag)
    }
}
