//! Studying a fight: telling it in words, weighing its choices, trying it under other rules, and writing one by hand.

pub mod battle_tale;
pub mod conquest_tale;
pub mod hunt_tale;
mod job;
pub mod maze_tale;
pub mod party_tale;
mod patch;
pub mod raid_tale;
mod review;
mod scenario;
mod skirmish;
pub mod tale;

pub use job::Job;
pub use patch::{Impact, impact, restage, rule_difference};
pub use review::{Better, Review, RoundReview, review_round};
pub use scenario::{AnyScenario, Expectation, MAX_SCENARIO_BYTES, Scenario, ScenarioError, SkirmishScenario, Surprise};
pub use skirmish::{
    SkirmishImpact, battle_difference, difference, hunt_difference, maze_difference, skirmish_impact, skirmish_log,
};
