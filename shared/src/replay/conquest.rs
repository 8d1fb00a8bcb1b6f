//! The replay of a match of Conquest. A solo save is one too, of a match that may not be over.

use super::{Divergence, FORMAT_VERSION, FightKind};
use crate::basics::{Digest, Secret};
use crate::conquest::{Command, Conquest, ENGINE_VERSION, Outcome, Record, Setup, Wits};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// How a solo match goes on. The player has seat 0. No hash covers this, since it changes nothing that has happened.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Solo {
    pub wits: Wits,
    pub guided: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct ConquestReplay {
    pub format: u32,
    pub engine: u32,
    pub kind: FightKind,
    /// All of the rule data that the match used.
    pub setup: Setup,
    /// The world follows from it.
    pub secret: Secret,
    /// The SHA-256 of the secret's bytes.
    pub commitment: Digest,
    /// The bots' orders too.
    pub commands: Vec<Command>,
    /// One for each turn, each covering all that came before. A turn that is under way has one as well.
    pub hashes: Vec<Digest>,
    #[serde(deserialize_with = "Option::deserialize")]
    #[schema(required)]
    pub outcome: Option<Outcome>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub solo: Option<Solo>,
}

impl ConquestReplay {
    /// A match that has not been resumed, as far as it has got.
    pub fn of(game: &Conquest) -> Self {
        Self::with(game, game.record().clone())
    }

    /// `record` is all that has led to `game`.
    pub fn with(game: &Conquest, Record { commands, mut hashes }: Record) -> Self {
        hashes.extend(Some(game.board().hash).filter(|hash| hashes.last() != Some(hash)));
        Self {
            format: FORMAT_VERSION,
            engine: ENGINE_VERSION,
            kind: FightKind::Conquest,
            setup: game.setup().clone(),
            secret: game.secret(),
            commitment: game.secret().commitment(),
            commands,
            hashes,
            outcome: game.board().outcome.clone(),
            solo: None,
        }
    }

    /// The match before its first order. The replay must have been made by this program, or read by it.
    pub fn rewind(&self) -> Conquest {
        Conquest::new(self.setup.clone(), self.secret)
    }

    /// Gives the next recorded order, unless there is none or it is refused.
    pub fn play_on(&self, game: &mut Conquest) -> bool {
        self.commands.get(game.board().orders as usize).is_some_and(|command| game.give(command.clone()).is_ok())
    }

    /// Gives the match as it stands after the last order.
    pub fn verify(&self) -> Result<Conquest, Divergence> {
        if self.secret.commitment() != self.commitment {
            return Err(Divergence::Commitment);
        }
        let (mut game, mut checked) = (self.rewind(), 0);
        while self.play_on(&mut game) {
            for hash in &game.record().hashes[checked..] {
                checked += 1;
                if self.hashes.get(checked - 1) != Some(hash) {
                    return Err(Divergence::Turn { turn: checked as u32 });
                }
            }
        }
        let (given, run) = (game.board().orders, Self::of(&game));
        match () {
            () if given as usize != self.commands.len() => Err(Divergence::Order { order: given + 1 }),
            () if run.hashes != self.hashes => Err(Divergence::Turn { turn: checked as u32 + 1 }),
            () if run.outcome != self.outcome => Err(Divergence::Ending),
            () => Ok(game),
        }
    }
}
