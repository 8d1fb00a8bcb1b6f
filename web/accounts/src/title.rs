//! The title screen.

use crate::settings::Languages;
use atlas::Terrain;
use kit::widgets::{Backdrop, Icon};
use kit::{links, session, t};
use leptos::prelude::*;

pub fn title() -> AnyView {
    document().set_title("Sandglass");
    let ways_in = || match session::account() {
        Some(account) => view! {
            <a class="button sand" href=links::HEROES>
                {t!("title-continue", name = account.name)}
            </a>
        }
        .into_any(),
        None => view! {
            <a class="button sand" href=links::SIGN_UP>
                {t!("title-begin")}
            </a>
            <a class="button" href=links::SIGN_IN>
                {t!("sign-in")}
            </a>
        }
        .into_any(),
    };
    view! {
        <div class="screen title">
            <Backdrop terrain=Terrain::from_id("blackwood") horizon=0.78 />
            <main>
                <img src="/assets/sandglass.svg" alt="" />
                <h1>"Sandglass"</h1>
                <p class="promise">{t!("title-promise")}</p>
                <nav class="ways-in">
                    {ways_in} <a class="button" href=links::PRACTICE>
                        <Icon glyph="crossed-swords" />
                        {t!("title-practice")}
                    </a> <a class="button" href=links::PRACTICE_HUNT>
                        <Icon glyph="hunting-horn" />
                        {t!("title-hunt")}
                    </a> <a class="button" href=links::CONQUEST>
                        <Icon glyph="ringed-planet" />
                        {t!("conquest")}
                    </a>
                </nav>
            </main>
            <footer>
                <Languages />
                <p>
                    <a href=links::DAILY>{t!("daily")}</a>
                    <a href=links::STANDS>{t!("stands")}</a>
                    <a href=links::REPLAYS>{t!("replays")}</a>
                    <a href=links::LAB>{t!("lab")}</a>
                    <a href=links::MAZE>{t!("maze")}</a>
                    <a href=links::ARMIES>{t!("armies")}</a>
                    <a href=links::ROLLS>{t!("rolls")}</a>
                    <a href=links::ARMOURY>{t!("armoury")}</a>
                </p>
                <p>
                    <a href=links::SETTINGS>{t!("title-settings")}</a>
                    <a href=links::CODEX>{t!("codex")}</a>
                    <a href=links::API_DOCS rel="external">
                        {t!("title-api")}
                    </a>
                </p>
            </footer>
        </div>
    }
    .into_any()
}
