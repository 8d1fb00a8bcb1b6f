//! A server for testing, with its shortcuts. It marks its database, which no other server will then open.

use crate::app::{App, Hosting, Settings};
use crate::clock::Clock;
use crate::failure::Failure;
use crate::heroes::{self, Sitting};
use crate::http::{Routes, Visit};
use crate::storage::Database;
use crate::storage::tables::account;
use crate::storage::tables::setting::{Entity, Model};
use crate::transaction::{Transaction, put};
use crate::{accounts, arena, deadlines, duels, frontier};
use sea_orm::{EntityTrait, QueryOrder, QuerySelect};
use shared::arena::Mode;
use shared::basics::HeroId;
use shared::endpoints::accounts::Grant;
use shared::endpoints::dev::{
    Conjure, Foe, Jump, JumpTime, ListPlayers, Players, SetLevel, StartFight, Switch, SwitchPlayer, Teleport, Time,
};
use shared::endpoints::heroes::{HeroView, Progress};
use shared::endpoints::{MAX_PAGE, Nothing};

/// The setting that marks a database. It holds the seconds that the clock has jumped in all.
const CLOCK_LEAD: &str = "dev-clock-lead";

pub fn mount(routes: &mut Routes) {
    routes.for_this_site_only(|routes| {
        routes.direct::<JumpTime>(jump_time);
        routes.query::<ListPlayers>(list_players);
        routes.direct::<SwitchPlayer>(switch_player);
        routes.command::<StartFight>(start_fight);
        routes.deed::<Teleport>();
        routes.deed::<SetLevel>();
        routes.deed::<Conjure>();
    });
}

/// A database is either for testing or for play. It may still have its first schema.
pub async fn check_purpose(database: &Database, settings: &Settings) -> Result<(), Failure> {
    let is_marked = Entity::find_by_id(CLOCK_LEAD).one(database.reader()).await?.is_some();
    let players = account::Entity::find().select_only().column(account::Column::Id).into_tuple::<i64>();
    match (is_for_testing(&settings.hosting, &settings.clock), is_marked) {
        (false, true) => Err(Failure::fault(
            "it has been used with --dev or --speed, so add that option, or name another --database",
        )),
        (true, false) if players.one(database.reader()).await?.is_some() => {
            Err(Failure::fault("it has players, so --dev and --speed need another"))
        }
        _ => Ok(()),
    }
}

/// A server for testing marks its database, and its clock goes on from where it had got to.
pub async fn resume(app: &App) -> Result<(), Failure> {
    if is_for_testing(&app.hosting, &app.clock) {
        let lead = app.database.setting_or(CLOCK_LEAD, 0.to_string()).await?;
        app.clock.lead_by(lead.parse().map_err(Failure::fault)?);
        let behind = deadlines::last_beat(app.database.reader()).await?.map_or(0, |last| last.0 - app.clock.now().0);
        app.clock.lead_by(app.clock.lead() + behind);
    }
    Ok(())
}

fn is_for_testing(hosting: &Hosting, clock: &Clock) -> bool {
    hosting.dev || clock.speed() > 1
}

async fn jump_time(visit: &mut Visit, Jump { seconds }: Jump) -> Result<Time, Failure> {
    let extend = async |transaction: &mut Transaction| {
        let stored = Entity::find_by_id(CLOCK_LEAD).lock_exclusive().one(transaction.db()).await?;
        let stored = stored.map_or(Ok(0_i64), |row| row.value.parse()).map_err(Failure::fault)?;
        let lead = stored.max(transaction.app.clock.lead()) + i64::from(seconds);
        put(transaction, Model { name: CLOCK_LEAD.into(), value: lead.to_string() }).await.map(|()| lead)
    };
    visit.app.clock.lead_by(visit.app.write(None, &[], extend).await?);
    frontier::catch_up(&visit.app).await?;
    Ok(Time { now: visit.app.clock.now() })
}

async fn list_players(transaction: &Transaction, (): (), _: Nothing) -> Result<Players, Failure> {
    let newest = accounts::existing().order_by_desc(account::Column::Id).limit(u64::from(MAX_PAGE));
    Ok(Players { accounts: newest.all(transaction.db()).await?.iter().map(accounts::view).collect() })
}

async fn switch_player(visit: &mut Visit, Switch { account }: Switch) -> Result<Grant, Failure> {
    accounts::open_session(visit, account).await
}

async fn start_fight(transaction: &mut Transaction, hero: HeroId, Foe { monster }: Foe) -> Result<Progress, Failure> {
    heroes::look(transaction, hero).await?.own.hero.is_free()?;
    let Some(monster) = monster else {
        arena::begin(transaction, Mode::Champion, hero, None).await?;
        return Ok(Progress {
            events: Vec::new(),
            hero: HeroView::new(&heroes::look(transaction, hero).await?),
            duel: None,
        });
    };
    let app = transaction.app.clone();
    let sitting = Sitting::open(transaction, &app, hero).await?;
    let meeting = sitting.play.summon(&monster)?;
    duels::begin(transaction, sitting, meeting).await
}
