//! Which stamps each terrain bears, and where on a field they stand.

use crate::Atlas;
use crate::geometry::{FIELD, Field, Point, centre, distance};
use crate::ground::shore_at;
use crate::noise::Dice;
use crate::stamps::{Placement, Stamp, lowland, relief, ruins, trees, water};
use crate::terrain::Terrain;
use crate::view::{Detail, View};

/// How a stamp is laid out on its field.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spread {
    /// Up to five small ones, spaced over the field.
    Cluster(usize),
    /// A small one anywhere.
    Stray,
    /// A large one near the middle, which belongs only to a field of that very terrain.
    Feature,
    /// One that covers the field exactly.
    Flat,
}

/// A stamp, its spread, the chance of each impression, and its scale.
type Sowing = (Stamp, Spread, f64, f64);

/// The stamps of a terrain. The first is the one that it is known by.
fn sowings(ground: Terrain) -> &'static [Sowing] {
    use Spread::*;
    use Terrain::*;
    match ground {
        Sea => &[(water::wave, Stray, 0.2, 1.0)],
        Lake => &[(water::lilies, Stray, 0.6, 1.0)],
        Beach => &[(lowland::shell, Stray, 0.75, 1.0), (lowland::stipple, Cluster(4), 0.9, 1.0)],
        Meadow => &[(lowland::tuft, Cluster(4), 0.55, 1.0), (trees::oak, Stray, 0.06, 0.8)],
        Farmland => &[(lowland::crop, Flat, 1.0, 1.0)],
        Steppe => &[(lowland::feather_grass, Cluster(4), 0.6, 1.0), (trees::thorn_tree, Stray, 0.13, 1.0)],
        OakWood => &[(trees::oak, Cluster(4), 0.92, 1.0)],
        BirchWood => &[(trees::birch, Cluster(4), 0.9, 0.95)],
        PineForest => &[(trees::pine, Cluster(5), 0.88, 0.95)],
        Blackwood => &[(trees::black_pine, Cluster(4), 0.82, 1.05), (trees::snag, Stray, 0.5, 1.0)],
        Marsh => &[(lowland::reeds, Cluster(3), 0.8, 1.0), (trees::snag, Stray, 0.1, 0.8)],
        Ruins => &[(ruins::ruin, Feature, 1.0, 1.0), (ruins::rubble, Cluster(3), 0.5, 1.0)],
        Hills => {
            &[(relief::hill, Feature, 1.0, 1.05), (lowland::tuft, Stray, 0.5, 0.9), (trees::pine, Stray, 0.15, 0.7)]
        }
        RockyGround => &[(relief::boulder, Cluster(3), 0.7, 1.0), (relief::pebbles, Cluster(4), 0.5, 1.0)],
        Mountains => &[(relief::peak, Feature, 1.0, 0.8)],
        Desert => &[(relief::dune, Feature, 0.45, 1.05), (relief::sand_ripple, Cluster(3), 0.3, 1.0)],
        Oasis => &[(water::spring, Feature, 1.0, 1.0)],
        River | Bridge | Road | Town | Frontier | Mine | Citadel => &[],
    }
}

/// Where the members of a cluster stand, from the field's centre.
const CLUSTER: [Point; 5] = [(-15.0, -3.0), (16.0, 15.0), (8.0, -8.0), (-7.0, 19.0), (0.0, 6.0)];

/// How far the tallest stamp can reach from the centre of its field.
const MARGIN: f64 = 3.0 * FIELD;

/// The stamps of every field in or near the view, kept clear of ways, places and the wrong side of the shore.
pub fn scatter(atlas: &Atlas, view: &View) -> Vec<Placement> {
    let bounds = view.bounds().grown(MARGIN);
    let ways = atlas.ways.points_within(bounds.grown(2.0 * FIELD));
    let mut placements = Vec::new();
    for field in bounds.fields() {
        let plot = atlas.land.plot(field);
        let ways: Vec<Point> = ways.iter().copied().filter(|&way| distance(way, centre(field)) < 1.6 * FIELD).collect();
        for (spread, mut placement) in sow(field, plot.ground, view.detail, false) {
            if plot.terrain == Terrain::Mountains {
                // Peaks are tallest in the heart of a range.
                let heart = atlas.land.count_near(field, 1, &[Terrain::Mountains]) as f64 / 9.0;
                placement.scale *= 0.9 + heart.powi(3) * (0.1 + placement.dice.roll().powi(2) * 0.8);
            }
            let (x, y) = placement.foot;
            let shore = shore_at(&atlas.land, (x, y));
            let is_stranded = match plot.ground {
                Terrain::Sea => shore > -0.9,
                Terrain::Lake => shore > -0.35,
                Terrain::Desert => shore < 0.55,
                _ => shore < 0.16,
            };
            let is_crowded = match spread {
                Spread::Feature | Spread::Flat => plot.terrain != plot.ground,
                Spread::Cluster(_) | Spread::Stray => {
                    let middle = (x, y - 9.0 * placement.scale);
                    ways.iter().any(|&way| distance(way, middle) < 6.0 + 13.0 * placement.scale)
                        || atlas.sites.crowds((x, y), view.detail)
                }
            };
            if !is_stranded && !is_crowded {
                placements.push(placement);
            }
        }
    }
    placements
}

