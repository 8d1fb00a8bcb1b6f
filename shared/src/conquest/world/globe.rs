//! The sphere of hexagons and twelve pentagons: an icosahedron whose faces are cut into a grid.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::OnceLock;
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

/// A tile's number. The pentagons are 0 to 11.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[serde(transparent)]
#[schema(as = ConquestTile)]
pub struct Tile(pub u16);

impl Tile {
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Each pentagon is a vent of crystal.
    pub fn is_pentagon(self) -> bool {
        self.0 < 12
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum WorldSize {
    Small,
    Medium,
    Large,
    Huge,
}

impl WorldSize {
    pub const ALL: [Self; 4] = [Self::Small, Self::Medium, Self::Large, Self::Huge];

    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The steps from one pentagon to the next.
    pub(super) fn frequency(self) -> i64 {
        [6, 8, 12, 16][self as usize]
    }

    pub fn tiles(self) -> u32 {
        (10 * self.frequency().pow(2) + 2) as u32
    }

    pub fn max_seats(self) -> u32 {
        [4, 6, 8, 8][self as usize]
    }

    pub fn globe(self) -> &'static Globe {
        static GLOBES: [OnceLock<Globe>; 4] = [const { OnceLock::new() }; 4];
        GLOBES[self as usize].get_or_init(|| Globe::new(self.frequency()))
    }
}

type Vector = [i64; 3];

#[derive(Debug)]
pub struct Globe {
    centres: Vec<[i32; 3]>,
    neighbours: Vec<Vec<Tile>>,
    /// Worked out for a tile when it is first asked about.
    rings: Vec<OnceLock<Rings>>,
}

#[derive(Debug)]
struct Rings {
    distances: Vec<u8>,
    nearest_first: Vec<Tile>,
}

impl Globe {
    /// How far each centre is from the middle of the world.
    pub const RADIUS: i32 = 1 << 14;
    /// The widest circle that [`Self::within`] gives.
    pub const MAX_REACH: u32 = 6;

    fn new(frequency: i64) -> Self {
        let corners = icosahedron();
        let mut points: Vec<Vector> = corners.iter().map(|corner| corner.map(|it| it * frequency)).collect();
        let mut numbers: BTreeMap<_, _> = points.iter().copied().zip((0..).map(Tile)).collect();
        // For a tile and one of its neighbours, the next neighbour anticlockwise.
        let mut after = BTreeMap::new();
        for [first, second, third] in faces(&corners) {
            let mut tile = |(i, j): (i64, i64)| {
                let point = [0, 1, 2].map(|it| first[it] * (frequency - i - j) + second[it] * i + third[it] * j);
                *numbers.entry(point).or_insert_with(|| {
                    points.push(point);
                    Tile(points.len() as u16 - 1)
                })
            };
            for (i, j) in (0..frequency).flat_map(|i| (0..frequency - i).map(move |j| (i, j))) {
                let hanging = (i + j + 1 < frequency).then_some([(i + 1, j), (i + 1, j + 1), (i, j + 1)]);
                for triangle in [[(i, j), (i + 1, j), (i, j + 1)]].into_iter().chain(hanging) {
                    let [a, b, c] = triangle.map(&mut tile);
                    after.extend([((a, b), c), ((b, c), a), ((c, a), b)]);
                }
            }
        }
        let ring = |tile: Tile| {
            let lowest = after.range((tile, Tile(0))..).next().map(|(&(_, neighbour), _)| neighbour);
            std::iter::successors(lowest, |&last| Some(after[&(tile, last)]).filter(|&it| Some(it) != lowest)).collect()
        };
        Self {
            neighbours: (0..points.len() as u16).map(Tile).map(ring).collect(),
            rings: points.iter().map(|_| OnceLock::new()).collect(),
            centres: points.into_iter().map(onto_sphere).collect(),
        }
    }

    pub fn count(&self) -> usize {
        self.centres.len()
    }

    pub fn tiles(&self) -> impl Iterator<Item = Tile> + Clone + use<> {
        (0..self.count() as u16).map(Tile)
    }

    /// The second axis points north.
    pub fn centre(&self, tile: Tile) -> [i32; 3] {
        self.centres[tile.index()]
    }

    /// Anticlockwise as seen from outside, from the one with the lowest number.
    pub fn neighbours(&self, tile: Tile) -> &[Tile] {
        &self.neighbours[tile.index()]
    }

    pub fn distance(&self, from: Tile, to: Tile) -> u32 {
        self.rings(from).distances[to.index()].into()
    }

    /// The tile itself and those up to `reach` steps away, the nearest first.
    pub fn within(&self, tile: Tile, reach: u32) -> &[Tile] {
        let Rings { distances, nearest_first } = self.rings(tile);
        &nearest_first[..nearest_first.partition_point(|it| u32::from(distances[it.index()]) <= reach)]
    }

    /// For every tile, the steps to the nearest of `sources` over tiles that are `open`. Also gives the tiles that can
    /// be reached, the nearest first. The others are 255 steps away.
    pub fn spread(&self, sources: Vec<Tile>, open: impl Fn(Tile) -> bool) -> (Vec<u8>, Vec<Tile>) {
        let (mut distances, mut reached, mut next) = (vec![u8::MAX; self.count()], sources, 0);
        reached.iter().for_each(|source| distances[source.index()] = 0);
        while let Some(&tile) = reached.get(next) {
            for &neighbour in self.neighbours(tile) {
                if distances[neighbour.index()] == u8::MAX && open(neighbour) {
                    distances[neighbour.index()] = distances[tile.index()].min(u8::MAX - 2) + 1;
                    reached.push(neighbour);
                }
            }
            next += 1;
        }
        (distances, reached)
    }

    fn rings(&self, tile: Tile) -> &Rings {
        self.rings[tile.index()].get_or_init(|| {
            let (distances, reached) = self.spread(vec![tile], |_| true);
            let near = reached.iter().copied().take_while(|it| u32::from(distances[it.index()]) <= Self::MAX_REACH);
            Rings { nearest_first: near.collect(), distances }
        })
    }
}

/// The corners of three golden rectangles.
fn icosahedron() -> Vec<Vector> {
    let rectangle = [(1000, 1618), (1000, -1618), (-1000, 1618), (-1000, -1618)];
    rectangle.into_iter().flat_map(|(short, long)| [[0, short, long], [short, long, 0], [long, 0, short]]).collect()
}

/// Each face once, its corners anticlockwise as seen from outside.
fn faces(corners: &[Vector]) -> Vec<[Vector; 3]> {
    let mut faces = Vec::new();
    for (at, &a) in corners.iter().enumerate() {
        let later = || corners[at + 1..].iter().copied().filter(|&it| dot(a, it) > 0);
        for (b, c) in later().flat_map(|b| later().map(move |c| (b, c))) {
            let normal = [(1, 2), (2, 0), (0, 1)].map(|(p, q)| b[p] * c[q] - b[q] * c[p]);
            if dot(b, c) > 0 && dot(a, normal) > 0 {
                faces.push([a, b, c]);
            }
        }
    }
    faces
}

fn dot(a: Vector, b: Vector) -> i64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn onto_sphere(point: Vector) -> [i32; 3] {
    let length = dot(point, point).isqrt();
    point.map(|it| (it * i64::from(Globe::RADIUS) / length) as i32)
}
