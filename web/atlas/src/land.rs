//! The kingdom's grid, with what the painters need to know of each field: its ground and its distance from the shore.

use crate::geometry::{FIELD, Field, around, centre, distance};
use crate::terrain::Terrain;

/// How many fields away a shore is looked for. Beyond that the sea is at its deepest.
const SHORE_REACH: i32 = 4;

/// The rim of sea kept around the map, wide enough that its outermost fields stand for all the open sea.
const RIM: i32 = SHORE_REACH + 1;

#[derive(Clone, Copy)]
pub struct Plot {
    pub terrain: Terrain,
    /// The terrain itself or, under a way or a place, the terrain around it.
    pub ground: Terrain,
    /// From the field's centre to the shore, in fields: positive on land and negative on open water.
    pub shore: f64,
}

pub struct Land {
    pub width: i32,
    pub height: i32,
    plots: Vec<Plot>,
}

impl Land {
    pub fn new(width: i32, height: i32, fields: &[Terrain]) -> Land {
        let terrain_at = |(x, y): Field| {
            let on_map = (0..width).contains(&x) && (0..height).contains(&y);
            on_map.then(|| fields.get((y * width + x) as usize)).flatten().copied().unwrap_or(Terrain::Sea)
        };
        let plots = (-RIM..height + RIM)
            .flat_map(|y| (-RIM..width + RIM).map(move |x| (x, y)))
            .map(|field| Plot {
                terrain: terrain_at(field),
                ground: ground_under(field, terrain_at),
                shore: shore_distance(field, terrain_at),
            })
            .collect();
        Land { width, height, plots }
    }

    /// Any field, on the map or off it.
    pub fn plot(&self, (x, y): Field) -> &Plot {
        let column = x.clamp(-RIM, self.width + RIM - 1) + RIM;
        let row = y.clamp(-RIM, self.height + RIM - 1) + RIM;
        &self.plots[(row * (self.width + 2 * RIM) + column) as usize]
    }

    pub fn terrain(&self, field: Field) -> Terrain {
        self.plot(field).terrain
    }

    /// The fields of the map, row by row.
    pub fn fields(&self) -> impl Iterator<Item = Field> {
        (0..self.height).flat_map(|y| (0..self.width).map(move |x| (x, y)))
    }

    /// How many fields within `radius` of `field` are one of `terrains`.
    pub fn count_near(&self, field: Field, radius: i32, terrains: &[Terrain]) -> usize {
        around(field, radius).filter(|&near| terrains.contains(&self.terrain(near))).count()
    }
}

/// A way or a place lies on the commonest ground beside it that it could have been laid on.
fn ground_under(field: Field, terrain_at: impl Fn(Field) -> Terrain) -> Terrain {
    let terrain = terrain_at(field);
    if !terrain.borrows_ground() {
        return terrain;
    }
    let beside: Vec<Terrain> = around(field, 1)
        .map(terrain_at)
        .filter(|near| !near.borrows_ground() && !near.is_open_water())
        .map(|near| if near == Terrain::Mountains { Terrain::RockyGround } else { near })
        .collect();
    let count = |ground: &Terrain| beside.iter().filter(|&near| near == ground).count();
    beside.iter().copied().max_by_key(count).unwrap_or(Terrain::Meadow)
}

fn shore_distance(field: Field, terrain_at: impl Fn(Field) -> Terrain) -> f64 {
    let is_wet = terrain_at(field).is_open_water();
    let to_other_side = around(field, SHORE_REACH)
        .filter(|&near| terrain_at(near).is_open_water() != is_wet)
        .map(|near| distance(centre(field), centre(near)) / FIELD)
        .fold(f64::from(RIM), f64::min);
    // The shore runs half a field short of the first centre on its other side.
    (to_other_side - 0.5) * if is_wet { -1.0 } else { 1.0 }
}

#[cfg(test)]
impl Land {
    /// A small map in the symbols of the game's own.
    pub fn sketch(rows: &[&str]) -> Land {
        let terrain = |symbol| match symbol {
            '~' => Terrain::Sea,
            'o' => Terrain::Lake,
            's' => Terrain::River,
            'H' => Terrain::Bridge,
            '+' => Terrain::Road,
            'T' => Terrain::Town,
            '^' => Terrain::Mountains,
            '_' => Terrain::Desert,
            _ => Terrain::Meadow,
        };
        let fields: Vec<Terrain> = rows.concat().chars().map(terrain).collect();
        Land::new(rows[0].len() as i32, rows.len() as i32, &fields)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shore_distance_changes_sign_at_the_coast() {
        let land = Land::sketch(&["~~....."; 5]);
        let across: Vec<f64> = (0..4).map(|x| land.plot((x, 2)).shore).collect();
        assert_eq!(across, [-1.5, -0.5, 0.5, 1.5]);
    }

    #[test]
    fn the_sea_goes_on_deepening_beyond_the_edge_of_the_map() {
        let land = Land::sketch(&["."]);
        assert_eq!(land.plot((-2, 0)).shore, -1.5);
        assert_eq!(land.plot((-900, 700)).shore, -4.5);
        assert_eq!(land.terrain((900, -700)), Terrain::Sea);
    }

    #[test]
    fn a_road_lies_on_the_commonest_ground_beside_it() {
        let land = Land::sketch(&["__.", "+++", "~~~"]);
        assert_eq!(land.plot((1, 1)).ground, Terrain::Desert);
    }

    #[test]
    fn missing_fields_are_sea() {
        let land = Land::new(2, 2, &[Terrain::Hills]);
        assert_eq!([land.terrain((0, 0)), land.terrain((1, 1))], [Terrain::Hills, Terrain::Sea]);
    }
}
