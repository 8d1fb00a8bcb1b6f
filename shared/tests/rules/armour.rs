use crate::bout::*;
use shared::duel::Side::{Left, Right};
use shared::duel::{DuelEvent, Status};

fn defender() -> Bout {
    bout().fighter(Left, |left| left.stats.defence = 200)
}

/// The health and the armour that one tick costs.
fn tick(status: Status, strength: u32, armour: u32) -> (u32, u32) {
    match bout().armour(Left, armour).status(Left, status, strength, 1).wait(1).events[..] {
        [DuelEvent::Ticked { damage, absorbed, .. }] => (damage, absorbed),
        ref events => panic!("{events:?}"),
    }
}

#[test]
fn a_guard_scales_from_defence() {
    assert!(defender().round("guard:600", WAIT).events.contains(&DuelEvent::Guarded { side: Left, armour: 120 }));
}

#[test]
fn half_of_what_is_left_decays_each_round_rounding_down() {
    let guarded = || defender().round("guard:500", WAIT);
    assert_eq!([0, 1, 2].map(|later| guarded().wait(later).side(Left).armour), [50, 25, 12]);
}

#[test]
fn new_armour_meets_the_next_rounds_blow_and_not_this_ones() {
    let bout = bout().fighter(Left, |left| left.stats.defence = 150).round("guard:400", "dmg:100");
    assert_eq!((bout.lost()[Left], bout.side(Left).armour), (69, 30));
    assert_eq!(bout.round(WAIT, "dmg:100").lost()[Left], 69 + 39);
}

#[test]
fn a_blow_uses_armour_up() {
    assert_eq!(bout().armour(Right, 100).round("dmg:40", WAIT).side(Right).armour, (100 - 40) / 2);
}

#[test]
fn a_sundered_fighters_guard_is_smaller() {
    let bout = defender().status(Left, Status::Sunder, 70, 1).round("guard:1000", WAIT);
    assert!(bout.events.contains(&DuelEvent::Guarded { side: Left, armour: 60 }));
}

#[test]
fn armour_soaks_all_of_a_burn_or_curse_tick() {
    assert_eq!([tick(Status::Burn, 10, 40), tick(Status::Curse, 10, 40)], [(0, 10); 2]);
}

#[test]
fn armour_soaks_half_of_a_poison_or_bleed_tick() {
    assert_eq!([tick(Status::Poison, 10, 40), tick(Status::Bleed, 10, 40)], [(5, 5); 2]);
    assert_eq!(tick(Status::Poison, 11, 40), (6, 5));
}

#[test]
fn armour_soaks_no_more_than_there_is_of_it() {
    assert_eq!([tick(Status::Burn, 10, 3), tick(Status::Poison, 10, 3)], [(7, 3); 2]);
}
