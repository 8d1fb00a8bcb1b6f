//! Whole matches of Conquest between bots.

use crate::basics::{Hasher, Secret};
use crate::conquest::{
    Climate, Conquest, ConquestTables, Goal, Order, Player, Seat, Setup, Wits, WorldSettings, WorldSize,
};

const ROUND_LIMIT: u32 = 150;

/// One match of a series.
#[derive(Debug, Clone)]
pub struct BotMatch {
    pub setup: Setup,
    pub secret: Secret,
    /// By seat.
    pub wits: Vec<Wits>,
}

impl BotMatch {
    /// Match `number` of a series in which every two factions meet in either order, on a small world of each climate.
    pub fn duel(tables: &ConquestTables, seed: u32, number: u32, wits: [Wits; 2]) -> Self {
        let (count, number_of) = (tables.factions.len(), |step: usize| number as usize / step);
        let first = number_of(1) % count;
        let second = (first + 1 + number_of(count) % (count - 1).max(1)) % count;
        Self::new(tables, (seed, number), WorldSize::Small, &[first, second], wits.to_vec())
    }

    /// Match `number` of a series in which keen bots play each for itself, and the factions take turns to go first.
    pub fn melee(tables: &ConquestTables, seed: u32, number: u32, size: WorldSize, seats: usize) -> Self {
        let factions: Vec<_> = (0..seats).map(|seat| (seat + number as usize) % tables.factions.len()).collect();
        Self::new(tables, (seed, number), size, &factions, vec![Wits::Keen; seats])
    }

    fn new(
        tables: &ConquestTables,
        (seed, number): (u32, u32),
        size: WorldSize,
        factions: &[usize],
        wits: Vec<Wits>,
    ) -> Self {
        let climate = Climate::ALL[number as usize / 6 % Climate::ALL.len()];
        let player = |(team, &faction): (u8, &usize)| Player { faction: tables.factions[faction].id.clone(), team };
        let setup = Setup {
            tables: tables.clone(),
            world: WorldSettings { size, climate, ..WorldSettings::default() },
            players: (0..).zip(factions).map(player).collect(),
            round_limit: ROUND_LIMIT,
            goal: Goal::Conquest,
        };
        Self { setup, secret: Secret(Hasher::new("trial").numbers([seed, number]).finish()), wits }
    }

    /// Plays until `rounds` are over, or the match is.
    pub fn play(&self, rounds: u32) -> Conquest {
        let mut game = Conquest::new(self.setup.clone(), self.secret);
        while game.board().outcome.is_none() && game.board().round <= rounds {
            game.play_bot(self.wits[game.board().acting.index()]);
        }
        game
    }
}

/// The highest tier that a seat reached, and how often it used an ability.
pub fn prowess(game: &Conquest, seat: Seat) -> (u32, u32) {
    let uses = game.record().commands.iter().filter(|it| it.seat == seat && matches!(it.order, Order::Use { .. }));
    (game.survey(&game.outlook(seat)).tier(), uses.count() as u32)
}
