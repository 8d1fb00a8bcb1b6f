//! Gathering what waits for a hero.

use crate::failure::Failure;
use crate::http::Routes;
use crate::transaction::Transaction;
use crate::{arena, conquest, daily, frontier};
use shared::basics::HeroId;
use shared::endpoints::Nothing;
use shared::endpoints::agenda::{Agenda, GetAgenda};

pub fn mount(routes: &mut Routes) {
    // Every screen asks for it, so it does not wait for the frontier. The ticker keeps that within a moment.
    routes.query::<GetAgenda>(get_agenda);
}

async fn get_agenda(transaction: &Transaction, id: HeroId, _: Nothing) -> Result<Agenda, Failure> {
    let calls = [arena::lobby(transaction, id).await?.calls(id), conquest::turns_of(transaction, id).await?].concat();
    let is_daily_solved = daily::streak(transaction).await?.has_solved(transaction.now.day());
    Ok(Agenda { matters: frontier::look(transaction, id).await?.agenda(calls, is_daily_solved) })
}
