//! A scripted player, for the balance of the bosses, for scenarios and for tests. It sees what a player sees.

use super::{Delivery, Fray, Hunt, HuntCommand, HuntEvent, HuntSetup, Reaction, SKILLS, Strike, Who};
use crate::skirmish::{Body, PACE, Point};
use serde::{Deserialize, Serialize};
use strum_macros::IntoStaticStr;

/// It notices a mark on the ground no sooner than a person would.
const NOTICE_TICKS: u32 = 6;
/// It decides in every so many ticks.
const DECISION_TICKS: u32 = 3;
const HEADINGS: [u32; 8] = [0, 45, 90, 135, 180, 225, 270, 315];
/// The room that it leaves between itself and a blow.
const MARGIN: u32 = PACE / 3;
/// How many decisions' worth of walking it looks ahead.
const LOOKS: u32 = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Tactic {
    /// Dodges, and swaps whenever the other hunter has the better skill ready.
    Swapping,
    /// Dodges, and never swaps.
    Single,
    /// Uses its skills and swaps, but never walks.
    Still,
}

impl Tactic {
    pub const ALL: [Self; 3] = [Self::Swapping, Self::Single, Self::Still];

    pub fn id(self) -> &'static str {
        self.into()
    }

    /// What it would command now. Any of them may still be refused.
    pub fn choose(self, setup: &HuntSetup, fray: &Fray) -> impl Iterator<Item = HuntCommand> + use<> {
        let decide = || {
            let (look, hunter) = (Look { setup, fray }, fray.active);
            let (own, other) = (look.best_skill(hunter), look.best_skill(fray.reserve()));
            let worth = |skill: Option<(u8, u32)>| skill.map_or(0, |(_, worth)| worth);
            let may_swap = self != Self::Single && fray.allows(setup, HuntCommand::Swap).is_ok();
            let deed = match own {
                _ if may_swap && 2 * worth(other) > 3 * worth(own) => Some(HuntCommand::Swap),
                best => best.map(|(slot, _)| HuntCommand::Skill { hunter, slot }),
            };
            let range = setup.ability(Who::Hunter(hunter), own.map_or(0, |(slot, _)| slot)).range;
            let heading = (self != Self::Still).then(|| look.heading(range)).flatten();
            let walk = heading.map_or(HuntCommand::Stop, |heading| HuntCommand::Walk { heading });
            [(heading != fray.heading).then_some(walk), deed]
        };
        fray.tick.is_multiple_of(DECISION_TICKS).then(decide).into_iter().flatten().flatten()
    }

    /// Gives its commands, and plays one tick.
    pub fn play_tick(self, hunt: &mut Hunt, events: &mut Vec<HuntEvent>) {
        for command in self.choose(hunt.setup(), hunt.fray()) {
            _ = hunt.command(command, events);
        }
        hunt.step(events);
    }

    pub fn finish(self, mut hunt: Hunt) -> Hunt {
        let mut events = Vec::new();
        while !hunt.is_over() {
            events.clear();
            self.play_tick(&mut hunt, &mut events);
        }
        hunt
    }
}

#[derive(Clone, Copy)]
struct Look<'a> {
    setup: &'a HuntSetup,
    fray: &'a Fray,
}

impl Look<'_> {
    /// Of those that are ready, with what it is worth, in range or not.
    fn best_skill(self, hunter: u8) -> Option<(u8, u32)> {
        let (Self { setup, fray }, own) = (self, &self.fray.hunters[usize::from(hunter)]);
        let missing = setup.hunters[usize::from(hunter)].health - own.health;
        let worth = |slot: u8| {
            let skill = setup.ability(Who::Hunter(hunter), slot);
            let is_rash = matches!(skill.delivery, Some(Delivery::Leap { .. }))
                && self.is_threatened(fray.target(setup).position);
            if own.ready_at[usize::from(slot)] > fray.tick || own.stamina < skill.stamina || is_rash {
                return None;
            }
            let (damage, reaction) = fray.forecast(setup, hunter, slot);
            let heals = setup.hunters[usize::from(hunter)].health * skill.heal_percent / 100;
            let damage = if reaction == Some(Reaction::Shatter) { damage.saturating_mul(3) } else { damage };
            Some((slot, damage.saturating_add(if missing >= heals { 2 * heals } else { 0 }))).filter(|it| it.1 > 0)
        };
        (0..SKILLS as u8).filter_map(worth).max_by_key(|&(_, worth)| worth)
    }

    /// Out of danger by the shortest way, or else into range without walking into any.
    fn heading(self, range: u32) -> Option<u32> {
        let (Self { setup, fray }, target) = (self, self.fray.target(self.setup).body(self.setup));
        if self.is_threatened(fray.position) {
            let way_out = |heading| {
                let (looks, place) =
                    (0..LOOKS).zip(self.path(heading)).find(|&(_, place)| !self.is_threatened(place))?;
                Some((looks, (place - target.centre).squared(), heading))
            };
            return HEADINGS.into_iter().filter_map(way_out).min().map(|(.., heading)| heading);
        }
        if target.is_near(fray.position, range.max(setup.rules.hunter_radius + MARGIN)) {
            return None;
        }
        let towards = |heading: &u32| Point::heading(*heading, PACE).dot(target.centre - fray.position);
        let is_safe = |heading: &u32| self.path(*heading).take(1).all(|place| !self.is_threatened(place));
        HEADINGS.into_iter().max_by_key(towards).filter(is_safe)
    }

    /// Where it would be at each of its next decisions.
    fn path(self, heading: u32) -> impl Iterator<Item = Point> {
        let Self { setup, fray } = self;
        let stride = Point::heading(heading, DECISION_TICKS * setup.hunters[usize::from(fray.active)].speed);
        std::iter::successors(Some(fray.position), move |&place| Some(fray.room_near(setup, place + stride))).skip(1)
    }

    fn is_threatened(self, centre: Point) -> bool {
        let body = Body { centre, radius: self.setup.rules.hunter_radius + MARGIN };
        let is_seen = |it: &&Strike| matches!(it.by, Who::Foe(_)) && it.cast_at + NOTICE_TICKS <= self.fray.tick;
        self.fray.strikes.iter().filter(is_seen).any(|strike| strike.zone.touches(body))
    }
}
