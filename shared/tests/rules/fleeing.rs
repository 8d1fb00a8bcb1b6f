use crate::bout::*;
use shared::duel::Outcome;
use shared::duel::Side::{Left, Right};

#[test]
fn the_chance_is_the_runners_share_of_agility_from_10_to_90_percent() {
    let agilities = [(100, 100), (60, 140), (1, 1000), (1000, 1), (0, 0), (100, 50)];
    assert_eq!(agilities.map(|(runner, chaser)| CONTENT.duel.escape_percent(runner, chaser)), [50, 30, 10, 90, 50, 67]);
}

#[test]
fn an_escape_ends_the_duel_before_even_a_quicker_foe_strikes() {
    // 10 of 30 agility is 33%.
    let bout = bout().rolled("dmg:100", "flee:0", [NOT_CRITICAL, MIDDLE, 32]);
    assert_eq!((bout.board.outcome, bout.lost()), (Some(Outcome::Fled { side: Right }), [0, 0]));
}

#[test]
fn a_failure_costs_the_turn() {
    let bout = bout().rolled("flee:0", "dmg:100", [67, NOT_CRITICAL, MIDDLE]);
    assert_eq!((bout.board.outcome, bout.board.round, bout.lost()[Left]), (None, 2, 100));
}
