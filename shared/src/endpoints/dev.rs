//! Shortcuts for testers. Only a server that runs with `--dev` has them, so they are not in the specification.

use super::accounts::{AccountView, BanRejection, Grant};
use super::heroes::Progress;
use super::refusals::AccessRejection;
use super::{Access, Nothing, Scope};
use crate::adventure::{NewLevel, ShortcutRejection};
use crate::basics::{AccountId, AmountRejection, HeroId, MonsterId, Position, Timestamp};
use crate::belongings::{ItemListRejection, ItemRejection, Parcel};
use crate::hero::Busy;
use crate::world::WalkRejection;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Jump {
    pub seconds: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Time {
    pub now: Timestamp,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Players {
    pub accounts: Vec<AccountView>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Switch {
    pub account: AccountId,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Foe {
    /// Without one, the arena's champion.
    pub monster: Option<MonsterId>,
}

endpoint! {
    /// List the newest accounts.
    ListPlayers: Get "/api/dev/players" in "dev" {
        access: Access::Public,
        id: (),
        input: Nothing,
        reply: 200 Players,
        rejections: [],
    }
}

endpoint! {
    /// Sign in to any account.
    SwitchPlayer: Post "/api/auth/dev" in "dev" {
        access: Access::Public,
        id: (),
        input: Switch,
        reply: 200 Grant,
        rejections: [AccessRejection, BanRejection],
    }
}

endpoint! {
    /// Begin a duel with anyone, wherever the hero is.
    StartFight: Post "/api/heroes/{id}/dev/fight" in "dev" {
        access: Access::Owner(Scope::Play),
        id: HeroId,
        input: Foe,
        reply: 200 Progress,
        rejections: [Busy, ShortcutRejection],
    }
}

deed! {
    /// Set the hero's level, or that of one of their disciplines.
    SetLevel: "/api/heroes/{id}/dev/level" in "dev" {
        scope: Play,
        input: NewLevel,
        rule: |play, level| play.set_level(level),
        rejections: [ShortcutRejection],
    }
}

endpoint! {
    /// Move the server's clock forward for good.
    JumpTime: Post "/api/dev/jump" in "dev" {
        access: Access::Public,
        id: (),
        input: Jump,
        reply: 200 Time,
        rejections: [],
    }
}

deed! {
    /// Put the hero on any field that can be walked.
    Teleport: "/api/heroes/{id}/dev/teleport" in "dev" {
        scope: Play,
        input: Position,
        rule: |play, position| play.teleport(position),
        rejections: [WalkRejection],
    }
}

deed! {
    /// Give the hero marbles or items out of nothing.
    Conjure: "/api/heroes/{id}/dev/conjure" in "dev" {
        scope: Play,
        input: Parcel,
        rule: |play, parcel| play.conjure(parcel),
        rejections: [ItemListRejection, ItemRejection, AmountRejection],
    }
}
