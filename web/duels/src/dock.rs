//! The hero's buttons, each with what it will do.

use crate::forecast::headline;
use crate::stage::Scene;
use crate::tip::Tip;
use kit::browser::{Taps, on_key};
use kit::skills::{Chips, action_name, skill_glyph, tint};
use kit::widgets::{Dialog, Icon, Thing, complain};
use kit::words::{chance, name, signed};
use kit::{glyph, t};
use leptos::attr::Attribute;
use leptos::ev;
use leptos::prelude::*;
use shared::basics::{Decimal, Rejection, SkillId};
use shared::duel::{Action, CommandRejection, Slot};

/// `choose` is only ever given an action that the board allows. `sealed` is a choice that waits for the other hero's.
#[component]
pub fn Dock(
    scene: Scene,
    #[prop(into)] choose: Callback<Slot>,
    #[prop(optional, into)] sealed: Signal<Option<Slot>>,
) -> impl IntoView {
    let fighter = scene.setup.read_value().fighters[scene.near].clone();
    let is_conceding = RwSignal::new(None);
    let cast = Callback::new(move |slot: Slot| {
        scene.aim.set(Some(slot));
        let concedes = scene.setup.read_value().concedes(scene.near, slot);
        match scene.board.get_untracked().allows(scene.near, slot) {
            Ok(()) if concedes => is_conceding.set(Some(slot)),
            Ok(()) if sealed.get_untracked().is_some() => complain(&CommandRejection::OutOfTurn.to_problem()),
            Ok(()) => choose.run(slot),
            Err(rejection) => complain(&rejection.to_problem()),
        }
    });
    let confirmation = move |slot| {
        let concede = move |_| {
            is_conceding.set(None);
            choose.run(slot);
        };
        view! {
            <Dialog title=t!("concede-question") close=move || is_conceding.set(None) way_out=t!("fight-on")>
                <p>{t!("concede-hint")}</p>
                <button class="button grave" on:click=concede>
                    {t!("concede")}
                </button>
            </Dialog>
        }
    };
    let buttons = fighter.actions.len();
    on_key(move |event| {
        let code = event.code();
        let digit =
            code.strip_prefix("Digit").or(code.strip_prefix("Numpad")).and_then(|digit| digit.parse::<u8>().ok());
        if let Some(digit) = digit.filter(|&digit| (1..=buttons).contains(&digit.into()) && !event.repeat()) {
            cast.run(Slot(digit - 1));
        }
    });
    let button =
        |(place, action): (Slot, &Action)| view! { <SkillButton scene place action=action.clone() cast sealed /> };
    let flask = |(place, action): (Slot, &Action)| view! { <FlaskButton scene place id=action.id.clone() cast /> };
    view! {
        <section class="dock" aria-label=t!("skills")>
            <Tip scene />
            {fighter.slots().map(button).collect_view()}
            {(!fighter.flasks.is_empty())
                .then(|| view! { <div class="flasks">{fighter.flask_slots().map(flask).collect_view()}</div> })}
        </section>
        {move || is_conceding.get().map(confirmation)}
    }
}

#[component]
fn SkillButton(
    scene: Scene,
    place: Slot,
    action: Action,
    cast: Callback<Slot>,
    sealed: Signal<Option<Slot>>,
) -> impl IntoView {
    let preview = Memo::new(move |_| scene.preview(scene.near, place));
    let rest_left = Memo::new(move |_| scene.board.read().rest_left(scene.near, place));
    let aim = aiming(scene, place, cast);
    let concedes = scene.setup.read_value().concedes(scene.near, place);
    let is_off = move || rest_left.get() > 0 || (!concedes && sealed.get().is_some_and(|chosen| chosen != place));
    let certainty = |[own, foe]: [i32; 2]| {
        view! {
            <span class="odds certain">
                <span>{t!("forecast-foe")} " " <b>{signed(foe)}</b></span>
                <span>{t!("forecast-own", change = signed(own))}</span>
            </span>
        }
    };
    let odds = move || {
        let preview = preview.read();
        let (figure, word) = headline(&preview);
        let odds = preview.strike.as_ref().map(|strike| {
            view! {
                <span>{t!("forecast-critical", chance = chance(strike.crit_chance))}</span>
                <span class:kill=preview.kill_chance
                    != Decimal::default()>{t!("forecast-kill", chance = chance(preview.kill_chance))}</span>
            }
        });
        view! {
            <b>{figure}</b>
            <span class="odds">{word} {odds}</span>
        }
    };
    let outcome = move || match scene.foresee(place) {
        _ if concedes => ().into_any(),
        Some(changes) => certainty(changes).into_any(),
        None => odds().into_any(),
    };
    let rest = move || {
        let rounds = rest_left.get();
        (rounds > 0).then(|| view! { <span class="rest">{t!("skill-resting", rounds = rounds)}</span> })
    };
    view! {
        <button
            class=format!("skill {}", tint(&action))
            class:sealed=move || sealed.get() == Some(place)
            aria-disabled=move || is_off().to_string()
            aria-keyshortcuts=place.0 + 1
            {..aim}
        >
            <kbd aria-hidden="true">{place.0 + 1}</kbd>
            <span class="art">
                <Icon glyph=if concedes { glyph!("flying-flag") } else { skill_glyph(&action.id) } />
            </span>
            <strong>{if concedes { t!("concede") } else { name("skill", &action.id) }}</strong>
            {(!concedes).then(|| view! { <Chips action=action.clone() rules=scene.setup.read_value().rules /> })}
            <span class="outcome">{outcome}</span>
            {rest}
        </button>
    }
}

#[component]
fn FlaskButton(scene: Scene, place: Slot, id: SkillId, cast: Callback<Slot>) -> impl IntoView {
    let doses = move || scene.board.read().doses_left(scene.near, place).unwrap_or(0);
    let (name, aim) = (action_name(&id), aiming(scene, place, cast));
    let label = move || t!("lot", item = name.as_str(), count = doses());
    view! {
        <button
            class="flask"
            title=label.clone()
            aria-label=label
            aria-disabled=move || (doses() == 0).to_string()
            {..aim}
        >
            <Thing id=id.as_ref().into() />
            <b>{doses}</b>
        </button>
    }
}

/// Makes a button show its working when it is pointed at, focused or tapped once, and cast when it is pressed.
fn aiming(scene: Scene, place: Slot, cast: Callback<Slot>) -> impl Attribute {
    let is_aimed = move || scene.aim.get() == Some(place);
    let taps = Taps::default();
    // A finger also gives the button focus, but must not aim it before the tap has been judged.
    let was_aimed = StoredValue::new(false);
    let pointer_down = move |event: ev::PointerEvent| {
        taps.pointer_down(&event);
        was_aimed.set_value(is_aimed());
    };
    let click = move |_| {
        if taps.take_was_tap() && !was_aimed.get_value() { scene.aim.set(Some(place)) } else { cast.run(place) }
    };
    let hover = move |event: ev::PointerEvent| {
        if event.pointer_type() == "mouse" {
            scene.aim.set(Some(place));
        }
    };
    view! {
        <{..}
            class:aimed=is_aimed
            aria-describedby=move || is_aimed().then_some("tip")
            on:pointerdown=pointer_down
            on:pointerenter=hover
            on:focus=move |_| scene.aim.set(Some(place))
            on:click=click
        />
    }
}
