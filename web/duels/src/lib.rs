//! Duels: the board, and the four screens that show it or lead to it.

mod commitments;
mod dock;
mod effects;
mod ending;
mod fighter;
mod forecast;
mod history;
mod intent;
mod live;
mod log;
mod practice;
mod replay;
mod stage;
mod tip;

pub use history::history;
pub use live::live;
pub use practice::practice;
pub use replay::replay;
