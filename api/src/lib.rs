//! The Sandglass server and command line. The rules are in `shared`; this crate stores their state and serves them.

pub mod app;
pub mod cli;
pub mod clock;
pub mod entropy;
pub mod failure;
pub mod http;
pub mod storage;

mod accounts;
mod belongings;
mod crafting;
mod duels;
mod heroes;
mod quests;
mod server;
mod towns;
mod world;

/// Every operation of the API.
pub fn routes() -> http::Routes {
    let mut routes = http::Routes::default();
    server::mount(&mut routes);
    accounts::mount(&mut routes);
    heroes::mount(&mut routes);
    world::mount(&mut routes);
    duels::mount(&mut routes);
    belongings::mount(&mut routes);
    towns::mount(&mut routes);
    crafting::mount(&mut routes);
    quests::mount(&mut routes);
    routes
}
