//! The three ways into an account: signing up, signing in, and the recovery code.

use crate::recovery_code::RecoveryCode;
use atlas::Terrain;
use kit::widgets::{Form, Screen, TextField};
use kit::{api, links, session, t};
use leptos::prelude::*;
use shared::endpoints::Nothing;
use shared::endpoints::accounts::{
    AccountRecovery, Credentials, Grant, MIN_PASSWORD_CHARACTERS, NewAccount, RecoverAccount, SignIn, SignInByProxy,
    SignUp,
};
use shared::endpoints::server::Registration;

pub fn sign_up() -> AnyView {
    if session::is_signed_in() {
        return signed_up();
    }
    let registration = kit::server().registration;
    if registration == Registration::Closed {
        return closed();
    }
    let (name, password, code) = (RwSignal::default(), RwSignal::default(), RwSignal::new(None));
    let invite = (registration == Registration::Invite).then(RwSignal::default);
    let ask_invite = |value| view! { <TextField label=t!("invite") value purpose="off" hint=t!("invite-hint") /> };
    let submit = move || {
        let new = NewAccount { name: name.get(), password: password.get(), invite: invite.map(|it| it.get()) };
        async move { api::call::<SignUp>((), new).await.map(|grant| begin_with_code(grant, code)) }
    };
    view! {
        <Gatehouse title=t!("sign-up") code next=links::NEW_HERO>
            <ProxyButton arrive=|| links::replace(links::HEROES) />
            <Form submit button=t!("sign-up")>
                {invite.map(ask_invite)}
                <TextField label=t!("account-name") value=name purpose="username" hint=t!("account-name-hint") />
                <NewPassword label=t!("password") value=password />
            </Form>
            <a class="aside" href=links::SIGN_IN>
                {t!("sign-up-has-account")}
            </a>
        </Gatehouse>
    }
    .into_any()
}

fn closed() -> AnyView {
    view! {
        <Gatehouse title=t!("sign-up")>
            <ProxyButton arrive=|| links::replace(links::HEROES) alone=true />
            {(!kit::server().proxy_sign_in).then(|| view! { <p>{t!("registration-closed")}</p> })}
            <a class="aside" href=links::SIGN_IN>
                {t!("sign-up-has-account")}
            </a>
        </Gatehouse>
    }
    .into_any()
}

/// Shown only where the host's proxy has already asked who is there. Unless it is `alone`, a form with a password follows.
#[component]
fn ProxyButton(arrive: fn(), #[prop(optional)] alone: bool) -> impl IntoView {
    let submit = move || async move {
        session::begin(&api::call::<SignInByProxy>((), Nothing {}).await?);
        arrive();
        Ok(())
    };
    kit::server().proxy_sign_in.then(|| {
        view! {
            <Form submit button=t!("sign-in-proxy")>
                <p>{t!("sign-in-proxy-hint")}</p>
            </Form>
            {(!alone).then(|| view! { <p class="or-password">{t!("sign-in-or-password")}</p> })}
        }
    })
}

/// What a reload finds in place of the recovery code, which no browser keeps.
fn signed_up() -> AnyView {
    view! {
        <Gatehouse title=t!("sign-up")>
            <p>{t!("sign-up-done")}</p>
            <a class="button sand" href=links::HEROES>
                {t!("roster")}
            </a>
            <a class="aside" href=links::SETTINGS>
                {t!("recovery-code-replace")}
            </a>
        </Gatehouse>
    }
    .into_any()
}

pub fn sign_in() -> AnyView {
    sign_in_then(|| links::replace(&links::onward(links::HEROES)))
}

/// Stands in for a screen that needs an account, and gives way to it.
pub fn sign_in_here() -> AnyView {
    sign_in_then(|| {})
}

fn sign_in_then(arrive: fn()) -> AnyView {
    let (name, password) = (RwSignal::default(), RwSignal::default());
    let submit = move || {
        let credentials = Credentials { name: name.get(), password: password.get(), scopes: None };
        async move {
            session::begin(&api::call::<SignIn>((), credentials).await?);
            arrive();
            Ok(())
        }
    };
    // A player may have handed on their own address of a duel.
    let duel = location_pathname().and_then(|path| path.strip_prefix("/duels/")?.parse().ok());
    view! {
        <Gatehouse title=t!("sign-in")>
            <ProxyButton arrive />
            <Form submit button=t!("sign-in")>
                <TextField label=t!("account-name") value=name purpose="username" />
                <TextField label=t!("password") value=password purpose="current-password" />
            </Form>
            {duel
                .map(|duel| {
                    view! {
                        <a class="aside" href=links::watch(duel)>
                            {t!("watch-instead")}
                        </a>
                    }
                })}
            <a class="aside" href=links::SIGN_UP>
                {t!("sign-in-no-account")}
            </a>
            <a class="aside" href=links::RECOVER>
                {t!("sign-in-forgotten")}
            </a>
        </Gatehouse>
    }
    .into_any()
}

pub fn recover() -> AnyView {
    let (name, old_code, password) = (RwSignal::default(), RwSignal::default(), RwSignal::default());
    let code = RwSignal::new(None);
    let submit = move || {
        let claim = AccountRecovery { name: name.get(), recovery_code: old_code.get(), new_password: password.get() };
        async move { api::call::<RecoverAccount>((), claim).await.map(|grant| begin_with_code(grant, code)) }
    };
    view! {
        <Gatehouse title=t!("recover") code>
            <Form submit button=t!("recover-submit")>
                <TextField label=t!("account-name") value=name purpose="username" />
                <TextField label=t!("recovery-code") value=old_code purpose="off" hint=t!("recover-hint") />
                <NewPassword label=t!("password-new") value=password />
            </Form>
        </Gatehouse>
    }
    .into_any()
}

#[component]
pub fn NewPassword(label: String, value: RwSignal<String>) -> impl IntoView {
    let hint = t!("password-hint", min = MIN_PASSWORD_CHARACTERS);
    view! { <TextField label value purpose="new-password" hint /> }
}

fn begin_with_code(grant: Grant, code: RwSignal<Option<String>>) {
    session::begin(&grant);
    code.try_set(grant.recovery_code);
}

/// Holds a form until that yields a recovery code, and then shows the code and the way on to `next`.
#[component]
fn Gatehouse(
    title: String,
    #[prop(optional)] code: RwSignal<Option<String>>,
    #[prop(default = links::HEROES)] next: &'static str,
    children: Children,
) -> impl IntoView {
    let show_code = move |code| {
        view! {
            <h2>{t!("recovery-code")}</h2>
            <RecoveryCode code />
            <button class="button sand" on:click=move |_| links::replace(next)>
                {t!("recovery-code-kept")}
            </button>
        }
    };
    view! {
        <Screen title terrain=Terrain::from_id("town") back=links::TITLE>
            <section class="sheet narrow vellum">
                <div class="stack" hidden=move || code.read().is_some()>
                    {children()}
                </div>
                {move || code.get().map(show_code)}
            </section>
        </Screen>
    }
}
