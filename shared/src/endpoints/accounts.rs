//! Signing up, in and out, and the account's credentials.

use super::chat::ChatEntry;
use super::heroes::HeroView;
use super::replays::ReplayLine;
use super::{Access, Nothing, Scope};
use crate::basics::{AccountId, NameRejection, Timestamp};
use crate::hero::Busy;
use crate::replay::{ConquestReplay, HuntReplay};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::collections::BTreeMap;
use utoipa::ToSchema;

pub const MIN_PASSWORD_CHARACTERS: u32 = 8;
pub const MAX_PASSWORD_CHARACTERS: u32 = 256;

rejections! {
    pub enum PasswordRejection {
        Length { min: u32, max: u32 } = (422, "password-length", "A password has {min} to {max} characters."),
    }
}

rejections! {
    pub enum SignInRejection {
        Wrong = (401, "wrong-credentials", "The name or the password is wrong."),
    }
}

rejections! {
    pub enum RecoveryRejection {
        Wrong = (401, "wrong-recovery-code", "The name or the recovery code is wrong."),
    }
}

rejections! {
    pub enum ProofRejection {
        Wrong = (403, "wrong-password", "That is not the account's password."),
    }
}

rejections! {
    pub enum SessionRejection {
        Ended = (401, "session-ended", "The session has ended. Sign in again."),
    }
}

rejections! {
    pub enum RegistrationRejection {
        Closed = (403, "registration-closed", "This server takes no new accounts."),
        NoInvite = (403, "invite-invalid", "This server needs an invite that is neither used nor expired."),
    }
}

rejections! {
    pub enum ProxyRejection {
        Unvouched = (401, "proxy-unvouched", "No trusted proxy has said who is signing in."),
    }
}

rejections! {
    pub enum BanRejection {
        Banned = (403, "account-banned", "The host has banned this account."),
    }
}

rejections! {
    pub enum MuteRejection {
        Muted = (403, "account-muted", "The host has muted this account, so it can neither chat nor challenge."),
    }
}

rejections! {
    pub enum DeletionRejection {
        WrongName = (422, "deletion-unconfirmed", "Give the account's name, to confirm that it is to be deleted."),
    }
}

