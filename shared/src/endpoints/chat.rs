//! The world's chat, and who is online.

use super::accounts::MuteRejection;
use super::refusals::RecordRejection;
use super::standings::HeroCard;
use super::{Access, Nothing, PageQuery, Scope};
use crate::basics::{HeroId, Timestamp};
use crate::chat::ChatRejection;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct NewMessage {
    #[schema(example = "Who is for the arena?", min_length = 1)]
    pub text: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Message {
    pub hero_id: HeroId,
    pub name: String,
    pub text: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct ChatEntry {
    pub number: i64,
    pub at: Timestamp,
    pub message: Message,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct ChatPage {
    pub messages: Vec<ChatEntry>,
    /// The cursor of the next page, if there is one.
    pub next: Option<i64>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct HeroCards {
    pub heroes: Vec<HeroCard>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Mute {
    pub hero_id: HeroId,
    pub muted: bool,
}

endpoint! {
    /// Say something to everyone.
    SayInChat: Post "/api/heroes/{id}/chat" in "chat" {
        access: Access::Owner(Scope::Play),
        id: HeroId,
        input: NewMessage,
        reply: 200 Message,
        rejections: [ChatRejection, MuteRejection],
    }
}

endpoint! {
    /// Read the chat, newest first.
    /// What muted players said is left out, so a page may be short.
    ReadChat: Get "/api/chat" in "chat" {
        access: Access::Owner(Scope::Read),
        id: (),
        input: PageQuery,
        reply: 200 ChatPage,
        rejections: [],
    }
}

endpoint! {
    /// List the heroes who are online.
    /// Gives up to 100 of those who have acted, or whose events have been followed, in the last minute.
    ListOnline: Get "/api/chat/online" in "chat" {
        access: Access::Owner(Scope::Read),
        id: (),
        input: Nothing,
        reply: 200 HeroCards,
        rejections: [],
    }
}

endpoint! {
    /// List the heroes whom the account has muted.
    ListMutes: Get "/api/chat/mutes" in "chat" {
        access: Access::Owner(Scope::Read),
        id: (),
        input: Nothing,
        reply: 200 HeroCards,
        rejections: [],
    }
}

endpoint! {
    /// Mute a hero's player, or stop doing so.
    /// Nothing that any of their heroes says is shown, and neither are their challenges.
    SetMute: Post "/api/chat/mutes" in "chat" {
        access: Access::Owner(Scope::Play),
        id: (),
        input: Mute,
        reply: 200 HeroCards,
        rejections: [ChatRejection, RecordRejection],
    }
}
