//! What happens in a match, as a team gets to hear of it.

use super::{Building, Pause, Perk, Price, Seat, Tile, Unit, UnitId};
use crate::basics::{AbilityId, ResearchId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A unit or a building, where it was at the time.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = ConquestPiece)]
pub struct Piece {
    /// None for a building.
    pub unit: Option<UnitId>,
    pub kind: String,
    pub owner: Option<Seat>,
    pub tile: Tile,
}

impl From<&Unit> for Piece {
    fn from(unit: &Unit) -> Self {
        Self { unit: Some(unit.id), kind: unit.kind.to_string(), owner: unit.owner, tile: unit.tile }
    }
}

impl From<&Building> for Piece {
    fn from(building: &Building) -> Self {
        Self { unit: None, kind: building.kind.to_string(), owner: building.owner, tile: building.tile }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "event", rename_all = "kebab-case")]
#[schema(as = ConquestEvent)]
pub enum Event {
    /// Every unit was fortified or had its orders.
    PlayedItself {
        seat: Seat,
    },
    /// `path` has the tiles on which it was seen, and `piece` stands on the last of them.
    Moved {
        piece: Piece,
        path: Vec<Tile>,
    },
    /// `attacker` is missing if it was out of sight.
    Struck {
        attacker: Option<Piece>,
        target: Piece,
        damage: u32,
        destroyed: bool,
    },
    /// `piece` is missing if it was out of sight.
    Used {
        piece: Option<Piece>,
        ability: AbilityId,
        tile: Tile,
    },
    Trained {
        piece: Piece,
    },
    Begun {
        piece: Piece,
    },
    Finished {
        piece: Piece,
    },
    Promoted {
        piece: Piece,
        perk: Perk,
    },
    Disbanded {
        piece: Piece,
    },
    Paused {
        piece: Piece,
        why: Pause,
    },
    Researched {
        seat: Seat,
        research: ResearchId,
    },
    Plundered {
        seat: Seat,
        tile: Tile,
        bounty: Price,
    },
    Out {
        seat: Seat,
        resigned: bool,
    },
}

impl Event {
    /// The seat that did it, or that the wild did it to.
    pub fn seat(&self) -> Option<Seat> {
        match self {
            Self::PlayedItself { seat } | Self::Researched { seat, .. } => Some(*seat),
            Self::Plundered { seat, .. } | Self::Out { seat, .. } => Some(*seat),
            Self::Struck { attacker, target, .. } => attacker.as_ref()?.owner.or(target.owner),
            Self::Used { piece, .. } => piece.as_ref()?.owner,
            Self::Moved { piece, .. } | Self::Trained { piece } | Self::Begun { piece } => piece.owner,
            Self::Finished { piece } | Self::Promoted { piece, .. } => piece.owner,
            Self::Disbanded { piece } | Self::Paused { piece, .. } => piece.owner,
        }
    }

    /// Where it happened, if it has a place.
    pub fn tile(&self) -> Option<Tile> {
        match self {
            Self::PlayedItself { .. } | Self::Researched { .. } | Self::Out { .. } => None,
            Self::Used { tile, .. } | Self::Plundered { tile, .. } => Some(*tile),
            Self::Moved { piece, .. }
            | Self::Struck { target: piece, .. }
            | Self::Trained { piece }
            | Self::Begun { piece }
            | Self::Finished { piece }
            | Self::Promoted { piece, .. }
            | Self::Disbanded { piece }
            | Self::Paused { piece, .. } => Some(piece.tile),
        }
    }
}

/// A line of a team's log.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = ConquestEntry)]
pub struct Entry {
    /// From 1, without gaps.
    pub number: u32,
    pub round: u32,
    pub event: Event,
}
