//! The rules, one file for each mechanic. Expected values are worked out from the rule, in the test.

#![cfg(test)]
#![cfg(not(target_arch = "wasm32"))]

mod bout;
mod outpost;
mod stage;

mod advancing;
mod adventure;
mod arena;
mod armies;
mod armour;
mod armoury;
mod blows;
mod bots;
mod career;
mod chat;
mod city;
mod commands;
mod content;
mod crafting;
mod daily;
mod economy;
mod fires;
mod fixed;
mod fleeing;
mod forge;
mod formulas;
mod frontier_bank;
mod gambling;
mod gathering;
mod gear;
mod gifts;
mod heroes;
mod homestead;
mod hunting;
mod hunts;
mod jobs;
mod kingdom;
mod layers;
mod ledger;
mod loot;
mod maze;
mod maze_replays;
mod mine;
mod netplay;
mod orchard;
mod orders;
mod potions;
mod previews;
mod prizes;
mod properties;
mod quests;
mod replays;
mod rolls;
mod rounds;
mod scenarios;
mod skirmish;
mod skirmish_replays;
mod statuses;
mod study;
mod towns;
mod training;
mod walking;