// Types that hold a credential do not derive `Debug`, so none can end up in a log.

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewAccount {
    #[schema(example = "Ilvara")]
    pub name: String,
    #[schema(example = "the last hour of light", format = Password)]
    pub password: String,
    /// From the host, on a server that is open by invitation only.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, example = "3VTE-K8N0-W2HD-7QAZ-M41C")]
    pub invite: Option<String>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Credentials {
    #[schema(example = "Ilvara")]
    pub name: String,
    #[schema(example = "the last hour of light", format = Password)]
    pub password: String,
    /// Limits what the session may do. Without it, the session has every scope.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scopes: Option<Vec<Scope>>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct AccountRecovery {
    #[schema(example = "Ilvara")]
    pub name: String,
    /// In any letter case, with or without its hyphens.
    #[schema(example = "7K2M-9QXD-40TB-HV6E-RN3A")]
    pub recovery_code: String,
    #[schema(example = "the first hour of dawn", format = Password)]
    pub new_password: String,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct PasswordChange {
    #[schema(example = "the last hour of light", format = Password)]
    pub password: String,
    #[schema(example = "the first hour of dawn", format = Password)]
    pub new_password: String,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PasswordProof {
    #[schema(example = "the last hour of light", format = Password)]
    pub password: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AccountView {
    pub id: AccountId,
    pub name: String,
    pub created_at: Timestamp,
    /// An account that a proxy signs in has none.
    pub has_password: bool,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Deletion {
    /// The account's own, in any letter case.
    #[schema(example = "Ilvara")]
    pub name: String,
    /// Needed if the account has one.
    #[serde(default)]
    #[schema(example = "the last hour of light", format = Password)]
    pub password: String,
}

/// All that a player may see of their account.
#[derive(Debug, Clone, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AccountExport {
    pub exported_at: Timestamp,
    pub account: AccountView,
    pub heroes: Vec<HeroView>,
    /// The finished duels that are still kept.
    pub replays: Vec<ReplayLine>,
    pub hunts: Vec<HuntReplay>,
    /// The finished matches of Conquest that are still kept.
    pub matches: Vec<ConquestReplay>,
    pub messages: Vec<ChatEntry>,
    /// The account's rows, by table, without any column that holds a secret. Their shape follows the database's.
    #[schema(value_type = BTreeMap<String, Vec<Object>>)]
    pub records: BTreeMap<String, Vec<Map<String, Value>>>,
}

/// A session's access token. The reply also sets the refresh cookie.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Grant {
    /// Send it as `Authorization: Bearer <token>`.
    pub access_token: String,
    /// The seconds for which the token is good.
    pub expires_in: u32,
    pub account: AccountView,
    /// A new recovery code, after signing up or using the old one. It is shown this once.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub recovery_code: Option<String>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RecoveryCode {
    pub recovery_code: String,
}

endpoint! {
    /// Make an account and sign in.
    SignUp: Post "/api/accounts" in "accounts" {
        access: Access::Public,
        id: (),
        input: NewAccount,
        reply: 201 Grant,
        rejections: [NameRejection, PasswordRejection, RegistrationRejection],
    }
}

endpoint! {
    /// Sign in.
    SignIn: Post "/api/auth/login" in "accounts" {
        access: Access::Public,
        id: (),
        input: Credentials,
        reply: 200 Grant,
        rejections: [SignInRejection, BanRejection],
    }
}

endpoint! {
    /// Sign in as whoever the host's proxy has authenticated.
    /// Works only on a server with `proxySignIn`. The first time, it makes the account.
    SignInByProxy: Post "/api/auth/proxy" in "accounts" {
        access: Access::Public,
        id: (),
        input: Nothing,
        reply: 200 Grant,
        rejections: [ProxyRejection, BanRejection],
    }
}

endpoint! {
    /// Trade the refresh cookie for a new access token and a new cookie.
    /// The old cookie works for 30 more seconds, so that several tabs can refresh at once. Using it after that ends
    /// the session, because someone else must have a copy.
    RefreshSession: Post "/api/auth/refresh" in "accounts" {
        access: Access::Public,
        id: (),
        input: Nothing,
        reply: 200 Grant,
        rejections: [SessionRejection],
    }
}

endpoint! {
    /// Sign out.
    /// Ends the session of the refresh cookie and of the access token, whichever are sent.
    SignOut: Post "/api/auth/logout" in "accounts" {
        access: Access::Public,
        id: (),
        input: Nothing,
        reply: 200 Nothing,
        rejections: [],
    }
}

endpoint! {
    /// Set a new password with the recovery code, and sign in.
    /// Ends every other session, revokes every personal token, and replaces the code.
    RecoverAccount: Post "/api/auth/recover" in "accounts" {
        access: Access::Public,
        id: (),
        input: AccountRecovery,
        reply: 200 Grant,
        rejections: [RecoveryRejection, PasswordRejection, BanRejection],
    }
}

endpoint! {
    /// Get the account.
    GetAccount: Get "/api/account" in "accounts" {
        access: Access::Owner(Scope::Read),
        id: (),
        input: Nothing,
        reply: 200 AccountView,
        rejections: [],
    }
}

endpoint! {
    /// Change the password.
    /// Ends every other session, and revokes every personal token.
    ChangePassword: Post "/api/account/password" in "accounts" {
        access: Access::Owner(Scope::Account),
        id: (),
        input: PasswordChange,
        reply: 200 Nothing,
        rejections: [ProofRejection, PasswordRejection],
    }
}

endpoint! {
    /// Replace the recovery code.
    ReplaceRecoveryCode: Post "/api/account/recovery-code" in "accounts" {
        access: Access::Owner(Scope::Account),
        id: (),
        input: PasswordProof,
        reply: 200 RecoveryCode,
        rejections: [ProofRejection],
    }
}

endpoint! {
    /// Export the account.
    ExportAccount: Get "/api/account/export" in "accounts" {
        access: Access::Owner(Scope::Account),
        id: (),
        input: Nothing,
        reply: 200 AccountExport,
        rejections: [],
    }
}

endpoint! {
    /// Delete the account for good.
    /// Its heroes retire, and what they said is removed. Their duels stay, under the name Anonymous, and their hunts go.
    /// Every fight of theirs must be over.
    DeleteAccount: Post "/api/account/deletion" in "accounts" {
        access: Access::Owner(Scope::Account),
        id: (),
        input: Deletion,
        reply: 200 Nothing,
        rejections: [DeletionRejection, ProofRejection, Busy],
    }
}
