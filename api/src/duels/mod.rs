//! Duels against monsters: beginning, playing and looking back on them.

mod store;

use crate::failure::{Failure, refuses_with};
use crate::http::{Routes, Visit};
use crate::storage::Transaction;
use crate::{heroes, world};
use shared::adventure::{self, HERO_SIDE, HeroEvent, Opening, Spoils, Wager};
use shared::basics::{DuelId, HeroId, MonsterId, Secret};
use shared::duel::{Blow, Command, CommandRejection, Duel, StrikePreview};
use shared::endpoints::duels::{
    CalculateStrike, Choice, CommandDuel, DuelPage, DuelView, GetDuel, GetReplay, ListDuels, ReplayRejection,
    StrikeQuery,
};
use shared::endpoints::world::Progress;
use shared::endpoints::{Nothing, PageQuery};
use shared::hero::Hero;
use shared::replay::Replay;
use store::Encounter;

refuses_with!(CommandRejection, ReplayRejection);

pub fn mount(routes: &mut Routes) {
    routes.query::<GetDuel>(get_duel);
    routes.command::<CommandDuel>(command_duel);
    routes.query::<ListDuels>(list_duels);
    routes.direct::<CalculateStrike>(calculate_strike);
    routes.query::<GetReplay>(get_replay);
}

/// Ends a command by setting the hero against a monster. `events` are what the command has done so far.
pub async fn begin(
    transaction: &mut Transaction,
    mut hero: Hero,
    monster: MonsterId,
    opening: Opening,
    mut events: Vec<HeroEvent>,
) -> Result<Progress, Failure> {
    let content = &transaction.app.content;
    let setup = adventure::meet(hero.free()?, &monster, content);
    let wager = Wager::new(&content.monsters[&monster], opening, content.stakes);
    let duel = Duel::new(setup, Secret(transaction.app.entropy.draw()?));
    let encounter = Encounter::insert(transaction, &hero, duel, wager).await?;
    hero.duel = Some(encounter.id);
    events.push(HeroEvent::DuelBegan { duel_id: encounter.id, monster });
    heroes::progress(transaction, &hero, events, Some(encounter.view())).await
}

async fn get_duel(transaction: &Transaction, id: DuelId, _: Nothing) -> Result<DuelView, Failure> {
    Ok(Encounter::load(transaction, id).await?.view())
}

async fn command_duel(transaction: &mut Transaction, id: DuelId, choice: Choice) -> Result<Progress, Failure> {
    let mut encounter = Encounter::load(transaction, id).await?;
    encounter.duel.command(Command { round: choice.round, side: HERO_SIDE, action: choice.action })?;

    let mut hero = heroes::load(transaction, encounter.hero).await?;
    let Transaction { app, books, .. } = transaction;
    encounter.spoils = adventure::settle(&mut hero, encounter.wager, encounter.duel.board(), &app.content, books)?;
    if encounter.spoils.as_ref().is_some_and(Spoils::quieten_the_field) {
        world::quieten(transaction, hero.id, encounter.position).await?;
    }
    encounter.save(transaction).await?;
    let events = encounter.spoils.clone().map(|spoils| HeroEvent::DuelEnded { duel_id: id, spoils });
    heroes::progress(transaction, &hero, events.into_iter().collect(), Some(encounter.view())).await
}

async fn list_duels(transaction: &Transaction, hero: HeroId, query: PageQuery) -> Result<DuelPage, Failure> {
    let (encounters, next) = Encounter::page(transaction, hero, query).await?;
    Ok(DuelPage { duels: encounters.iter().map(Encounter::summary).collect::<Result<_, _>>()?, next })
}

async fn calculate_strike(visit: &mut Visit, query: StrikeQuery) -> Result<StrikePreview, Failure> {
    Ok(Blow::try_from(query)?.preview(&visit.app.content.duel))
}

async fn get_replay(transaction: &Transaction, id: DuelId, _: Nothing) -> Result<Replay, Failure> {
    Ok(Replay::of(&Encounter::load(transaction, id).await?.duel).ok_or(ReplayRejection::Running)?)
}
