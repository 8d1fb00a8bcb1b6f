//! The rules of one party fight. Here every swing hits, none is critical and none varies, so each figure follows from
//! the rules.

use crate::bout::{CONTENT, secret};
use shared::basics::Rejection;
use shared::parties::PartyCommand::{Aim, Leave, Press, Watch};
use shared::parties::{
    Ally, DamageKind, Encounter, Enemy, EnemyRank, Enrage, Loadout, Melee, Onslaught, Pack, PartyCommand, PartyEvent,
    PartyFight, PartyOutcome, PartyRules, PartySetup, Unit, Victim,
};
use shared::skirmish::Timed;

const NOT_IN_THIS_FIGHT: u32 = 10_000;

/// A swing of 100 at tick 20, and every two seconds after.
fn ally(knacks: &[&str]) -> Ally {
    Ally {
        name: None,
        loadout: Loadout { hero: Some(shared::basics::HeroId(1)), ..Loadout::default() },
        health: 1000,
        kind: DamageKind::Blunt,
        damage: 100,
        swing_ticks: 40,
        strikes_first: false,
        accuracy_percent: 100,
        critical_percent: 0,
        threat_percent: 100,
        block_percent: 0,
        armour_percent: 0,
        ward_percent: 0,
        regeneration: 0,
        potion: 0,
        knacks: knacks.iter().map(|&id| CONTENT.parties.knack(&id.into()).unwrap().clone()).collect(),
    }
}

/// A swing of 100 at tick 30, and every three seconds after.
fn enemy() -> Enemy {
    Enemy {
        id: "tusker".into(),
        rank: EnemyRank::Common,
        health: 100_000,
        damage: 100,
        swing_ticks: 60,
        is_magic: false,
        weak: DamageKind::Magic,
        resists: DamageKind::Piercing,
        enrage: None,
        onslaughts: Vec::new(),
    }
}

/// It only casts: 400 magic on everyone, from tick 40 to 100.
fn caster(rank: EnemyRank, is_interruptible: bool) -> Enemy {
    let (id, victim, every_ticks) = ("hex-bolt".into(), Victim::All, NOT_IN_THIS_FIGHT);
    let cast = Onslaught {
        id,
        victim,
        damage: 400,
        first_ticks: 40,
        every_ticks,
        cast_ticks: 60,
        is_magic: true,
        is_interruptible,
    };
    Enemy { rank, swing_ticks: NOT_IN_THIS_FIGHT, onslaughts: vec![cast], ..enemy() }
}

fn setup(allies: Vec<Ally>, enemies: Vec<Enemy>) -> PartySetup {
    let rules = PartyRules { spread_percent: 0, enemy_accuracy_percent: 100, ..CONTENT.parties.rules };
    let packs = vec![Pack { weight: 1, kinds: (0..enemies.len() as u8).collect() }];
    PartySetup {
        encounter: Encounter::Pack { enemy: "tusker".into(), tier: 1 },
        rules,
        allies,
        enemies,
        packs,
        adds: Vec::new(),
    }
}

/// Every command must be taken.
fn play(setup: &PartySetup, commands: &[(u32, PartyCommand)], until: u32) -> (Melee, Vec<(u32, PartyEvent)>) {
    let commands: Vec<_> = commands.iter().map(|&(tick, command)| Timed { tick, command }).collect();
    let (mut fight, mut log) = (PartyFight::new(setup, secret(1)), Vec::new());
    fight.follow(&commands, until, &mut |tick, event| log.push((tick, event)));
    assert_eq!(fight.timeline().commands(), commands);
    (fight.into_melee(), log)
}

/// The tick and the damage of each hit on `on`.
fn hits(log: &[(u32, PartyEvent)], on: Unit) -> Vec<(u32, u32)> {
    let hit = |&(tick, event)| match event {
        PartyEvent::Hit { target, damage, .. } if target == on => Some((tick, damage)),
        _ => None,
    };
    log.iter().filter_map(hit).collect()
}

fn uses(log: &[(u32, PartyEvent)]) -> Vec<u32> {
    log.iter().filter(|(_, event)| matches!(event, PartyEvent::Used { .. })).map(|&(tick, _)| tick).collect()
}

