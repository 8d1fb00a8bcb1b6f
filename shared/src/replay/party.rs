//! The replay of a party fight.

use super::Divergence;
use crate::parties::{PartyCommand, PartyEvent, PartyFight, PartyOutcome, PartySetup};
use crate::skirmish::Timed;

skirmish_replay! {
    #[derive(utoipa::ToSchema)]
    PartyReplay of Party { setup: PartySetup, #[schema(inline)] command: PartyCommand, outcome: PartyOutcome }
}

impl PartyReplay {
    /// The replay of a fight that is over, and has kept its hashes.
    pub fn of(fight: &PartyFight) -> Option<Self> {
        Some(Self::new(fight.setup(), fight.timeline(), fight.melee().outcome?))
    }

    /// Plays the commands as far as they can be played, whatever the hashes say. The replay must have been made by this
    /// program, or read by it.
    pub fn run(&self, hear: &mut impl FnMut(u32, PartyEvent)) -> PartyFight<'_> {
        let mut fight = PartyFight::new(&self.setup, self.secret);
        fight.follow(&self.commands, u32::MAX, hear);
        fight
    }

    pub fn verify(&self) -> Result<(), Divergence> {
        let fight = self.run(&mut |_, _| {});
        self.agrees_with(fight.timeline(), fight.melee().outcome)
    }
}
