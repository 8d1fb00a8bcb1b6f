//! The board that live duels, practice duels and replays all show.

use crate::effects::{Feelings, shakes};
use crate::fighter::{FighterCard, fighter_name};
use crate::intent::Intent;
use crate::log::Log;
use kit::t;
use kit::widgets::{Backdrop, set_title, terrain};
use kit::words::name;
use leptos::prelude::*;
use shared::duel::{ActionPreview, Board, RoundRecord, Setup, Side, Slot, preview};

/// A duel as it is being shown.
#[derive(Clone, Copy)]
pub struct Scene {
    pub setup: StoredValue<Setup>,
    pub board: RwSignal<Board>,
    pub log: RwSignal<Vec<RoundRecord>>,
    /// The round that has just been played before the player's eyes. Only that one makes a sound or a splash.
    pub fresh: RwSignal<Option<RoundRecord>>,
    /// The left fighter's action that is being looked at.
    pub aim: RwSignal<Option<Slot>>,
}

impl Scene {
    pub fn new(setup: Setup, board: Board, log: Vec<RoundRecord>) -> Self {
        let (fresh, aim) = Default::default();
        Self { setup: StoredValue::new(setup), board: RwSignal::new(board), log: RwSignal::new(log), fresh, aim }
    }

    /// Moves to another moment of the duel, unless the player has left the screen.
    pub fn show(self, board: Board, log: &[RoundRecord]) {
        let Some(rounds_shown) = self.log.try_with_untracked(Vec::len) else { return };
        self.fresh.set(log.last().filter(|_| log.len() == rounds_shown + 1).cloned());
        self.board.set(board);
        self.log.set(log.to_vec());
    }

    pub fn is_over(self) -> bool {
        self.board.read().outcome.is_some()
    }

    pub fn preview(self, side: Side, slot: Slot) -> ActionPreview {
        preview(&self.setup.read_value(), &self.board.read(), side, slot)
    }

    pub fn name(self, side: Side) -> String {
        fighter_name(&self.setup.read_value().fighters[side])
    }
}

/// `caption` goes under the name of the place, `status` in the banner, and the children below the board.
/// The banner names the round that is to be played, or if it `looks_back`, the one that just was.
#[component]
pub fn Stage(
    scene: Scene,
    #[prop(into)] caption: ViewFnOnce,
    #[prop(into)] status: Signal<String>,
    #[prop(optional)] looks_back: bool,
    children: Children,
) -> impl IntoView {
    let versus = t!("duel-versus", left = scene.name(Side::Left), right = scene.name(Side::Right));
    set_title(&versus);
    let scenery = scene.setup.read_value().scenery.clone();
    let round = move || match scene.log.read().last() {
        Some(played) if looks_back => played.round,
        _ => scene.board.read().round,
    };
    // An animation runs again only when its name changes, so odd and even rounds each have their own.
    let shake = move || scene.fresh.read().as_ref().filter(|fresh| shakes(fresh)).map(|fresh| fresh.round % 2);
    view! {
        <div class="battle" class:over=move || scene.is_over()>
            <Backdrop terrain=terrain(&scenery) horizon=0.47 tall_horizon=0.27 />
            <header class="round">
                <h1 class="for-readers">{versus}</h1>
                <p class="where">
                    <strong>{name("field", &scenery)}</strong>
                    {caption.run()}
                </p>
                <div class="banner">
                    <span>{move || t!("duel-round", round = round())}</span>
                    <img src="/assets/sandglass.svg" alt="" style=("--turns", move || round().to_string()) />
                    <span class="turn">{status}</span>
                </div>
                <Fatigue scene round=Signal::derive(round) />
            </header>
            <main class="duel" data-shake=shake>
                <Log scene />
                <FighterCard scene side=Side::Left />
                <FighterCard scene side=Side::Right />
                <Intent scene />
            </main>
            {children()}
            <Feelings scene />
        </div>
    }
}

#[component]
fn Fatigue(scene: Scene, round: Signal<u32>) -> impl IntoView {
    move || {
        let percent = scene.setup.read_value().rules.fatigue_percent_in(round.get());
        (percent > 0 && !scene.is_over())
            .then(|| view! { <p class="fatigue">{t!("duel-fatigue", percent = percent)}</p> })
    }
}
