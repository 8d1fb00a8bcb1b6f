//! What each terrain's backdrop is made of.

use crate::geometry::smooth_step;
use crate::noise::noise;
use crate::terrain::Terrain;

use super::landmarks::{self, Landmark};
use super::palettes::{self, Palette};
use super::silhouettes::{self as cut, Silhouette};

/// The shape of an edge of land.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Contour {
    Level,
    Rolling,
    Downs,
    Dunes,
    Crags,
    Peaks,
}

impl Contour {
    /// How high the land stands at `x`, in stage units. Each `salt` gives another stretch of it.
    pub fn rise(self, x: f64, salt: u32) -> f64 {
        let wave = |length: f64| noise(x / length, 0.3, salt);
        let ridges = |length: f64| {
            let along = x / length + wave(length * 0.9) * 0.9 + f64::from(salt) * 0.37;
            ((along - along.floor()) * 2.0 - 1.0).abs()
        };
        match self {
            Contour::Level => wave(260.0) * 12.0,
            Contour::Rolling => wave(220.0) * 40.0,
            Contour::Downs => 16.0 + wave(190.0) * 100.0,
            Contour::Dunes => {
                // A long climb on the windward side, and a short fall in the lee.
                let along = (x / 520.0 + wave(500.0) * 0.7 + f64::from(salt) * 0.41).rem_euclid(1.0);
                let height = if along < 0.68 { smooth_step(0.0, 0.74, along) } else { ((1.0 - along) / 0.32).powi(2) };
                height * 54.0 - 14.0
            }
            Contour::Crags => ridges(260.0) * 56.0 + wave(300.0) * 50.0 + wave(24.0) * 13.0 - 10.0,
            Contour::Peaks => ridges(310.0) * (150.0 + wave(400.0) * 130.0) + ridges(70.0) * 18.0 + wave(16.0) * 6.0,
        }
    }

    /// How far above the horizon the sun stands, to clear a skyline of this shape.
    pub fn sun_height(self) -> f64 {
        match self {
            Contour::Level => 62.0,
            Contour::Rolling | Contour::Dunes => 100.0,
            Contour::Downs | Contour::Crags => 125.0,
            Contour::Peaks => 140.0,
        }
    }
}

pub struct Scene {
    pub palette: &'static Palette,
    pub skyline: Contour,
    /// The shape of the four nearer layers.
    pub ground: Contour,
    /// What stands on them, each as likely as the next.
    pub growth: &'static [Silhouette],
    /// The gap between silhouettes, with 1 for a dense forest.
    pub spacing: f64,
    /// The height of the grass, with 0 for bare ground.
    pub grass: f64,
    /// Whether water fills the middle, leaving the farther layers as banks.
    pub is_flooded: bool,
    pub landmark: Option<Landmark>,
}

const WOODS: Scene = Scene {
    palette: &palettes::PINE,
    skyline: Contour::Crags,
    ground: Contour::Rolling,
    growth: &[cut::fir],
    spacing: 1.0,
    grass: 1.0,
    is_flooded: false,
    landmark: None,
};

const FIELDS: Scene = Scene {
    palette: &palettes::MEADOW,
    skyline: Contour::Downs,
    growth: &[cut::broadleaf, cut::bush, cut::bush, cut::poplar],
    spacing: 4.0,
    grass: 1.5,
    ..WOODS
};

const SANDS: Scene = Scene {
    palette: &palettes::DESERT,
    skyline: Contour::Dunes,
    ground: Contour::Dunes,
    growth: &[],
    grass: 0.0,
    ..WOODS
};

const WATERSIDE: Scene = Scene {
    palette: &palettes::RIVER,
    skyline: Contour::Downs,
    growth: &[cut::broadleaf, cut::reeds, cut::poplar, cut::bush],
    spacing: 1.7,
    is_flooded: true,
    ..WOODS
};

const COAST: Scene = Scene {
    palette: &palettes::SHORE,
    skyline: Contour::Level,
    growth: &[cut::rock],
    spacing: 4.5,
    landmark: Some(landmarks::SHIP),
    ..WATERSIDE
};

