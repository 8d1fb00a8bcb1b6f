//! Whom one of the bot's fighters hits, from where, and when it uses its ability.

use crate::conquest::{Blow, Effect, Order, Purpose, Survey, Tile, Troop, Unit};

/// The best attack from where the unit stands, or else, if it `may_advance`, the move to a tile with one.
pub fn best_strike(survey: &Survey, troop: &Troop, may_advance: bool) -> Option<Order> {
    let unit = &troop.unit;
    let here = best_from(survey, troop, unit.tile);
    let tiles = if may_advance && is_near_hostiles(survey, troop) { survey.reach(troop) } else { Vec::new() };
    let elsewhere = tiles.into_iter().filter_map(|to| Some((best_from(survey, troop, to)?.0, to))).max();
    match (here, elsewhere) {
        (Some((merit, order)), elsewhere) if elsewhere.is_none_or(|(better, _)| better <= merit) => Some(order),
        (_, elsewhere) => elsewhere.map(|(_, to)| Order::Move { unit: unit.id, to }),
    }
}

fn is_near_hostiles(survey: &Survey, Troop { unit, duty }: &Troop) -> bool {
    survey.globe().within(unit.tile, duty.moves + unit.stats.range).iter().any(|&tile| survey.is_blocked(tile))
}

/// An attack from further away is a little better.
fn best_from(survey: &Survey, troop: &Troop, from: Tile) -> Option<(u32, Order)> {
    let rated = survey.strikes(troop, from).into_iter().map(|(order, tile, blow)| {
        let merit = match order {
            Order::Attack { foe, .. } => survey.hostiles().find(|it| it.id == foe).map_or(0, |foe| harm(foe, blow)),
            _ => match survey.building(tile).map(|building| survey.purpose(building)) {
                Some(Purpose::Settlement) => 40 * blow.damage,
                Some(Purpose::Barracks | Purpose::Camp) => 15 * blow.damage,
                _ => 8 * blow.damage,
            },
        };
        (merit + survey.globe().distance(from, tile), order)
    });
    rated.max_by_key(|&(merit, _)| merit)
}

/// The share of a foe that a blow takes, weighed by how hard that foe hits. A kill counts for more.
fn harm(foe: &Unit, blow: Blow) -> u32 {
    let share = 100 * blow.damage.min(foe.toughness()) / foe.toughness();
    (share + if share == 100 { 50 } else { 0 }) * (foe.stats.attack + 1)
}

/// The ability, on the best tile for it, if that does more than an attack would.
pub fn best_ability(survey: &Survey, troop: &Troop) -> Option<Order> {
    let (unit, globe) = (&troop.unit, survey.globe());
    let ability = survey.tables().ability_of(&unit.kind).filter(|_| survey.ability_is_ready(troop).is_ok())?;
    let attack = best_from(survey, troop, unit.tile).map_or(0, |(merit, _)| merit);
    let merit = |tile: Tile| {
        let touched = survey.units().filter(|it| globe.distance(tile, it.tile) <= ability.radius);
        let foes = touched.clone().filter(|it| survey.is_hostile(it.owner));
        match ability.effect {
            Effect::Rush { health, .. } => {
                let has_a_foe = survey.hostiles().any(|it| globe.distance(tile, it.tile) <= unit.stats.range);
                if has_a_foe && unit.health > 2 * health { u32::MAX } else { 0 }
            }
            Effect::Leap if attack > 0 || troop.duty.moves > 0 => 0,
            Effect::Leap => best_from(survey, troop, tile).map_or(0, |(merit, _)| merit),
            Effect::Mend { health } => {
                let friends = touched.filter(|it| !survey.is_hostile(it.owner));
                friends.map(|it| 40 * health.min(it.stats.health - it.health)).sum()
            }
            Effect::Blast { attack } => {
                foes.map(|foe| harm(foe, survey.blow(unit, attack, unit.tile, (foe.tile, foe.stats.flies())))).sum()
            }
            Effect::Snare => foes.filter(|foe| !foe.snared).map(|foe| 15 * foe.stats.attack).sum(),
            Effect::Hatch { count, .. } => 120 * count,
        }
    };
    let (best, tile) = survey.aims(troop).into_iter().map(|tile| (merit(tile), tile)).max()?;
    (best > attack).then_some(Order::Use { unit: unit.id, tile })
}
