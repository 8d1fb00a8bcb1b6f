//! The next raid: what is known of it, how the city would stand, and what can still be done.

use crate::desk::Desk;
use crate::job::Starting;
use crate::marks::{Figures, Gauge};
use crate::prayer::Bones;
use crate::raid::LastRaid;
use crate::words::span_until;
use kit::sound::Cue;
use kit::widgets::{OfferButton, TrainingBar};
use kit::words::{about, count, moment, name, number, time_of_day};
use kit::{content, t};
use leptos::prelude::*;
use shared::endpoints::raids::{ChosenHelper, HireHelper};
use shared::endpoints::trades::NewJob;
use shared::raids::{Helper, INTEL_LEVELS, Stroke, Vigil};
use shared::trades::Task;
use shared::training::Discipline;

#[component]
pub fn Defence(desk: Desk) -> impl IntoView {
    let (tables, vigil) = (&content().raids, Memo::new(move |_| desk.view.read().vigil.clone()));
    let share = move |of: fn(&Vigil) -> (u64, u64)| Signal::derive(move || of(&vigil.read()));
    let scouted =
        share(|it| it.full_scouting(&content().raids).map_or((1, 1), |full| (it.scouting.into(), full.into())));
    let drilled = share(|it| (it.drill.into(), it.full_drill(&content().raids).into()));
    let sabotaged = share(|it| (it.sabotage.into(), it.full_sabotage(&content().raids).into()));
    let offered =
        Signal::derive(move || (vigil.read().devotion, Vigil::full_devotion(desk.view.read().city.people(), tables)));
    let camp = Task::Fight { enemy: content().parties.raiders.clone() };
    let scouting = Signal::derive(move || t!("defence-scout-about", level = vigil.read().intel, levels = INTEL_LEVELS));
    view! {
        <div class="vigil">
            <Threat desk vigil />
            <Strength desk />
            <Measure title=t!("defence-scout") about=scouting progress=scouted>
                <TrainingBar hero=desk.hero discipline=Discipline::Reconnaissance />
                <Chore desk task=Task::Scout {} />
            </Measure>
            <Measure title=t!("defence-drill") about=t!("defence-drill-about") progress=drilled>
                <Chore desk task=Task::Drill {} />
            </Measure>
            <Measure
                title=t!("defence-sabotage")
                about=t!("defence-sabotage-about", percent = tables.readiness.sabotage_percent)
                progress=sabotaged
            >
                <Chore desk task=camp />
            </Measure>
            <Measure
                title=t!("defence-devotion")
                about=t!("defence-devotion-about", devotion = tables.readiness.devotion_a_defence)
                progress=offered
            >
                <Bones desk task=|bones| Task::Offer { bones } label=t!("prayer-offer") />
            </Measure>
            <Helpers desk vigil />
            <LastRaid desk />
        </div>
    }
}

#[component]
fn Threat(desk: Desk, vigil: Memo<Vigil>) -> impl IntoView {
    let range = |[least, most]: [u32; 2]| {
        if least == most { number(least) } else { format!("{}–{}", number(least), number(most)) }
    };
    let setups = Memo::new(move |_| {
        let (defence, strength) = (desk.view.read().defence, vigil.read().strength);
        desk.consult(|worker| Ok(strength.map(|it| worker.commons.raid_setup(defence, it, worker.tables)))).ok()
    });
    let odds =
        Memo::new(move |_| setups.get().map(|[weakest, strongest]| [strongest, weakest].map(|it| it.hold_percent())));
    let facts = move || {
        let Vigil { lands: [earliest, latest], is_dragon, camp, .. } = vigil.get();
        let (when, soon) = match earliest == latest {
            true => (moment(earliest), "raid-in-exactly"),
            false => (format!("{} – {}", moment(earliest), time_of_day(latest)), "raid-in"),
        };
        let who =
            is_dragon.map_or_else(|| t!("raid-unknown"), |it| if it { t!("raid-dragon") } else { t!("raid-raiders") });
        let sabotage = vigil.read().sabotage_percent(&content().raids);
        view! {
            <dl class="city-figures">
                <dt>{t!("raid-when")}</dt>
                <dd>{when} <small>{t!(soon, time = span_until(desk.view.read().city.now, earliest))}</small></dd>
                <dt>{t!("raid-who")}</dt>
                <dd>{who}</dd>
                <dt>{t!("raid-strength")}</dt>
                <dd>
                    {setups.get().map(|setups| range(setups.map(|it| it.strength)))}
                    <small>{(sabotage > 0).then(|| t!("raid-sabotaged", percent = sabotage))}</small>
                </dd>
                <dt>{t!("raid-where")}</dt>
                <dd>{camp.map_or_else(|| t!("raid-unknown"), |camp| name("camp", camp))}</dd>
            </dl>
        }
    };
    let losses = content().raids.losses;
    view! {
        <section class="sheet vellum next-raid">
            <h2>{move || t!("raid-number", number = vigil.read().number)}</h2>
            {facts}
            <p class="prospect">{move || odds.get().map(|odds| t!("raid-odds", percent = range(odds)))}</p>
            <p class="note">
                {t!(
                    "raid-stakes", people = losses.people_percent, stockpile = losses.stockpile_percent, treasury = losses.treasury_percent
                )}
            </p>
        </section>
    }
}

