//! Duels against monsters: beginning, playing and looking back on them.

mod store;

use crate::failure::{Failure, refuses_with};
use crate::heroes::Sitting;
use crate::http::{Routes, Visit};
use crate::storage::Transaction;
use shared::adventure::Meeting;
use shared::basics::{DuelId, HeroId, Secret};
use shared::duel::{Blow, Duel, StrikePreview};
use shared::endpoints::duels::{
    CalculateStrike, Choice, CommandDuel, DuelPage, DuelView, GetDuel, GetReplay, ListDuels, ReplayRejection,
    StrikeQuery,
};
use shared::endpoints::heroes::Progress;
use shared::endpoints::{Nothing, PageQuery};
use shared::replay::Replay;
use store::Encounter;

refuses_with!(ReplayRejection);

pub fn mount(routes: &mut Routes) {
    routes.query::<GetDuel>(get_duel);
    routes.command::<CommandDuel>(command_duel);
    routes.query::<ListDuels>(list_duels);
    routes.direct::<CalculateStrike>(calculate_strike);
    routes.query::<GetReplay>(get_replay);
}

/// Ends a command by setting the hero against a monster.
pub async fn begin(
    transaction: &mut Transaction,
    mut sitting: Sitting<'_>,
    meeting: Meeting,
) -> Result<Progress, Failure> {
    let duel = Duel::new(meeting.setup, Secret(transaction.app.entropy.draw()?));
    let encounter = Encounter::insert(transaction, &sitting.play.own.hero, duel, meeting.wager).await?;
    sitting.play.enter(encounter.id, &encounter.wager);
    sitting.close(transaction, Some(encounter.view())).await
}

async fn get_duel(transaction: &Transaction, id: DuelId, _: Nothing) -> Result<DuelView, Failure> {
    Ok(Encounter::load(transaction, id).await?.view())
}

async fn command_duel(transaction: &mut Transaction, id: DuelId, choice: Choice) -> Result<Progress, Failure> {
    let (app, mut encounter) = (transaction.app.clone(), Encounter::load(transaction, id).await?);
    let mut sitting = Sitting::open(transaction, &app, encounter.hero).await?;
    encounter.spoils = sitting.play.fight(&mut encounter.duel, &encounter.wager, choice.round, choice.action)?;
    encounter.save(transaction).await?;
    sitting.close(transaction, Some(encounter.view())).await
}

async fn list_duels(transaction: &Transaction, hero: HeroId, query: PageQuery) -> Result<DuelPage, Failure> {
    let (encounters, next) = Encounter::page(transaction, hero, query).await?;
    Ok(DuelPage { duels: encounters.iter().map(Encounter::summary).collect(), next })
}

async fn calculate_strike(visit: &mut Visit, query: StrikeQuery) -> Result<StrikePreview, Failure> {
    Ok(Blow::try_from(query)?.preview(&visit.app.content.duel))
}

async fn get_replay(transaction: &Transaction, id: DuelId, _: Nothing) -> Result<Replay, Failure> {
    Ok(Replay::of(&Encounter::load(transaction, id).await?.duel).ok_or(ReplayRejection::Running)?)
}
