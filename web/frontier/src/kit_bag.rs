//! The hero as a fighter: their figures and abilities, and the food and potions that they take along.

use crate::company::Hire;
use crate::desk::{Desk, rustle};
use crate::potion::{Potion, bound};
use kit::things::item_name;
use kit::widgets::Select;
use kit::words::{count, name, number};
use kit::{content, t};
use leptos::prelude::*;
use parties::looks::{Glyph, knack_facts, seconds};
use shared::basics::ItemId;
use shared::belongings::Virtue;
use shared::endpoints::parties::{ChooseProvisions, Provisions};
use shared::parties::{Ally, Knack};
use shared::training::Discipline;

#[component]
pub fn KitBag(desk: Desk) -> impl IntoView {
    let ally = Memo::new(move |_| {
        let loadout = desk.consult(|worker| Ok(worker.loadout(desk.id()))).ok()?;
        let tier = content().trades.tier_at(loadout.level);
        content().frontier().quartermaster().ally(loadout, tier)
    });
    let hired = Memo::new(move |_| desk.citizen(|it| it.veteran.party.is_none().then_some(it.veteran.hirelings)));
    view! {
        <section class="sheet vellum kit-bag">
            <h2>{t!("fighter-own")}</h2>
            {move || ally.get().map(figures)}
            <Supplies desk />
            <Potion desk discipline=Discipline::Combat />
            {move || hired.get().map(|hired| view! { <Hire desk players=1 hired /> })}
        </section>
    }
}

fn figures(ally: Ally) -> Option<AnyView> {
    let (tables, quartermaster) = (&content().parties, content().frontier().quartermaster());
    let style = quartermaster.style_of(&ally.loadout)?;
    let held =
        quartermaster.weapon_tier(&ally.loadout).and_then(|tier| content().catalogue().rung(&style.weapon, tier));
    let weapon = held.map_or_else(|| t!("fighter-lent"), item_name);
    let percent = |value: u32| t!("percent", value = value);
    let totals = [
        (t!("stat-health"), number(ally.health)),
        (t!("stat-damage"), number(ally.damage)),
        (t!("fighter-armour"), percent(ally.armour_percent)),
        (t!("fighter-ward"), percent(ally.ward_percent)),
    ];
    let total = |(label, figure)| {
        view! {
            <div>
                <dt>{label}</dt>
                <dd>{figure}</dd>
            </div>
        }
    };
    let unlearned = style.knacks.iter().filter(|knack| !ally.knacks.contains(knack));
    let line = |knack: &Knack| {
        let lack = match ally.knacks.contains(knack) {
            true => None,
            false if knack.level > ally.loadout.level => Some(t!("job-opens", level = knack.level)),
            false => Some(t!("knack-needs-shield")),
        };
        view! {
            <li class="line" class:unlearned=lack.is_some()>
                <Glyph icon=knack.icon.clone() />
                <span>{name("knack", &knack.id)} <small>{knack_facts(knack, ally.damage, &tables.rules)}</small></span>
                <b>{lack.clone()}</b>
            </li>
        }
    };
    let swing = t!(
        "fighter-swing",
        kind = name("damage", ally.kind.id()),
        seconds = seconds(ally.swing_ticks),
        hit = ally.accuracy_percent,
        critical = ally.critical_percent
    );
    let view = view! {
        <p>
            <strong>{weapon}</strong>
            <br />
            {swing}
        </p>
        <dl class="totals">{totals.map(total)}</dl>
        <p class="note">{t!("fighter-gear-note")}</p>
        <ul>{ally.knacks.iter().chain(unlearned).map(line).collect_view()}</ul>
    };
    Some(view.into_any())
}

#[component]
fn Supplies(desk: Desk) -> impl IntoView {
    let food = Memo::new(move |_| desk.citizen(|citizen| citizen.veteran.food.clone()));
    let remedy = Memo::new(move |_| desk.citizen(|citizen| citizen.veteran.remedy.clone()));
    // The second may be chosen before the first has been answered.
    let asked = StoredValue::new(Provisions { food: None, remedy: None });
    Effect::new(move || {
        desk.view.track();
        asked.set_value(Provisions { food: food.get(), remedy: remedy.get() });
    });
    let ask = move |change: &dyn Fn(&mut Provisions)| {
        asked.update_value(change);
        desk.send::<ChooseProvisions>(asked.get_value(), rustle());
    };
    let food_value = bound(desk, food, move |item| ask(&|asked| asked.food = item.clone()));
    let remedy_value = bound(desk, remedy, move |item| ask(&|asked| asked.remedy = item.clone()));
    let remedy_label = t!("fighter-remedy", percent = content().parties.rules.potion_percent);
    view! {
        <Provision desk virtue=Virtue::Food label=t!("fighter-food") stored=food value=food_value />
        <Provision desk virtue=Virtue::Healing label=remedy_label stored=remedy value=remedy_value />
    }
}

/// What the bank has of one virtue, to choose from.
#[component]
fn Provision(
    desk: Desk,
    virtue: Virtue,
    label: String,
    stored: Memo<Option<ItemId>>,
    value: RwSignal<String>,
) -> impl IntoView {
    let options = Memo::new(move |_| {
        let fitting =
            content().items.iter().filter(|item| item.ware.as_ref().is_some_and(|ware| ware.virtue == Some(virtue)));
        let at_hand =
            fitting.map(|item| &item.id).filter(|id| desk.banked(id) > 0 || stored.read().as_ref() == Some(id));
        let named = at_hand.map(|id| (id.to_string(), format!("{} ({})", item_name(id), count(desk.banked(id)))));
        [(String::new(), t!("fighter-nothing"))].into_iter().chain(named).collect::<Vec<_>>()
    });
    view! { <Select label options value /> }
}
