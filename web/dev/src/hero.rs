//! The shortcuts that work on one hero.

use kit::things::item_name;
use kit::widgets::{Form, Select, TextField};
use kit::words::name;
use kit::{api, browser, content, links, t};
use leptos::prelude::*;
use shared::adventure::NewLevel;
use shared::basics::{HeroId, Position, Problem};
use shared::belongings::{ItemAmount, Parcel};
use shared::endpoints::Deed;
use shared::endpoints::dev::{Conjure, Foe, SetLevel, StartFight, Teleport};
use shared::endpoints::heroes::HeroView;
use shared::training::Discipline;
use std::str::FromStr;

/// Begins with the hero whose screen is shown.
pub fn shortcuts(heroes: Vec<HeroView>) -> Option<impl IntoView> {
    let path = location().pathname().unwrap_or_default();
    let shown = heroes.iter().find(|hero| format!("{path}/").starts_with(&format!("{}/", links::hero(hero.id))));
    let first = shown.or(heroes.first())?;
    let (chosen, position) = (RwSignal::new(first.id.to_string()), first.position);
    let options: Vec<_> = heroes.into_iter().map(|hero| (hero.id.to_string(), hero.name)).collect();
    let hero = Signal::derive(move || HeroId(number(chosen)));
    Some(view! {
        <Select label=t!("tab-hero") options value=chosen />
        <Place hero position />
        <Level hero />
        <Goods hero />
        <Fight hero />
    })
}

/// What is no number counts as 0, which the server refuses with its reason.
fn number<T: FromStr + Default>(typed: RwSignal<String>) -> T {
    typed.read().trim().parse().unwrap_or_default()
}

fn perform<D: Deed>(hero: Signal<HeroId>, input: D::Input) -> impl Future<Output = Result<(), Problem>> {
    let call = api::call::<D>(hero.get(), input);
    async { call.await.map(|_| browser::reload()) }
}

#[component]
fn Place(hero: Signal<HeroId>, position: Position) -> impl IntoView {
    let [x, y] = [position.x, position.y].map(|it| RwSignal::new(it.to_string()));
    let submit = move || perform::<Teleport>(hero, Position { x: number(x), y: number(y) });
    view! {
        <Form submit button=t!("dev-teleport")>
            <TextField label="X".into() value=x purpose="off" />
            <TextField label="Y".into() value=y purpose="off" />
        </Form>
    }
}

#[component]
fn Level(hero: Signal<HeroId>) -> impl IntoView {
    let (what, level) = (RwSignal::<String>::default(), RwSignal::new(content().growth.curve.top_level().to_string()));
    let disciplines = Discipline::ALL.map(|it| (it.id().to_owned(), name("discipline", it.id())));
    let options: Vec<_> = [(String::new(), t!("tab-hero"))].into_iter().chain(disciplines).collect();
    let submit = move || {
        let discipline = Discipline::ALL.into_iter().find(|it| *what.read() == it.id());
        perform::<SetLevel>(hero, NewLevel { level: number(level), discipline })
    };
    view! {
        <Form submit button=t!("dev-set")>
            <Select label=t!("dev-level-of") options value=what />
            <TextField label=t!("dev-level") value=level purpose="off" />
        </Form>
    }
}

#[component]
fn Goods(hero: Signal<HeroId>) -> impl IntoView {
    let (what, amount) = (RwSignal::<String>::default(), RwSignal::new(1.to_string()));
    let mut options: Vec<_> = content().items.ids().map(|id| (id.to_string(), item_name(&id.into()))).collect();
    options.sort_by(|(_, one), (_, other)| one.cmp(other));
    options.insert(0, (String::new(), t!("dev-marbles")));
    let submit = move || {
        let amount = number::<u64>(amount).into();
        let parcel = match what.read().as_str() {
            "" => Parcel { marbles: Some(amount), items: Vec::new() },
            item => Parcel { marbles: None, items: vec![ItemAmount { item: item.into(), amount }] },
        };
        perform::<Conjure>(hero, parcel)
    };
    view! {
        <Form submit button=t!("dev-grant")>
            <Select label=t!("dev-goods") options value=what />
            <TextField label=t!("amount") value=amount purpose="off" />
        </Form>
    }
}

#[component]
fn Fight(hero: Signal<HeroId>) -> impl IntoView {
    let foe = RwSignal::<String>::default();
    let monsters = content().monsters.ids().map(|id| (id.to_string(), name("monster", id)));
    let options: Vec<_> = [(String::new(), t!("champion"))].into_iter().chain(monsters).collect();
    let submit = move || {
        let monster = Some(foe.get()).filter(|id| !id.is_empty()).map(|id| id.as_str().into());
        let call = api::call::<StartFight>(hero.get(), Foe { monster });
        async {
            call.await.map(|it| it.hero.duel_id.into_iter().for_each(|id| _ = location().assign(&links::duel(id))))
        }
    };
    view! {
        <Form submit button=t!("dev-fight")>
            <Select label=t!("dev-foe") options value=foe />
        </Form>
    }
}
