//! Making heroes and looking at them.

use super::{Access, Nothing, PageQuery, Scope};
use crate::adventure::{HeroEvent, NewHeroRejection};
use crate::basics::{ClassId, DuelId, HeroId, NameRejection, Position, RaceId, Stats, Timestamp};
use crate::content::Content;
use crate::hero::{Busy, Hero};
use crate::world::QuietFields;
use serde::{Deserialize, Serialize};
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
    pub stats: Stats,
    pub marbles: u64,
    pub position: Position,
    /// The duel that the hero is fighting.
    #[schema(required)]
    pub duel_id: Option<DuelId>,
    /// Where the hero has won today. Nothing attacks there until 00:00 UTC.
    #[schema(value_type = Vec<Position>)]
    pub quiet_fields: QuietFields,
}

impl HeroView {
    pub fn new(hero: &Hero, marbles: u64, quiet_fields: QuietFields, content: &Content) -> Self {
        let stats = content.stats_of(hero);
        Self {
            id: hero.id,
            name: hero.name.clone(),
            race: hero.race.clone(),
            class: hero.class.clone(),
            level: content.growth.level(hero.xp),
            xp: hero.xp,
            health: hero.health.min(stats.health),
            stats,
            marbles,
            position: hero.position,
            duel_id: hero.duel,
            quiet_fields,
        }
    }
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
    /// Frees the name and one of the account's five places. The hero's marbles are lost; their replays stay.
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
