//! The address of every screen, so that one place can link to another without knowing it.

use shared::basics::{
    ChallengeId, ClassId, DuelId, HeroId, HuntId, ItemId, LairId, MatchId, Position, RaceId, VendorId,
};
use shared::endpoints::heroes::HeroView;
use shared::gambling::Game;
use shared::trades::JobRecipe;
use shared::training::Discipline;
use std::fmt::Display;

pub const TITLE: &str = "/";
pub const SIGN_UP: &str = "/sign-up";
pub const SIGN_IN: &str = "/sign-in";
pub const RECOVER: &str = "/recover";
pub const SETTINGS: &str = "/settings";
pub const API_DOCS: &str = "/api/docs";
pub const HEROES: &str = "/heroes";
pub const NEW_HERO: &str = "/heroes/new";
pub const CODEX: &str = "/codex";
pub const PRACTICE: &str = "/practice";
pub const DAILY: &str = "/daily";
pub const LAB: &str = "/lab";
pub const ROLLS: &str = "/rolls";
pub const ARMOURY: &str = "/armoury";
pub const MAZE: &str = "/maze";
pub const MAZE_IN_HAND: &str = "/maze/file";
pub const ARMIES: &str = "/armies";
pub const ARMIES_IN_HAND: &str = "/armies/file";
pub const PRACTICE_HUNT: &str = "/hunts/practice";
pub const HUNT_IN_HAND: &str = "/hunts/file";
pub const PARTY_IN_HAND: &str = "/parties/file";
pub const CONQUEST: &str = "/conquest";
pub const NEW_SOLO_MATCH: &str = "/conquest/new";
pub const SOLO_MATCH: &str = "/conquest/solo";
pub const MATCH_INVITATION: &str = "/conquest/join";
pub const MATCH_IN_HAND: &str = "/conquest/file";
pub const STANDS: &str = "/arena";
pub const REPLAYS: &str = "/replays";
pub const REPLAY_IN_HAND: &str = "/replays/file";

pub fn hero(id: HeroId) -> String {
    format!("/heroes/{id}")
}

pub fn agenda(id: HeroId) -> String {
    format!("/heroes/{id}/today")
}

pub fn world(id: HeroId) -> String {
    format!("/heroes/{id}/world")
}

/// The world, with a route to `goal` already laid out.
pub fn journey(id: HeroId, goal: Position) -> String {
    format!("/heroes/{id}/world?x={}&y={}", goal.x, goal.y)
}

pub fn map(id: HeroId) -> String {
    format!("/heroes/{id}/map")
}

pub fn bag(id: HeroId) -> String {
    format!("/heroes/{id}/bag")
}

/// The bag, opened for giving things to another hero.
pub fn gift(id: HeroId, to: HeroId) -> String {
    format!("{}?to={to}", bag(id))
}

pub fn town(id: HeroId) -> String {
    format!("/heroes/{id}/town")
}

pub fn shop(id: HeroId, vendor: &VendorId) -> String {
    format!("{}?at={vendor}", town(id))
}

pub fn workshop(id: HeroId) -> String {
    format!("/heroes/{id}/craft")
}

pub fn recipe(id: HeroId, item: &ItemId) -> String {
    format!("{}?item={item}", workshop(id))
}

pub fn homestead(id: HeroId) -> String {
    format!("/heroes/{id}/homestead")
}

/// The homestead, with a kind of building or a plot chosen.
pub fn homestead_at(id: HeroId, spot: impl Display) -> String {
    format!("{}?at={spot}", homestead(id))
}

pub fn forge(id: HeroId) -> String {
    format!("/heroes/{id}/forge")
}

pub fn hunts(id: HeroId) -> String {
    format!("/heroes/{id}/hunts")
}

pub fn lair(id: HeroId, lair: &LairId) -> String {
    format!("{}?lair={lair}", hunts(id))
}

pub fn hunt(id: HuntId) -> String {
    format!("/hunts/{id}")
}

pub fn hunt_replay(id: HuntId) -> String {
    format!("/hunts/{id}/replay")
}

