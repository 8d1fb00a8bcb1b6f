//! Fight after fight on auto with the rests between, on dice of their own: what a setup is worth in an hour.

use super::{PartyFight, PartySetup, PartyTables};
use crate::basics::{Fraction, HOUR, Hasher, Secret};
use crate::skirmish::TICKS_A_SECOND;

#[derive(Debug, Clone, Copy)]
pub struct Sortie<'a> {
    pub tables: &'a PartyTables,
    pub setup: &'a PartySetup,
    /// Whose tally is kept.
    pub ally: u8,
    /// What everyone's food is worth.
    pub meals: u32,
    pub seed: u64,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub fights: u32,
    pub wins: u32,
    pub knockouts: u32,
    /// In thousandths.
    pub xp: u64,
    /// With the rests.
    pub ticks: u32,
    pub fighting_ticks: u32,
}

impl Tally {
    pub fn an_hour(&self, count: u64) -> Fraction {
        Fraction::new(count * HOUR.cast_unsigned() * u64::from(TICKS_A_SECOND), self.ticks.max(1))
    }
}

impl Sortie<'_> {
    /// At least one fight. No number of knock-outs stops it.
    pub fn play(self, goes_on: impl Fn(&Tally) -> bool) -> Tally {
        let (Self { tables, setup, ally, meals, seed }, mut tally) = (self, Tally::default());
        while tally.fights == 0 || goes_on(&tally) {
            let secret = Secret(Hasher::new("sortie").number(seed).number(tally.fights).finish());
            let melee = PartyFight::unchained(setup, secret).finish(&[]).into_melee();
            let players = setup.allies.iter().zip(&melee.allies).filter(|(ally, _)| !ally.is_hired());
            let rests = players.map(|(ally, state)| tables.rest_ticks(tables.wounds(state.health, ally.health), meals));
            let xp = tables.xp_for(setup, &melee, ally);
            tally.fights += 1;
            tally.wins += u32::from(xp.is_some());
            tally.knockouts += u32::from(melee.ally(ally).health == 0);
            tally.xp += xp.unwrap_or(0);
            tally.ticks += melee.tick + rests.max().unwrap_or(0) + tables.pause_ticks();
            tally.fighting_ticks += melee.tick;
        }
        tally
    }
}
