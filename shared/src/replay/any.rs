//! A replay of whichever kind of fight.

use super::{
    BattleReplay, ConquestReplay, Difference, Divergence, FightKind, HuntReplay, MazeReplay, PartyReplay, RaidReplay,
    Replay, Unreadable, first_difference,
};
use crate::basics::Digest;
use serde::Serialize;
use serde_json::json;

/// What a file holds.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum AnyReplay {
    Duel(Box<Replay>),
    Maze(Box<MazeReplay>),
    Hunt(Box<HuntReplay>),
    Armies(Box<BattleReplay>),
    Party(Box<PartyReplay>),
    Raid(Box<RaidReplay>),
    Conquest(Box<ConquestReplay>),
}

macro_rules! kinds {
    ($($kind:ident($replay:ty)),*) => {$(
        impl From<$replay> for AnyReplay {
            fn from(replay: $replay) -> Self {
                Self::$kind(replay.into())
            }
        }
    )*};
}

kinds!(Duel(Replay), Hunt(HuntReplay), Armies(BattleReplay), Party(PartyReplay), Raid(RaidReplay));
kinds!(Conquest(ConquestReplay));

impl AnyReplay {
    pub fn kind(&self) -> FightKind {
        match self {
            Self::Duel(_) => FightKind::Duel,
            Self::Maze(_) => FightKind::Maze,
            Self::Hunt(_) => FightKind::Hunt,
            Self::Armies(_) => FightKind::Armies,
            Self::Party(_) => FightKind::Party,
            Self::Raid(_) => FightKind::Raid,
            Self::Conquest(_) => FightKind::Conquest,
        }
    }

    /// One for each round of a duel, each second of a skirmish, or each turn of a match.
    pub fn hashes(&self) -> &[Digest] {
        match self {
            Self::Duel(replay) => &replay.hashes,
            Self::Maze(replay) => &replay.hashes,
            Self::Hunt(replay) => &replay.hashes,
            Self::Armies(replay) => &replay.hashes,
            Self::Party(replay) => &replay.hashes,
            Self::Raid(replay) => &replay.hashes,
            Self::Conquest(replay) => &replay.hashes,
        }
    }

    /// The outcome of a duel or a match is more than a word.
    pub fn skirmish_outcome(&self) -> Option<&'static str> {
        match self {
            Self::Duel(_) | Self::Conquest(_) => None,
            Self::Maze(replay) => Some(replay.outcome.id()),
            Self::Hunt(replay) => Some(replay.outcome.id()),
            Self::Armies(replay) => Some(replay.outcome.id()),
            Self::Party(replay) => Some(replay.outcome.id()),
            Self::Raid(replay) => Some(replay.outcome.id()),
        }
    }

    pub fn verify(&self) -> Result<(), Divergence> {
        match self {
            Self::Duel(replay) => replay.verify().map(drop),
            Self::Maze(replay) => replay.verify(),
            Self::Hunt(replay) => replay.verify(),
            Self::Armies(replay) => replay.verify(),
            Self::Party(replay) => replay.verify(),
            Self::Raid(replay) => replay.verify(),
            Self::Conquest(replay) => replay.verify().map(drop),
        }
    }

    /// The first value that differs at the start, and the first that does in the fight.
    pub fn compare(&self, other: &Self) -> [Option<Difference>; 2] {
        if let (Self::Duel(ours), Self::Duel(theirs)) = (self, other) {
            return [ours.compare_start(theirs), ours.compare_rounds(theirs)];
        }
        let (ours, theirs) = (json!(self), json!(other));
        let first =
            |fields: &[&str]| fields.iter().find_map(|field| first_difference(field, &ours[field], &theirs[field]));
        let in_fight = first(&["commands", "hashes", "outcome"]).filter(|_| self.kind() == other.kind());
        [first(&["kind", "engine", "setup", "secret", "commitment"]), in_fight]
    }

    pub fn into_duel(self) -> Result<Replay, Unreadable> {
        if let Self::Duel(replay) = self { Ok(*replay) } else { Err(Unreadable::NotADuel) }
    }
}
