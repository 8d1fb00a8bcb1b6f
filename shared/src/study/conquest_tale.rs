//! A match of Conquest in sentences, for the browser and the command line.

use super::tale::{Words, message, name};
use crate::conquest::{Conquest, Entry, Event, Outcome, Piece, Seat, Setup};
use crate::replay::ConquestReplay;

/// Gives each seat's name.
pub type Names<'a> = &'a dyn Fn(Seat) -> Words;

/// Such as "Marines 2", for a seat without a player.
pub fn seat_name(setup: &Setup, seat: Seat) -> Words {
    message!("seat-of-faction", faction = name("faction", setup.faction(seat)), number = u32::from(seat.0) + 1)
}

fn piece(piece: &Piece, names: Names) -> Words {
    let kind = name(if piece.unit.is_some() { "unit" } else { "structure" }, &piece.kind);
    message!("piece-of", kind = kind, owner = piece.owner.map_or(message!("the-wild"), names))
}

pub fn event(event: &Event, names: Names) -> Words {
    let told = |it: &Piece| piece(it, names);
    let or_unseen = |it: &Option<Piece>| it.as_ref().map_or(message!("piece-unseen"), told);
    match event {
        &Event::PlayedItself { seat } => message!("tale-played-itself", seat = names(seat)),
        Event::Moved { piece, .. } => message!("tale-moved", piece = told(piece)),
        Event::Struck { attacker, target, damage, destroyed: false } => {
            message!("tale-struck", attacker = or_unseen(attacker), target = told(target), damage = *damage)
        }
        Event::Struck { attacker, target, .. } => {
            message!("tale-destroyed", attacker = or_unseen(attacker), target = told(target))
        }
        Event::Used { piece, ability, .. } => {
            message!("tale-used", piece = or_unseen(piece), ability = name("unit-ability", ability))
        }
        Event::Trained { piece } => message!("tale-trained", piece = told(piece)),
        Event::Begun { piece } => message!("tale-begun", piece = told(piece)),
        Event::Finished { piece } => message!("tale-finished", piece = told(piece)),
        Event::Promoted { piece, perk } => {
            message!("tale-promoted", piece = told(piece), perk = name("perk", perk.id()))
        }
        Event::Disbanded { piece } => message!("tale-disbanded", piece = told(piece)),
        Event::Paused { piece, why } => message!("tale-paused", piece = told(piece), why = name("pause", why.id())),
        Event::Researched { seat, research } => {
            message!("tale-researched", seat = names(*seat), research = name("research", research))
        }
        Event::Plundered { seat, bounty, .. } => {
            message!("tale-plundered", seat = names(*seat), metal = bounty.metal, crystal = bounty.crystal)
        }
        &Event::Out { seat, resigned: true } => message!("tale-resigned", seat = names(seat)),
        &Event::Out { seat, .. } => message!("tale-out", seat = names(seat)),
    }
}

pub fn ending(outcome: &Outcome) -> Words {
    match outcome.winner {
        Some(team) => {
            message!(
                "tale-won",
                team = u32::from(team) + 1,
                how = name("ending", outcome.ending.id()),
                round = outcome.round
            )
        }
        None => message!("tale-drawn", round = outcome.round),
    }
}

/// What its orders give, whatever the hashes say, with the round of each event. Each is told as the team that it
/// concerns most has heard it.
pub fn log(replay: &ConquestReplay) -> Vec<(u32, Words)> {
    let (mut game, setup, mut lines) = (replay.rewind(), &replay.setup, Vec::new());
    let latest = |game: &Conquest| setup.seats().map(|seat| game.lore(seat).latest()).collect::<Vec<_>>();
    loop {
        let (heard, acting) = (latest(&game), game.board().acting);
        if !replay.play_on(&mut game) {
            lines.extend(game.board().outcome.as_ref().map(|it| (it.round, ending(it))));
            return lines;
        }
        for seat in setup.seats().cycle().skip(acting.index()).take(setup.players.len()) {
            let own = game.log(seat, heard[seat.index()]).into_iter().filter(|entry| entry.event.seat() == Some(seat));
            lines.extend(own.map(|Entry { round, event: it, .. }| (round, event(&it, &|seat| seat_name(setup, seat)))));
        }
    }
}
