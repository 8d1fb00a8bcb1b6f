//! The things that there are only a few of: places, ships, and the compass rose.

use crate::geometry::{FIELD, Field, Point, centre, distance};
use crate::land::Land;
use crate::noise::{Dice, hash};
use crate::stamps::{Placement, Stamp, places, towns, water};
use crate::terrain::Terrain;
use crate::view::Detail;

/// What sails the sea, as far as there is room.
const FLEET: [Stamp; 6] = [water::ship, water::ship, water::serpent, water::ship, water::ship, water::ship];

/// How far the widest place reaches from its foot.
const REACH: f64 = 100.0;

struct Place {
    field: Field,
    drawing: Stamp,
    /// What stands for it on the minimap.
    mark: Stamp,
}

pub struct Sites {
    places: Vec<Place>,
    anchorages: Vec<Field>,
    /// The middle of the widest stretch of sea, if that has room for a compass rose.
    pub compass: Option<Point>,
}

impl Sites {
    pub fn survey(land: &Land) -> Sites {
        let places = land.fields().filter_map(|field| place_on(land, field)).collect();
        let sea_room = |(x, y): Field| {
            let to_edge = x.min(y).min(land.width - 1 - x).min(land.height - 1 - y);
            f64::from(to_edge).min(-land.plot((x, y)).shore)
        };
        let mut offshore: Vec<Field> =
            land.fields().filter(|&field| land.terrain(field) == Terrain::Sea && sea_room(field) > 1.4).collect();
        let widest = offshore.iter().copied().max_by(|&one, &other| sea_room(one).total_cmp(&sea_room(other)));
        let compass = widest.filter(|&field| sea_room(field) > 2.4).map(centre);

        offshore.sort_by(|&one, &other| hash(one, 31).total_cmp(&hash(other, 31)));
        let mut anchorages: Vec<Field> = Vec::new();
        for field in offshore {
            let is_clear_of = |other: Point, fields: f64| distance(centre(field), other) > fields * FIELD;
            if compass.is_none_or(|rose| is_clear_of(rose, 5.0))
                && anchorages.iter().all(|&other| is_clear_of(centre(other), 13.0))
            {
                anchorages.push(field);
            }
        }
        Sites { places, anchorages, compass }
    }

    /// Whether a stamp with its foot at `foot` would crowd a place.
    pub fn crowds(&self, foot: Point, detail: Detail) -> bool {
        let room = 46.0 * place_scale(detail);
        self.places.iter().any(|place| distance(place_foot(place.field), foot) < room)
    }

    pub fn placements(&self, detail: Detail) -> Vec<Placement> {
        let scale = place_scale(detail);
        let placement =
            |stamp, foot, scale, field| Placement { stamp, foot, scale, reach: REACH, dice: Dice::new(field, 300) };
        if detail == Detail::Minimap {
            return self
                .places
                .iter()
                .map(|place| placement(place.mark, centre(place.field), 2.6, place.field))
                .collect();
        }
        let places =
            self.places.iter().map(|place| placement(place.drawing, place_foot(place.field), scale, place.field));
        let fleet = FLEET.into_iter().zip(&self.anchorages);
        places.chain(fleet.map(|(stamp, &field)| placement(stamp, place_foot(field), scale, field))).collect()
    }
}

fn place_scale(detail: Detail) -> f64 {
    if detail == Detail::Close { 1.08 } else { 1.7 }
}

/// A little south of the centre, so that the drawing's bulk sits on the field.
fn place_foot(field: Field) -> Point {
    let (x, y) = centre(field);
    (x, y + 13.0)
}

fn place_on(land: &Land, field: Field) -> Option<Place> {
    let (drawing, mark): (Stamp, Stamp) = match land.terrain(field) {
        Terrain::Town => (town_for(land, field), towns::dot),
        Terrain::Frontier => (towns::frontier_town, towns::dot),
        Terrain::Mine => (places::mine, places::mine_mark),
        Terrain::Citadel => (places::citadel, places::citadel_mark),
        _ => return None,
    };
    Some(Place { field, drawing, mark })
}

/// The first manner of building that suits the town's surroundings.
fn town_for(land: &Land, field: Field) -> Stamp {
    use Terrain::*;
    // Each row: the terrains looked for, within how many fields, and how many of them it takes.
    let manners: [(&[Terrain], i32, usize, Stamp); 7] = [
        (&[Desert, Oasis], 2, 1, towns::desert_town),
        (&[Sea], 1, 1, towns::port),
        (&[Marsh], 1, 1, towns::marsh_town),
        (&[Blackwood], 3, 1, towns::blackwood_town),
        (&[Mountains], 4, 1, towns::mountain_town),
        (&[OakWood, BirchWood, PineForest], 1, 4, towns::woodland_town),
        (&[River], 1, 1, towns::mill_town),
    ];
    let suited =
        manners.iter().find(|(terrains, radius, least, _)| land.count_near(field, *radius, terrains) >= *least);
    suited.map_or(towns::market_town, |&(.., stamp)| stamp)
}
