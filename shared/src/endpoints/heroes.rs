//! Making heroes and looking at them.

use super::belongings::BelongingsView;
use super::duels::DuelView;
use super::mine::DigCount;
use super::{Access, Nothing, PageQuery, Scope};
use crate::adventure::{Adventurer, HeroEvent, NewHeroRejection, Play};
use crate::basics::{
    ClassId, Day, DuelId, EntranceId, HeroId, HuntId, LairId, NameRejection, Position, RaceId, SeededDice, Stats,
    Timestamp,
};
use crate::content::Content;
use crate::gambling::Hand;
use crate::gathering::UsedFields;
use crate::hero::{Busy, Hero};
use crate::homestead::Grounds;
use crate::hunts::Bounties;
use crate::ledger::{Holder, Pocket};
use crate::mine::{Digs, Entrance};
use crate::quests::{Journal, Place, QuestProgress};
use crate::towns::{Receipt, Receipts};
use crate::training::Discipline;
use crate::world::QuietFields;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewHero {
    #[schema(example = "Ilvara")]
    pub name: String,
    pub race: RaceId,
    pub class: ClassId,
}

/// A hero, as their player sees them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct HeroView {
    pub id: HeroId,
    pub name: String,
    pub race: RaceId,
    pub class: ClassId,
    pub level: u32,
    pub xp: u32,
    pub health: u32,
    /// With the gear.
    pub stats: Stats,
    /// What the hero carries.
    pub marbles: u64,
    pub position: Position,
    /// The duel that the hero is fighting.
    #[schema(required)]
    pub duel_id: Option<DuelId>,
    /// The hunt that the hero is on.
    #[schema(required)]
    pub hunt_id: Option<HuntId>,
    pub is_in_dungeon: bool,
    /// Where nothing attacks until 00:00 UTC: the fields where the hero has won today, and their homestead.
    #[schema(value_type = Vec<Position>)]
    pub quiet_fields: QuietFields,
    /// Where the hero has searched or chopped today.
    #[schema(value_type = Vec<Position>)]
    pub used_fields: UsedFields,
    pub belongings: BelongingsView,
    /// What can be bought back.
    #[schema(value_type = Vec<Receipt>)]
    pub receipts: Receipts,
    /// The current quest, until all are done.
    pub quest: Option<QuestProgress>,
    /// Those that the quests have introduced, or that the hero has found. The others are open all the same.
    pub places: Vec<Place>,
    pub today: Day,
    /// Whether the account has joined the frontier's city.
    pub is_citizen: bool,
    /// By discipline, with what the hero has earned at the frontier.
    #[schema(value_type = BTreeMap<String, Proficiency>)]
    pub training: BTreeMap<Discipline, Proficiency>,
    pub homestead: Option<Grounds>,
    /// By entrance of the mine.
    #[schema(value_type = BTreeMap<String, DigCount>)]
    pub digs: BTreeMap<EntranceId, DigCount>,
    /// The open hand of High-Low.
    pub hand: Option<Hand>,
    /// The hundredths of an orb that salvaging has left over.
    pub orb_dust: u32,
    /// By lair, the wins that have paid today.
    #[schema(value_type = BTreeMap<String, u32>)]
    pub bounties: BTreeMap<LairId, u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Proficiency {
    pub level: u32,
    pub xp: u32,
}

impl HeroView {
    pub fn new(play: &Play) -> Self {
        let Adventurer { hero, quiet, used, receipts, journal, digs, hand, dust, bounties, .. } = &play.own;
        let proficiency = |discipline| Proficiency { level: play.level_in(discipline), xp: play.xp_in(discipline) };
        let count = |at: &Entrance| DigCount { made: digs.at(&at.id, play.today), left: play.digs_left(at) };
        Self {
            id: hero.id,
            name: hero.name.clone(),
            race: hero.race.clone(),
            class: hero.class.clone(),
            level: play.level(),
            xp: hero.xp,
            health: hero.health,
            stats: play.stats(),
            marbles: play.books.marbles(Holder::Hero(hero.id, Pocket::Bag)),
            position: hero.position,
            duel_id: hero.duel,
            hunt_id: hero.hunt,
            is_in_dungeon: hero.is_in_dungeon,
            quiet_fields: quiet.clone(),
            used_fields: used.clone(),
            belongings: BelongingsView::new(play),
            receipts: receipts.clone(),
            quest: journal.quest_progress(&play.content.quests),
            places: play.places(),
            today: play.today,
            is_citizen: play.own.frontier_xp.is_some(),
            training: Discipline::ALL.map(|discipline| (discipline, proficiency(discipline))).into(),
            homestead: play.own.grounds().cloned(),
            digs: play.content.mine.entrances.iter().map(|entrance| (entrance.id.clone(), count(entrance))).collect(),
            hand: *hand,
            orb_dust: *dust,
            bounties: play
                .content
                .hunts
                .lairs
                .iter()
                .map(|it| (it.id.clone(), bounties.at(&it.id, play.today)))
                .collect(),
        }
    }

