//! A frontier that a test sets up, and sends commands to as the server would. Citizen `n` has account and hero `n`.

use crate::bout::{CONTENT, secret};
use crate::stage::orc;
use serde_json::{Value, json};
use shared::adventure::{Adventurer, Outing, Play};
use shared::basics::{AccountId, Day, HeroId, MINUTE, Position, Timestamp};
use shared::city::Track;
use shared::content::Content;
use shared::endpoints::Errand;
use shared::endpoints::trades::{BeginJob, JoinCity};
use shared::frontier::{Frontier, Rate};
use shared::hero::Hero;
use shared::ledger::{Asset, Books, Holder, Store};
use shared::trades::{Citizen, Task};
use shared::training::Discipline;
use std::sync::LazyLock;

pub const HOUR: i64 = 60;
pub const DAY: i64 = 24 * HOUR;

/// Nothing happens by itself, and the seasons do nothing.
static CALM: LazyLock<Content> = LazyLock::new(|| {
    let mut content = CONTENT.clone();
    content.happenings.tracks.clear();
    content.happenings.seasons.0.iter_mut().for_each(|season| season.effects.clear());
    content
});

#[derive(Debug, Clone)]
pub struct Outpost {
    pub content: &'static Content,
    pub frontier: Frontier,
    pub books: Books,
    pub position: Position,
}

pub fn calm(trades: &[&str]) -> Outpost {
    Outpost::new(&CALM, 1, trades)
}

pub fn make(item: &str) -> Value {
    json!({ "task": { "kind": "make", "item": item } })
}

pub fn goods(item: &str, amount: u64) -> Value {
    json!({ "items": [{ "item": item, "amount": amount }] })
}

pub fn bank(citizen: i64) -> Holder {
    Holder::Citizen(AccountId(citizen), Store::Bank)
}

impl Outpost {
    pub fn new(content: &'static Content, seed: u64, trades: &[&str]) -> Self {
        let frontier = Frontier::found(content.frontier(), secret(seed).0, Timestamp(0));
        let mut outpost = Self { content, frontier, books: Books::default(), position: content.city.position };
        (1..).zip(trades).for_each(|(citizen, trade)| outpost.does::<JoinCity>(citizen, json!({ "trade": trade })));
        outpost
    }

    pub fn outing(&self, citizen: i64) -> Outing<'static> {
        let own = Adventurer::from(Hero { id: HeroId(citizen), ..orc(self.position, 402) });
        let play = Play::new(self.content, own, self.books.clone(), secret(1).dice(0), Day(0));
        Outing::new(play, self.frontier.clone(), AccountId(citizen))
    }

    /// Gives a refusal's code. A refusal must have changed nothing.
    #[track_caller]
    pub fn attempt<E: Errand>(&mut self, citizen: i64, input: Value) -> Result<(), String> {
        let before = self.outing(citizen);
        let mut outing = before.clone();
        if let Err(refusal) = E::RULE(&mut outing, serde_json::from_value(input).unwrap()) {
            assert_eq!((&outing.frontier, &outing.play.books), (&before.frontier, &before.play.books));
            return Err(refusal.code().into());
        }
        (self.frontier, self.books) = (outing.frontier, outing.play.books);
        Ok(())
    }

    #[track_caller]
    pub fn does<E: Errand>(&mut self, citizen: i64, input: Value) {
        self.attempt::<E>(citizen, input).unwrap();
    }

    #[track_caller]
    pub fn refusal<E: Errand>(&mut self, citizen: i64, input: Value) -> String {
        self.attempt::<E>(citizen, input).unwrap_err()
    }

    #[track_caller]
    pub fn works(&mut self, citizen: i64, item: &str) -> &mut Self {
        self.does::<BeginJob>(citizen, make(item));
        self
    }

    pub fn pass(&mut self, minutes: i64) -> &mut Self {
        let time = self.frontier.commons.city.now.plus_seconds(minutes * MINUTE);
        self.frontier.advance(time, self.content.frontier(), &mut self.books).unwrap();
        self
    }

    pub fn stock(&mut self, holder: Holder, item: &str, count: u64) -> &mut Self {
        let asset = if item == "marbles" { Asset::Marbles } else { Asset::Item(item.into()) };
        self.books.open(holder, asset, count);
        self
    }

    pub fn has(&mut self, citizen: i64, item: &str, count: u64) -> &mut Self {
        self.stock(bank(citizen), item, count)
    }

    pub fn racks(&mut self, citizen: i64, item: &str) -> &mut Self {
        self.stock(Holder::Citizen(AccountId(citizen), Store::Rack), item, 1)
    }

    /// Fills the free slots of the bank with ancient tiles.
    pub fn fills_bank(&mut self, citizen: i64) -> &mut Self {
        let tiles = self.outing(citizen).play.books.room_for(bank(citizen), &"ancient-tile".into());
        self.has(citizen, "ancient-tile", tiles)
    }

    pub fn knows(&mut self, citizen: i64, skill: Discipline, level: u32) -> &mut Self {
        let xp = u64::from(self.content.training.xp_for(level).unwrap()) * 1000;
        let hands = &mut self.frontier.citizens.get_mut(&AccountId(citizen)).unwrap().hands;
        hands.get_mut(&HeroId(citizen)).unwrap().earned.insert(skill, xp);
        self
    }

    pub fn built(&mut self, building: &str, level: u32) -> &mut Self {
        self.frontier.commons.city.levels.insert(building.into(), level);
        self
    }

    /// With the rolls that its hardship may take.
    pub fn suffers(&mut self, happening: &str, rolls: &[u32]) -> &mut Self {
        let (_, happening): (Track, _) = self.content.happenings.get(&happening.into()).unwrap();
        let mut dice = shared::basics::ScriptedDice::new(rolls.iter().copied());
        self.frontier.commons.council(self.content.frontier(), &mut self.books).befall(happening, &mut dice).unwrap();
        assert!(dice.is_spent());
        self
    }

    pub fn citizen(&self, citizen: i64) -> &Citizen {
        &self.frontier.citizens[&AccountId(citizen)]
    }

    pub fn count(&self, citizen: i64, item: &str) -> u64 {
        self.books.count(bank(citizen), &item.into())
    }

    /// What a holder has, as in "2 log-pine, 1 thatch".
    pub fn holds(&self, holder: Holder) -> String {
        self.books.lots(holder).iter().map(|lot| format!("{} {}", lot.count, lot.item)).collect::<Vec<_>>().join(", ")
    }

    /// In thousandths.
    pub fn xp(&self, citizen: i64, skill: Discipline) -> u64 {
        self.citizen(citizen).xp(HeroId(citizen), skill)
    }

    pub fn level(&self, citizen: i64, skill: Discipline) -> u32 {
        self.citizen(citizen).level(HeroId(citizen), skill, &self.content.training)
    }

    /// The minute and the reason of each stoppage in the report.
    pub fn stoppages(&self, citizen: i64) -> Vec<(i64, &str)> {
        self.citizen(citizen).report.stoppages.iter().map(|it| (it.at.0 / MINUTE, it.reason.code.as_str())).collect()
    }

    pub fn rate(&self, citizen: i64, item: &str) -> Rate {
        let assignment =
            shared::trades::Assignment { hero: HeroId(citizen), task: Task::make(&item.into()), count: None };
        self.outing(citizen).consult(|worker| worker.rate(&assignment)).unwrap()
    }
}
