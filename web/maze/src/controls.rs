//! The keys, the buttons that match them, and the end of a run.

use crate::run::Run;
use kit::browser::on_key;
use kit::widgets::{Icon, ReplayDownload};
use kit::words::{name, say};
use kit::{glyph, t};
use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::*;
use shared::maze::{MazeOutcome, Move};
use shared::replay::{AnyReplay, MazeReplay};
use shared::study::maze_tale;

/// Letters go by their place on the keyboard, so that they work in every layout.
fn press(run: Run, key: &KeyboardEvent) {
    let focused = document().active_element().map(|element| element.tag_name()).unwrap_or_default();
    let is_on_control = matches!(focused.as_str(), "BUTTON" | "A" | "OL");
    match key.code().as_str() {
        _ if untrack(|| run.is_over()) => return,
        "Space" if !is_on_control => run.toggle(),
        "Enter" | "NumpadEnter" if !is_on_control => run.step(),
        _ if !run.can_be_steered() || focused == "OL" => return,
        "ArrowUp" | "KeyW" => run.steer(Move::Forward),
        "ArrowDown" | "KeyS" => run.steer(Move::Back),
        "ArrowLeft" | "KeyA" => run.steer(Move::Left),
        "ArrowRight" | "KeyD" => run.steer(Move::Right),
        _ => return,
    }
    key.prevent_default();
}

/// A click leaves the focus where it is, so that Space does not press that button again.
pub fn keep_focus(press: MouseEvent) {
    press.prevent_default();
}

#[component]
pub fn Controls(run: Run) -> impl IntoView {
    on_key(move |key| press(run, key));
    let arrow = move |command: Move| {
        let glyph = match command {
            Move::Left => glyph!("anticlockwise-rotation"),
            Move::Right => glyph!("clockwise-rotation"),
            Move::Forward | Move::Back => glyph!("plain-arrow"),
        };
        view! {
            <button
                class=format!("button go-{}", command.id())
                aria-label=name("maze-move", command.id())
                title=name("maze-move", command.id())
                aria-disabled=move || run.expedition.read().allows(command).is_err().to_string()
                on:click=move |_| run.steer(command)
            >
                <Icon glyph />
            </button>
        }
    };
    let is_running = Memo::new(move |_| run.is_running());
    let toggle = move || match is_running.get() {
        true => (view! { <Icon glyph="pause-button" /> }, t!("replay-pause")),
        false => (view! { <Icon glyph="play-button" /> }, t!("replay-play")),
    };
    let is_over = move || run.is_over().to_string();
    let steering = run.can_be_steered().then(|| [Move::Left, Move::Forward, Move::Back, Move::Right].map(arrow));
    view! {
        <div class="reins" on:mousedown=keep_focus>
            <div class="pace">
                <button class="button sand" aria-disabled=is_over on:click=move |_| run.toggle()>
                    {toggle}
                </button>
                <button class="button" aria-disabled=is_over on:click=move |_| run.step()>
                    <Icon glyph="next-button" />
                    {t!("maze-step")}
                </button>
                <button
                    class="button"
                    aria-pressed=move || run.is_hurried.get().to_string()
                    on:click=move |_| run.is_hurried.update(|it| *it = !*it)
                >
                    <Icon glyph="fast-forward-button" />
                    {t!("hurry")}
                </button>
                <button class="button" on:click=move |_| run.restart()>
                    <Icon glyph="cycle" />
                    {t!("maze-replay")}
                </button>
            </div>
            <div class="steering">{steering}</div>
            <p class="with-keys">{t!("maze-keys")} " " {run.can_be_steered().then(|| t!("maze-keys-moving"))}</p>
        </div>
    }
}

#[component]
pub fn Ending(run: Run) -> impl IntoView {
    let outcome = Memo::new(move |_| run.expedition.read().outcome());
    let curtain = move || {
        let (outcome, expedition) = (outcome.get()?, run.expedition.read_untracked());
        let (setup, replay) = (expedition.setup(), AnyReplay::Maze(MazeReplay::of(&expedition)?.into()));
        let felled = setup.animas.len() - expedition.waiting().count();
        Some(view! {
            <div class="sheet vellum">
                <Icon glyph=if outcome == MazeOutcome::Cleared { glyph!("laurel-crown") } else { glyph!("spectre") } />
                <h2>{say(&maze_tale::ending(outcome)).text()}</h2>
                <p>
                    {t!(
                        "maze-tally", felled = felled, animas = setup.animas.len(), survivors = expedition.survivors().len(), size = setup.party.len()
                    )}
                </p>
                <ReplayDownload replay file_name=format!("maze-{}.json", setup.seed) />
            </div>
        })
    };
    view! {
        <div class="maze-ending" role="status">
            {curtain}
        </div>
    }
}
