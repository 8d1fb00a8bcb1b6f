//! One building: what it does, its fund for the next level, and its fittings.

use crate::desk::Desk;
use crate::job::Starting;
use crate::marks::Need;
use crate::recipe::origin;
use crate::town::picture;
use crate::words::{building_name, effect_names};
use kit::sound::Cue;
use kit::things::{item, item_name};
use kit::widgets::{Dialog, Marbles, OfferButton, Tile};
use kit::words::{about, count, explain, name, signed};
use kit::{content, t};
use leptos::prelude::*;
use shared::basics::{Lot, Rejection};
use shared::city::{CityBuilding, Fitting, WorksRejection};
use shared::endpoints::city::{AllotToBuilding, Contribution, FundBuilding, InstallFitting, Installation};
use shared::endpoints::trades::NewJob;
use shared::ledger::{Books, Hoard};
use shared::trades::Task;

#[component]
pub fn BuildingSheet(desk: Desk, building: &'static CityBuilding, close: Callback<()>) -> impl IntoView {
    let (tables, level) = (&content().city, Memo::new(move |_| desk.view.read().city.level(&building.id)));
    let lacking = Memo::new(move |_| {
        let (view, mut books) = (desk.view.read(), Books::default());
        view.funds.get(&building.id).into_iter().for_each(|fund| books.open_hoard(building.fund(), fund));
        view.city.shortfall(building, tables, &books)
    });
    let is_open = Memo::new(move |_| lacking.read().is_ok());
    let column = move |title: String, level: u32| {
        let benefits = benefits(building, level).into_iter().map(|benefit| view! { <li>{benefit}</li> });
        (1..=tables.top_level()).contains(&level).then(|| {
            view! {
                <div>
                    <h3>{title}</h3>
                    <ul>{benefits.collect_view()}</ul>
                </div>
            }
        })
    };
    let standing = move || if level.get() == 0 { t!("building-unbuilt") } else { t!("level", level = level.get()) };
    let fittings: Vec<_> = tables.fittings.iter().filter(|fitting| fitting.building == building.id).collect();
    view! {
        <Dialog title=building_name(&building.id) close>
            <div class="ware-head">
                <img src=move || picture(building, level.get().max(1)) alt="" />
                <p>
                    <strong>{standing}</strong>
                    <span class="note">{about("city-building", &building.id)}</span>
                </p>
            </div>
            <Show when=move || desk.view.read().city.damaged.contains(&building.id)>
                <p class="fault">{t!("building-damaged")}</p>
            </Show>
            <div class="benefits">
                {move || column(t!("building-now"), level.get())}
                {move || column(t!("building-at-level", level = level.get() + 1), level.get() + 1)}
            </div>
            <Show
                when=move || is_open.get()
                fallback=move || {
                    lacking
                        .get()
                        .err()
                        .map(|why| {
                            view! {
                                <p>
                                    <strong>{explain(&why.to_problem())}</strong>
                                </p>
                            }
                        })
                }
            >
                <Fund desk building lacking />
            </Show>
            <Show when=move || desk.view.read().city.queue.iter().any(|site| site.building == building.id)>
                <Starting
                    desk
                    job=NewJob {
                        task: Task::Build {},
                        amount: None,
                    }
                    label=t!("city-labour")
                    after=close
                />
            </Show>
            {(!fittings.is_empty()).then(|| view! { <h3>{t!("building-fittings")}</h3> })}
            {fittings.into_iter().map(|fitting| view! { <FittingLine desk fitting /> }).collect_view()}
        </Dialog>
    }
}

/// What a building does in all at `level`.
fn benefits(building: &CityBuilding, level: u32) -> Vec<String> {
    let (tables, mut benefits) = (&content().city, effect_names(&building.effects, 100 * level));
    let homes = tables.homes.get(level as usize).filter(|_| building.id == tables.housing);
    benefits.extend(homes.map(|homes| t!("boon-homes", value = signed(homes - tables.homes[0]))));
    let metal = content().trades.recipes.iter().find(|recipe| building.id == tables.smithy && recipe.smithy == level);
    benefits.extend(metal.map(|recipe| t!("building-opens", item = item_name(&recipe.id))));
    benefits.extend(softens(building.id.as_ref(), level));
    benefits
}

