//! Titles, which are all that a match pays.

use super::{Conquest, Ending, Goal, Seat};
use serde::{Deserialize, Serialize};
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[schema(as = ConquestTitle)]
#[strum(serialize_all = "kebab-case")]
pub enum Title {
    /// For being the last team in.
    Conqueror,
    /// The same, where capitals decide.
    Kingbreaker,
    /// For holding the vents.
    Ventlord,
    /// For the highest score at the round limit.
    Regent,
}

impl Title {
    pub const ALL: [Self; 4] = [Self::Conqueror, Self::Kingbreaker, Self::Ventlord, Self::Regent];

    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl Conquest {
    /// Every seat of the winning team earns it, also one that has fallen.
    pub fn title(&self, seat: Seat) -> Option<Title> {
        let outcome = self.board.outcome.as_ref().filter(|it| it.winner == Some(self.setup.team(seat)))?;
        Some(match (outcome.ending, self.setup.goal) {
            (Ending::Conquest, Goal::Capitals) => Title::Kingbreaker,
            (Ending::Conquest, _) => Title::Conqueror,
            (Ending::Vents, _) => Title::Ventlord,
            (Ending::Score, _) => Title::Regent,
        })
    }
}
