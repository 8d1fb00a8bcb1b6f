//! The public rolls. The page's address holds the same query as the API's, and the same rule answers it here.

mod seeded;
mod sheet;

pub use seeded::{SeedForm, party_size, rolled};
pub use sheet::CharacterSheet;

use forge::{Annexes, Candidates, ForgeOrder, OddsTable, OrderForm};
use kit::things::{item, item_kind, item_name, stat_gains};
use kit::widgets::{Check, Screen, Tile, terrain};
use kit::words::{about, name};
use kit::{content, links, t};
use leptos::prelude::*;
use leptos_router::hooks::{use_location, use_query_map};
use shared::basics::Grade;
use shared::endpoints::Endpoint;
use shared::endpoints::rolls::{CraftPiece, RollCharacter, RollItem, RollParty};
use shared::rolls::{Character, RolledPiece};

#[derive(Clone, Copy, PartialEq)]
enum Subject {
    Item,
    Character,
    Party,
    Craft,
}

impl Subject {
    const ALL: [Self; 4] = [Self::Item, Self::Character, Self::Party, Self::Craft];

    fn id(self) -> &'static str {
        ["item", "character", "party", "craft"][self as usize]
    }

    fn route(self) -> &'static str {
        [RollItem::OPERATION, RollCharacter::OPERATION, RollParty::OPERATION, CraftPiece::OPERATION][self as usize].path
    }
}

pub fn rolls() -> AnyView {
    let (what, search) = (links::in_query("what"), use_location().search);
    let subject = Memo::new(move |_| {
        Subject::ALL.into_iter().find(|it| what.read().as_deref() == Some(it.id())).unwrap_or(Subject::Character)
    });
    let tab = move |choice: Subject| {
        let current = move || (subject.get() == choice).then_some("page");
        view! {
            <a
                href=format!("{}?what={}", links::ROLLS, choice.id())
                aria-current=current
                prop:replace=true
                data-noscroll
            >
                {name("subject", choice.id())}
            </a>
        }
    };
    let in_api = move || {
        let query: Vec<_> =
            search.read().split('&').filter(|pair| !pair.starts_with("what=")).map(String::from).collect();
        format!("{}?{}", subject.get().route(), query.join("&"))
    };
    view! {
        <Screen title=t!("rolls") terrain=terrain(&"desert".into()) back=links::TITLE detour=true>
            <div class="drawing">
                <Annexes />
                <section class="sheet frame">
                    <nav class="segments" aria-label=t!("rolls-what")>
                        {Subject::ALL.map(tab)}
                    </nav>
                    <p class="note">{move || about("subject", subject.get().id())} " " {t!("rolls-free")}</p>
                    {move || view! { <Options subject=subject.get() /> }}
                    <a class="aside" href=in_api rel="external">
                        {t!("rolls-api")}
                    </a>
                </section>
                <div class="rolled" aria-live="polite">
                    {move || result(subject.get())}
                </div>
            </div>
        </Screen>
    }
    .into_any()
}

#[component]
fn Options(subject: Subject) -> impl IntoView {
    let (query, order, has_bonus) = (use_query_map(), ForgeOrder::within(u64::MAX), RwSignal::new(false));
    let (size, size_field) = party_size();
    Effect::new(move || {
        let given = |key| query.read().get(key);
        has_bonus.set(given("equipmentBonus").as_deref() == Some("1"));
        order.grade.set(Grade::ALL.into_iter().find(|grade| given("grade").as_deref() == Some(grade.letter())));
        given("orbs").and_then(|orbs| orbs.parse().ok()).inspect(|&orbs| order.orbs.set(orbs));
        order.slot.set(given("slot").unwrap_or_default());
        order.form.set(given("form").unwrap_or_default());
    });
    let choices = move || {
        let bonus = ("equipmentBonus", if has_bonus.get() { "1" } else { "" }.to_owned());
        let spend = order.grade.get().map_or(("orbs", order.cost().to_string()), |it| ("grade", it.letter().into()));
        let own = match subject {
            Subject::Item => Vec::new(),
            Subject::Character => vec![bonus],
            Subject::Party => vec![("size", size.get()), bonus],
            Subject::Craft => vec![spend, ("slot", order.slot.get()), ("form", order.form.get())],
        };
        [vec![("what", subject.id().into())], own].concat()
    };
    let bonus = || view! { <Check label=t!("rolls-bonus") hint=t!("rolls-bonus-hint") checked=has_bonus /> };
    let fields = match subject {
        Subject::Item => ().into_any(),
        Subject::Character => bonus().into_any(),
        Subject::Party => (size_field, bonus()).into_any(),
        Subject::Craft => view! { <OrderForm order most=u64::MAX /> }.into_any(),
    };
    view! {
        {fields}
        <SeedForm path=links::ROLLS choices follows=subject != Subject::Craft />
    }
}

fn result(subject: Subject) -> AnyView {
    let sheet = |character: Character| {
        view! {
            <article class="sheet vellum">
                <CharacterSheet character />
            </article>
        }
    };
    match subject {
        Subject::Item => rolled::<RollItem>(|roll| (piece(roll.piece, Vec::new()), grade_weights()).into_any()),
        Subject::Character => rolled::<RollCharacter>(move |roll| sheet(roll.character).into_any()),
        Subject::Party => {
            rolled::<RollParty>(move |roll| roll.members.into_iter().map(sheet).collect_view().into_any())
        }
        Subject::Craft => rolled::<CraftPiece>(|roll| piece(roll.crafted.piece, roll.crafted.candidates)),
    }
}

fn piece(RolledPiece { id, orb_value, stats, .. }: RolledPiece, candidates: Vec<Grade>) -> AnyView {
    view! {
        <article class="sheet vellum">
            <header class="entry-head">
                <Tile id=id.clone() />
                <div>
                    <h2>{item_name(&id)}</h2>
                    <p>{item_kind(&item(&id))}</p>
                </div>
            </header>
            <p class="value">{stat_gains(stats)}</p>
            <p>{t!("rolls-orb-value", orbs = t!("orb-count", count = orb_value))}</p>
            <Candidates grades=candidates />
        </article>
    }
    .into_any()
}

fn grade_weights() -> impl IntoView {
    let weights = content().rolls.grade_weights;
    let all = f64::from(weights.iter().sum::<u32>());
    let chances = Signal::stored(weights.map(|weight| (f64::from(weight) / all).to_string()));
    view! {
        <section class="sheet frame">
            <h2>{t!("forge-odds")}</h2>
            <OddsTable chances />
        </section>
    }
}
