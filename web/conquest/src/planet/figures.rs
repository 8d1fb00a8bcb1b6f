//! Units and buildings, as tables of blocks. A figure faces ahead.

use crate::looks::colour;
use diorama::{Block, Facet, Finish, Site};
use shared::conquest::{BuildingKind, ConquestTables, Ground, Medium, Purpose, Role, Seat, UnitKind};

#[derive(Clone, Copy)]
enum Paint {
    Owner,
    Steel,
    Dark,
    Bone,
    Straw,
    Light,
}
use Paint::{Bone, Dark, Light, Owner, Steel, Straw};

/// Where its foot is, its sides, its radii at foot and top, its height, its stretch and its paint.
type Part = ([f32; 3], u8, [f32; 2], f32, f32, Paint);

/// For each faction in turn: on foot, heavy, and flying.
const FIGHTERS: [[&[Part]; 3]; 3] = [
    [
        &[
            ([0.0, 0.0, 0.0], 4, [0.3, 0.45], 0.8, 0.7, Owner),
            ([0.0, 0.0, 0.8], 5, [0.3, 0.2], 0.35, 1.0, Steel),
            ([0.35, 0.35, 0.5], 4, [0.1, 0.1], 0.14, 5.0, Dark),
        ],
        &[
            ([0.0, 0.0, 0.0], 4, [0.62, 0.62], 0.22, 1.25, Dark),
            ([0.0, 0.0, 0.22], 6, [0.45, 0.32], 0.35, 1.1, Owner),
            ([0.0, 0.55, 0.38], 4, [0.09, 0.09], 0.12, 7.0, Steel),
        ],
        &[
            ([0.0, 0.0, 0.0], 6, [0.3, 0.2], 0.28, 2.4, Owner),
            ([0.48, -0.1, 0.05], 4, [0.22, 0.18], 0.14, 1.8, Steel),
            ([-0.48, -0.1, 0.05], 4, [0.22, 0.18], 0.14, 1.8, Steel),
        ],
    ],
    [
        &[
            ([0.0, -0.1, 0.0], 5, [0.45, 0.22], 0.45, 1.4, Owner),
            ([0.25, 0.45, 0.1], 3, [0.15, 0.0], 0.65, 1.0, Bone),
            ([-0.25, 0.45, 0.1], 3, [0.15, 0.0], 0.65, 1.0, Bone),
        ],
        &[
            ([0.0, 0.0, 0.0], 7, [0.6, 0.3], 0.5, 1.25, Owner),
            ([0.0, -0.1, 0.5], 3, [0.16, 0.0], 0.4, 2.0, Bone),
            ([0.32, 0.62, 0.1], 3, [0.15, 0.0], 0.7, 1.0, Bone),
            ([-0.32, 0.62, 0.1], 3, [0.15, 0.0], 0.7, 1.0, Bone),
        ],
        &[
            ([0.0, 0.0, 0.0], 5, [0.3, 0.12], 0.32, 2.2, Owner),
            ([0.5, 0.0, 0.15], 3, [0.42, 0.36], 0.04, 0.8, Bone),
            ([-0.5, 0.0, 0.15], 3, [0.42, 0.36], 0.04, 0.8, Bone),
        ],
    ],
    [
        &[
            ([0.0, 0.0, 0.0], 4, [0.1, 0.4], 0.7, 0.8, Owner),
            ([0.0, 0.0, 0.7], 4, [0.4, 0.0], 0.6, 0.8, Straw),
            ([0.0, 0.4, 0.25], 4, [0.35, 0.35], 0.5, 0.15, Light),
        ],
        &[
            ([0.3, 0.0, 0.0], 3, [0.08, 0.2], 0.55, 1.0, Straw),
            ([-0.3, 0.0, 0.0], 3, [0.08, 0.2], 0.55, 1.0, Straw),
            ([0.0, 0.0, 0.55], 6, [0.55, 0.25], 0.35, 0.9, Owner),
            ([0.0, 0.0, 0.9], 4, [0.18, 0.0], 0.35, 1.0, Light),
        ],
        &[([0.0, 0.0, 0.0], 3, [0.7, 0.3], 0.18, 1.3, Owner), ([0.0, 0.0, 0.18], 4, [0.2, 0.0], 0.35, 1.0, Light)],
    ],
];
const WORKER: &[Part] =
    &[([0.0, 0.0, 0.0], 5, [0.38, 0.28], 0.55, 1.0, Owner), ([0.0, 0.0, 0.55], 5, [0.4, 0.0], 0.3, 1.0, Straw)];
const BOAT: &[Part] =
    &[([0.0, 0.0, 0.0], 6, [0.35, 0.5], 0.3, 1.9, Owner), ([0.0, 0.0, 0.3], 3, [0.4, 0.0], 0.9, 0.4, Bone)];
const BALLOON: &[Part] =
    &[([0.0, 0.0, 0.0], 6, [0.1, 0.6], 0.5, 1.0, Bone), ([0.0, 0.0, 0.5], 6, [0.6, 0.25], 0.4, 1.0, Owner)];

