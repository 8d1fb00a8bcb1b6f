//! Online matches of Conquest.

mod chat;
mod clock;
mod lobbies;
mod replays;
mod store;
mod titles;
mod views;

pub use clock::play_due_turns;
pub use replays::replays_of;
pub use titles::titles_of;
pub use views::turns_of;

use crate::accounts;
use crate::failure::{Failure, refuses_with};
use crate::http::{Routes, Visit};
use crate::limits::Pace;
use crate::transaction::Transaction;
use shared::basics::MatchId;
use shared::conquest::{Command, LobbyRejection, OrderRejection};
use shared::endpoints::Nothing;
use shared::endpoints::conquest::{
    Absence, BeginMatch, ChangeLobby, CreateMatch, CreateSeatKey, GetMatch, GetMatchReplay, GiveOrder, JoinMatch,
    LeaveMatch, ListMatches, ListSeatChanges, MatchRejection, NewSeatKey, ReadMatchChat, SayInMatch, SeatChanges,
    SeatKey, SeatOrder, SetAway,
};
use shared::replay::ConquestReplay;
use store::StoredMatch;

refuses_with!(LobbyRejection, MatchRejection, OrderRejection);

pub fn mount(routes: &mut Routes) {
    routes.command::<CreateMatch>(lobbies::create_match);
    routes.query::<ListMatches>(views::list_matches);
    routes.command_locking::<JoinMatch>(lobbies::lock_of_invitation, lobbies::join_match);
    routes.direct::<CreateSeatKey>(create_seat_key);
    routes.query::<GetMatch>(views::get_match);
    routes.query::<ListSeatChanges>(views::list_seat_changes);
    routes.command::<ChangeLobby>(lobbies::change_lobby);
    routes.command::<LeaveMatch>(lobbies::leave_match);
    routes.command::<BeginMatch>(lobbies::begin_match);
    routes.command::<GiveOrder>(give_order).pace = Pace::Move;
    routes.command::<SetAway>(set_away);
    routes.command::<SayInMatch>(chat::say_in_match);
    routes.query::<ReadMatchChat>(chat::read_match_chat);
    routes.query::<GetMatchReplay>(get_match_replay);
}

async fn give_order(transaction: &mut Transaction, id: MatchId, given: SeatOrder) -> Result<SeatChanges, Failure> {
    let (mut stored, (seat, hero)) = StoredMatch::load_seated(transaction, id).await?;
    let is_late = stored.is_due(transaction).await?;
    let game = stored.game.as_mut().ok_or(MatchRejection::NotBegun)?;
    if is_late && game.board().acting == seat {
        return Err(MatchRejection::TimedOut.into());
    }
    game.give_at(given.version, Command { seat, order: given.order })?;
    stored.lobby.set_away(seat, false);
    stored.save_for(transaction, hero).await
}

async fn set_away(transaction: &mut Transaction, id: MatchId, absence: Absence) -> Result<SeatChanges, Failure> {
    let (mut stored, (seat, hero)) = StoredMatch::load_seated(transaction, id).await?;
    stored.game.as_ref().ok_or(MatchRejection::NotBegun)?;
    // Taking a turn back from the bot would begin its time anew.
    if stored.row.seconds == 0 && stored.row.acting == Some(seat.0.into()) {
        return Err(MatchRejection::TimedOut.into());
    }
    stored.lobby.set_away(seat, absence.away);
    stored.save_for(transaction, hero).await
}

async fn get_match_replay(transaction: &Transaction, id: MatchId, _: Nothing) -> Result<ConquestReplay, Failure> {
    store::seat_of_caller(transaction, id).await?;
    Ok(replays::replay_of(transaction, id).await?.ok_or(MatchRejection::Running)?)
}

async fn create_seat_key(visit: &mut Visit, NewSeatKey { match_id }: NewSeatKey) -> Result<SeatKey, Failure> {
    let caller = visit.signed_in()?;
    let create = async |transaction: &mut Transaction| {
        store::seat_of_caller(transaction, match_id).await?;
        Ok(SeatKey { secret: accounts::issue_seat_key(transaction, caller, match_id).await? })
    };
    visit.app.write(Some(caller.account), &[], create).await
}
