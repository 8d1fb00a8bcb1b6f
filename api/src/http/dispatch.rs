//! The way of every request to its operation: the method, the rate limits, the token, and back with a reply.

use super::gate::Visit;
use super::routes::{Route, Routes};
use super::trace::OperationId;
use super::{cors, proxy, reply};
use crate::app::App;
use crate::failure::{Failure, contain};
use crate::limits::{Allowance, Pace};
use actix_web::middleware::Condition;
use actix_web::web::{self, Payload, ServiceConfig};
use actix_web::{HttpRequest, HttpResponse};
use shared::endpoints::Access;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

pub fn mount(routes: Routes, app: &Arc<App>, config: &mut ServiceConfig) {
    let mut paths: BTreeMap<&str, Vec<Route>> = BTreeMap::new();
    for route in routes.0 {
        paths.entry(route.operation.path).or_default().push(route);
    }
    for (path, methods) in paths {
        let is_open = methods.iter().all(|route| route.manner.is_open_to_other_sites);
        let (app, methods) = (app.clone(), Rc::<[_]>::from(methods));
        let handler = move |request, payload| dispatch(app.clone(), methods.clone(), request, payload);
        config.service(web::resource(path).wrap(Condition::new(is_open, cors::open())).to(handler));
    }
}

async fn dispatch(app: Arc<App>, methods: Rc<[Route]>, request: HttpRequest, payload: Payload) -> HttpResponse {
    let asked = if request.method() == "HEAD" { "GET" } else { request.method().as_str() };
    let Some(route) = methods.iter().find(|route| route.operation.method.as_str() == asked) else {
        let allowed: Vec<_> = methods.iter().map(|route| route.operation.method.as_str()).collect();
        return reply::wrong_method(&allowed.join(", "));
    };
    let (mut visit, mut allowance) = (Visit::new(app, request), None);
    let mut response = contain(pace(route, &mut visit, payload, &mut allowance)).await.unwrap_or_else(reply::problem);
    allowance.into_iter().for_each(|allowance| reply::tell_allowance(&mut response, allowance));
    response.extensions_mut().insert(OperationId(route.id()));
    response
}

/// The address is counted before the token is looked up, so a flood does not reach the database. Only a move is
/// tried first, since nothing else tells whether it is legal.
async fn pace(
    route: &Route,
    visit: &mut Visit,
    payload: Payload,
    left: &mut Option<Allowance>,
) -> Result<HttpResponse, Failure> {
    let (app, pace) = (visit.app.clone(), route.manner.pace);
    let address = proxy::client_address(&app, &visit.request);
    let count_account =
        |visit: &Visit, left: &mut _| visit.account().map_or(Ok(()), |it| app.limits.count_account(it, left));
    if matches!(pace, Pace::Move | Pace::Free) {
        let result = async {
            identify(route, visit).await?;
            serve(route, visit, payload).await
        }
        .await;
        if pace == Pace::Move && result.is_err() {
            app.limits.count_address(address, pace, left)?;
            count_account(visit, left)?;
        }
        return result;
    }
    app.limits.count_address(address, pace, left)?;
    identify(route, visit).await?;
    count_account(visit, left)?;
    serve(route, visit, payload).await
}

async fn identify(route: &Route, visit: &mut Visit) -> Result<(), Failure> {
    if let Access::Owner(scope) = route.operation.access {
        visit.caller = Some(visit.authorise(scope).await?);
    }
    Ok(())
}

async fn serve(route: &Route, visit: &mut Visit, payload: Payload) -> Result<HttpResponse, Failure> {
    let mut response = (route.serve)(visit, payload).await?;
    visit.cookie.as_ref().map_or(Ok(()), |cookie| response.add_cookie(cookie)).map_err(Failure::fault)?;
    Ok(response)
}
