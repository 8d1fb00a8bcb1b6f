//! The screen of a match: the planet, the realm's figures above it, and the dock with the cards and the turn.

use crate::cards::{Cards, OrderButton};
use crate::desk::{Choice, Desk};
use crate::log::{Caption, Log, unread};
use crate::looks::{Figure, tint};
use crate::planet::Planet;
use crate::research::Studies;
use crate::seats::{Seats, ending};
use kit::browser::on_key;
use kit::sound::Cue;
use kit::widgets::{Dialog, Icon, set_title};
use kit::words::{number, signed};
use kit::{glyph, links, t};
use leptos::prelude::*;
use shared::conquest::{Order, Seat};

/// `status` follows the line that says whose turn it is, `tools` the buttons in the bar, `banner` lies over the planet,
/// `menu` ends the sheet of the match, and `afterwards` takes the place of the turn's buttons once it is over.
#[component]
pub fn Board(
    desk: Desk,
    #[prop(default = Callback::new(|_| false))] is_away: Callback<Seat, bool>,
    #[prop(optional, into)] status: ViewFn,
    #[prop(optional, into)] tools: ViewFn,
    #[prop(optional, into)] banner: ViewFn,
    #[prop(optional, into)] menu: ViewFn,
    #[prop(optional, into)] afterwards: ViewFn,
) -> impl IntoView {
    let turn = Memo::new(move |_| desk.has_the_turn().then(|| desk.view.read().outlook.round));
    Effect::new(move |before: Option<()>| {
        set_title(&if turn.get().is_some() { t!("turn-yours") } else { t!("conquest") });
        before.and(turn.get()).inspect(|_| Cue::Round.play());
    });
    on_key(move |key| match key.key().as_str() {
        "n" | "N" => desk.choose_next(),
        "Escape" => desk.choice.set(Choice::default()),
        _ => {}
    });
    let (is_playing, ending) = (Memo::new(move |_| desk.is_playing()), Memo::new(move |_| ending(desk)));
    Effect::watch(move || is_playing.get(), move |_, _, _| desk.choice.set(Choice::default()), false);
    let read = RwSignal::new(0);
    let unread = Signal::derive(move || unread(desk, read.get()));
    let sheet_of_log = move |close| {
        read.set(desk.view.read().log.last().map_or(0, |entry| entry.number));
        view! { <Log desk close /> }.into_any()
    };
    let menu = StoredValue::new(menu);
    let sheet_of_match = move |close: Callback<()>| {
        Effect::watch(move || is_playing.get(), move |_, _, _| close.run(()), false);
        view! {
            <Seats desk is_away />
            {menu.read_value().run()}
            <details hidden=move || !is_playing.get()>
                <summary>{t!("order-resign")}</summary>
                <OrderButton desk order=Order::Resign {} glyph=glyph!("flying-flag") label=t!("order-resign-sure") />
            </details>
        }
        .into_any()
    };
    let verdict = |(heading, sentence): (String, String)| {
        view! {
            <div class="war-verdict" role="status">
                <h2>{heading}</h2>
                <p>{sentence}</p>
            </div>
        }
    };
    view! {
        <div class="conquest">
            <header class="realm">
                <a class="mark back-out" href=links::CONQUEST aria-label=t!("back")>
                    <Icon glyph="plain-arrow" />
                </a>
                <h1 class="for-readers">{t!("conquest")}</h1>
                <Stock desk />
                <nav aria-label=t!("match-tools")>
                    <Tool
                        glyph=glyph!("round-bottom-flask")
                        title=t!("research")
                        sheet=move |_| view! { <Studies desk /> }.into_any()
                    />
                    <Tool glyph=glyph!("scroll-quill") title=t!("log-title") count=unread sheet=sheet_of_log />
                    {tools.run()}
                    <Tool glyph=glyph!("three-friends") title=t!("match-menu") sheet=sheet_of_match />
                </nav>
            </header>
            <main class="theatre-of-war">
                <Planet desk />
                <div class="over-planet">
                    <p class="whose-turn">
                        <WhoseTurn desk />
                        {status.run()}
                    </p>
                    {banner.run()}
                    <Caption desk />
                </div>
                <button
                    class="mark homeward"
                    aria-label=t!("planet-home")
                    title=t!("planet-home")
                    on:click=move |_| desk.look_homeward()
                >
                    <Icon glyph="defense-satellite" />
                </button>
            </main>
            <section class="war-dock" aria-label=t!("cards")>
                <div class="war-cards" tabindex="0" role="group" aria-label=t!("cards")>
                    {move || ending.get().map(verdict)}
                    <Cards desk />
                </div>
                <footer>
                    {move || {
                        if is_playing.get() { view! { <TurnButtons desk /> }.into_any() } else { afterwards.run() }
                    }}
                </footer>
            </section>
        </div>
    }
}

