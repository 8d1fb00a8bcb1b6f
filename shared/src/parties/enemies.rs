//! What enemies do: they swing at whoever threatens them most, and break off for their onslaughts.

use super::melee::Clash;
use super::{Casting, NEVER, PartyEvent, SLICE_TICKS, Sway, Unit, Victim, percent_of};
use crate::basics::Dice;

impl<D: Dice> Clash<'_, D> {
    pub fn wake_enemy(&mut self, enemy: u8) {
        let (state, tick) = (self.melee.enemy(enemy), self.melee.tick);
        let stunned_until = state.effects.at(tick).find(|effect| effect.kind == Sway::Stunned).map(|it| it.until);
        if let Some(until) = stunned_until {
            self.enemy(enemy).wakes_at = until;
            return;
        }
        match (state.casting, (0..).zip(state.ready_at).find(|&(_, ready)| ready <= tick)) {
            _ if state.health == 0 => {}
            (Some(casting), _) if casting.until <= tick => self.unleash(enemy, casting),
            (Some(_), _) => {}
            (None, Some((slot, _))) => self.begin_onslaught(enemy, slot),
            (None, None) if state.swing_at <= tick => self.lash_out(enemy),
            (None, None) => {}
        }
        let state = self.enemy(enemy);
        state.wakes_at = match state.casting {
            _ if state.health == 0 => NEVER,
            Some(casting) => casting.until,
            None => state.ready_at.into_iter().fold(state.swing_at, u32::min),
        };
    }

    /// A swing that was put off is not made up for.
    fn lash_out(&mut self, enemy: u8) {
        let (setup, tick, state) = (self.setup, self.melee.tick, self.melee.enemy(enemy));
        let (kind, slowness) = (setup.kind(state.kind), u32::from(state.effects.has(Sway::Slowed, tick)));
        let due = state.swing_at.max(tick.saturating_sub(SLICE_TICKS - 1));
        self.enemy(enemy).swing_at = due + percent_of(kind.swing_ticks, 100 + slowness * setup.rules.slowed_percent);
        let Some(tank) = self.melee.tank_of(enemy) else { return };
        let (by, target, block_percent) = (Unit::Enemy(enemy), Unit::Ally(tank), setup.ally(tank).block_percent);
        if !self.dice.chance(setup.rules.enemy_accuracy_percent, 100) {
            self.events.push(PartyEvent::Missed { by, target });
        } else if block_percent > 0 && self.dice.chance(block_percent, 100) {
            self.events.push(PartyEvent::Blocked { by, target });
        } else {
            self.maul(enemy, None, tank, (kind.damage, kind.is_magic));
        }
    }

    fn begin_onslaught(&mut self, enemy: u8, slot: u8) {
        let (tick, tank) = (self.melee.tick, self.melee.tank_of(enemy));
        let onslaught = &self.setup.kind(self.melee.enemy(enemy).kind).onslaughts[usize::from(slot)];
        let others = || self.melee.standing_allies().filter(|&ally| Some(ally) != tank).map(|ally| (ally, 1));
        let victim = match onslaught.victim {
            Victim::Tank => tank,
            Victim::Other => self.dice.weighted(others()).or(tank),
            Victim::All => None,
        };
        let casting = Casting { slot, until: tick + onslaught.cast_ticks, victim };
        self.enemy(enemy).ready_at[usize::from(slot)] = tick + onslaught.every_ticks;
        if onslaught.cast_ticks == 0 {
            self.unleash(enemy, casting);
        } else {
            self.enemy(enemy).casting = Some(casting);
            self.events.push(PartyEvent::Began { enemy, slot });
        }
    }

    /// An onslaught never misses, and no shield stops it.
    fn unleash(&mut self, enemy: u8, Casting { slot, victim, .. }: Casting) {
        let (kind, tick) = (self.setup.kind(self.melee.enemy(enemy).kind), self.melee.tick);
        let (onslaught, state) = (&kind.onslaughts[usize::from(slot)], self.enemy(enemy));
        (state.casting, state.swing_at) = (None, state.swing_at.max(tick + kind.swing_ticks / 2));
        for ally in 0..self.melee.allies.len() as u8 {
            if self.ally(ally).is_standing() && victim.is_none_or(|victim| victim == ally) {
                self.maul(enemy, Some(slot), ally, (onslaught.damage, onslaught.is_magic));
            }
        }
    }
}
