//! Continents, mountains, biomes and crystal.

use super::{Biome, Climate, Globe, Relief, Terrain, Tile, WorldSettings};
use crate::basics::Dice;

/// Thousandths of the land.
const MOUNTAINS: i32 = 70;
const HILLS: i32 = 180;
const RICH: u32 = 60;

/// Gives the terrain without rivers, and each tile's height from 0 to 999.
pub fn raise(settings: WorldSettings, dice: &mut impl Dice) -> (Vec<Terrain>, Vec<i32>) {
    let globe = settings.size.globe();
    let broad = (settings.size.frequency().pow(2) / 8) as u32;
    let [heights, warmth, rain] = [(); 3].map(|()| {
        let (coarse, fine) = (noise(globe, broad, dice), noise(globe, 1, dice));
        ranks(&coarse.iter().zip(fine).map(|(coarse, fine)| 3 * coarse + fine).collect::<Vec<_>>())
    });
    let (crags, woods) = (noise(globe, 1, dice), noise(globe, 1, dice));
    let (warmer, wetter) = match settings.climate {
        Climate::Cold => (-280, 0),
        Climate::Temperate => (0, 0),
        Climate::Dry => (120, -300),
        Climate::Lush => (120, 300),
    };
    let terrain = |tile: Tile| {
        let at = tile.index();
        if heights[at] < settings.sea_percent as i32 * 10 {
            return Terrain::default();
        }
        let latitude = globe.centre(tile)[1].abs() * 1000 / Globe::RADIUS;
        let biome = biome(875 - latitude + warmth[at] / 4 + warmer, rain[at] + wetter);
        let relief = match crags[at] {
            crag if crag < MOUNTAINS => Relief::Mountains,
            crag if crag < MOUNTAINS + HILLS => Relief::Hills,
            _ => Relief::Flat,
        };
        let forest = relief != Relief::Mountains && woods[at] < woodland(biome);
        Terrain { biome, relief, forest, rich: dice.chance(RICH, 1000) && !tile.is_pentagon(), rivers: 0 }
    };
    (globe.tiles().map(terrain).collect(), heights)
}

fn biome(warmth: i32, rain: i32) -> Biome {
    match (warmth, rain) {
        (..110, _) => Biome::Snow,
        (..260, _) => Biome::Tundra,
        (560.., ..220) => Biome::Desert,
        (_, ..380) => Biome::Steppe,
        (700.., 720..) => Biome::Jungle,
        _ => Biome::Grassland,
    }
}

/// The thousandths of a biome that are forest.
fn woodland(biome: Biome) -> i32 {
    match biome {
        Biome::Jungle => 650,
        Biome::Grassland => 300,
        Biome::Tundra => 250,
        Biome::Steppe => 80,
        Biome::Sea | Biome::Snow | Biome::Desert => 0,
    }
}

/// A value from 0 to 999 for each tile. The more `passes`, the more alike are neighbours.
fn noise(globe: &Globe, passes: u32, dice: &mut impl Dice) -> Vec<i32> {
    let mut values: Vec<_> = globe.tiles().map(|_| dice.below(1 << 20) as i32).collect();
    for _ in 0..passes {
        let mean = |tile: Tile| {
            let around = globe.neighbours(tile);
            around.iter().chain([&tile]).map(|it| values[it.index()]).sum::<i32>() / (around.len() as i32 + 1)
        };
        values = globe.tiles().map(mean).collect();
    }
    ranks(&values)
}

/// For each value, the thousandths of all values that are lower. Of equal ones, the earlier counts as lower.
fn ranks(values: &[i32]) -> Vec<i32> {
    let mut lowest_first: Vec<_> = (0..values.len()).collect();
    lowest_first.sort_by_key(|&at| values[at]);
    let mut ranks = vec![0; values.len()];
    for (rank, at) in lowest_first.into_iter().enumerate() {
        ranks[at] = (rank * 1000 / values.len()) as i32;
    }
    ranks
}
