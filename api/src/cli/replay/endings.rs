//! How a fight ended, in one English clause.

use shared::armies::BattleOutcome;
use shared::conquest;
use shared::duel::{self, Identity, Side};
use shared::hunts::{HuntOutcome, Hunter};
use shared::maze::MazeOutcome;
use shared::parties::{Encounter, PartyOutcome};
use shared::raids::RaidOutcome;
use shared::replay::{AnyReplay, ConquestReplay, Replay};

/// How a duel between a replay's fighters ended.
pub fn tell(replay: &Replay, outcome: Option<duel::Outcome>, rounds: usize) -> String {
    let name = |side: Side| match &replay.setup.fighters[side].identity {
        Identity::Hero { name, .. } => format!("{name:?}"),
        Identity::Champion { .. } => "the champion".into(),
        Identity::Monster { id, .. } => id.to_string(),
    };
    let (first, between, last) = match outcome {
        Some(duel::Outcome::Won { side }) => (side, "beat", "in round"),
        Some(duel::Outcome::Fled { side }) => (side, "fled from", "in round"),
        Some(duel::Outcome::Conceded { side }) => (side, "conceded to", "in round"),
        Some(duel::Outcome::Forfeited { side }) => (side, "forfeited to", "in round"),
        Some(duel::Outcome::Draw) => (Side::Left, "and", "both fell in round"),
        Some(duel::Outcome::Abandoned) => (Side::Left, "and", "both forfeited in round"),
        None => (Side::Left, "and", "have not finished after round"),
    };
    format!("{} {between} {} {last} {rounds}", name(first), name(first.other()))
}

pub fn tell_match(replay: &ConquestReplay) -> String {
    let seats = replay.setup.players.len();
    match &replay.outcome {
        Some(conquest::Outcome { winner: Some(team), ending, round, .. }) => {
            format!("Team {} won a match of {seats} by {} in round {round}", u32::from(*team) + 1, ending.id())
        }
        Some(outcome) => format!("A match of {seats} was drawn in round {}", outcome.round),
        None => format!("A match of {seats} has not finished after {} orders", replay.commands.len()),
    }
}

pub fn tell_skirmish(replay: &AnyReplay) -> String {
    let clause = match replay {
        AnyReplay::Duel(duel) => return tell(duel, duel.outcome, duel.hashes.len()),
        AnyReplay::Conquest(conquest) => return tell_match(conquest),
        AnyReplay::Maze(maze) => {
            let ending = match maze.outcome {
                MazeOutcome::Cleared => "cleared",
                MazeOutcome::Fallen => "fell in",
                MazeOutcome::TimedOut => "ran out of time in",
            };
            format!("A party of {} {ending} the maze of seed {}", maze.setup.party.len(), maze.setup.seed)
        }
        AnyReplay::Hunt(hunt) => {
            let ending = match hunt.outcome {
                HuntOutcome::Won => "beat",
                HuntOutcome::Fallen => "fell to",
                HuntOutcome::TimedOut => "ran out of time against",
                HuntOutcome::Left => "ran from",
            };
            let name = |it: &Hunter| it.name.as_ref().map_or(format!("a {}", it.class), |name| format!("{name:?}"));
            let [first, second] = hunt.setup.hunters.each_ref().map(name);
            format!("The hunters, {first} and {second}, {ending} {}", hunt.setup.boss.id)
        }
        AnyReplay::Armies(battle) => {
            let ending = match battle.outcome {
                BattleOutcome::FirstWon => "Army I won",
                BattleOutcome::SecondWon => "Army II won",
                BattleOutcome::Draw => "Both armies fell in",
            };
            format!("{ending} the battle of seed {}", battle.setup.seed)
        }
        AnyReplay::Party(fight) => {
            let ending = match fight.outcome {
                PartyOutcome::Won => "beat",
                PartyOutcome::Fallen => "fell to",
                PartyOutcome::TimedOut => "ran out of time against",
            };
            let foe = match &fight.setup.encounter {
                Encounter::Pack { enemy, .. } => enemy.to_string(),
                Encounter::Pull { dungeon, pull } => format!("pull {} of {dungeon}", u64::from(*pull) + 1),
            };
            format!("A party of {} {ending} {foe}", fight.setup.allies.len())
        }
        AnyReplay::Raid(raid) => format!(
            "In raid {} the city {}",
            raid.setup.number,
            match raid.outcome {
                RaidOutcome::Held => "held",
                RaidOutcome::Sacked => "was sacked",
            }
        ),
    };
    format!("{clause} in second {}", replay.hashes().len())
}
