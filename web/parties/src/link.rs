//! The player's party as the server last told of it. It is asked for twice a second, and every roll comes from there.

use kit::widgets::complain;
use kit::{api, browser};
use leptos::prelude::*;
use leptos::task::spawn_local;
use shared::basics::{HeroId, KnackId};
use shared::endpoints::party_fights::{Aim, AimAt, GetParty, Look, PartyView, Press, PressAbility, WatchParty};
use shared::endpoints::{Endpoint, Nothing};
use shared::parties::{Scene, Unit, Venture};
use std::collections::BTreeSet;

const POLL_MILLISECONDS: u32 = 500;
/// Outside a party it is asked for only at every so many turns, and the player's look is renewed as often.
const SLOW_TURNS: u32 = 8;

#[derive(Clone, Copy)]
pub struct Link {
    hero: HeroId,
    pub party: RwSignal<Option<PartyView>>,
    pub by_hand: RwSignal<BTreeSet<KnackId>>,
    /// Counts the commands. An answer that was asked for before the latest is out of date.
    commands: StoredValue<u32>,
}

impl Link {
    /// It keeps itself up to date for as long as the current screen is shown and its tab is in view.
    pub fn new(hero: HeroId, by_hand: BTreeSet<KnackId>) -> Self {
        let link =
            Self { hero, party: RwSignal::new(None), by_hand: RwSignal::new(by_hand), commands: StoredValue::new(0) };
        spawn_local(async move {
            // The first look tells the frontier what the hero now wears.
            _ = api::try_call::<WatchParty>(hero, Look::default()).await;
            let mut turns_since_look = SLOW_TURNS;
            for turn in 0.. {
                let Some(is_in_one) = link.party.try_with_untracked(Option::is_some) else { return };
                turns_since_look += 1;
                if !document().hidden() && (is_in_one || turn % SLOW_TURNS == 0) {
                    link.refresh().await;
                    if turns_since_look >= SLOW_TURNS && link.does_looking_count() {
                        turns_since_look = 0;
                        _ = api::try_call::<WatchParty>(hero, Look::default()).await;
                    }
                }
                browser::Pause::new(POLL_MILLISECONDS).await;
            }
        });
        link
    }

    /// On auto, in the open, a fight is the same whether or not anybody watches.
    fn does_looking_count(self) -> bool {
        let has_hands = self.by_hand.try_with_untracked(|chosen| !chosen.is_empty()) == Some(true);
        let counts = |party: &PartyView| match &party.venture {
            Venture::Run(run) => run.ending.is_none(),
            Venture::Enemy(_) => has_hands,
        };
        self.party.try_with_untracked(|party| party.as_ref().is_some_and(counts)) == Some(true)
    }

    pub async fn refresh(self) {
        let asked_after = self.commands.try_get_value();
        let Ok(fresh) = api::call::<GetParty>(self.hero, Nothing {}).await else { return };
        self.party.try_maybe_update(|known| {
            let is_older = known.as_ref().zip(fresh.party.as_ref()).is_some_and(|(known, fresh)| fresh.now < known.now);
            let is_newer = !is_older && asked_after == self.commands.try_get_value();
            (is_newer.then(|| *known = fresh.party).is_some(), ())
        });
    }

    pub fn toggle(self, knack: &KnackId) {
        self.by_hand.update(|chosen| _ = chosen.remove(knack) || chosen.insert(knack.clone()));
        let look = Look { by_hand: Some(self.by_hand.get_untracked()) };
        spawn_local(async move { _ = api::try_call::<WatchParty>(self.hero, look).await.inspect_err(complain) });
    }

    pub(crate) fn press(self, fight: u64, tick: u32, ability: KnackId) {
        self.send::<PressAbility>(Press { fight, tick: Some(tick), ability });
    }

    pub(crate) fn aim(self, fight: u64, at: Unit) {
        self.send::<AimAt>(Aim { fight, at });
    }

    fn send<E: Endpoint<Id = HeroId, Reply = Scene>>(self, input: E::Input) {
        spawn_local(async move {
            let Ok(scene) = api::call::<E>(self.hero, input).await.inspect_err(complain) else { return };
            self.commands.try_update_value(|count| *count += 1);
            self.party.try_update(|party| {
                let shown = party.as_mut().and_then(|party| party.scene.as_mut());
                shown
                    .filter(|it| it.fight == scene.fight && it.melee.tick <= scene.melee.tick)
                    .map(|shown| *shown = scene)
            });
        });
    }
}
