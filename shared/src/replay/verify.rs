//! Running a replay again, and finding the first place where it disagrees with itself.

use super::Replay;
use crate::duel::{Board, Duel, Hindsight, RoundRecord};
use crate::skirmish::TICKS_A_SECOND;

rejections! {
    /// How a readable replay fails to follow from its own commands and dice.
    pub enum Divergence {
        Commitment = (422, "replay-commitment", "The secret does not match the commitment."),
        Command { round: u32 } = (422, "replay-command", "Round {round} differs: its command could not have been given."),
        Round { round: u32 } = (422, "replay-round", "Round {round} differs: it does not give the recorded hash."),
        Unfinished { round: u32 } = (422, "replay-unfinished", "Round {round} differs: the commands end before the duel."),
        Surplus { round: u32 } = (422, "replay-surplus", "Round {round} differs: the duel was over before it."),
        Outcome { round: u32 } = (422, "replay-outcome", "The duel ends in round {round}, but not as the file says."),
        Second { second: u32 } = (422, "replay-second", "Second {second} differs: it does not give the recorded hash."),
        Tick { tick: u32 } = (422, "replay-tick", "Tick {tick} differs: its command could not have been given."),
        Turn { turn: u32 } = (422, "replay-turn", "Turn {turn} differs: it does not give the recorded hash."),
        Order { order: u32 } = (422, "replay-order", "Order {order} differs: it could not have been given."),
        Ending = (422, "replay-ending", "The commands do not lead to the end that the file records."),
    }
}

impl Divergence {
    /// The first round that differs.
    pub fn round(&self) -> Option<u32> {
        match *self {
            Self::Commitment | Self::Second { .. } | Self::Tick { .. } | Self::Ending => None,
            Self::Turn { .. } | Self::Order { .. } => None,
            Self::Command { round } | Self::Round { round } | Self::Outcome { round } => Some(round),
            Self::Unfinished { round } | Self::Surplus { round } => Some(round),
        }
    }

    /// The first second of a skirmish that differs, counted from 1.
    pub fn second(&self) -> Option<u32> {
        match *self {
            Self::Second { second } => Some(second),
            Self::Tick { tick } => Some(tick / TICKS_A_SECOND + 1),
            _ => None,
        }
    }
}

/// A replay's commands, played again.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Run {
    /// The board at the start, and after each round.
    pub boards: Vec<Board>,
    pub rounds: Vec<RoundRecord>,
    /// Whether every command could be given.
    is_whole: bool,
}

impl Replay {
    /// Plays the commands as far as they can be played, whatever the hashes say. The replay must have been made by
    /// this program or [checked](Replay::check), as reading it does.
    pub fn run(&self) -> Run {
        let mut duel = Duel::new(self.setup.clone(), self.secret);
        let mut boards = vec![*duel.board()];
        let is_whole = self.commands.iter().all(|command| {
            let is_taken = duel.command(command.clone()).is_ok();
            boards.resize(duel.rounds().len() + 1, *duel.board());
            is_taken
        });
        Run { boards, rounds: duel.into_rounds(), is_whole }
    }

    /// The run, if it gives the recorded hashes and outcome.
    pub fn verify(&self) -> Result<Run, Divergence> {
        if self.secret.commitment() != self.commitment {
            return Err(Divergence::Commitment);
        }
        let run = self.run();
        if let Some((_, played)) =
            run.rounds.iter().enumerate().find(|(at, played)| self.hashes.get(*at) != Some(&played.hash))
        {
            return Err(Divergence::Round { round: played.round });
        }
        let Board { round, outcome, .. } = run.boards[run.rounds.len()];
        let has_more_hashes = self.hashes.len() > run.rounds.len();
        match outcome {
            None if !run.is_whole => Err(Divergence::Command { round }),
            None if has_more_hashes || self.outcome.is_some() => Err(Divergence::Unfinished { round }),
            Some(_) if has_more_hashes || !run.is_whole => Err(Divergence::Surplus { round: round + 1 }),
            _ if outcome != self.outcome => Err(Divergence::Outcome { round }),
            _ => Ok(run),
        }
    }

    /// Each round of a run, ready to be looked into.
    pub fn hindsight<'a>(&'a self, run: &'a Run) -> impl Iterator<Item = Hindsight<'a>> {
        let rounds = run.boards.iter().zip(&run.rounds);
        rounds.map(|(before, record)| Hindsight { setup: &self.setup, before, record, secret: self.secret })
    }
}
