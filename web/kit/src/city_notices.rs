//! Telling a citizen, on any screen, that the frontier's board has an order which they can take, that
//! their own has been filled, or that a raid is at the gates.

use crate::sound::Cue;
use crate::stream::{self, Heard};
use crate::things::lot_name;
use crate::widgets::notify;
use crate::{api, t};
use leptos::prelude::*;
use leptos::task::spawn_local;
use shared::city::{CityEvent, Tidings};
use shared::endpoints::Nothing;
use shared::endpoints::events::{Topic, TopicEvent};
use shared::endpoints::heroes::HeroView;
use shared::endpoints::orders::ListOrderNotices;

/// Whether there is one, for as long as the current screen is shown. A new one is also announced.
pub(crate) fn has_any(hero: RwSignal<HeroView>) -> Signal<bool> {
    let (id, has_any) = (hero.read_untracked().id, RwSignal::new(false));
    let ask = move |posted: Option<CityEvent>| {
        spawn_local(async move {
            let Ok(notices) = api::call::<ListOrderNotices>(id, Nothing {}).await else { return };
            has_any.try_set(!notices.orders.is_empty());
            if let Some(CityEvent::Posted { name, order, lot, .. }) = posted
                && notices.orders.contains(&order)
            {
                Cue::Find.play();
                notify(t!("order-news", name = name, things = lot_name(&lot)));
            }
        });
    };
    let is_citizen = Memo::new(move |_| hero.read().is_citizen);
    Effect::new(move || {
        if is_citizen.get() {
            ask(None);
            stream::follow(Topic::City, move |heard| {
                let Heard::Event { event: TopicEvent::City(Tidings { tidings, .. }), .. } = heard else { return };
                match tidings {
                    CityEvent::Filled { requester, lot } if *requester == id => {
                        notify(t!("order-delivered", things = lot_name(lot)))
                    }
                    CityEvent::Alarm { .. } => {
                        Cue::Ambush.play();
                        notify(t!("tidings-alarm"));
                    }
                    CityEvent::Raided { .. } => notify(t!("raid-landed")),
                    _ => {}
                }
                if matches!(tidings, CityEvent::Posted { .. }) || has_any.get_untracked() {
                    ask(Some(tidings.clone()));
                }
            });
        }
    });
    has_any.into()
}
