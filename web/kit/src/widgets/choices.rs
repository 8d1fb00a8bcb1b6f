//! Choosing one of several things, or whether.

use leptos::prelude::*;

/// Each option is its value and its words.
#[component]
pub fn Select(
    label: String,
    #[prop(into)] options: Signal<Vec<(String, String)>>,
    value: RwSignal<String>,
) -> impl IntoView {
    let option = move |(key, words): (String, String)| {
        let own = key.clone();
        view! {
            <option value=key prop:selected=move || *value.read() == own>
                {words}
            </option>
        }
    };
    view! {
        <label class="select">
            <span>{label}</span>
            <select on:change=move |event| {
                value.set(event_target_value(&event))
            }>{move || options.get().into_iter().map(option).collect_view()}</select>
        </label>
    }
}

#[component]
pub fn Check(label: String, hint: String, checked: RwSignal<bool>) -> impl IntoView {
    view! {
        <label class="check">
            <input type="checkbox" bind:checked=checked />
            <span>{label} <small>{hint}</small></span>
        </label>
    }
}

/// One of several values, each with its words.
#[component]
pub fn Pick<T: Clone + PartialEq + Send + Sync + 'static>(
    label: String,
    options: Vec<(T, String)>,
    value: impl Fn() -> T + Copy + Send + Sync + 'static,
    pick: impl Fn(T) + 'static,
) -> impl IntoView {
    let option = |(at, (own, words)): (usize, (T, String))| {
        view! {
            <option value=at prop:selected=move || value() == own>
                {words}
            </option>
        }
    };
    let shown = options.iter().cloned().enumerate().map(option).collect_view();
    let chosen = move |change| {
        let at: Option<usize> = event_target_value(&change).parse().ok();
        at.and_then(|at| options.get(at)).into_iter().for_each(|(value, _)| pick(value.clone()));
    };
    view! {
        <label class="select">
            <span>{label}</span>
            <select on:change=chosen>{shown}</select>
        </label>
    }
}