/// A button of the bar, and the sheet that it opens. The sheet is given the way to close it.
#[component]
pub fn Tool(
    glyph: &'static str,
    title: String,
    #[prop(optional, into)] count: Signal<usize>,
    sheet: impl Fn(Callback<()>) -> AnyView + Copy + Send + Sync + 'static,
) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let close = Callback::new(move |()| is_open.set(false));
    view! {
        <button class="mark" aria-label=title.clone() title=title.clone() on:click=move |_| is_open.set(true)>
            <Icon glyph />
            {move || (count.get() > 0).then(|| view! { <b class="pip">{count.get()}</b> })}
        </button>
        <Show when=move || is_open.get()>
            <Dialog title=title.clone() close>
                {untrack(|| sheet(close))}
            </Dialog>
        </Show>
    }
}

#[component]
fn Stock(desk: Desk) -> impl IntoView {
    let figures = move || {
        let (stock, income, supply) =
            desk.survey(|survey| (survey.outlook.realm.stock, survey.income(), survey.supply()));
        let store = |glyph, label, amount: u32, income: u32| {
            view! {
                <span>
                    <Figure glyph label text=number(amount) />
                    <small>{signed(income).replace('±', "+")}</small>
                </span>
            }
        };
        view! {
            {store(glyph!("metal-bar"), t!("conquest-metal"), stock.metal, income.metal)}
            {store(glyph!("crystal-growth"), t!("conquest-crystal"), stock.crystal, income.crystal)}
            <Figure
                glyph=glyph!("cargo-crate")
                label=t!("conquest-supply")
                text=format!("{}/{}", supply.used, supply.limit)
            />
        }
    };
    view! { <p class="stock">{figures}</p> }
}

#[component]
fn WhoseTurn(desk: Desk) -> impl IntoView {
    let turn = Memo::new(move |_| {
        desk.view.with(|it| (it.outlook.round, it.outlook.outcome.is_none().then_some(it.outlook.acting)))
    });
    let line = move || {
        let ((round, acting), limit) = (turn.get(), desk.view.read().setup.round_limit);
        let whose = match acting {
            Some(_) if desk.has_the_turn() => t!("turn-yours"),
            Some(seat) => t!("turn-of", seat = desk.owner_name(Some(seat))),
            None => t!("turn-none"),
        };
        format!("{} · {whose}", t!("turn-round", round = round, limit = limit))
    };
    view! {
        <span role="status" style=("--tint", move || tint(turn.get().1))>
            {line}
        </span>
    }
}

#[component]
fn TurnButtons(desk: Desk) -> impl IntoView {
    let waiting = Memo::new(move |_| desk.waiting().len());
    // The second half of a double click must not end the next turn too.
    let end = move |click: leptos::ev::MouseEvent| {
        if click.detail() <= 1 {
            desk.give(Order::EndTurn {});
        }
    };
    view! {
        <button
            class="button"
            class:sand=move || desk.has_the_turn() && waiting.get() != 0
            aria-keyshortcuts="N"
            on:click=move |_| desk.choose_next()
        >
            {move || t!("turn-next", count = waiting.get())}
        </button>
        <button
            class="button"
            class:sand=move || desk.has_the_turn() && waiting.get() == 0
            aria-disabled=move || (!desk.has_the_turn()).to_string()
            on:click=end
        >
            {t!("turn-end")}
        </button>
    }
}
