//! What allies do: their swings, their knacks, and the rules by which auto uses those.

use super::melee::Clash;
use super::{AutoRule, EnemyRank, Knack, Melee, NEVER, PartyEvent, PartySetup, Reach, Sway, Unit, percent_of};
use crate::basics::Dice;
use crate::skirmish::TICKS_A_SECOND;

/// A knack on auto that is ready, and was not used, is thought of again after this.
const SECOND_THOUGHT_TICKS: u32 = TICKS_A_SECOND;

impl Melee {
    /// Whether the knack's own rule asks for it now. It does not ask whether it is ready.
    pub fn calls_for(&self, setup: &PartySetup, ally: u8, knack: &Knack) -> bool {
        let is_hurt = |it| self.ally(it).health < percent_of(setup.ally(it).health, setup.rules.hurt_percent);
        match knack.auto {
            _ if self.ally(ally).arrows < knack.arrows => false,
            AutoRule::Always => true,
            AutoRule::Hurt if knack.reach == Reach::Own => is_hurt(ally),
            AutoRule::Hurt => self.standing_allies().any(is_hurt),
            AutoRule::Resisted => self.target_of(ally).is_some_and(|target| {
                let resists = setup.kind(self.enemy(target).kind).resists;
                self.standing_allies().any(|it| setup.ally(it).kind == resists)
            }),
            AutoRule::Loose => self.standing_enemies().any(|enemy| self.tank_of(enemy) != Some(ally)),
            AutoRule::Never => false,
        }
    }

    /// From when auto may use a knack.
    fn auto_at(&self, setup: &PartySetup, ally: u8, (slot, knack): (u8, &Knack)) -> u32 {
        let state = self.ally(ally);
        let cooled = match state.ready_at[usize::from(slot)] {
            _ if knack.auto == AutoRule::Never || state.arrows < knack.arrows => return NEVER,
            0 => 0,
            ready => ready + percent_of(knack.cooldown_ticks, setup.rules.auto_percent - 100),
        };
        if state.is_by_hand(slot, self.tick) { cooled.max(state.watched_until) } else { cooled }
    }

    /// The one who is tended, or else the one who lacks the greatest share of their health.
    fn patient_of(&self, setup: &PartySetup, ally: u8) -> Option<u8> {
        let share = |&it: &u8| u64::from(self.ally(it).health) * 1000 / u64::from(setup.ally(it).health);
        self.ally(ally)
            .tended
            .filter(|&it| self.ally(it).is_standing())
            .or_else(|| self.standing_allies().min_by_key(share))
    }

    /// The enemy whose cast an interrupt would break: the ally's target, or else any. Auto is too slow for a boss.
    pub fn caster_for(&self, setup: &PartySetup, ally: u8, pressed: bool) -> Option<u8> {
        let is_open = |&enemy: &u8| {
            self.cast_of(setup, enemy).is_some_and(|(_, onslaught)| onslaught.is_interruptible)
                && (pressed || setup.kind(self.enemy(enemy).kind).rank != EnemyRank::Boss)
        };
        self.target_of(ally).into_iter().chain(self.standing_enemies()).find(is_open)
    }
}

