//! Conquest, one file for each mechanic.

mod planet;

mod abilities;
mod bots;
mod combat;
mod economy;
mod endings;
mod fog;
mod lobbies;
mod movement;
mod plans;
mod saves;
mod worlds;
