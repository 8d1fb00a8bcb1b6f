//! The arena: a hero's lobby, and watching.

mod bouts;
mod challenges;
mod queue;
mod ratings;
mod settlement;
mod standings;

pub use bouts::{begin, command, time_out};
pub use queue::match_queue;

use crate::duels::{StoredDuel, of_hero};
use crate::failure::{Failure, refuses_with};
use crate::heroes;
use crate::http::Routes;
use crate::storage::tables::duel;
use crate::transaction::Transaction;
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter, Select};
use shared::arena::ArenaRejection;
use shared::basics::{DuelId, HeroId};
use shared::duel::CommandRejection;
use shared::endpoints::arena::{GetArenaLobby, ListBouts, ListingPage, Lobby, WatchBout};
use shared::endpoints::duels::{DuelScene, DuelSummary};
use shared::endpoints::refusals::RecordRejection;
use shared::endpoints::{MAX_PAGE, Nothing, PageQuery};
use shared::hero::Busy;

refuses_with!(ArenaRejection, Busy, CommandRejection);

pub fn mount(routes: &mut Routes) {
    routes.query::<GetArenaLobby>(async |transaction: &Transaction, hero, _| lobby(transaction, hero).await);
    queue::mount(routes);
    challenges::mount(routes);
    routes.query::<ListBouts>(list_bouts);
    routes.query::<WatchBout>(watch_bout);
    standings::mount(routes);
}

pub async fn lobby(transaction: &Transaction, hero: HeroId) -> Result<Lobby, Failure> {
    heroes::load(transaction, hero).await?;
    let tally = settlement::tally(transaction, transaction.account()?).await?;
    Ok(Lobby {
        standing: ratings::standing(transaction, hero).await?,
        waited_seconds: queue::waited_seconds(transaction, hero).await?,
        others_waiting: queue::others_waiting(transaction).await?,
        wins_today: tally.wins,
        champion_wins_today: tally.champion_wins,
        challenges: challenges::open_for(transaction, hero).await?,
        bouts: bouts_of(transaction, hero).await?,
        duel_id: None,
        challenge_id: None,
    })
}

fn under_way(duels: Select<duel::Entity>) -> Select<duel::Entity> {
    duels.filter(duel::Column::InArena.eq(true)).filter(duel::Column::FinishedAt.is_null())
}

async fn bouts_of(transaction: &Transaction, hero: HeroId) -> Result<Vec<DuelSummary>, Failure> {
    let all = PageQuery { cursor: None, limit: Some(MAX_PAGE) };
    let (bouts, _) = StoredDuel::page(transaction, under_way(of_hero(hero)), all).await?;
    Ok(bouts.iter().map(|stored| stored.summary(hero)).collect())
}

async fn list_bouts(transaction: &Transaction, (): (), query: PageQuery) -> Result<ListingPage, Failure> {
    let (bouts, next) = StoredDuel::page(transaction, under_way(duel::Entity::find()), query).await?;
    Ok(ListingPage { duels: bouts.iter().map(StoredDuel::listing).collect(), next })
}

async fn watch_bout(transaction: &Transaction, id: DuelId, _: Nothing) -> Result<DuelScene, Failure> {
    let scene = StoredDuel::load(transaction, id).await?.scene(transaction).await?;
    if scene.bout.is_some() { Ok(scene) } else { Err(RecordRejection::NotFound.into()) }
}

/// Takes a hero who retires out of the queue, their challenges and the leaderboard. One who is in a bout must finish it first.
pub async fn withdraw(transaction: &Transaction, hero: HeroId) -> Result<(), Failure> {
    if let Some(bout) = bouts_of(transaction, hero).await?.first() {
        return Err(Busy::InDuel { duel_id: bout.listing.id }.into());
    }
    standings::strike_off(transaction, hero).await?;
    stand_down(transaction, hero).await
}

/// Leaves a hero with no way into a new bout: no ticket, and no challenge given or taken.
pub async fn stand_down(transaction: &Transaction, hero: HeroId) -> Result<(), Failure> {
    queue::take_ticket(transaction, hero).await?;
    challenges::drop_all(transaction, hero).await
}