fn softens(id: &str, times: u32) -> Option<String> {
    let softened = content().happenings.all().filter_map(|(_, happening)| {
        let percent = t!("percent", value = happening.shelter.get(id)? * times);
        Some(format!("{} {percent}", name("happening", &happening.id)))
    });
    let softened: Vec<_> = softened.collect();
    (!softened.is_empty()).then(|| t!("building-softens", happenings = softened.join(", ")))
}

#[component]
fn Fund(desk: Desk, building: &'static CityBuilding, lacking: Memo<Result<Hoard, WorksRejection>>) -> impl IntoView {
    let (tables, level) = (&content().city, move || desk.view.read().city.level(&building.id) + 1);
    let lacking = move || lacking.get().unwrap_or_default();
    let needs = move || {
        let (cost, lacking) = (tables.cost(building, level()).unwrap_or_default(), lacking());
        let need = |Lot { item: id, count: needs }| {
            let source = if item(&id).ware.is_some() { origin(&id) } else { t!("building-import") };
            let note = format!("{} · {source}", t!("building-in-bank", count = desk.banked(&id)));
            view! { <Need hero=desk.id() has=needs - lacking.count(&id) needs note item=id /> }
        };
        view! {
            {cost.lots.into_iter().map(need).collect_view()}
            <li class="line">
                <span>
                    <Marbles count=cost.marbles />
                    <small>{t!("building-marbles", count = desk.view.read().bank.marbles)}</small>
                </span>
                <b class:short=lacking.marbles
                    != 0>{format!("{} / {}", count(cost.marbles - lacking.marbles), count(cost.marbles))}</b>
            </li>
        }
    };
    let contribution = |Hoard { marbles, lots }| Contribution {
        building: building.id.clone(),
        marbles: (marbles > 0).then(|| marbles.into()),
        items: lots.into_iter().map(Into::into).collect(),
    };
    let (own, common) =
        (move || lacking().within(&desk.view.read().bank), move || lacking().within(&desk.view.read().stockpile));
    let give = desk.offer::<FundBuilding>(move || contribution(own()), || (Cue::Build, None));
    let allot = desk.offer::<AllotToBuilding>(move || contribution(common()), || (Cue::Build, None));
    view! {
        <h3 class="spread">
            {move || t!("building-fund", level = level())}
            <small>{move || t!("building-labour", labour = tables.labour(building, level()))}</small>
        </h3>
        <ul class="price">{needs}</ul>
        <Show when=move || !own().is_empty() fallback=|| view! { <p class="note">{t!("building-nothing-to-give")}</p> }>
            <OfferButton offer=give main=true>
                {t!("building-give")}
            </OfferButton>
        </Show>
        <Show when=move || !common().is_empty()>
            <OfferButton offer=allot>{t!("building-allot")}</OfferButton>
        </Show>
    }
}

#[component]
fn FittingLine(desk: Desk, fitting: &'static Fitting) -> impl IntoView {
    let is_fitted = move || desk.view.read().city.fittings.contains(&fitting.id);
    let is_at_hand = move || desk.banked(&fitting.id) + desk.view.read().stockpile.count(&fitting.id) > 0;
    let offer = desk.offer::<InstallFitting>(|| Installation { fitting: fitting.id.clone() }, || (Cue::Build, None));
    let mut facts = effect_names(&fitting.effects, 100);
    facts.extend(softens(fitting.id.as_ref(), 1));
    let state = move || match is_fitted() {
        true => t!("building-fitted"),
        false => format!("{} · {}", t!("building-fitting-from", level = fitting.level), origin(&fitting.id)),
    };
    view! {
        <div class="line">
            <Tile id=fitting.id.clone() />
            <span>{item_name(&fitting.id)} <small>{facts.join(" · ")}</small> <small>{state}</small></span>
        </div>
        <Show when=move || !is_fitted() && is_at_hand()>
            <OfferButton offer>{t!("building-fit")}</OfferButton>
        </Show>
    }
}
