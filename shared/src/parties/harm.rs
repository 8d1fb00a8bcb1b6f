//! Losing health and regaining it. Each factor of a blow is rounded in turn, and every hit does at least 1.

use super::melee::Clash;
use super::{Ally, Enemy, PartyEvent, PartyOutcome, PartyRules, Sway, Unit, percent_of};
use crate::basics::Dice;
use crate::skirmish::TICKS_A_SECOND;

impl Enemy {
    /// What it takes of an ally's damage, in percent.
    pub fn edge_percent(&self, ally: &Ally, rules: &PartyRules) -> u32 {
        100 + rules.edge_percent * u32::from(self.weak == ally.kind)
            - rules.edge_percent * u32::from(self.resists == ally.kind)
    }
}

impl<D: Dice> Clash<'_, D> {
    fn spread(&mut self, damage: u32) -> u32 {
        let spread = self.setup.rules.spread_percent;
        percent_of(damage, self.dice.between(100 - spread, 100 + spread))
    }

    /// An ally's hit, for `percent` of their swing.
    pub fn strike(&mut self, ally: u8, slot: Option<u8>, enemy: u8, percent: u32) {
        let (striker, rules, tick) = (self.setup.ally(ally), &self.setup.rules, self.melee.tick);
        let mut damage = self.spread(percent_of(striker.damage, percent));
        let critical = self.dice.chance(striker.critical_percent, 100);
        let (own, theirs) = (&self.melee.ally(ally).effects, self.melee.enemy(enemy));
        let edge = self.setup.kind(theirs.kind).edge_percent(striker, rules);
        let factors = [
            (critical, rules.critical_percent),
            (edge > 100 || (edge < 100 && !theirs.effects.has(Sway::Seamed, tick)), edge),
            (theirs.effects.has(Sway::Marked, tick), 100 + rules.marked_percent),
            (own.has(Sway::Frenzied, tick), 100 + rules.frenzied_percent),
        ];
        factors.into_iter().filter(|&(holds, _)| holds).for_each(|(_, factor)| damage = percent_of(damage, factor));
        let (damage, threat) = (damage.max(1), &mut self.enemy(enemy).threat[usize::from(ally)]);
        *threat = threat.saturating_add(percent_of(damage, striker.threat_percent));
        self.events.push(PartyEvent::Hit { by: Unit::Ally(ally), slot, target: Unit::Enemy(enemy), damage, critical });
        self.wound(enemy, damage);
    }

    fn wound(&mut self, enemy: u8, damage: u32) {
        let setup = self.setup;
        let state = self.enemy(enemy);
        state.health = state.health.saturating_sub(damage);
        let (health, kind) = (state.health, setup.kind(state.kind));
        if health == 0 {
            state.casting = None;
            self.events.push(PartyEvent::Fell { unit: Unit::Enemy(enemy) });
            if self.melee.standing_enemies().next().is_none() {
                self.end(PartyOutcome::Won);
            }
            return;
        }
        if state.has_adds && 2 * health <= kind.health {
            state.has_adds = false;
            setup.adds.iter().for_each(|&kind| self.melee.admit(setup, kind));
            self.events.push(PartyEvent::Reinforced { count: setup.adds.len() as u32 });
        }
        if kind.enrage.is_some_and(|enrage| health < percent_of(kind.health, enrage.under_percent)) {
            self.enrage(enemy);
        }
    }

    fn enrage(&mut self, enemy: u8) {
        if !std::mem::replace(&mut self.enemy(enemy).is_enraged, true) {
            self.events.push(PartyEvent::Enraged { enemy });
        }
    }

    /// An enemy's hit.
    pub fn maul(&mut self, enemy: u8, slot: Option<u8>, ally: u8, (damage, is_magic): (u32, bool)) {
        let (victim, rules, tick) = (self.setup.ally(ally), &self.setup.rules, self.melee.tick);
        let mut damage = self.spread(damage);
        let (striker, effects) = (self.melee.enemy(enemy), &self.melee.ally(ally).effects);
        let factors = [
            (striker.is_enraged, 100 + self.setup.kind(striker.kind).enrage.map_or(0, |enrage| enrage.percent)),
            (true, 100 - if is_magic { victim.ward_percent } else { victim.armour_percent }),
            (effects.has(Sway::Barricaded, tick), 100 - rules.barricaded_percent),
            (effects.has(Sway::Walled, tick), 100 - rules.walled_percent),
            (effects.has(Sway::Braced, tick), 100 - rules.braced_percent),
        ];
        factors.into_iter().filter(|&(holds, _)| holds).for_each(|(_, factor)| damage = percent_of(damage, factor));
        let state = self.ally(ally);
        let absorbed = state.absorbs.min(damage.max(1));
        let damage = damage.max(1) - absorbed;
        (state.absorbs, state.health) = (state.absorbs - absorbed, state.health.saturating_sub(damage));
        let (health, may_drink) = (state.health, !state.has_drunk && victim.potion > 0);
        self.events.push(PartyEvent::Hit {
            by: Unit::Enemy(enemy),
            slot,
            target: Unit::Ally(ally),
            damage,
            critical: false,
        });
        if health == 0 {
            self.events.push(PartyEvent::Fell { unit: Unit::Ally(ally) });
            self.count_the_standing();
        } else if may_drink && 100 * health < victim.health * rules.potion_percent {
            let (restored, state) = (victim.potion.min(victim.health - health), self.ally(ally));
            (state.has_drunk, state.health) = (true, health + restored);
            self.events.push(PartyEvent::Drank { ally, health: restored });
        }
    }

    pub fn count_the_standing(&mut self) {
        if self.melee.standing_allies().next().is_none() {
            self.end(PartyOutcome::Fallen);
        }
    }

    /// Says how much it restored.
    pub fn heal(&mut self, ally: u8, most: u32) -> u32 {
        let health = most.min(self.setup.ally(ally).health - self.melee.ally(ally).health);
        self.ally(ally).health += health;
        self.events.extend((health > 0).then_some(PartyEvent::Healed { ally, health }));
        health
    }

    /// Mending and regeneration, bleeding, and the timers of enrages.
    pub fn pulse(&mut self) {
        let (setup, tick) = (self.setup, self.melee.tick);
        for (place, ally) in (0..).zip(&setup.allies) {
            let state = self.melee.ally(place);
            let mending = setup.rules.mending_percent * u32::from(state.effects.has(Sway::Mending, tick));
            if state.is_standing() && mending + ally.regeneration > 0 {
                self.heal(place, ally.regeneration + percent_of(ally.health, mending));
            }
        }
        for enemy in 0..self.melee.enemies.len() as u8 {
            let state = self.melee.enemy(enemy);
            let (damage, bleeds) = (state.wound, state.effects.has(Sway::Bleeding, tick));
            let timer = setup.kind(state.kind).enrage.and_then(|enrage| enrage.after_seconds);
            if state.health == 0 {
                continue;
            }
            if timer.is_some_and(|seconds| tick >= seconds * TICKS_A_SECOND) {
                self.enrage(enemy);
            }
            if bleeds {
                self.events.push(PartyEvent::Bled { enemy, damage });
                self.wound(enemy, damage);
            }
        }
    }
}
