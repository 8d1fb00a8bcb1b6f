//! The one way to call the server: by an endpoint's declaration.

use crate::browser::{Pause, random_digest};
use crate::connection::{Fetch, Outage, Waiter, patiently};
use crate::{session, updates};
use gloo_net::http::{self, RequestBuilder};
use leptos::prelude::untrack;
use shared::basics::{Problem, Rejection};
use shared::endpoints::accounts::SessionRejection;
use shared::endpoints::{Access, Endpoint, Method, Operation};

/// The waits, in milliseconds, before a request that got no answer, or a 503, is sent again.
/// A command goes on with the last of them until it has an answer.
const RETRY_PAUSES: [u32; 3] = [300, 1000, 2500];

/// Calls an operation, renewing the access token if it has expired.
pub async fn call<E: Endpoint>(id: E::Id, input: E::Input) -> Result<E::Reply, Problem> {
    parse(&call_for_json::<E>(id, input).await?)
}

/// The same, with the reply as the server wrote it.
pub async fn call_for_json<E: Endpoint>(id: E::Id, input: E::Input) -> Result<String, Problem> {
    Request::new::<E>(id, &input).send_signed_in().await
}

/// For a command that is not worth carrying out late. It gives up when the server is out of reach.
pub async fn try_call<E: Endpoint>(id: E::Id, input: E::Input) -> Result<E::Reply, Problem> {
    parse(&Request { insists: false, ..Request::new::<E>(id, &input) }.send_signed_in().await?)
}

/// Calls a public operation, which never needs a new token.
pub(crate) async fn call_public<E: Endpoint>(id: E::Id, input: E::Input) -> Result<E::Reply, Problem> {
    parse(&Request::new::<E>(id, &input).send().await?)
}

/// A problem that the client found itself. `code` is the key of its sentence.
pub fn trouble(code: &str) -> Problem {
    Problem { status: 0, code: code.into(), title: String::new(), detail: String::new(), arguments: Default::default() }
}

struct Request {
    operation: Operation,
    address: String,
    body: Option<String>,
    /// The same in every attempt, so a command whose answer was lost is not carried out twice.
    idempotency_key: String,
    seat_key: Option<String>,
    /// Whether it is sent until it has an answer.
    insists: bool,
}

impl Request {
    fn new<E: Endpoint>(id: E::Id, input: &E::Input) -> Self {
        let (mut address, mut body) = (E::path(id), None);
        match E::OPERATION.method {
            _ if !E::takes_input() => {}
            Method::Get => address = format!("{address}?{}", serde_urlencoded::to_string(input).unwrap_or_default()),
            Method::Post | Method::Delete => body = serde_json::to_string(input).ok(),
        }
        let seat_key = session::seat_key().filter(|_| address.starts_with("/api/matches/"));
        let Operation { method, access, tag, .. } = E::OPERATION;
        let insists = method != Method::Get && access != Access::Public && tag != "accounts";
        Self { operation: E::OPERATION, address, body, idempotency_key: random_digest().to_string(), seat_key, insists }
    }

    async fn send_signed_in(&self) -> Result<String, Problem> {
        let mut answer = self.send().await;
        if self.seat_key.is_some() {
            return answer;
        }
        let is_refused = matches!(&answer, Err(problem) if problem.status == 401);
        if is_refused && self.operation.access != Access::Public {
            // Another tab may have signed in as someone else, who must not get this command.
            let sender = untrack(session::account_id);
            self.renew().await?;
            if untrack(session::account_id) != sender {
                return Err(SessionRejection::Ended.to_problem());
            }
            answer = self.send().await;
        }
        // The docs page can leave a session with few scopes in the cookie. The game needs a full one.
        if matches!(&answer, Err(problem) if problem.code == "scope-too-small") {
            session::forget();
        }
        answer
    }

    async fn renew(&self) -> Result<(), Problem> {
        let mut outage = None;
        loop {
            match session::renew().await {
                Err(problem) if self.insists && problem.code == "no-connection" => {
                    outage.get_or_insert_with(|| Outage::of(Waiter::Command));
                }
                renewed => return renewed,
            }
        }
    }

    async fn send(&self) -> Result<String, Problem> {
        if self.insists { self.insist().await } else { self.ask().await }
    }

    /// Giving up would leave the player to guess whether the command was carried out, and a second press could repeat it.
    async fn insist(&self) -> Result<String, Problem> {
        let (mut failures, mut outage) = (0, None);
        loop {
            // The rate limit turns a repeat away before the server has looked whether it knows its key.
            let is_put_off = |problem: &Problem| problem.status == 503 || (problem.status == 429 && failures > 0);
            match patiently(self.attempt()).await {
                Some(Ok(answer)) if !answer.as_ref().is_err_and(is_put_off) => return answer,
                Some(_) if failures == 0 => {}
                _ => _ = outage.get_or_insert_with(|| Outage::of(Waiter::Command)),
            }
            Pause::new(RETRY_PAUSES[failures.min(RETRY_PAUSES.len() - 1)]).await;
            failures += 1;
        }
    }

    async fn ask(&self) -> Result<String, Problem> {
        // The server remembers no reply to a request with a password in it, so those are sent only once.
        let has_credentials = self.operation.tag == "accounts" && self.body.is_some();
        let mut pauses = RETRY_PAUSES.into_iter().filter(|_| !has_credentials);
        loop {
            match (self.attempt().await, pauses.next()) {
                (Ok(Err(problem)), Some(milliseconds)) if problem.status == 503 => Pause::new(milliseconds).await,
                (Ok(answer), _) => return answer,
                (Err(_), Some(milliseconds)) => Pause::new(milliseconds).await,
                (Err(_), None) => return Err(trouble("no-connection")),
            }
        }
    }

    /// The outer error is the network's, and the inner one the server's.
    async fn attempt(&self) -> Result<Result<String, Problem>, gloo_net::Error> {
        let method = match self.operation.method {
            Method::Get => http::Method::GET,
            Method::Post => http::Method::POST,
            Method::Delete => http::Method::DELETE,
        };
        let fetch = Fetch::new();
        let mut request = RequestBuilder::new(&self.address).method(method).abort_signal(fetch.signal().as_ref());
        if self.operation.method != Method::Get {
            request = request.header("Idempotency-Key", &self.idempotency_key);
        }
        if let Some(token) = self.seat_key.clone().or_else(session::access_token) {
            request = request.header("Authorization", &format!("Bearer {token}"));
        }
        let request = match &self.body {
            Some(body) => request.header("Content-Type", "application/json").body(body),
            None => request.build(),
        };
        let response = request?.send().await?;
        updates::notice(&response);
        let text = response.text().await?;
        // An error that is not a problem comes from a proxy, which could not reach the server or would not.
        Ok(match response.status() {
            _ if response.ok() => Ok(text),
            500.. => Err(serde_json::from_str(&text)?),
            _ => Err(serde_json::from_str(&text).unwrap_or_else(|_| trouble("proxy-refused"))),
        })
    }
}

fn parse<T: serde::de::DeserializeOwned>(text: &str) -> Result<T, Problem> {
    serde_json::from_str(text).map_err(|_| trouble("client-outdated"))
}
