//! The frame of a screen that belongs to no hero: scenery, a heading and the way back.

use super::{Backdrop, Icon};
use crate::t;
use atlas::Terrain;
use leptos::prelude::*;

pub fn set_title(screen: &str) {
    document().set_title(&format!("{screen} · Sandglass"));
}

#[component]
pub fn Screen(title: String, terrain: Terrain, back: &'static str, children: Children) -> impl IntoView {
    set_title(&title);
    view! {
        <div class="screen">
            <Backdrop terrain />
            <header class="heading">
                <a class="back" href=back>
                    <Icon glyph="plain-arrow" />
                    <span>{t!("back")}</span>
                </a>
                <h1>{title}</h1>
            </header>
            <main>{children()}</main>
        </div>
    }
}
