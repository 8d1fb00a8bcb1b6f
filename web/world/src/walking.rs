//! The world screen: the land around the hero, and the ways to move them.

use crate::direction_of;
use crate::field_card::{FieldCard, RouteRisk};
use crate::gathering::{self, GatherScene, UsedMarks};
use crate::ground::Ground;
use crate::homesteads::{HomesteadMarks, Owner, home_door};
use crate::marks::{At, BossMarks, PlaceNames};
use crate::neighbours::{Company, OtherPawns, neighbours};
use crate::painting::{FIELD_PIXELS, Overview};
use crate::quest::{self, Needle, PointerMark, QuestCard};
use crate::walker::{Doing, Walker};
use kit::browser::{Taps, on_key};
use kit::homesteads::homesteads;
use kit::widgets::{HeroFrame, Icon, Medal, Tab, notify};
use kit::{content, glyph, links, t};
use leptos::prelude::*;
use leptos::{ev, html};
use shared::adventure;
use shared::basics::{Direction, Position};
use shared::endpoints::heroes::HeroView;
use shared::endpoints::homestead::HomesteadMark;

pub fn walking() -> AnyView {
    view! { <HeroFrame tab=Tab::World screen=world /> }.into_any()
}

fn world(hero: RwSignal<HeroView>) -> AnyView {
    if let Some(fight) = links::fight_of(&hero.read_untracked()) {
        links::replace(&fight);
    }
    let walker = Walker::new(hero);
    // The field that the player has picked and not yet walked to, and the one under the mouse.
    let goal = RwSignal::new(links::goal_in_query().filter(|&goal| goal != hero.read_untracked().position));
    let hovered = RwSignal::new(None);
    let is_standing = move || walker.doing.get() == Doing::Standing;
    let sighted = Memo::new(move |_| {
        let on_map = |&position: &Position| content().kingdom().field(position).is_some();
        goal.get().or(hovered.get()).filter(|position| is_standing() && on_map(position))
    });
    let route = Memo::new(move |_| content().kingdom().route(hero.read().position, sighted.get()?));

    on_key(move |event| {
        if let Some(direction) = direction_of(event) {
            event.prevent_default();
            hovered.set(None);
            walker.step(direction, event.repeat());
        } else if let Some(action) = gathering::action_of(&event.code()).filter(|_| !event.repeat()) {
            gathering::offer(walker, action).press();
        }
    });
    Effect::new(move || {
        if !is_standing() {
            goal.set(None);
            hovered.set(None);
        }
    });

    let settled = homesteads();
    let pointer = Memo::new(move |_| quest::pointer(&hero.read(), &settled.read()));
    let others = neighbours(hero.read_untracked().id);
    let shown = Signal::derive(move || sighted.get().unwrap_or_else(|| walker.pawn.get()));
    view! {
        <main class="world" class:ambushed=move || walker.doing.get() == Doing::Ambushed>
            <Land walker goal hovered route>
                <UsedMarks hero />
                <HomesteadMarks hero=hero.read_untracked().id all=settled />
                <OtherPawns others />
                <PointerMark pointer />
                <Needle pawn=walker.pawn pointer />
            </Land>
            <QuestCard walker pointer goal />
            <FieldCard position=shown hero walker>
                <Owner position=shown all=settled />
                {move || route.get().map(|path| view! { <RouteRisk hero path /> })}
                <Deeds walker goal route settled />
                <Show when=move || shown.get() == hero.read().position>
                    <Company hero others />
                </Show>
            </FieldCard>
            <Minimap walker pointer />
        </main>
    }
    .into_any()
}

#[component]
fn Land(
    walker: Walker,
    goal: RwSignal<Option<Position>>,
    hovered: RwSignal<Option<Position>>,
    route: Memo<Option<Vec<Direction>>>,
    /// More marks on the land.
    children: Children,
) -> impl IntoView {
    let (land, taps) = (NodeRef::<html::Div>::new(), Taps::default());
    let field_at = move |event: &ev::MouseEvent| {
        let corner = land.get_untracked()?.get_bounding_client_rect();
        let field = |pointer: i32, edge: f64| ((f64::from(pointer) - edge) / f64::from(FIELD_PIXELS)).floor() as i32;
        Some(Position { x: field(event.client_x(), corner.left()), y: field(event.client_y(), corner.top()) })
    };
    let pick = move |event: ev::MouseEvent| {
        let field = field_at(&event).filter(|_| !taps.was_drag(&event));
        let (Some(field), here) = (field, walker.hero.read_untracked().position) else { return };
        let is_first_tap = taps.take_was_tap() && goal.get_untracked() != Some(field);
        match content().kingdom().route(here, field) {
            _ if field == here => goal.set(None),
            _ if is_first_tap => goal.set(Some(field)),
            Some(path) => walker.walk(path),
            None => notify(t!("walk-no-way")),
        }
    };
    let hover = move |event: ev::PointerEvent| {
        let field = field_at(&event).filter(|_| event.pointer_type() == "mouse");
        if field != hovered.get_untracked() {
            hovered.set(field);
        }
    };
    let quiet_marks = move || {
        let mark = |&position: &Position| {
            view! {
                <At position class="quiet">
                    <Icon glyph="flying-flag" />
                </At>
            }
        };
        let hero = walker.hero.read();
        let home = hero.homestead.as_ref().map(|grounds| grounds.position);
        hero.quiet_fields.iter().filter(|&&field| Some(field) != home).map(mark).collect_view()
    };
    let race = walker.hero.read_untracked().race.to_string();
    view! {
        <div
            class="viewport"
            on:pointerdown=move |event| taps.pointer_down(&event)
            on:pointermove=hover
            on:pointerleave=move |_| hovered.set(None)
            on:click=pick
        >
            <div
                class="land"
                node_ref=land
                style=("--pawn-x", move || walker.pawn.get().x.to_string())
                style=("--pawn-y", move || walker.pawn.get().y.to_string())
            >
                <Ground centre=walker.pawn />
                {quiet_marks}
                <RouteLine from=walker.pawn route />
                <BossMarks />
                <PlaceNames pawn=walker.pawn />
                {children()}
                {Direction::ALL.map(|direction| view! { <StepButton walker direction /> })}
                <At position=walker.pawn class="pawn">
                    <Medal portrait=race />
                </At>
                <GatherScene walker />
            </div>
            <div class="dusk"></div>
        </div>
    }
}

