//! One kind of enemy before it is fought: how the hero would fare, what it does, and what it leaves.

use crate::desk::Desk;
use crate::job::Starting;
use crate::marks::Figures;
use crate::words::yield_name;
use kit::things::lot_name;
use kit::widgets::{Dialog, Tile};
use kit::words::{about, name, number};
use kit::{content, links, t};
use leptos::prelude::*;
use parties::looks::{EnemyMedal, Weaknesses, counter, seconds};
use shared::basics::Lot;
use shared::endpoints::trades::NewJob;
use shared::parties::{Breed, Drop, Enemy, Onslaught, PartySetup, Victim};
use shared::trades::{Assignment, Task};

fn task(breed: &Breed) -> Task {
    Task::Fight { enemy: breed.id.clone() }
}

#[component]
pub fn EnemyCard(desk: Desk, breed: &'static Breed, tab: &'static str) -> impl IntoView {
    let assignment = move || Assignment { hero: desk.id(), task: task(breed), count: None };
    let prospects = Memo::new(move |_| {
        desk.consult(|worker| Ok((worker.rate(&assignment())?, worker.admit(&assignment()).is_ok()))).ok()
    });
    let figures = move || {
        let (rate, _) = prospects.get()?;
        Some(format!("{} · {}", t!("job-win-percent", percent = rate.win_percent?), yield_name(&task(breed), &rate)))
    };
    let is_current =
        move || desk.citizen(|citizen| citizen.job.as_ref().is_some_and(|job| job.assignment.task == task(breed)));
    view! {
        <li>
            <button
                class="line"
                class:unready=move || prospects.read().as_ref().is_none_or(|(_, is_ready)| !is_ready)
                aria-current=move || is_current().then_some("true")
                on:click=move |_| links::amend(&links::enemy(desk.id(), tab, &breed.id))
            >
                <EnemyMedal id=breed.id.clone() />
                <span>
                    {name("enemy", &breed.id)} <small>{name("role", &breed.role)}</small> <small>{figures}</small>
                </span>
                <Weaknesses weak=breed.weak resists=breed.resists percent=content().parties.rules.edge_percent />
            </button>
        </li>
    }
}

/// The sheet of the one that the address names.
#[component]
pub fn OpenedEnemy(desk: Desk, tab: &'static str) -> impl IntoView {
    let (tables, asked) = (&content().parties, links::in_query("enemy"));
    let close = Callback::new(move |()| links::amend(&links::fights(desk.id(), tab)));
    move || {
        let breed = tables.enemies.get(&asked.get()?.as_str().into()).filter(|breed| tables.haunt(breed).is_some())?;
        Some(view! { <EnemySheet desk breed close /> })
    }
}

#[component]
fn EnemySheet(desk: Desk, breed: &'static Breed, close: Callback<()>) -> impl IntoView {
    let setup = Memo::new(move |_| desk.consult(|worker| Ok(worker.setup_alone(desk.id(), &breed.id))).ok().flatten());
    let percent = content().parties.rules.edge_percent;
    view! {
        <Dialog title=name("enemy", &breed.id) close>
            <div class="enemy-sheet" tabindex="0" role="group" aria-label=name("enemy", &breed.id)>
                <div class="ware-head">
                    <EnemyMedal id=breed.id.clone() />
                    <ul>
                        <li>{about("role", &breed.role)}</li>
                        <li>{t!("enemy-weak", kind = name("damage", breed.weak.id()), percent = percent)}</li>
                        <li>{t!("enemy-resists", kind = name("damage", breed.resists.id()), percent = percent)}</li>
                    </ul>
                </div>
                {move || desk.rate(task(breed), None).map(|rate| view! { <Figures task=task(breed) rate /> })}
                {move || setup.read().as_ref().map(|setup| particulars(breed, setup))}
            </div>
            <Starting
                desk
                job=NewJob {
                    task: task(breed),
                    amount: None,
                }
                label=t!("enemy-fight")
                after=close
            />
        </Dialog>
    }
}

fn particulars(breed: &'static Breed, setup: &PartySetup) -> AnyView {
    let (tables, Enemy { rank, health, damage, swing_ticks, onslaughts, .. }) = (&content().parties, &setup.enemies[0]);
    let onslaught = |it: &Onslaught| {
        let blow = if it.victim == Victim::All {
            t!("onslaught-on-all", damage = it.damage)
        } else {
            t!("knack-damage", damage = it.damage)
        };
        let facts = [Some(blow), Some(t!("onslaught-every", seconds = seconds(it.every_ticks))), counter(it)];
        view! {
            <li>
                <b>{name("onslaught", &it.id)}</b>
                " "
                {facts.into_iter().flatten().collect::<Vec<_>>().join(" · ")}
            </li>
        }
    };
    let drop = |Drop { item, pieces, percent }| {
        view! {
            <li class="line">
                <Tile id=item.clone() />
                <span>{lot_name(&Lot::new(item, pieces.into()))}</span>
                <b>{t!("percent", value = f64::from(percent * tables.kept_percent(setup.hirelings())) / 100.0)}</b>
            </li>
        }
    };
    let drops = tables.tier_of(&setup.encounter).map(|tier| tables.drops(breed, tier, *rank).map(drop).collect_view());
    view! {
        <p class="note">{t!("enemy-estimate", count = setup.allies.len() - 1)}</p>
        <ul>
            <li>
                {t!(
                    "enemy-figures", health = number(*health), damage = number(*damage), seconds = seconds(*swing_ticks)
                )}
            </li>
            {onslaughts.iter().map(onslaught).collect_view()}
        </ul>
        <h3>{t!("enemy-drops")}</h3>
        <ul class="price">{drops}</ul>
    }
    .into_any()
}