fn hands_on(ally: u8) -> (u32, PartyCommand) {
    (0, Watch { ally, slots: u8::MAX, ticks: 240 })
}

#[test]
fn a_swing_of_2_4_seconds_falls_on_slices_and_loses_no_time() {
    let (_, log) = play(&setup(vec![Ally { swing_ticks: 48, ..ally(&[]) }], vec![enemy()]), &[], 270);
    assert_eq!(hits(&log, Unit::Enemy(0)).iter().map(|hit| hit.0).collect::<Vec<_>>(), [25, 75, 120, 170, 220, 265]);
}

#[test]
fn a_bow_strikes_in_the_first_slice() {
    let (_, log) = play(&setup(vec![Ally { strikes_first: true, ..ally(&[]) }], vec![enemy()]), &[], 5);
    assert_eq!(hits(&log, Unit::Enemy(0)), [(5, 100)]);
}

#[test]
fn a_weakness_adds_a_quarter_a_resistance_takes_one_and_a_critical_adds_three() {
    let first = |ally| hits(&play(&setup(vec![ally], vec![enemy()]), &[], 20).1, Unit::Enemy(0))[0].1;
    let of_kind = |kind| first(Ally { kind, ..ally(&[]) });
    assert_eq!([DamageKind::Magic, DamageKind::Slashing, DamageKind::Piercing].map(of_kind), [125, 100, 75]);
    assert_eq!(first(Ally { critical_percent: 100, ..ally(&[]) }), 175);
    assert_eq!(first(Ally { kind: DamageKind::Piercing, ..ally(&["find-the-seam"]) }), 100);
    assert_eq!(first(ally(&["mark-prey"])), 120);
    assert_eq!(first(ally(&["unstoppable"])), 130);
}

#[test]
fn a_swing_can_miss_and_a_shield_can_block_one() {
    let (melee, log) =
        play(&setup(vec![Ally { accuracy_percent: 0, block_percent: 100, ..ally(&[]) }], vec![enemy()]), &[], 30);
    let (ally, enemy) = (Unit::Ally(0), Unit::Enemy(0));
    assert_eq!(
        log,
        [(20, PartyEvent::Missed { by: ally, target: enemy }), (30, PartyEvent::Blocked { by: enemy, target: ally })]
    );
    assert_eq!(melee.ally(0).health, 1000);
}

#[test]
fn armour_stops_blows_and_ward_stops_magic() {
    let taken = |is_magic, knacks| {
        let ally = Ally { armour_percent: 40, ward_percent: 10, ..ally(knacks) };
        hits(&play(&setup(vec![ally], vec![Enemy { is_magic, ..enemy() }]), &[], 30).1, Unit::Ally(0))[0].1
    };
    assert_eq!([taken(false, &[]), taken(true, &[]), taken(false, &["barricade"])], [60, 90, 45]);
}

#[test]
fn an_enemy_goes_for_the_most_threat_and_a_challenge_takes_it_over() {
    let struck = |knacks, commands: &[_]| {
        let (_, log) = play(&setup(vec![ally(knacks), Ally { damage: 300, ..ally(&[]) }], vec![enemy()]), commands, 30);
        [0, 1].map(|ally| hits(&log, Unit::Ally(ally)).len())
    };
    assert_eq!(struck(&[], &[]), [0, 1]);
    assert_eq!(struck(&["challenge"], &[hands_on(0), (25, Press { ally: 0, slot: 0 })]), [1, 0]);
}

#[test]
fn a_lunge_goes_past_the_tank() {
    let mut skirmisher = caster(EnemyRank::Common, false);
    (skirmisher.onslaughts[0].victim, skirmisher.onslaughts[0].cast_ticks) = (Victim::Other, 0);
    let (_, log) = play(&setup(vec![Ally { threat_percent: 300, ..ally(&[]) }, ally(&[])], vec![skirmisher]), &[], 40);
    assert_eq!([0, 1].map(|ally| hits(&log, Unit::Ally(ally))), [vec![], vec![(40, 400)]]);
}

