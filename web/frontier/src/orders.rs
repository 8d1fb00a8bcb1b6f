//! The board, with a note for each open order.

use crate::desk::{Desk, rustle};
use crate::marks::Gauge;
use crate::posting::Posting;
use crate::words::{span_until, task_name};
use kit::news::listed;
use kit::sound::Cue;
use kit::things::{item_name, lot_name};
use kit::widgets::{Marbles, OfferButton, Tile};
use kit::{content, t};
use leptos::prelude::*;
use shared::basics::Lot;
use shared::endpoints::frontier::OrderView;
use shared::endpoints::orders::{CancelOrder, ChosenOrder, Claim, ClaimOrder, FillOrder, Filling};
use shared::orders::{OrderKind, WorkOrder};
use shared::trades::Task;

#[component]
pub fn Board(desk: Desk) -> impl IntoView {
    let is_posting = RwSignal::new(false);
    let orders = move || desk.view.read().orders.clone();
    view! {
        <section class="order-board">
            <header>
                <p>{t!("orders-about", days = content().orders.days)}</p>
                <button class="button sand" on:click=move |_| is_posting.set(true)>
                    {t!("order-post")}
                </button>
            </header>
            <Show when=move || desk.view.read().orders.is_empty()>
                <p class="note">{t!("orders-none")}</p>
            </Show>
            <ul>
                <For each=orders key=|open| open.order.id children=move |open| view! { <Note desk first=open /> } />
            </ul>
        </section>
        <Show when=move || is_posting.get()>
            <Posting desk close=Callback::new(move |()| is_posting.set(false)) />
        </Show>
    }
}

#[component]
fn Note(desk: Desk, first: OrderView) -> impl IntoView {
    let WorkOrder { kind, requester, hero, reward, item, count, expires_at, .. } = first.order.clone();
    let open = Memo::new(move |_| {
        desk.view.read().orders.iter().find(|it| it.order.id == first.order.id).unwrap_or(&first).clone()
    });
    let is_own = requester == desk.view.read_untracked().account;
    let author = match desk.view.read_untracked().names.get(&hero) {
        Some(name) if !is_own => t!("order-by", name = name.as_str()),
        _ => t!("order-yours"),
    };
    let progress = move || {
        let OrderView { order, escrow, .. } = open.get();
        let is_ours = order.crafter == Some(desk.view.read().account);
        let remarks = [
            (!escrow.lots.is_empty()).then(|| t!("order-reagents", things = listed(0, &escrow.lots))),
            order.crafter.map(|_| if is_ours { t!("order-in-your-hands") } else { t!("order-in-hand") }),
            Some(t!("order-expires", time = span_until(desk.view.read().city.now, expires_at))),
        ];
        view! {
            <small>{t!("order-filled", filled = order.filled, count = count)}</small>
            <Gauge done=order.filled all=count />
            {remarks.into_iter().flatten().map(|remark| view! { <p class="note">{remark}</p> }).collect_view()}
        }
    };
    let kind_name = if kind == OrderKind::Crafting { t!("order-crafting") } else { t!("order-materials") };
    view! {
        <li class="order-note vellum" class:takeable=move || open.read().can_take>
            <div class="line">
                <Tile id=item.clone() amount=count />
                <span>
                    <strong>{item_name(&item)}</strong>
                    <small>{kind_name} " · " {author}</small>
                </span>
                {match reward {
                    0 => view! { <small>{t!("order-no-reward")}</small> }.into_any(),
                    _ => view! { <Marbles count=reward /> }.into_any(),
                }}
            </div>
            {progress}
            {action(desk, open, is_own)}
        </li>
    }
}

fn action(desk: Desk, open: Memo<OrderView>, is_own: bool) -> AnyView {
    let WorkOrder { id: order, kind, .. } = open.get_untracked().order;
    if is_own {
        let offer = desk.offer::<CancelOrder>(move || ChosenOrder { order }, rustle);
        return view! { <OfferButton offer>{t!("order-cancel")}</OfferButton> }.into_any();
    }
    if kind == OrderKind::Crafting {
        let begun =
            move || (Cue::Craft, Some(t!("job-begun", job = task_name(&Task::Order { order }, &desk.view.read()))));
        let offer = desk.offer::<ClaimOrder>(move || Claim { order, queue: false }, begun);
        let queue = desk.offer::<ClaimOrder>(move || Claim { order, queue: true }, rustle);
        let can_queue = move || desk.citizen(|citizen| citizen.job.is_some()) && queue.refusal.read().is_none();
        return view! {
            <Show when=move || open.read().order.crafter.is_none()>
                <OfferButton offer main=true>
                    {t!("order-claim")}
                </OfferButton>
                <Show when=can_queue>
                    <OfferButton offer=queue>{t!("job-queue")}</OfferButton>
                </Show>
            </Show>
        }
        .into_any();
    }
    let lot = move || {
        open.with(|open| Lot::new(&open.order.item, desk.banked(&open.order.item).min(open.order.left()).max(1)))
    };
    let paid = move || {
        let marbles = t!("marble-count", count = open.read().order.pay_for(lot().count));
        (Cue::Marbles, Some(t!("order-paid", things = lot_name(&lot()), marbles = marbles)))
    };
    let offer = desk.offer::<FillOrder>(move || Filling { order, amount: lot().count.into() }, paid);
    view! {
        <OfferButton offer main=true>
            {move || t!("order-fill", count = lot().count)}
        </OfferButton>
    }
    .into_any()
}
