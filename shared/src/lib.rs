//! The rules of Sandglass and its wire types. The server, the browser and the command line all run this code.
//!
//! Nothing here does I/O or reads a clock, and the rules use integers only, so every target gets the same results.
//! Imports run one way, from the later groups below to the earlier ones; a test has the exact order.

// Basics.
#[macro_use]
pub mod basics;

// The hero and their belongings.
pub mod belongings;
pub mod hero;
pub mod ledger;
pub mod training;

// Systems.
pub mod arena;
pub mod armies;
pub mod armoury;
pub mod chat;
pub mod city;
pub mod conquest;
pub mod crafting;
pub mod duel;
pub mod forge;
pub mod gambling;
pub mod gathering;
pub mod homestead;
pub mod hunts;
pub mod maze;
pub mod mine;
pub mod orders;
pub mod parties;
pub mod raids;
pub mod skirmish;
pub mod towns;
pub mod trades;
pub mod world;

// What unites them.
pub mod adventure;
pub mod bot;
pub mod content;
pub mod daily;
pub mod economy;
pub mod endpoints;
pub mod frontier;
pub mod lab;
pub mod quests;
pub mod replay;
pub mod rolls;
pub mod solo;
pub mod study;
