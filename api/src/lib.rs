//! The Sandglass server and command line. The rules are in `shared`; this crate stores their state and serves them.

pub mod app;
pub mod cli;
pub mod clock;
pub mod entropy;
pub mod failure;
pub mod http;
pub mod storage;

mod accounts;
mod duels;
mod heroes;
mod server;
mod world;

/// Every operation of the API.
pub fn routes() -> http::Routes {
    let mut routes = http::Routes::default();
    server::mount(&mut routes);
    accounts::mount(&mut routes);
    heroes::mount(&mut routes);
    world::mount(&mut routes);
    duels::mount(&mut routes);
    routes
}
