//! What a new hero should do next.

use kit::t;
use leptos::prelude::*;
use shared::endpoints::heroes::HeroView;

/// A hero of this level has found their feet.
const UNADVISED_LEVEL: u32 = 3;

#[component]
pub fn Advice(hero: RwSignal<HeroView>) -> impl IntoView {
    // A hero gains no experience on this screen.
    let HeroView { xp, level, .. } = hero.get_untracked();
    let (title, text, keys) = match xp {
        0 => (t!("advice-title"), t!("advice-walk"), Some(t!("advice-keys"))),
        _ => (t!("advice-onward-title"), t!("advice-onward"), None),
    };
    (level < UNADVISED_LEVEL).then(|| {
        view! {
            <aside class="advice frame">
                <h2>{title}</h2>
                <p>{text} " " <span class="with-keys">{keys}</span></p>
            </aside>
        }
    })
}
