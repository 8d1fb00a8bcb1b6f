//! What holds for every duel, with the game's own fighters and with any that a replay file may bring.

use crate::bout::*;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use shared::basics::{Element, Profile, Stats};
use shared::duel::policy::Policy;
use shared::duel::{Action, Duel, DuelEvent, DuelRules, Fighter, Identity, Setup, Side, preview};
use shared::replay::Replay;

fn real_setup() -> impl Strategy<Value = Setup> {
    (select(CONTENT.builds().collect::<Vec<_>>()), 1..=20_u32, select(CONTENT.monsters.as_slice())).prop_map(
        |((race, class), level, monster)| {
            against(hero(race.id.as_ref(), class.id.as_ref(), level), monster.id.as_ref())
        },
    )
}

/// The ends of a range, or anything in it.
fn within(low: u32, high: u32) -> impl Strategy<Value = u32> {
    prop_oneof![Just(low), Just(high), low..=high]
}

fn wild_action() -> impl Strategy<Value = Action> {
    let clauses = [
        "dmg:N",
        "heal:N",
        "recoil:1",
        "guard:N",
        "clear:0",
        "burn:N:R",
        "poison:N:R",
        "curse:N:R",
        "regen:N:R",
        "chill:100:R",
        "sunder:100:R",
        "vulnerable:R",
        "weaken:R",
        "thorns:R",
        "buff:damage:N",
        "buff:defence:N",
        "buff:agility:N",
        "buff:spell:N",
    ];
    (subsequence(clauses.to_vec(), 1..=3), any::<bool>(), within(1, 10_000), within(1, 25), select(&Element::ALL))
        .prop_map(|(mut clauses, strikes, power, rounds, element)| {
            if strikes && !clauses.contains(&"dmg:N") {
                clauses.push("spell:N");
            }
            let formula = clauses.join(" ").replace('N', &power.to_string()).replace('R', &rounds.to_string());
            Action { element, ..action(&formula) }
        })
}

fn wild_fighter(identity: Identity, weight: u32) -> impl Strategy<Value = Fighter> {
    let stats = proptest::array::uniform5(within(1, Stats::LIMIT));
    (within(1, 99), stats, proptest::collection::vec(wild_action(), 1..=4)).prop_map(move |(level, values, actions)| {
        let stats = Stats::from_fn(|stat| values[stat as usize]);
        let name = |(number, action)| Action { id: format!("move-{number}").as_str().into(), weight, ..action };
        let profile = Profile { resists: Element::Frost, exposed: Element::Shadow };
        let actions = actions.into_iter().enumerate().map(name).collect();
        Fighter {
            identity: identity.clone(),
            level,
            stats,
            health: stats.health,
            profile,
            actions,
            flasks: Vec::new(),
            gear: Vec::new(),
        }
    })
}

fn harshest_rules() -> DuelRules {
    DuelRules {
        level_damping: 10,
        edge_percent: 100,
        vulnerable_percent: 100,
        critical_percent: 400,
        critical_cap_percent: 100,
        critical_half_agility: 10_000,
        mitigation_half_defence: 10_000,
        variance_percent: 50,
        thorns_percent: 100,
        armour_decay_percent: 0,
        stack_cap: 5,
        buff_rounds: 25,
        buff_percent_per_level: 10,
        fatigue_round: 50,
        fatigue_percent: 2,
        ..CONTENT.duel
    }
}

fn wild_setup() -> impl Strategy<Value = Setup> {
    let hero = wild_fighter(bout().setup.fighters[0].identity.clone(), 0);
    let monster = wild_fighter(Identity::Monster { id: "wolf".into(), strength: 100 }, 10_000);
    (hero, monster, select(vec![CONTENT.duel, harshest_rules()])).prop_map(|(hero, monster, rules)| Setup {
        rules,
        fighters: [hero, monster],
        scenery: "meadow".into(),
    })
}

/// Plays a duel at random, and shows `check` the duel before and after each round.
fn each_round(setup: Setup, seed: u64, mut check: impl FnMut(&Duel, &Duel)) -> Duel {
    assert_eq!(setup.check(), Ok(()));
    let (mut duel, mut dice) = (Duel::new(setup, secret(seed)), secret(!seed).dice(0));
    while duel.board().outcome.is_none() {
        let before = duel.clone();
        press(&mut duel, Policy::Random, &mut dice);
        check(&before, &duel);
    }
    duel
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, failure_persistence: None, ..Default::default() })]

    #[test]
    fn real_damage_lies_in_the_previewed_range(setup in prop_oneof![real_setup(), wild_setup()], seed: u64) {
        each_round(setup, seed, |before, after| {
            let mut strike = None;
            for &event in &after.rounds().last().unwrap().events {
                match event {
                    DuelEvent::Acted { side, slot } => strike = preview(before.setup(), before.board(), side, slot).strike,
                    DuelEvent::Struck { damage, critical, .. } => {
                        let strike = strike.take().expect("a blow was previewed");
                        let range = if critical { strike.critical } else { strike.normal };
                        assert!((range.min..=range.max).contains(&damage), "{damage} is outside {range:?}");
                    }
                    _ => {}
                }
            }
        });
    }

    #[test]
    fn every_duel_ends_with_health_in_bounds(setup in prop_oneof![real_setup(), wild_setup()], seed: u64) {
        each_round(setup, seed, |_, after| {
            assert!(after.board().round <= after.setup().rules.last_round());
            for side in Side::BOTH {
                let (health, full) = (after.board().sides[side].health, after.setup().fighters[side].stats.health);
                assert!((0..=full.cast_signed()).contains(&health));
                assert!(health > 0 || after.board().outcome.is_some());
            }
        });
    }

    #[test]
    fn saving_and_loading_after_every_round_changes_nothing(setup in real_setup(), seed: u64) {
        each_round(setup, seed, |_, after| {
            let saved = serde_json::to_string(&(after.setup(), after.secret(), after.commands(), after.board())).unwrap();
            let (setup, secret, commands, board) = serde_json::from_str(&saved).unwrap();
            let loaded = Duel::resume(setup, secret, commands).unwrap();
            assert_eq!((&loaded, loaded.board()), (after, &board));
        });
    }

    #[test]
    fn every_duel_verifies_from_its_file(setup in prop_oneof![real_setup(), wild_setup()], seed: u64) {
        let duel = each_round(setup, seed, |_, _| {});
        let file = serde_json::to_vec(&Replay::of(&duel).unwrap()).unwrap();
        assert_eq!(Replay::read(&file).unwrap().verify().unwrap().rounds, duel.rounds());
    }

    #[test]
    fn a_bot_has_a_legal_choice_against_anything(setup in wild_setup(), seed: u64) {
        each_round(setup, seed, |before, _| {
            let slot = Policy::Competent.choose(before.setup(), before.board(), Side::Left, &mut secret(seed).dice(0));
            assert_eq!(before.board().allows(Side::Left, slot), Ok(()));
        });
    }
}
