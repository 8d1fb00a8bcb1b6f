//! The kinds of field, and the colour and height of the ground in each.

/// Red, green and blue, each in 0..=255.
pub(crate) type Colour = [f64; 3];

/// What a field is, as far as painting it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Terrain {
    Sea,
    Lake,
    River,
    Bridge,
    Beach,
    Meadow,
    Farmland,
    Steppe,
    OakWood,
    BirchWood,
    PineForest,
    Blackwood,
    Marsh,
    Ruins,
    Hills,
    RockyGround,
    Mountains,
    Desert,
    Oasis,
    Road,
    Town,
    Frontier,
    Mine,
    Citadel,
}

impl Terrain {
    /// The terrain for a field type's id. An unknown id paints as meadow, so new content never breaks the map.
    pub fn from_id(field_type_id: &str) -> Terrain {
        match field_type_id {
            "sea" => Terrain::Sea,
            "lake" => Terrain::Lake,
            "river" => Terrain::River,
            "bridge" => Terrain::Bridge,
            "beach" => Terrain::Beach,
            "farmland" => Terrain::Farmland,
            "steppe" => Terrain::Steppe,
            "oak-wood" => Terrain::OakWood,
            "birch-wood" => Terrain::BirchWood,
            "pine-forest" => Terrain::PineForest,
            "blackwood" => Terrain::Blackwood,
            "marsh" => Terrain::Marsh,
            "ruins" => Terrain::Ruins,
            "hills" => Terrain::Hills,
            "rocky-ground" => Terrain::RockyGround,
            "mountains" => Terrain::Mountains,
            "desert" => Terrain::Desert,
            "oasis" => Terrain::Oasis,
            "road" => Terrain::Road,
            "town" => Terrain::Town,
            "frontier" => Terrain::Frontier,
            "mine" => Terrain::Mine,
            "citadel" => Terrain::Citadel,
            _ => Terrain::Meadow,
        }
    }

    /// Whether the field lies beyond the shore. A river does not: it is drawn over the land.
    pub(crate) fn is_open_water(self) -> bool {
        matches!(self, Terrain::Sea | Terrain::Lake)
    }

    /// Whether the field is drawn on top of the ground that surrounds it, having none of its own.
    pub(crate) fn borrows_ground(self) -> bool {
        use Terrain::*;
        matches!(self, River | Bridge | Road | Town | Frontier | Mine | Citadel)
    }

    /// The colour of the ground, or of the water at its deepest.
    pub(crate) fn wash(self) -> Colour {
        use Terrain::*;
        match self {
            Sea => [40.0, 98.0, 118.0],
            Lake => [62.0, 128.0, 158.0],
            Beach => [242.0, 224.0, 172.0],
            Meadow | River | Bridge | Road | Town | Frontier | Mine | Citadel => [172.0, 188.0, 110.0],
            Farmland => [198.0, 192.0, 108.0],
            Steppe => [210.0, 190.0, 116.0],
            OakWood => [124.0, 152.0, 80.0],
            BirchWood => [140.0, 176.0, 108.0],
            PineForest => [98.0, 134.0, 90.0],
            Blackwood => [98.0, 96.0, 112.0],
            Marsh => [124.0, 154.0, 120.0],
            Ruins => [178.0, 166.0, 132.0],
            Hills => [182.0, 174.0, 108.0],
            RockyGround => [200.0, 178.0, 136.0],
            Mountains => [160.0, 146.0, 130.0],
            Desert => [238.0, 202.0, 134.0],
            Oasis => [150.0, 182.0, 98.0],
        }
    }

    /// How high the ground stands. Only differences matter: they shade the slopes.
    pub(crate) fn height(self) -> f64 {
        use Terrain::*;
        match self {
            Sea | Lake | Beach | Marsh => 0.0,
            Meadow | Farmland | Steppe | Oasis | River | Bridge | Road | Town | Frontier | Mine | Citadel => 0.1,
            OakWood | BirchWood | Blackwood | Desert => 0.2,
            PineForest | Ruins => 0.4,
            Hills | RockyGround => 0.7,
            Mountains => 1.2,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_field_type_of_the_game_has_a_terrain_of_its_own() {
        let ids: Vec<&str> = include_str!("../../../shared/content/fields.toml")
            .lines()
            .filter_map(|line| line.strip_prefix("id = \"")?.strip_suffix('"'))
            .collect();
        let terrains: HashSet<Terrain> = ids.iter().map(|id| Terrain::from_id(id)).collect();
        assert!(ids.contains(&"meadow"));
        assert_eq!(terrains.len(), ids.len());
    }

    #[test]
    fn an_unknown_id_paints_as_meadow() {
        assert_eq!(Terrain::from_id("glacier"), Terrain::Meadow);
    }
}
