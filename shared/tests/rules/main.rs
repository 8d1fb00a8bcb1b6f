//! The rules, one file for each mechanic. Expected values are worked out from the rule, in the test.

#![cfg(test)]
#![cfg(not(target_arch = "wasm32"))]

mod bout;

mod adventure;
mod armour;
mod blows;
mod bots;
mod commands;
mod content;
mod fleeing;
mod formulas;
mod heroes;
mod kingdom;
mod layers;
mod previews;
mod properties;
mod replays;
mod rounds;
mod statuses;
mod walking;
