//! The event stream, which says at once what one GET would show later.

use super::Access;
use super::chat::Message;
use super::conquest::SeatChange;
use super::refusals::{AccessRejection, RecordRejection};
use crate::adventure::HeroEvent;
use crate::basics::{DuelId, HeroId, MatchId, Timestamp};
use crate::city::Tidings;
use crate::duel::{RoundRecord, Side};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use utoipa::ToSchema;

pub const MAX_TOPICS: usize = 16;

/// A series of events that are numbered from 1, without gaps.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Hero(HeroId),
    /// A duel in the arena.
    Duel(DuelId),
    /// What one hero is shown of a match of Conquest.
    Seat(MatchId, HeroId),
    Chat,
    /// The frontier's chronicle.
    City,
}

impl fmt::Display for Topic {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Hero(id) => write!(formatter, "hero:{id}"),
            Self::Duel(id) => write!(formatter, "duel:{id}"),
            Self::Seat(id, hero) => write!(formatter, "seat:{id}:{hero}"),
            Self::Chat => formatter.write_str("chat"),
            Self::City => formatter.write_str("city"),
        }
    }
}

impl FromStr for Topic {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        match name.split_once(':') {
            Some(("hero", id)) => id.parse().map(Self::Hero).map_err(drop),
            Some(("duel", id)) => id.parse().map(Self::Duel).map_err(drop),
            Some(("seat", ids)) => {
                let (id, hero) = ids.split_once(':').ok_or(())?;
                Ok(Self::Seat(id.parse().map_err(drop)?, hero.parse().map_err(drop)?))
            }
            _ => [Self::Chat, Self::City].into_iter().find(|topic| topic.to_string() == name).ok_or(()),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct StreamQuery {
    /// Up to 16 of `hero:ID`, `duel:ID`, `seat:MATCH:HERO`, `chat` and `city`, with commas between. `@N` after one also
    /// asks for its events after number N.
    #[schema(example = "hero:1@40,chat")]
    pub topics: String,
}

/// What happens in a bout.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum BoutEvent {
    /// One side has chosen, and the round waits for the other.
    Chose {
        round: u32,
        side: Side,
    },
    Played {
        record: RoundRecord,
        finished: bool,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(untagged)]
pub enum TopicEvent {
    Hero(HeroEvent),
    Duel(BoutEvent),
    Chat(Message),
    City(Tidings),
    Seat(SeatChange),
}

/// The `data` of one server-sent event.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(untagged)]
pub enum StreamItem {
    Hello(StreamHello),
    Event(StreamEvent),
}

/// The first item of a stream.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct StreamHello {
    /// The number of each topic's latest event.
    pub latest: BTreeMap<String, i64>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct StreamEvent {
    pub topic: String,
    pub number: i64,
    pub at: Timestamp,
    pub event: Box<TopicEvent>,
}

endpoint! {
    /// Follow events as they happen, as server-sent events.
    /// Anyone may follow a bout. The chat, the city and one's own heroes and seats need a token with the `read` scope, and the
    /// stream ends when that does. A comment is sent every 15 seconds.
    FollowEvents: Get "/api/events" in "events" {
        access: Access::Public,
        id: (),
        input: StreamQuery,
        reply: 200 StreamItem,
        rejections: [AccessRejection, RecordRejection],
    }
}