/// One bead a step.
#[component]
fn RouteLine(from: RwSignal<Position>, route: Memo<Option<Vec<Direction>>>) -> impl IntoView {
    let paths = Memo::new(move |_| {
        let mut position = from.get();
        let (mut line, mut beads) = (format!("M{} {}", position.x, position.y), String::new());
        for &direction in route.read().iter().flatten() {
            position = position.step(direction);
            line += &format!("L{} {}", position.x, position.y);
            beads += &format!("M{} {}m0-.16l.16.16-.16.16-.16-.16z", position.x, position.y);
        }
        (line, beads)
    });
    view! {
        <svg class="route" viewBox="-0.5 -0.5 1 1" aria-hidden="true">
            <path class="casing" d=move || paths.get().0 />
            <path class="thread" d=move || paths.get().0 />
            <path class="beads" d=move || paths.get().1 />
        </svg>
    }
}

#[component]
fn StepButton(walker: Walker, direction: Direction) -> impl IntoView {
    let position = Signal::derive(move || walker.pawn.get().step(direction));
    let is_blocked = move || content().kingdom().enter(position.get()).is_err();
    let (class, label) = match direction {
        Direction::North => ("step north", t!("walk-north")),
        Direction::East => ("step east", t!("walk-east")),
        Direction::South => ("step south", t!("walk-south")),
        Direction::West => ("step west", t!("walk-west")),
    };
    let step = move |event: ev::MouseEvent| {
        event.stop_propagation();
        walker.step(direction, false);
    };
    view! {
        <At position class>
            <button aria-label=label aria-disabled=move || is_blocked().to_string() on:click=step></button>
        </At>
    }
}

/// What can be done from the field's card: walking to the picked field, going in, or challenging a lair.
#[component]
fn Deeds(
    walker: Walker,
    goal: RwSignal<Option<Position>>,
    route: Memo<Option<Vec<Direction>>>,
    settled: Memo<Vec<HomesteadMark>>,
) -> impl IntoView {
    let walk = move |path: Vec<Direction>| {
        let label = t!("walk-steps", count = path.len());
        view! {
            <button class="button sand" on:click=move |_| walker.walk(path.clone())>
                <Icon glyph="boot-prints" />
                {label}
            </button>
        }
    };
    let door = Memo::new(move |_| {
        let hero = walker.hero.read();
        let is_staying = goal.get().is_none() && route.get().is_none_or(|path| path.is_empty());
        door(&hero, &settled.read()).filter(|_| is_staying && walker.pawn.get() == hero.position)
    });
    let enter = |(glyph, label, address): (&'static str, String, String)| {
        view! {
            <a class="button sand" href=address>
                <Icon glyph />
                {label}
            </a>
        }
    };
    let may_challenge = move || {
        let hero = walker.hero.read();
        goal.get().is_none()
            && adventure::lair_monster(content().kingdom().field(hero.position), &hero.quiet_fields).is_ok()
    };
    view! {
        {move || goal.get().and(route.get()).filter(|path| !path.is_empty()).map(walk)}
        {move || door.get().map(enter)}
        <Show when=may_challenge>
            <button class="button sand" on:click=move |_| walker.challenge()>
                <Icon glyph="crossed-swords" />
                {t!("walk-challenge")}
            </button>
        </Show>
    }
}

/// The glyph, the words and the address of what can be entered where the hero stands.
fn door(hero: &HeroView, settled: &[HomesteadMark]) -> Option<(&'static str, String, String)> {
    if content().market(hero.position).is_ok() {
        return Some((glyph!("medieval-gate"), t!("town-enter"), links::town(hero.id)));
    }
    if content().mine.entrance_at(hero.position).is_ok() {
        return Some((glyph!("gold-mine"), t!("mine-enter"), links::mine(hero.id)));
    }
    if hero.position == content().city.position {
        return Some((glyph!("village"), t!("city-enter"), links::city(hero.id)));
    }
    if content().hunts.lair_at(hero.position).is_ok() {
        return Some((glyph!("hunting-horn"), t!("hunt-enter"), links::hunts(hero.id)));
    }
    home_door(hero, settled).map(|(label, address)| (glyph!("wood-cabin"), label, address))
}

#[component]
fn Minimap(walker: Walker, pointer: Memo<Option<Position>>) -> impl IntoView {
    view! {
        <a class="minimap frame" href=links::map(walker.hero.read_untracked().id) aria-label=t!("map-open")>
            <div class="chart" style=("--fields", content().kingdom().width().to_string())>
                <Overview pixels=400 />
                <PointerMark pointer />
                <At position=walker.pawn class="here">
                    <i></i>
                </At>
            </div>
        </a>
    }
}
