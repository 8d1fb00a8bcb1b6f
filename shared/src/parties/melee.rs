//! How a party fight stands. It holds no dice, so players may see all of it.

use super::{
    Enemy, MAX_ALLIES, MAX_KNACKS, MAX_ONSLAUGHTS, NEVER, Onslaught, PartyEvent, PartyOutcome, PartySetup, SLICE_TICKS,
    Sway,
};
use crate::basics::{Dice, Hasher};
use crate::skirmish::{Effect, Effects, TICKS_A_SECOND};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Melee {
    /// The latest slice that has been played.
    pub tick: u32,
    pub allies: Vec<AllyState>,
    /// The fallen keep their places.
    pub enemies: Vec<EnemyState>,
    pub outcome: Option<PartyOutcome>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AllyState {
    pub health: u32,
    pub absorbs: u32,
    #[schema(value_type = Vec<Effect<Sway>>, inline)]
    pub effects: Effects<Sway>,
    pub swing_at: u32,
    /// By slot, from when a press is taken.
    #[schema(value_type = Vec<u32>)]
    pub ready_at: [u32; MAX_KNACKS],
    /// Before this they have nothing to do.
    pub wakes_at: u32,
    /// The enemy that their player has picked.
    pub target: Option<u8>,
    /// The ally that their player has picked, for heals.
    pub tended: Option<u8>,
    /// One bit for each slot that is not left to auto, until `watchedUntil`.
    pub by_hand: u8,
    pub watched_until: u32,
    pub has_drunk: bool,
    pub arrows: u32,
    pub has_left: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct EnemyState {
    /// Its place among the setup's enemies.
    pub kind: u8,
    pub health: u32,
    #[schema(value_type = Vec<Effect<Sway>>, inline)]
    pub effects: Effects<Sway>,
    /// What it loses at each pulse while it is bleeding.
    pub wound: u32,
    pub swing_at: u32,
    /// By slot.
    #[schema(value_type = Vec<u32>)]
    pub ready_at: [u32; MAX_ONSLAUGHTS],
    pub wakes_at: u32,
    pub casting: Option<Casting>,
    /// By ally.
    #[schema(value_type = Vec<u32>)]
    pub threat: [u32; MAX_ALLIES],
    pub is_enraged: bool,
    /// Whether it has yet to call the adds.
    pub has_adds: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Casting {
    pub slot: u8,
    /// When it lands.
    pub until: u32,
    /// None if it is for all.
    pub victim: Option<u8>,
}

/// A melee with all that a rule needs to change it.
pub(super) struct Clash<'a, D> {
    pub setup: &'a PartySetup,
    pub melee: &'a mut Melee,
    pub dice: &'a mut D,
    pub events: &'a mut Vec<PartyEvent>,
}

impl AllyState {
    pub fn is_standing(&self) -> bool {
        self.health > 0 && !self.has_left
    }

    pub fn is_by_hand(&self, slot: u8, tick: u32) -> bool {
        tick < self.watched_until && self.by_hand & (1 << slot) != 0
    }
}

impl Melee {
    /// Rolls the pack.
    pub fn new(setup: &PartySetup, dice: &mut impl Dice) -> Self {
        let ally = |ally: &super::Ally| AllyState {
            health: ally.health,
            swing_at: if ally.strikes_first { 0 } else { ally.swing_ticks / 2 },
            arrows: ally.loadout.arrows,
            ..AllyState::default()
        };
        let mut melee =
            Self { tick: 0, allies: setup.allies.iter().map(ally).collect(), enemies: Vec::new(), outcome: None };
        let pack = dice.weighted(setup.packs.iter().map(|pack| (&pack.kinds, pack.weight)));
        pack.into_iter().flatten().for_each(|&kind| melee.admit(setup, kind));
        melee.enemies.iter_mut().take(1).for_each(|first| first.has_adds = !setup.adds.is_empty());
        melee
    }

    /// Each newcomer goes for another ally, and acts a little later than the last. A boss goes for the most threatening.
    pub(super) fn admit(&mut self, setup: &PartySetup, kind: u8) {
        let (Enemy { health, swing_ticks, onslaughts, .. }, place) = (setup.kind(kind), self.enemies.len());
        let start = self.tick + 2 * SLICE_TICKS * place as u32;
        let ready_at = std::array::from_fn(|slot| onslaughts.get(slot).map_or(NEVER, |it| start + it.first_ticks));
        let mut threat = [0; MAX_ALLIES];
        let mut by_threat: Vec<_> = (0..setup.allies.len()).collect();
        by_threat.sort_by_key(|&ally| std::cmp::Reverse(setup.allies[ally].threat_percent));
        threat[by_threat[place % by_threat.len()]] = 1;
        let swing_at = start + swing_ticks / 2;
        self.enemies.push(EnemyState { kind, health: *health, swing_at, ready_at, threat, ..EnemyState::default() });
    }

    pub fn ally(&self, place: u8) -> &AllyState {
        &self.allies[usize::from(place)]
    }

    pub fn enemy(&self, place: u8) -> &EnemyState {
        &self.enemies[usize::from(place)]
    }

    pub fn standing_allies(&self) -> impl Iterator<Item = u8> + Clone {
        (0..).zip(&self.allies).filter(|(_, ally)| ally.is_standing()).map(|(place, _)| place)
    }

    pub fn standing_enemies(&self) -> impl Iterator<Item = u8> + Clone {
        (0..).zip(&self.enemies).filter(|(_, enemy)| enemy.health > 0).map(|(place, _)| place)
    }

    /// The enemy that an ally's player has picked, or else the first that stands.
    pub fn target_of(&self, ally: u8) -> Option<u8> {
        self.ally(ally).target.filter(|&it| self.enemy(it).health > 0).or_else(|| self.standing_enemies().next())
    }

    /// The ally with the most threat, or the first of several.
    pub fn tank_of(&self, enemy: u8) -> Option<u8> {
        let threat = &self.enemy(enemy).threat;
        self.standing_allies().min_by_key(|&ally| std::cmp::Reverse(threat[usize::from(ally)]))
    }

    /// The onslaught that an enemy is seen preparing.
    pub fn cast_of<'s>(&self, setup: &'s PartySetup, enemy: u8) -> Option<(Casting, &'s Onslaught)> {
        let &EnemyState { kind, casting, .. } = self.enemy(enemy);
        casting.map(|casting| (casting, &setup.kind(kind).onslaughts[usize::from(casting.slot)]))
    }

    /// The next slice in which anything can happen.
    pub fn next_due(&self, setup: &PartySetup) -> u32 {
        let wakings = self.allies.iter().map(|it| it.wakes_at).chain(self.enemies.iter().map(|it| it.wakes_at));
        let pulse = (self.tick + 1).next_multiple_of(setup.rules.pulse_ticks);
        wakings.fold(pulse, u32::min).max(self.tick + 1).next_multiple_of(SLICE_TICKS)
    }

    /// Plays the slice at `tick`, which must be [next](Self::next_due): the allies, then the enemies, then the pulse.
    pub fn play(&mut self, setup: &PartySetup, tick: u32, dice: &mut impl Dice, events: &mut Vec<PartyEvent>) {
        let has_pulse = tick >= (self.tick + 1).next_multiple_of(setup.rules.pulse_ticks);
        self.tick = tick;
        let mut clash = Clash { setup, melee: self, dice, events };
        for ally in 0..clash.melee.allies.len() as u8 {
            if clash.melee.ally(ally).wakes_at <= tick && clash.melee.outcome.is_none() {
                clash.wake_ally(ally);
            }
        }
        for enemy in 0..clash.melee.enemies.len() as u8 {
            if clash.melee.enemy(enemy).wakes_at <= tick && clash.melee.outcome.is_none() {
                clash.wake_enemy(enemy);
            }
        }
        if has_pulse && clash.melee.outcome.is_none() {
            clash.pulse();
        }
        if tick >= setup.rules.limit_seconds * TICKS_A_SECOND {
            clash.end(PartyOutcome::TimedOut);
        }
    }

    /// The tick is left out, since it moves when time passes and nothing happens.
    pub(super) fn add_to(&self, hasher: &mut Hasher) {
        let place = |place: Option<u8>| place.map_or(0, |place| u32::from(place) + 1);
        for ally in &self.allies {
            let &AllyState {
                health,
                absorbs,
                ref effects,
                swing_at,
                ready_at,
                wakes_at,
                target,
                tended,
                by_hand,
                watched_until,
                has_drunk,
                arrows,
                has_left,
            } = ally;
            hasher.numbers([health, absorbs, swing_at, wakes_at, place(target), place(tended), by_hand.into()]);
            effects
                .add_to(hasher.numbers([watched_until, has_drunk.into(), arrows, has_left.into()]).numbers(ready_at));
        }
        for enemy in &self.enemies {
            let &EnemyState {
                kind,
                health,
                ref effects,
                wound,
                swing_at,
                ready_at,
                wakes_at,
                casting,
                threat,
                is_enraged,
                has_adds,
            } = enemy;
            hasher.numbers([kind.into(), health, wound, swing_at, wakes_at, is_enraged.into(), has_adds.into()]);
            hasher.numbers(casting.map_or([0; 3], |it| [place(Some(it.slot)), it.until, place(it.victim)]));
            effects.add_to(hasher.numbers(ready_at).numbers(threat));
        }
        hasher.text(self.outcome.map_or("", PartyOutcome::id));
    }
}

impl<D> Clash<'_, D> {
    pub fn ally(&mut self, place: u8) -> &mut AllyState {
        &mut self.melee.allies[usize::from(place)]
    }

    pub fn enemy(&mut self, place: u8) -> &mut EnemyState {
        &mut self.melee.enemies[usize::from(place)]
    }

    /// The first ending stands.
    pub fn end(&mut self, outcome: PartyOutcome) {
        if self.melee.outcome.is_none() {
            self.melee.outcome = Some(outcome);
            self.events.push(PartyEvent::Ended { outcome });
        }
    }
}
