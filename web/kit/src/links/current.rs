//! What the current address asks for.

use crate::content;
use leptos::prelude::*;
use leptos_router::hooks::{use_params_map, use_query_map};
use shared::basics::Position;
use shared::hero::{Class, Race};
use std::str::FromStr;

/// The race and the class that the current address asks for.
pub fn build_in_query() -> (Option<&'static Race>, Option<&'static Class>) {
    let query = use_query_map().get_untracked();
    let race = query.get_str("race").and_then(|id| content().races.get(&id.into()));
    (race, query.get_str("class").and_then(|id| content().classes.get(&id.into())))
}

/// The goal of a [`super::journey`], if the current address has one.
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
