//! Work at the frontier: the trades and their goods, a citizen's job and bank, and the shared fires.

mod bank;
mod citizen;
mod fires;
mod ladders;
mod tables;

pub use bank::{Bank, BankRejection, Overflow};
pub use citizen::{Assignment, Citizen, Halt, Job, JobReport, MILLI, Stoppage, Task, Workhand};
pub use fires::{Fire, FireRules, Fires, Hearth, Pile};
pub use ladders::{Family, Series, WareTables};
pub use tables::{JobRecipe, Tier, Trade, TradeBonus, TradeTables};
