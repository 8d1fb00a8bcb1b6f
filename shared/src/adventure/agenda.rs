//! What waits for a hero's player, from every system.

use super::{Outing, Play};
use crate::basics::{ChallengeId, DuelId, HuntId, Lot, MatchId, OrderId, Problem, Timestamp};
use crate::duel::Identity;
use crate::frontier::Citizen;
use crate::ledger::{Holder, Pocket, Store};
use crate::quests::Place;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// One thing that waits. Later versions may add kinds.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Matter {
    /// The hero is in the middle of it.
    #[serde(rename_all = "camelCase")]
    Duel {
        duel_id: DuelId,
    },
    #[serde(rename_all = "camelCase")]
    Hunt {
        hunt_id: HuntId,
    },
    Dungeon {},
    /// A raid is at the city's gates.
    #[serde(rename_all = "camelCase")]
    Alarm {
        lands_at: Timestamp,
    },
    /// From the hero of that name.
    #[serde(rename_all = "camelCase")]
    Challenge {
        challenge_id: ChallengeId,
        name: String,
    },
    /// In a duel by correspondence.
    #[serde(rename_all = "camelCase")]
    BoutTurn {
        duel_id: DuelId,
        opponent: Identity,
    },
    #[serde(rename_all = "camelCase")]
    MatchTurn {
        match_id: MatchId,
        round: u32,
    },
    /// The player has not seen its battle.
    Raid {
        number: u32,
    },
    /// The account has no job. `reason` is why the last one ended, until the player checks in.
    Idle {
        reason: Option<Problem>,
    },
    /// The job has gone unattended for too long, and goes on with the next command at the frontier.
    Resting {},
    /// Work has been done while the player was away.
    Report {
        since: Timestamp,
    },
    /// The job goes on by itself, at most until then.
    Working {
        until: Timestamp,
    },
    /// Those that the hero could fill or claim now.
    Orders {
        orders: Vec<OrderId>,
    },
    /// They came while the frontier bank had no room.
    Parcels {
        lots: Vec<Lot>,
    },
    /// It came while the bag had no room.
    Loot {
        lots: Vec<Lot>,
    },
    /// A hand of High-Low is open.
    Hand {
        pot: u64,
    },
    /// What the orchard would give.
    Harvest {
        lots: Vec<Lot>,
    },
    /// Until 00:00 UTC, at all entrances together.
    Digs {
        left: u32,
    },
    /// The wins that would pay until 00:00 UTC, at all lairs together.
    Bounties {
        left: u32,
    },
    /// The day's puzzle is unsolved.
    Daily {},
}

impl Matter {
    /// False for a job that goes well, and for the chances that every day brings anew: nobody need be called to those.
    pub fn is_pressing(&self) -> bool {
        use Matter::*;
        !matches!(self, Working { .. } | Harvest { .. } | Digs { .. } | Bounties { .. } | Daily {})
    }

    /// Where it is seen to.
    pub fn place(&self) -> Option<Place> {
        use Matter::*;
        Some(match self {
            Duel { .. } | Loot { .. } => return None,
            Hunt { .. } | Bounties { .. } => Place::Hunts,
            Challenge { .. } | BoutTurn { .. } => Place::Arena,
            MatchTurn { .. } => Place::Conquest,
            Dungeon {} | Alarm { .. } | Raid { .. } | Idle { .. } | Resting {} => Place::City,
            Report { .. } | Working { .. } | Orders { .. } | Parcels { .. } => Place::City,
            Hand { .. } => Place::Gambling,
            Harvest { .. } => Place::Homestead,
            Digs { .. } => Place::Mine,
            Daily {} => Place::Daily,
        })
    }
}

