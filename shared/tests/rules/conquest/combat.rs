use super::planet::*;
use shared::conquest::*;

/// What a hit takes from a unit on step 9, which must be what the preview said.
fn damage(attacker: &str, target: &str, lay_out: impl FnOnce(&mut Planet)) -> u32 {
    let mut planet = planet();
    let (unit, foe) = (planet.put(US, attacker, at(8)), planet.put(THEM, target, at(9)));
    lay_out(&mut planet);
    let (before, shown) = (planet.unit(foe).health, planet.survey(|it| it.strikes(planet.troop(unit), at(8))[0].2));
    planet.give(Order::Attack { unit, foe });
    assert_eq!(before - planet.unit(foe).health, shown.damage);
    shown.damage
}

fn every_advantage(planet: &mut Planet) {
    planet.ground(at(9), Terrain { forest: true, ..HILLS });
    planet.river(at(8), at(9));
}

#[test]
fn higher_ground_trees_and_a_river_between_each_take_1_from_a_hit() {
    let of_a_tank = |lay_out: fn(&mut Planet)| damage("siege-tank", "brood-titan", lay_out);
    assert_eq!(of_a_tank(|_| {}), 8);
    assert_eq!(of_a_tank(|it| it.ground(at(9), HILLS)), 7);
    assert_eq!(of_a_tank(|it| it.ground(at(9), FOREST)), 7);
    assert_eq!(of_a_tank(|it| it.river(at(8), at(9))), 7);
    assert_eq!(of_a_tank(|it| it.river(at(9), at(10))), 8);
    assert_eq!(of_a_tank(|it| _ = [8, 9].map(|step| it.ground(at(step), HILLS))), 8);
}

#[test]
fn cover_takes_at_most_2_leaves_at_least_1_and_is_nothing_to_flyers() {
    assert_eq!(damage("siege-tank", "brood-titan", every_advantage), 8 - 2);
    assert_eq!(damage("medic", "brood-titan", every_advantage), 1);
    assert_eq!(damage("gunship", "brood-titan", every_advantage), 5);
    assert_eq!(damage("siege-tank", "weaver", every_advantage), 8);
}

#[test]
fn an_attack_needs_a_weapon_and_a_target_in_range_and_ends_the_units_turn() {
    let mut planet = planet();
    let [unit, engineer] = ["marine", "engineer"].map(|kind| planet.put(US, kind, at(8)));
    planet.put(US, "engineer", at(9));
    let [near, far] = [10, 11].map(|step| planet.put(THEM, "spitter", at(step)));
    assert_eq!(planet.refusal(Order::Attack { unit, foe: far }), "target-too-far");
    assert_eq!(planet.refusal(Order::Attack { unit, foe: engineer }), "no-target-seen");
    assert_eq!(planet.refusal(Order::Attack { unit: engineer, foe: near }), "unit-unable");
    planet.give(Order::Attack { unit, foe: near });
    assert_eq!(planet.refusal(Order::Move { unit, to: at(7) }), "unit-spent");
}

#[test]
fn a_shield_takes_hits_first_and_fills_again_after_a_round_without_one() {
    let mut planet = Planet::of(setup(&[("marines", 0), ("vanguards", 1)]));
    let (unit, foe) = (planet.put(US, "siege-tank", at(8)), planet.put(THEM, "vanguard", at(9)));
    planet.give(Order::Attack { unit, foe });
    assert_eq!((planet.unit(foe).shield, planet.unit(foe).health), (0, 9 - (8 - 5)));
    let shields = [0, 1].map(|_| {
        planet.rounds(1);
        planet.unit(foe).shield
    });
    assert_eq!(shields, [0, 5]);
}

#[test]
fn a_fortified_unit_strikes_back_at_what_is_in_its_range() {
    for (step, health) in [(9, 9 - 3), (8, 9)] {
        let mut planet = planet();
        let (unit, foe) = (planet.put(US, "marine", at(step)), planet.put(THEM, "swarmer", at(10)));
        planet.put(THEM, "drone", at(END));
        planet.end_turn();
        planet.give(Order::Fortify { unit: foe });
        planet.rounds(2);
        planet.give(Order::Attack { unit, foe });
        assert_eq!(planet.unit(unit).health, health);
    }
}

#[test]
fn a_unit_that_keeps_still_heals_by_where_it_stands() {
    // Of a dreadnought's 36 health, rounded up: 33% is 12, 20% is 8, and 10% is 4.
    for (step, healed) in [(0, 12), (2, 8), (3, 4), (END - 3, 4), (END - 2, 0)] {
        let mut planet = planet();
        let unit = planet.put(US, "dreadnought", at(step));
        planet.change(unit, |it| it.unit.health = 1);
        planet.give(Order::Rest { unit });
        assert_eq!(planet.refusal(Order::Move { unit, to: at(step + 1) }), "unit-spent");
        planet.rounds(1);
        assert_eq!((planet.unit(unit).health, planet.unit(unit).stance), (1 + healed, Stance::Ready), "on {step}");
    }
}

#[test]
fn only_swarmers_heal_after_moving() {
    for (faction, kind, health) in [("marines", "marine", 1), ("swarmers", "spitter", 2)] {
        let mut planet = planet_of(faction);
        let unit = planet.put(US, kind, at(8));
        planet.change(unit, |it| it.unit.health = 1);
        planet.give(Order::Move { unit, to: at(9) });
        assert_eq!(planet.refusal(Order::Rest { unit }), "unit-stirred");
        planet.rounds(1);
        assert_eq!(planet.unit(unit).health, health);
    }
}

#[test]
fn a_squad_loses_a_figure_at_two_thirds_and_another_at_one_third() {
    let mut planet = planet();
    let id = planet.put(US, "marine", at(8));
    assert_eq!(
        [9, 7, 6, 4, 3, 1].map(|health| Unit { health, ..planet.unit(id).clone() }.figures()),
        [3, 3, 2, 2, 1, 1]
    );
}

#[test]
fn hits_and_kills_earn_a_promotion_of_the_owners_choice() {
    let mut planet = planet();
    let unit = planet.put(US, "siege-tank", at(8));
    for _ in 0..2 {
        assert_eq!(planet.refusal(Order::Promote { unit, perk: Perk::Strike }), "no-promotion");
        let foe = planet.put(THEM, "swarmer", at(10));
        planet.give(Order::Attack { unit, foe });
        planet.rounds(1);
    }
    planet.give(Order::Promote { unit, perk: Perk::Strike });
    assert_eq!((planet.count("swarmer"), planet.unit(unit).stats.attack, planet.troop(unit).duty.xp), (0, 9, 0));
}

#[test]
fn a_camp_fights_those_who_come_near_and_pays_a_bounty_once_its_guards_have_fallen() {
    let mut planet = planet();
    planet.erect(finished(None, "camp", at(10)));
    let (foe, unit) = (planet.put(None, "swarmer", at(10)), planet.put(US, "siege-tank", at(9)));
    planet.rounds(1);
    assert_eq!(planet.unit(unit).health, 22 - 3);
    assert_eq!(planet.refusal(Order::Raze { unit, tile: at(10) }), "building-guarded");
    planet.give(Order::Attack { unit, foe });
    planet.rounds(1);
    planet.give(Order::Raze { unit, tile: at(10) });
    assert_eq!((planet.0.board().building(at(10)), planet.stock()), (None, (100 + 2 * 3 + 12, 100 + 6)));
}
