//! The board that live duels, practice duels and replays all show.

use crate::effects::{Feelings, shakes};
use crate::fighter::FighterCard;
use crate::intent::Intent;
use crate::log::Log;
use kit::t;
use kit::widgets::fighter_name;
use kit::widgets::{Backdrop, set_title, terrain};
use kit::words::name;
use leptos::prelude::*;
use shared::daily::Puzzle;
use shared::duel::{ActionPreview, Board, DuelEvent, RoundRecord, Setup, Side, Slot, preview};
use shared::endpoints::arena::BoutView;

/// A duel as it is being shown.
#[derive(Clone, Copy)]
pub struct Scene {
    pub setup: StoredValue<Setup>,
    pub board: RwSignal<Board>,
    pub log: RwSignal<Vec<RoundRecord>>,
    /// The round that has just been played before the player's eyes. Only that one makes a sound or a splash.
    pub fresh: RwSignal<Option<RoundRecord>>,
    /// The side that the viewer plays or looks from. It is shown on the left.
    pub near: Side,
    /// The near fighter's action that is being looked at.
    pub aim: RwSignal<Option<Slot>>,
    /// How a bout stands, beside its board.
    pub bout: RwSignal<Option<BoutView>>,
    /// With open dice, the board says what will happen instead of what may.
    pub puzzle: StoredValue<Option<Puzzle>>,
    /// Opens the steps behind an event of some round, where those can be known.
    pub inspect: Option<Callback<(u32, DuelEvent)>>,
}

impl Scene {
    pub fn new(setup: Setup, board: Board, log: Vec<RoundRecord>) -> Self {
        let (setup, board, log) = (StoredValue::new(setup), RwSignal::new(board), RwSignal::new(log));
        let (fresh, aim, bout, puzzle) = Default::default();
        Self { setup, board, log, fresh, near: Side::Left, aim, bout, puzzle, inspect: None }
    }

    /// Moves to another moment of the duel, unless the player has left the screen.
    pub fn show(self, board: Board, log: &[RoundRecord]) {
        let Some(rounds_shown) = self.log.try_with_untracked(Vec::len) else { return };
        if log.len() == rounds_shown {
            return;
        }
        self.fresh.set(log.last().filter(|_| log.len() == rounds_shown + 1).cloned());
        self.board.set(board);
        self.log.set(log.to_vec());
    }

    pub fn far(self) -> Side {
        self.near.other()
    }

    pub fn is_over(self) -> bool {
        self.board.read().outcome.is_some()
    }

    /// What the banner says to someone who plays.
    pub fn status(self, is_waiting: impl Fn() -> bool + Send + Sync + 'static) -> Signal<String> {
        Signal::derive(move || match (self.is_over(), is_waiting()) {
            (true, _) => t!("duel-over"),
            (false, true) => t!("duel-waiting"),
            (false, false) => t!("duel-your-move"),
        })
    }

    pub fn preview(self, side: Side, slot: Slot) -> ActionPreview {
        preview(&self.setup.read_value(), &self.board.read(), side, slot)
    }

    /// With open dice, how the hero's and the monster's health will change if the hero chooses `slot`.
    pub fn foresee(self, slot: Slot) -> Option<[i32; 2]> {
        let board = Some(self.board.get()).filter(|board| board.allows(self.near, slot).is_ok())?;
        let after = self.puzzle.read_value().as_ref()?.after(board, slot);
        Some(Side::BOTH.map(|side| after.sides[side].health - board.sides[side].health))
    }

    pub fn name(self, side: Side) -> String {
        fighter_name(&self.setup.read_value().fighters[side].identity)
    }
}

/// `caption` goes under the name of the place, `status` in the banner, `clock` under that, and the children below the board.
/// The banner names the round that is to be played, or if it `looks_back`, the one that just was.
#[component]
pub fn Stage(
    scene: Scene,
    #[prop(into)] caption: ViewFnOnce,
    #[prop(into)] status: Signal<String>,
    #[prop(optional)] looks_back: bool,
    #[prop(optional, into)] clock: ViewFnOnce,
    children: Children,
) -> impl IntoView {
    let versus = t!("duel-versus", left = scene.name(scene.near), right = scene.name(scene.far()));
    set_title(&versus);
    let scenery = scene.setup.read_value().scenery.clone();
    let place = if scene.setup.read_value().is_between_heroes() { t!("arena") } else { name("field", &scenery) };
    let round = move || match scene.log.read().last() {
        Some(played) if looks_back => played.round,
        _ => scene.board.read().round,
    };
    // An animation runs again only when its name changes, so odd and even rounds each have their own.
    let shake = move || scene.fresh.read().as_ref().filter(|fresh| shakes(fresh)).map(|fresh| fresh.round % 2);
    view! {
        <div class="battle" class:over=move || scene.is_over() class:looks-back=looks_back>
            <Backdrop terrain=terrain(&scenery) horizon=0.47 tall_horizon=0.27 />
            <header class="round">
                <h1 class="for-readers">{versus}</h1>
                <p class="where">
                    <strong>{place}</strong>
                    {caption.run()}
                </p>
                <div class="banner" aria-live="polite">
                    <span>{move || t!("duel-round", round = round())}</span>
                    <img src="/assets/sandglass.svg" alt="" style=("--turns", move || round().to_string()) />
                    <span class="turn">{status}</span>
                </div>
                {clock.run()}
                <Fatigue scene round=Signal::derive(round) />
            </header>
            <main class="duel" data-shake=shake>
                <Log scene />
                <FighterCard scene side=scene.near />
                <FighterCard scene side=scene.far() />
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
