//! Playing a round of a duel, in the field or in the arena.

use crate::arena;
use crate::duels::{StoredDuel, Venue};
use crate::failure::Failure;
use crate::heroes::Sitting;
use crate::http::Routes;
use crate::limits::Pace;
use crate::transaction::Transaction;
use shared::basics::DuelId;
use shared::endpoints::duels::{Choice, CommandDuel};
use shared::endpoints::heroes::Progress;

pub fn mount(routes: &mut Routes) {
    routes.command::<CommandDuel>(command_duel).pace = Pace::Move;
}

async fn command_duel(transaction: &mut Transaction, id: DuelId, choice: Choice) -> Result<Progress, Failure> {
    let (app, mut stored) = (transaction.app.clone(), StoredDuel::load(transaction, id).await?);
    let seat @ (_, hero) = stored.callers_seat(transaction).await?;
    let Venue::Field { wager, spoils, .. } = &mut stored.venue else {
        return arena::command(transaction, stored, seat, choice).await;
    };
    let mut sitting = Sitting::open(transaction, &app, hero).await?;
    *spoils = sitting.play.fight(&mut stored.duel, wager, choice.round, choice.action)?;
    stored.save(transaction).await?;
    let view = stored.view(transaction, seat).await?;
    sitting.close(transaction, Some(view)).await
}
