//! Keeping up with what waits for the hero of the current screen, and announcing the city's part of it.

use crate::sound::Cue;
use crate::stream::{self, Heard};
use crate::things::lot_name;
use crate::widgets::notify;
use crate::{api, browser, t};
use leptos::prelude::*;
use leptos::task::spawn_local;
use shared::adventure::{HeroEvent, Matter};
use shared::basics::{HeroId, Problem};
use shared::city::{CityEvent, Tidings};
use shared::endpoints::Nothing;
use shared::endpoints::agenda::GetAgenda;
use shared::endpoints::events::{Topic, TopicEvent};
use shared::endpoints::heroes::HeroView;
use std::time::Duration;

/// No event of the hero's tells of a job's end, or of a turn in Conquest.
const POLL_PERIOD: Duration = Duration::from_secs(30);

/// A hero's frame provides it to its screen.
#[derive(Clone, Copy)]
pub struct Agenda {
    hero: HeroId,
    /// Absent until the first answer.
    pub matters: RwSignal<Option<Vec<Matter>>>,
    /// Why the latest answer did not come.
    pub trouble: RwSignal<Option<Problem>>,
}

impl Agenda {
    pub(crate) fn follow(hero: RwSignal<HeroView>) -> Self {
        use HeroEvent::{BoutBegan, BoutEnded, ChallengeDropped, Challenged, Received, TurnCame};
        let agenda =
            Self { hero: hero.read_untracked().id, matters: RwSignal::new(None), trouble: RwSignal::new(None) };
        browser::poll_every(POLL_PERIOD, move || spawn_local(agenda.refresh()));
        stream::follow(Topic::Hero(agenda.hero), move |heard| match heard {
            Heard::Gap
            | Heard::Event {
                event:
                    TopicEvent::Hero(
                        Challenged { .. }
                        | ChallengeDropped { .. }
                        | BoutBegan { .. }
                        | TurnCame { .. }
                        | BoutEnded { .. }
                        | Received { .. },
                    ),
                ..
            } => spawn_local(agenda.refresh()),
            Heard::Event { .. } => {}
        });
        let is_citizen = Memo::new(move |_| hero.read().is_citizen);
        Effect::new(move || {
            if is_citizen.get() {
                stream::follow(Topic::City, move |heard| match heard {
                    Heard::Event { event: TopicEvent::City(Tidings { tidings, .. }), .. } => {
                        spawn_local(agenda.hear(tidings.clone()));
                    }
                    _ => spawn_local(agenda.refresh()),
                });
            }
        });
        agenda
    }

    pub fn any(self, test: impl Fn(&Matter) -> bool) -> bool {
        self.matters.try_with(|matters| matters.iter().flatten().any(test)) == Some(true)
    }

    async fn refresh(self) {
        let answer = api::call::<GetAgenda>(self.hero, Nothing {}).await;
        self.trouble.try_set(answer.as_ref().err().cloned());
        if let Ok(fresh) = answer {
            let fresh = Some(fresh.matters);
            self.matters.try_maybe_update(|known| ((*known != fresh).then(|| *known = fresh).is_some(), ()));
        }
    }

    async fn hear(self, tidings: CityEvent) {
        match tidings {
            CityEvent::Posted { name, order, lot, .. } => {
                self.refresh().await;
                if untrack(|| self.any(|it| matches!(it, Matter::Orders { orders } if orders.contains(&order)))) {
                    Cue::Find.play();
                    notify(t!("order-news", name = name, things = lot_name(&lot)));
                }
                return;
            }
            CityEvent::Filled { requester, lot } if requester == self.hero => {
                notify(t!("order-delivered", things = lot_name(&lot)))
            }
            CityEvent::Alarm { .. } => {
                Cue::Ambush.play();
                notify(t!("tidings-alarm"));
            }
            CityEvent::Raided { .. } => notify(t!("raid-landed")),
            _ if untrack(|| self.any(|matter| matches!(matter, Matter::Orders { .. }))) => {}
            _ => return,
        }
        self.refresh().await;
    }
}
