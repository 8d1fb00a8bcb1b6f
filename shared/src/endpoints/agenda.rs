//! Asking what waits for a hero.

use super::arena::Lobby;
use super::{Access, Nothing, Scope};
use crate::adventure::Matter;
use crate::basics::HeroId;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Agenda {
    /// The most urgent first.
    pub matters: Vec<Matter>,
}

impl Lobby {
    /// The challenges, and the rounds by correspondence, that wait for an answer from `hero`.
    pub fn calls(self, hero: HeroId) -> Vec<Matter> {
        let received = self.challenges.into_iter().filter(|challenge| challenge.from.id != hero);
        let challenges = received.map(|it| Matter::Challenge { challenge_id: it.id, name: it.from.name });
        let awaited = self.bouts.into_iter().filter(|it| it.awaited && it.listing.mode.is_some_and(|it| !it.is_live()));
        let turns = awaited.map(|bout| Matter::BoutTurn {
            duel_id: bout.listing.id,
            opponent: bout.listing.fighters[bout.side.other()].identity.clone(),
        });
        challenges.chain(turns).collect()
    }
}

endpoint! {
    /// Get all that waits for a hero: a fight, a turn, a raid, a job that has ended, an order.
    /// The day's digs, hunts and puzzle are among them once the hero's `places` have those.
    GetAgenda: Get "/api/heroes/{id}/agenda" in "heroes" {
        access: Access::Owner(Scope::Read),
        id: HeroId,
        input: Nothing,
        reply: 200 Agenda,
        rejections: [],
    }
}
