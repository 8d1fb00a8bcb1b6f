//! Every operation of the API, declared once. The server mounts and documents these, and the client calls them.

/// Declares an operation. The doc comment's first line is its summary, and the rest its description.
macro_rules! endpoint {
    (
        $(#[doc = $doc:literal])+
        $name:ident: $method:ident $path:literal in $tag:literal {
            access: $access:expr,
            id: $id:ty,
            input: $input:ty,
            reply: $status:literal $reply:ty,
            rejections: [$($rejection:ty),*],
        }
    ) => {
        $(#[doc = $doc])+
        #[derive(Debug, Clone, Copy)]
        pub struct $name;

        impl $crate::endpoints::Endpoint for $name {
            type Id = $id;
            type Input = $input;
            type Reply = $reply;

            const OPERATION: $crate::endpoints::Operation = $crate::endpoints::Operation {
                name: stringify!($name),
                docs: &[$($doc),+],
                tag: $tag,
                method: $crate::endpoints::Method::$method,
                path: $path,
                access: $access,
                status: $status,
                rejections: &[$(<$rejection as $crate::basics::Rejection>::KINDS),*],
            };
        }
    };
}

/// Declares a command of one hero's that is nothing but a rule: a `$kind`, whose rule works on a `$stage`.
macro_rules! ruled {
    (
        $kind:ident($stage:ty) -> $reply:ty, $refusal:ty;
        $(#[doc = $doc:literal])+
        $name:ident: $path:literal in $tag:literal {
            scope: $scope:ident,
            input: $input:ty,
            rule: $rule:expr,
            rejections: [$($rejection:ty),*],
        }
    ) => {
        endpoint! {
            $(#[doc = $doc])+
            $name: Post $path in $tag {
                access: $crate::endpoints::Access::Owner($crate::endpoints::Scope::$scope),
                id: $crate::basics::HeroId,
                input: $input,
                reply: 200 $reply,
                rejections: [$refusal, $crate::ledger::TransferRejection $(, $rejection)*],
            }
        }

        impl $crate::endpoints::$kind for $name {
            const RULE: fn(&mut $stage, $input) -> Result<(), $crate::basics::Refusal> = $rule;
        }
    };
}

/// Declares a command that one rule carries out on one hero.
macro_rules! deed {
    ($($declaration:tt)*) => {
        ruled! { Deed($crate::adventure::Play) -> $crate::endpoints::heroes::Progress, $crate::hero::Busy; $($declaration)* }
    };
}

/// Declares a command that one rule carries out for one hero at the frontier.
macro_rules! errand {
    ($($declaration:tt)*) => {
        ruled! {
            Errand($crate::adventure::Outing) -> $crate::endpoints::frontier::FrontierProgress, $crate::adventure::CitizenRejection;
            $($declaration)*
        }
    };
}

pub mod accounts;
pub mod agenda;
pub mod arena;
pub mod armoury;
pub mod belongings;
pub mod chat;
pub mod city;
pub mod conquest;
pub mod crafting;
pub mod daily;
pub mod dev;
pub mod duels;
pub mod events;
pub mod forge;
pub mod frontier;
pub mod gambling;
pub mod heroes;
pub mod homestead;
pub mod hunts;
pub mod ledger;
pub mod mine;
pub mod orders;
mod paging;
mod parameter;
pub mod parties;
pub mod party_fights;
pub mod quests;
pub mod raids;
pub mod refusals;
pub mod replays;
pub mod rolls;
pub mod server;
pub mod standings;
pub mod tokens;
pub mod towns;
pub mod trades;
pub mod world;

pub use paging::{MAX_PAGE, PageQuery};
pub use parameter::{Parameter, ParameterRejection};

use crate::adventure::{Outing, Play};
use crate::basics::{ChallengeId, DuelId, HeroId, HuntId, MatchId, ProblemKind, Refusal, TokenId};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::any::TypeId;
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

pub trait Endpoint: 'static {
    /// What stands for `{id}` in the path, or `()`.
    type Id: PathId;
    /// The query of a GET, and otherwise the body.
    type Input: Serialize + DeserializeOwned + ToSchema + Clone;
    type Reply: Serialize + DeserializeOwned + ToSchema;

    const OPERATION: Operation;

    fn path(id: Self::Id) -> String {
        id.fill(Self::OPERATION.path)
    }

    fn takes_input() -> bool {
        TypeId::of::<Self::Input>() != TypeId::of::<Nothing>()
    }
}

pub type Rule<Input> = fn(&mut Play, Input) -> Result<(), Refusal>;

/// A command that is nothing but its rule. The server runs it, the client tries it out to explain a disabled button
/// or to preview a result, and the bot plays by it.
pub trait Deed: Endpoint<Id = HeroId, Reply = heroes::Progress> {
    const RULE: Rule<Self::Input>;

    fn perform(play: &mut Play, input: Self::Input) -> Result<(), Refusal> {
        play.own.hero.is_free()?;
        Self::RULE(play, input)
    }
}

/// The same for the frontier. Unlike a deed, it can be done while the hero is in a fight.
pub trait Errand: Endpoint<Id = HeroId, Reply = frontier::FrontierProgress> {
    const RULE: fn(&mut Outing, Self::Input) -> Result<(), Refusal>;
}

/// A command in a party's fight. It comes too often for its reply to hold all of the frontier.
pub trait Gesture: Endpoint<Id = HeroId> {
    const RULE: fn(&mut Outing, Self::Input) -> Result<Self::Reply, Refusal>;
}

#[derive(Debug, Clone, Copy)]
pub struct Operation {
    pub name: &'static str,
    pub docs: &'static [&'static str],
    pub tag: &'static str,
    pub method: Method,
    pub path: &'static str,
    pub access: Access,
    /// The status of success.
    pub status: u16,
    /// The refusals of its own. [`refusals`] has those that follow from its access, id and input.
    pub rejections: &'static [&'static [ProblemKind]],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Method {
    Get,
    Post,
    Delete,
}

impl Method {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Get => "GET",
            Self::Post => "POST",
            Self::Delete => "DELETE",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Public,
    /// Needs a token with this scope, from the account that owns what the path names.
    Owner(Scope),
}

/// What a token may do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Scope {
    /// Look at the account, its heroes and their duels.
    Read,
    /// Make heroes, and play them.
    Play,
    /// Buy, sell, give away, discard, gamble, forge and salvage, at the frontier too.
    Trade,
    /// Change credentials, make personal tokens, retire heroes, and export or delete the account.
    Account,
}

impl Scope {
    pub const ALL: [Self; 4] = [Self::Read, Self::Play, Self::Trade, Self::Account];
    /// Those that a personal token may have.
    pub const PERSONAL: [Self; 3] = [Self::Read, Self::Play, Self::Trade];

    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl std::fmt::Display for Scope {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.id())
    }
}

/// No input, or a reply with nothing to say.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Nothing {}

/// The part of a path that names a record.
pub trait PathId: Copy {
    fn fill(self, path: &str) -> String;

    fn parse(segment: Option<&str>) -> Option<Self>;
}

impl PathId for () {
    fn fill(self, path: &str) -> String {
        path.into()
    }

    fn parse(_: Option<&str>) -> Option<Self> {
        Some(())
    }
}

macro_rules! path_ids {
    ($($id:ty),*) => {$(
        impl PathId for $id {
            fn fill(self, path: &str) -> String {
                path.replace("{id}", &self.to_string())
            }

            fn parse(segment: Option<&str>) -> Option<Self> {
                segment?.parse().ok()
            }
        }
    )*};
}

path_ids!(ChallengeId, DuelId, HeroId, HuntId, MatchId, TokenId);