impl Outing<'_> {
    /// The most urgent first. `calls` are the challenges and turns with which other players wait for the hero.
    /// A day's chances are left out until the hero knows their place.
    pub fn agenda(&mut self, calls: Vec<Matter>, is_daily_solved: bool) -> Vec<Matter> {
        let citizen = self.frontier.citizens.get(&self.account).cloned();
        let vigil = &self.frontier.commons.vigil;
        let alarm = (citizen.is_some() && vigil.is_alarmed).then(|| Matter::Alarm { lands_at: vigil.lands[0] });
        let mut matters: Vec<_> = self.play.unfinished_fight().into_iter().chain(alarm).chain(calls).collect();
        matters.extend(citizen.into_iter().flat_map(|citizen| self.city_matters(&citizen)).flatten());
        matters.extend(self.play.own_matters().into_iter().flatten());
        matters.extend((!is_daily_solved).then_some(Matter::Daily {}));
        let known = self.play.places();
        matters.retain(|matter| matter.is_pressing() || matter.place().is_some_and(|place| known.contains(&place)));
        matters.sort_by_key(|matter| !matter.is_pressing());
        matters
    }

    fn city_matters(&mut self, citizen: &Citizen) -> [Option<Matter>; 4] {
        let commons = &self.frontier.commons;
        let raid = citizen.unseen_raid(&commons.vigil).map(|report| Matter::Raid { number: report.setup.number });
        let work = match &citizen.job {
            None if citizen.veteran.delver.is_some() => None,
            None => Some(Matter::Idle { reason: citizen.report.stoppages.last().map(|it| it.reason.clone()) }),
            Some(_) if citizen.attended_until <= commons.city.now => Some(Matter::Resting {}),
            Some(_) if citizen.has_been_away(commons.city.now, &self.play.content.trades) => {
                Some(Matter::Report { since: citizen.report.since })
            }
            Some(_) => Some(Matter::Working { until: citizen.attended_until }),
        };
        let open: Vec<_> = commons.board.0.keys().copied().collect();
        let takeable = self.consult(|worker| Ok(open.into_iter().filter(|&order| worker.can_take(order)).collect()));
        let orders = some(takeable.unwrap_or_default()).map(|orders| Matter::Orders { orders });
        let parcels = some(self.play.books.lots(Holder::Citizen(self.account, Store::Parcels)));
        [raid, work, orders, parcels.map(|lots| Matter::Parcels { lots })]
    }
}

impl Play<'_> {
    fn unfinished_fight(&self) -> Option<Matter> {
        let hero = &self.own.hero;
        let duel = hero.duel.map(|duel_id| Matter::Duel { duel_id });
        duel.or(hero.hunt.map(|hunt_id| Matter::Hunt { hunt_id })).or(hero.is_in_dungeon.then_some(Matter::Dungeon {}))
    }

    fn own_matters(&self) -> [Option<Matter>; 5] {
        let (content, pocket) = (self.content, |pocket| Holder::Hero(self.own.hero.id, pocket));
        let plots = self.own.grounds().into_iter().flat_map(|grounds| &grounds.plots);
        let ripe = plots.filter_map(|plot| content.homestead.orchard.ripe(plot, self.today).ok()).map(|(_, lot)| lot);
        let digs: u32 = content.mine.entrances.iter().map(|entrance| self.digs_left(entrance)).sum();
        let bounties: u32 = content.hunts.lairs.iter().map(|lair| self.bounties_left(&lair.id)).sum();
        [
            some(self.books.lots(pocket(Pocket::Waiting))).map(|lots| Matter::Loot { lots }),
            self.own.hand.map(|_| Matter::Hand { pot: self.books.marbles(pocket(Pocket::Pot)) }),
            some(ripe.collect()).map(|lots| Matter::Harvest { lots }),
            (digs > 0).then_some(Matter::Digs { left: digs }),
            (bounties > 0).then_some(Matter::Bounties { left: bounties }),
        ]
    }
}

fn some<T>(things: Vec<T>) -> Option<Vec<T>> {
    (!things.is_empty()).then_some(things)
}
