//! All that a server answers: the operations, their docs, the hunts' sockets and the client.

mod client;
mod docs;
mod operations;

pub use client::build_name;
pub use operations::routes;

use crate::app::App;
use crate::http::{cors, dispatch, reply, trace};
use crate::hunts;
use actix_web::body::MessageBody;
use actix_web::dev::{ServiceFactory, ServiceRequest, ServiceResponse};
use actix_web::http::header;
use actix_web::middleware::{Compress, DefaultHeaders, from_fn};
use actix_web::web;
use shared::endpoints::hunts::SOCKET_PATH;
use shared::endpoints::server::BUILD_HEADER;
use std::sync::Arc;

/// Nothing loads from another host, and no markup can bring its own scripts or styles.
const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; \
    object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// The whole site, for one worker thread.
pub fn site(
    app: Arc<App>,
) -> actix_web::App<
    impl ServiceFactory<
        ServiceRequest,
        Config = (),
        Response = ServiceResponse<impl MessageBody>,
        Error = actix_web::Error,
        InitError = (),
    >,
> {
    let headers = DefaultHeaders::new()
        .add((header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY))
        .add((header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .add((header::REFERRER_POLICY, "no-referrer"))
        .add((header::CACHE_CONTROL, "no-store"))
        .add((BUILD_HEADER, app.build.as_str()));
    let (traced, hunted) = (app.clone(), app.clone());
    let socket = move |request, payload| {
        std::future::ready(hunts::open_socket(hunted.clone(), &request, payload).unwrap_or_else(reply::problem))
    };
    actix_web::App::new()
        .wrap(headers)
        .wrap(Compress::default())
        .wrap(from_fn(move |request, next| trace::follow(traced.clone(), request, next)))
        .configure(docs::mount)
        .service(web::resource("/api/resolver/{file}").wrap(cors::open()).to(client::resolver))
        .service(web::resource(SOCKET_PATH).to(socket))
        .configure(|config| dispatch::mount(operations::routes_of(&app), &app, config))
        .default_service(web::to(client::serve))
}
