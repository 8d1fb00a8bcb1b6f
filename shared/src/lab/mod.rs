//! Simulated fights, for measuring balance and speed. Duels use the same resolver as real ones, on one running stream
//! of dice and with no log.

mod conquest;
mod hunts;
mod parties;
mod results;
mod series;
mod tournament;

pub use conquest::{BotMatch, prowess};
pub use hunts::HuntSeries;
pub use parties::{HourFigures, PartyLab, PullFigures};
pub use results::{Findings, Results};
pub use series::{Series, mirror_score, monster_score};
pub use tournament::{Hosting, Tournament, Trial};