impl<D: Dice> Clash<'_, D> {
    /// At most one knack, and then the swing if it is due.
    pub fn wake_ally(&mut self, ally: u8) {
        let (setup, tick) = (self.setup, self.melee.tick);
        let (mut wakes_at, mut has_acted) = (NEVER, false);
        if self.melee.ally(ally).is_standing() {
            for (slot, knack) in (0..).zip(&setup.ally(ally).knacks) {
                let due = self.melee.auto_at(setup, ally, (slot, knack));
                if due <= tick && !has_acted && self.melee.calls_for(setup, ally, knack) {
                    self.use_knack(ally, slot, false);
                    has_acted = true;
                }
                wakes_at = wakes_at.min(if due <= tick { tick + SECOND_THOUGHT_TICKS } else { due });
            }
            if self.ally(ally).swing_at <= tick {
                self.ally(ally).swing_at += setup.ally(ally).swing_ticks;
                self.swing(ally);
            }
            wakes_at = wakes_at.min(self.ally(ally).swing_at);
        }
        self.ally(ally).wakes_at = wakes_at;
    }

    fn swing(&mut self, ally: u8) {
        let is_braced = self.melee.ally(ally).effects.has(Sway::Braced, self.melee.tick);
        let Some(target) = self.melee.target_of(ally).filter(|_| !is_braced) else { return };
        if self.dice.chance(self.setup.ally(ally).accuracy_percent, 100) {
            self.strike(ally, None, target, 100);
        } else {
            self.events.push(PartyEvent::Missed { by: Unit::Ally(ally), target: Unit::Enemy(target) });
        }
    }

    /// A knack never misses.
    pub fn use_knack(&mut self, ally: u8, slot: u8, pressed: bool) {
        let (setup, tick) = (self.setup, self.melee.tick);
        let knack = &setup.ally(ally).knacks[usize::from(slot)];
        self.ally(ally).ready_at[usize::from(slot)] = tick + knack.cooldown_ticks;
        self.ally(ally).arrows -= knack.arrows;
        self.events.push(PartyEvent::Used { ally, slot, pressed });
        if knack.reach.is_hostile() {
            let caster = knack.interrupts.then(|| self.melee.caster_for(setup, ally, pressed)).flatten();
            let target = caster.or(self.melee.target_of(ally));
            for enemy in 0..self.melee.enemies.len() as u8 {
                if self.enemy(enemy).health > 0 && (knack.reach == Reach::Enemies || target == Some(enemy)) {
                    self.assail(ally, (slot, knack), enemy, caster == Some(enemy));
                }
            }
        } else {
            let patient = if knack.reach == Reach::Ally { self.melee.patient_of(setup, ally) } else { Some(ally) };
            for other in 0..self.melee.allies.len() as u8 {
                let follows =
                    knack.reach == Reach::Party || (knack.reach == Reach::Retinue && setup.ally(other).is_hired());
                if self.ally(other).is_standing() && (follows || patient == Some(other)) {
                    self.aid(ally, knack, other);
                }
            }
        }
    }

    fn assail(&mut self, ally: u8, (slot, knack): (u8, &Knack), enemy: u8, interrupts: bool) {
        let (swing, until) = (self.setup.ally(ally).damage, self.melee.tick + knack.sway_ticks);
        let is_boss = self.setup.kind(self.melee.enemy(enemy).kind).rank == EnemyRank::Boss;
        let sway = knack.sway.filter(|&sway| sway != Sway::Stunned || !is_boss);
        let state = self.enemy(enemy);
        sway.into_iter().for_each(|sway| state.effects.apply(sway, until));
        if sway == Some(Sway::Bleeding) {
            state.wound = knack.bleeds(swing);
        }
        if knack.taunts {
            let highest = state.threat.into_iter().fold(0, u32::max);
            state.threat[usize::from(ally)] = highest.saturating_add(highest / 2).saturating_add(swing);
        }
        if let Some(casting) = state.casting.take_if(|_| interrupts || sway == Some(Sway::Stunned)) {
            state.wakes_at = 0;
            self.events.push(PartyEvent::Interrupted { ally, enemy, slot: casting.slot });
        }
        if knack.damage_percent > 0 {
            self.strike(ally, Some(slot), enemy, knack.damage_percent);
        }
    }

    /// Half of what is healed is threat with every enemy.
    fn aid(&mut self, ally: u8, knack: &Knack, other: u8) {
        let (swing, until) = (self.setup.ally(ally).damage, self.melee.tick + knack.sway_ticks);
        let state = self.ally(other);
        knack.sway.into_iter().for_each(|sway| state.effects.apply(sway, until));
        state.absorbs = state.absorbs.max(knack.absorbs(swing));
        let healed = self.heal(other, knack.heals(swing));
        for threat in self.melee.enemies.iter_mut().map(|enemy| &mut enemy.threat[usize::from(ally)]) {
            *threat = threat.saturating_add(healed / 2);
        }
    }
}
