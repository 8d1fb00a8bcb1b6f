//! Commands that are tried out here before they are sent, so that a button knows what it will do, or why it cannot.

use crate::connection::{self, Waiter};
use crate::widgets::complain;
use crate::{api, attention, content, news};
use leptos::prelude::*;
use leptos::task::spawn_local;
use shared::basics::Problem;
use shared::endpoints::heroes::{GetHero, HeroView, Progress};
use shared::endpoints::{Deed, Nothing};
use std::cell::Cell;

thread_local! {
    /// An impatient second press must not buy twice.
    static IS_SENDING: Cell<bool> = const { Cell::new(false) };
}

/// The hero as a deed would leave them.
pub fn rehearse<D: Deed>(hero: &HeroView, input: D::Input) -> Result<HeroView, Problem> {
    let mut play = hero.rehearsal(content());
    D::perform(&mut play, input).map_err(|refusal| *refusal.0)?;
    Ok(HeroView::new(&play))
}

/// Sends a command unless another is on its way, and shows what came of it.
pub fn send(hero: RwSignal<HeroView>, command: impl Future<Output = Result<Progress, Problem>> + 'static) {
    if IS_SENDING.replace(true) {
        if untrack(|| connection::is_waiting(Waiter::Command)) {
            complain(&api::trouble("still-waiting"));
        }
        return;
    }
    spawn_local(async move {
        let answer = command.await;
        IS_SENDING.set(false);
        take_in(hero, answer).await;
    });
}

/// After a refusal the hero is fetched anew, since another tab may have changed them.
pub async fn take_in(hero: RwSignal<HeroView>, answer: Result<Progress, Problem>) {
    match answer {
        Ok(progress) => {
            news::announce(&progress.events);
            if hero.try_with_untracked(|known| known.level < progress.hero.level) == Some(true) {
                news::announce_level(progress.hero.level);
            }
            // The player may have gone on to another screen, which fetched the hero before this was done.
            if hero.try_set(progress.hero).is_some() {
                attention::look_again();
            }
        }
        Err(problem) => {
            complain(&problem);
            refresh(hero).await;
        }
    }
}

/// A command's reply that comes meanwhile is newer, and stands.
pub async fn refresh(hero: RwSignal<HeroView>) {
    let Some(known) = hero.try_get_untracked() else { return };
    if let Ok(fresh) = api::call::<GetHero>(known.id, Nothing {}).await
        && hero.try_get_untracked() == Some(known)
    {
        hero.set(fresh);
    }
}

/// A deed that the player can choose.
#[derive(Clone, Copy)]
pub struct Offer {
    /// Why it cannot be done now.
    pub refusal: Signal<Option<Problem>>,
    pub accept: Callback<()>,
}

impl Offer {
    pub fn new<D: Deed>(
        hero: RwSignal<HeroView>,
        input: impl Fn() -> D::Input + Clone + Send + Sync + 'static,
    ) -> Self {
        let tried = input.clone();
        Self {
            refusal: Memo::new(move |_| rehearse::<D>(&hero.read(), tried()).err()).into(),
            accept: Callback::new(move |()| send(hero, api::call::<D>(hero.read_untracked().id, untrack(&input)))),
        }
    }

    /// Does the deed, or says why not. The reason may be out of date, so the hero is then fetched anew.
    pub fn press(self) {
        match self.refusal.get_untracked() {
            Some(problem) => {
                complain(&problem);
                attention::look_again();
            }
            None => self.accept.run(()),
        }
    }
}
