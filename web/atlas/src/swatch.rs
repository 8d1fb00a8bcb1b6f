//! Samples for the legend. Each is the middle of a tiny kingdom, so it is painted exactly as the map is.

use web_sys::HtmlCanvasElement;

use crate::geometry::{FIELD, Field, around, centre};
use crate::terrain::Terrain;
use crate::view::{Detail, View};
use crate::{Atlas, scatter, stamps};

/// Fields from the middle to the edge: enough that the coast is out of sight.
const RADIUS: i32 = 4;

/// Paints a square sample of a terrain, `size` pixels a side.
pub fn paint_swatch(canvas: &HtmlCanvasElement, terrain: Terrain, size: u32) {
    let width = 2 * RADIUS as u32 + 1;
    let atlas = Atlas::new(width, width, around((0, 0), RADIUS).map(|offset| setting(terrain, offset)).collect());

    // How many fields the sample spans, and how far north of the field it looks to take in tall stamps.
    let (span, lift) = match terrain {
        Terrain::Town | Terrain::Frontier => (2.0, 18.0),
        Terrain::Citadel => (2.3, 26.0),
        Terrain::Mountains | Terrain::Mine => (1.45, 8.0),
        Terrain::OakWood | Terrain::BirchWood | Terrain::PineForest | Terrain::Blackwood => (1.25, 6.0),
        Terrain::Sea | Terrain::Lake => (0.75, -4.0),
        Terrain::Beach => (1.1, -8.0),
        _ => (1.1, 0.0),
    };
    let (side, middle) = (span * FIELD, (RADIUS, RADIUS));
    let (x, y) = centre(middle);
    let view = View { corner: (x - side / 2.0, y - lift - side / 2.0), side, pixels: size, detail: Detail::Close };
    let Some(pen) = view.open(canvas) else { return };
    atlas.paint_surface(&pen, &view);
    let placements = match terrain {
        Terrain::Town | Terrain::Frontier | Terrain::Mine | Terrain::Citadel => atlas.sites.placements(view.detail),
        _ => scatter::specimen(middle, terrain),
    };
    stamps::paint_back_to_front(&pen, &view, placements);
}

/// What lies at an offset from the sample, to show it in its usual company.
fn setting(terrain: Terrain, offset: Field) -> Terrain {
    use Terrain::*;
    match (terrain, offset) {
        (_, (0, 0)) => terrain,
        (River | Bridge, (0, _)) => River,
        (Road | Bridge, (_, 0)) => Road,
        (River | Bridge | Road | Town | Frontier, _) => Meadow,
        (Mine, _) => RockyGround,
        (Citadel | Oasis, _) => Desert,
        (Beach, (_, 1..)) => Sea,
        (Lake, (_, ..-1)) => Meadow,
        _ => terrain,
    }
}
