//! Where the tiles lie, on a planet with a radius of 1.

use diorama::{InnerSpace, Lens, Site, Vec3};
use shared::conquest::{Globe, Relief, Terrain, Tile};

/// Heights above the sea, in steps from one tile to the next.
pub const SHORE: f32 = 0.05;
pub const HILL: f32 = 0.15;
pub const MOUNTAIN: f32 = 0.24;

#[derive(Debug, Clone, Copy)]
pub struct Lay {
    pub globe: &'static Globe,
    /// From the middle of one tile to the next, on average.
    pub step: f32,
}

impl Lay {
    pub fn of(globe: &'static Globe) -> Self {
        Self { globe, step: 3.81 / (globe.count() as f32).sqrt() }
    }

    pub fn centre(self, tile: Tile) -> Vec3 {
        Vec3::from(self.globe.centre(tile).map(|part| part as f32)).normalize()
    }

    /// The two ends of the edge between a tile and its neighbour `side`, anticlockwise.
    pub fn edge(self, tile: Tile, side: usize) -> [Vec3; 2] {
        let around = self.globe.neighbours(tile);
        let beside = |offset: usize| self.centre(around[(side + offset) % around.len()]);
        [around.len() - 1, 1].map(|offset| (self.centre(tile) + beside(0) + beside(offset)).normalize())
    }

    pub fn raised(self, place: Vec3, steps: f32) -> Vec3 {
        place * (1.0 + steps * self.step)
    }

    /// Where things stand on a tile. The mist over an unexplored one is as high as the land.
    pub fn top(self, tile: Tile, terrain: Option<Terrain>) -> Vec3 {
        let height = match terrain.map(|it| (it.is_sea(), it.relief)) {
            Some((true, _)) => 0.0,
            None | Some((_, Relief::Flat)) => SHORE,
            Some((_, Relief::Hills)) => HILL,
            Some((_, Relief::Mountains)) => MOUNTAIN,
        };
        self.raised(self.centre(tile), height)
    }

    /// A site that faces the camera. A tile reaches about 0.5 from it.
    pub fn site(self, place: Vec3, lens: &Lens) -> Site {
        Site::new(place, lens.right(), self.step).shown_to(lens.eye())
    }

    /// Where a place is in the picture, if it is on the near side and not far outside.
    pub fn seen(place: Vec3, lens: &Lens) -> Option<[f32; 2]> {
        let [x, y, _] = lens.project(place).filter(|_| place.normalize().dot(lens.eye()) > 1.1)?;
        [x, y].iter().all(|part| (-0.2..1.2).contains(part)).then_some([x, y])
    }

    /// The tile at a point of a picture that is `aspect` times as wide as it is high.
    pub fn pick(self, lens: &Lens, [x, y]: [f32; 2], aspect: f32) -> Option<Tile> {
        let miss = |tile| {
            let place = self.raised(self.centre(tile), SHORE);
            let ([seen_x, seen_y], [.., scale]) = (Self::seen(place, lens)?, lens.project(place)?);
            Some((((seen_x - x) * aspect).hypot(seen_y - y), tile)).filter(|&(miss, _)| miss < scale * self.step)
        };
        self.globe.tiles().filter_map(miss).min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, tile)| tile)
    }
}
