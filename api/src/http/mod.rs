//! HTTP: mounting the declared endpoints, and describing them.

pub(crate) mod caller;
mod catalogue;
pub(crate) mod cors;
pub(crate) mod dispatch;
mod gate;
mod input;
mod proxy;
pub(crate) mod reply;
mod routes;
mod spec;
pub(crate) mod trace;

pub(crate) use gate::{Claim, PathRecord, Visit};
pub(crate) use proxy::{client_address, remote_user};
pub(crate) use reply::Format;
pub(crate) use routes::Manner;
pub use routes::Routes;
