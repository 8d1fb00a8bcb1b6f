//! The clock of one skirmish, with all that a replay needs of it.

use super::Moment;
use crate::basics::{Digest, Hasher, Secret, SeededDice};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use utoipa::ToSchema;

/// A command, and the tick at which it was given.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Timed<Command> {
    pub tick: u32,
    pub command: Command,
}

/// Time moves only when it is told to: tick by tick, or straight to what is due next, with the same result. Whenever
/// it leaves a second, that second's commands and the state are hashed into the chain, and the dice are seeded anew.
#[derive(Debug, Clone)]
pub struct Timeline<Task, Command> {
    secret: Secret,
    now: Moment,
    /// By moment, then by rank, and then in the order of scheduling.
    agenda: BTreeMap<(Moment, u32, u64), Task>,
    scheduled: u64,
    dice: SeededDice,
    commands: Vec<Timed<Command>>,
    hashes: Vec<Digest>,
    /// The hash of the running second, so far. None if no chain is kept.
    link: Option<Hasher>,
}

impl<Task, Command> Timeline<Task, Command> {
    /// `opening` is the hash of the setup, where the chain starts.
    pub fn new(secret: Secret, opening: Digest) -> Self {
        Self { link: Some(link_after(opening)), ..Self::unchained(secret) }
    }

    /// It has the same dice, and keeps no hashes, which take most of the time of a fight that nobody looks at.
    pub fn unchained(secret: Secret) -> Self {
        let (now, agenda, scheduled, commands, hashes, link) = Default::default();
        Self { secret, now, agenda, scheduled, dice: secret.dice(0), commands, hashes, link }
    }

    pub fn now(&self) -> Moment {
        self.now
    }

    pub fn secret(&self) -> Secret {
        self.secret
    }

    /// The dice of the running second. They tell nothing about any other second's.
    pub fn dice(&mut self) -> &mut SeededDice {
        &mut self.dice
    }

    pub fn commands(&self) -> &[Timed<Command>] {
        &self.commands
    }

    /// One for each second that is over, each covering all that came before.
    pub fn hashes(&self) -> &[Digest] {
        &self.hashes
    }

    /// Of tasks that are due at the same moment, the lowest `rank` comes first.
    pub fn schedule(&mut self, due: Moment, rank: u32, task: Task) {
        self.scheduled += 1;
        self.agenda.insert((due.max(self.now), rank, self.scheduled), task);
    }

    pub fn cancel(&mut self, is_void: impl Fn(&Task) -> bool) {
        self.agenda.retain(|_, task| !is_void(task));
    }

    /// Moves on to the first task that is due by `limit`, and hands it over. If there is none, moves on to `limit`.
    /// `state` adds to a hash all that the rules keep.
    pub fn advance(&mut self, limit: Moment, state: impl Fn(&mut Hasher)) -> Option<Task> {
        let next = self.agenda.first_entry().filter(|entry| entry.key().0 <= limit).map(|entry| entry.remove_entry());
        let before = self.now.seconds();
        self.now = self.now.max(next.as_ref().map_or(limit, |((due, ..), _)| *due));
        if self.now.seconds() > before {
            (before..self.now.seconds()).for_each(|_| self.seal(&state));
            self.dice = self.secret.dice(self.now.seconds());
        }
        next.map(|(_, task)| task)
    }

    /// Notes a command that the rules have taken, at the tick where time stands. `describe` adds it to a hash.
    pub fn record(&mut self, command: Command, describe: impl FnOnce(&mut Hasher)) {
        let tick = self.now.next_tick();
        if let Some(link) = &mut self.link {
            describe(link.text("command").number(tick));
        }
        self.commands.push(Timed { tick, command });
    }

    /// Ends the skirmish, with a hash for the second in which it ends.
    pub fn close(&mut self, state: impl Fn(&mut Hasher)) {
        self.agenda.clear();
        if let Some(link) = &mut self.link {
            link.text("end").number(self.now.0);
        }
        self.seal(state);
    }

    fn seal(&mut self, state: impl Fn(&mut Hasher)) {
        if let Some(link) = &mut self.link {
            state(link.text("state"));
            *link = link_after(*self.hashes.push_mut(link.finish()));
        }
    }
}

fn link_after(previous: Digest) -> Hasher {
    let mut link = Hasher::new("skirmish second");
    link.digest(previous);
    link
}
