//! The server, tested through HTTP on a real database.
//!
//! Each test gets a SQLite file of its own, or a new PostgreSQL database if `SANDGLASS_TEST_POSTGRES` names a server.

#![cfg(test)]

mod game;
mod player;
mod scratch;

mod access;
mod accounts;
mod belongings;
mod command_line;
mod crowd;
mod duels;
mod heroes;
mod locales;
mod problems;
mod races;
mod sessions;
mod spec;
mod storage;
mod towns;
mod world;
