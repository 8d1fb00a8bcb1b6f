//! One blow, from the attacker's stat to the defender's health. Nothing is rounded until just before the armour.

use super::luck::{Fall, Luck, Odds};
use super::{Action, Board, DuelRules, Setup, Side, Status};
use crate::basics::{Decimal, Edge, Fraction, Stat};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Everything that decides a blow, apart from the dice.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Blow {
    /// In thousandths of `stat`.
    pub power: u32,
    pub stat: u32,
    pub agility: u32,
    pub attacker_level: u32,
    pub weakened: bool,
    pub defender_level: u32,
    pub edge: Option<Edge>,
    pub vulnerable: bool,
    pub defence: u32,
    pub armour: u32,
}

/// A blow that has been rolled.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Hit {
    /// Health lost.
    pub damage: u32,
    /// Armour lost.
    pub absorbed: u32,
    pub critical: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum StepKind {
    Base,
    LevelRatio,
    Resisted,
    Exposed,
    Vulnerable,
    Weakened,
    Critical,
    Mitigation,
    Armour,
}

/// One line in the working of a blow. A step that changes nothing is left out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Step {
    pub step: StepKind,
    /// What the step multiplies by. The base and the armour have none.
    pub factor: Option<Decimal>,
    /// What the blow is worth after the step.
    pub value: Decimal,
}

/// The least and the most health that a blow takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Range {
    pub min: u32,
    pub max: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct StrikePreview {
    /// In percent.
    pub crit_chance: Decimal,
    pub normal: Range,
    pub critical: Range,
    /// The working of a blow that is not critical, up to the variance.
    pub steps: Vec<Step>,
}

impl Blow {
    /// The blow that `side` would strike with `action` on this board, if the action has one.
    pub fn of(setup: &Setup, board: &Board, side: Side, action: &Action) -> Option<Self> {
        let (stat, power) = action.formula.blow()?;
        let (attacker, own) = (&setup.fighters[side], &board.sides[side]);
        let (defender, theirs) = (&setup.fighters[side.other()], &board.sides[side.other()]);
        Some(Self {
            power,
            stat: own.stat(attacker, stat),
            agility: own.stat(attacker, Stat::Agility),
            attacker_level: attacker.level,
            weakened: own.statuses.has(Status::Weaken),
            defender_level: defender.level,
            edge: defender.profile.edge(action.element),
            vulnerable: theirs.statuses.has(Status::Vulnerable),
            defence: theirs.stat(defender, Stat::Defence),
            armour: theirs.armour,
        })
    }

    pub(super) fn roll(&self, rules: &DuelRules, luck: &mut impl Luck) -> Hit {
        let critical = luck.critical(rules, self.critical_odds(rules));
        let force = self.force(rules, critical, |_, _, _| {}).round();
        let absorbed = force.min(self.armour);
        let damage = (Fraction::whole(force - absorbed) * Fraction::percent(luck.variance(rules))).round().max(1);
        Hit { damage, absorbed, critical: critical.is_some() }
    }

    pub(super) fn critical_odds(&self, rules: &DuelRules) -> Odds {
        let trials = 100 * (self.agility + rules.critical_half_agility);
        Odds { successes: rules.critical_cap_percent * self.agility, trials }
    }

    /// What reaches the armour. `note` is told each step, its factor and the value after it.
    fn force(
        &self,
        rules: &DuelRules,
        critical: Option<Fraction>,
        mut note: impl FnMut(StepKind, Option<Fraction>, Fraction),
    ) -> Fraction {
        let mut value = Fraction::permille_of(self.power, self.stat);
        note(StepKind::Base, None, value);
        let mut times = |step, factor| {
            value = value * factor;
            note(step, Some(factor), value);
        };
        if self.attacker_level != self.defender_level {
            let damping = rules.level_damping;
            times(StepKind::LevelRatio, Fraction::new(self.attacker_level + damping, self.defender_level + damping));
        }
        match self.edge {
            Some(edge @ Edge::Resists) => times(StepKind::Resisted, rules.edge_factor(edge)),
            Some(edge @ Edge::Exposed) => times(StepKind::Exposed, rules.edge_factor(edge)),
            None => {}
        }
        if self.vulnerable {
            times(StepKind::Vulnerable, Fraction::percent(100 + rules.vulnerable_percent));
        }
        if self.weakened {
            times(StepKind::Weakened, Fraction::percent(100 - rules.weaken_percent));
        }
        if let Some(factor) = critical {
            times(StepKind::Critical, factor);
        }
        if self.defence > 0 {
            let whole = 100 * (self.defence + rules.mitigation_half_defence);
            times(StepKind::Mitigation, Fraction::new(whole - rules.mitigation_cap_percent * self.defence, whole));
        }
        value
    }

    pub fn preview(&self, rules: &DuelRules) -> StrikePreview {
        let range = |critical| {
            let damage = |variance_percent| self.roll(rules, &mut Fall { critical, variance_percent }).damage;
            Range { min: damage(100 - rules.variance_percent), max: damage(100 + rules.variance_percent) }
        };
        let mut steps = Vec::new();
        let force = self.force(rules, None, |step, factor, value| {
            steps.push(Step { step, factor: factor.map(Fraction::to_decimal), value: value.to_decimal() });
        });
        if self.armour > 0 {
            let passes = Fraction::whole(force.round().saturating_sub(self.armour));
            steps.push(Step { step: StepKind::Armour, factor: None, value: passes.to_decimal() });
        }
        let odds = self.critical_odds(rules);
        let crit_chance = Fraction::new(odds.successes, odds.trials).to_percent();
        StrikePreview { crit_chance, normal: range(false), critical: range(true), steps }
    }
}
