//! The world maker, with a preview that follows each choice.

use crate::planet::{Camera, Lay, Window, ground, settlement};
use crate::seats::goal_line;
use crate::solo;
use diorama::Lens;
use kit::browser::random_digest;
use kit::busy::Busy;
use kit::widgets::{Icon, Pick, Screen, complain, terrain};
use kit::words::{about, name, number};
use kit::{api, content, links, t};
use leptos::prelude::*;
use shared::basics::{FactionId, HeroId, Secret};
use shared::conquest::{Climate, Goal, SEA_PERCENTS, Seat, Setup, Wits, World, WorldSettings, WorldSize};
use shared::endpoints::conquest::{CreateMatch, NewMatch};
use shared::replay::Solo;
use shared::solo::SoloMatch;

pub fn faction_options() -> Vec<(FactionId, String)> {
    content().conquest.factions.iter().map(|it| (it.id.clone(), name("faction", &it.id))).collect()
}

pub fn wits_options() -> Vec<(Wits, String)> {
    [Wits::Gentle, Wits::Keen].map(|wits| (wits, name("wits", wits.id()))).to_vec()
}

/// Takes the place of the saved match.
pub fn begin_solo(world: WorldSettings, seats: u32, faction: &FactionId, goal: Goal, secret: Secret, solo: Solo) {
    solo::save(&SoloMatch::new(Setup::solo(&content().conquest, world, seats, faction, goal), secret, solo));
    links::go(links::SOLO_MATCH);
}

pub fn maker() -> AnyView {
    let host: Option<HeroId> = links::in_query("host").get_untracked().and_then(|id| id.parse().ok());
    let (world, wanted, secret) =
        (RwSignal::new(WorldSettings::default()), RwSignal::new(2), RwSignal::new(Secret(random_digest())));
    let most = Memo::new(move |_| world.get().size.max_seats());
    let seats = Memo::new(move |_| wanted.get().min(most.get()));
    let size_name =
        |size: WorldSize| (size, t!("world-with-tiles", size = name("world", size.id()), tiles = size.tiles()));
    let seat_pick = move || {
        let options = (2..=most.get()).map(|seats| (seats, number(seats))).collect();
        view! { <Pick label=t!("maker-seats") options value=move || seats.get() pick=move |seats| wanted.set(seats) /> }
    };
    let flood = move |input| {
        event_target_value(&input).parse().into_iter().for_each(|percent| world.write().sea_percent = percent)
    };
    let way_on = match host {
        Some(host) => view! { <Hosting host world seats /> }.into_any(),
        None => view! { <Alone world seats secret /> }.into_any(),
    };
    view! {
        <Screen title=t!("maker") terrain=terrain(&"blackwood".into()) back=links::CONQUEST>
            <div class="war-table maker">
                <Preview world seats secret />
                <section class="sheet frame">
                    <div class="picks">
                        <Pick
                            label=t!("maker-size")
                            options=WorldSize::ALL.map(size_name).to_vec()
                            value=move || world.get().size
                            pick=move |size| world.write().size = size
                        />
                        <Pick
                            label=t!("maker-climate")
                            options=Climate::ALL.map(|it| (it, name("climate", it.id()))).to_vec()
                            value=move || world.get().climate
                            pick=move |climate| world.write().climate = climate
                        />
                        {seat_pick}
                    </div>
                    <label class="select">
                        <span>{move || t!("maker-sea", percent = world.get().sea_percent)}</span>
                        <input
                            type="range"
                            min=*SEA_PERCENTS.start()
                            max=*SEA_PERCENTS.end()
                            step="5"
                            prop:value=move || world.get().sea_percent
                            on:input=flood
                        />
                    </label>
                    <button class="button" on:click=move |_| secret.set(Secret(random_digest()))>
                        <Icon glyph="rolling-dices" />
                        {t!("maker-another")}
                    </button>
                    {way_on}
                </section>
            </div>
        </Screen>
    }
    .into_any()
}

#[component]
fn Preview(world: RwSignal<WorldSettings>, seats: Memo<u32>, secret: RwSignal<Secret>) -> impl IntoView {
    let made = Memo::new(move |_| World::new(world.get(), seats.get() as usize, secret.get()));
    let (lay, camera) = (Signal::derive(move || Lay::of(world.get().size.globe())), Camera::far());
    let facets = Memo::new(move |_| {
        made.with(|made| ground(lay.get(), |tile| Some(made.terrain[tile.index()]), |_| true, |_| false))
    });
    camera.fly_to(lay.get_untracked().centre(made.read_untracked().starts[0]));
    let things = move |lens: &Lens| {
        let (made, lay, mut facets) = (made.read(), lay.get(), Vec::new());
        for (seat, &start) in (0..).map(Seat).zip(&made.starts) {
            settlement(lay.site(lay.top(start, Some(made.terrain[start.index()])), lens), seat, &mut facets);
        }
        facets
    };
    view! { <Window camera lay ground=facets things changes=move || made.track() /> }
}

#[component]
fn Hosting(host: HeroId, world: RwSignal<WorldSettings>, seats: Memo<u32>) -> impl IntoView {
    let busy = Busy::default();
    let open = move |_| {
        let new = NewMatch { world: world.get(), seats: seats.get() };
        busy.run(|| async move {
            match api::call::<CreateMatch>(host, new).await {
                Ok(lobby) => links::replace(&links::online_match(lobby.id)),
                Err(problem) => complain(&problem),
            }
        });
    };
    view! {
        <p class="note">{t!("maker-secret")}</p>
        <button class="button sand" aria-busy=move || busy.get().to_string() on:click=open>
            {t!("maker-open")}
        </button>
    }
}

#[component]
fn Alone(world: RwSignal<WorldSettings>, seats: Memo<u32>, secret: RwSignal<Secret>) -> impl IntoView {
    let faction = RwSignal::new(content().conquest.factions[0].id.clone());
    let (wits, goal) = (RwSignal::new(Wits::Keen), RwSignal::new(Goal::Conquest));
    let begin = move |_| {
        begin_solo(
            world.get(),
            seats.get(),
            &faction.get(),
            goal.get(),
            secret.get(),
            Solo { wits: wits.get(), guided: false },
        );
    };
    view! {
        <div class="picks">
            <Pick
                label=t!("maker-faction")
                options=faction_options()
                value=move || faction.get()
                pick=move |it| faction.set(it)
            />
            <Pick label=t!("maker-bots") options=wits_options() value=move || wits.get() pick=move |it| wits.set(it) />
            <Pick
                label=t!("vote-goal")
                options=Goal::ALL.map(|it| (it, name("goal", it.id()))).to_vec()
                value=move || goal.get()
                pick=move |it| goal.set(it)
            />
        </div>
        <p class="note">
            {move || about("faction", faction.get())} " "
            {move || goal_line(goal.get(), content().conquest.rules.vents_to_win)}
        </p>
        {solo::saved().map(|_| view! { <p class="fault">{t!("save-replaced")}</p> })}
        <button class="button sand" on:click=begin>
            {t!("lobby-begin")}
        </button>
    }
}
