//! Prints recorded matches of Conquest, one on each line. After a release, they are only ever added to.
//!
//!     cargo run --package shared --example record_conquest > shared/tests/corpus/conquest.ndjson

use shared::conquest::{Command, Conquest, Order, Seat, Wits, WorldSize};
use shared::content::Content;
use shared::lab::BotMatch;
use shared::replay::{ConquestReplay, Solo};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let tables = Content::built_in().conquest;
    let whole = BotMatch::duel(&tables, 1, 1, [Wits::Keen; 2]).play(u32::MAX);
    println!("{}", serde_json::to_string(&ConquestReplay::of(&whole))?);

    let mut crowded = BotMatch::melee(&tables, 1, 0, WorldSize::Huge, 3);
    crowded.setup.round_limit = 12;
    println!("{}", serde_json::to_string(&ConquestReplay::of(&crowded.play(u32::MAX)))?);

    let mut saved = BotMatch::duel(&tables, 1, 0, [Wits::Gentle; 2]).play(3);
    send_everybody_away(&mut saved)?;
    for _ in 0..4 {
        saved.give(Command { seat: saved.board().acting, order: Order::EndTurn {} })?;
    }
    let solo = Some(Solo { wits: Wits::Gentle, guided: true });
    println!("{}", serde_json::to_string(&ConquestReplay { solo, ..ConquestReplay::of(&saved) })?);
    Ok(())
}

/// The bot queues no orders, so these are given here.
fn send_everybody_away(game: &mut Conquest) -> Result<(), Box<dyn std::error::Error>> {
    let (seat, to) = (Seat(0), game.world().starts[1]);
    for unit in game.board().ids_of(Some(seat)) {
        game.give(Command { seat, order: Order::Queue { unit, to, build: None } })?;
    }
    Ok(())
}
