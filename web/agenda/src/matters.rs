//! What waits, each with the way to it.

use kit::agenda::Agenda;
use kit::news::listed;
use kit::widgets::{Icon, fighter_name};
use kit::words::{explain, moment, time_of_day};
use kit::{glyph, links, places, t};
use leptos::prelude::*;
use shared::adventure::Matter;
use shared::basics::HeroId;
use shared::endpoints::heroes::HeroView;
use shared::gambling::Game;

/// A hero with less than this share of their health is told how to heal.
const HURT_PERCENT: u32 = 35;

#[component]
pub fn Matters(hero: RwSignal<HeroView>) -> impl IntoView {
    let is_hurt = move || hero.with(|it| 100 * it.health < HURT_PERCENT * it.stats.health);
    let hero = hero.read_untracked().id;
    let Agenda { matters, trouble, .. } = expect_context();
    let list = move || match matters.get() {
        None => {
            view! { <p class="flavour">{trouble.read().as_ref().map_or_else(|| t!("loading"), explain)}</p> }.into_any()
        }
        Some(none) if none.is_empty() => view! { <p class="flavour">{t!("agenda-empty")}</p> }.into_any(),
        Some(all) => view! { <ul>{all.iter().map(|matter| line(hero, matter)).collect_view()}</ul> }.into_any(),
    };
    view! {
        <section class="sheet frame matters">
            <h2>{t!("agenda-waiting")}</h2>
            {list}
            {move || is_hurt().then(|| view! { <p class="note">{t!("agenda-hurt")}</p> })}
        </section>
    }
}

fn line(hero: HeroId, matter: &Matter) -> impl IntoView + use<> {
    let (words, detail) = tell(matter);
    view! {
        <li class:pressing=matter.is_pressing()>
            <a class="line" href=address(hero, matter)>
                <span class="art">
                    <Icon glyph=sign(matter) />
                </span>
                <span>{words} <small>{detail.or_else(|| matter.place().map(places::name))}</small></span>
                <Icon glyph="plain-arrow" />
            </a>
        </li>
    }
}

fn tell(matter: &Matter) -> (String, Option<String>) {
    use Matter::*;
    match matter {
        Duel { .. } => (t!("matter-duel"), None),
        Hunt { .. } => (t!("matter-hunt"), None),
        Dungeon {} => (t!("matter-dungeon"), None),
        Alarm { lands_at } => (t!("matter-alarm", time = time_of_day(*lands_at)), None),
        Challenge { name, .. } => (t!("news-challenged", name = name.as_str()), None),
        BoutTurn { opponent, .. } => (t!("matter-bout-turn", name = fighter_name(opponent)), None),
        MatchTurn { round, .. } => (t!("matter-match-turn", round = *round), None),
        Raid { .. } => (t!("matter-raid"), None),
        Idle { reason: None } => (t!("matter-idle"), None),
        Idle { reason: Some(reason) } => (t!("matter-job-ended"), Some(explain(reason))),
        Resting {} => (t!("matter-resting"), None),
        Report { since } => (t!("matter-report"), Some(t!("report-since", time = moment(*since)))),
        Working { until } => (t!("matter-working"), Some(t!("matter-working-until", time = moment(*until)))),
        Orders { orders } => (t!("matter-orders", count = orders.len()), None),
        Parcels { lots } => (t!("matter-parcels"), Some(listed(0, lots))),
        Loot { lots } => (t!("matter-loot"), Some(listed(0, lots))),
        Hand { pot } => (t!("matter-hand"), Some(listed(*pot, &[]))),
        Harvest { lots } => (t!("matter-harvest"), Some(listed(0, lots))),
        Digs { left } => (t!("matter-digs", count = *left), None),
        Bounties { left } => (t!("matter-bounties", count = *left), None),
        Daily {} => (t!("matter-daily"), None),
    }
}

fn sign(matter: &Matter) -> &'static str {
    use Matter::*;
    match matter {
        Duel { .. } | Dungeon {} | BoutTurn { .. } => glyph!("crossed-swords"),
        Alarm { .. } => glyph!("ringing-bell"),
        Raid { .. } => glyph!("tower-flag"),
        Idle { .. } | Resting {} | Working { .. } => glyph!("hammer-nails"),
        Report { .. } => glyph!("scroll-unfurled"),
        Orders { .. } => glyph!("scroll-quill"),
        Parcels { .. } => glyph!("locked-chest"),
        Harvest { .. } => glyph!("fruit-tree"),
        _ => matter.place().map_or(glyph!("knapsack"), places::glyph),
    }
}

fn address(hero: HeroId, matter: &Matter) -> String {
    use Matter::*;
    match *matter {
        Duel { duel_id } | BoutTurn { duel_id, .. } => links::duel(duel_id),
        Hunt { hunt_id } => links::hunt(hunt_id),
        MatchTurn { match_id, .. } => links::online_match(match_id),
        Dungeon {} => links::city_at(hero, "fight"),
        Alarm { .. } | Raid { .. } => links::city_at(hero, "defence"),
        Idle { .. } | Resting {} | Working { .. } | Report { .. } => links::city_at(hero, "work"),
        Orders { .. } => links::city_at(hero, "orders"),
        Parcels { .. } => links::city_at(hero, "bank"),
        Hand { .. } => links::gambling(hero, Game::HighLow),
        _ => matter.place().map_or_else(|| links::bag(hero), |place| places::address(place, hero)),
    }
}
