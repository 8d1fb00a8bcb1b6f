use crate::bout::CONTENT;
use shared::adventure::Perk;
use shared::training::Discipline;

#[test]
fn the_curve_runs_from_1_to_99_and_a_level_begins_with_its_last_point() {
    assert_eq!([0, 49, 50, 104, 105, u32::MAX].map(|xp| CONTENT.training.level(xp)), [1, 1, 2, 2, 3, 99]);
    assert_eq!([0, 100].map(|level| CONTENT.training.xp_for(level)), [None; 2]);
}

#[test]
fn what_mining_buys_is_listed_by_level() {
    let perks = Perk::all_of(Discipline::Mining, &CONTENT);
    let expected = [(15, Perk::ExtraDigs(3)), (15, Perk::Tier(2)), (20, Perk::Shaft("iron-drift".into()))];
    assert_eq!(perks[4..7], expected);
}

#[test]
fn a_discipline_without_jobs_opens_no_tier_of_them() {
    assert_eq!(Perk::all_of(Discipline::Reconnaissance, &CONTENT), []);
}
