use super::planet::*;
use shared::conquest::*;

fn build(unit: UnitId, building: &str) -> Order {
    Order::Build { unit, building: building.into() }
}

fn train(kind: &str) -> Order {
    Order::Train { tile: at(0), recruit: kind.into() }
}

fn research(id: &str) -> Order {
    Order::Research { research: id.into() }
}

fn income(planet: &Planet) -> (u32, u32) {
    planet.survey(|survey| (survey.income().metal, survey.income().crystal))
}

#[test]
fn a_farm_costs_4_a_mine_6_and_a_harvester_10_and_none_yields_until_it_is_done() {
    for (kind, price, turns, yields) in [("farm", 4, 2, (1, 0)), ("mine", 6, 3, (2, 0)), ("harvester", 10, 3, (0, 2))] {
        let mut planet = planet();
        planet.ground(at(1), if kind == "mine" { HILLS } else { GRASS });
        let worker = planet.put(US, "engineer", at(1));
        planet.put(US, "marine", at(0));
        planet.give(build(worker, kind));
        planet.rounds(turns);
        // The capital gives 3 metal a turn.
        assert_eq!(planet.stock(), (100 - price + 3 * turns, 100), "{kind}");
        assert_eq!(income(&planet), (3 + yields.0, yields.1), "{kind}");
    }
}

#[test]
fn a_building_grows_only_while_a_worker_is_on_it() {
    let mut planet = planet();
    let (worker, _) = (planet.put(US, "engineer", at(1)), planet.put(US, "marine", at(1)));
    planet.give(build(worker, "barracks"));
    planet.rounds(1);
    planet.give(Order::Move { unit: worker, to: at(2) });
    planet.rounds(5);
    assert_eq!(planet.0.board().building(at(1)).unwrap().turns_left, 2);
    assert_eq!(planet.refusal(Order::Train { tile: at(1), recruit: "marine".into() }), "cannot-train-here");
}

#[test]
fn each_building_needs_its_ground_its_place_and_its_price() {
    let mut planet = planet();
    let [home, near, far] = [0, 2, 3].map(|step| planet.put(US, "engineer", at(step)));
    let marine = planet.put(US, "marine", at(1));
    for (order, code) in [
        (build(home, "farm"), "tile-built"),
        (build(near, "mine"), "wrong-ground"),
        (build(near, "settlement"), "settlement-too-near"),
        (build(near, "pylon"), "unit-unable"),
        (build(far, "farm"), "outside-territory"),
        (build(marine, "farm"), "unit-unable"),
    ] {
        assert_eq!(planet.refusal(order), code);
    }
    planet.give(build(far, "settlement"));
    planet.edit(|board, _| board.realm(US).stock.metal = 3);
    assert_eq!(planet.survey(|it| it.check(&build(near, "farm"))), Err(OrderRejection::Metal { missing: 1 }));
}

#[test]
fn a_harvester_yields_1_or_2_on_a_deposit_or_4_on_a_vent_and_1_more_when_tended() {
    for (tile, rich, crystal) in [(at(1), false, 1), (at(1), true, 2), (vent(), false, 4)] {
        let mut planet = planet();
        planet.ground(tile, Terrain { rich, ..GRASS });
        planet.erect(finished(US, "harvester", tile));
        planet.put(US, "marine", tile);
        assert_eq!(income(&planet).1, crystal);
        (0..2).for_each(|_| _ = planet.put(US, "engineer", tile));
        planet.rounds(1);
        assert_eq!(planet.stock().1, 100 + crystal + 1);
    }
}

#[test]
fn a_boat_is_launched_from_a_shore_and_builds_a_platform_on_a_vent_in_the_sea() {
    let mut planet = planet();
    assert_eq!(planet.refusal(train("tug")), "no-shore");
    [at(1), vent()].into_iter().for_each(|tile| planet.ground(tile, SEA));
    let (builder, _) = (planet.put(US, "tug", vent()), planet.put(US, "marine", at(0)));
    planet.give(train("tug"));
    planet.give(build(builder, "platform"));
    planet.rounds(3);
    let launched = planet.0.board().units().find(|unit| unit.tile == at(1)).unwrap().id;
    assert_eq!(planet.refusal(build(launched, "platform")), "wrong-ground");
    assert_eq!(income(&planet).1, 4 + 1);
}

