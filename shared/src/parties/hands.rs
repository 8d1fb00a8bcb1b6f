//! Scripted players, for measuring what hands are worth.

use super::{AutoRule, EnemyRank, Knack, Melee, PartyCommand, PartyFight, PartySetup, SLICE_TICKS, Sway, Unit};
use crate::skirmish::TICKS_A_SECOND;
use serde::{Deserialize, Serialize};

/// How long before an onslaught lands a player braces for it.
const BRACE_LEAD_TICKS: u32 = TICKS_A_SECOND / 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Handling {
    Auto,
    /// Every player presses everything on time: they keep interrupts for a boss's casts, brace for what they cannot
    /// break, and turn on the adds.
    Perfect,
}

impl Handling {
    pub fn finish<'s>(self, mut fight: PartyFight<'s>) -> PartyFight<'s> {
        let setup = fight.setup();
        while self == Self::Perfect && !fight.is_over() {
            for ally in (0..).zip(&setup.allies).filter(|(_, ally)| !ally.is_hired()).map(|(place, _)| place) {
                while let Some(command) = perfect_move(setup, fight.melee(), ally) {
                    _ = fight.command(command, &mut |_, _| {});
                }
            }
            fight.advance(fight.melee().tick + SLICE_TICKS, &mut |_, _| {});
        }
        fight.finish(&[])
    }
}

/// It is one that the melee allows.
fn perfect_move(setup: &PartySetup, melee: &Melee, ally: u8) -> Option<PartyCommand> {
    let look = PartyCommand::Watch { ally, slots: u8::MAX, ticks: setup.rules.watch_ticks };
    let look = (melee.ally(ally).watched_until <= melee.tick + SLICE_TICKS).then_some(look);
    let add = melee.standing_enemies().find(|&it| setup.kind(melee.enemy(it).kind).rank != EnemyRank::Boss);
    let turn = add.filter(|_| add != melee.target_of(ally)).map(|add| PartyCommand::Aim { ally, at: Unit::Enemy(add) });
    let wanted = (0..).zip(&setup.ally(ally).knacks).filter(|(_, knack)| is_wanted(setup, melee, ally, knack));
    let presses = wanted.map(|(slot, _)| PartyCommand::Press { ally, slot });
    look.into_iter().chain(turn).chain(presses).find(|&command| melee.allows(setup, command).is_ok())
}

fn is_wanted(setup: &PartySetup, melee: &Melee, ally: u8, knack: &Knack) -> bool {
    let mut kinds = melee.standing_enemies().map(|enemy| setup.kind(melee.enemy(enemy).kind));
    if knack.interrupts
        && kinds.any(|kind| kind.rank == EnemyRank::Boss && kind.onslaughts.iter().any(|it| it.is_interruptible))
    {
        return melee.caster_for(setup, ally, true).is_some();
    }
    if knack.auto == AutoRule::Never && knack.sway == Some(Sway::Braced) {
        let mut casts = melee.standing_enemies().filter_map(|enemy| melee.cast_of(setup, enemy));
        return casts.any(|(casting, _)| casting.victim.is_none() && casting.until <= melee.tick + BRACE_LEAD_TICKS);
    }
    melee.calls_for(setup, ally, knack)
}
