//! The bot's turns on the largest world, with every seat taken.

use crate::baseline;
use shared::conquest::{MAX_SEATS, Wits, WorldSize};
use shared::content::Content;
use shared::lab::BotMatch;
use web_time::Instant;

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::console_log as println;

const ROUNDS: u32 = 100;
const GOAL_MILLISECONDS: u32 = 100;

pub fn run(content: &Content) {
    let mut game = BotMatch::melee(&content.conquest, 1, 0, WorldSize::Huge, MAX_SEATS as usize).play(0);
    let mut milliseconds = Vec::new();
    while game.board().outcome.is_none() && game.board().round <= ROUNDS {
        let start = Instant::now();
        game.play_bot(Wits::Keen);
        milliseconds.push(start.elapsed().as_secs_f64() * 1000.0);
    }
    milliseconds.sort_by(f64::total_cmp);
    println!("A turn of Conquest's bot, in ms. Natively the goal is under {GOAL_MILLISECONDS}.");
    for (name, at) in [("The median turn", milliseconds.len() / 2), ("The slowest turn", milliseconds.len() - 1)] {
        println!("{name:<32}{:>12.1}{:>12}", milliseconds[at], baseline(name));
    }
}
