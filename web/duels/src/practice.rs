//! A duel that runs in the browser alone. It needs no account, and pays nothing.

use crate::dock::Dock;
use crate::ending::Curtain;
use crate::replay::Theatre;
use crate::stage::{Scene, Stage};
use kit::browser::random_digest;
use kit::widgets::complain;
use kit::{content, links, t};
use leptos::prelude::*;
use shared::adventure::{self, Ending, HERO_SIDE};
use shared::basics::{Rejection, Secret, SeededDice};
use shared::duel::{Command, Duel, Identity};
use shared::replay::Replay;

pub fn practice() -> AnyView {
    let (race, class) = links::build_in_query();
    let (bout, watched) = (RwSignal::new(0_u32), RwSignal::new(None::<Replay>));
    let again = Callback::new(move |()| {
        watched.set(None);
        bout.update(|bout| *bout += 1);
    });
    let screen = move |(_, watched_now): (u32, Option<Replay>)| match watched_now {
        Some(replay) => view! {
            <Theatre replay>
                <button class="button" on:click=move |_| again.run(())>
                    {t!("practice-again")}
                </button>
            </Theatre>
        }
        .into_any(),
        None => {
            let mut dice = SeededDice::new(random_digest());
            let setup = adventure::practice(&t!("practice-hero"), race, class, content(), &mut dice);
            view! { <Bout duel=Duel::new(setup, Secret(random_digest())) again watched /> }.into_any()
        }
    };
    view! {
        <For
            each=move || [(bout.get(), watched.get())]
            key=|(bout, replay)| (*bout, replay.is_some())
            children=screen
        />
    }
    .into_any()
}

#[component]
fn Bout(duel: Duel, again: Callback<()>, watched: RwSignal<Option<Replay>>) -> impl IntoView {
    let scene = Scene::new(duel.setup().clone(), *duel.board(), Vec::new());
    let keep_build = match &duel.setup().fighters[HERO_SIDE].identity {
        Identity::Hero { race, class, .. } => links::new_hero_as(race, class),
        Identity::Monster { .. } => links::NEW_HERO.into(),
    };
    let way_in = StoredValue::new(if kit::session::is_signed_in() { keep_build } else { links::SIGN_UP.into() });
    let duel = StoredValue::new(duel);
    let choose = move |action| {
        let mut duel = duel.write_value();
        let round = duel.board().round;
        match duel.command(Command { round, side: HERO_SIDE, action }) {
            Ok(()) => scene.show(*duel.board(), duel.rounds()),
            Err(rejection) => complain(&rejection.to_problem()),
        }
    };
    let curtain = move |outcome| {
        view! {
            <Curtain ending=Ending::of(outcome)>
                <p>{t!("practice-pays-nothing")}</p>
                <nav class="ways-on">
                    <a class="button sand" href=way_in.get_value()>
                        {t!("practice-make-hero")}
                    </a>
                    <button class="button" on:click=move |_| again.run(())>
                        {t!("practice-again")}
                    </button>
                    <button class="button" on:click=move |_| watched.set(Replay::of(&duel.read_value()))>
                        {t!("replay-watch")}
                    </button>
                </nav>
            </Curtain>
        }
    };
    let caption = move || {
        view! {
            <em>{t!("title-practice")}</em>
            <a href=way_in.get_value()>{t!("practice-make-hero")}</a>
        }
    };
    let status = Signal::derive(move || if scene.is_over() { t!("duel-over") } else { t!("duel-your-move") });
    view! {
        <Stage scene caption status>
            <Show when=move || !scene.is_over() fallback=move || scene.board.read().outcome.map(curtain)>
                <Dock scene choose />
            </Show>
        </Stage>
    }
}
