//! Running a replay again, and finding the first place where it disagrees with itself.

use super::Replay;
use crate::duel::{Board, Duel, RoundRecord};

rejections! {
    /// How a readable replay fails to follow from its own commands and dice.
    pub enum Divergence {
        Commitment = (422, "replay-commitment", "The secret does not match the commitment."),
        Command { round: u32 } = (422, "replay-command", "Round {round} differs: its command could not have been given."),
        Round { round: u32 } = (422, "replay-round", "Round {round} differs: it does not give the recorded hash."),
        Unfinished { round: u32 } = (422, "replay-unfinished", "Round {round} differs: the commands end before the duel."),
        Surplus { round: u32 } = (422, "replay-surplus", "Round {round} differs: the duel was over before it."),
        Outcome { round: u32 } = (422, "replay-outcome", "The duel ends in round {round}, but not as the file says."),
    }
}

impl Divergence {
    /// The first round that differs.
    pub fn round(&self) -> Option<u32> {
        match *self {
            Self::Commitment => None,
            Self::Command { round } | Self::Round { round } | Self::Outcome { round } => Some(round),
            Self::Unfinished { round } | Self::Surplus { round } => Some(round),
        }
    }
}

/// A duel whose outcome follows from its commands and dice.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Verified {
    /// The board at the start, and after each round.
    pub boards: Vec<Board>,
    pub rounds: Vec<RoundRecord>,
}

impl Replay {
    /// The replay must have been made by this program or [checked](Replay::check), as reading it does.
    pub fn verify(&self) -> Result<Verified, Divergence> {
        if self.secret.commitment() != self.commitment {
            return Err(Divergence::Commitment);
        }
        let mut duel = Duel::new(self.setup.clone(), self.secret);
        let mut boards = vec![*duel.board()];
        for command in &self.commands {
            let round = duel.board().round;
            if duel.board().outcome.is_some() {
                return Err(Divergence::Surplus { round: round + 1 });
            }
            duel.command(command.clone()).map_err(|_| Divergence::Command { round })?;
            let index = round as usize - 1;
            if let Some(played) = duel.rounds().get(index) {
                if self.hashes.get(index) != Some(&played.hash) {
                    return Err(Divergence::Round { round });
                }
                boards.push(*duel.board());
            }
        }
        let Board { round, outcome, .. } = *duel.board();
        match outcome {
            None => Err(Divergence::Unfinished { round }),
            Some(_) if self.hashes.len() > duel.rounds().len() => Err(Divergence::Surplus { round: round + 1 }),
            Some(outcome) if outcome != self.outcome => Err(Divergence::Outcome { round }),
            Some(_) => Ok(Verified { boards, rounds: duel.rounds().to_vec() }),
        }
    }
}
