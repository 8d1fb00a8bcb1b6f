//! Units on the move, and new ones taking their places.

use super::fog::Teams;
use super::{Conquest, Duty, Event, Pause, Perk, Piece, Seat, Stance, Tile, Troop, Unit, UnitId, UnitKind, UnitStats};
use crate::basics::{Dice, Hasher, SeededDice};

impl Conquest {
    /// Takes a unit out of its stance, for something that keeps it from healing.
    pub(super) fn stir(&mut self, id: UnitId) -> Option<&mut Troop> {
        let troop = self.board.troop_mut(id)?;
        (troop.unit.stance, troop.duty.stirred) = (Stance::Ready, true);
        Some(troop)
    }

    /// Follows `way` up to a hostile that the fog hid, and no further than the last tile with room.
    pub(super) fn march(&mut self, id: UnitId, way: &[Tile]) {
        let Some(&Troop { unit: Unit { owner, stats, .. }, .. }) = self.board.troop(id) else { return };
        let open = way.iter().take_while(|&&tile| !self.is_blocked(tile, owner)).count();
        let way = &way[..way[..open].iter().rposition(|&tile| self.fit(tile, stats) > 0).map_or(0, |last| last + 1)];
        let cost: u32 = way.iter().filter_map(|&tile| stats.cost(self.terrain(tile))).sum();
        if let Some(Troop { duty, .. }) = self.stir(id) {
            duty.moves = duty.moves.saturating_sub(cost);
        }
        self.relocate(id, way);
    }

    /// Puts a unit at the end of `way`. It looks around on each tile, and each team is told the part that it saw.
    pub(super) fn relocate(&mut self, id: UnitId, way: &[Tile]) {
        let (Some(troop), Some(&end)) = (self.board.troop(id), way.last()) else { return };
        let unit = troop.unit.clone();
        let own = |teams: Teams| unit.owner.map_or(teams, |seat| teams.with(self.setup.team(seat)));
        let steps: Vec<_> = [unit.tile].iter().chain(way).map(|&tile| (tile, own(self.watchers(tile)))).collect();
        let seen_by = |team: u8| steps.iter().filter(move |(_, teams)| teams.has(team)).map(|&(tile, _)| tile);
        if let Some(troop) = self.board.troop_mut(id) {
            troop.unit.tile = end;
        }
        self.tell_each(|team| {
            let piece = Piece { tile: seen_by(team).next_back()?, ..Piece::from(&unit) };
            Some(Event::Moved { piece, path: seen_by(team).collect() })
        });
        let camps = way.iter().filter(|&&tile| self.look(unit.owner, tile, unit.stats.sight)).count();
        self.pause_plans(Pause::NewHostile, |_, planner, _| planner.id == id && camps > 0);
        self.notice_strangers();
        for team in
            (0..self.board.lores.len() as u8).filter(|&team| self.team_of(unit.owner) != Some(team)).collect::<Vec<_>>()
        {
            let from = seen_by(team).next().filter(|&first| first == unit.tile);
            if seen_by(team).next_back() == Some(end) && self.nears(team, from, end) {
                self.pause_plans(Pause::HostileNears, |game, planner, _| game.team_of(planner.owner) == Some(team));
            }
        }
    }

    /// Whether a move has closed on the unit of a team that it ends nearest to. One that came out of the fog has.
    fn nears(&self, team: u8, from: Option<Tile>, to: Tile) -> bool {
        let friends = self.board.units().filter(|unit| self.team_of(unit.owner) == Some(team));
        let gap = |tile, friend: &Unit| self.setup.globe().distance(tile, friend.tile);
        let least = friends.clone().map(|friend| gap(to, friend)).min();
        let mut nearest = friends.filter(|friend| Some(gap(to, friend)) == least);
        from.is_none_or(|from| nearest.any(|friend| gap(to, friend) < gap(from, friend)))
    }

    /// Puts a new unit on `near` or beside it, if there is room. It can act from its owner's next turn.
    pub(super) fn muster(&mut self, kind: &UnitKind, owner: Option<Seat>, near: Tile) -> Option<UnitId> {
        let stats = self.stats_of(kind, owner, &[]);
        let &tile = self.setup.globe().within(near, 1).iter().find(|&&tile| self.can_stand(tile, owner, stats))?;
        let unit = Unit {
            id: self.draw_id(owner),
            kind: kind.id.clone(),
            owner,
            tile,
            health: stats.health,
            shield: stats.shield,
            stats,
            perks: Vec::new(),
            stance: Stance::Ready,
            snared: false,
        };
        let (id, piece) = (unit.id, Piece::from(&unit));
        let at = self.board.troops.partition_point(|troop| troop.unit.id < id);
        self.board.troops.insert(at, Troop { unit, duty: Duty { spent: true, ..Duty::default() } });
        self.look(owner, tile, stats.sight);
        self.announce(Event::Trained { piece });
        self.notice_strangers();
        Some(id)
    }

    pub(super) fn stats_of(&self, kind: &UnitKind, owner: Option<Seat>, perks: &[Perk]) -> UnitStats {
        let researched = owner.map(|seat| self.board.realms[seat.index()].researched.as_slice());
        self.setup.tables.stats_of(kind, researched.unwrap_or_default(), perks)
    }

    pub(super) fn can_stand(&self, tile: Tile, owner: Option<Seat>, stats: UnitStats) -> bool {
        self.is_open(tile, owner, stats) && self.fit(tile, stats) > 0
    }

    /// How many such units could be mustered on `near` and beside it.
    pub(super) fn places(&self, near: Tile, owner: Option<Seat>, stats: UnitStats) -> u32 {
        let open = self.setup.globe().within(near, 1).iter().filter(|&&tile| self.is_open(tile, owner, stats));
        open.map(|&tile| self.fit(tile, stats)).sum()
    }

    fn is_open(&self, tile: Tile, owner: Option<Seat>, stats: UnitStats) -> bool {
        stats.cost(self.terrain(tile)).is_some() && !self.is_blocked(tile, owner)
    }

    fn is_blocked(&self, tile: Tile, mover: Option<Seat>) -> bool {
        let here = self.board.units().filter(|unit| unit.tile == tile).map(|unit| unit.owner);
        here.chain(self.board.building(tile).map(|it| it.owner)).any(|owner| !self.setup.are_friends(owner, mover))
    }

    /// How many more such units a tile has room for.
    fn fit(&self, tile: Tile, stats: UnitStats) -> u32 {
        let here = self.board.units().filter(|unit| unit.tile == tile && unit.stats.flies() == stats.flies());
        self.setup.tables.rules.room.saturating_sub(here.map(|unit| unit.stats.size).sum()) / stats.size
    }

    /// Each seat has dice of its own, so that its ids do not depend on what others have trained.
    fn draw_id(&mut self, owner: Option<Seat>) -> UnitId {
        let (whose, number) = owner.map_or((u32::MAX, self.board.troops.len() as u32), |seat| {
            self.board.realm(seat).raised += 1;
            (seat.0.into(), self.board.realm(seat).raised)
        });
        let mut dice = SeededDice::new(Hasher::new("unit").digest(self.secret.0).numbers([whose, number]).finish());
        loop {
            let id = UnitId(dice.below(1_000_000_000));
            if self.board.troop(id).is_none() {
                return id;
            }
        }
    }
}
