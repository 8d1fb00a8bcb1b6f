//! Turning results into responses.

use crate::failure::Failure;
use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, HttpResponseBuilder};
use shared::endpoints::refusals::ServerRejection;

pub const JSON: &str = "application/json";
pub const PROBLEM_JSON: &str = "application/problem+json";

pub fn json(status: u16, body: String) -> HttpResponse {
    with_status(status).content_type(JSON).body(body)
}

pub fn problem(failure: impl Into<Failure>) -> HttpResponse {
    let problem = failure.into().into_problem();
    let mut response = with_status(problem.status);
    match problem.status {
        401 => response.insert_header((header::WWW_AUTHENTICATE, "Bearer")),
        429 | 503 => {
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
