//! A party fight with its dice and its record.

use super::{Melee, NEVER, PartyCommand, PartyEvent, PartySetup, PressRejection, SLICE_TICKS};
use crate::basics::Secret;
use crate::skirmish::{Moment, Timed, Timeline};
use std::convert::Infallible;

/// Its timers are all in the melee, where a player can see them, so it schedules no task.
#[derive(Debug, Clone)]
pub struct PartyFight<'s> {
    setup: &'s PartySetup,
    melee: Melee,
    timeline: Timeline<Infallible, PartyCommand>,
    /// Those of the latest slice or command.
    events: Vec<PartyEvent>,
}

impl<'s> PartyFight<'s> {
    /// The setup must have been made by this program, or [checked](PartySetup::check).
    pub fn new(setup: &'s PartySetup, secret: Secret) -> Self {
        Self::on(setup, Timeline::new(secret, setup.hash(secret.commitment())))
    }

    /// The same fight, without the hashes that only its replay needs.
    pub fn unchained(setup: &'s PartySetup, secret: Secret) -> Self {
        Self::on(setup, Timeline::unchained(secret))
    }

    fn on(setup: &'s PartySetup, mut timeline: Timeline<Infallible, PartyCommand>) -> Self {
        Self { melee: Melee::new(setup, timeline.dice()), setup, timeline, events: Vec::new() }
    }

    pub fn setup(&self) -> &'s PartySetup {
        self.setup
    }

    pub fn melee(&self) -> &Melee {
        &self.melee
    }

    pub fn into_melee(self) -> Melee {
        self.melee
    }

    pub fn timeline(&self) -> &Timeline<Infallible, PartyCommand> {
        &self.timeline
    }

    pub fn is_over(&self) -> bool {
        self.melee.outcome.is_some()
    }

    /// Jumps from one slice that is due to the next, up to the last slice by `tick` or to the end.
    pub fn advance(&mut self, tick: u32, hear: &mut impl FnMut(u32, PartyEvent)) {
        let limit = tick - tick % SLICE_TICKS;
        while !self.is_over() && self.melee.tick < limit {
            let due = self.melee.next_due(self.setup);
            self.timeline.advance(Moment::of_tick(due.min(limit)), |hasher| self.melee.add_to(hasher));
            if due > limit {
                self.melee.tick = limit;
                return;
            }
            self.melee.play(self.setup, due, self.timeline.dice(), &mut self.events);
            self.conclude(hear);
        }
    }

    pub fn command(
        &mut self,
        command: PartyCommand,
        hear: &mut impl FnMut(u32, PartyEvent),
    ) -> Result<(), PressRejection> {
        self.melee.obey(self.setup, command, self.timeline.dice(), &mut self.events)?;
        self.timeline.record(command, |hasher| command.add_to(hasher));
        self.conclude(hear);
        Ok(())
    }

    fn conclude(&mut self, hear: &mut impl FnMut(u32, PartyEvent)) {
        self.events.drain(..).for_each(|event| hear(self.melee.tick, event));
        if self.is_over() {
            self.timeline.close(|hasher| self.melee.add_to(hasher));
        }
    }

    /// Plays up to `tick`, with those of all the recorded commands that fall on the way. It stops at one that cannot be
    /// given.
    pub fn follow(&mut self, recorded: &[Timed<PartyCommand>], tick: u32, hear: &mut impl FnMut(u32, PartyEvent)) {
        for next in recorded.iter().skip(self.timeline.commands().len()).take_while(|next| next.tick <= tick) {
            self.advance(next.tick, hear);
            if self.melee.tick != next.tick || self.command(next.command, hear).is_err() {
                return;
            }
        }
        self.advance(tick, hear);
    }

    /// Plays the recorded commands, and then on auto to the end.
    pub fn finish(mut self, recorded: &[Timed<PartyCommand>]) -> Self {
        self.follow(recorded, NEVER, &mut |_, _| {});
        self
    }
}
