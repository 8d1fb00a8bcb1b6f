//! What the server says about itself.

use crate::failure::Failure;
use crate::http::{Routes, Visit};
use shared::content::Content;
use shared::endpoints::Nothing;
use shared::endpoints::server::{GetContent, GetHealth, Health};

pub fn mount(routes: &mut Routes) {
    routes.direct::<GetHealth>(get_health);
    routes.direct::<GetContent>(get_content);
}

async fn get_health(visit: &mut Visit, _: Nothing) -> Result<Health, Failure> {
    visit.app.database.reader().ping().await?;
    Ok(Health { status: "ok".into(), version: env!("CARGO_PKG_VERSION").into() })
}

async fn get_content(visit: &mut Visit, _: Nothing) -> Result<Content, Failure> {
    Ok(visit.app.content.clone())
}
