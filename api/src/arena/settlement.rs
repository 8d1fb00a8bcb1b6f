//! The end of a bout: paying, rating and freeing its heroes.

use super::ratings;
use crate::duels::{StoredDuel, Venue};
use crate::failure::Failure;
use crate::heroes::{self, Sitting};
use crate::storage::tables::arena_tally;
use crate::storage::{from_json, to_json};
use crate::transaction::{Transaction, put};
use sea_orm::EntityTrait;
use serde::{Deserialize, Serialize};
use shared::adventure::HeroEvent;
use shared::arena::{Award, DayTally, Mode};
use shared::basics::AccountId;
use shared::duel::Outcome;

/// The stored form. A new shape is a new variant.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Document {
    V1(DayTally),
}

pub async fn tally(transaction: &Transaction, account: AccountId) -> Result<DayTally, Failure> {
    let row = arena_tally::Entity::find_by_id(account.0).one(transaction.db()).await?;
    let Document::V1(tally) = row.map_or(Ok(Document::V1(DayTally::default())), |row| from_json(&row.document))?;
    Ok(tally.on(transaction.now.day()))
}

/// Both heroes and their accounts must be locked. Gives what happened to each side's hero.
pub async fn settle(transaction: &mut Transaction, stored: &mut StoredDuel) -> Result<[Vec<HeroEvent>; 2], Failure> {
    let (app, seats) = (transaction.app.clone(), stored.seats().collect::<Vec<_>>());
    let (Venue::Arena { bout, prizes: paid }, Some(outcome)) = (&mut stored.venue, stored.duel.board().outcome) else {
        return Err(Failure::fault("only a finished bout can be settled"));
    };
    let (mut accounts, mut awards) = ([None; 2], [Award::default(); 2]);
    for &(side, hero) in &seats {
        accounts[side] = Some(heroes::owner(transaction, hero).await?);
    }
    for (side, account) in seats.iter().filter_map(|&(side, _)| Some((side, accounts[side]?))) {
        let (opponent, mut tally) = (accounts[side.other()], tally(transaction, account).await?);
        awards[side] = bout.purse.award(bout.mode, &stored.duel, side, opponent, &mut tally);
        put(transaction, arena_tally::Model { account_id: account.0, document: to_json(&Document::V1(tally))? })
            .await?;
    }
    let mut prizes = awards.map(|award| award.prize);
    if let (Mode::Queue, [Some(left), Some(right)]) = (bout.mode, stored.heroes) {
        let changes =
            ratings::rate(transaction, [left, right], outcome, awards.map(|award| award.rating_percent)).await?;
        prizes.iter_mut().zip(changes).for_each(|(prize, change)| prize.rating_change = Some(change));
    }
    let mut events = [Vec::new(), Vec::new()];
    for (side, hero) in seats {
        let mut sitting = Sitting::open(transaction, &app, hero).await?;
        sitting.play.leave_bout(stored.id, &mut prizes[side])?;
        events[side] = sitting.close(transaction, None).await?.events;
    }
    *paid = Some(prizes);
    // One that is conceded before any blow is not worth keeping for good.
    stored.kept = !matches!((outcome, stored.duel.rounds().len()), (Outcome::Conceded { .. }, 1));
    Ok(events)
}
