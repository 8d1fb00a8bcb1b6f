//! Showing something that must be fetched first, with its waiting and its failing.

use crate::words::explain;
use crate::{links, t};
use leptos::prelude::*;
use shared::basics::{Problem, Rejection};
use shared::endpoints::refusals::RecordRejection;
use std::time::Duration;

const RETRY_PAUSE: Duration = Duration::from_secs(2);

/// Loads again whenever a signal that `load` reads changes, and by itself while the server is out of reach.
pub fn fetched<T, F>(load: impl Fn() -> F + 'static, show: impl Fn(T) -> AnyView + Send + 'static) -> AnyView
where
    T: Clone + 'static,
    F: Future<Output = Result<T, Problem>> + 'static,
{
    let resource = LocalResource::new(load);
    let view = move || match resource.get() {
        Some(Ok(value)) => untrack(|| show(value)),
        Some(Err(problem)) => {
            if problem.code == "no-connection" || (problem.code == "part-missing" && !window().navigator().on_line()) {
                let timer = set_timeout_with_handle(move || resource.refetch(), RETRY_PAUSE).ok();
                on_cleanup(move || timer.iter().for_each(TimeoutHandle::clear));
            }
            view! { <Trouble problem retry=Callback::new(move |()| resource.refetch()) /> }.into_any()
        }
        None => view! {
            <div class="waiting" role="status">
                <img src="/assets/sandglass.svg" alt=t!("loading") />
            </div>
        }
        .into_any(),
    };
    view.into_any()
}

/// The id from an address, or the problem that there is none.
pub fn found<T>(id: Option<T>) -> Result<T, Problem> {
    id.ok_or_else(|| RecordRejection::NotFound.to_problem())
}

#[component]
pub fn Trouble(problem: Problem, #[prop(optional)] retry: Option<Callback<()>>) -> impl IntoView {
    let may_pass = !(400..500).contains(&problem.status);
    let retry = retry.filter(|_| may_pass).map(|retry| {
        view! {
            <button class="button sand" on:click=move |_| retry.run(())>
                {t!("try-again")}
            </button>
        }
    });
    view! {
        <div class="waiting">
            <div class="trouble frame" role="alert">
                <h1>{t!("trouble")}</h1>
                <p>{explain(&problem)}</p>
                {retry}
                <a class="button" href=links::TITLE>
                    {t!("to-title")}
                </a>
            </div>
        </div>
    }
}