#[component]
fn Strength(desk: Desk) -> impl IntoView {
    let defence = Memo::new(move |_| desk.view.read().defence);
    let rules = content().raids.readiness;
    let part = move |(stroke, points): (Stroke, u32)| {
        let hint =
            t!(&format!("stroke-{}-about", stroke.id()), arrows = rules.arrows_a_defence, most = rules.arrows_a_person);
        view! {
            <li class="line">
                <span>{name("stroke", stroke.id())} <small>{hint}</small></span>
                <b>{number(points)}</b>
            </li>
        }
    };
    view! {
        <section class="sheet frame garrison">
            <h2 class="spread">{t!("raid-defence")} <b>{move || number(defence.get().total())}</b></h2>
            <ul>{move || defence.get().parts().map(part)}</ul>
        </section>
    }
}

#[component]
fn Measure(
    title: String,
    #[prop(into)] about: Signal<String>,
    progress: Signal<(u64, u64)>,
    children: Children,
) -> impl IntoView {
    let percent = move || (100 * progress.get().0).checked_div(progress.get().1).unwrap_or(0).min(100);
    view! {
        <section class="sheet frame measure" aria-label=title.clone()>
            <h2 class="spread">{title.clone()} <b>{move || t!("percent", value = percent())}</b></h2>
            {move || view! { <Gauge done=progress.get().0 all=progress.get().1 /> }}
            <p class="note">{about}</p>
            {children()}
        </section>
    }
}

#[component]
fn Chore(desk: Desk, task: Task) -> impl IntoView {
    let job = NewJob { task: task.clone(), amount: None };
    view! {
        {move || desk.rate(task.clone(), None).map(|rate| view! { <Figures task=task.clone() rate /> })}
        <Starting desk job />
    }
}

#[component]
fn Helpers(desk: Desk, vigil: Memo<Vigil>) -> impl IntoView {
    let rules = content().raids.favour;
    let helper = move |helper: Helper| {
        let offer = desk.offer::<HireHelper>(move || ChosenHelper { helper }, || (Cue::Marbles, None));
        let stays = move || {
            let (now, until) = (desk.view.read().city.now, vigil.read().helpers.get(&helper).copied()?);
            (until > now).then(|| t!("city-season-ends", time = span_until(now, until)))
        };
        view! {
            <li class="line">
                <span>
                    {name("helper", helper.id())} <small>{about("helper", helper.id())}</small>
                    <small class="staying">{stays}</small>
                </span>
                <OfferButton offer quiet=true>
                    {t!("helper-hire")}
                </OfferButton>
            </li>
        }
    };
    view! {
        <section class="sheet frame helpers">
            <h2 class="spread">
                {t!("favour")} <b>{move || count(desk.citizen(|it| it.favour(&content().raids)))}</b>
            </h2>
            <p class="note">
                {t!(
                    "favour-about", gifts = rules.gifts_a_favour, price = rules.helper_price, hours = rules.helper_hours
                )}
            </p>
            <ul>{Helper::ALL.map(helper)}</ul>
        </section>
    }
}
