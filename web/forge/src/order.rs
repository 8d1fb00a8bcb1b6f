//! What is asked of the forge: a spend or a grade, and what kind of piece.

use crate::odds::OddsTable;
use kit::things::form_virtue;
use kit::widgets::{AmountPicker, Select};
use kit::words::{count, name};
use kit::{content, t};
use leptos::prelude::*;
use shared::adventure::Forging;
use shared::basics::{GearSlot, Grade};
use shared::forge::Spend;

/// The most notches of the slider between the prices of two grades.
const NOTCHES_A_GRADE: u32 = 12;

#[derive(Clone, Copy)]
pub struct ForgeOrder {
    /// The grade to buy. Without one, `orbs` are spent.
    pub grade: RwSignal<Option<Grade>>,
    pub orbs: RwSignal<u64>,
    /// The id of a slot, or empty for any.
    pub slot: RwSignal<String>,
    /// The id of a form, or empty for any.
    pub form: RwSignal<String>,
}

impl ForgeOrder {
    /// It starts at a modest spend that `orbs` cover, so that one hasty press cannot empty a pouch.
    pub fn within(orbs: u64) -> Self {
        let modest = [Grade::F, Grade::E, Grade::D].map(|grade| u64::from(content().forge.price(grade)));
        let price = modest.into_iter().rfind(|&price| price <= orbs);
        let (grade, slot, form) = Default::default();
        Self { grade, orbs: RwSignal::new(price.unwrap_or(1)), slot, form }
    }

    fn chosen_slot(self) -> Option<GearSlot> {
        GearSlot::SET.into_iter().find(|slot| *self.slot.read() == slot.id())
    }

    /// None for a number of orbs that the forge would refuse.
    fn spend(self) -> Option<Spend> {
        self.grade.get().map(Spend::Grade).or_else(|| Spend::orbs(self.orbs.get()).ok().filter(|_| self.orbs.get() > 0))
    }

    pub fn cost(self) -> u64 {
        self.grade.get().map_or(self.orbs.get(), |grade| content().forge.price(grade).into())
    }

    pub fn forging(self) -> Forging {
        let (grade, form) = (self.grade.get(), self.form.get());
        Forging {
            grade,
            orbs: grade.is_none().then(|| self.orbs.get().into()),
            slot: self.chosen_slot(),
            form: (!form.is_empty()).then(|| form.as_str().into()),
        }
    }
}

/// `most` is what the button for the most orbs sets, though never more than still improves the odds.
#[component]
pub fn OrderForm(order: ForgeOrder, #[prop(into)] most: Signal<u64>) -> impl IntoView {
    let buys = Memo::new(move |_| order.grade.read().is_some());
    let buy = move |_| {
        let within = |grade: &Grade| u64::from(content().forge.price(*grade)) <= order.cost();
        order.grade.set(Some(Grade::ALL.into_iter().rfind(within).unwrap_or_default()));
    };
    let choice = move || match buys.get() {
        true => view! { <PriceList order /> }.into_any(),
        false => view! { <Slider order most /> }.into_any(),
    };
    view! {
        <div class="segments">
            <button
                type="button"
                aria-pressed=move || (!buys.get()).to_string()
                on:click=move |_| order.grade.set(None)
            >
                {t!("forge-by-orbs")}
            </button>
            <button type="button" aria-pressed=move || buys.get().to_string() on:click=buy>
                {t!("forge-by-grade")}
            </button>
        </div>
        {choice}
        <Narrowing order />
    }
}

#[component]
fn PriceList(order: ForgeOrder) -> impl IntoView {
    let offer = move |grade: Grade| {
        let price = content().forge.price(grade);
        view! {
            <button
                type="button"
                class=format!("line grade-{}", grade.letter())
                aria-pressed=move || (order.grade.get() == Some(grade)).to_string()
                on:click=move |_| order.grade.set(Some(grade))
            >
                <b class="badge">{grade.letter()}</b>
                <span>{t!("forge-set-points", points = content().gear.grade(grade).set_points)}</span>
                <b>{t!("orb-count", count = price)}</b>
            </button>
        }
    };
    view! {
        <p class="note">{t!("forge-by-grade-about")}</p>
        <div class="price-list">{Grade::ALL.map(offer)}</div>
    }
}

