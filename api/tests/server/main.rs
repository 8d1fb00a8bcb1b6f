//! The server, tested through HTTP on a real database.
//!
//! Each test gets a SQLite file of its own, or a new PostgreSQL database if `SANDGLASS_TEST_POSTGRES` names a server.

#![cfg(test)]

mod bout;
mod bustle;
mod game;
mod player;
mod scratch;
mod stream;

mod access;
mod accounts;
mod admin;
mod agenda;
mod arena;
mod backups;
mod belongings;
mod challenges;
mod chat;
mod clocks;
mod command_line;
mod conquest;
mod crowd;
mod daily;
mod departure;
mod dev;
mod duels;
mod events;
mod forge;
mod frontier;
mod gambling;
mod heroes;
mod homestead;
mod hunts;
mod layers;
mod ledger;
mod limits;
mod live_hunts;
mod locales;
mod mine;
mod parties;
mod problems;
mod races;
mod registration;
mod released;
mod replay_tools;
mod replays;
mod sessions;
mod spec;
mod storage;
mod tokens;
mod tools;
mod towns;
mod world;
