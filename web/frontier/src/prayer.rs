//! Prayers, and the bones that pay for them or ward the city.

use crate::desk::{Desk, rustle};
use crate::job::Starting;
use crate::marks::Figures;
use crate::potion::Potion;
use kit::things::{item_name, party_bonus};
use kit::widgets::Select;
use kit::words::{count, name};
use kit::{content, t};
use leptos::prelude::*;
use parties::looks::Glyph;
use shared::basics::ItemId;
use shared::endpoints::parties::{ChoosePrayers, Prayers};
use shared::endpoints::trades::NewJob;
use shared::parties::Prayer;
use shared::trades::Task;
use shared::training::Discipline;

#[component]
pub fn Shrine(desk: Desk) -> impl IntoView {
    let tables = &content().parties;
    let points = move || t!("prayer-points", points = desk.citizen(|it| it.veteran.prayer_points));
    view! {
        <h3>{points} <span class="note">{t!("prayers-about", most = tables.camp.most_prayers)}</span></h3>
        <ul class="jobs">{tables.prayers.iter().map(|prayer| view! { <PrayerCard desk prayer /> }).collect_view()}</ul>
        <Bones desk task=|bones| Task::Bury { bones } label=t!("prayer-bury") />
        <Potion desk discipline=Discipline::Prayer />
    }
}

/// One too many takes the place of the one that was chosen first.
#[component]
fn PrayerCard(desk: Desk, prayer: &'static Prayer) -> impl IntoView {
    let chosen = move || desk.citizen(|citizen| citizen.veteran.prayers.clone());
    let toggled = move || {
        let (before, most) = (chosen(), content().parties.camp.most_prayers as usize);
        let mut prayers: Vec<_> = before.iter().filter(|id| **id != prayer.id).cloned().collect();
        prayers.extend((!before.contains(&prayer.id)).then(|| prayer.id.clone()));
        Prayers { prayers: prayers.split_off(prayers.len().saturating_sub(most)) }
    };
    let offer = desk.offer::<ChoosePrayers>(toggled, rustle);
    let is_locked = move || desk.hero.read().training[&Discipline::Prayer].level < prayer.level;
    view! {
        <li>
            <button
                class="line"
                class:unready=is_locked
                aria-pressed=move || chosen().contains(&prayer.id).to_string()
                on:click=move |_| offer.press()
            >
                <span class="art emblem">
                    <Glyph icon=prayer.icon.clone() />
                </span>
                <span>
                    {name("prayer", &prayer.id)} <small>{party_bonus(prayer.bonus, prayer.percent)}</small>
                    <small>
                        {t!("job-opens", level = prayer.level)} " · " {t!("prayer-cost", points = prayer.points)}
                    </small>
                </span>
            </button>
        </li>
    }
}

/// A job with the bones that the player picks from their bank.
#[component]
pub fn Bones(desk: Desk, task: fn(ItemId) -> Task, label: String) -> impl IntoView {
    let all = || content().parties.areas.iter().map(|area| &area.bones);
    let best = untrack(|| all().rfind(|bones| desk.banked(bones) > 0)).or(all().next());
    let picked = RwSignal::new(best.map(ItemId::to_string).unwrap_or_default());
    let options = Memo::new(move |_| {
        let at_hand = all().filter(|bones| desk.banked(bones) > 0 || *picked.read() == bones.as_ref());
        at_hand
            .map(|it| (it.to_string(), format!("{} ({})", item_name(it), count(desk.banked(it)))))
            .collect::<Vec<_>>()
    });
    let job = Signal::derive(move || NewJob { task: task(picked.read().as_str().into()), amount: None });
    view! {
        <Select label=t!("prayer-bones") options value=picked />
        {move || desk.rate(job.get().task, None).map(|rate| view! { <Figures task=job.get().task rate /> })}
        <Starting desk job label />
    }
}
