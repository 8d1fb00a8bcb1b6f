//! Fair starts: far apart, each with the same homeland and a vent as near, and all joined by land.

use super::{Biome, Globe, Relief, Terrain, Tile};
use crate::basics::Dice;

const STEPS_TO_A_VENT: u8 = 3;

/// What a tile of a homeland is: its relief, and whether it has forest and a rich deposit.
type Plot = (Relief, bool, bool);
const PLAIN: Plot = (Relief::Flat, false, false);
const WOOD: Plot = (Relief::Flat, true, false);
const RICH: Plot = (Relief::Flat, false, true);
const HILL: Plot = (Relief::Hills, false, false);
const PEAK: Plot = (Relief::Mountains, false, false);
/// The start itself, and the two rings around it.
const HOMELAND: [&[Plot]; 3] = [
    &[PLAIN],
    &[PLAIN, PLAIN, PLAIN, WOOD, RICH, HILL],
    &[PLAIN, PLAIN, PLAIN, PLAIN, PLAIN, PLAIN, WOOD, WOOD, RICH, HILL, HILL, PEAK],
];

pub fn choose(globe: &Globe, terrain: &[Terrain], seats: usize, dice: &mut impl Dice) -> Vec<Tile> {
    let (to_a_vent, _) = globe.spread(globe.tiles().take(12).collect(), |_| true);
    let mut sites: Vec<_> = globe.tiles().filter(|tile| to_a_vent[tile.index()] == STEPS_TO_A_VENT).collect();
    dice.shuffle(&mut sites);
    let mut starts = Vec::new();
    // Once all are placed, the oldest is taken up and placed again, which evens out the gaps.
    for _ in 0..seats * 4 {
        if starts.len() == seats {
            starts.remove(0);
        }
        let merit = |site: &&Tile| {
            let room = starts.iter().map(|&start| globe.distance(start, **site)).min().unwrap_or_default();
            2 * room + 3 * u32::from(terrain[site.index()].biome.is_fertile())
        };
        starts.extend(sites.iter().max_by_key(merit));
    }
    dice.shuffle(&mut starts);
    starts
}

pub fn make_fair(globe: &Globe, terrain: &mut [Terrain], starts: &[Tile], dice: &mut impl Dice) {
    for &start in starts {
        let mut plots = HOMELAND.map(<[Plot]>::to_vec);
        plots.iter_mut().for_each(|ring| dice.shuffle(ring));
        for (tile, (relief, forest, rich)) in globe.within(start, 2).iter().zip(plots.concat()) {
            let biome = Some(terrain[tile.index()].biome).filter(|it| it.is_fertile()).unwrap_or(Biome::Grassland);
            terrain[tile.index()] = Terrain { biome, relief, forest, rich, rivers: 0 };
        }
    }
    for (at, &start) in starts.iter().enumerate() {
        let vent = globe.within(start, STEPS_TO_A_VENT.into()).iter().find(|tile| tile.is_pentagon());
        for &goal in starts[..at].iter().chain(vent) {
            bridge(globe, terrain, start, goal);
        }
    }
}

/// Raises a strip of land between two tiles, unless there is a way already that is at most half as long again.
fn bridge(globe: &Globe, terrain: &mut [Terrain], from: Tile, to: Tile) {
    let (by_land, _) = globe.spread(vec![from], |tile| !terrain[tile.index()].is_sea());
    if u32::from(by_land[to.index()]) * 2 <= globe.distance(from, to) * 3 {
        return;
    }
    let mut tile = from;
    while tile != to {
        let nearer = |it: &Tile| globe.distance(to, *it) < globe.distance(to, tile);
        let mut steps: Vec<_> = globe.neighbours(tile).iter().copied().filter(nearer).collect();
        steps.sort_by_key(|step| terrain[step.index()].is_sea());
        // Both steps are raised where there are two, so that an army need not cross in single file.
        if terrain[steps[0].index()].is_sea() {
            steps.iter().for_each(|step| terrain[step.index()].biome = Biome::Steppe);
        }
        tile = steps[0];
    }
}
