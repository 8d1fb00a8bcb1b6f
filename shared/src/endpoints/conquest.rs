//! Online matches of Conquest.

use super::accounts::MuteRejection;
use super::refusals::RecordRejection;
use super::standings::HeroCard;
use super::{Access, Nothing, PageQuery, Scope};
use crate::basics::{Digest, HeroId, MatchId, Timestamp};
use crate::chat::ChatRejection;
use crate::conquest::{
    Lobby, LobbyChange, LobbyRejection, Order, OrderRejection, Seat, SeatView, Shift, Title, WorldSettings,
};
use crate::replay::ConquestReplay;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The unfinished matches that one account can sit in.
pub const MAX_MATCHES: u32 = 20;

rejections! {
    pub enum MatchRejection {
        TooMany { max: u32 } = (409, "too-many-matches", "An account sits in at most {max} unfinished matches."),
        NoSuchInvitation = (404, "invitation-unknown", "That invitation is wrong, or its match has begun."),
        Seated = (409, "already-seated", "Another hero of yours sits in that match."),
        Begun = (409, "match-begun", "The match has begun."),
        NotBegun = (409, "match-not-begun", "The match has not begun."),
        Running = (409, "match-running", "A match has a replay once it is over."),
        TimedOut = (409, "turn-timed-out", "The time for this turn has run out."),
        ChangesGone = (410, "changes-gone", "Those changes are no longer kept. Get the whole match."),
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewMatch {
    pub world: WorldSettings,
    #[schema(minimum = 2, maximum = 8, example = 2)]
    pub seats: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct MatchInvitation {
    #[schema(example = "5f0c1d9a7be24e6890c3a1f4d27b6e58")]
    pub invitation: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum MatchStage {
    Lobby,
    Running,
    Over,
}

/// What all seats know alike.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct MatchTable {
    pub stage: MatchStage,
    pub lobby: Lobby,
    /// Those who sit in it.
    pub heroes: Vec<HeroCard>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct MatchView {
    pub id: MatchId,
    pub hero_id: HeroId,
    pub seat: Seat,
    /// The number of the latest change that this includes.
    pub number: i64,
    pub table: MatchTable,
    /// Until the match begins. Whoever has it can take an open seat.
    pub invitation: Option<String>,
    /// The SHA-256 of the secret that the world comes from.
    pub commitment: Digest,
    /// Once the match has begun.
    pub play: Option<SeatView>,
    /// Of a player's turn.
    pub seconds_left: Option<u32>,
    /// The last 20, the newest first.
    pub messages: Vec<MatchMessage>,
}

/// An event of the topic `seat:MATCH:HERO`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum SeatChange {
    /// When this begins the match, get the whole of it.
    Table {
        table: MatchTable,
    },
    Play {
        shift: Box<Shift>,
    },
    /// There is a new message.
    Said {},
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SeatChanges {
    /// The number of the change before the first.
    pub after: i64,
    pub changes: Vec<SeatChange>,
    pub seconds_left: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct ChangesQuery {
    /// The number of the latest change that is known.
    pub after: i64,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct MatchSummary {
    pub id: MatchId,
    pub seat: Seat,
    pub table: MatchTable,
    /// 0 in the lobby.
    pub round: u32,
    pub is_your_turn: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct EarnedTitle {
    pub title: Title,
    pub times: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct MatchList {
    /// The unfinished ones, and then the latest 20 others.
    pub matches: Vec<MatchSummary>,
    pub titles: Vec<EarnedTitle>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SeatOrder {
    /// That of the seat's realm.
    #[schema(example = 1)]
    pub version: u32,
    pub order: Order,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Absence {
    pub away: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct NewMatchMessage {
    #[schema(example = "Meet me at the northern vent.", min_length = 1)]
    pub text: String,
    /// Only once the match has begun.
    #[serde(default)]
    pub to_team: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct MatchMessage {
    pub at: Timestamp,
    pub hero_id: HeroId,
    pub name: String,
    pub text: String,
    pub to_team: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct MatchMessages {
    pub messages: Vec<MatchMessage>,
    /// The cursor of the next page, if there is one.
    pub next: Option<i64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct NewSeatKey {
    pub match_id: MatchId,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct SeatKey {
    /// Send it as `Authorization: Bearer <secret>`. It is shown this once.
    pub secret: String,
}

/// Declares an operation on the caller's seat in a match.
macro_rules! seated {
    ($($(#[doc = $doc:literal])+ $name:ident: $method:ident $path:literal, $scope:ident, $input:ty => $reply:ty, [$($rejection:ty),*];)*) => {$(
        endpoint! {
            $(#[doc = $doc])+
            $name: $method $path in "conquest" {
                access: Access::Owner(Scope::$scope),
                id: MatchId,
                input: $input,
                reply: 200 $reply,
                rejections: [$($rejection),*],
            }
        }
    )*};
}

endpoint! {
    /// Open the lobby of a match, as its host.
    CreateMatch: Post "/api/heroes/{id}/matches" in "conquest" {
        access: Access::Owner(Scope::Play),
        id: HeroId,
        input: NewMatch,
        reply: 201 MatchView,
        rejections: [LobbyRejection, MatchRejection],
    }
}

endpoint! {
    /// List a hero's matches and titles.
    ListMatches: Get "/api/heroes/{id}/matches" in "conquest" {
        access: Access::Owner(Scope::Read),
        id: HeroId,
        input: Nothing,
        reply: 200 MatchList,
        rejections: [],
    }
}

endpoint! {
    /// Take an open seat by an invitation.
    /// A hero who sits in that match already is just shown it.
    JoinMatch: Post "/api/heroes/{id}/seats" in "conquest" {
        access: Access::Owner(Scope::Play),
        id: HeroId,
        input: MatchInvitation,
        reply: 200 MatchView,
        rejections: [LobbyRejection, MatchRejection],
    }
}

endpoint! {
    /// Make the key of a seat link.
    /// It opens the operations under `/api/matches/{id}` and the seat's events, and nothing else. It takes the place of the
    /// seat's earlier key, and a new password ends it.
    CreateSeatKey: Post "/api/seat-keys" in "conquest" {
        access: Access::Owner(Scope::Account),
        id: (),
        input: NewSeatKey,
        reply: 201 SeatKey,
        rejections: [RecordRejection],
    }
}

seated! {
    /// Get all that the caller's seat may know of a match.
    GetMatch: Get "/api/matches/{id}", Read, Nothing => MatchView, [];

    /// Get what has changed for the seat.
    /// Gives up to 100 changes. The topic `seat:MATCH:HERO` has the same as they happen.
    ListSeatChanges: Get "/api/matches/{id}/changes", Read, ChangesQuery => SeatChanges, [MatchRejection];

    /// Choose a faction or a team, vote, or fill a seat.
    ChangeLobby: Post "/api/matches/{id}/lobby", Play, LobbyChange => SeatChanges, [LobbyRejection, MatchRejection];

    /// Give up a seat before the match begins.
    /// The last player to leave closes the lobby.
    LeaveMatch: Delete "/api/matches/{id}/seat", Play, Nothing => Nothing, [MatchRejection];

    /// Begin the match, as its host.
    BeginMatch: Post "/api/matches/{id}/start", Play, Nothing => SeatChanges, [LobbyRejection, MatchRejection];

    /// Give an order.
    /// It also switches Away off.
    GiveOrder: Post "/api/matches/{id}/orders", Play, SeatOrder => SeatChanges, [OrderRejection, MatchRejection];

    /// Hand the seat to the bot, or take it back.
    SetAway: Post "/api/matches/{id}/away", Play, Absence => SeatChanges, [MatchRejection];

    /// Say something to the table, or to one's team.
    SayInMatch: Post "/api/matches/{id}/messages", Play, NewMatchMessage => SeatChanges, [ChatRejection, MuteRejection, MatchRejection];

    /// Read a match's chat, newest first.
    /// What muted players said is left out.
    ReadMatchChat: Get "/api/matches/{id}/messages", Read, PageQuery => MatchMessages, [];

    /// Get the replay of a match that is over.
    GetMatchReplay: Get "/api/matches/{id}/replay", Read, Nothing => ConquestReplay, [MatchRejection];
}
