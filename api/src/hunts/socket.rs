//! The WebSocket of a live hunt: letting its player in, and passing messages. A hunt runs for as long as its socket does.

use super::live;
use crate::app::App;
use crate::failure::Failure;
use crate::http::caller::authenticate;
use crate::http::{Claim, PathRecord, client_address};
use crate::limits::Pace;
use crate::storage::to_json;
use actix_web::web::Payload;
use actix_web::{HttpRequest, HttpResponse};
use actix_ws::{AggregatedMessage, AggregatedMessageStream, CloseCode, Session};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use shared::basics::{AccountId, HuntId};
use shared::endpoints::hunts::SocketRejection;
use shared::endpoints::refusals::{AccessRejection, RecordRejection};
use shared::endpoints::{PathId, Scope};
use shared::hunts::{ToClient, ToServer};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;
use tokio::time::timeout;

/// A client that sends nothing for this long, or reads nothing, is taken to be gone.
pub const PATIENCE: Duration = Duration::from_secs(3);
pub const SILENT: SocketRejection = SocketRejection::Silent { seconds: PATIENCE.as_secs() };
const MAX_MESSAGE_BYTES: usize = 2048;
const MESSAGES_A_SECOND: NonZeroU32 = NonZeroU32::new(200).unwrap();

pub struct Socket {
    session: Session,
    messages: AggregatedMessageStream,
    /// It counts the protocol's own frames too.
    allowance: DefaultDirectRateLimiter,
}

pub fn open_socket(app: Arc<App>, request: &HttpRequest, payload: Payload) -> Result<HttpResponse, Failure> {
    let address = client_address(&app, request);
    app.limits.count_address(address, Pace::Ordinary, &mut None)?;
    let id = HuntId::parse(request.match_info().get("id")).ok_or(RecordRejection::NotFound)?;
    let place = app.limits.open_stream(address)?;
    let (response, session, frames) = actix_ws::handle(request, payload).map_err(|_| SocketRejection::NotASocket)?;
    let messages = frames.max_frame_size(MAX_MESSAGE_BYTES).aggregate_continuations();
    let allowance = RateLimiter::direct(Quota::per_second(MESSAGES_A_SECOND));
    let mut socket = Socket { session, allowance, messages: messages.max_continuation_size(MAX_MESSAGE_BYTES) };
    actix_web::rt::spawn(async move {
        let played = async {
            let (account, claim) = admit(&app, id, &mut socket).await?;
            live::play(&app, id, (account, &claim.locks), &mut socket).await
        };
        let problem = played.await.err().map(|failure| failure.into_problem().into());
        _ = socket.send(&ToClient::Stopped { problem }).await;
        _ = timeout(PATIENCE, socket.session.close(Some(CloseCode::Normal.into()))).await;
        drop(place);
    });
    Ok(response)
}

/// The token is all that counts, and no cookie does, so a page of another site gains nothing by connecting.
async fn admit(app: &Arc<App>, id: HuntId, socket: &mut Socket) -> Result<(AccountId, Claim), Failure> {
    let Ok(Some(Ok(ToServer::Hello { token }))) = timeout(PATIENCE, socket.receive()).await else {
        return Err(AccessRejection::NoToken.into());
    };
    let caller = authenticate(app, &token).await?;
    caller.may(Scope::Play, None)?;
    app.limits.count_account(caller.account, &mut None)?;
    let claim = Some(id.claim(app).await?).filter(|claim| claim.owners.contains(&caller.account));
    Ok((caller.account, claim.ok_or(RecordRejection::NotYours)?))
}

impl Socket {
    /// None once the connection has ended, or has broken the protocol or its limit of size.
    pub async fn receive(&mut self) -> Option<Result<ToServer, SocketRejection>> {
        loop {
            let message = self.messages.recv().await?.ok()?;
            if self.allowance.check().is_err() {
                return Some(Err(SocketRejection::Flood { max: MESSAGES_A_SECOND.get() }));
            }
            let text = match message {
                AggregatedMessage::Text(text) => text,
                AggregatedMessage::Binary(_) => return Some(Err(SocketRejection::Unreadable)),
                AggregatedMessage::Close(_) => return None,
                AggregatedMessage::Pong(_) => continue,
                AggregatedMessage::Ping(bytes) => {
                    self.session.pong(&bytes).await.ok()?;
                    continue;
                }
            };
            return Some(serde_json::from_str(&text).map_err(|_| SocketRejection::Unreadable));
        }
    }

    pub async fn send(&mut self, message: &ToClient) -> Result<(), Failure> {
        let sent = timeout(PATIENCE, self.session.text(to_json(message)?)).await;
        if matches!(sent, Ok(Ok(()))) { Ok(()) } else { Err(SILENT.into()) }
    }
}
