//! Finding, fetching and keeping replays.

use super::arena::ListingPage;
use super::{Access, Nothing, Scope};
use crate::basics::{Digest, DuelId, HeroId, Timestamp};
use crate::replay::Replay;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The duels with monsters that one hero can have kept.
pub const MAX_PINS: u32 = 100;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ReplayQuery {
    /// Only this hero's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub hero_id: Option<HeroId>,
    /// Only those that ended at this time or later.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub since: Option<Timestamp>,
    /// Only those that ended before this time.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub until: Option<Timestamp>,
    /// Only those of the arena, or only the others.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub arena: Option<bool>,
    /// Only the one whose last hash this is. Finding it shows that a file was played on this server.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub final_hash: Option<Digest>,
    /// The `next` of the page before: only those with a lower id.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub cursor: Option<i64>,
    /// The size of a page, which is otherwise 20. As NDJSON, all come unless it is given.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, minimum = 1, maximum = 100)]
    pub limit: Option<u32>,
}

/// A replay file that also says where it came from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ReplayLine {
    pub id: DuelId,
    pub finished_at: Option<Timestamp>,
    #[serde(flatten)]
    pub replay: Replay,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Pin {
    pub pinned: bool,
}

rejections! {
    pub enum ReplayRejection {
        Running = (409, "duel-not-finished", "The replay is there once the duel is over."),
    }
}

rejections! {
    pub enum PinRejection {
        TooMany { max: u32 } = (409, "too-many-pins", "A hero can have at most {max} replays pinned."),
        InArena = (409, "always-kept", "A replay from the arena needs no pin. It is kept once a round has been fought."),
    }
}

endpoint! {
    /// Get the replay file of a finished duel.
    /// Check it with `sandglass replay verify`.
    GetDuelReplay: Get "/api/duels/{id}/replay" in "replays" {
        access: Access::Public,
        id: DuelId,
        input: Nothing,
        reply: 200 Replay,
        rejections: [ReplayRejection],
    }
}

endpoint! {
    /// List finished duels by hero and date, newest first.
    ListReplays: Get "/api/replays" in "replays" {
        access: Access::Public,
        id: (),
        input: ReplayQuery,
        reply: 200 ListingPage,
        rejections: [],
    }
}

endpoint! {
    /// Stream whole replay files by hero and date, as NDJSON.
    /// One to a line, newest first. `sandglass replay verify -` reads them as they are.
    StreamReplays: Get "/api/replays.ndjson" in "replays" {
        access: Access::Public,
        id: (),
        input: ReplayQuery,
        reply: 200 ReplayLine,
        rejections: [],
    }
}

endpoint! {
    /// Keep the replay of a duel with a monster for good, or let it go.
    PinReplay: Post "/api/duels/{id}/pin" in "replays" {
        access: Access::Owner(Scope::Play),
        id: DuelId,
        input: Pin,
        reply: 200 Pin,
        rejections: [PinRejection],
    }
}
