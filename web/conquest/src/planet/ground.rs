//! The ground: sea, land and mist, with hills, mountains, woods, rivers and crystal.

use super::lay::{HILL, Lay, MOUNTAIN, SHORE};
use diorama::{Block, Facet, Finish, Site, ribbon};
use shared::conquest::{Biome, Relief, Terrain, Tile};
use std::f32::consts::TAU;

const MIST: [u8; 3] = [58, 46, 72];
const CLIFF: [u8; 3] = [150, 122, 84];
const ROCK: [u8; 3] = [138, 126, 122];
const SNOW: [u8; 3] = [240, 242, 248];
const SHALLOWS: [u8; 3] = [62, 142, 168];
const RIVER: [u8; 3] = [84, 176, 226];
const CRYSTAL: [u8; 3] = [96, 204, 255];

fn look(biome: Biome) -> ([u8; 3], Finish) {
    match biome {
        Biome::Sea => ([40, 98, 146], Finish::Water),
        Biome::Snow => (SNOW, Finish::Snow),
        Biome::Tundra => ([150, 162, 140], Finish::Grass),
        Biome::Grassland => ([122, 164, 80], Finish::Grass),
        Biome::Steppe => ([180, 172, 96], Finish::Grass),
        Biome::Desert => ([228, 196, 128], Finish::Sand),
        Biome::Jungle => ([72, 142, 78], Finish::Grass),
    }
}

/// What is explored but out of sight is drawn darker and greyer.
fn dimmed(colour: [u8; 3]) -> [u8; 3] {
    [0, 1, 2].map(|part| ((u16::from(colour[part]) * 4 + u16::from(MIST[part]) * 5) / 9) as u8)
}

pub fn ground(
    lay: Lay,
    terrain: impl Fn(Tile) -> Option<Terrain>,
    is_lit: impl Fn(Tile) -> bool,
    is_built: impl Fn(Tile) -> bool,
) -> Vec<Facet> {
    let mut facets = Vec::new();
    for tile in lay.globe.tiles() {
        let first = facets.len();
        surface(lay, tile, &terrain, &mut facets);
        let Some(terrain) = terrain(tile) else { continue };
        let site = Site::new(lay.top(tile, Some(terrain)), lay.edge(tile, 0)[0] - lay.centre(tile), lay.step);
        // The tiles around a pentagon are smaller than the others.
        features(site.scaled(if tile.is_pentagon() { 0.75 } else { 1.0 }), tile, terrain, is_built(tile), &mut facets);
        if !is_lit(tile) {
            facets[first..].iter_mut().for_each(|facet| facet.colour = dimmed(facet.colour));
        }
    }
    facets
}

fn surface(lay: Lay, tile: Tile, terrain: &impl Fn(Tile) -> Option<Terrain>, facets: &mut Vec<Facet>) {
    let (own, around) = (terrain(tile), lay.globe.neighbours(tile));
    let is_sea = |tile| terrain(tile).is_some_and(Terrain::is_sea);
    let is_coast = is_sea(tile) && around.iter().any(|&it| terrain(it).is_some_and(|it| !it.is_sea()));
    let (colour, finish) =
        if is_coast { (SHALLOWS, Finish::Water) } else { own.map_or((MIST, Finish::Mist), |it| look(it.biome)) };
    let level = if is_sea(tile) { 0.0 } else { SHORE };
    for (side, &neighbour) in around.iter().enumerate() {
        let low = lay.edge(tile, side);
        let [left, right] = low.map(|corner| lay.raised(corner, level));
        facets.push(Facet { corners: [lay.raised(lay.centre(tile), level), left, right], colour, finish });
        if !is_sea(tile) && is_sea(neighbour) {
            let colour = if own.is_some() { CLIFF } else { MIST };
            let cliff = [[low[0], low[1], right], [low[0], right, left]];
            facets.extend(cliff.map(|corners| Facet { corners, colour, finish: Finish::Plain }));
        }
        if own.is_some_and(|it| it.has_river(side)) {
            let ends = low.map(|corner| lay.raised(corner, SHORE + 0.02));
            let overlap = (ends[1] - ends[0]) * 0.06;
            facets.extend(ribbon([ends[0] - overlap, ends[1] + overlap], lay.step * 0.13, RIVER, Finish::Plain));
        }
    }
}

fn features(site: Site, tile: Tile, terrain: Terrain, is_built: bool, facets: &mut Vec<Facet>) {
    let mut build = |at, sides, radii, height, colour, finish| {
        site.build(Block { at, sides, radii, height, stretch: 1.0 }, colour, finish, facets);
    };
    // So many places in a ring, turned and sized a little differently on each tile.
    let ring = |count: u16, radius: f32| {
        (0..count).map(move |at| {
            let whim = f32::from(tile.0.wrapping_mul(37).wrapping_add(at * 11) % 7) / 7.0;
            let (sine, cosine) = ((f32::from(at) + whim * 0.5) * TAU / f32::from(count)).sin_cos();
            ([cosine * radius, sine * radius], 0.8 + 0.4 * whim)
        })
    };
    let soil = look(terrain.biome).0;
    match terrain.relief {
        Relief::Flat => {}
        Relief::Hills => {
            build([0.0, 0.0, SHORE - HILL], 7, [0.46, 0.3], HILL - SHORE, soil.map(|it| it - it / 9), Finish::Plain)
        }
        Relief::Mountains => {
            build([0.0, 0.0, SHORE - MOUNTAIN], 7, [0.47, 0.3], MOUNTAIN - SHORE, ROCK, Finish::Plain);
            for ([x, y], size) in ring(3, if is_built { 0.32 } else { 0.22 }) {
                build([x, y, -0.1], 5, [0.2, 0.07], 0.24 * size, ROCK, Finish::Plain);
                build([x, y, 0.24 * size - 0.1], 5, [0.07, 0.0], 0.13 * size, SNOW, Finish::Plain);
            }
        }
    }
    if terrain.forest && !is_built {
        let leaves = if terrain.biome == Biome::Tundra { [62, 104, 92] } else { [44, 108, 60] };
        ring(7, 0.3)
            .for_each(|([x, y], size)| build([x, y, -0.02], 5, [0.1 * size, 0.0], 0.3 * size, leaves, Finish::Plain));
    }
    if tile.is_pentagon() {
        build([0.0, 0.0, 0.02], 5, [0.36, 0.36], 0.0, [170, 236, 255], Finish::Glow);
    }
    let shards = if tile.is_pentagon() { 5 } else { 3 * u16::from(terrain.rich) };
    for ([x, y], size) in ring(shards, if tile.is_pentagon() || is_built { 0.36 } else { 0.17 }) {
        build([x, y, 0.0], 4, [0.04, 0.07], 0.15 * size, CRYSTAL, Finish::Plain);
        build([x, y, 0.15 * size], 4, [0.07, 0.0], 0.13 * size, [190, 240, 255], Finish::Glow);
    }
}
