//! Who plays when a player does not: deadlines, missed turns and Away.

use super::{Command, Conquest, Lobby, MAX_SEATS, Order, Seat, Sitter, Wits};
use crate::basics::MINUTE;

/// So many missed turns in a row switch Away on.
pub const MAX_MISSED: u32 = 3;

impl Lobby {
    /// Coming back also forgives the turns that were missed.
    pub fn set_away(&mut self, seat: Seat, away: bool) {
        let chair = &mut self.chairs[seat.index()];
        (chair.away, chair.missed) = (away, 0);
    }

    /// Whether the turn is the bot's without waiting. While all players are away their turns take their whole time,
    /// so that nobody comes back to find the match played out.
    pub fn is_for_the_bot(&self, game: &Conquest) -> bool {
        let (board, chair) = (game.board(), &self.chairs[game.board().acting.index()]);
        let is_waiting = |(seat, _)| !board.out.contains(&seat) && !self.chairs[Seat::index(seat)].away;
        board.outcome.is_none() && (chair.hero().is_none() || (chair.away && self.players().any(is_waiting)))
    }

    /// The time for the turn that has come. The bot's has none.
    pub fn turn_seconds(&self, game: &Conquest) -> i64 {
        if self.is_for_the_bot(game) { 0 } else { i64::from(self.terms().deadline_minutes) * MINUTE }
    }

    /// Plays the turn that is due, and the bot's that follow it within one round of the table.
    pub fn play_due_turns(&mut self, game: &mut Conquest) {
        if game.board().outcome.is_none() {
            self.play_due_turn(game);
        }
        for _ in 1..MAX_SEATS {
            if self.is_for_the_bot(game) {
                self.play_due_turn(game);
            }
        }
    }

    /// Plays the turn that is due. One that its player has begun is only ended.
    pub fn play_due_turn(&mut self, game: &mut Conquest) {
        let seat = game.board().acting;
        let chair = &mut self.chairs[seat.index()];
        match chair.sitter {
            Sitter::Bot { wits } => game.play_bot(wits),
            _ if chair.away => game.cover_for(seat),
            _ if game.board().realms[seat.index()].has_acted => {
                drop(game.give(Command { seat, order: Order::EndTurn {} }))
            }
            _ => {
                game.cover_for(seat);
                chair.missed += 1;
                chair.away = chair.missed >= MAX_MISSED;
            }
        }
    }
}

impl Conquest {
    /// What the bot has heard is still news to the player.
    fn cover_for(&mut self, seat: Seat) {
        let heard = self.board.realm(seat).heard;
        self.play_bot(Wits::Keen);
        self.board.realm(seat).heard = heard;
    }
}
