//! Looking at quests and achievements.

use super::{Access, Nothing, Scope};
use crate::adventure::Play;
use crate::basics::{HeroId, Position};
use crate::quests::Journal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct JournalView {
    /// The tallies, and the quests and achievements that are done.
    pub journal: Journal,
    /// The nearest field where something can be done for the current quest.
    pub pointer: Option<Position>,
}

impl JournalView {
    pub fn new(play: &Play) -> Self {
        let (journal, quests) = (play.own.journal.clone(), &play.content.quests);
        let goal = journal.quest_progress(quests).and_then(|quest| quest.open_goal(quests));
        Self { journal, pointer: goal.and_then(|goal| play.pointer(goal)) }
    }
}

endpoint! {
    /// Get a hero's journal.
    /// Quests pay by themselves, in the command that meets their last goal.
    GetJournal: Get "/api/heroes/{id}/journal" in "quests" {
        access: Access::Owner(Scope::Read),
        id: HeroId,
        input: Nothing,
        reply: 200 JournalView,
        rejections: [],
    }
}
