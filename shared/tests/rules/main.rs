//! The rules, one file for each mechanic. Expected values are worked out from the rule, in the test.

#![cfg(test)]
#![cfg(not(target_arch = "wasm32"))]

mod bout;
mod stage;

mod adventure;
mod armour;
mod blows;
mod bots;
mod career;
mod commands;
mod content;
mod crafting;
mod economy;
mod fleeing;
mod formulas;
mod gathering;
mod gear;
mod gifts;
mod heroes;
mod kingdom;
mod layers;
mod ledger;
mod loot;
mod potions;
mod previews;
mod properties;
mod quests;
mod replays;
mod rounds;
mod statuses;
mod towns;
mod walking;
