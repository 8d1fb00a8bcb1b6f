use crate::bout::*;
use shared::duel::Side::{Left, Right};
use shared::duel::{DuelEvent, Outcome, Status};

#[test]
fn both_actions_are_planned_on_the_board_at_the_rounds_start() {
    // The quicker side's weaken does not soften the blow that answers it.
    assert_eq!(bout().round("dmg:10 weaken:2", "dmg:100").lost(), [100, 10]);
}

#[test]
fn the_quicker_fighter_applies_first_and_a_fallen_one_never_acts() {
    let duellists = || bout().health(Left, 50).health(Right, 50);
    let bout = duellists().round("dmg:60", "dmg:60");
    assert_eq!((bout.board.outcome, bout.side(Left).health), (Some(Outcome::Won { side: Left }), 50));
    assert_eq!(bout.events.last(), Some(&DuelEvent::Fell { side: Right }));
    assert_eq!(bout.side(Right).health, 0);

    let chilled = duellists().status(Left, Status::Chill, 70, 1).round("dmg:60", "dmg:60");
    assert_eq!(chilled.board.outcome, Some(Outcome::Won { side: Right }));
}

#[test]
fn equal_agility_is_settled_by_a_coin() {
    let winner = |coin| {
        let even = bout().fighter(Right, |right| right.stats.agility = 20).health(Left, 1).health(Right, 1);
        even.rolled("dmg:9", "dmg:9", [NOT_CRITICAL, MIDDLE, NOT_CRITICAL, MIDDLE, coin]).board.outcome
    };
    assert_eq!([0, 1].map(winner), [Left, Right].map(|side| Some(Outcome::Won { side })));
}

#[test]
fn a_heal_restores_at_most_what_was_missing_at_the_rounds_start() {
    assert_eq!(bout().health(Right, 970).round("dmg:200", "heal:100").lost()[Right], 200);
}

#[test]
fn recoil_is_a_share_of_full_health_and_ignores_armour() {
    assert_eq!(bout().health(Left, 400).armour(Left, 500).round("recoil:50", WAIT).side(Left).health, 350);
}

#[test]
fn recoil_can_kill_and_both_down_is_a_draw() {
    let reckless = |foe_health| bout().health(Left, 50).health(Right, foe_health).round("dmg:100 recoil:50", WAIT);
    assert_eq!(reckless(101).board.outcome, Some(Outcome::Won { side: Right }));
    assert_eq!(reckless(100).board.outcome, Some(Outcome::Draw));
}

#[test]
fn a_killing_blow_ends_the_round_before_the_ticks() {
    let bout = bout().health(Left, 5).status(Left, Status::Poison, 50, 2).round("dmg:1000", WAIT);
    assert_eq!(bout.board.outcome, Some(Outcome::Won { side: Left }));
}

#[test]
fn regen_saves_a_fighter_only_if_it_outweighs_the_ticks() {
    let outcome = |regen| {
        let burning = bout().health(Left, 10).status(Left, Status::Burn, 30, 1);
        burning.status(Left, Status::Regen, regen, 1).wait(1).board.outcome
    };
    assert_eq!([20, 21].map(outcome), [Some(Outcome::Won { side: Right }), None]);
}

#[test]
fn fatigue_starts_in_round_16_and_grows_by_a_tenth_each_round() {
    assert_eq!([15, 16, 17, 18].map(|rounds| bout().wait(rounds).lost()[Left]), [0, 100, 300, 600]);
    assert_eq!(bout().wait(19).board.outcome, Some(Outcome::Draw));
}

#[test]
fn fighters_who_heal_fully_every_round_still_fall_in_round_25() {
    let mut bout = bout();
    while bout.board.outcome.is_none() {
        bout = bout.round("heal:10000", "heal:10000");
    }
    assert_eq!((bout.board.round, CONTENT.duel.last_round()), (25, 25));
}
