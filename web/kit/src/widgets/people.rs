//! Other fighters, as lists show them.

use super::{Medal, build_name};
use crate::words::say;
use crate::{links, t};
use leptos::prelude::*;
use shared::duel::Identity;
use shared::endpoints::standings::HeroCard;
use shared::study::tale;

pub fn fighter_name(identity: &Identity) -> String {
    say(&tale::fighter_name(identity)).text()
}

#[component]
pub fn Portrait(
    identity: Identity,
    #[prop(optional)] hostile: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let portrait = match identity {
        Identity::Hero { race, .. } | Identity::Champion { race, .. } => race.to_string(),
        Identity::Monster { id, .. } => id.to_string(),
    };
    view! {
        <Medal portrait hostile>
            {children.map(|children| children())}
        </Medal>
    }
}

/// A hero's face, name and build, leading to their profile.
#[component]
pub fn HeroLink(hero: HeroCard) -> impl IntoView {
    view! {
        <a class="line hero-link" href=links::profile(hero.id)>
            <Medal portrait=hero.race.to_string() />
            <span>
                <bdi>{hero.name}</bdi>
                <small>{t!("level-of", level = hero.level, kind = build_name(&hero.race, &hero.class))}</small>
            </span>
        </a>
    }
}
