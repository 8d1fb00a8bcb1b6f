//! The Sandglass server and command line. The rules are in `shared`; this crate stores their state and serves them.

pub mod app;
pub mod cli;
pub mod clock;
pub mod entropy;
pub mod failure;
pub mod http;
pub mod limits;
pub mod storage;
pub mod ticker;

mod accounts;
mod admin;
mod agenda;
mod arena;
mod belongings;
mod chat;
mod city;
mod conquest;
mod crafting;
mod daily;
mod deadlines;
mod departure;
mod dev;
mod duels;
mod events;
mod forge;
mod frontier;
mod gambling;
mod heroes;
mod homestead;
mod hunts;
mod ledger;
mod locales;
mod metrics;
mod mine;
mod orders;
mod parties;
mod quests;
mod raids;
mod replays;
mod rounds;
mod server;
mod start;
mod towns;
mod trades;
mod world;

/// Every operation of the API.
pub fn routes() -> http::Routes {
    let mut routes = http::Routes::default();
    server::mount(&mut routes);
    accounts::mount(&mut routes);
    heroes::mount(&mut routes);
    departure::mount(&mut routes);
    agenda::mount(&mut routes);
    ledger::mount(&mut routes);
    world::mount(&mut routes);
    duels::mount(&mut routes);
    rounds::mount(&mut routes);
    replays::mount(&mut routes);
    belongings::mount(&mut routes);
    towns::mount(&mut routes);
    crafting::mount(&mut routes);
    homestead::mount(&mut routes);
    mine::mount(&mut routes);
    gambling::mount(&mut routes);
    forge::mount(&mut routes);
    hunts::mount(&mut routes);
    trades::mount(&mut routes);
    orders::mount(&mut routes);
    city::mount(&mut routes);
    raids::mount(&mut routes);
    parties::mount(&mut routes);
    conquest::mount(&mut routes);
    quests::mount(&mut routes);
    arena::mount(&mut routes);
    daily::mount(&mut routes);
    chat::mount(&mut routes);
    events::mount(&mut routes);
    routes
}

/// The operations that one server has.
fn routes_of(app: &app::App) -> http::Routes {
    let mut routes = routes();
    if app.hosting.dev {
        dev::mount(&mut routes);
    }
    routes
}
