use super::planet::*;
use shared::conquest::*;

/// The other seat has the turn, and a worker at home keeps ours from playing itself.
fn waiting(mut planet: Planet) -> (Planet, UnitId) {
    let (marine, _) = (planet.put(US, "marine", at(6)), planet.put(US, "engineer", at(0)));
    planet.end_turn();
    (planet, marine)
}

fn send(planet: &mut Planet, unit: UnitId, step: usize) {
    planet.give_as(US, Order::Queue { unit, to: at(step), build: None });
}

fn pause(planet: &Planet, id: UnitId) -> Option<Pause> {
    planet.troop(id).duty.plan.as_ref().unwrap().paused
}

#[test]
fn a_queued_order_waits_for_its_owners_turn_and_goes_on_for_as_many_as_it_takes() {
    let (mut planet, marine) = waiting(planet().causeway());
    send(&mut planet, marine, 11);
    for step in [6, 8, 10, 11] {
        assert_eq!(planet.unit(marine).tile, at(step));
        planet.rounds(1);
    }
    assert_eq!(planet.troop(marine).duty.plan, None);
}

#[test]
fn it_is_checked_when_it_runs() {
    for (metal, is_built) in [(100, true), (0, false)] {
        let (mut planet, _) = waiting(planet());
        let unit = planet.put(US, "engineer", at(1));
        planet.give_as(US, Order::Queue { unit, to: at(2), build: Some("barracks".into()) });
        planet.edit(|board, _| board.realm(US).stock.metal = metal);
        planet.rounds(1);
        assert_eq!(planet.0.board().building(at(2)).is_some(), is_built);
        assert!(is_built || pause(&planet, unit) == Some(Pause::CannotBuild));
    }
}

#[test]
fn it_pauses_at_the_step_that_shows_a_new_hostile_and_never_attacks() {
    let (mut planet, marine) = waiting(planet().causeway());
    let foe = planet.put(THEM, "drone", at(9));
    send(&mut planet, marine, 9);
    planet.rounds(3);
    assert_eq!((planet.unit(marine).tile, pause(&planet, marine)), (at(7), Some(Pause::NewHostile)));
    send(&mut planet, marine, 3);
    assert_eq!((planet.unit(marine).tile, planet.unit(foe).health), (at(5), 5));
}

#[test]
fn it_pauses_when_a_hostile_moves_toward_any_friend_and_not_when_it_moves_away() {
    for (step, paused) in [(13, Some(Pause::HostileNears)), (15, None)] {
        let (mut planet, marine) = waiting(planet().causeway());
        let (_, unit) = (planet.put(US, "gunship", at(12)), planet.put(THEM, "swarmer", at(14)));
        send(&mut planet, marine, 1);
        planet.give(Order::Move { unit, to: at(step) });
        assert_eq!(pause(&planet, marine), paused);
    }
}

#[test]
fn it_pauses_when_a_hostile_leaves_one_friend_for_another() {
    let (mut planet, marine) = waiting(planet().causeway());
    for step in [10, 15] {
        planet.put(US, "gunship", at(step));
    }
    let unit = planet.put(THEM, "swarmer", at(12));
    send(&mut planet, marine, 1);
    planet.give(Order::Move { unit, to: at(13) });
    assert_eq!(pause(&planet, marine), Some(Pause::HostileNears));
}

#[test]
fn it_pauses_on_an_attack_that_the_unit_sees() {
    for (step, paused) in [(8, Some(Pause::AttackSeen)), (9, None)] {
        let (mut planet, marine) = waiting(planet());
        let (foe, unit) = (planet.put(US, "gunship", at(step)), planet.put(THEM, "swarmer", at(step + 1)));
        send(&mut planet, marine, 1);
        planet.give(Order::Attack { unit, foe });
        assert_eq!(pause(&planet, marine), paused);
    }
}

#[test]
fn neither_a_known_camp_nor_an_ally_pauses_it() {
    let (mut planet, marine) =
        waiting(Planet::of(setup(&[("marines", 0), ("marines", 0), ("swarmers", 1)])).causeway());
    planet.erect(finished(None, "camp", at(10)));
    let (_, ally) = (planet.put(None, "swarmer", at(10)), planet.put(THEM, "marine", at(3)));
    send(&mut planet, marine, 8);
    planet.give(Order::Move { unit: ally, to: at(5) });
    planet.rounds(1);
    assert_eq!((planet.unit(marine).tile, &planet.troop(marine).duty.plan), (at(8), &None));
}

#[test]
fn queued_training_begins_when_it_can_be_paid_for() {
    let (mut planet, _) = waiting(planet());
    planet.edit(|board, _| board.realm(US).stock.metal = 1);
    let queue = |count| Order::QueueTraining { tile: at(0), recruits: vec!["marine".into(); count] };
    assert_eq!(planet.refusal(queue(6)), "training-queue-full");
    planet.give_as(US, queue(1));
    for metal in [4, 0, 3] {
        planet.rounds(1);
        assert_eq!(planet.stock().0, metal);
    }
}

#[test]
fn a_turn_plays_itself_while_every_unit_is_fortified_or_queued() {
    let mut planet = planet().causeway();
    let (guard, scout) = (planet.put(US, "marine", at(0)), planet.put(US, "marine", at(2)));
    planet.give(Order::Fortify { unit: guard });
    send(&mut planet, scout, 8);
    planet.rounds(1);
    assert_eq!((planet.0.board().acting, planet.unit(scout).tile), (THEM, at(6)));
    assert!(planet.heard(US).contains(&Event::PlayedItself { seat: US }));
    planet.end_turn();
    assert_eq!((planet.0.board().acting, planet.unit(scout).tile), (US, at(8)));
}

#[test]
fn an_attack_wakes_the_seat_and_so_does_its_eleventh_turn() {
    let mut planet = planet();
    let (foe, unit) = (planet.put(US, "siege-tank", at(8)), planet.put(THEM, "brood-titan", at(9)));
    planet.give(Order::Fortify { unit: foe });
    planet.end_turn();
    planet.give(Order::Attack { unit, foe });
    planet.end_turn();
    assert_eq!(planet.0.board().acting, US);
    planet.end_turn();
    let wakings = [0; 11].map(|_| {
        planet.end_turn();
        planet.0.board().acting == US
    });
    assert_eq!(wakings.iter().position(|&is_awake| is_awake), Some(10));
}
