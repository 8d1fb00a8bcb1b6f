//! Hits: their damage, the auras that they leave, and the reactions that they set off.

use super::tick::Tick;
use super::{Affliction, Aura, Foe, Fray, HuntElement, HuntEvent, HuntSetup, Reaction, Who};
use crate::basics::{Dice, Fraction};
use crate::skirmish::Zone;

impl Foe {
    pub fn is_immune(&self, setup: &HuntSetup, element: Option<HuntElement>) -> bool {
        element.is_some() && element == setup.creature(self.number).aura
    }
}

impl Fray {
    /// The share of a hit that gets through a foe's defence, and a boss's ward.
    fn through(&self, setup: &HuntSetup, foe: &Foe) -> Fraction {
        let cut = if foe.effects.has(Affliction::Shattered, self.tick) { setup.rules.shatter_percent } else { 0 };
        let defence = setup.creature(foe.number).defence * (100 - cut) / 100;
        let ward = setup.brood.as_ref().filter(|_| foe.number == 0 && self.is_warded());
        setup.rules.through(defence) * Fraction::percent(100 - ward.map_or(0, |brood| brood.ward_percent))
    }

    /// What a skill would do to its target now, without luck, and the reaction that it would set off.
    pub fn forecast(&self, setup: &HuntSetup, hunter: u8, slot: u8) -> (u32, Option<Reaction>) {
        let (foe, skill, rules) = (self.target(setup), setup.ability(Who::Hunter(hunter), slot), &setup.rules);
        if foe.is_immune(setup, skill.element) {
            return (0, None);
        }
        let reaction = skill.element.and_then(|element| element.on(foe.aura(setup, self.tick)?));
        let blast = if reaction == Some(Reaction::Explosion) { rules.explosion_percent } else { 0 };
        let force = force(setup, hunter, slot) * Fraction::percent(rules.reaction_percent(reaction) + blast);
        ((force * self.through(setup, foe)).round(), reaction)
    }
}

fn force(setup: &HuntSetup, hunter: u8, slot: u8) -> Fraction {
    let hunter = &setup.hunters[usize::from(hunter)];
    hunter.skills[usize::from(slot)].force(hunter.attack)
}

impl<D: Dice> Tick<'_, D> {
    /// The hit that shatters a defence does not gain by it yet.
    pub(super) fn hit_foe(&mut self, hunter: u8, slot: u8, place: usize) {
        let (setup, rules, tick, by) = (self.setup, &self.setup.rules, self.fray.tick, Who::Hunter(hunter));
        let (skill, foe) = (setup.ability(by, slot), &self.fray.foes[place]);
        let (target, at) = (Who::Foe(foe.number), foe.position);
        if foe.health == 0 {
            return;
        }
        if foe.is_immune(setup, skill.element) {
            self.stick(place, skill.element);
            return self.events.push(HuntEvent::Immune { target, at });
        }
        let reaction = skill.element.and_then(|element| element.on(foe.aura(setup, tick)?));
        let (luck, critical) = rules.luck(setup.hunters[usize::from(hunter)].agility, self.dice);
        let force = force(setup, hunter, slot) * luck;
        let damage = self.damage(place, force * Fraction::percent(rules.reaction_percent(reaction)));
        self.events.push(HuntEvent::Hit { by, slot, target, at, damage, critical, reaction });
        self.wound(place, damage);
        match reaction {
            Some(reaction) => self.react(place, reaction, force),
            None => self.stick(place, skill.element),
        }
        let foe = &mut self.fray.foes[place];
        if skill.stun_ticks > 0 && foe.health > 0 {
            foe.effects.apply(Affliction::Stunned, tick + skill.stun_ticks);
            self.interrupt(place);
            self.events.push(HuntEvent::Stunned { target });
        }
    }

    fn damage(&self, place: usize, force: Fraction) -> u32 {
        (force * self.fray.through(self.setup, &self.fray.foes[place])).round().max(1)
    }

    fn wound(&mut self, place: usize, damage: u32) {
        let foe = &mut self.fray.foes[place];
        foe.health = foe.health.saturating_sub(damage);
        if foe.health == 0 {
            self.events.push(HuntEvent::Fell { target: Who::Foe(foe.number) });
            self.interrupt(place);
        }
    }

    /// What it has marked on the ground never lands.
    fn interrupt(&mut self, place: usize) {
        let foe = &mut self.fray.foes[place];
        foe.repeated = 0;
        self.fray.strikes.retain(|strike| strike.by != Who::Foe(foe.number));
    }

    fn stick(&mut self, place: usize, element: Option<HuntElement>) {
        let (tick, foe) = (self.fray.tick, &mut self.fray.foes[place]);
        if let Some(element) = element.filter(|_| self.setup.creature(foe.number).own_aura(tick).is_none()) {
            foe.stuck = Some(Aura { element, until: tick + self.setup.rules.aura_ticks });
        }
    }

    /// It uses up an aura that had stuck, and leaves none. An explosion has no element, so it sets nothing else off.
    fn react(&mut self, place: usize, reaction: Reaction, force: Fraction) {
        let (rules, tick, foe) = (&self.setup.rules, self.fray.tick, &mut self.fray.foes[place]);
        foe.stuck = None;
        match reaction {
            Reaction::Quench | Reaction::Melt => {}
            Reaction::Shatter => foe.effects.apply(Affliction::Shattered, tick + rules.shatter_ticks),
            Reaction::Explosion => {
                let zone = Zone::circle(foe.position, rules.explosion_radius);
                self.events.push(HuntEvent::Exploded { zone });
                for place in self.foes_in(zone) {
                    let damage = self.damage(place, force * Fraction::percent(rules.explosion_percent));
                    let Foe { number, position: at, .. } = self.fray.foes[place];
                    self.events.push(HuntEvent::Blasted { target: Who::Foe(number), at, damage });
                    self.wound(place, damage);
                }
            }
        }
    }

    /// Foes have no criticals, and leave no auras.
    pub(super) fn hit_hunter(&mut self, foe: u32, slot: u8) {
        let Self { fray, setup, dice, events } = self;
        let (by, target, at, rules) = (Who::Foe(foe), Who::Hunter(fray.active), fray.position, &setup.rules);
        let (ability, own) = (setup.ability(by, slot), &mut fray.hunters[usize::from(fray.active)]);
        if own.health == 0 {
            return;
        }
        let guard = if own.effects.has(Affliction::Guarded, fray.tick) { rules.guard_percent } else { 0 };
        let force = ability.force(setup.creature(foe).attack);
        let through = rules.through(setup.hunters[usize::from(fray.active)].defence) * Fraction::percent(100 - guard);
        let damage = (force * rules.luck(0, *dice).0 * through).round().max(1);
        own.health = own.health.saturating_sub(damage);
        events.push(HuntEvent::Hit { by, slot, target, at, damage, critical: false, reaction: None });
        if own.health == 0 {
            events.push(HuntEvent::Fell { target });
        } else if ability.stun_ticks > 0 && guard == 0 {
            own.effects.apply(Affliction::Stunned, fray.tick + ability.stun_ticks);
            events.push(HuntEvent::Stunned { target });
        }
    }
}
