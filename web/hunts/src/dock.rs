//! The buttons: the four skills of the hunter on the field, and the swap.

use crate::hands::Stick;
use crate::looks::{element_glyph, skill_facts, skill_glyph, tint};
use crate::play::{Button, Play};
use kit::t;
use kit::widgets::{Icon, percent_of};
use kit::words::{name, number};
use leptos::ev::MouseEvent;
use leptos::prelude::*;
use shared::hunts::{HuntRejection, Reaction, SKILLS, Who};
use shared::skirmish::TICKS_A_SECOND;

#[component]
pub fn Dock(play: Play) -> impl IntoView {
    let scene = play.scene;
    let active = scene.watch(|fray, _| fray.active);
    let wait = scene.watch(|fray, setup| percent_of(fray.swap_at.saturating_sub(fray.tick), setup.rules.swap_ticks));
    // Both hunters' buttons stay, so that a finger which holds one through a swap is still heard when it lifts.
    let skills = (0..2).flat_map(|hunter| (0..SKILLS as u8).map(move |slot| (hunter, slot)));
    let skill = move |(hunter, slot)| view! { <SkillKey play skill=(hunter, slot) attr:hidden=move || active.get() != hunter /> };
    view! {
        <div class="hunt-dock" on:contextmenu=|menu| menu.prevent_default()>
            <Stick play />
            <div class="keys">
                {skills.map(skill).collect_view()} <Key play button=Button::Swap class="swap plain" wait>
                    <kbd>"Tab"</kbd>
                    <Icon glyph="body-swapping" />
                    <strong>{t!("hunt-swap")}</strong>
                </Key>
            </div>
        </div>
    }
}

/// It acts as the finger comes down. `wait` is the share of it that is still shaded.
#[component]
fn Key(play: Play, button: Button, class: &'static str, wait: Memo<String>, children: Children) -> impl IntoView {
    let is_refused = play.scene.watch(move |fray, setup| {
        fray.allows(setup, button.command(fray)).is_err_and(|rejection| rejection != HuntRejection::Busy)
    });
    // A click with no pointer behind it comes from a screen reader.
    let activate = move |click: MouseEvent| {
        if click.detail() == 0 {
            play.press(button);
            play.release(button);
        }
    };
    view! {
        <button
            class=format!("key {class}")
            tabindex="-1"
            aria-disabled=move || is_refused.get().to_string()
            style=("--wait", wait)
            on:pointerdown=move |_| play.press(button)
            on:pointerup=move |_| play.release(button)
            on:pointerleave=move |_| play.release(button)
            on:click=activate
        >
            {children()}
        </button>
    }
}

/// It says what it would do now, or why it cannot.
#[component]
fn SkillKey(play: Play, skill: (u8, u8)) -> impl IntoView {
    let (scene, (hunter, slot), button) = (play.scene, skill, Button::Skill(skill.1));
    let (own, rules) = scene.setup.with_value(|it| (it.hunters[usize::from(hunter)].clone(), it.rules));
    let skill = own.skills[usize::from(slot)].clone();
    let left =
        scene.watch(move |it, _| it.hunters[usize::from(hunter)].ready_at[usize::from(slot)].saturating_sub(it.tick));
    let (cooldown, facts) = (skill.cooldown_ticks, skill_facts(&skill, own.attack, &rules));
    let outlook = scene.watch(move |fray, setup| match fray.allows(setup, button.command(fray)) {
        Err(HuntRejection::Cooling { ticks }) => Outlook::Cooling(ticks.div_ceil(TICKS_A_SECOND)),
        Err(HuntRejection::Stunned) => Outlook::Stunned,
        Err(HuntRejection::Tired { .. }) => Outlook::Tired,
        Err(HuntRejection::OutOfRange) => Outlook::Far,
        _ if setup.ability(Who::Hunter(hunter), slot).delivery.is_none() => Outlook::Ready,
        _ => Outlook::Hit(fray.forecast(setup, hunter, slot)),
    });
    let words = move || match outlook.get() {
        Outlook::Cooling(seconds) => t!("second-count", seconds = seconds),
        Outlook::Stunned => t!("affliction-stunned"),
        Outlook::Tired => t!("hunt-key-tired"),
        Outlook::Far => t!("hunt-key-far"),
        Outlook::Ready => t!("hunt-key-ready"),
        Outlook::Hit((0, _)) => t!("hunt-float-immune"),
        Outlook::Hit((damage, None)) => number(damage),
        Outlook::Hit((damage, Some(reaction))) => format!("{} {}", number(damage), name("reaction", reaction.id())),
    };
    let wait = Memo::new(move |_| percent_of(left.get(), cooldown));
    view! {
        <Key play button class=tint(skill.element) wait attr:title=facts>
            <kbd>{slot + 1}</kbd>
            <Icon glyph=skill_glyph(&skill) />
            <strong>{name("ability", &skill.id)}</strong>
            <span class:reacts=move || {
                matches!(outlook.get(), Outlook::Hit((_, Some(_))))
            }>{skill.element.map(|element| view! { <Icon glyph=element_glyph(element) /> })} {words}</span>
        </Key>
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Outlook {
    Cooling(u32),
    Stunned,
    Tired,
    Far,
    Ready,
    Hit((u32, Option<Reaction>)),
}
