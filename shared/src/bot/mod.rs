//! Bots that play through the same rules as the server, to measure the game's pace: one hero's first days in the
//! kingdom, and some friends' at the frontier.

mod chores;
mod errands;
mod fighting;
mod forging;
mod friends;
mod roaming;

pub use friends::{CityDay, CityPlan, settle};

use crate::adventure::{self, Ending, HeroEvent, Play, Wager};
use crate::basics::{ClassId, Day, Hasher, HeroId, MonsterId, RaceId, Refusal, SeededDice};
use crate::content::Content;
use crate::duel::Duel;
use crate::endpoints::Deed;
use crate::hero::Hero;
use crate::ledger::{Books, Holder, Pocket};
use serde::Serialize;
use std::collections::BTreeMap;

const HERO: HeroId = HeroId(1);

/// How a bot is to play.
#[derive(Debug, Clone)]
pub struct Plan {
    pub race: RaceId,
    pub class: ClassId,
    pub seed: u64,
    pub days: u32,
    /// A walk is one command however long it is, as in the API, and so is each round of a duel.
    pub commands_a_day: u32,
    /// Without it, the bot crafts only what a quest or a larger bag asks for, and sells the rest raw.
    pub crafts: bool,
}

/// How a day ended.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct DayReport {
    pub day: u32,
    pub level: u32,
    /// Marbles, and what all of the hero's things would sell for.
    pub wealth: u64,
    /// The quests done so far.
    pub quests: u32,
    /// The day's searches and chops.
    pub visits: u32,
    pub wins: u32,
    pub defeats: u32,
    /// What the day's sales of found goods fetched.
    pub sold_raw: u64,
    /// And those of crafted goods.
    pub sold_crafted: u64,
    /// The commands that the bot had nothing to do with.
    pub idle: u32,
    /// The day's wins against each monster.
    pub beaten: BTreeMap<MonsterId, u32>,
}

struct Bot<'a> {
    play: Play<'a>,
    crafts: bool,
    /// The bot's own dice, for the secrets of duels and for weighing up a foe.
    dice: SeededDice,
    duel: Option<(Duel, Wager)>,
    /// The monsters that it would most likely beat at full strength.
    prey: Vec<MonsterId>,
    today: DayReport,
}

/// Fails if a rule refuses a move that the bot had no way to doubt.
pub fn career(content: &Content, plan: &Plan) -> Result<Vec<DayReport>, Refusal> {
    let adventure::Recruit { race, class, health, position } = adventure::enlist(content, &plan.race, &plan.class, 0)?;
    let hero = Hero {
        id: HERO,
        name: "Bot".into(),
        race,
        class,
        xp: 0,
        health,
        position,
        duel: None,
        hunt: None,
        is_in_dungeon: false,
    };
    let mut books = Books::default();
    adventure::welcome(&hero, 0, content.stakes, &mut books)?;
    let dice = |purpose| SeededDice::new(Hasher::new(purpose).number(plan.seed).finish());
    let play = Play::new(content, hero.into(), books, dice("career"), Day(0));
    let (duel, prey, today) = Default::default();
    let mut bot = Bot { play, crafts: plan.crafts, dice: dice("bot"), duel, prey, today };
    (1..=plan.days).map(|day| bot.play_day(day, plan.commands_a_day)).collect()
}

impl Bot<'_> {
    fn play_day(&mut self, day: u32, commands: u32) -> Result<DayReport, Refusal> {
        self.play.today = Day(day.into());
        self.play.own.quiet.clear();
        self.play.keep_home_quiet();
        self.play.own.used.clear();
        self.weigh_monsters();
        for _ in 0..commands {
            let has_acted = self.fight()? || self.dress() || self.do_chore() || self.run_errand() || self.roam()?;
            self.today.idle += u32::from(!has_acted);
            self.play.conclude()?.iter().for_each(|event| self.note(event));
            self.play.books.take_transfers();
        }
        let (level, wealth, quests) = (self.play.level(), self.wealth(), self.play.own.journal.quests.len() as u32);
        Ok(DayReport { day, level, wealth, quests, ..std::mem::take(&mut self.today) })
    }

    /// Whether the deed was done. One that is refused costs no command, as a disabled button costs none.
    fn attempt<D: Deed>(&mut self, input: D::Input) -> bool {
        D::perform(&mut self.play, input).is_ok()
    }

    fn note(&mut self, event: &HeroEvent) {
        let (content, today) = (self.play.content, &mut self.today);
        match event {
            HeroEvent::Gathered { .. } => today.visits += 1,
            HeroEvent::DuelEnded { monster, spoils, .. } if spoils.ending == Ending::Victory => {
                today.wins += 1;
                *today.beaten.entry(monster.clone()).or_default() += 1;
            }
            HeroEvent::DuelEnded { spoils, .. } => today.defeats += u32::from(spoils.ending == Ending::Defeat),
            HeroEvent::Sold { lots, .. } => {
                for (item, lot) in lots.iter().filter_map(|lot| Some((content.items.get(&lot.item)?, lot))) {
                    let takings = u64::from(item.worth) * lot.count;
                    match content.recipes.get(&item.id) {
                        Some(_) => today.sold_crafted += takings,
                        None if item.gear.is_none() => today.sold_raw += takings,
                        None => {}
                    }
                }
            }
            _ => {}
        }
    }

    fn marbles(&self) -> u64 {
        self.play.books.marbles(Holder::Hero(HERO, Pocket::Bag))
    }

    fn wealth(&self) -> u64 {
        let Play { content, books, .. } = &self.play;
        let worth = |item| content.catalogue().find(item).map_or(0, |item| u64::from(item.worth));
        let lots: Vec<_> = Holder::all_of(HERO).flat_map(|pocket| books.lots(pocket)).collect();
        let marbles: u64 = Holder::all_of(HERO).map(|pocket| books.marbles(pocket)).sum();
        marbles + lots.iter().map(|lot| worth(&lot.item) * lot.count).sum::<u64>()
    }
}
