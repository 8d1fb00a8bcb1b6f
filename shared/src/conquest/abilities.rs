//! What abilities do.

use super::{Conquest, Effect, Event, Order, Piece, Survey, Tile, Troop, Unit, UnitId};

impl Survey<'_> {
    /// The tiles on which a unit can use its ability now.
    pub fn aims(&self, troop: &Troop) -> Vec<Tile> {
        let ability = self.tables().ability_of(&troop.unit.kind).filter(|_| self.ability_is_ready(troop).is_ok());
        let near = ability.map(|it| self.globe().within(troop.unit.tile, it.range)).unwrap_or_default();
        near.iter().copied().filter(|&tile| self.check(&Order::Use { unit: troop.unit.id, tile }).is_ok()).collect()
    }
}

impl Conquest {
    pub(super) fn use_ability(&mut self, id: UnitId, tile: Tile) {
        let Some(user) = self.stir(id).map(|troop| troop.unit.clone()) else { return };
        let Some(ability) = self.setup.tables.ability_of(&user.kind).cloned() else { return };
        let (see_the_user, see_the_tile) = (self.watchers(user.tile), self.watchers(tile));
        self.tell_each(|team| {
            let piece = see_the_user.has(team).then(|| Piece::from(&user));
            see_the_tile.has(team).then(|| Event::Used { piece, ability: ability.id.clone(), tile })
        });
        let touched = self.board.units().filter(|it| self.setup.globe().distance(tile, it.tile) <= ability.radius);
        let (friends, foes): (Vec<&Unit>, _) = touched.partition(|it| self.setup.are_friends(it.owner, user.owner));
        let [friends, foes] = [friends, foes].map(|units| units.iter().map(|it| it.id).collect::<Vec<_>>());
        let Some(Troop { unit, duty }) = self.board.troop_mut(id) else { return };
        duty.cooldown = ability.cooldown;
        if !matches!(ability.effect, Effect::Rush { .. } | Effect::Leap) {
            duty.spend();
        }
        match ability.effect {
            Effect::Rush { moves, attack, health } => {
                (duty.moves, duty.fury, unit.health) = (duty.moves + moves, attack, unit.health - health);
            }
            Effect::Leap => self.relocate(id, &[tile]),
            Effect::Mend { health } => {
                self.change(&friends, |it| it.health = (it.health + health).min(it.stats.health))
            }
            Effect::Blast { attack } => foes.into_iter().for_each(|foe| self.hit(&user, attack, foe)),
            Effect::Snare => self.change(&foes, |foe| foe.snared = true),
            Effect::Hatch { unit, count } => {
                let kind = self.setup.tables.units[&unit].clone();
                let free = user.owner.map_or(0, |seat| self.survey(&self.outlook(seat)).supply().free());
                for _ in 0..count.min(free / kind.supply) {
                    self.muster(&kind, user.owner, user.tile);
                }
            }
        }
    }

    fn change(&mut self, ids: &[UnitId], change: impl Fn(&mut Unit)) {
        self.board.troops.iter_mut().map(|troop| &mut troop.unit).filter(|it| ids.contains(&it.id)).for_each(change);
    }
}
