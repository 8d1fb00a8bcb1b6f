//! The battle at the gates. The two sides take turns to wear each other down, until one breaks.

use super::RaidRules;
use crate::basics::{BuildingId, Dice, Digest, Faults, Hasher, Secret, Timestamp};
use crate::ledger::Hoard;
use crate::skirmish::{Moment, Timeline};
use serde::{Deserialize, Serialize};
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

/// What is left of a side is counted in thousandths of a point.
const FINE: u64 = 1000;
const MAX_STRENGTH: u32 = 10_000_000;
/// The battles from which a chance is estimated.
const TRIALS: u32 = 200;

/// The city's strength, by where it comes from.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Defence {
    /// One for each person.
    pub militia: u32,
    pub drill: u32,
    /// The swords and shields that are handed out.
    pub arms: u32,
    pub arrows: u32,
    /// The buildings.
    pub works: u32,
    pub devotion: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RaidSetup {
    pub number: u32,
    pub rules: RaidRules,
    pub is_dragon: bool,
    /// After the sabotage.
    pub strength: u32,
    pub defence: Defence,
}

/// What a stroke looks like. It changes nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Stroke {
    Militia,
    Drill,
    Arms,
    Arrows,
    Works,
    Devotion,
    Charge,
    Ladders,
    Torches,
    Breath,
    Talons,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RaidEvent {
    pub tick: u32,
    pub stroke: Stroke,
    /// The whole points that it took.
    pub loss: u32,
    /// What is then left of the defence, and of the raiders.
    pub left: [u32; 2],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum RaidOutcome {
    Held,
    Sacked,
}

/// A battle that is over, from which it can be played again, and all that it cost.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct RaidReport {
    pub at: Timestamp,
    pub setup: RaidSetup,
    pub secret: Secret,
    pub outcome: RaidOutcome,
    /// The arrows that were shot, and the arms that broke.
    pub spent: Hoard,
    /// What the raiders took.
    pub lost: Hoard,
    /// The people who were lost.
    pub people: u32,
    pub damaged: Option<BuildingId>,
    /// The marbles that were taken from the raiders.
    pub plunder: u64,
}

/// A battle, played to its end. Nobody gives commands in it.
#[derive(Debug, Clone)]
pub struct Siege {
    /// Its task is the side whose stroke is due: 0 for the city.
    pub timeline: Timeline<usize, ()>,
    pub events: Vec<RaidEvent>,
    pub outcome: RaidOutcome,
}

impl Stroke {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn is_the_citys(self) -> bool {
        self as u32 <= Self::Devotion as u32
    }
}

impl RaidOutcome {
    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl Defence {
    pub fn parts(self) -> [(Stroke, u32); 6] {
        let Self { militia, drill, arms, arrows, works, devotion } = self;
        use Stroke::*;
        [(Militia, militia), (Drill, drill), (Arms, arms), (Arrows, arrows), (Works, works), (Devotion, devotion)]
    }

    pub fn total(self) -> u32 {
        self.parts().into_iter().fold(0, |sum, (_, points)| sum.saturating_add(points))
    }
}

impl RaidSetup {
    /// Whether it can be played, wherever it came from.
    pub fn check(&self) -> Result<(), Faults> {
        let mut faults = Faults::default();
        self.rules.check(&mut faults);
        faults.within("the raiders' strength", self.strength, 1..=MAX_STRENGTH);
        faults.within("the defence", self.defence.total(), 1..=MAX_STRENGTH);
        faults.into_result()
    }

    /// How often the city holds, over the same few hundred battles whatever the setup.
    pub fn hold_percent(&self) -> u32 {
        let secret = |trial| Secret(Hasher::new("raid trial").number(trial).finish());
        let holds = |&trial: &u32| Siege::on(self, Timeline::unchained(secret(trial))).outcome == RaidOutcome::Held;
        100 * (0..TRIALS).filter(holds).count() as u32 / TRIALS
    }

    fn hash(&self, commitment: Digest) -> Digest {
        let &Self { number, rules, is_dragon, strength, defence } = self;
        let mut hasher = Hasher::of_fight("raid", commitment);
        hasher.numbers([number, is_dragon.into(), strength]);
        hasher.numbers(rules.constants()).numbers(defence.parts().map(|(_, points)| points)).finish()
    }
}

impl Siege {
    /// The setup must have been made by this program, or [checked](RaidSetup::check).
    pub fn play(setup: &RaidSetup, secret: Secret) -> Self {
        Self::on(setup, Timeline::new(secret, setup.hash(secret.commitment())))
    }

    /// The city strikes first.
    fn on(setup: &RaidSetup, mut timeline: Timeline<usize, ()>) -> Self {
        let (rules, strengths) = (setup.rules, [setup.defence.total(), setup.strength].map(u64::from));
        let around = |dice: &mut _, percent| u64::from(Dice::between(dice, 100 - percent, 100 + percent));
        let strokes =
            strengths.map(|it| it * u64::from(rules.stroke_permille) * around(timeline.dice(), rules.fortune_percent));
        let (mut left, mut events) = (strengths.map(|strength| strength * FINE), Vec::new());
        let state = |left: [u64; 2]| move |hasher: &mut Hasher| _ = hasher.number(left[0]).number(left[1]);
        let whole = |left: [u64; 2]| left.map(|fine| fine.div_ceil(FINE) as u32);
        timeline.schedule(Moment::of_tick(rules.stroke_ticks), 0, 0);
        while let Some(side) = timeline.advance(Moment(u64::MAX), state(left)) {
            let (other, before, tick) = (1 - side, whole(left), timeline.now().next_tick());
            left[other] =
                left[other].saturating_sub(strokes[side] * around(timeline.dice(), rules.spread_percent) / 10_000);
            let stroke = Self::look_of(setup, side, timeline.dice());
            events.push(RaidEvent { tick, stroke, loss: before[other] - whole(left)[other], left: whole(left) });
            if left[other] == 0 {
                break;
            }
            timeline.schedule(Moment::of_tick(tick + rules.stroke_ticks), 0, other);
        }
        timeline.close(state(left));
        Self { timeline, events, outcome: if left[0] > 0 { RaidOutcome::Held } else { RaidOutcome::Sacked } }
    }

    fn look_of(setup: &RaidSetup, side: usize, dice: &mut impl Dice) -> Stroke {
        let look = match side {
            0 => dice.weighted(setup.defence.parts().into_iter()),
            _ if setup.is_dragon => dice.pick(&[Stroke::Breath, Stroke::Talons]).copied(),
            _ => dice.pick(&[Stroke::Charge, Stroke::Ladders, Stroke::Torches]).copied(),
        };
        look.unwrap_or(Stroke::Militia)
    }

    /// How much of the defence was worn away, in percent.
    pub fn closeness_percent(&self, setup: &RaidSetup) -> u32 {
        let (left, all) = (self.events.last().map_or(0, |event| event.left[0]), setup.defence.total());
        (100 * u64::from(all - left) / u64::from(all)) as u32
    }
}
