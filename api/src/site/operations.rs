//! The operations of every system together.

use crate::app::App;
use crate::http::Routes;
use crate::{
    accounts, agenda, arena, belongings, chat, city, conquest, crafting, daily, departure, dev, duels, events, forge,
    gambling, heroes, homestead, hunts, ledger, mine, orders, parties, quests, raids, replays, rounds, server, towns,
    trades, world,
};
use shared::endpoints::server::ListErrors;

/// Every operation of the API.
pub fn routes() -> Routes {
    let mut routes = Routes::default();
    server::mount(&mut routes);
    routes.fixed::<ListErrors>(|_| self::routes().catalogue());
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
pub fn routes_of(app: &App) -> Routes {
    let mut routes = routes();
    if app.hosting.dev {
        dev::mount(&mut routes);
    }
    routes
}