#[test]
fn auto_waits_half_as_long_again_as_a_press_must() {
    let setup = setup(vec![ally(&["crushing-blow"])], vec![Enemy { damage: 1, ..enemy() }]);
    assert_eq!(uses(&play(&setup, &[], 700).1), [5, 305, 605]);
    let press = Press { ally: 0, slot: 0 };
    assert_eq!(uses(&play(&setup, &[hands_on(0), (10, press), (210, press)], 230).1), [10, 210]);
}

#[test]
fn twelve_seconds_after_the_last_look_it_is_auto_again() {
    let setup = setup(vec![ally(&["crushing-blow"])], vec![Enemy { damage: 1, ..enemy() }]);
    assert_eq!(uses(&play(&setup, &[hands_on(0)], 400).1), [240]);
    assert_eq!(uses(&play(&setup, &[hands_on(0), (100, hands_on(0).1)], 400).1), [340]);
}

#[test]
fn a_press_breaks_a_cast_and_auto_breaks_none_of_a_bosss() {
    let lands = |rank, commands: &[_]| {
        let (_, log) = play(&setup(vec![ally(&["shield-bash"])], vec![caster(rank, true)]), commands, 120);
        assert_eq!(uses(&log), [60]);
        !hits(&log, Unit::Ally(0)).is_empty()
    };
    let (pressed, by_auto) =
        ([hands_on(0), (60, Press { ally: 0, slot: 0 })], [(0, Watch { ally: 0, slots: 1, ticks: 60 })]);
    assert_eq!([lands(EnemyRank::Common, &pressed), lands(EnemyRank::Common, &by_auto)], [false, false]);
    assert_eq!([lands(EnemyRank::Boss, &pressed), lands(EnemyRank::Boss, &by_auto)], [false, true]);
}

#[test]
fn a_stun_stops_a_wind_up_unless_it_is_a_bosss() {
    let taken = |rank| {
        let commands = [hands_on(0), (60, Press { ally: 0, slot: 0 })];
        hits(&play(&setup(vec![ally(&["concuss"])], vec![caster(rank, false)]), &commands, 200).1, Unit::Ally(0))
    };
    assert_eq!([taken(EnemyRank::Elite), taken(EnemyRank::Boss)], [vec![], vec![(100, 400)]]);
}

#[test]
fn bracing_takes_nine_tenths_off_for_a_player_and_the_hirelings_and_costs_their_swings() {
    let hireling = Ally { loadout: Loadout::default(), ..ally(&["brace"]) };
    let setup = setup(vec![ally(&["brace"]), ally(&["brace"]), hireling], vec![caster(EnemyRank::Boss, false)]);
    let (_, log) = play(&setup, &[(90, Press { ally: 0, slot: 0 })], 100);
    assert_eq!([0, 1, 2].map(|ally| hits(&log, Unit::Ally(ally))[0].1), [40, 400, 40]);
    assert_eq!(hits(&log, Unit::Enemy(0)).iter().filter(|hit| hit.0 == 100).count(), 1);
}

#[test]
fn one_potion_is_drunk_under_35_percent_and_then_the_party_falls() {
    let (melee, log) = play(&setup(vec![Ally { potion: 250, ..ally(&[]) }], vec![enemy()]), &[], 2000);
    let drinks: Vec<_> = log.iter().filter(|(_, event)| matches!(event, PartyEvent::Drank { .. })).collect();
    // The seventh hit leaves 300, and six more take the 550.
    assert_eq!(drinks, [&(30 + 6 * 60, PartyEvent::Drank { ally: 0, health: 250 })]);
    assert_eq!((melee.tick, melee.outcome), (30 + 12 * 60, Some(PartyOutcome::Fallen)));
}

#[test]
fn a_heal_goes_to_the_most_hurt_unless_another_is_tended_and_a_ward_absorbs() {
    let setup = setup(vec![ally(&["mend", "ward"]), Ally { damage: 300, ..ally(&[]) }], vec![enemy()]);
    let after = |commands: &[_]| play(&setup, commands, 200).0.allies.iter().map(|it| it.health).collect::<Vec<_>>();
    let (mend, ward) = (Press { ally: 0, slot: 0 }, Press { ally: 0, slot: 1 });
    assert_eq!(after(&[hands_on(0), (200, mend)]), [1000, 700 + 130]);
    assert_eq!(after(&[hands_on(0), (5, Aim { ally: 0, at: Unit::Ally(0) }), (200, mend)]), [1000, 700]);
    assert_eq!(after(&[hands_on(0), (35, ward)]), [1000, 700 + 90]);
}

