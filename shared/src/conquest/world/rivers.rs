//! Rivers, which run along the edges of tiles, from corner to corner, down to the sea.

use super::{Globe, Terrain, Tile};
use crate::basics::Dice;

const LAND_A_SPRING: usize = 14;
const MAX_EDGES: usize = 16;

pub fn carve(globe: &Globe, terrain: &mut [Terrain], heights: &[i32], dice: &mut impl Dice) {
    let mut land: Vec<_> = globe.tiles().filter(|tile| !terrain[tile.index()].is_sea()).collect();
    dice.shuffle(&mut land);
    for &spring in &land[..land.len() / LAND_A_SPRING] {
        for (left, right) in course(globe, terrain, heights, spring).filter(|it| it.len() >= 3).unwrap_or_default() {
            for (bank, other) in [(left, right), (right, left)] {
                let side = globe.neighbours(bank).iter().position(|&it| it == other);
                terrain[bank.index()].rivers |= side.map_or(0, |side| 1 << side);
            }
        }
    }
}

/// The two banks of each edge, unless the river finds no sea. A corner is the three tiles that meet there.
fn course(globe: &Globe, terrain: &[Terrain], heights: &[i32], spring: Tile) -> Option<Vec<(Tile, Tile)>> {
    let (mut corner, mut edges) = ([spring, globe.neighbours(spring)[0], globe.neighbours(spring)[1]], Vec::new());
    while !corner.iter().any(|tile| terrain[tile.index()].is_sea()) {
        let [a, b, c] = corner;
        let onward = [(a, b, c), (b, c, a), (c, a, b)].into_iter().filter_map(|(left, right, behind)| {
            let is_ahead = |tile: &&Tile| **tile != behind && globe.neighbours(right).contains(tile);
            let is_new = !edges.contains(&(left, right)) && !edges.contains(&(right, left));
            globe.neighbours(left).iter().find(is_ahead).filter(|_| is_new).map(|&ahead| [left, right, ahead])
        });
        corner = onward.min_by_key(|corner| corner.iter().map(|tile| heights[tile.index()]).sum::<i32>())?;
        edges.push((corner[0], corner[1]));
        if edges.len() > MAX_EDGES {
            return None;
        }
    }
    Some(edges)
}
