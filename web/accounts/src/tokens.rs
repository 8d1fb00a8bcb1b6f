//! Making and revoking personal tokens.

use kit::widgets::{Check, Confirmation, CopyField, Form, TextField, complain, fetched, notify};
use kit::words::{about, moment, name};
use kit::{api, links, t};
use leptos::prelude::*;
use leptos::task::spawn_local;
use shared::endpoints::tokens::{CreateToken, IssuedToken, ListTokens, NewToken, RevokeToken, TokenView};
use shared::endpoints::{Nothing, Scope};

/// A new password revokes them all.
#[component]
pub fn Tokens(password_changes: Trigger) -> impl IntoView {
    let load = move || {
        password_changes.track();
        api::call::<ListTokens>((), Nothing {})
    };
    view! {
        <section class="sheet vellum tokens">
            <h2>{t!("tokens")}</h2>
            <p>
                {t!("tokens-about")} " " <a href=links::API_DOCS rel="external">
                    {t!("title-api")}
                </a>
            </p>
            {fetched(load, |list| ring(RwSignal::new(list.tokens)))}
        </section>
    }
}

fn ring(tokens: RwSignal<Vec<TokenView>>) -> AnyView {
    let (label, issued) = (RwSignal::<String>::default(), RwSignal::new(None::<IssuedToken>));
    let choices = Scope::PERSONAL.map(|scope| (scope, RwSignal::new(scope == Scope::Read)));
    let submit = move || {
        let scopes = choices.iter().filter(|(_, checked)| checked.get()).map(|&(scope, _)| scope).collect();
        let new = NewToken { name: label.get(), scopes };
        async move {
            let made = api::call::<CreateToken>((), new).await?;
            tokens.try_update(|tokens| tokens.insert(0, made.token.clone()));
            label.try_update(String::clear);
            issued.try_set(Some(made));
            Ok(())
        }
    };
    let choice = |(scope, checked): (Scope, _)| {
        view! { <Check label=name("scope", scope.id()) hint=about("scope", scope.id()) checked /> }
    };
    let secret = move || {
        let IssuedToken { secret, token } = issued.get().filter(|made| tokens.read().contains(&made.token))?;
        Some(view! {
            <div class="token-secret" role="status">
                <p>{t!("token-once", name = token.name)}</p>
                <CopyField label=t!("token") text=secret copied=t!("token-copied") />
            </div>
        })
    };
    view! {
        <Form submit button=t!("token-make")>
            <TextField label=t!("token-name") value=label purpose="off" />
            <div role="group" aria-label=t!("token-scopes-label")>
                {choices.map(choice)}
            </div>
        </Form>
        {secret}
        <ul>
            <For each=move || tokens.get() key=|token| token.id let:token>
                <Token token tokens />
            </For>
        </ul>
    }
    .into_any()
}

#[component]
fn Token(token: TokenView, tokens: RwSignal<Vec<TokenView>>) -> impl IntoView {
    let TokenView { id, name: label, scopes, created_at, used_at } = token;
    let is_asking = RwSignal::new(false);
    let revoke = move || {
        spawn_local(async move {
            match api::call::<RevokeToken>(id, Nothing {}).await {
                Ok(left) => {
                    tokens.try_set(left.tokens);
                    notify(t!("token-revoked"));
                }
                Err(problem) => complain(&problem),
            }
        });
    };
    let scopes = scopes.iter().map(|scope| name("scope", scope.id())).collect::<Vec<_>>().join(", ");
    let used = used_at.map_or_else(|| t!("token-unused"), |time| t!("token-used", time = moment(time)));
    let question = t!("token-revoke-question", name = label.as_str());
    let title = t!("token-revoke-named", name = label.as_str());
    view! {
        <li class="spread">
            <p>
                <strong>{label}</strong>
                <small>{scopes}</small>
                <small>{t!("token-made", time = moment(created_at))}</small>
                <small>{used}</small>
            </p>
            <button class="button" aria-label=title on:click=move |_| is_asking.set(true)>
                {t!("token-revoke")}
            </button>
            <Confirmation is_asking question deed=t!("token-revoke") way_out=t!("token-keep") confirm=revoke />
        </li>
    }
}
