//! Reading a request's query, body and idempotency key.

use super::reply::JSON;
use crate::failure::Failure;
use crate::storage::to_json;
use crate::transaction::idempotency::IdempotencyKey;
use actix_web::http::header::ContentLength;
use actix_web::web::Payload;
use actix_web::{HttpMessage, HttpRequest};
use serde::de::{DeserializeOwned, IgnoredAny};
use shared::basics::{Hasher, without_place};
use shared::endpoints::refusals::{
    BodyRejection, InputRejection, KeyRejection, MAX_BODY_BYTES, MAX_BODY_SECONDS, MAX_KEY_CHARACTERS,
};
use shared::endpoints::{Endpoint, Method};
use std::fmt::Display;
use std::time::Duration;
use tokio::time::timeout;

pub const IDEMPOTENCY_KEY: &str = "Idempotency-Key";
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub async fn read<E: Endpoint>(request: &HttpRequest, payload: Payload) -> Result<E::Input, Failure> {
    if !E::takes_input() {
        return Ok(from_query("")?);
    }
    if E::OPERATION.method == Method::Get {
        return Ok(from_query(request.query_string())?);
    }
    let body = json_object(request, payload).await?;
    Ok(serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_slice(&body)).map_err(invalid)?)
}

fn from_query<T: DeserializeOwned>(query: &str) -> Result<T, InputRejection> {
    let pairs = form_urlencoded::parse(query.as_bytes());
    serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(pairs)).map_err(invalid)
}

/// The body, once it is known to be a well-formed JSON object of a bearable size.
async fn json_object(request: &HttpRequest, payload: Payload) -> Result<Vec<u8>, Failure> {
    if !request.content_type().eq_ignore_ascii_case(JSON) {
        return Err(BodyRejection::NotJson.into());
    }
    let too_large = BodyRejection::TooLarge { max: MAX_BODY_BYTES };
    if request.get_header().is_some_and(|ContentLength(bytes)| bytes > MAX_BODY_BYTES as usize) {
        return Err(too_large.into());
    }
    let arriving = payload.to_bytes_limited(MAX_BODY_BYTES as usize);
    let timely = timeout(Duration::from_secs(MAX_BODY_SECONDS.into()), arriving).await;
    let limited = timely.map_err(|_| BodyRejection::TooSlow { seconds: MAX_BODY_SECONDS })?;
    let received = limited.map_err(|_| too_large)?.unwrap_or_default();
    let body = received.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&received);
    serde_json::from_slice::<IgnoredAny>(body)
        .map_err(|error| BodyRejection::Malformed { line: error.line() as u64, column: error.column() as u64 })?;
    // Serde would also fill a struct from an array.
    if !body.trim_ascii_start().starts_with(b"{") {
        return Err(InputRejection::Invalid { field: TOP.into(), fault: "expected an object".into() }.into());
    }
    Ok(body.to_vec())
}

/// Stands for the input as a whole.
const TOP: &str = "$";

fn invalid(error: serde_path_to_error::Error<impl Display>) -> InputRejection {
    let field = if error.path().iter().next().is_some() { error.path().to_string() } else { TOP.into() };
    InputRejection::Invalid { field, fault: without_place(&error.inner().to_string()).into() }
}

/// The fingerprint covers the parsed input, so a retry may lay its JSON out differently.
pub fn idempotency_key<E: Endpoint>(
    request: &HttpRequest,
    id: E::Id,
    input: &E::Input,
) -> Result<Option<IdempotencyKey>, Failure> {
    let Some(header) = request.headers().get(IDEMPOTENCY_KEY) else { return Ok(None) };
    let key = header.to_str().ok().filter(|key| (1..=MAX_KEY_CHARACTERS as usize).contains(&key.len()));
    let key = key.ok_or(KeyRejection::Malformed { max: MAX_KEY_CHARACTERS })?;
    let fingerprint = Hasher::new(E::OPERATION.name).text(E::path(id)).text(to_json(input)?).finish();
    Ok(Some(IdempotencyKey { key: key.into(), fingerprint }))
}
