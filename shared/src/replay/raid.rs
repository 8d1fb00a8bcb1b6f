//! The replay of a raid's battle. Its list of commands is empty.

use super::Divergence;
use crate::basics::Secret;
use crate::raids::{RaidOutcome, RaidSetup, Siege};
use crate::skirmish::Timed;

skirmish_replay! {
    #[derive(utoipa::ToSchema)]
    RaidReplay of Raid { setup: RaidSetup, #[schema(value_type = Vec<Object>, max_items = 0)] command: (), outcome: RaidOutcome }
}

impl RaidReplay {
    /// The setup must have been made by this program, or read by it.
    pub fn of(setup: &RaidSetup, secret: Secret) -> Self {
        let siege = Siege::play(setup, secret);
        Self::new(setup, &siege.timeline, siege.outcome)
    }

    /// Plays it to its end, whatever the hashes say.
    pub fn run(&self) -> Siege {
        Siege::play(&self.setup, self.secret)
    }

    pub fn verify(&self) -> Result<(), Divergence> {
        let siege = self.run();
        self.agrees_with(&siege.timeline, Some(siege.outcome))
    }
}
