//! Turning results into responses.

use crate::failure::Failure;
use crate::limits::Allowance;
use actix_web::http::StatusCode;
use actix_web::http::header::{self, EntityTag, HeaderName, IfNoneMatch};
use actix_web::web::Bytes;
use actix_web::{HttpMessage, HttpRequest, HttpResponse, HttpResponseBuilder};
use futures_util::TryStreamExt;
use futures_util::stream::LocalBoxStream;
use shared::basics::Digest;
use shared::endpoints::refusals::ServerRejection;

pub const JSON: &str = "application/json";
pub const PROBLEM_JSON: &str = "application/problem+json";
/// Those that come with `Retry-After`.
pub const PASSING_STATUSES: [u16; 2] = [429, 503];
pub const ALLOWANCE_HEADERS: [(&str, &str); 3] = [
    ("ratelimit-limit", "how many requests it allows at once."),
    ("ratelimit-remaining", "how many are left."),
    ("ratelimit-reset", "the seconds until all are there again."),
];

/// How a successful reply is written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Json,
    JsonLines,
    ServerSentEvents,
}

impl Format {
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Json => JSON,
            Self::JsonLines => "application/x-ndjson",
            Self::ServerSentEvents => "text/event-stream",
        }
    }
}

/// A failure on the way breaks the connection, so that no reader takes a part for the whole.
pub fn stream(format: Format, pieces: LocalBoxStream<'static, Result<String, Failure>>) -> HttpResponse {
    let mut response = HttpResponse::Ok();
    if format == Format::ServerSentEvents {
        // Neither a compressor nor a proxy may hold an event back.
        response.insert_header(header::ContentEncoding::Identity).insert_header(("X-Accel-Buffering", "no"));
    }
    let pieces = pieces
        .map_ok(Bytes::from)
        .inspect_err(|failure| tracing::error!(cause = ?failure.to_string(), "a stream failed"));
    response.content_type(format.media_type()).streaming(pieces)
}

pub fn json(status: u16, body: String) -> HttpResponse {
    with_status(status).content_type(JSON).body(body)
}

/// The client may keep what `send` makes, but must ask each time whether it has changed.
pub fn unless_known(
    request: &HttpRequest,
    hash: Digest,
    send: impl FnOnce(&mut HttpResponseBuilder) -> HttpResponse,
) -> HttpResponse {
    let tag = EntityTag::new_weak(hash.to_string());
    let is_known =
        matches!(request.get_header(), Some(IfNoneMatch::Items(known)) if known.iter().any(|old| old.weak_eq(&tag)));
    let mut response = if is_known { HttpResponse::NotModified() } else { HttpResponse::Ok() };
    response.insert_header(header::ETag(tag)).insert_header((header::CACHE_CONTROL, "no-cache"));
    if is_known { response.finish() } else { send(&mut response) }
}

pub fn tell_allowance(response: &mut HttpResponse, Allowance { limit, remaining, reset_seconds }: Allowance) {
    for ((name, _), value) in ALLOWANCE_HEADERS.into_iter().zip([limit.into(), remaining.into(), reset_seconds]) {
        response.headers_mut().insert(HeaderName::from_static(name), value.into());
    }
}

pub fn problem(failure: impl Into<Failure>) -> HttpResponse {
    let problem = failure.into().into_problem();
    let mut response = with_status(problem.status);
    match problem.status {
        401 => response.insert_header((header::WWW_AUTHENTICATE, "Bearer")),
        status if PASSING_STATUSES.contains(&status) => {
            let seconds = problem.arguments.get("seconds").and_then(serde_json::Value::as_u64);
            response.insert_header((header::RETRY_AFTER, seconds.unwrap_or(1)))
        }
        _ => &mut response,
    };
    response.content_type(PROBLEM_JSON).json(problem)
}

/// `allowed` lists the methods that the address does take.
pub fn wrong_method(allowed: &str) -> HttpResponse {
    let mut response = problem(ServerRejection::WrongMethod);
    if let Ok(allowed) = allowed.parse() {
        response.headers_mut().insert(header::ALLOW, allowed);
    }
    response
}

fn with_status(status: u16) -> HttpResponseBuilder {
    HttpResponse::build(StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR))
}
