//! The frontier as the screens hold it. Its commands are tried out here before they are sent, like a hero's deeds.

use kit::deeds::{self, Offer};
use kit::sound::Cue;
use kit::widgets::{complain, notify};
use kit::{api, browser, content, line, news, stream};
use leptos::prelude::*;
use leptos::task::spawn_local;
use shared::basics::{HeroId, ItemId, MINUTE, Problem, Refusal, Timestamp};
use shared::city::Effects;
use shared::endpoints::events::Topic;
use shared::endpoints::frontier::{FrontierView, GetFrontier};
use shared::endpoints::heroes::HeroView;
use shared::endpoints::{Errand, Nothing};
use shared::frontier::{Citizen, Rate, Worker};
use shared::trades::{Assignment, Task};

/// On a server whose clock runs fast, the view is fetched no more often than this.
const SHORTEST_WAIT_SECONDS: i64 = 3;

#[derive(Clone, Copy)]
pub struct Desk {
    pub hero: RwSignal<HeroView>,
    pub view: RwSignal<FrontierView>,
    /// The seconds since the view came.
    age: Signal<u32>,
}

/// What the player hears and reads once a command has been carried out.
pub type Receipt = (Cue, Option<String>);

impl Desk {
    /// It keeps itself up to date: after each minute of work, and whenever the city or the hero has news.
    pub fn new(hero: RwSignal<HeroView>, loaded: FrontierView) -> Self {
        let view = RwSignal::new(loaded);
        let desk = Self { hero, view, age: browser::stopwatch(move || view.track()) };
        let is_stale = Memo::new(move |_| {
            let waited = i64::from(desk.age.get());
            // It is asked again every so often, in case an answer was lost.
            (desk.now().minute() > view.read().city.now && waited > 0).then_some(waited / SHORTEST_WAIT_SECONDS)
        });
        Effect::new(move || {
            if is_stale.get().is_some() && !document().hidden() {
                spawn_local(desk.refresh());
            }
        });
        for topic in [Topic::City, Topic::Hero(desk.id())] {
            stream::follow(topic, move |_| spawn_local(desk.refresh()));
        }
        desk
    }

    pub fn id(self) -> HeroId {
        self.hero.read_untracked().id
    }

    /// By the server's clock.
    pub fn now(self) -> Timestamp {
        self.view.read().now.plus_seconds(i64::from(self.age.get()) * i64::from(kit::server().speed))
    }

    /// How far the minute has come at whose end work is counted.
    pub fn seconds_of_minute(self) -> u32 {
        (self.now().0 - self.view.read().city.now.0).clamp(0, MINUTE) as u32
    }

    /// A command's reply that comes meanwhile is newer, and stands.
    pub async fn refresh(self) {
        let Some((known, id)) = self.view.try_get_untracked().zip(self.hero.try_with_untracked(|hero| hero.id)) else {
            return;
        };
        if let Ok(fresh) = api::call::<GetFrontier>(id, Nothing {}).await
            && self.view.try_with_untracked(|shown| *shown == known) == Some(true)
        {
            // The hero's levels count what was earned here, so both change together.
            let has_worked = fresh.citizen.as_ref().map(|it| &it.hands) != known.citizen.as_ref().map(|it| &it.hands);
            if has_worked {
                deeds::refresh(self.hero).await;
            }
            self.view.try_maybe_update(|shown| ((*shown == known).then(|| *shown = fresh).is_some(), ()));
        }
    }

    pub fn citizen<T: Default>(self, read: impl FnOnce(&Citizen) -> T) -> T {
        self.view.read().citizen.as_ref().map(read).unwrap_or_default()
    }

    pub fn banked(self, item: &ItemId) -> u64 {
        self.view.read().bank.count(item)
    }

    pub fn effects(self) -> Effects {
        Effects::on(&self.view.read().city, &content().city, &content().happenings)
    }

    pub fn consult<T>(self, question: impl FnOnce(&mut Worker) -> Result<T, Refusal>) -> Result<T, Problem> {
        self.view.read().rehearsal(&self.hero.read(), content()).consult(question).map_err(|refusal| *refusal.0)
    }

    pub fn rate(self, task: Task, count: Option<u64>) -> Option<Rate> {
        self.consult(|worker| worker.rate(&Assignment { hero: self.id(), task, count })).ok()
    }

    pub fn offer<E: Errand>(
        self,
        input: impl Fn() -> E::Input + Clone + Send + Sync + 'static,
        receipt: impl Fn() -> Receipt + Send + Sync + 'static,
    ) -> Offer {
        let tried = input.clone();
        let refusal = Memo::new(move |_| {
            let mut outing = self.view.read().rehearsal(&self.hero.read(), content());
            E::RULE(&mut outing, tried()).err().map(|refusal| *refusal.0)
        });
        Offer {
            refusal: refusal.into(),
            accept: Callback::new(move |()| self.send::<E>(untrack(&input), untrack(&receipt))),
        }
    }

    pub fn send<E: Errand>(self, input: E::Input, (cue, words): Receipt) {
        let id = self.id();
        spawn_local(async move {
            let Some(answer) = line::call::<E>(id, input).await else { return };
            match answer {
                Ok(progress) => {
                    cue.play();
                    words.into_iter().for_each(notify);
                    news::announce(&progress.events);
                    self.hero.try_set(progress.hero);
                    self.view.try_set(progress.frontier);
                }
                Err(problem) => {
                    complain(&problem);
                    self.refresh().await;
                }
            }
        });
    }
}

/// For a command whose effect is plain to see.
pub fn rustle() -> Receipt {
    (Cue::Rustle, None)
}

/// The same offer, which also does something at once when it is accepted, such as closing its dialog.
pub fn and_then(offer: Offer, after: Callback<()>) -> Offer {
    let accept = Callback::new(move |()| {
        offer.accept.run(());
        after.run(());
    });
    Offer { accept, ..offer }
}
