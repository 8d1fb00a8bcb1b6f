//! A match of Conquest against bots, with no server. The page holds it, and hands the slow parts to its worker.

use crate::basics::{FactionId, Problem, Rejection, Secret};
use crate::conquest::{
    Board, Command, Conquest, ConquestTables, Goal, Lesson, Order, OrderRejection, Player, Record, Seat, Setup, Wits,
    WorldSettings,
};
use crate::replay::{AnyReplay, ConquestReplay, Solo};
use serde::{Deserialize, Serialize};

pub const PLAYER: Seat = Seat(0);

rejections! {
    pub enum SaveRejection {
        NotASave = (422, "not-a-save", "That file is a replay, but not the save of a solo match."),
    }
}

#[derive(Debug, Clone)]
pub struct SoloMatch {
    game: Conquest,
    solo: Solo,
}

/// The turns of the bots, up to the player's next.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct BotTurns {
    setup: Setup,
    secret: Secret,
    board: Board,
    wits: Wits,
}

/// What some orders have led to.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Played {
    board: Board,
    record: Record,
}

/// A save that has been played again, and is sound.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Reopened {
    setup: Setup,
    secret: Secret,
    solo: Solo,
    played: Played,
}

impl Setup {
    /// The player has the first seat and `faction`, and the bots the other factions in turn.
    pub fn solo(tables: &ConquestTables, world: WorldSettings, seats: u32, faction: &FactionId, goal: Goal) -> Self {
        const ROUND_LIMIT: u32 = 150;
        let first = tables.factions.iter().position(|it| it.id == *faction).unwrap_or(0);
        let factions = tables.factions.iter().map(|it| it.id.clone()).cycle().skip(first);
        let players = (0..seats as u8).zip(factions).map(|(team, faction)| Player { faction, team }).collect();
        Self { tables: tables.clone(), world, players, round_limit: ROUND_LIMIT, goal }
    }
}

impl Played {
    fn of(game: &Conquest) -> Self {
        Self { board: game.board().clone(), record: game.record().clone() }
    }
}

fn waits_for_a_bot(board: &Board) -> bool {
    board.outcome.is_none() && board.acting != PLAYER && !board.out.contains(&PLAYER)
}

impl BotTurns {
    pub fn play(self) -> Played {
        let mut game = Conquest::resume(self.setup, self.secret, self.board);
        while waits_for_a_bot(game.board()) {
            game.play_bot(self.wits);
        }
        Played::of(&game)
    }
}

impl Reopened {
    pub fn read(bytes: &[u8]) -> Result<Self, Problem> {
        let AnyReplay::Conquest(save) = AnyReplay::read(bytes).map_err(|it| it.to_problem())? else {
            return Err(SaveRejection::NotASave.to_problem());
        };
        let solo = save.solo.ok_or_else(|| SaveRejection::NotASave.to_problem())?;
        let game = save.verify().map_err(|it| it.to_problem())?;
        Ok(Self { played: Played::of(&game), setup: save.setup, secret: save.secret, solo })
    }
}

impl From<Reopened> for SoloMatch {
    fn from(Reopened { setup, secret, solo, played }: Reopened) -> Self {
        let mut reopened = Self::new(setup, secret, solo);
        reopened.take(played);
        reopened
    }
}

impl SoloMatch {
    pub fn new(setup: Setup, secret: Secret, solo: Solo) -> Self {
        Self { game: Conquest::new(setup, secret), solo }
    }

    pub fn game(&self) -> &Conquest {
        &self.game
    }

    pub fn give(&mut self, order: Order) -> Result<(), OrderRejection> {
        self.game.give(Command { seat: PLAYER, order })
    }

    /// The player must give no order until their result has been taken.
    pub fn bot_turns(&self) -> Option<BotTurns> {
        let (game, wits) = (&self.game, self.solo.wits);
        let turns =
            || BotTurns { setup: game.setup().clone(), secret: game.secret(), board: game.board().clone(), wits };
        waits_for_a_bot(game.board()).then(turns)
    }

    pub fn take(&mut self, Played { board, record }: Played) {
        self.game.catch_up(board, record);
    }

    pub fn save(&self) -> ConquestReplay {
        ConquestReplay { solo: Some(self.solo), ..ConquestReplay::of(&self.game) }
    }

    /// In a guided match, what the player is to learn next, and its number.
    pub fn lesson(&self) -> Option<(u32, Lesson)> {
        let own = self.game.record().commands.iter().filter(|command| command.seat == PLAYER);
        self.solo.guided.then(|| Lesson::after(own.map(|command| &command.order)))
    }
}
