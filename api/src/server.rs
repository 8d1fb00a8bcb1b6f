//! What the server says about itself.

use crate::app::Hosting;
use crate::deadlines;
use crate::failure::Failure;
use crate::http::{Routes, Visit};
use crate::limits::Pace;
use crate::transaction::Transaction;
use shared::endpoints::Nothing;
use shared::endpoints::refusals::ServerRejection;
use shared::endpoints::server::{GetContent, GetHealth, GetMap, GetReadiness, GetServer, Health, ServerView};

pub fn mount(routes: &mut Routes) {
    routes.direct::<GetHealth>(async |_: &mut Visit, _| Ok(healthy())).pace = Pace::Free;
    routes.query::<GetReadiness>(get_readiness).pace = Pace::Free;
    routes.direct::<GetServer>(get_server);
    routes.fixed::<GetContent>(|app| app.content.clone());
    routes.fixed::<GetMap>(|app| app.content.map.clone());
}

fn healthy() -> Health {
    Health { status: "ok".into(), version: env!("CARGO_PKG_VERSION").into() }
}

/// The heartbeat is a write, so a disk that is full shows here too.
async fn get_readiness(transaction: &Transaction, (): (), _: Nothing) -> Result<Health, Failure> {
    if transaction.app.hub.is_closed() {
        return Err(ServerRejection::Busy.into());
    }
    if deadlines::is_awake(transaction).await? { Ok(healthy()) } else { Err(ServerRejection::Unavailable.into()) }
}

async fn get_server(visit: &mut Visit, _: Nothing) -> Result<ServerView, Failure> {
    let (&Hosting { registration, remote_user, history_days, dev, .. }, clock) = (&visit.app.hosting, &visit.app.clock);
    Ok(ServerView {
        registration,
        proxy_sign_in: remote_user,
        history_days,
        dev,
        speed: clock.speed(),
        now: clock.now(),
    })
}
