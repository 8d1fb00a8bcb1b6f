//! A real duel. Its setup, secret and commands decide everything else, so they are all that is ever stored.

use super::{Board, CommandRejection, DuelEvent, Setup, Side, Slot, hashes, play_round, policy};
use crate::basics::{Digest, Secret, SkillId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Rises when the same setup, secret and commands would give another duel.
pub const ENGINE_VERSION: u32 = 1;

/// A hero's choice for one round. A monster's follows from the dice.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Command {
    pub round: u32,
    pub side: Side,
    pub action: SkillId,
}

/// A round that has been played.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct RoundRecord {
    pub round: u32,
    pub events: Vec<DuelEvent>,
    pub hash: Digest,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Duel {
    setup: Setup,
    secret: Secret,
    commands: Vec<Command>,
    /// The choices that wait for the other side's.
    pending: [Option<Slot>; 2],
    board: Board,
    rounds: Vec<RoundRecord>,
}

impl Duel {
    pub fn new(setup: Setup, secret: Secret) -> Self {
        Self { board: Board::new(&setup), setup, secret, commands: Vec::new(), pending: [None; 2], rounds: Vec::new() }
    }

    /// Plays stored commands again.
    pub fn resume(setup: Setup, secret: Secret, commands: Vec<Command>) -> Result<Self, CommandRejection> {
        let mut duel = Self::new(setup, secret);
        commands.into_iter().try_for_each(|command| duel.command(command))?;
        Ok(duel)
    }

    /// Takes a hero's choice, and plays the round once every hero has chosen.
    pub fn command(&mut self, command: Command) -> Result<(), CommandRejection> {
        if self.board.outcome.is_some() {
            return Err(CommandRejection::Finished);
        }
        if command.round != self.board.round {
            return Err(CommandRejection::StaleRound { current: self.board.round });
        }
        if !self.awaits(command.side) {
            return Err(CommandRejection::OutOfTurn);
        }
        self.pending[command.side] = Some(self.board.choose(&self.setup, command.side, &command.action)?);
        self.commands.push(command);
        if !Side::BOTH.into_iter().any(|side| self.awaits(side)) {
            self.play();
        }
        Ok(())
    }

    fn awaits(&self, side: Side) -> bool {
        self.setup.fighters[side].monster().is_none() && self.pending[side].is_none()
    }

    fn play(&mut self) {
        let round = self.board.round;
        let mut dice = self.secret.dice(round);
        let pending = std::mem::take(&mut self.pending);
        let choices = Side::BOTH
            .map(|side| pending[side].unwrap_or_else(|| policy::by_weight(&self.setup, &self.board, side, &mut dice)));
        let mut events = Vec::new();
        play_round(&self.setup, &mut self.board, choices.map(Some), &mut dice, &mut |event| events.push(event));
        let hash = hashes::of_round(self.last_hash(), choices, &self.board);
        self.rounds.push(RoundRecord { round, events, hash });
    }

    /// The end of the chain. It stands for the whole duel so far.
    pub fn last_hash(&self) -> Digest {
        self.rounds.last().map_or_else(|| hashes::of_setup(&self.setup, self.secret.commitment()), |last| last.hash)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// No player may see this until the duel is over.
    pub fn secret(&self) -> Secret {
        self.secret
    }

    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn rounds(&self) -> &[RoundRecord] {
        &self.rounds
    }
}