#[test]
fn a_barbed_arrow_bleeds_at_each_pulse_and_a_volley_takes_five_arrows_for_all() {
    let mut archer = ally(&["barbed-arrow", "volley"]);
    archer.loadout.arrows = 7;
    let (melee, log) = play(&setup(vec![archer], vec![Enemy { damage: 1, ..enemy() }; 2]), &[], 440);
    let bled =
        log.iter().filter(|(_, event)| *event == PartyEvent::Bled { enemy: 0, damage: 25 }).map(|&(tick, _)| tick);
    assert_eq!(bled.collect::<Vec<_>>(), [40, 80, 120, 160, 200]);
    assert_eq!((hits(&log, Unit::Enemy(1)), melee.ally(0).arrows), (vec![(20, 170)], 2));
}

#[test]
fn adds_come_once_at_half_health_and_an_aim_turns_on_them() {
    let mut setup = setup(vec![ally(&[])], vec![Enemy { health: 600, ..enemy() }]);
    setup.enemies.push(Enemy { health: 100, ..enemy() });
    setup.adds = vec![1, 1];
    let (melee, log) = play(&setup, &[(105, Aim { ally: 0, at: Unit::Enemy(2) })], 180);
    assert!(log.contains(&(100, PartyEvent::Reinforced { count: 2 })));
    assert_eq!(melee.enemies.iter().map(|it| it.health).collect::<Vec<_>>(), [200, 100, 0]);
}

#[test]
fn an_enrage_begins_at_low_health_or_with_its_timer() {
    let taken = |enrage| {
        let (_, log) =
            play(&setup(vec![ally(&[])], vec![Enemy { health: 1000, enrage: Some(enrage), ..enemy() }]), &[], 160);
        hits(&log, Unit::Ally(0)).iter().map(|hit| hit.1).collect::<Vec<_>>()
    };
    assert_eq!(taken(Enrage { percent: 50, under_percent: 85, after_seconds: None }), [100, 150, 150]);
    assert_eq!(taken(Enrage { percent: 300, under_percent: 0, after_seconds: Some(6) }), [100, 100, 400]);
}

#[test]
fn a_fight_that_nobody_can_win_ends_at_its_limit() {
    let setup = setup(vec![Ally { accuracy_percent: 0, block_percent: 100, ..ally(&[]) }], vec![enemy()]);
    let (melee, _) = play(&setup, &[], u32::MAX);
    assert_eq!((melee.tick, melee.outcome), (300 * 20, Some(PartyOutcome::TimedOut)));
}

#[test]
fn a_command_that_cannot_be_given_says_why_and_changes_nothing() {
    let setup = setup(vec![ally(&["crushing-blow", "volley"]), ally(&["bolt"])], vec![enemy()]);
    let mut fight = PartyFight::new(&setup, secret(1));
    fight.follow(&[Timed { tick: 10, command: Leave { ally: 1 } }], 50, &mut |_, _| {});
    let before = fight.melee().clone();
    let commands = [
        (Press { ally: 0, slot: 0 }, "ability-cooling"),
        (Press { ally: 0, slot: 1 }, "no-arrows"),
        (Press { ally: 0, slot: 2 }, "ability-not-learned"),
        (Press { ally: 1, slot: 0 }, "ally-down"),
        (Press { ally: 9, slot: 0 }, "ally-down"),
        (Aim { ally: 0, at: Unit::Enemy(1) }, "no-such-target"),
        (Aim { ally: 0, at: Unit::Ally(1) }, "no-such-target"),
    ];
    for (command, code) in commands {
        assert_eq!(fight.command(command, &mut |_, _| panic!()).unwrap_err().kind().code, code);
    }
    assert_eq!((fight.melee(), fight.timeline().commands().len()), (&before, 1));
}