#[test]
fn training_takes_its_turns_and_its_price_which_cancelling_gives_back() {
    let mut planet = planet_of("swarmers");
    planet.give(train("swarmer"));
    assert_eq!((planet.stock().0, planet.refusal(train("drone"))), (92, "already-training".into()));
    planet.give(Order::Cancel { tile: at(0) });
    assert_eq!((planet.stock().0, planet.refusal(train("marine"))), (100, "not-of-faction".into()));
    planet.give(train("swarmer"));
    planet.rounds(1);
    assert_eq!(planet.count("swarmer"), 0);
    planet.rounds(1);
    assert_eq!(planet.count("swarmer"), 2);
}

#[test]
fn a_hostile_fighter_within_two_tiles_holds_training_up() {
    for (step, trained) in [(2, 0), (3, 1)] {
        let mut planet = planet();
        planet.put(THEM, "swarmer", at(step));
        planet.give(train("marine"));
        planet.rounds(2);
        assert_eq!(planet.count("marine"), trained);
    }
}

#[test]
fn supply_comes_from_settlements_and_the_factions_source_up_to_60() {
    let mut planet = planet();
    (5..10).for_each(|step| _ = planet.put(US, "marine", at(step)));
    assert_eq!(planet.survey(|it| it.check(&train("marine"))), Err(OrderRejection::Supply { missing: 2 }));
    let limits = (1..=6).map(|step| {
        planet.erect(finished(US, "depot", at(step)));
        planet.survey(|it| it.supply().limit)
    });
    assert_eq!(limits.collect::<Vec<_>>(), [20, 30, 40, 50, 60, 60]);

    let mut swarm = planet_of("swarmers");
    (5..10).for_each(|step| _ = swarm.put(US, "spitter", at(step)));
    swarm.give(train("drifter"));
    swarm.rounds(2);
    assert_eq!(swarm.survey(|it| it.supply()), Supply { used: 11, limit: 21 });
}

#[test]
fn research_opens_the_tiers_one_at_a_time_and_improves_the_fighters_in_the_field() {
    let mut planet = planet();
    let [marine, engineer] = ["marine", "engineer"].map(|kind| planet.put(US, kind, at(5)));
    assert_eq!([train("gunship"), research("tier-3")].map(|it| planet.refusal(it)), ["tier-too-low"; 2]);
    planet.give(research("tier-2"));
    assert_eq!((planet.stock(), planet.refusal(research("stim-packs"))), ((86, 94), "already-researching".into()));
    planet.rounds(3);
    assert_eq!(planet.refusal(research("tier-2")), "already-researched");
    planet.give(train("gunship"));
    planet.give(research("plating"));
    planet.rounds(3);
    // A quarter more than 9, rounded down.
    assert_eq!([marine, engineer].map(|id| planet.unit(id).health), [11, 5]);
}

#[test]
fn every_faction_has_three_tiers_a_flyer_a_boat_a_source_of_supply_and_abilities() {
    let tables = &crate::bout::CONTENT.conquest;
    for faction in tables.factions.iter().map(|it| &it.id) {
        let has = |such: &dyn Fn(&UnitKind) -> bool| tables.units_of(faction).any(such);
        assert!((1..=3).all(|tier| has(&|it| it.tier == tier && it.role == Role::Fighter)));
        assert!(has(&|it| it.stats.flies() && it.stats.attack > 0) && has(&|it| it.ability.is_some()));
        assert!(has(&|it| it.stats.medium == Medium::Sea && it.role == Role::Worker));
        assert!(has(&|it| it.feeds > 0) || tables.buildings_of(faction).any(|it| it.faction.is_some() && it.feeds > 0));
    }
}
