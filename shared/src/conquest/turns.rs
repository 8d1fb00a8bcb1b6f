//! Whose turn it is, who is out, and how a match ends.

use super::fog::Teams;
use super::{Building, Conquest, Ending, Event, Goal, MAX_ORDERS, Outcome, Purpose, Seat};

impl Conquest {
    /// Ends the turn, and every one after it that plays itself.
    pub(super) fn pass_the_turn(&mut self) {
        loop {
            self.close_turn();
            if self.board.outcome.is_some() {
                return;
            }
            self.open_turn();
            let seat = self.board.acting;
            if !self.plays_itself(seat) {
                self.board.realm(seat).idle_turns = 0;
                return;
            }
            self.board.realm(seat).idle_turns += 1;
            self.tell_team(seat, Event::PlayedItself { seat });
        }
    }

    pub(super) fn open_turn(&mut self) {
        let seat = self.board.acting;
        let realm = self.board.realm(seat);
        (realm.version, realm.has_acted, realm.orders) = (realm.version + 1, false, 0);
        self.keep_up(seat);
        self.board.ids_of(Some(seat)).into_iter().for_each(|id| self.follow_plan(seat, id));
        self.begin_queued_training(seat);
    }

    /// Nobody sleeps through an attack, or through the whole match.
    fn plays_itself(&self, seat: Seat) -> bool {
        let outlook = self.outlook(seat);
        let (survey, realm) = (self.survey(&outlook), &outlook.realm);
        let is_calm = !realm.is_alarmed && realm.idle_turns < self.setup.tables.rules.max_idle_turns;
        is_calm && !outlook.troops.is_empty() && outlook.troops.iter().all(|troop| survey.is_settled(troop))
    }

    fn close_turn(&mut self) {
        let seat = self.board.acting;
        let realm = self.board.realm(seat);
        (realm.orders, realm.is_alarmed) = (0, false);
        self.board.troops_of(Some(seat)).for_each(|troop| troop.unit.snared = false);
        let playing: Vec<_> = self.setup.seats().filter(|seat| !self.board.out.contains(seat)).collect();
        match playing.iter().find(|&&next| next > seat) {
            Some(&next) => self.board.acting = next,
            None => {
                self.board.acting = playing[0];
                self.close_round();
            }
        }
        self.seal();
    }

    fn close_round(&mut self) {
        self.play_the_wild();
        let leader = self.best_team(|seat| self.vents(seat));
        let holds_enough = |&(_, vents): &(u8, u32)| vents >= self.setup.tables.rules.vents_to_win;
        if let Some((team, _)) = leader.filter(holds_enough).filter(|_| self.setup.goal == Goal::Vents) {
            self.end(Ending::Vents, Some(team));
        } else if self.board.round >= self.setup.round_limit || self.board.orders >= MAX_ORDERS {
            self.end(Ending::Score, self.best_team(|seat| self.score(seat)).map(|(team, _)| team));
        } else {
            self.board.round += 1;
        }
    }

    /// A building has fallen. What it trained is lost with it.
    pub(super) fn lose(&mut self, seat: Seat, building: &Building) {
        let realm = self.board.realm(seat);
        realm.training.retain(|it| it.tile != building.tile);
        realm.queued.retain(|it| it.tile != building.tile);
        let is_settlement = |it: &Building| self.setup.tables.buildings[&it.kind].purpose == Purpose::Settlement;
        let has_a_home =
            self.board.buildings.iter().any(|it| it.owner == Some(seat) && it.is_finished() && is_settlement(it));
        if !has_a_home || (building.is_capital && self.setup.goal == Goal::Capitals) {
            self.put_out(seat, false);
        }
    }

    /// All that the seat had is gone, and everybody knows.
    pub(super) fn put_out(&mut self, seat: Seat, resigned: bool) {
        self.board.out.push(seat);
        self.board.troops.retain(|troop| troop.unit.owner != Some(seat));
        let memories = self.board.lores.iter_mut().map(|lore| &mut lore.buildings);
        memories.chain([&mut self.board.buildings]).for_each(|known| known.retain(|it| it.owner != Some(seat)));
        self.tell(Teams::ALL, Event::Out { seat, resigned });
        let mut teams = self.setup.seats().filter(|it| !self.board.out.contains(it)).map(|it| self.setup.team(it));
        let first = teams.next();
        if teams.all(|team| Some(team) == first) {
            self.end(Ending::Conquest, first);
            self.seal();
        } else if self.board.acting == seat {
            self.pass_the_turn();
        }
    }

    fn end(&mut self, ending: Ending, winner: Option<u8>) {
        let scores = self.setup.seats().map(|seat| self.score(seat)).collect();
        self.board.outcome = Some(Outcome { ending, winner, round: self.board.round, scores });
    }

    /// The team with the most of something, and how much, unless another has as much.
    fn best_team(&self, amount: impl Fn(Seat) -> u32) -> Option<(u8, u32)> {
        let mut sums = vec![0; self.setup.players.len()];
        self.setup.seats().for_each(|seat| sums[usize::from(self.setup.team(seat))] += amount(seat));
        let best = (0..).zip(sums.iter().copied()).max_by_key(|&(_, sum)| sum);
        best.filter(|&(_, most)| sums.iter().filter(|&&sum| sum == most).count() == 1)
    }

    fn vents(&self, seat: Seat) -> u32 {
        let on_vents = self.board.buildings.iter().filter(|it| it.tile.is_pentagon() && it.owner == Some(seat));
        let harvests = |it: &&Building| self.setup.tables.buildings[&it.kind].purpose == Purpose::Harvester;
        on_vents.filter(|it| it.is_finished()).filter(harvests).count() as u32
    }

    fn score(&self, seat: Seat) -> u32 {
        let (tables, board) = (&self.setup.tables, &self.board);
        let kinds = board.units().filter(|it| it.owner == Some(seat)).map(|it| &tables.units[&it.kind]);
        let built = board.buildings.iter().filter(|it| it.owner == Some(seat) && it.is_finished());
        let researched = board.realms[seat.index()].researched.iter().filter(|_| !board.out.contains(&seat));
        let of_units = kinds.map(|kind| kind.price.worth() / (1 + kind.twins));
        let of_buildings = built.map(|it| tables.buildings[&it.kind].price.worth());
        of_units.chain(of_buildings).chain(researched.map(|id| tables.research[id].price.worth())).sum()
    }
}
