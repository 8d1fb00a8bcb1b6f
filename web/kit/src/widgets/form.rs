//! Forms that say what went wrong and keep what was typed.

use crate::busy::Busy;
use crate::words::explain;
use leptos::prelude::*;
use shared::basics::Problem;

/// Runs `submit`, one at a time, and shows its problem above the button.
#[component]
pub fn Form<F, Submitted>(submit: F, button: String, children: Children) -> impl IntoView
where
    F: Fn() -> Submitted + 'static,
    Submitted: Future<Output = Result<(), Problem>> + 'static,
{
    let (busy, problem) = (Busy::default(), RwSignal::new(None));
    let on_submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        busy.run(|| {
            problem.set(None);
            let submitted = submit();
            async move { _ = problem.try_set(submitted.await.err()) }
        });
    };
    view! {
        <form class="form" on:submit=on_submit>
            {children()}
            <p class="fault" role="alert">
                {move || problem.read().as_ref().map(explain)}
            </p>
            <button class="button sand" aria-busy=move || busy.get().to_string()>
                {button}
            </button>
        </form>
    }
}

/// `purpose` is the field's `autocomplete`, which also says whether it is a password.
#[component]
pub fn TextField(
    label: String,
    value: RwSignal<String>,
    purpose: &'static str,
    #[prop(optional)] hint: Option<String>,
) -> impl IntoView {
    let kind = if purpose.ends_with("password") { "password" } else { "text" };
    view! {
        <div class="text-field">
            <label>{label} <input type=kind autocomplete=purpose spellcheck="false" required bind:value=value /></label>
            {hint.map(|hint| view! { <small>{hint}</small> })}
        </div>
    }
}
