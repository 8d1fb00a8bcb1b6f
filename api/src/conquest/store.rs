//! A match's rows. Saving one also sets its deadline, and tells each seat what it has noticed.

use super::{titles, views};
use crate::failure::Failure;
use crate::storage::tables::{conquest_match, match_record, match_seat};
use crate::storage::{by_key, from_json, to_json};
use crate::transaction::events::latest_number;
use crate::transaction::{Transaction, put, put_all};
use crate::{deadlines, heroes};
use sea_orm::{ColumnTrait, EntityTrait, QueryFilter};
use serde::{Deserialize, Serialize};
use shared::basics::{Digest, HeroId, MatchId, Secret, Timestamp};
use shared::conquest::{Board, Conquest, Lobby, Mark, Seat, Setup, Sitter};
use shared::endpoints::conquest::{MatchStage, SeatChange, SeatChanges};
use shared::endpoints::events::Topic;
use shared::endpoints::refusals::RecordRejection;
use std::borrow::Cow;
use std::collections::BTreeSet;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Document<'a> {
    version: u32,
    setup: Cow<'a, Setup>,
    board: Cow<'a, Board>,
}

#[derive(Clone)]
pub struct StoredMatch {
    /// As it was loaded, without its document.
    pub row: conquest_match::Model,
    pub lobby: Lobby,
    pub game: Option<Conquest>,
    /// What each seat knew when it was loaded.
    marks: Vec<Mark>,
}

pub fn stage_of(row: &conquest_match::Model) -> MatchStage {
    match (row.round, row.finished_at) {
        (0, _) => MatchStage::Lobby,
        (_, None) => MatchStage::Running,
        (_, Some(_)) => MatchStage::Over,
    }
}

/// Of a turn that waits for a player.
pub fn seconds_left(row: &conquest_match::Model, now: Timestamp) -> Option<u32> {
    row.due_at.filter(|_| row.seconds > 0).map(|due_at| (due_at - now.0).clamp(0, row.seconds) as u32)
}

async fn seats(transaction: &Transaction, id: MatchId) -> Result<Vec<match_seat::Model>, Failure> {
    Ok(match_seat::Entity::find().filter(match_seat::Column::MatchId.eq(id.0)).all(transaction.db()).await?)
}

pub async fn seat_of_caller(transaction: &Transaction, id: MatchId) -> Result<(Seat, HeroId), Failure> {
    let (seats, own) =
        (seats(transaction, id).await?, heroes::ever_of(transaction.db(), transaction.account()?).await?);
    let missing = if seats.is_empty() { RecordRejection::NotFound } else { RecordRejection::NotYours };
    let row = seats.into_iter().find(|row| own.contains(&HeroId(row.hero_id))).ok_or(missing)?;
    Ok((Seat(row.seat as u8), HeroId(row.hero_id)))
}

pub async fn row_of(transaction: &Transaction, id: MatchId) -> Result<conquest_match::Model, Failure> {
    Ok(by_key(transaction.db(), conquest_match::Entity::find_by_id(id.0)).await?.ok_or(RecordRejection::NotFound)?)
}

impl StoredMatch {
    /// The seat of a deleted account has no row. It is open in a lobby, and the bot's in a match.
    pub async fn load(transaction: &Transaction, id: MatchId) -> Result<Self, Failure> {
        let (mut row, seats) = (row_of(transaction, id).await?, seats(transaction, id).await?);
        let (mut lobby, document): (Lobby, _) = (from_json(&row.lobby)?, row.document.take());
        let is_gone = |&(_, hero): &(Seat, HeroId)| seats.iter().all(|row| row.hero_id != hero.0);
        for (seat, _) in lobby.players().filter(is_gone).collect::<Vec<_>>() {
            if document.is_some() { lobby.set_away(seat, true) } else { lobby.vacate(seat, Sitter::Open) }
        }
        let mut loaded = Self { row, lobby, game: None, marks: Vec::new() };
        if let Some(Document { setup, board, .. }) = document.as_deref().map(from_json).transpose()? {
            let game = Conquest::resume(setup.into_owned(), loaded.secret()?, board.into_owned());
            loaded.marks = game.setup().seats().map(|seat| game.mark(seat)).collect();
            loaded.game = Some(game);
        }
        Ok(loaded)
    }

    pub async fn load_seated(transaction: &Transaction, id: MatchId) -> Result<(Self, (Seat, HeroId)), Failure> {
        let seat = seat_of_caller(transaction, id).await?;
        Ok((Self::load(transaction, id).await?, seat))
    }

    pub fn id(&self) -> MatchId {
        MatchId(self.row.id)
    }

    pub fn secret(&self) -> Result<Secret, Failure> {
        Digest::try_from(self.row.secret.clone()).map(Secret).map_err(Failure::fault)
    }

