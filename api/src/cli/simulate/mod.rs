//! `sandglass simulate`.

mod career;
mod chart;
mod duels;
mod monsters;

use super::Outcome;
use clap::{Subcommand, ValueEnum};
use shared::duel::policy::Policy;

#[derive(Subcommand)]
pub enum Command {
    /// Play every race and class against every other, in both seats, and give each one's score in percent
    Duels(duels::Arguments),
    /// Play every build against each monster, at its level and in Poor gear, and give the heroes' score in percent
    Monsters(monsters::Arguments),
    /// Let a bot play a new hero day after day, and give its level and wealth
    Career(career::Arguments),
}

#[derive(Clone, Copy, ValueEnum)]
enum PolicyName {
    /// Try each button a few rounds ahead
    Competent,
    /// Press any ready button but Flee
    Random,
}

impl From<PolicyName> for Policy {
    fn from(name: PolicyName) -> Self {
        match name {
            PolicyName::Competent => Self::Competent,
            PolicyName::Random => Self::Random,
        }
    }
}

pub fn run(command: Command) -> Outcome {
    match command {
        Command::Duels(arguments) => duels::run(arguments),
        Command::Monsters(arguments) => monsters::run(arguments),
        Command::Career(arguments) => career::run(arguments),
    }
}
