//! The colours, glyphs and names of things.

use kit::widgets::Icon;
use kit::words::{name, number};
use kit::{content, glyph, t};
use leptos::prelude::*;
use shared::basics::{AbilityId, BuildingId, FactionId, ResearchId, UnitKindId};
use shared::conquest::{Blow, ConquestTables, Price, Relief, Seat, Terrain, Tile};

const SEAT_COLOURS: [[u8; 3]; 8] = [
    [84, 160, 255],
    [255, 96, 84],
    [255, 214, 74],
    [200, 130, 255],
    [64, 224, 200],
    [255, 150, 60],
    [255, 140, 200],
    [170, 230, 80],
];
const WILD_COLOUR: [u8; 3] = [200, 186, 164];

pub fn colour(owner: Option<Seat>) -> [u8; 3] {
    owner.map_or(WILD_COLOUR, |seat| SEAT_COLOURS[seat.index() % SEAT_COLOURS.len()])
}

/// For `--tint`.
pub fn tint(owner: Option<Seat>) -> String {
    let [red, green, blue] = colour(owner);
    format!("rgb({red} {green} {blue})")
}

/// A match has tables of its own, but the sprite has only the glyphs of today's.
fn icon(find: impl FnOnce(&'static ConquestTables) -> Option<&'static String>) -> &'static str {
    find(&content().conquest).map_or(glyph!("ringed-planet"), String::as_str)
}

pub fn unit_glyph(id: &UnitKindId) -> &'static str {
    icon(|tables| tables.units.get(id).map(|row| &row.icon))
}

pub fn building_glyph(id: &BuildingId) -> &'static str {
    icon(|tables| tables.buildings.get(id).map(|row| &row.icon))
}

pub fn faction_glyph(id: &FactionId) -> &'static str {
    icon(|tables| tables.factions.get(id).map(|row| &row.icon))
}

pub fn research_glyph(id: &ResearchId) -> &'static str {
    icon(|tables| tables.research.get(id).map(|row| &row.icon))
}

pub fn ability_glyph(id: &AbilityId) -> &'static str {
    icon(|tables| tables.abilities.get(id).map(|row| &row.icon))
}

/// Such as "Grassland, hills, river".
pub fn terrain_name(tile: Tile, terrain: Option<Terrain>) -> String {
    let Some(terrain) = terrain else { return t!("terrain-unexplored") };
    let features = [
        (terrain.relief == Relief::Hills, t!("terrain-hills")),
        (terrain.relief == Relief::Mountains, t!("terrain-mountains")),
        (terrain.forest, t!("terrain-forest")),
        (terrain.rivers != 0, t!("terrain-river")),
        (terrain.rich, t!("terrain-rich")),
        (tile.is_pentagon(), t!("terrain-vent")),
    ];
    let features = features.into_iter().filter_map(|(has, words)| has.then_some(words));
    [name("biome", terrain.biome.id())].into_iter().chain(features).collect::<Vec<_>>().join(", ")
}

/// A glyph with a figure, and what it means for those who point at it or listen.
#[component]
pub fn Figure(glyph: &'static str, label: String, #[prop(into)] text: String) -> impl IntoView {
    view! {
        <span class="war-figure" title=label.clone()>
            <Icon glyph />
            <span class="for-readers">{label.clone()} " "</span>
            {text}
        </span>
    }
}

#[component]
pub fn Cost(price: Price, turns: u32) -> impl IntoView {
    let figures = [
        (glyph!("metal-bar"), t!("conquest-metal"), price.metal),
        (glyph!("crystal-growth"), t!("conquest-crystal"), price.crystal),
        (glyph!("sands-of-time"), t!("conquest-turns"), turns),
    ];
    let figure = |(glyph, label, amount)| (amount > 0).then(|| view! { <Figure glyph label text=number(amount) /> });
    view! { <span class="figures-line">{figures.map(figure)}</span> }
}

/// "4 → 2", with a glyph for each advantage of the target's.
#[component]
pub fn Damage(blow: Blow) -> impl IntoView {
    let advantages = [
        (blow.higher_ground, glyph!("peaks"), t!("cover-higher-ground")),
        (blow.trees, glyph!("pine-tree"), t!("cover-trees")),
        (blow.river, glyph!("waves"), t!("cover-river")),
    ];
    let advantage = |(has, glyph, label): (bool, _, _)| has.then(|| view! { <Figure glyph label text="" /> });
    view! {
        <b class="damage">
            {(blow.attack != blow.damage).then(|| format!("{} → ", number(blow.attack)))} {number(blow.damage)}
            {advantages.map(advantage)}
        </b>
    }
}
