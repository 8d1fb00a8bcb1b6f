//! A hero's hunt, which the server decides.

use crate::curtain::{Briefing, Ending, GiveUp};
use crate::play::Play;
use crate::scene::Scene;
use crate::stage::PlayStage;
use crate::{socket, theatre};
use kit::browser::Pause;
use kit::busy::Busy;
use kit::things::item_name;
use kit::widgets::{Icon, Orbs, Tile, complain, fetched, found};
use kit::words::explain;
use kit::{api, links, t};
use leptos::prelude::*;
use shared::basics::{HuntId, Problem};
use shared::endpoints::Nothing;
use shared::endpoints::hunts::{GetHunt, HuntStep, HuntView, MAX_PAUSES, StepHunt};
use shared::hunts::{Bounty, HuntCommand, HuntOutcome, HuntSpoils};
use shared::skirmish::Timed;

/// A server that was killed keeps its lease for six seconds, so the hunt is asked after this often.
const LEASE_TRIES: u32 = 8;
const RETRY_MILLISECONDS: u32 = 1000;

#[derive(Clone, Copy)]
struct Live {
    id: HuntId,
    play: Play,
    stored: RwSignal<HuntView>,
    /// Why it last stopped, if the player did not ask for that.
    trouble: RwSignal<Option<Problem>>,
    /// From a press on a button until the hunt has been fetched again.
    busy: Busy,
}

pub fn live() -> AnyView {
    let id = links::id_in_path();
    let load = move || async move { api::call::<GetHunt>(found(id.get())?, Nothing {}).await };
    fetched(load, |view: HuntView| {
        if view.fray.tick == 0 {
            theatre::witness(view.id, view.commitment);
        }
        let (play, (trouble, busy)) =
            (Play::new(Scene::new(view.setup.clone(), view.fray.clone())), Default::default());
        let live = Live { id: view.id, play, stored: RwSignal::new(view), trouble, busy };
        view! { <PlayStage play curtain=move || live.curtain() /> }.into_any()
    })
}

impl Live {
    /// Does one thing at a time, once the hunt is free, and then shows how it stands.
    fn attempt(self, work: impl Future<Output = Result<(), Problem>> + 'static) {
        self.busy.run(|| async move {
            self.trouble.try_set(None);
            let done = async { self.wait_for_lease().await.map(|()| work)?.await }.await;
            self.play.pause();
            let fetched = self.fetch().await;
            self.trouble.try_set(done.and(fetched.map(drop)).err());
        });
    }

    /// Fetching also renews the access token, which the socket is about to need.
    async fn wait_for_lease(self) -> Result<(), Problem> {
        for _ in 0..LEASE_TRIES {
            if !self.fetch().await? {
                break;
            }
            Pause::new(RETRY_MILLISECONDS).await;
        }
        Ok(())
    }

    /// Says whether some socket is playing it.
    async fn fetch(self) -> Result<bool, Problem> {
        let view = api::call::<GetHunt>(self.id, Nothing {}).await?;
        let is_live = view.live;
        self.play.scene.fray.try_set(view.fray.clone());
        self.stored.try_set(view);
        Ok(is_live)
    }

    async fn leave(self) -> Result<(), Problem> {
        let Some(tick) = self.stored.try_with_untracked(|view| view.fray.tick) else { return Ok(()) };
        let step = HuntStep { tick, ticks: 1, commands: vec![Timed { tick, command: HuntCommand::Leave }] };
        api::call::<StepHunt>(self.id, step).await.map(drop).inspect_err(complain)
    }

    fn curtain(self) -> AnyView {
        let outcome = Memo::new(move |_| self.stored.read().fray.outcome);
        (move || outcome.get().map_or_else(|| self.briefing(), |outcome| untrack(|| self.ending(outcome)))).into_any()
    }

    fn briefing(self) -> AnyView {
        let status = move || match self.busy.get() {
            true if self.stored.read().live => Some(t!("hunt-awaited")),
            true => Some(t!("hunt-connecting")),
            false => self.trouble.read().as_ref().map(explain),
        };
        let standing = move || match self.stored.with(|view| (view.assisted, view.runs)) {
            (false, 0) => None,
            (false, runs @ ..=MAX_PAUSES) => Some(t!("hunt-pauses-left", count = MAX_PAUSES - runs)),
            _ => Some(t!("hunt-unranked")),
        };
        view! {
            <Briefing scene=self.play.scene go_on=move || self.attempt(socket::run(self.id, self.play))>
                <GiveUp leave=move || self.attempt(self.leave()) />
                <a class="button" href=links::HEROES>
                    {t!("tab-heroes")}
                </a>
                <p class="fault" role="status">
                    {status}
                </p>
                <p class="note">{standing}</p>
            </Briefing>
        }
        .into_any()
    }

    fn ending(self, outcome: HuntOutcome) -> AnyView {
        let HuntView { id, hero_id, fray, spoils, setup, .. } = self.stored.get();
        let HuntSpoils { bounty, waiting } = spoils.unwrap_or_default();
        let is_unpaid = outcome == HuntOutcome::Won && bounty.is_none();
        let pay = |Bounty { orbs, trophy }: Bounty| {
            view! {
                <div class="bounty">
                    <Orbs count=u64::from(orbs) />
                    <Tile id=trophy.clone() />
                    {item_name(&trophy)}
                </div>
            }
        };
        view! {
            <Ending outcome ticks=fray.tick>
                {bounty.map(pay)}
                {waiting.then(|| view! { <p>{t!("hunt-trophy-waits")}</p> })}
                {is_unpaid.then(|| view! { <p>{t!("hunt-unpaid")}</p> })}
                <a class="button sand" href=links::lair(hero_id, &setup.lair)>
                    {t!("hunt-to-lair")}
                </a>
                <a class="button" href=links::hunt_replay(id)>
                    <Icon glyph="theater-curtains" />
                    {t!("hunt-watch")}
                </a>
            </Ending>
        }
        .into_any()
    }
}
