//! A frontier that a test sets up, and sends commands to as the server would. Citizen `n` has account and hero `n`.

use crate::bout::{CONTENT, secret};
use crate::stage::orc;
use serde_json::{Value, json};
use shared::adventure::{Adventurer, Outing, Play};
use shared::basics::{AccountId, Day, HeroId, Instant, MINUTE, Position, Refusal, Timestamp};
use shared::city::Track;
use shared::content::Content;
use shared::endpoints::trades::{BeginJob, JoinCity};
use shared::endpoints::{Errand, Gesture};
use shared::frontier::{Citizen, Frontier, Rate};
use shared::hero::Hero;
use shared::ledger::{Asset, Books, Holder, Pocket, Store};
use shared::parties::Party;
use shared::trades::Task;
use shared::training::Discipline;
use std::sync::LazyLock;

pub const HOUR: i64 = 60;
pub const DAY: i64 = 24 * HOUR;

/// Nothing happens by itself, and the seasons do nothing.
static CALM: LazyLock<Content> = LazyLock::new(|| {
    let mut content = CONTENT.clone();
    content.happenings.tracks.clear();
    content.happenings.seasons.iter_mut().for_each(|season| season.effects.clear());
    content.raids.threat.every_hours = 1_000_000;
    content
});

/// The same, but for the raids.
static BESET: LazyLock<Content> = LazyLock::new(|| Content { raids: CONTENT.raids.clone(), ..CALM.clone() });

#[derive(Debug, Clone)]
pub struct Outpost {
    pub content: &'static Content,
    pub frontier: Frontier,
    pub books: Books,
    pub position: Position,
    pub now: Instant,
}

pub fn calm(trades: &[&str]) -> Outpost {
    Outpost::new(&CALM, 1, trades)
}

pub fn beset(seed: u64, trades: &[&str]) -> Outpost {
    Outpost::new(&BESET, seed, trades)
}

pub fn fight(enemy: &str) -> Value {
    json!({ "task": { "kind": "fight", "enemy": enemy } })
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
        let mut outpost =
            Self { content, frontier, books: Books::default(), position: content.city.position, now: Instant(0) };
        (1..).zip(trades).for_each(|(citizen, trade)| outpost.does::<JoinCity>(citizen, json!({ "trade": trade })));
        outpost
    }

    pub fn outing(&self, citizen: i64) -> Outing<'static> {
        let own = Adventurer::from(Hero { id: HeroId(citizen), ..orc(self.position, 402) });
        let play = Play::new(self.content, own, self.books.clone(), secret(1).dice(0), Day(0));
        let mut outing = Outing::new(play, self.frontier.clone(), AccountId(citizen));
        outing.play_until(self.now).unwrap();
        outing
    }

    /// Gives a refusal's code. A refusal must have changed nothing.
    #[track_caller]
    pub fn attempt<E: Errand>(&mut self, citizen: i64, input: Value) -> Result<(), String> {
        self.apply(citizen, |outing| E::RULE(outing, serde_json::from_value(input).unwrap()))
    }

    #[track_caller]
    pub fn gesture<G: Gesture>(&mut self, citizen: i64, input: Value) -> Result<G::Reply, String> {
        self.apply(citizen, |outing| G::RULE(outing, serde_json::from_value(input).unwrap()))
    }

    #[track_caller]
    fn apply<T>(&mut self, citizen: i64, rule: impl FnOnce(&mut Outing) -> Result<T, Refusal>) -> Result<T, String> {
        let before = self.outing(citizen);
        let mut outing = before.clone();
        let reply = rule(&mut outing).map_err(|refusal| {
            assert_eq!((&outing.frontier, &outing.play.books), (&before.frontier, &before.play.books));
            refusal.code().to_owned()
        })?;
        (self.frontier, self.books) = (outing.frontier, outing.play.books);
        Ok(reply)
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

    /// Within the minute, only what is asked or done after this plays the parties.
    pub fn pass_seconds(&mut self, seconds: i64) -> &mut Self {
        self.now = Instant(self.now.max(self.frontier.commons.city.now.into()).0 + 1000 * seconds);
        self.frontier.advance(self.now.second(), self.content.frontier(), &mut self.books).unwrap();
        self
    }

    /// As it stands at this instant.
    pub fn party(&self, citizen: i64) -> Option<Party> {
        self.outing(citizen).frontier.party_of(AccountId(citizen)).cloned()
    }

    /// At the level of its tier, the weapon and the armour of the citizen's trade.
    pub fn armed(&mut self, citizen: i64, tier: u32) -> &mut Self {
        let style = self.content.parties.styles.iter().find(|it| it.trade == self.citizen(citizen).trade).unwrap();
        for piece in self.content.frontier().quartermaster().kit(style, tier).gear {
            let slot = self.content.items[&piece].slots()[0];
            self.stock(Holder::Hero(HeroId(citizen), Pocket::Worn(slot)), piece.as_ref(), 1);
        }
        self.knows(citizen, Discipline::Combat, self.content.trades.tier(tier).level)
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

    pub fn knows(&mut self, citizen: i64, discipline: Discipline, level: u32) -> &mut Self {
        let xp = u64::from(self.content.training.xp_for(level).unwrap()) * 1000;
        let hands = &mut self.frontier.citizens.get_mut(&AccountId(citizen)).unwrap().hands;
        hands.get_mut(&HeroId(citizen)).unwrap().earned.insert(discipline, xp);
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
    pub fn xp(&self, citizen: i64, discipline: Discipline) -> u64 {
        self.citizen(citizen).xp(HeroId(citizen), discipline)
    }

    pub fn level(&self, citizen: i64, discipline: Discipline) -> u32 {
        self.citizen(citizen).level(HeroId(citizen), discipline, &self.content.training)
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