    /// The hero on a stage of their own, where commands can be tried out. Its dice are not the server's, its
    /// journal is empty, and no seed takes there.
    pub fn rehearsal<'a>(&self, content: &'a Content) -> Play<'a> {
        let Self { id, name, race, class, xp, health, position, duel_id, marbles, belongings, .. } = self.clone();
        let own = Adventurer {
            hero: Hero {
                id,
                name,
                race,
                class,
                xp,
                health,
                position,
                duel: duel_id,
                hunt: self.hunt_id,
                is_in_dungeon: self.is_in_dungeon,
            },
            quiet: self.quiet_fields.clone(),
            used: self.used_fields.clone(),
            rungs: belongings.slots.clone(),
            receipts: self.receipts.clone(),
            journal: Journal::default(),
            experience: self.training.iter().map(|(&discipline, reached)| (discipline, reached.xp)).collect(),
            frontier_xp: self.is_citizen.then(Default::default),
            homestead: self.homestead.clone().map(Into::into),
            digs: Digs {
                day: self.today,
                counts: self.digs.iter().map(|(at, count)| (at.clone(), count.made)).collect(),
            },
            hand: self.hand,
            dust: self.orb_dust,
            bounties: Bounties { day: self.today, counts: self.bounties.clone() },
        };
        Play::new(content, own, belongings.books(id, marbles), SeededDice::new([0; 32].into()), self.today)
    }
}

/// What a command did, and how it left the hero.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Progress {
    pub events: Vec<HeroEvent>,
    pub hero: HeroView,
    /// The duel that the command began, played or ended.
    pub duel: Option<DuelView>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct HeroList {
    pub heroes: Vec<HeroView>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct HeroEventEntry {
    /// Counts the hero's events from 1, without gaps.
    pub number: i64,
    pub at: Timestamp,
    pub event: HeroEvent,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct HeroEventPage {
    pub events: Vec<HeroEventEntry>,
    /// The cursor of the next page, if there is one.
    pub next: Option<i64>,
}

endpoint! {
    /// Make a hero.
    CreateHero: Post "/api/heroes" in "heroes" {
        access: Access::Owner(Scope::Play),
        id: (),
        input: NewHero,
        reply: 201 HeroView,
        rejections: [NameRejection, NewHeroRejection],
    }
}

endpoint! {
    /// List the account's heroes.
    ListHeroes: Get "/api/heroes" in "heroes" {
        access: Access::Owner(Scope::Read),
        id: (),
        input: Nothing,
        reply: 200 HeroList,
        rejections: [],
    }
}

endpoint! {
    /// Get a hero.
    GetHero: Get "/api/heroes/{id}" in "heroes" {
        access: Access::Owner(Scope::Read),
        id: HeroId,
        input: Nothing,
        reply: 200 HeroView,
        rejections: [],
    }
}

endpoint! {
    /// Retire a hero for good.
    /// Frees the name and one of the account's five places. All that the hero owns is lost; their replays stay.
    RetireHero: Delete "/api/heroes/{id}" in "heroes" {
        access: Access::Owner(Scope::Account),
        id: HeroId,
        input: Nothing,
        reply: 200 Nothing,
        rejections: [Busy],
    }
}

endpoint! {
    /// List what has happened to a hero, newest first.
    ListHeroEvents: Get "/api/heroes/{id}/events" in "heroes" {
        access: Access::Owner(Scope::Read),
        id: HeroId,
        input: PageQuery,
        reply: 200 HeroEventPage,
        rejections: [],
    }
}
