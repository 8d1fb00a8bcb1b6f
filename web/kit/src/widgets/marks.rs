//! Small things that stand in a line of text or on a card: glyphs, portraits, bars and marbles.

use crate::skills::element_glyph;
use crate::t;
use crate::words::{Phrase, name, number};
use leptos::prelude::*;
use shared::basics::{Element, Profile};

/// Names a glyph of the sprite anywhere but in an `<Icon>`, so that the script that makes the sprite finds it.
#[macro_export]
macro_rules! glyph {
    ($name:literal) => {
        $name
    };
}

/// A glyph in the colour of the text.
#[component]
pub fn Icon(glyph: &'static str) -> impl IntoView {
    view! {
        <svg class="icon" aria-hidden="true">
            <use href=format!("/assets/icons.svg#{glyph}") />
        </svg>
    }
}

/// The portrait of a race or a monster, in a brass ring. The name is always written beside it.
#[component]
pub fn Medal(
    #[prop(into)] portrait: String,
    #[prop(optional)] hostile: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <span class="medal" class:hostile=hostile>
            <img class="face" src=format!("/assets/portraits/{portrait}.svg") alt="" draggable="false" />
            {children.map(|children| children())}
        </span>
    }
}

/// A CSS percentage, never over 100.
pub fn percent_of(part: u32, whole: u32) -> String {
    format!("{}%", u64::from(part.min(whole)) * 100 / u64::from(whole.max(1)))
}

/// A glass bar of coloured sand. Its figures are always written near it.
#[component]
pub fn Vial(
    #[prop(into)] value: Signal<u32>,
    #[prop(into)] full: Signal<u32>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <span class="vial" style=("--level", move || percent_of(value.get(), full.get()))>
            <i class="fill"></i>
            {children.map(|children| children())}
        </span>
    }
}

#[component]
pub fn Marbles(#[prop(into)] count: Signal<u64>, #[prop(optional)] sign: &'static str) -> impl IntoView {
    view! {
        <span class="marbles">
            <img src="/assets/marble.svg" alt="" />
            <b>{move || format!("{sign}{}", number(count.get() as f64))}</b>
            <em>{move || t!("marbles", count = count.get())}</em>
        </span>
    }
}

#[component]
pub fn ElementMark(element: Element) -> impl IntoView {
    view! {
        <b class=format!("element {}", element.id())>
            <Icon glyph=element_glyph(element) />
            {name("element", element.id())}
        </b>
    }
}

/// What a creature resists and is exposed to.
#[component]
pub fn Edges(profile: Profile) -> impl IntoView {
    view! {
        <p class="edges">
            <span>{t!("edge-resists")} " " <ElementMark element=profile.resists /></span>
            <span>{t!("edge-exposed")} " " <ElementMark element=profile.exposed /></span>
        </p>
    }
}

/// A sentence with its names and figures picked out.
#[component]
pub fn Said(phrase: Phrase) -> impl IntoView {
    let piece = |(text, is_value): (&str, bool)| {
        let text = text.to_owned();
        if is_value { view! { <bdi class="value">{text}</bdi> }.into_any() } else { text.into_any() }
    };
    (phrase.pieces().filter(|(text, _)| !text.is_empty()).map(piece).collect_view(), " ")
}
