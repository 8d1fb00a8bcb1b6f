//! The strip that shows the account's job on every screen, and the buttons that begin one.

use crate::desk::{Desk, and_then, rustle};
use crate::marks::{Figures, Gauge, task_mark};
use crate::raid;
use crate::report::Report;
use crate::words::task_name;
use kit::sound::Cue;
use kit::widgets::{Icon, OfferButton, Vial};
use kit::words::{count, moment};
use kit::{content, links, t};
use leptos::prelude::*;
use shared::basics::MINUTE;
use shared::endpoints::Nothing;
use shared::endpoints::trades::{BeginJob, DropNextJob, NewJob, QueueJob, StopJob};
use shared::trades::{Assignment, Job, Task};

/// `is_at_work` while the screen is the one where jobs are chosen.
#[component]
pub fn JobStrip(desk: Desk, #[prop(into)] is_at_work: Signal<bool>) -> impl IntoView {
    let is_report_open =
        RwSignal::new(untrack(|| desk.citizen(|it| it.has_been_away(desk.view.read().city.now, &content().trades))));
    let assignment = Memo::new(move |_| desk.citizen(|citizen| citizen.job.as_ref().map(|job| job.assignment.clone())));
    let is_working = Memo::new(move |_| assignment.read().is_some());
    let (stop, drop) = (desk.offer::<StopJob>(|| Nothing {}, rustle), desk.offer::<DropNextJob>(|| Nothing {}, rustle));
    let next = move || {
        let Assignment { task, .. } = desk.citizen(|citizen| citizen.next.clone())?;
        Some(view! {
            <p class="next-job">
                {t!("job-next", job = task_name(&task, &desk.view.read()))}
                <button
                    class="mark"
                    aria-label=t!("job-drop-next")
                    title=t!("job-drop-next")
                    on:click=move |_| drop.press()
                >
                    "×"
                </button>
            </p>
        })
    };
    view! {
        <section class="job-strip frame" class:brief=move || is_working.get() || is_at_work.get() aria-label=t!("job")>
            {move || task_mark(assignment.read().as_ref().map(|assignment| &assignment.task))}
            <div class="doing">
                {move || {
                    desk.citizen(|citizen| citizen.job.clone()).map_or_else(|| resting(desk), |job| working(desk, job))
                }}
                <Show when=move || {
                    is_working.get()
                }>
                    {move || match desk
                        .citizen(|it| it.job.as_ref().and_then(|job| Some((job.done, job.assignment.count?))))
                    {
                        Some((done, all)) => view! { <Gauge done all /> }.into_any(),
                        None => {
                            view! { <Vial value=Signal::derive(move || desk.seconds_of_minute()) full=MINUTE as u32 /> }
                                .into_any()
                        }
                    }}
                </Show> {next}
            </div>
            <div class="job-ways">
                <button class="button" on:click=move |_| is_report_open.set(true)>
                    <Icon glyph="scroll-unfurled" />
                    <span>{t!("report-open")}</span>
                </button>
                <Show
                    when=move || is_working.get()
                    fallback=move || {
                        view! {
                            <a class="button sand" hidden=is_at_work href=links::city_at(desk.id(), "work")>
                                {t!("job-choose")}
                            </a>
                        }
                    }
                >
                    <OfferButton offer=stop>
                        <Icon glyph="halt" />
                        <span>{t!("job-stop")}</span>
                    </OfferButton>
                </Show>
            </div>
        </section>
        <Show when=move || is_report_open.get() && raid::unseen(desk).is_none()>
            <Report desk close=Callback::new(move |()| is_report_open.set(false)) />
        </Show>
    }
}

fn working(desk: Desk, Job { assignment: Assignment { hero, task, count: limit }, done, .. }: Job) -> AnyView {
    let (view, until) = (desk.view.read(), desk.citizen(|citizen| Some(citizen.attended_until)));
    let progress = match limit {
        Some(limit) => t!("job-count", done = count(done), count = count(limit)),
        None => t!("job-so-far", done = count(done)),
    };
    let other = view.names.get(&hero).filter(|_| hero != desk.id()).map(|name| t!("job-by", name = name.as_str()));
    let ends_sooner = |until| view.rate.as_ref().is_some_and(|rate| rate.ends_between(view.city.now, until));
    let term = match until.filter(|&until| until > view.city.now) {
        Some(until) => (!ends_sooner(until)).then(|| t!("job-until", time = moment(until))),
        None => Some(t!("job-resting")),
    };
    let wait = (matches!(task, Task::Fight { .. }) && view.rate.is_none()).then(|| {
        if desk.citizen(|it| it.veteran.delver.is_some()) {
            t!("job-after-dungeon")
        } else {
            t!("party-waits-for-more")
        }
    });
    view! {
        <h2>
            {task_name(&task, &view)}
            <small>{[Some(progress), other, term].into_iter().flatten().collect::<Vec<_>>().join(" · ")}</small>
        </h2>
        {wait.map(|wait| view! { <p class="note">{wait}</p> })}
        {view.rate.clone().map(|rate| view! { <Figures task rate /> })}
    }
    .into_any()
}

fn resting(desk: Desk) -> AnyView {
    let last = desk.citizen(|citizen| citizen.report.stoppages.last().cloned());
    let why = last.map(|it| {
        format!("{}: {}", task_name(&it.assignment.task, &desk.view.read()), kit::words::explain(&it.reason))
    });
    view! { <h2>{t!("job-none")} <small>{why}</small></h2> }.into_any()
}

/// Starting a job now, and queueing it if there is one already.
#[component]
pub fn Starting(
    desk: Desk,
    #[prop(into)] job: Signal<NewJob>,
    #[prop(optional)] label: Option<String>,
    #[prop(optional)] after: Option<Callback<()>>,
) -> impl IntoView {
    let after = after.unwrap_or_else(|| Callback::new(|()| {}));
    let named = move || task_name(&job.read().task, &desk.view.read());
    let begin = desk.offer::<BeginJob>(move || job.get(), move || (Cue::Craft, Some(t!("job-begun", job = named()))));
    let queue = desk.offer::<QueueJob>(move || job.get(), move || (Cue::Rustle, Some(t!("job-queued", job = named()))));
    let (begin, queue) = (and_then(begin, after), and_then(queue, after));
    let is_running = move || {
        let NewJob { task, amount } = job.get();
        let running = desk.citizen(|citizen| citizen.job.as_ref().map(|job| job.assignment.clone()));
        amount.is_none() && running == Some(Assignment { hero: desk.id(), task, count: None })
    };
    let label = StoredValue::new(label.unwrap_or_else(|| t!("job-begin")));
    view! {
        <div class="deal">
            <Show when=move || !is_running() fallback=|| view! { <p class="note">{t!("job-running")}</p> }>
                <OfferButton offer=begin main=true>
                    {label.get_value()}
                </OfferButton>
                <Show when=move || desk.citizen(|citizen| citizen.job.is_some())>
                    <OfferButton offer=queue>{t!("job-queue")}</OfferButton>
                </Show>
            </Show>
        </div>
    }
}