/// Each step multiplies the spend, and every price is one of them.
fn notches() -> Vec<u64> {
    let between = |pair: &[u32]| {
        let (low, high) = (f64::from(pair[0]), f64::from(pair[1]));
        (0..=NOTCHES_A_GRADE)
            .map(move |step| (low * (high / low).powf(f64::from(step) / f64::from(NOTCHES_A_GRADE))).round() as u64)
    };
    let mut notches: Vec<_> = content().forge.prices.windows(2).flat_map(between).collect();
    notches.dedup();
    notches
}

#[component]
fn Slider(order: ForgeOrder, most: Signal<u64>) -> impl IntoView {
    let (forge, notches) = (&content().forge, StoredValue::new(notches()));
    let (last, top) = (notches.read_value().len() - 1, u64::from(forge.price(Grade::S)));
    let notch_of = move |orbs: u64| notches.read_value().partition_point(|&notch| notch <= orbs).saturating_sub(1);
    let slide = move |event| {
        let notch = event_target_value(&event).parse().ok().and_then(|at: usize| notches.read_value().get(at).copied());
        notch.into_iter().for_each(|orbs| order.orbs.set(orbs));
    };
    let chances = Signal::derive(move || {
        let odds = order.spend().map(|spend| forge.odds(spend));
        Grade::ALL.map(|grade| odds.map(|odds| odds.written_out(grade)).unwrap_or_default())
    });
    let mark = move |grade: Grade| {
        let left = format!("{}%", notch_of(forge.price(grade).into()) as f64 * 100.0 / last as f64);
        view! {
            <b class=format!("grade-{}", grade.letter()) style=("left", left)>
                {grade.letter()}
            </b>
        }
    };
    view! {
        <p class="note">{t!("forge-by-orbs-about", candidates = forge.candidates)}</p>
        <div class="slider">
            <input
                type="range"
                min=0
                max=last
                aria-label=t!("forge-spend")
                aria-valuetext=move || t!("orb-count", count = order.orbs.get())
                prop:value=move || notch_of(order.orbs.get())
                on:input=slide
            />
            <p aria-hidden="true">{Grade::ALL.map(mark)}</p>
        </div>
        <div class="spread spend">
            <span>{t!("forge-spend")}</span>
            <AmountPicker amount=order.orbs most=Signal::derive(move || most.get().min(top)) />
        </div>
        <Show when=move || { order.orbs.get() >= top }>
            <p class="fault">{t!("forge-overspend", price = count(top))}</p>
        </Show>
        <OddsTable chances />
    }
}

#[component]
fn Narrowing(order: ForgeOrder) -> impl IntoView {
    let any = || [(String::new(), t!("forge-any"))].into_iter();
    let slots: Vec<_> = any().chain(GearSlot::SET.map(|slot| (slot.id().into(), name("slot", slot.id())))).collect();
    let forms = Memo::new(move |_| {
        let fitting =
            content().gear.forms.iter().filter(|it| order.chosen_slot().is_none_or(|slot| it.slots.contains(&slot)));
        let mut forms: Vec<_> = fitting.map(|form| (form.id.to_string(), name("form", &form.id))).collect();
        forms.sort_by(|(_, first), (_, second)| first.cmp(second));
        any().chain(forms).collect::<Vec<_>>()
    });
    Effect::new(move || {
        if forms.read().iter().all(|(id, _)| *id != *order.form.read_untracked()) {
            order.form.set(String::new());
        }
    });
    let serves = move || {
        let form = content().gear.forms.get(&order.form.read().as_str().into())?;
        Some(view! { <p class="note">{form_virtue(form)}</p> })
    };
    view! {
        <div class="narrowing">
            <Select label=t!("forge-slot") options=slots value=order.slot />
            <Select label=t!("forge-form") options=forms value=order.form />
            {serves}
        </div>
    }
}