/// One field's stamps with nothing left to chance, as the legend shows them.
pub fn specimen(field: Field, ground: Terrain) -> Vec<Placement> {
    sow(field, ground, Detail::Close, true).into_iter().map(|(_, placement)| placement).collect()
}

fn sow(field: Field, ground: Terrain, detail: Detail, is_specimen: bool) -> Vec<(Spread, Placement)> {
    let mut dice = Dice::new(field, 100);
    let mut sown = Vec::new();
    for (rank, &(stamp, spread, chance, size)) in sowings(ground).iter().enumerate() {
        let (most, thinning, enlargement) = generalise(ground, spread, detail);
        let (spots, jitter): (&[Point], f64) = match spread {
            Spread::Cluster(count) => (&CLUSTER[..count.min(most)], 11.0),
            Spread::Stray => (&[(0.0, 5.0)], 28.0),
            Spread::Feature if is_specimen => (&[(0.0, 11.0)], 0.0),
            // Every other column is set back, or large stamps would line up in rows.
            Spread::Feature if field.0 % 2 == 0 => (&[(0.0, 2.0)], 16.0),
            Spread::Feature => (&[(0.0, 18.0)], 16.0),
            Spread::Flat => (&[(0.0, 0.0)], 0.0),
        };
        let (chance, jitter) = match is_specimen {
            true => (if rank == 0 || chance >= 0.3 { 1.0 } else { 0.0 }, 0.0),
            false => (chance * thinning, jitter),
        };
        for (east, south) in spots {
            let (x, y) = centre(field);
            let foot = (x + east + dice.between(-0.5, 0.5) * jitter, y + south + dice.between(-0.5, 0.5) * jitter);
            let scale = if spread == Spread::Flat { 1.0 } else { size * enlargement * dice.between(0.85, 1.15) };
            if dice.chance(chance) {
                let reach = if ground == Terrain::Mountains { 66.0 } else { 38.0 };
                let dice = Dice::new(field, 1000 * (sown.len() as u32 + 1));
                sown.push((spread, Placement { stamp, foot, scale, reach, dice }));
            }
        }
    }
    sown
}

/// For a map seen from afar: the most stamps in a cluster, the share of them kept, and how much larger they are.
fn generalise(ground: Terrain, spread: Spread, detail: Detail) -> (usize, f64, f64) {
    use Terrain::*;
    match (detail, ground, spread) {
        (Detail::Close, ..) => (CLUSTER.len(), 1.0, 1.0),
        (Detail::Page, Mountains, _) => (1, 0.7, 1.35),
        (Detail::Page, _, Spread::Feature | Spread::Flat) => (1, 1.0, 1.2),
        (Detail::Page, ..) => (2, 1.0, 1.45),
        (Detail::Minimap, Mountains, _) => (1, 0.35, 1.9),
        (Detail::Minimap, OakWood | BirchWood | PineForest | Blackwood, Spread::Cluster(_)) => (1, 0.6, 2.2),
        (Detail::Minimap, Desert | Hills, Spread::Feature) => (1, 0.4, 1.9),
        (Detail::Minimap, ..) => (0, 0.0, 1.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbouring_chunks_agree_on_every_stamp_along_their_border() {
        let terrain = |index: usize| match (index % 16, index / 16) {
            (_, 4) => Terrain::Road,
            (_, 0..4) => Terrain::Mountains,
            _ => Terrain::OakWood,
        };
        let atlas = Atlas::new(16, 8, (0..16 * 8).map(terrain).collect());
        let side = 8.0 * FIELD;
        let on_border = |west: f64| -> Vec<(Point, f64)> {
            scatter(&atlas, &View { corner: (west, 0.0), side, pixels: 384, detail: Detail::Close })
                .iter()
                .filter(|placement| (placement.foot.0 - side).abs() < placement.reach * placement.scale)
                .map(|placement| (placement.foot, placement.scale))
                .collect()
        };
        assert!(!on_border(0.0).is_empty());
        assert_eq!(on_border(0.0), on_border(side));
    }
}
