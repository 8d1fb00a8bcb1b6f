//! A sheet of vellum over the screen.

use crate::t;
use leptos::prelude::*;
use leptos::{ev, html};

/// Shown for as long as it exists. Escape, its button and a press beside it all ask to `close` it.
#[component]
pub fn Dialog(
    title: String,
    #[prop(into)] close: Callback<()>,
    #[prop(optional)] way_out: Option<String>,
    children: Children,
) -> impl IntoView {
    let dialog = NodeRef::<html::Dialog>::new();
    dialog.on_load(|dialog| {
        _ = dialog.show_modal();
        // The focus is on the button at its foot, but a long sheet is read from the top.
        dialog.set_scroll_top(0);
    });
    // Closing the element itself gives the focus back to where it was.
    let dismiss = move || dialog.get_untracked().inspect(|dialog| dialog.close());
    let beside = move |click: ev::MouseEvent| {
        if click.target() == click.current_target() {
            dismiss();
        }
    };
    view! {
        <dialog
            class="dialog"
            aria-label=title.clone()
            node_ref=dialog
            on:close=move |_| _ = close.try_run(())
            on:click=beside
            on:keydown=|key| key.stop_propagation()
        >
            <div class="sheet vellum">
                <h2>{title.clone()}</h2>
                {children()}
                <button class="button" autofocus on:click=move |_| _ = dismiss()>
                    {way_out.unwrap_or_else(|| t!("close"))}
                </button>
            </div>
        </dialog>
    }
}

/// Asks before something that cannot be undone, for as long as `is_asking`. `deed` labels the button that does it.
#[component]
pub fn Confirmation(
    is_asking: RwSignal<bool>,
    question: String,
    deed: String,
    way_out: String,
    #[prop(into)] confirm: Callback<()>,
) -> impl IntoView {
    let accept = move |_| {
        is_asking.set(false);
        confirm.run(());
    };
    move || {
        let (title, deed, way_out) = is_asking.get().then(|| (question.clone(), deed.clone(), way_out.clone()))?;
        Some(view! {
            <Dialog title close=move || is_asking.set(false) way_out>
                <button class="button grave" on:click=accept>
                    {deed}
                </button>
            </Dialog>
        })
    }
}
