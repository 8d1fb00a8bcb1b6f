//! The spec, and the interactive docs that show it.

use crate::failure::Failure;
use crate::http::{cors, reply};
use actix_web::http::header;
use actix_web::web::{self, ServiceConfig};
use actix_web::{HttpResponse, Resource, Route, guard};
use shared::endpoints::refusals::RecordRejection;
use std::sync::{Arc, LazyLock};
use utoipa_swagger_ui::Config;

const SPEC_PATH: &str = "/api/openapi.json";
/// Swagger UI styles its elements inline.
const DOCS_POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
    object-src 'none'; base-uri 'none'; frame-ancestors 'none'";

static SPEC: LazyLock<Result<String, serde_json::Error>> = LazyLock::new(|| super::routes().spec());

pub fn mount(config: &mut ServiceConfig) {
    config
        .service(read_only(web::resource(SPEC_PATH), web::to(spec)).wrap(cors::open()))
        .service(read_only(web::resource(["/api/docs", "/api/docs/"]), web::to(page)))
        .service(read_only(web::resource("/api/docs/{file}"), web::to(file)));
}

fn read_only(resource: Resource, route: Route) -> Resource {
    let refuse = web::to(async || reply::wrong_method("GET"));
    resource.route(route.guard(guard::Any(guard::Get()).or(guard::Head()))).default_service(refuse)
}

async fn spec() -> HttpResponse {
    SPEC.as_ref().map_or_else(|error| reply::problem(Failure::fault(error)), |spec| reply::json(200, spec.clone()))
}

async fn page() -> HttpResponse {
    HttpResponse::Ok()
        .content_type(header::ContentType::html())
        .insert_header((header::CONTENT_SECURITY_POLICY, DOCS_POLICY))
        .body(include_str!("docs.html"))
}

async fn file(name: web::Path<String>) -> HttpResponse {
    let config = Config::from(SPEC_PATH).validator_url("none").use_base_layout().try_it_out_enabled(true);
    match utoipa_swagger_ui::serve(&name, Arc::new(config)) {
        Ok(Some(file)) => HttpResponse::Ok().content_type(file.content_type).body(file.bytes.into_owned()),
        Ok(None) => reply::problem(RecordRejection::NotFound),
        Err(error) => reply::problem(Failure::fault(error)),
    }
}
