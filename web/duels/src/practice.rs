//! A duel that runs in the browser alone. It needs no account, and pays nothing.

use crate::dock::Dock;
use crate::ending::{Curtain, Verdict};
use crate::stage::{Scene, Stage};
use kit::browser::random_digest;
use kit::widgets::complain;
use kit::{content, in_hand, links, t};
use leptos::prelude::*;
use shared::adventure::{self, HERO_SIDE};
use shared::basics::{Rejection, Secret, SeededDice};
use shared::duel::Duel;
use shared::replay::Replay;

pub fn practice() -> AnyView {
    let (race, class) = links::build_in_query();
    let count = RwSignal::new(0_u32);
    let again = Callback::new(move |()| count.update(|count| *count += 1));
    let screen = move |_| {
        let mut dice = SeededDice::new(random_digest());
        let setup = adventure::practice(&t!("practice-hero"), race, class, content(), &mut dice);
        view! { <Sparring duel=Duel::new(setup, Secret(random_digest())) again /> }
    };
    view! { <For each=move || [count.get()] key=|count| *count children=screen /> }.into_any()
}

#[component]
fn Sparring(duel: Duel, again: Callback<()>) -> impl IntoView {
    let scene = Scene::new(duel.setup().clone(), *duel.board(), Vec::new());
    let build = duel.setup().fighters[HERO_SIDE].identity.build();
    let keep_build = build.map_or(links::NEW_HERO.into(), |(race, class)| links::new_hero_as(race, class));
    let way_in = StoredValue::new(if kit::session::is_signed_in() { keep_build } else { links::SIGN_UP.into() });
    let duel = StoredValue::new(duel);
    let choose = move |slot| {
        let mut duel = duel.write_value();
        match duel.choose(HERO_SIDE, slot) {
            Ok(()) => scene.show(*duel.board(), duel.rounds()),
            Err(rejection) => complain(&rejection.to_problem()),
        }
    };
    let curtain = move |verdict| {
        view! {
            <Curtain verdict>
                <p>{t!("practice-pays-nothing")}</p>
                <nav class="ways-on">
                    <a class="button sand" href=way_in.get_value()>
                        {t!("make-a-hero")}
                    </a>
                    <button class="button" on:click=move |_| again.run(())>
                        {t!("practice-again")}
                    </button>
                    <button class="button" on:click=move |_| in_hand::show(Replay::so_far(&duel.read_value()))>
                        {t!("replay-watch")}
                    </button>
                </nav>
            </Curtain>
        }
    };
    let caption = move || {
        view! {
            <em>{t!("title-practice")}</em>
            <a href=way_in.get_value()>{t!("make-a-hero")}</a>
        }
    };
    let status = scene.status(|| false);
    view! {
        <Stage scene caption status>
            <Show when=move || !scene.is_over() fallback=move || Verdict::on(scene).map(curtain)>
                <Dock scene choose />
            </Show>
        </Stage>
    }
}
