use crate::bout::CONTENT;
use crate::stage::{FARM, START, orc, stage};
use shared::basics::Direction::{East, West};
use shared::basics::{Decimal, Direction, Position, ScriptedDice};
use shared::hero::Hero;
use shared::world::{QuietFields, Walk, WalkRejection, ambush_chance, walk};

const NO_AMBUSH: u32 = 999;

fn go(hero: &mut Hero, path: &[Direction], quiet: &[Position], rolls: &[u32]) -> Result<Walk, WalkRejection> {
    let (mut dice, quiet) = (ScriptedDice::new(rolls.iter().copied()), QuietFields::from_iter(quiet.iter().copied()));
    let fields = CONTENT.kingdom().trace(hero.position, path)?;
    let walked = walk(hero, 402, &fields, &quiet, CONTENT.recovery, &mut dice);
    assert!(dice.is_spent(), "the walk left rolls unused");
    Ok(walked)
}

#[test]
fn north_is_up_and_east_is_right() {
    let ends = Direction::ALL.map(|direction| START.step(direction)).map(|Position { x, y }| (x, y));
    assert_eq!(ends, [(13, 36), (14, 37), (13, 38), (12, 37)]);
}

#[test]
fn a_monster_attacks_on_its_fields_share_of_the_rolls() {
    let permille = CONTENT.kingdom().field(FARM).unwrap().kind.encounter_permille;
    let ambush = |roll| go(&mut orc(START, 402), &[West], &[], &[roll]).unwrap().ambush;
    assert_eq!([permille - 1, permille].map(ambush), [Some("bunny".into()), None]);
}

#[test]
fn a_walk_stops_at_an_encounter() {
    let mut hero = orc(START, 402);
    let walked = go(&mut hero, &[West, East, West, East, East], &[], &[NO_AMBUSH, 0]).unwrap();
    assert_eq!((walked.steps, hero.position), (3, FARM));
}

#[test]
fn roads_towns_and_quiet_fields_roll_no_dice() {
    assert_eq!(
        go(&mut orc(START, 402), &[East, West, West], &[FARM], &[]),
        Ok(Walk { steps: 3, healed: 0, ambush: None })
    );
}

#[test]
fn each_step_restores_two_percent_rounded_up_but_never_past_full() {
    let after = |health| {
        let mut hero = orc(START, health);
        go(&mut hero, &[East, East], &[], &[]).unwrap();
        hero.health
    };
    assert_eq!([10, 390].map(after), [10 + 9 + 9, 402]);
}

#[test]
fn a_town_restores_health_to_half_and_never_lowers_it() {
    let healed = |health| go(&mut orc(FARM, health), &[East], &[], &[]).unwrap().healed;
    assert_eq!([1, 300].map(healed), [200, 9]);
}

#[test]
fn one_bad_step_refuses_the_whole_path() {
    let shore = (0..START.x).rev().find(|&x| CONTENT.kingdom().enter(Position { x, y: START.y }).is_err()).unwrap();
    let cases = [
        (vec![West; 13], WalkRejection::Impassable { x: shore, y: START.y }),
        (vec![], WalkRejection::PathLength { max: 256 }),
        ([East, West].repeat(129), WalkRejection::PathLength { max: 256 }),
    ];
    for (path, rejection) in cases {
        assert_eq!(go(&mut orc(START, 10), &path, &[], &[]), Err(rejection));
        assert!(stage(START).health(10).run(|play| play.walk(None, &path)).is_err());
    }
}

#[test]
fn the_edge_of_the_map_cannot_be_crossed() {
    assert_eq!(
        go(&mut orc(Position { x: 0, y: 5 }, 10), &[West], &[], &[]),
        Err(WalkRejection::OffMap { x: -1, y: 5 })
    );
}

#[test]
fn a_paths_ambush_chance_adds_up_its_fields_that_are_not_quiet() {
    let chance = |path: &[Direction], quiet: &[Position]| {
        ambush_chance(&CONTENT.kingdom().trace(START, path).unwrap(), &quiet.iter().copied().collect())
    };
    assert_eq!(chance(&[East, East], &[]), Decimal::default());
    // One step in ten on each of two fields: 1 − 0.9².
    assert_eq!(chance(&[West, West], &[]), Decimal::from_hundredths(1900));
    assert_eq!(chance(&[West, West], &[FARM]), Decimal::from_hundredths(1000));
    assert_eq!(chance(&[West, East].repeat(128), &[]), Decimal::from_hundredths(9999));
}
