//! Duels: beginning one with a monster, and showing and listing those of any kind.

mod anonymity;
mod store;
mod views;

pub use anonymity::make_anonymous;
pub use store::{StoredDuel, Venue, of_hero};

use crate::failure::Failure;
use crate::heroes::Sitting;
use crate::http::{Routes, Visit};
use crate::transaction::Transaction;
use shared::adventure::{HERO_SIDE, Meeting};
use shared::basics::{DuelId, HeroId};
use shared::duel::{Blow, StrikePreview};
use shared::endpoints::duels::{CalculateStrike, DuelPage, DuelView, GetDuel, ListDuels, StrikeQuery};
use shared::endpoints::heroes::Progress;
use shared::endpoints::{Nothing, PageQuery};
use shared::hero::Hero;

pub fn mount(routes: &mut Routes) {
    routes.query::<GetDuel>(get_duel);
    routes.query::<ListDuels>(list_duels);
    routes.direct::<CalculateStrike>(calculate_strike);
}

/// Ends a command by setting the hero against a monster.
pub async fn begin(
    transaction: &mut Transaction,
    mut sitting: Sitting<'_>,
    Meeting { setup, wager }: Meeting,
) -> Result<Progress, Failure> {
    let Hero { id: hero, position, .. } = sitting.play.own.hero;
    let venue = Venue::Field { position, wager: wager.clone(), spoils: None };
    let stored = StoredDuel::insert(transaction, hero, None, setup, venue).await?;
    sitting.play.enter(stored.id, &wager);
    let view = stored.view(transaction, (HERO_SIDE, hero)).await?;
    sitting.close(transaction, Some(view)).await
}

async fn get_duel(transaction: &Transaction, id: DuelId, _: Nothing) -> Result<DuelView, Failure> {
    let stored = StoredDuel::load(transaction, id).await?;
    stored.view(transaction, stored.callers_seat(transaction).await?).await
}

async fn list_duels(transaction: &Transaction, hero: HeroId, query: PageQuery) -> Result<DuelPage, Failure> {
    let (duels, next) = StoredDuel::page(transaction, of_hero(hero), query).await?;
    Ok(DuelPage { duels: duels.iter().map(|stored| stored.summary(hero)).collect(), next })
}

async fn calculate_strike(visit: &mut Visit, query: StrikeQuery) -> Result<StrikePreview, Failure> {
    Ok(Blow::try_from(query)?.preview(&visit.app.content.duel))
}