const HEIGHTS: Scene = Scene {
    palette: &palettes::CRAGS,
    skyline: Contour::Peaks,
    ground: Contour::Crags,
    growth: &[cut::rock, cut::rock, cut::fir],
    spacing: 3.5,
    grass: 0.0,
    ..WOODS
};

pub fn scene(terrain: Terrain) -> Scene {
    match terrain {
        Terrain::PineForest => Scene { skyline: Contour::Peaks, ..WOODS },
        Terrain::Blackwood => {
            Scene { palette: &palettes::BLACKWOOD, growth: &[cut::fir, cut::fir, cut::fir, cut::snag], ..WOODS }
        }
        Terrain::OakWood => {
            Scene { palette: &palettes::OAK, growth: &[cut::broadleaf], spacing: 1.8, grass: 1.0, ..FIELDS }
        }
        Terrain::BirchWood => Scene { palette: &palettes::BIRCH, growth: &[cut::birch], spacing: 1.1, ..FIELDS },
        Terrain::Meadow => FIELDS,
        Terrain::Road => Scene { landmark: Some(landmarks::ROAD), ..FIELDS },
        Terrain::Farmland => Scene {
            palette: &palettes::HARVEST,
            growth: &[cut::haystack, cut::haystack, cut::poplar],
            spacing: 3.0,
            grass: 2.2,
            landmark: Some(landmarks::WINDMILL),
            ..FIELDS
        },
        Terrain::Steppe => Scene {
            palette: &palettes::STEPPE,
            skyline: Contour::Rolling,
            ground: Contour::Level,
            growth: &[cut::thorn_tree],
            spacing: 7.0,
            grass: 2.6,
            ..FIELDS
        },
        Terrain::Hills => Scene {
            palette: &palettes::HILLS,
            ground: Contour::Downs,
            growth: &[cut::fir, cut::bush, cut::rock],
            ..FIELDS
        },
        Terrain::Ruins => Scene {
            palette: &palettes::RUINS,
            growth: &[cut::column, cut::arch, cut::column, cut::bush],
            spacing: 2.2,
            ..WOODS
        },
        Terrain::Town | Terrain::Frontier => Scene {
            palette: &palettes::TOWN,
            ground: Contour::Level,
            growth: &[cut::house, cut::house, cut::house, cut::steeple],
            spacing: 1.5,
            grass: 0.0,
            ..WOODS
        },
        Terrain::Desert => SANDS,
        Terrain::Citadel => Scene {
            palette: &palettes::CITADEL,
            growth: &[cut::column, cut::rock],
            spacing: 6.0,
            landmark: Some(landmarks::CITADEL),
            ..SANDS
        },
        Terrain::Oasis => {
            Scene { palette: &palettes::OASIS, skyline: Contour::Dunes, growth: &[cut::palm], ..WATERSIDE }
        }
        Terrain::River => WATERSIDE,
        Terrain::Bridge => Scene { landmark: Some(landmarks::BRIDGE), ..WATERSIDE },
        Terrain::Lake => Scene { skyline: Contour::Peaks, growth: &[cut::fir, cut::fir, cut::reeds], ..WATERSIDE },
        Terrain::Marsh => Scene {
            palette: &palettes::MARSH,
            skyline: Contour::Rolling,
            growth: &[cut::reeds, cut::reeds, cut::reeds, cut::snag],
            spacing: 1.0,
            grass: 2.4,
            ..WATERSIDE
        },
        Terrain::Sea => Scene { ground: Contour::Crags, grass: 0.0, ..COAST },
        Terrain::Beach => COAST,
        Terrain::Mountains => HEIGHTS,
        Terrain::RockyGround => Scene { growth: &[cut::rock], spacing: 2.4, ..HEIGHTS },
        Terrain::Mine => Scene { landmark: Some(landmarks::MINE), ..HEIGHTS },
    }
}
