//! What hangs over a hunt before it begins, while it is paused, and when it is over.

use crate::looks::{Reactions, Skills, hunter_name, seconds};
use crate::scene::Scene;
use kit::widgets::{Confirmation, Icon, Medal};
use kit::words::{about, name, say};
use kit::{glyph, t};
use leptos::html;
use leptos::prelude::*;
use shared::hunts::{HuntOutcome, HuntSetup, Hunter};
use shared::study::hunt_tale;

/// Its first button has the focus, so that Enter begins the hunt.
#[component]
pub fn Briefing(scene: Scene, go_on: impl Fn() + 'static, children: Children) -> impl IntoView {
    let (HuntSetup { boss, rules, hunters, .. }, button) = (scene.setup.get_value(), NodeRef::<html::Button>::new());
    button.on_load(|button| request_animation_frame(move || _ = button.focus()));
    let has_begun = scene.fray.read_untracked().tick > 0;
    let kit = move |hunter: Hunter| {
        view! {
            <div>
                <h2>
                    <bdi>{hunter_name(&hunter)}</bdi>
                </h2>
                <Skills hunter rules />
            </div>
        }
    };
    view! {
        <section class="sheet frame briefing">
            <header class="quarry">
                <Medal portrait=boss.id.to_string() hostile=true />
                <h1>{name("creature", &boss.id)}</h1>
                <p>
                    {has_begun.then(|| view! { <strong>{t!("hunt-paused")} " "</strong> })}
                    {about("creature", &boss.id)}
                </p>
            </header>
            <div class="ways">
                <button class="button sand" node_ref=button on:click=move |_| go_on()>
                    <Icon glyph="play-button" />
                    {if has_begun { t!("hunt-resume") } else { t!("hunt-start") }}
                </button>
                {children()}
            </div>
            <p>
                <span class="with-keys">{t!("hunt-keys")} " "</span>
                {t!("hunt-advice")}
            </p>
            <Reactions rules />
            <div class="kits">{hunters.map(kit)}</div>
        </section>
    }
}

/// It asks first.
#[component]
pub fn GiveUp(#[prop(into)] leave: Callback<()>) -> impl IntoView {
    let is_asking = RwSignal::new(false);
    view! {
        <button class="button" on:click=move |_| is_asking.set(true)>
            <Icon glyph="run" />
            {t!("hunt-leave")}
        </button>
        <Confirmation
            is_asking
            question=t!("hunt-leave-question")
            deed=t!("hunt-leave")
            way_out=t!("fight-on")
            confirm=leave
        />
    }
}

#[component]
pub fn Ending(outcome: HuntOutcome, ticks: u32, children: Children) -> impl IntoView {
    let heading = NodeRef::<html::H1>::new();
    heading.on_load(|heading| request_animation_frame(move || _ = heading.focus()));
    view! {
        <section class="sheet vellum hunt-ending">
            <Icon glyph=if outcome == HuntOutcome::Won { glyph!("laurel-crown") } else { glyph!("broken-skull") } />
            <h1 tabindex="-1" node_ref=heading>
                {say(&hunt_tale::ending(outcome)).text()}
            </h1>
            <p class="value">{t!("second-count", seconds = seconds(ticks))}</p>
            {children()}
        </section>
    }
}
