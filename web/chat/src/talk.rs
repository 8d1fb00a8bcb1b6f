//! What is being said, and saying something.

use kit::stream::{self, Heard};
use kit::widgets::{Composer, complain};
use kit::words::{moment, time_of_day};
use kit::{api, links, t};
use leptos::prelude::*;
use leptos::task::spawn_local;
use shared::basics::HeroId;
use shared::endpoints::PageQuery;
use shared::endpoints::chat::{ChatEntry, NewMessage, ReadChat, SayInChat};
use shared::endpoints::events::{Topic, TopicEvent};
use std::collections::BTreeMap;

const FIRST_SHOWN: u32 = 50;
const MOST_SHOWN: usize = 200;

#[component]
pub fn Talk(hero: HeroId, mutes_changed: Trigger) -> impl IntoView {
    let (said, is_loaded) = (RwSignal::new(BTreeMap::<i64, ChatEntry>::new()), RwSignal::new(false));
    let add = move |entry: ChatEntry| {
        said.try_update(|said| {
            said.insert(entry.number, entry);
            if said.len() > MOST_SHOWN {
                said.pop_first();
            }
        });
    };
    let fetch = move || {
        spawn_local(async move {
            let page = api::call::<ReadChat>((), PageQuery { cursor: None, limit: Some(FIRST_SHOWN) }).await;
            page.inspect_err(complain).into_iter().flat_map(|page| page.messages).for_each(add);
            is_loaded.try_set(true);
        });
    };
    Effect::new(move || {
        mutes_changed.track();
        said.set(BTreeMap::new());
        fetch();
    });
    stream::follow(Topic::Chat, move |heard| match heard {
        Heard::Event { number, at, event: TopicEvent::Chat(message) } => {
            add(ChatEntry { number, at, message: message.clone() })
        }
        _ => fetch(),
    });
    let line = move |ChatEntry { at, message, .. }| {
        view! {
            <p class:own=message.hero_id == hero>
                <time title=moment(at)>{time_of_day(at)}</time>
                <a href=links::profile(message.hero_id)>
                    <bdi>{message.name}</bdi>
                </a>
                " "
                <bdi>{message.text}</bdi>
            </p>
        }
    };
    let say = move |text| async move {
        api::call::<SayInChat>(hero, NewMessage { text }).await.inspect_err(complain).is_ok()
    };
    view! {
        <section class="talk sheet frame">
            <h2>{t!("chat")}</h2>
            <div class="said" role="log" tabindex="0" aria-label=t!("chat")>
                <div>
                    <For each=move || said.get().into_values() key=|entry| entry.number children=line />
                    {move || {
                        said.read()
                            .is_empty()
                            .then(|| {
                                view! {
                                    <p class="note">{if is_loaded.get() { t!("chat-empty") } else { t!("loading") }}</p>
                                }
                            })
                    }}
                </div>
            </div>
            <Composer say />
        </section>
    }
}
