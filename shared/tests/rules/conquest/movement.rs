use super::planet::*;
use shared::conquest::*;

fn reach(planet: &Planet, id: UnitId) -> Vec<usize> {
    let tiles = planet.survey(|survey| survey.reach(planet.troop(id)));
    (0..END).filter(|&step| tiles.contains(&at(step))).collect()
}

#[test]
fn rough_ground_costs_more_and_any_move_left_enters_one_more_tile() {
    let mut planet = planet().causeway();
    let marine = planet.put(US, "marine", at(8));
    assert_eq!(reach(&planet, marine), [6, 7, 9, 10]);
    planet.ground(at(7), FOREST);
    planet.ground(at(10), Terrain { relief: Relief::Mountains, ..GRASS });
    assert_eq!(reach(&planet, marine), [7, 9, 10]);
    assert_eq!(planet.refusal(Order::Move { unit: marine, to: at(6) }), "tile-out-of-reach");
    planet.give(Order::Move { unit: marine, to: at(9) });
    assert_eq!((planet.unit(marine).tile, reach(&planet, marine)), (at(9), vec![8, 10]));
}

#[test]
fn walkers_keep_to_land_boats_to_the_sea_and_flyers_cross_both() {
    let mut planet = planet().causeway();
    (9..=10).for_each(|step| planet.ground(at(step), SEA));
    let [marine, gunship] = ["marine", "gunship"].map(|kind| planet.put(US, kind, at(8)));
    let tug = planet.put(US, "tug", at(9));
    assert_eq!(
        [marine, gunship, tug].map(|id| reach(&planet, id)),
        [vec![6, 7], vec![4, 5, 6, 7, 9, 10, 11, 12], vec![10]]
    );
}

#[test]
fn a_tile_holds_three_points_on_the_ground_and_three_in_the_air() {
    let mut planet = planet().causeway();
    planet.put(US, "siege-tank", at(9));
    let [first, second, dreadnought] = ["marine", "marine", "dreadnought"].map(|kind| planet.put(US, kind, at(8)));
    let gunship = planet.put(US, "gunship", at(7));
    for (unit, one_too_many) in [(first, second), (dreadnought, gunship)] {
        planet.give(Order::Move { unit, to: at(9) });
        assert_eq!(planet.refusal(Order::Move { unit: one_too_many, to: at(9) }), "tile-full");
    }
    planet.give(Order::Move { unit: second, to: at(10) });
    assert_eq!(planet.unit(second).tile, at(10));
}

#[test]
fn a_hostile_bars_the_way_and_an_ally_does_not() {
    let mut planet = Planet::of(setup(&[("marines", 0), ("swarmers", 1), ("vanguards", 0)])).causeway();
    let marine = planet.put(US, "marine", at(8));
    planet.put(THEM, "drifter", at(9));
    planet.put(THIRD, "vanguard", at(7));
    assert_eq!(reach(&planet, marine), [6, 7]);
}

#[test]
fn a_move_stops_short_of_a_hostile_that_the_fog_hid() {
    let mut planet = planet_of("swarmers").causeway();
    let swarmer = planet.put(US, "swarmer", at(8));
    planet.put(THEM, "marine", at(11));
    planet.give(Order::Move { unit: swarmer, to: at(11) });
    assert_eq!((planet.unit(swarmer).tile, planet.unit(swarmer).health), (at(10), 6));
}

#[test]
fn an_order_out_of_turn_stale_repeated_or_for_anothers_unit_changes_nothing() {
    let mut planet = planet();
    let (marine, swarmer) = (planet.put(US, "marine", at(8)), planet.put(THEM, "swarmer", at(10)));
    assert_eq!(planet.refusal(Order::Move { unit: swarmer, to: at(11) }), "no-such-unit");
    assert_eq!(planet.refusal(Order::Move { unit: marine, to: Tile(u16::MAX) }), "no-such-tile");
    let (version, step) =
        (planet.0.board().realms[0].version, Command { seat: US, order: Order::Move { unit: marine, to: at(7) } });
    planet.0.give_at(version, step.clone()).unwrap();
    assert_eq!(planet.0.give_at(version, step), Err(OrderRejection::Stale { version: version + 1 }));
    planet.end_turn();
    assert_eq!(planet.refusal(Order::Move { unit: marine, to: at(6) }), "not-your-turn");
    assert_eq!(planet.refusal(Order::EndTurn {}), "not-your-turn");
}

#[test]
fn a_turn_with_its_most_orders_can_only_be_ended() {
    let mut planet = planet();
    let unit = planet.put(US, "marine", at(8));
    (0..MAX_ORDERS_A_TURN).for_each(|_| planet.give(Order::Wake { unit }));
    assert_eq!(planet.refusal(Order::Wake { unit }), "turn-too-long");
    planet.end_turn();
}
