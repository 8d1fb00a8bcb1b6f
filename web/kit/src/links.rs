//! The address of every screen, so that one place can link to another without knowing it.

use crate::content;
use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::{use_location, use_navigate, use_params_map, use_query_map};
use shared::basics::{
    ChallengeId, ClassId, DuelId, HeroId, HuntId, ItemId, LairId, MatchId, Position, RaceId, VendorId,
};
use shared::endpoints::heroes::HeroView;
use shared::gambling::Game;
use shared::hero::{Class, Race};
use shared::trades::JobRecipe;
use shared::training::Discipline;
use std::cell::{Cell, OnceCell};
use std::fmt::Display;
use std::str::FromStr;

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
pub fn work(id: HeroId, skill: Discipline) -> String {
    match skill {
        Discipline::Combat => fights(id, "expeditions"),
        Discipline::Prayer => fights(id, "prayer"),
        Discipline::Reconnaissance => city_at(id, "defence"),
        _ => format!("{}&skill={skill}", city_at(id, "work")),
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
    format!("{}&job={}", work(id, recipe.skill), recipe.id)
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

/// The race and the class that the current address asks for.
pub fn build_in_query() -> (Option<&'static Race>, Option<&'static Class>) {
    let query = use_query_map().get_untracked();
    let race = query.get_str("race").and_then(|id| content().races.get(&id.into()));
    (race, query.get_str("class").and_then(|id| content().classes.get(&id.into())))
}

/// The goal of a [`journey`], if the current address has one.
pub fn goal_in_query() -> Option<Position> {
    let query = use_query_map().get_untracked();
    Some(Position { x: query.get_str("x")?.parse().ok()?, y: query.get_str("y")?.parse().ok()? })
}

/// A value in the current address's query.
pub fn in_query(key: &'static str) -> Memo<Option<String>> {
    let query = use_query_map();
    Memo::new(move |_| query.read().get(key))
}

/// What follows the `#` in the current address, which is then wiped. A browser never sends that part to a server.
pub fn take_fragment() -> Option<String> {
    let fragment = location().hash().ok()?.strip_prefix('#').filter(|it| !it.is_empty())?.to_owned();
    let history = window().history().ok()?;
    _ = history.replace_state_with_url(&history.state().ok()?, "", location_pathname().as_deref());
    Some(fragment)
}

/// The `:id` in the current address.
pub fn id_in_path<T: FromStr + PartialEq + Send + Sync + 'static>() -> Memo<Option<T>> {
    let parameters = use_params_map();
    Memo::new(move |_| parameters.read().get_str("id")?.parse().ok())
}

type Navigate = Box<dyn Fn(&str, NavigateOptions)>;

thread_local! {
    static NAVIGATE: OnceCell<Navigate> = const { OnceCell::new() };
    static ERRAND: Cell<Option<String>> = const { Cell::new(None) };
    /// Whether the player has been on another screen since the page was loaded.
    static HAS_MOVED: Cell<bool> = const { Cell::new(false) };
}

/// Lets [`go`] work from anywhere, also after an `await`. The app calls it once, inside its router.
pub fn connect_router() {
    NAVIGATE.with(|navigate| _ = navigate.set(Box::new(use_navigate())));
    let path = use_location().pathname;
    Effect::watch(move || path.get(), |_, _, _| HAS_MOVED.set(true), false);
}

pub fn go(address: &str) {
    if location_pathname().as_deref() != Some(address) || location().search().is_ok_and(|query| !query.is_empty()) {
        navigate(address, NavigateOptions::default());
    }
}

/// Returns to the screen before, or goes to `otherwise` if this one was opened from a link.
pub fn back(otherwise: &str) {
    if HAS_MOVED.get() {
        _ = window().history().and_then(|history| history.back());
    } else {
        go(otherwise);
    }
}

/// Notes the current screen as the one to return to, once the player has signed in or made a hero.
pub fn come_back() {
    ERRAND.set(location_pathname());
}

/// The screen that asked to be returned to, or else `usual`.
pub fn onward(usual: &str) -> String {
    ERRAND.take().unwrap_or_else(|| usual.into())
}

/// Makes a link to `otherwise` lead [`back`].
pub fn retrace(otherwise: &'static str) -> impl Fn(leptos::ev::MouseEvent) + Copy {
    move |click| {
        click.prevent_default();
        back(otherwise);
    }
}

/// Leaves a screen that the Back button should not return to.
pub fn replace(address: &str) {
    navigate(address, NavigateOptions { replace: true, ..Default::default() });
}

/// Keeps a choice in the current screen's address, so that a reload or the Back button finds it again.
pub fn amend(address: &str) {
    navigate(address, NavigateOptions { replace: true, scroll: false, ..Default::default() });
}

fn navigate(address: &str, options: NavigateOptions) {
    NAVIGATE.with(|navigate| navigate.get().map(|navigate| navigate(address, options)));
}