pub fn practice_hunt(lair: &LairId) -> String {
    format!("{PRACTICE_HUNT}?lair={lair}")
}

/// The fight that a hero must finish before anything else.
pub fn fight_of(hero: &HeroView) -> Option<String> {
    hero.duel_id.map(duel).or(hero.hunt_id.map(hunt)).or(hero.is_in_dungeon.then(|| city_at(hero.id, "fight")))
}

pub fn mine(id: HeroId) -> String {
    format!("/heroes/{id}/mine")
}

pub fn city(id: HeroId) -> String {
    format!("/heroes/{id}/city")
}

/// One of the frontier's places, such as `bank`.
pub fn city_at(id: HeroId, place: &str) -> String {
    format!("{}?at={place}", city(id))
}

/// Where a skill is trained at the frontier.
pub fn work(id: HeroId, discipline: Discipline) -> String {
    match discipline {
        Discipline::Combat => fights(id, "expeditions"),
        Discipline::Prayer => fights(id, "prayer"),
        Discipline::Reconnaissance => city_at(id, "defence"),
        _ => format!("{}&discipline={discipline}", city_at(id, "work")),
    }
}

/// One tab of the frontier's place for fighting.
pub fn fights(id: HeroId, tab: &str) -> String {
    format!("{}&tab={tab}", city_at(id, "fight"))
}

pub fn enemy(id: HeroId, tab: &str, enemy: impl Display) -> String {
    format!("{}&enemy={enemy}", fights(id, tab))
}

pub fn party_replay(id: HeroId, number: u64) -> String {
    format!("/heroes/{id}/fight?number={number}")
}

pub fn job(id: HeroId, recipe: &JobRecipe) -> String {
    format!("{}&job={}", work(id, recipe.discipline), recipe.id)
}

/// The world maker, for an online match that `host` opens.
pub fn new_match(host: HeroId) -> String {
    format!("{NEW_SOLO_MATCH}?host={host}")
}

pub fn online_match(id: MatchId) -> String {
    format!("/conquest/matches/{id}")
}

pub fn gambling(id: HeroId, game: Game) -> String {
    format!("/heroes/{id}/gambling?at={}", game.id())
}

pub fn training(id: HeroId) -> String {
    format!("/heroes/{id}/training")
}

pub fn quests(id: HeroId) -> String {
    format!("/heroes/{id}/quests")
}

/// A page of the codex, such as `codex("monsters", "wolf")`.
pub fn codex(section: &str, id: impl Display) -> String {
    format!("{CODEX}?section={section}&id={id}")
}

pub fn history(id: HeroId) -> String {
    format!("/heroes/{id}/duels")
}

pub fn duel(id: DuelId) -> String {
    format!("/duels/{id}")
}

pub fn replay(id: DuelId) -> String {
    format!("/replays/{id}")
}

pub fn arena(id: HeroId) -> String {
    format!("/heroes/{id}/arena")
}

/// The arena, with a challenge to `name` already written.
pub fn challenging(id: HeroId, name: &str) -> String {
    format!("{}?challenge={}", arena(id), js_sys::encode_uri_component(name))
}

pub fn chat(id: HeroId) -> String {
    format!("/heroes/{id}/chat")
}

pub fn profile(id: HeroId) -> String {
    format!("/profiles/{id}")
}

pub fn challenge(id: ChallengeId) -> String {
    format!("/challenges/{id}")
}

pub fn watch(id: DuelId) -> String {
    format!("/watch/{id}")
}

/// The lab's comparison of gear, with one of the player's heroes and any other as the opponent.
pub fn lab_with(hero: Option<HeroId>, opponent: Option<HeroId>) -> String {
    let named = [("hero", hero), ("against", opponent)]
        .map(|(key, id)| id.map(|id| format!("&{key}={id}")).unwrap_or_default());
    format!("{LAB}?bench=gear{}", named.concat())
}

pub fn new_hero_as(race: &RaceId, class: &ClassId) -> String {
    format!("{NEW_HERO}?race={race}&class={class}")
}

pub fn practice_as(race: &RaceId, class: &ClassId) -> String {
    format!("{PRACTICE}?race={race}&class={class}")
}
