use crate::bout::secret;
use shared::conquest::*;

fn worlds(settings: WorldSettings, seats: usize) -> impl Iterator<Item = World> {
    (0..12).map(move |seed| World::new(settings, seats, secret(seed)))
}

/// The percentage of the land of a dozen large worlds.
fn share(settings: WorldSettings, such: impl Fn(&Terrain) -> bool) -> usize {
    let all = worlds(WorldSettings { size: WorldSize::Large, ..settings }, 2).flat_map(|world| world.terrain);
    let land: Vec<_> = all.filter(|terrain| !terrain.is_sea()).collect();
    (100 * land.iter().filter(|it| such(it)).count() + land.len() / 2) / land.len()
}

#[test]
fn a_globe_is_hexagons_and_twelve_pentagons_and_the_largest_has_2562_tiles() {
    for globe in WorldSize::ALL.map(WorldSize::globe) {
        for tile in globe.tiles() {
            assert_eq!(globe.neighbours(tile).len(), if tile.0 < 12 { 5 } else { 6 });
            assert!(globe.neighbours(tile).iter().all(|&other| globe.neighbours(other).contains(&tile)));
        }
    }
    assert_eq!(WorldSize::Huge.globe().count(), 2562);
}

#[test]
fn a_secret_gives_one_world_and_another_secret_another() {
    let world = |seed| World::new(WorldSettings::default(), 2, secret(seed));
    assert_eq!(world(1), world(1));
    assert_ne!(world(1).terrain, world(2).terrain);
}

#[test]
fn the_sea_is_as_high_as_asked_but_for_homelands_and_their_bridges() {
    for sea_percent in [20, 45, 70] {
        for world in worlds(WorldSettings { size: WorldSize::Large, sea_percent, climate: Climate::Temperate }, 2) {
            let percent = 100 * world.terrain.iter().filter(|it| it.is_sea()).count() / world.terrain.len();
            assert!((sea_percent - 8..=sea_percent).contains(&(percent as u32)), "{percent} of {sea_percent}");
        }
    }
}

#[test]
fn each_climate_has_more_of_its_own_biome_than_a_temperate_one() {
    for (climate, biome) in
        [(Climate::Cold, Biome::Snow), (Climate::Dry, Biome::Desert), (Climate::Lush, Biome::Jungle)]
    {
        let of = |climate| share(WorldSettings { climate, ..WorldSettings::default() }, |it| it.biome == biome);
        assert!(of(climate) > of(Climate::Temperate), "{climate:?}");
    }
}

#[test]
fn land_has_hills_mountains_forests_and_rivers_and_six_percent_of_it_is_rich() {
    let features: [fn(&Terrain) -> bool; 4] =
        [|it| it.relief == Relief::Hills, |it| it.relief == Relief::Mountains, |it| it.forest, |it| it.rivers != 0];
    assert!(features.iter().all(|such| (3..50).contains(&share(WorldSettings::default(), such))));
    assert_eq!(share(WorldSettings::default(), |it| it.rich), 6);
}

#[test]
fn a_river_has_two_banks() {
    let globe = WorldSize::Small.globe();
    for world in worlds(WorldSettings::default(), 2) {
        let flows = |tile: Tile, other| {
            world.terrain[tile.index()].has_river(globe.neighbours(tile).iter().position(|&it| it == other).unwrap())
        };
        assert!(globe.tiles().all(|tile| globe.neighbours(tile).iter().all(|&it| flows(tile, it) == flows(it, tile))));
    }
}

#[test]
fn starts_are_apart_alike_and_joined_by_land_even_on_a_full_and_flooded_world() {
    for size in WorldSize::ALL {
        let globe = size.globe();
        for world in worlds(WorldSettings { size, sea_percent: 70, climate: Climate::Cold }, size.max_seats() as usize)
        {
            let homeland = |start| {
                let plots = globe.within(start, 2).iter().map(|tile| world.terrain[tile.index()]);
                let mut plots: Vec<_> =
                    plots.map(|it| (it.biome.is_fertile(), it.relief, it.forest, it.rich)).collect();
                plots.sort();
                (plots, globe.tiles().take(12).map(|vent| globe.distance(start, vent)).min())
            };
            let (by_land, _) = globe.spread(vec![world.starts[0]], |tile| !world.terrain[tile.index()].is_sea());
            for (seat, &start) in world.starts.iter().enumerate() {
                assert_eq!(homeland(start), homeland(world.starts[0]));
                assert!(by_land[start.index()] < u8::MAX);
                assert!(world.starts[..seat].iter().all(|&other| globe.distance(start, other) >= 7));
            }
        }
    }
}

#[test]
fn a_seat_begins_with_a_capital_two_workers_and_its_factions_first_fighter_far_from_the_wild() {
    let game = Conquest::new(super::planet::setup(&[("marines", 0), ("swarmers", 1), ("vanguards", 2)]), secret(3));
    for (seat, (worker, fighter)) in
        (0..).map(Seat).zip([("engineer", "marine"), ("drone", "swarmer"), ("artificer", "vanguard")])
    {
        let outlook = game.outlook(seat);
        let count = |kind: &str| outlook.troops.iter().filter(|it| it.unit.kind == kind.into()).count();
        assert_eq!((count(worker), count(fighter), outlook.others.len()), (2, 1, 0));
        assert!(matches!(outlook.buildings[..], [Building { is_capital: true, .. }]));
        assert!(game.board().units().any(|unit| unit.owner.is_none() && unit.kind == fighter.into()));
    }
}
