use super::planet::*;
use shared::conquest::*;

#[test]
fn a_stim_needs_its_research_costs_health_and_then_rests() {
    let mut planet = planet();
    let (unit, foe) = (planet.put(US, "marine", at(5)), planet.put(THEM, "spitter", at(10)));
    assert_eq!(planet.refusal(Order::Use { unit, tile: at(5) }), "ability-unresearched");
    planet.know(&["stim-packs"]);
    planet.give(Order::Use { unit, tile: at(5) });
    planet.give(Order::Move { unit, to: at(8) });
    planet.give(Order::Attack { unit, foe });
    assert_eq!((planet.unit(unit).health, planet.unit(foe).health), (9 - 1, 10 - (3 + 1)));
    planet.rounds(2);
    assert_eq!(planet.refusal(Order::Use { unit, tile: at(8) }), "ability-resting");
    planet.rounds(1);
    planet.give(Order::Use { unit, tile: at(8) });
}

#[test]
fn a_blink_crosses_the_sea_and_leaves_the_attack() {
    let mut planet = planet_of("vanguards").causeway();
    planet.know(&["phase-drives"]);
    planet.ground(at(9), SEA);
    let (unit, foe) = (planet.put(US, "vanguard", at(8)), planet.put(THEM, "marine", at(11)));
    assert_eq!(planet.refusal(Order::Use { unit, tile: at(9) }), "tile-out-of-reach");
    planet.give(Order::Use { unit, tile: at(10) });
    planet.give(Order::Attack { unit, foe });
    assert_eq!(planet.unit(foe).health, 9 - 5);
}

#[test]
fn a_storm_hits_every_hostile_around_its_tile_and_no_friend() {
    let mut planet = planet_of("vanguards");
    let [unit, friend] = [8, 9].map(|step| planet.put(US, "seer", at(step)));
    let foes = [10, 11, 12].map(|step| planet.put(THEM, "marine", at(step)));
    planet.give(Order::Use { unit, tile: at(10) });
    assert_eq!((foes.map(|id| planet.unit(id).health), planet.unit(friend).toughness()), ([5, 5, 9], 16));
}

#[test]
fn field_aid_heals_friends_up_to_their_full_health() {
    let mut planet = planet();
    let (unit, hurt) = (planet.put(US, "medic", at(8)), [9, 10].map(|step| planet.put(US, "marine", at(step))));
    assert_eq!(planet.refusal(Order::Use { unit, tile: at(9) }), "no-target-seen");
    hurt.into_iter().zip([1, 7]).for_each(|(id, health)| planet.change(id, |it| it.unit.health = health));
    planet.give(Order::Use { unit, tile: at(9) });
    assert_eq!(hurt.map(|id| planet.unit(id).health), [6, 9]);
}

#[test]
fn a_web_holds_its_victims_for_one_turn() {
    let mut planet = planet_of("swarmers");
    let (unit, foe) = (planet.put(US, "weaver", at(8)), planet.put(THEM, "marine", at(10)));
    planet.give(Order::Use { unit, tile: at(10) });
    planet.end_turn();
    assert_eq!(planet.troop(foe).duty.moves, 0);
    planet.rounds(1);
    planet.end_turn();
    assert_eq!(planet.troop(foe).duty.moves, 2);
}

#[test]
fn a_titan_hatches_as_many_as_there_is_supply_for() {
    for (drones, hatched) in [(0, 2), (4, 1)] {
        let mut planet = planet_of("swarmers");
        let unit = planet.put(US, "brood-titan", at(8));
        (0..drones).for_each(|step| _ = planet.put(US, "drone", at(step)));
        planet.give(Order::Use { unit, tile: at(8) });
        assert_eq!(planet.count("swarmer"), hatched);
    }
}
