//! The line in which a message is written.

use super::Icon;
use crate::busy::Busy;
use crate::t;
use leptos::prelude::*;

/// What was typed stays until the server has taken it, which `say` tells.
#[component]
pub fn Composer<F: Future<Output = bool> + 'static>(say: impl Fn(String) -> F + 'static) -> impl IntoView {
    let (text, busy) = (RwSignal::new(String::new()), Busy::default());
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let typed = text.get();
        if typed.trim().is_empty() {
            return;
        }
        busy.run(|| {
            let said = say(typed.clone());
            async move {
                if said.await {
                    text.try_update(|text| *text = text.strip_prefix(&typed).unwrap_or(text).into());
                }
            }
        });
    };
    view! {
        <form class="composer" on:submit=submit>
            <input
                class="search-field"
                autocomplete="off"
                enterkeyhint="send"
                placeholder=t!("chat-say")
                aria-label=t!("chat-say")
                bind:value=text
            />
            <button class="button" aria-label=t!("chat-send")>
                <Icon glyph="quill-ink" />
            </button>
        </form>
    }
}
