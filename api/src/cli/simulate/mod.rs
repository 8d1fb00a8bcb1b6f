//! `sandglass simulate`.

mod career;
mod chart;
mod city;
mod conquest;
mod duels;
mod heat_map;
mod hunts;
mod monsters;
mod parties;
mod policies;

use super::Outcome;
use clap::{Subcommand, ValueEnum};
use shared::content::Content;
use shared::duel::policy::Policy;

#[derive(Subcommand)]
pub enum Command {
    /// Play every race and class against every other, in both seats, and give each one's score in percent
    Duels(duels::Arguments),
    /// Play every build against each monster, at its level and in Poor gear, and give the heroes' score in percent
    Monsters(monsters::Arguments),
    /// Play the competent bot against the other policies and each single button, within each class
    Policies(policies::Arguments),
    /// Play each class with each hireling in each lair, by three tactics, and give the wins and their seconds
    Hunts(hunts::Arguments),
    /// Let a bot play a new hero day after day, and give its level and wealth
    Career(career::Arguments),
    /// Let scripted friends build the frontier's city, and give its people, buildings, raids and their skills by day
    City(city::Arguments),
    /// Give an hour of party fights for each trade and tier, and each dungeon's pulls on auto and with perfect hands
    Parties(parties::Arguments),
    /// Play matches of Conquest between bots, verify each as a replay, and give how they end and who wins
    Conquest(conquest::Arguments),
}

#[derive(Clone, Copy, ValueEnum)]
enum PolicyName {
    /// Try each button a few rounds ahead
    Competent,
    /// Press the first that is ready of: signature, control, guard if under half health, basic
    Rotation,
    /// Try each button in 24 whole duels that the rotation finishes
    Sampler,
    /// Press any ready button but Flee
    Random,
}

impl From<PolicyName> for Policy {
    fn from(name: PolicyName) -> Self {
        match name {
            PolicyName::Competent => Self::Competent,
            PolicyName::Rotation => Self::Rotation,
            PolicyName::Sampler => Self::Sampler,
            PolicyName::Random => Self::Random,
        }
    }
}

fn check_level(content: &Content, level: u32) -> Result<(), String> {
    content
        .growth
        .curve
        .xp_for(level)
        .map(drop)
        .ok_or(format!("The level must be from 1 to {}.", content.growth.curve.top_level()))
}

pub fn run(command: Command) -> Outcome {
    match command {
        Command::Duels(arguments) => duels::run(arguments),
        Command::Monsters(arguments) => monsters::run(arguments),
        Command::Policies(arguments) => policies::run(arguments),
        Command::Hunts(arguments) => hunts::run(arguments),
        Command::Career(arguments) => career::run(arguments),
        Command::City(arguments) => city::run(arguments),
        Command::Parties(arguments) => parties::run(arguments),
        Command::Conquest(arguments) => conquest::run(arguments),
    }
}