    /// Whether the turn is the bot's, or its time has run out. If the heartbeat has a gap, the deadline has yet to be moved.
    pub async fn is_due(&self, transaction: &Transaction) -> Result<bool, Failure> {
        match seconds_left(&self.row, transaction.now) {
            None => Ok(self.row.due_at.is_some()),
            Some(left) => Ok(left == 0 && deadlines::is_awake(transaction).await?),
        }
    }

    /// Saves, and gives what has changed for one hero.
    pub async fn save_for(&self, transaction: &mut Transaction, hero: HeroId) -> Result<SeatChanges, Failure> {
        let after = latest_number(transaction.db(), Topic::Seat(self.id(), hero)).await?;
        let (row, told) = self.save(transaction).await?;
        let changes = told.into_iter().filter(|(to, _)| *to == hero).map(|(_, change)| change).collect();
        Ok(SeatChanges { after, changes, seconds_left: seconds_left(&row, transaction.now) })
    }

    /// Gives the new row, and what each hero has been told.
    pub async fn save(
        &self,
        transaction: &mut Transaction,
    ) -> Result<(conquest_match::Model, Vec<(HeroId, SeatChange)>), Failure> {
        let row = self.next_row(transaction.now)?;
        put(transaction, row.clone()).await?;
        if stage_of(&self.row) == MatchStage::Lobby {
            self.save_seats(transaction).await?;
        }
        if let Some(game) = self.game.as_ref().filter(|game| !game.record().commands.is_empty()) {
            let document = to_json(game.record())?;
            put(transaction, match_record::Model { match_id: row.id, revision: row.revision, document }).await?;
            for seat in seats(transaction, self.id()).await?.into_iter().filter(|_| row.finished_at.is_some()) {
                titles::award(transaction, HeroId(seat.hero_id), game.title(Seat(seat.seat as u8))).await?;
            }
        }
        let told = self.news(transaction, &row).await?;
        told.iter().try_for_each(|(hero, change)| transaction.publish(Topic::Seat(self.id(), *hero), &[change]))?;
        Ok((row, told))
    }

    fn next_row(&self, now: Timestamp) -> Result<conquest_match::Model, Failure> {
        let mut row = self.row.clone();
        (row.revision, row.changed_at, row.failures, row.lobby) = (row.revision + 1, now.0, 0, to_json(&self.lobby)?);
        let Some(game) = &self.game else { return Ok(row) };
        let (board, setup) = (game.board(), Cow::Borrowed(game.setup()));
        row.document = Some(to_json(&Document { version: VERSION, setup, board: Cow::Borrowed(board) })?);
        (row.invitation, row.round) = (None, board.round.into());
        row.acting = board.outcome.is_none().then_some(board.acting.0.into());
        row.seconds = self.lobby.turn_seconds(game);
        if board.outcome.is_some() {
            (row.due_at, row.finished_at) = (None, row.finished_at.or(Some(now.0)));
        } else if (row.round, row.acting, row.seconds) != (self.row.round, self.row.acting, self.row.seconds) {
            row.due_at = Some(now.0 + row.seconds);
        }
        Ok(row)
    }

    async fn save_seats(&self, transaction: &Transaction) -> Result<(), Failure> {
        let match_id = self.row.id;
        match_seat::Entity::delete_many()
            .filter(match_seat::Column::MatchId.eq(match_id))
            .exec(transaction.db())
            .await?;
        let row = |(seat, hero): (Seat, HeroId)| match_seat::Model { match_id, hero_id: hero.0, seat: seat.0.into() };
        put_all(transaction, &self.lobby.players().map(row).collect::<Vec<_>>()).await
    }

    /// A seat that has noticed nothing is told nothing, so that the numbers of its changes give nothing away. One who
    /// has just lost their seat is told that.
    async fn news(
        &self,
        transaction: &Transaction,
        row: &conquest_match::Model,
    ) -> Result<Vec<(HeroId, SeatChange)>, Failure> {
        let mut told = Vec::new();
        for (seat, hero) in self.lobby.players() {
            let shift =
                self.game.as_ref().zip(self.marks.get(seat.index())).and_then(|(game, mark)| game.shift_since(mark));
            told.extend(shift.map(|shift| (hero, SeatChange::Play { shift: shift.into() })));
        }
        if (&row.lobby, stage_of(row)) != (&self.row.lobby, stage_of(&self.row)) {
            let (table, earlier) = (views::table(transaction, row).await?, from_json::<Lobby>(&self.row.lobby)?);
            let heroes: BTreeSet<_> = self.lobby.players().chain(earlier.players()).map(|it| it.1).collect();
            told.extend(heroes.into_iter().map(|hero| (hero, SeatChange::Table { table: table.clone() })));
        }
        Ok(told)
    }
}
