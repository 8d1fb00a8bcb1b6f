//! Who is signed in. The access token lives only in memory; the refresh cookie brings it back after a reload.

use crate::api::call_public;
use crate::browser::{recall, remember};
use crate::{attention, summons};
use leptos::prelude::*;
use shared::basics::{AccountId, Problem};
use shared::endpoints::Nothing;
use shared::endpoints::accounts::{AccountView, Grant, RefreshSession, SignOut};
use std::cell::RefCell;

/// Scripts cannot see the cookie, so this notes whether there is one worth trying.
const HAS_COOKIE: &str = "signed-in";

thread_local! {
    static ACCOUNT: ArcRwSignal<Option<AccountView>> = ArcRwSignal::new(None);
    static ACCESS_TOKEN: RefCell<Option<String>> = const { RefCell::new(None) };
    static SEAT_KEY: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// The signed-in account. Reading it in a view keeps that view up to date.
pub fn account() -> Option<AccountView> {
    ACCOUNT.with(|account| account.get())
}

pub fn account_id() -> Option<AccountId> {
    account().map(|account| account.id)
}

/// Whether someone is signed in at this moment. No view follows it.
pub fn is_signed_in() -> bool {
    untrack(account).is_some()
}

pub fn begin(grant: &Grant) {
    set(Some(grant));
}

pub async fn sign_out() -> Result<(), Problem> {
    call_public::<SignOut>((), Nothing {}).await.map(|_| set(None))
}

/// For a session that is over on the server already.
pub fn forget() {
    set(None);
}

pub fn access_token() -> Option<String> {
    ACCESS_TOKEN.with_borrow(Clone::clone)
}

/// While there is one, it speaks for the match that is shown, whoever is signed in.
pub fn hold_seat_key(key: Option<String>) {
    SEAT_KEY.set(key);
}

pub fn seat_key() -> Option<String> {
    SEAT_KEY.with_borrow(Clone::clone)
}

pub(crate) async fn restore() {
    if recall(HAS_COOKIE).as_deref() == Some("true") {
        _ = renew().await;
    }
}

pub(crate) async fn renew() -> Result<(), Problem> {
    let renewed = call_public::<RefreshSession>((), Nothing {}).await;
    match &renewed {
        Ok(grant) => set(Some(grant)),
        Err(problem) if problem.status == 401 => set(None),
        Err(_) => {}
    }
    renewed.map(drop)
}

fn set(grant: Option<&Grant>) {
    remember(HAS_COOKIE, &grant.is_some().to_string());
    ACCESS_TOKEN.set(grant.map(|grant| grant.access_token.clone()));
    let account = grant.map(|grant| grant.account.clone());
    ACCOUNT.with(|current| {
        if *current.read_untracked() != account {
            current.set(account);
            attention::resume();
            summons::resume();
        }
    });
}

/// The key under which the browser remembers something for the signed-in account. The moment of its making tells an
/// account from one with the same id in an earlier database.
pub(crate) fn own_key(name: &str) -> String {
    untrack(account).map_or("nobody".into(), |account| format!("{name}.{}.{}", account.id, account.created_at.0))
}