const SETTLEMENT: &[Part] = &[
    ([0.0, 0.0, 0.0], 6, [0.8, 0.7], 0.3, 1.0, Steel),
    ([0.0, 0.0, 0.3], 6, [0.55, 0.25], 0.35, 1.0, Owner),
    ([0.0, 0.0, 0.65], 4, [0.14, 0.0], 0.65, 1.0, Light),
];
const BARRACKS: &[Part] =
    &[([0.0, 0.0, 0.0], 4, [0.85, 0.85], 0.3, 0.6, Steel), ([0.0, 0.0, 0.3], 4, [0.95, 0.45], 0.3, 0.6, Owner)];
const FARM: &[Part] = &[
    ([-0.2, 0.0, 0.0], 4, [0.85, 0.8], 0.06, 0.9, Straw),
    ([0.55, 0.2, 0.0], 4, [0.3, 0.3], 0.25, 1.0, Bone),
    ([0.55, 0.2, 0.25], 4, [0.4, 0.0], 0.28, 1.0, Owner),
];
const MINE: &[Part] =
    &[([0.0, 0.0, 0.0], 4, [0.5, 0.2], 0.6, 1.0, Dark), ([0.0, 0.0, 0.6], 6, [0.32, 0.32], 0.14, 1.0, Owner)];
const HARVESTER: &[Part] = &[
    ([0.0, 0.0, 0.0], 6, [0.55, 0.42], 0.25, 1.0, Owner),
    ([0.0, 0.0, 0.25], 4, [0.08, 0.26], 0.3, 1.0, Light),
    ([0.0, 0.0, 0.55], 4, [0.26, 0.0], 0.35, 1.0, Light),
];
const STORE: &[Part] =
    &[([0.0, 0.0, 0.0], 4, [0.5, 0.36], 0.5, 1.0, Steel), ([0.0, 0.0, 0.5], 4, [0.4, 0.0], 0.35, 1.0, Owner)];
const CAMP: &[Part] =
    &[([-0.35, 0.0, 0.0], 5, [0.5, 0.0], 0.85, 1.0, Owner), ([0.5, 0.1, 0.0], 5, [0.38, 0.0], 0.6, 1.0, Dark)];
const SCAFFOLD: &[Part] = &[
    ([0.0, 0.0, 0.0], 4, [0.7, 0.7], 0.08, 0.8, Owner),
    ([0.4, 0.2, 0.0], 3, [0.07, 0.07], 0.75, 1.0, Straw),
    ([-0.4, 0.2, 0.0], 3, [0.07, 0.07], 0.75, 1.0, Straw),
    ([0.0, 0.2, 0.7], 4, [0.75, 0.75], 0.07, 0.1, Straw),
];

fn assemble(site: Site, parts: &[Part], owner: Option<Seat>, facets: &mut Vec<Facet>) {
    for &(at, sides, radii, height, stretch, paint) in parts {
        let colour = match paint {
            Owner => colour(owner),
            Steel => [214, 214, 222],
            Dark => [70, 62, 74],
            Bone => [238, 226, 200],
            Straw => [232, 192, 92],
            Light => [170, 236, 255],
        };
        site.build(Block { at, sides, radii, height, stretch }, colour, Finish::Plain, facets);
    }
}

/// A small unit is drawn as so many `figures`.
pub fn unit(
    site: Site,
    tables: &ConquestTables,
    kind: &UnitKind,
    owner: Option<Seat>,
    figures: u32,
    facets: &mut Vec<Facet>,
) {
    let faction = tables.factions.iter().position(|it| it.id == kind.faction).unwrap_or_default();
    let [on_foot, heavy, flying] = FIGHTERS[faction % FIGHTERS.len()];
    let parts = match (kind.role, kind.stats.medium) {
        (_, Medium::Sea) => BOAT,
        (Role::Supplier, _) => BALLOON,
        (Role::Worker, _) => WORKER,
        (_, Medium::Air) => flying,
        _ if kind.stats.size > 1 => heavy,
        _ => on_foot,
    };
    if kind.stats.size > 1 {
        return assemble(site.scaled(0.07 * kind.stats.size as f32 + 0.12).turned(2.4), parts, owner, facets);
    }
    for at in [[0.0, -0.07, 0.0], [-0.075, 0.05, 0.0], [0.075, 0.05, 0.0]].into_iter().take(figures as usize) {
        assemble(site.moved(at).scaled(0.16).turned(2.6), parts, owner, facets);
    }
}

pub fn building(site: Site, kind: &BuildingKind, owner: Option<Seat>, is_finished: bool, facets: &mut Vec<Facet>) {
    let parts = match (kind.purpose, kind.ground) {
        _ if !is_finished => SCAFFOLD,
        (Purpose::Settlement, _) => SETTLEMENT,
        (Purpose::Barracks, _) => BARRACKS,
        (Purpose::Harvester, _) => HARVESTER,
        (Purpose::Camp, _) => CAMP,
        (_, Ground::Fertile) => FARM,
        (_, Ground::Heights) => MINE,
        _ => STORE,
    };
    assemble(site.scaled(0.34), parts, owner, facets);
}

/// Marks a start in the world maker.
pub fn settlement(site: Site, owner: Seat, facets: &mut Vec<Facet>) {
    assemble(site.scaled(0.55), SETTLEMENT, Some(owner), facets);
}
