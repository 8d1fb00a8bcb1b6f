//! What a match is played with. All of it is public.

use super::{ConquestTables, Globe, SEA_PERCENTS, Seat, WorldSettings};
use crate::basics::{FactionId, Faults};
use serde::{Deserialize, Serialize};
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

pub const MAX_SEATS: u32 = 8;
const MAX_ROUNDS: u32 = 500;

/// How a match is won before its last round.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[schema(as = ConquestGoal)]
#[strum(serialize_all = "kebab-case")]
pub enum Goal {
    /// A seat is out when it has no settlement.
    Conquest,
    /// A seat is out when its first settlement falls.
    Capitals,
    /// By conquest, or by harvesting enough vents at the end of a round.
    Vents,
}

impl Goal {
    pub const ALL: [Self; 3] = [Self::Conquest, Self::Capitals, Self::Vents];

    pub fn id(self) -> &'static str {
        self.into()
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = ConquestPlayer)]
pub struct Player {
    pub faction: FactionId,
    /// Below the number of seats. Seats of one team share their sight and their victory.
    pub team: u8,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = ConquestSetup)]
pub struct Setup {
    pub tables: ConquestTables,
    pub world: WorldSettings,
    /// By seat, which is the order of their turns.
    pub players: Vec<Player>,
    /// After so many turns each, the highest score wins.
    pub round_limit: u32,
    pub goal: Goal,
}

impl Setup {
    pub fn globe(&self) -> &'static Globe {
        self.world.size.globe()
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (0..self.players.len() as u8).map(Seat)
    }

    pub fn faction(&self, seat: Seat) -> &FactionId {
        &self.players[seat.index()].faction
    }

    pub fn team(&self, seat: Seat) -> u8 {
        self.players[seat.index()].team
    }

    /// Whether two owners are on one side. What nobody owns is wild, and the wild is one side.
    pub fn are_friends(&self, one: Option<Seat>, other: Option<Seat>) -> bool {
        one.map(|seat| self.team(seat)) == other.map(|seat| self.team(seat))
    }

    pub fn check(&self) -> Result<(), Faults> {
        let (mut faults, seats) = (Faults::default(), self.players.len() as u32);
        self.tables.check(&mut faults);
        for (table, ids) in self.tables.ids() {
            faults.distinct_slugs(table, ids.into_iter());
        }
        faults.within("the sea's share", self.world.sea_percent, SEA_PERCENTS);
        faults.within("the round limit", self.round_limit, 1..=MAX_ROUNDS);
        faults.within("the number of seats", seats, 2..=self.world.size.max_seats());
        for player in self.players.iter().take(MAX_SEATS as usize) {
            faults.known("a seat", &self.tables.factions, &player.faction);
            faults.within("a seat's team", player.team.into(), 0..=seats - 1);
        }
        faults.require(self.players.windows(2).any(|pair| pair[0].team != pair[1].team), "a match needs two teams");
        faults.into_result()
    }
}
