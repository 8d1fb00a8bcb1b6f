//! Planning: what an action will do, worked out against the board as it stood at the start of the round.

use super::formula::MAX_CLAUSES;
use super::luck::Luck;
use super::{Action, Blow, Board, Clause, Hit, Setup, Side, Stack, Status};
use crate::basics::{Fraction, Stat};

/// The whole effect of one action. Amounts are rounded to nearest.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Plan {
    pub hit: Option<Hit>,
    /// What the foe's thorns return.
    pub thorns: u32,
    pub recoil: u32,
    pub heal: u32,
    pub cleanses: bool,
    pub armour: u32,
    pub statuses: [Option<Stack>; MAX_CLAUSES],
    /// Whether an attempt to flee succeeds.
    pub escapes: Option<bool>,
}

impl Plan {
    pub(super) fn new(setup: &Setup, board: &Board, side: Side, action: &Action, luck: &mut impl Luck) -> Self {
        let rules = &setup.rules;
        let (caster, own) = (&setup.fighters[side], &board.sides[side]);
        let (foe, theirs) = (&setup.fighters[side.other()], &board.sides[side.other()]);
        let share = |power, stat| Fraction::permille_of(power, own.stat(caster, stat));
        let healed = |so_far: u32, more: Fraction| {
            let is_cursed = own.statuses.has(Status::Curse) && !action.formula.cleanses();
            let potency = Fraction::percent(if is_cursed { rules.cursed_healing_percent } else { 100 });
            (so_far + (more * potency).round()).min(own.missing_health(caster))
        };

        let mut plan = Self::default();
        for (index, &clause) in action.formula.clauses().iter().enumerate() {
            let mut apply = |status, strength, rounds| plan.statuses[index] = Some(Stack { status, strength, rounds });
            match clause {
                Clause::Blow { .. } => {
                    plan.hit = Blow::of(setup, board, side, action).map(|blow| blow.roll(rules, luck))
                }
                Clause::Recoil { power } => plan.recoil = share(power, Stat::Health).round(),
                Clause::Guard { power } => plan.armour = share(power, Stat::Defence).round(),
                Clause::Cleanse => plan.cleanses = true,
                Clause::Flee => plan.escapes = Some(luck.escapes(escape_percent(setup, board, side))),
                Clause::Heal { power } => plan.heal = healed(plan.heal, share(power, Stat::Spell)),
                Clause::Mend { power } => plan.heal = healed(plan.heal, share(power, Stat::Health)),
                Clause::Tick { status, power, rounds } => {
                    let edge = status.element().and_then(|element| foe.profile.edge(element));
                    let factor = edge.map_or(Fraction::whole(1), |edge| rules.edge_factor(edge));
                    apply(status, (share(power, status.tick_stat()) * factor).round(), rounds);
                }
                Clause::Sap { status, percent, rounds } => apply(status, percent, rounds),
                Clause::Flag { status, rounds } => apply(status, 0, rounds),
                Clause::Boost { status, percent, rounds } => {
                    let base = status.buffed_stat().map_or(0, |stat| caster.stats[stat]);
                    apply(status, (Fraction::whole(base) * Fraction::percent(percent)).round(), rounds);
                }
                Clause::Buff { status, points } => {
                    apply(status, rules.buff_points(points, caster.level), rules.buff_rounds as u8);
                }
            }
        }
        if let Some(hit) = plan.hit.filter(|_| theirs.statuses.has(Status::Thorns)) {
            let health_lost = hit.damage.min(theirs.health.unsigned_abs());
            plan.thorns = (Fraction::whole(health_lost) * Fraction::percent(rules.thorns_percent)).round();
        }
        plan
    }

    pub fn stacks(&self) -> impl Iterator<Item = Stack> {
        self.statuses.iter().flatten().copied()
    }
}

pub(super) fn agility(setup: &Setup, board: &Board, side: Side) -> u32 {
    board.sides[side].stat(&setup.fighters[side], Stat::Agility)
}

pub(super) fn escape_percent(setup: &Setup, board: &Board, side: Side) -> u32 {
    setup.rules.escape_percent(agility(setup, board, side), agility(setup, board, side.other()))
}
