use crate::bout::*;
use shared::basics::Element;
use shared::duel::Side::{Left, Right};
use shared::duel::{DuelEvent, Status};

/// Power 170, stat 200 and agility 170 against defence 150.
fn worked_example(rolls: [u32; 2]) -> u32 {
    let bout = bout().fighter(Left, |left| (left.stats.damage, left.stats.agility) = (200, 170));
    bout.fighter(Right, |right| right.stats.defence = 150).rolled("dmg:170", WAIT, rolls).lost()[Right]
}

#[test]
fn the_worked_example_gives_23_and_20_to_26_with_variance() {
    // 34 × 0.69 = 23.46. Then 23 × 0.85 = 19.55 and 23 × 1.15 = 26.45.
    assert_eq!([LOWEST, MIDDLE, HIGHEST].map(|roll| worked_example([NOT_CRITICAL, roll])), [20, 23, 26]);
}

#[test]
fn its_critical_gives_45_and_38_to_52() {
    // 34 × 1.9 × 0.69 = 44.574. Then 38.25 and 51.75.
    assert_eq!([LOWEST, MIDDLE, HIGHEST].map(|roll| worked_example([CRITICAL, roll])), [38, 45, 52]);
}

#[test]
fn agility_170_makes_one_blow_in_four_critical() {
    let quarter = 100 * (170 + 170) / 4;
    assert_eq!([quarter - 1, quarter].map(|roll| worked_example([roll, MIDDLE])), [45, 23]);
}

#[test]
fn no_agility_means_no_criticals() {
    let bout = bout().fighter(Left, |left| left.stats.agility = 0).rolled("dmg:100", WAIT, [CRITICAL, MIDDLE]);
    assert_eq!(bout.lost(), [0, 100]);
}

#[test]
fn dmg_reads_damage_and_spell_reads_spell() {
    let caster = || bout().fighter(Left, |left| (left.stats.damage, left.stats.spell) = (100, 300));
    assert_eq!(["dmg:500", "spell:500"].map(|formula| caster().round(formula, WAIT).lost()[Right]), [50, 150]);
}

#[test]
fn the_level_ratio_is_damped_and_cuts_both_ways() {
    // Level 10 against level 2 is 40 / 32.
    let bout = bout().fighter(Left, |left| left.level = 10).fighter(Right, |right| right.level = 2);
    assert_eq!(bout.round("dmg:100", "dmg:100").lost(), [80, 125]);
}

#[test]
fn an_element_is_resisted_or_exposed_by_a_fifth() {
    let lost = |element| bout().fighter(Left, |left| left.actions[0].element = element).round("dmg:100", WAIT).lost();
    assert_eq!([Element::Frost, Element::Fire, Element::Shadow].map(|element| lost(element)[Right]), [80, 100, 120]);
}

#[test]
fn the_vulnerable_take_35_percent_more() {
    assert_eq!(bout().status(Right, Status::Vulnerable, 0, 1).round("dmg:100", "dmg:100").lost(), [100, 135]);
}

#[test]
fn the_weakened_deal_30_percent_less() {
    assert_eq!(bout().status(Left, Status::Weaken, 0, 1).round("dmg:100", "dmg:100").lost(), [100, 70]);
}

#[test]
fn mitigation_approaches_62_percent() {
    let lost = |defence| bout().fighter(Right, |right| right.stats.defence = defence).round("dmg:1000", WAIT).lost();
    // 62% × 1/4, 1/2, 3/4 and 0.9985.
    assert_eq!([50, 150, 450, 100_000].map(|defence| lost(defence)[Right]), [845, 690, 535, 381]);
}

#[test]
fn fractions_are_kept_until_the_armour() {
    // 1.4 × 1.2 × 1.35 × 0.7 × 1.9 = 3.016. Rounding at each step would give 2.
    let bout = bout().fighter(Left, |left| (left.stats.damage, left.actions[0].element) = (100, Element::Shadow));
    let bout = bout.status(Left, Status::Weaken, 0, 1).status(Right, Status::Vulnerable, 0, 1);
    assert_eq!(bout.rolled("dmg:14", WAIT, [CRITICAL, MIDDLE]).lost()[Right], 3);
}

#[test]
fn exactly_half_rounds_up() {
    assert_eq!(bout().fighter(Left, |left| left.stats.damage = 100).round("dmg:25", WAIT).lost()[Right], 3);
}

#[test]
fn variance_applies_only_to_what_passes_the_armour() {
    // (100 - 60) × 1.15.
    let bout = bout().armour(Right, 60).rolled("dmg:100", WAIT, [NOT_CRITICAL, HIGHEST]);
    assert!(bout.events.contains(&DuelEvent::Struck { side: Right, damage: 46, absorbed: 60, critical: false }));
}

#[test]
fn a_blow_takes_at_least_one_even_if_armour_stops_all_of_it() {
    assert_eq!(bout().armour(Right, 500).round("dmg:100", WAIT).lost(), [0, 1]);
}

#[test]
fn thorns_return_30_percent_of_the_health_lost_past_any_armour() {
    // 100 less 50 armour costs 50 health.
    let bout = bout().status(Right, Status::Thorns, 0, 1).armour(Right, 50).armour(Left, 500).round("dmg:100", WAIT);
    assert_eq!(bout.lost(), [15, 50]);
}

#[test]
fn thorns_return_nothing_of_what_a_killing_blow_had_to_spare() {
    assert_eq!(bout().status(Right, Status::Thorns, 0, 1).health(Right, 10).round("dmg:500", WAIT).lost()[Left], 3);
}
