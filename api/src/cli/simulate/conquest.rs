//! `sandglass simulate conquest`.

use crate::cli::content::ContentFolder;
use crate::cli::{FOUND_FAULT, Outcome, say};
use clap::{Args, value_parser};
use rayon::prelude::*;
use serde::Serialize;
use shared::basics::FactionId;
use shared::conquest::{ConquestTables, Ending, Wits, WorldSize};
use shared::lab::{BotMatch, prowess};
use shared::replay::{AnyReplay, ConquestReplay};
use std::process::ExitCode;

/// One match in so many has four seats. The others have two.
const MELEE_EVERY: u32 = 5;

#[derive(Args)]
pub struct Arguments {
    /// The matches between bots. A third as many again are played against a random player
    #[arg(long, default_value_t = 300, value_parser = value_parser!(u32).range(1..=100_000))]
    matches: u32,
    /// The same seed gives the same figures
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    content: ContentFolder,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Report {
    matches: usize,
    by_conquest: usize,
    verified: usize,
    median_rounds: u32,
    factions: Vec<Figures>,
    against_random: usize,
    won_against_random: usize,
}

/// Of a faction's matches between two.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Figures {
    id: FactionId,
    matches: usize,
    won: usize,
    reached_tier_3: usize,
    used_abilities: usize,
}

struct Played {
    is_conquest: bool,
    is_verified: bool,
    rounds: u32,
    seats: Vec<Showing>,
}

struct Showing {
    faction: FactionId,
    wits: Wits,
    has_won: bool,
    tier: u32,
    abilities: u32,
}

pub fn run(Arguments { matches, seed, json, content }: Arguments) -> Outcome {
    let report = Report::of(&content.load()?.conquest, matches, seed);
    if json {
        say(serde_json::to_string(&report)?)?
    } else {
        report.print()?
    }
    Ok(if report.verified == report.matches { ExitCode::SUCCESS } else { FOUND_FAULT.into() })
}

fn play(fixture: BotMatch) -> Played {
    let game = fixture.play(u32::MAX);
    let file = serde_json::to_vec(&ConquestReplay::of(&game)).unwrap_or_default();
    let showing = |seat| {
        let ((tier, abilities), faction) = (prowess(&game, seat), fixture.setup.faction(seat).clone());
        Showing { faction, wits: fixture.wits[seat.index()], has_won: game.title(seat).is_some(), tier, abilities }
    };
    Played {
        is_conquest: game.board().outcome.as_ref().is_some_and(|outcome| outcome.ending == Ending::Conquest),
        is_verified: AnyReplay::read(&file).is_ok_and(|replay| replay.verify().is_ok()),
        rounds: game.board().round,
        seats: fixture.setup.seats().map(showing).collect(),
    }
}

impl Report {
    fn of(tables: &ConquestTables, matches: u32, seed: u32) -> Self {
        let fixture = |number: u32| match number.checked_sub(matches / MELEE_EVERY) {
            Some(duel) => BotMatch::duel(tables, seed, duel, [Wits::Keen; 2]),
            None => BotMatch::melee(tables, seed, number, WorldSize::Medium, 4),
        };
        let lopsided = |number: u32| {
            let wits =
                if (number / 6).is_multiple_of(2) { [Wits::Random, Wits::Keen] } else { [Wits::Keen, Wits::Random] };
            BotMatch::duel(tables, seed, number, wits)
        };
        let mut played: Vec<_> = (0..matches).into_par_iter().map(fixture).map(play).collect();
        let against_random: Vec<_> = (0..matches.div_ceil(3)).into_par_iter().map(lopsided).map(play).collect();
        played.sort_by_key(|it| it.rounds);
        let figures = |id: &FactionId| {
            let duels = played.iter().filter(|it| it.seats.len() == 2).flat_map(|it| &it.seats);
            let count = |such: fn(&Showing) -> bool| duels.clone().filter(|it| it.faction == *id && such(it)).count();
            Figures {
                id: id.clone(),
                matches: count(|_| true),
                won: count(|it| it.has_won),
                reached_tier_3: count(|it| it.tier >= 3),
                used_abilities: count(|it| it.abilities > 0),
            }
        };
        let seats_against_random = against_random.iter().flat_map(|it| &it.seats);
        Self {
            matches: played.len(),
            by_conquest: played.iter().filter(|it| it.is_conquest).count(),
            verified: played.iter().filter(|it| it.is_verified).count(),
            median_rounds: played[played.len() / 2].rounds,
            factions: tables.factions.iter().map(|faction| figures(&faction.id)).collect(),
            against_random: against_random.len(),
            won_against_random: seats_against_random.filter(|it| it.has_won && it.wits == Wits::Keen).count(),
        }
    }

    fn print(&self) -> std::io::Result<()> {
        let Self { matches, by_conquest, verified, median_rounds, against_random, won_against_random, .. } = self;
        say(format_args!("Of {matches} matches, {by_conquest} end by conquest and {verified} verify as replays."))?;
        say(format_args!("The median one has {median_rounds} rounds."))?;
        say(format_args!("The bot wins {won_against_random} of {against_random} against a random player.\n"))?;
        say(format_args!("{:12}{:>9}{:>8}{:>10}{:>13}", "Between two", "matches", "won %", "tier 3 %", "abilities %"))?;
        self.factions.iter().try_for_each(|Figures { id, matches, won, reached_tier_3, used_abilities }| {
            let [won, tier, abilities] =
                [won, reached_tier_3, used_abilities].map(|&it| 100.0 * it as f64 / (*matches).max(1) as f64);
            say(format_args!("{id:12}{matches:>9}{won:>8.1}{tier:>10.1}{abilities:>13.1}"))
        })
    }
}
