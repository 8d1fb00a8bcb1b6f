//! Finds the chains of fields that rivers and roads follow, and smooths them into flowing lines.

use std::collections::BTreeSet;

use crate::geometry::{FIELD, Field, Point, between, centre, neighbours};
use crate::land::Land;
use crate::noise::noise;
use crate::terrain::Terrain;

/// How far smoothing may pull a line from a field's centre along either axis.
const SLACK: f64 = 0.3 * FIELD;

/// Every stretch of road from one junction, place or dead end to the next.
pub fn roads(land: &Land) -> Vec<Vec<Field>> {
    let is_place =
        |field| matches!(land.terrain(field), Terrain::Town | Terrain::Frontier | Terrain::Mine | Terrain::Citadel);
    let is_road = |field| is_place(field) || matches!(land.terrain(field), Terrain::Road | Terrain::Bridge);
    chains(land, is_road, is_place)
}

/// Every stretch of river, in the direction of its flow and carried on into the water or mountain at either end.
pub fn rivers(land: &Land) -> Vec<Vec<Field>> {
    let is_river = |field| matches!(land.terrain(field), Terrain::River | Terrain::Bridge);
    let lowness = |end: Option<&Field>| match end.map(|&field| land.terrain(field)) {
        Some(Terrain::Sea) => 3,
        Some(Terrain::Lake) => 2,
        Some(Terrain::Mountains) => 0,
        _ => 1,
    };
    let mut rivers = chains(land, is_river, |_| false);
    for river in &mut rivers {
        for _ in 0..2 {
            river.extend(outlet(land, river));
            river.reverse();
        }
        if lowness(river.first()) > lowness(river.last()) {
            river.reverse();
        }
    }
    rivers
}

/// The open water, or else the mountain, beside a river's last field. Straight ahead is preferred.
fn outlet(land: &Land, river: &[Field]) -> Option<Field> {
    let &[.., before, last] = river else { return None };
    let ahead = (2 * last.0 - before.0, 2 * last.1 - before.1);
    let beside = || [ahead].into_iter().chain(neighbours(last));
    beside()
        .find(|&field| land.terrain(field).is_open_water())
        .or_else(|| beside().find(|&field| land.terrain(field) == Terrain::Mountains))
}

/// Splits a network into chains, so that each link between two of its fields is in exactly one.
fn chains(land: &Land, is_member: impl Fn(Field) -> bool, is_stop: impl Fn(Field) -> bool) -> Vec<Vec<Field>> {
    let links = |field| neighbours(field).into_iter().filter(|&next| is_member(next));
    let is_end = |field| is_stop(field) || links(field).count() != 2;
    let (ends, middles): (Vec<Field>, Vec<Field>) =
        land.fields().filter(|&field| is_member(field)).partition(|&field| is_end(field));

    let mut walked = BTreeSet::new();
    let mut walk_on = |from: Field| links(from).find(|&to| walked.insert((from.min(to), from.max(to))));
    let mut chains = Vec::new();
    // Links that are left after starting from every end belong to rings.
    for start in ends.into_iter().chain(middles) {
        while let Some(mut here) = walk_on(start) {
            let mut chain = vec![start, here];
            while !is_end(here)
                && let Some(next) = walk_on(here)
            {
                chain.push(next);
                here = next;
            }
            chains.push(chain);
        }
    }
    chains
}

/// A curve along a chain that keeps to its fields, and that still meets its ends and bridges at their centres.
pub fn flow(land: &Land, chain: &[Field]) -> Vec<Point> {
    let mut points: Vec<Point> = chain.iter().copied().map(centre).collect();
    for _ in 0..3 {
        for (index, trio) in points.clone().windows(3).enumerate() {
            let field = chain[index + 1];
            if land.terrain(field) != Terrain::Bridge {
                let (x, y) = between(trio[1], between(trio[0], trio[2], 0.5), 0.5);
                let home = centre(field);
                points[index + 1] = (x.clamp(home.0 - SLACK, home.0 + SLACK), y.clamp(home.1 - SLACK, home.1 + SLACK));
            }
        }
    }
    (0..3).fold(points, |points, _| cut_corners(&points))
}

/// Pushes a line off its course by up to half of `sway`. Lines that meet at a point still meet afterwards.
pub fn meander(line: Vec<Point>, sway: f64) -> Vec<Point> {
    let shift = |x: f64, y: f64, salt| noise(x / 56.0, y / 56.0, salt) * sway;
    line.into_iter().map(|(x, y)| (x + shift(x, y, 20), y + shift(x, y, 21))).collect()
}

/// One pass of Chaikin's algorithm.
fn cut_corners(points: &[Point]) -> Vec<Point> {
    let cuts = points.windows(2).flat_map(|pair| [0.25, 0.75].map(|share| between(pair[0], pair[1], share)));
    points.first().copied().into_iter().chain(cuts).chain(points.last().copied()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn roads_are_split_at_junctions_and_towns() {
        let land = Land::sketch(&["++T++", ".+...", ".+..."]);
        let expected =
            [vec![(0, 0), (1, 0)], vec![(1, 0), (2, 0)], vec![(1, 0), (1, 1), (1, 2)], vec![(2, 0), (3, 0), (4, 0)]];
        assert_eq!(roads(&land), expected);
    }

    #[test]
    fn a_ring_road_is_one_closed_chain() {
        let chains = roads(&Land::sketch(&["+++", "+.+", "+++"]));
        assert_eq!((chains.len(), chains[0].len()), (1, 9));
        assert_eq!(chains[0].first(), chains[0].last());
    }

    #[test]
    fn a_river_runs_from_its_mountain_under_the_bridge_into_the_lake() {
        let land = Land::sketch(&[".o.", ".s.", "+H+", ".s.", ".^."]);
        assert_eq!(rivers(&land), [[(1, 4), (1, 3), (1, 2), (1, 1), (1, 0)]]);
        assert_eq!(roads(&land), [[(0, 2), (1, 2), (2, 2)]]);
    }

    #[test]
    fn a_lake_drains_towards_the_sea() {
        let land = Land::sketch(&[".....", "~sso.", "....."]);
        assert_eq!(rivers(&land), [[(3, 1), (2, 1), (1, 1), (0, 1)]]);
    }

    #[test]
    fn a_staircase_becomes_a_diagonal() {
        let land = Land::sketch(&["++....", ".++...", "..++..", "...++.", "....++"]);
        let line = flow(&land, &roads(&land)[0]);
        // The centres lie alternately on x = y and a field east of it, so the diagonal runs halfway between.
        let middle = &line[line.len() / 3..line.len() * 2 / 3];
        assert!(middle.iter().all(|(x, y)| (x - y - FIELD / 2.0).abs() < 2.0));
    }

    #[test]
    fn a_smoothed_road_keeps_to_its_own_fields() {
        let land = Land::sketch(&["+++++", "....+", "+++++", "+....", "+++++"]);
        for (x, y) in flow(&land, &roads(&land)[0]) {
            assert_eq!(land.terrain(((x / FIELD) as i32, (y / FIELD) as i32)), Terrain::Road, "{x}, {y}");
        }
    }
}
