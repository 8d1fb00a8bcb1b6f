use crate::bout::CONTENT;
use shared::basics::{Direction, Position};
use shared::world::Field;
use std::collections::{BTreeMap, BTreeSet};

fn of_kind(kind: &str) -> Vec<Field<'static>> {
    CONTENT.kingdom().fields().filter(|field| field.kind.id.as_ref() == kind).collect()
}

#[test]
fn the_kingdom_is_52_by_52_and_uses_all_24_types() {
    let kingdom = CONTENT.kingdom();
    assert_eq!((kingdom.width(), kingdom.height(), kingdom.fields().count()), (52, 52, 2704));
    assert_eq!(kingdom.fields().map(|field| &field.kind.id).collect::<BTreeSet<_>>().len(), 24);
}

#[test]
fn eight_safe_towns_stand_on_the_eight_town_fields() {
    let towns = of_kind("town");
    assert_eq!(towns.len(), 8);
    assert!(towns.iter().all(|field| field.town.is_some() && field.monster.is_none()));
    assert!(["coristar", "angalash"].iter().all(|&id| CONTENT.towns.get(&id.into()).is_some()));
}

#[test]
fn the_mine_has_two_entrances_at_the_foot_of_the_mountains() {
    let mountains: Vec<_> = of_kind("mountains").iter().map(|field| field.position).collect();
    let at_foot = |mine: &Field| Direction::ALL.iter().any(|&way| mountains.contains(&mine.position.step(way)));
    assert_eq!(of_kind("mine").iter().map(at_foot).collect::<Vec<_>>(), [true; 2]);
}

#[test]
fn the_overlord_lives_only_in_the_citadel_at_46_5() {
    let lairs = CONTENT.kingdom().fields().filter(|field| field.monster == Some(&"overlord".into()));
    let lairs: Vec<_> = lairs.map(|field| (field.kind.id.as_ref(), field.position)).collect();
    assert_eq!(lairs, [("citadel", Position { x: 46, y: 5 })]);
}

#[test]
fn every_monster_can_be_met_with_a_chance_of_10_to_17_and_a_half_percent() {
    let haunted: Vec<_> = CONTENT.kingdom().fields().filter(|field| field.monster.is_some()).collect();
    assert!(haunted.iter().all(|field| field.kind.walkable && (100..=175).contains(&field.kind.encounter_permille)));
    assert_eq!(haunted.iter().map(|field| field.monster).collect::<BTreeSet<_>>().len(), 17);
}

#[test]
fn danger_rises_with_distance_from_the_start() {
    let mut bands: BTreeMap<u32, Vec<u32>> = BTreeMap::new();
    for field in CONTENT.kingdom().fields() {
        let Some(monster) = field.monster else { continue };
        let (level, distance) = (CONTENT.monsters[monster].level, field.position.distance(CONTENT.map.start));
        assert!(distance > 7 || level == 1, "{:?}", field.position);
        bands.entry(distance / 10).or_default().push(level);
    }
    let means: Vec<_> = bands.values().map(|levels| 100 * levels.iter().sum::<u32>() / levels.len() as u32).collect();
    assert!(means.len() > 5 && means.is_sorted_by(|near, far| near < far), "{means:?}");
}

#[test]
fn a_route_can_be_walked_and_ends_at_its_goal() {
    let (kingdom, start) = (CONTENT.kingdom(), CONTENT.map.start);
    for goal in kingdom.fields().step_by(37).filter(|field| field.position != start) {
        let end = kingdom.route(start, goal.position).map(|path| kingdom.trace(start, &path).unwrap().pop().unwrap());
        assert_eq!(end, goal.kind.walkable.then_some(goal));
    }
}

#[test]
fn a_route_between_towns_keeps_mostly_to_the_road() {
    let (kingdom, start) = (CONTENT.kingdom(), CONTENT.map.start);
    let path = kingdom.route(start, CONTENT.towns[&"eldenford".into()].position).unwrap();
    let risky = kingdom.trace(start, &path).unwrap().iter().filter(|field| field.monster.is_some()).count();
    assert!(risky * 4 < path.len(), "{risky} of {}", path.len());
}
