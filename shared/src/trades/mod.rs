//! Work at the frontier: the trades and their goods, a citizen's job and bank, and the shared fires.

mod bank;
mod fires;
mod job;
mod ladders;
mod tables;

pub use bank::{Bank, BankRejection, Overflow};
pub use fires::{Fire, FireRules, Fires, Hearth, Pile};
pub use job::{Assignment, Halt, Job, JobReport, MILLI, Stoppage, Task};
pub use ladders::{Family, Series, WareTables};
pub use tables::{JobRecipe, Tier, Trade, TradeBonus, TradeTables};
