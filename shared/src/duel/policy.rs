//! How monsters and bots choose their actions.

use super::luck::Average;
use super::{Action, Blow, Board, Clause, Setup, Side, Slot, play_round};
use crate::basics::Dice;
use std::cmp::Reverse;

/// The round being chosen for and three more.
const ROUNDS_AHEAD: i64 = 4;

/// How a bot plays a hero. Neither ever flees.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Policy {
    /// Tries each button a few rounds ahead and presses the best.
    Competent,
    /// Presses any ready button.
    Random,
}

impl Policy {
    pub fn choose(self, setup: &Setup, board: &Board, side: Side, dice: &mut impl Dice) -> Slot {
        let fighting = ready(setup, board, side).filter(|(_, action)| !action.formula.flees());
        let choice = match self {
            Self::Random => dice.weighted(fighting.map(|(slot, _)| (slot, 1))),
            Self::Competent => {
                let is_afflicted = board.sides[side].statuses.harmful().next().is_some();
                let reply = hardest_blow(setup, board, side.other());
                fighting
                    .filter(|(_, action)| is_afflicted || action.formula.clauses() != [Clause::Cleanse])
                    .map(|(slot, _)| slot)
                    .max_by_key(|&slot| (look_ahead(setup, *board, side, slot, reply), Reverse(slot.0)))
            }
        };
        choice.unwrap_or(Slot::BASIC)
    }
}

/// A monster picks among its ready actions by weight.
pub fn by_weight(setup: &Setup, board: &Board, side: Side, dice: &mut impl Dice) -> Slot {
    dice.weighted(ready(setup, board, side).map(|(slot, action)| (slot, action.weight))).unwrap_or(Slot::BASIC)
}

/// The actions that `side` may choose now.
pub fn ready<'a>(setup: &'a Setup, board: &'a Board, side: Side) -> impl Iterator<Item = (Slot, &'a Action)> + Clone {
    setup.fighters[side].slots().filter(move |&(slot, _)| board.allows(side, slot).is_ok())
}

fn hardest_blow(setup: &Setup, board: &Board, side: Side) -> Slot {
    let force = |action| {
        let hit =
            Blow::of(setup, board, side, action).map(|blow| blow.roll(&setup.rules, &mut Average { tie_winner: side }));
        hit.map_or(0, |hit| hit.damage + hit.absorbed)
    };
    let hardest = ready(setup, board, side).max_by_key(|&(slot, action)| (force(action), Reverse(slot.0)));
    hardest.map_or(Slot::BASIC, |(slot, _)| slot)
}

/// Plays `slot` against `reply` and then basic attacks, with average rolls, and scores the lead in health.
/// A kill or a death counts for more the sooner it comes.
fn look_ahead(setup: &Setup, mut board: Board, side: Side, slot: Slot, reply: Slot) -> i64 {
    let foe = side.other();
    let mut choices = [Some(reply); 2];
    choices[side] = Some(slot);
    let mut stakes = 0;
    for rounds_left in (1..=ROUNDS_AHEAD).rev() {
        play_round(setup, &mut board, choices, &mut Average { tie_winner: foe }, &mut |_| {});
        if board.outcome.is_some() {
            let sign = i64::from(board.sides[foe].is_down()) - i64::from(board.sides[side].is_down());
            stakes = sign * rounds_left * i64::from(setup.fighters[side].stats.health) / ROUNDS_AHEAD;
            break;
        }
        choices = [Some(Slot::BASIC); 2];
    }
    i64::from(board.sides[side].health - board.sides[foe].health) + stakes
}
