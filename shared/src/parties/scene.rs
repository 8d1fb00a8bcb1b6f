//! What a player is shown of a party's latest fight.

use super::{Melee, Party, PartyEvent};
use crate::basics::Digest;
use crate::skirmish::TICKS_A_SECOND;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A scene has the events of so many ticks.
const RECENT_TICKS: u32 = 4 * TICKS_A_SECOND;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Scene {
    /// Its number among the party's.
    pub fight: u64,
    /// The SHA-256 of its secret, which its replay will show.
    pub commitment: Digest,
    pub melee: Melee,
    /// Those of its latest four seconds.
    pub events: Vec<SceneEvent>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct SceneEvent {
    /// Among the fight's, from 1. It never changes.
    pub number: u32,
    pub tick: u32,
    pub event: PartyEvent,
}

impl Scene {
    pub fn of(party: &Party) -> Option<Self> {
        let mut events = Vec::new();
        let fight = party.fight_so_far(&mut |tick, event| {
            events.push(SceneEvent { number: events.len() as u32 + 1, tick, event })
        })?;
        events.retain(|event| event.tick + RECENT_TICKS >= fight.melee().tick);
        let commitment = fight.timeline().secret().commitment();
        Some(Self { fight: party.engagement.as_ref()?.number, commitment, melee: fight.into_melee(), events })
    }
}
