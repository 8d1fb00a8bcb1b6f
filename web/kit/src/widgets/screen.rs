//! The frame of a screen that belongs to no hero: scenery, a heading and the way back.

use super::{Backdrop, Icon};
use crate::{links, t};
use atlas::Terrain;
use leptos::prelude::*;

pub fn set_title(screen: &str) {
    document().set_title(&format!("{screen} · Sandglass"));
}

/// `back` is where the way back leads. A screen that is a `detour` from many others returns to the one that led here.
#[component]
pub fn Screen(
    title: String,
    terrain: Terrain,
    #[prop(into)] back: String,
    #[prop(optional)] detour: bool,
    children: Children,
) -> impl IntoView {
    set_title(&title);
    let otherwise = back.clone();
    let retrace = move |event: leptos::ev::MouseEvent| {
        if detour {
            event.prevent_default();
            links::back(&otherwise);
        }
    };
    view! {
        <div class="screen">
            <Backdrop terrain />
            <header class="heading">
                <a class="back" href=back on:click=retrace>
                    <Icon glyph="plain-arrow" />
                    <span>{t!("back")}</span>
                </a>
                <h1>{title}</h1>
            </header>
            <main>{children()}</main>
        </div>
    }
}
