//! Quests and achievements. Both are goals that are read off one tally of all that a hero has done.

use crate::basics::{AchievementId, ItemId, QuestId, Table};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

/// Something that is counted. quests.toml says what each one counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Feat {
    Gather,
    Find,
    Win,
    Craft,
    Sell,
    Visit,
    Upgrade,
    Give,
    Wear,
    Bank,
    Level,
    Settle,
    Build,
    Plant,
    Harvest,
    Dig,
    Gamble,
    Forge,
    Salvage,
    Hunt,
    Join,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Goal {
    pub feat: Feat,
    /// The id of the one action, item, monster, town, ladder, building, shaft, game, grade or lair that counts. Without it, all do.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub of: Option<String>,
    pub count: u64,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Quest {
    pub id: QuestId,
    pub goals: Vec<Goal>,
    pub reward: Reward,
    /// The place that a hero gets to know when this quest begins.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub introduces: Option<Place>,
}
row!(Quest, QuestId);

/// A part of the game that is shown to a hero once they know it. None is ever locked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Place {
    Town,
    Arena,
    Workshop,
    Daily,
    City,
    Conquest,
    Gambling,
    Lab,
    Forge,
    Homestead,
    Hunts,
    Mine,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Reward {
    pub marbles: u32,
    pub xp: u32,
    pub item: Option<ItemId>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Achievement {
    pub id: AchievementId,
    pub icon: String,
    pub goal: Goal,
}
row!(Achievement, AchievementId);

/// What one hero has done.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Journal {
    /// Each feat's count, under keys such as `win` and `win:wolf`.
    pub tallies: BTreeMap<String, u64>,
    #[schema(value_type = Vec<QuestId>)]
    pub quests: BTreeSet<QuestId>,
    #[schema(value_type = Vec<AchievementId>)]
    pub achievements: BTreeSet<AchievementId>,
}

/// The quest that a hero is on.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct QuestProgress {
    pub id: QuestId,
    /// How far each of its goals has come.
    pub progress: Vec<u64>,
}

impl Feat {
    pub fn id(self) -> &'static str {
        self.into()
    }

    fn key(self, of: Option<&str>) -> String {
        of.map_or_else(|| self.id().into(), |of| format!("{}:{of}", self.id()))
    }
}

impl Place {
    pub const ALL: [Self; 12] = {
        use Place::*;
        [Town, Arena, Workshop, Daily, City, Conquest, Gambling, Lab, Forge, Homestead, Hunts, Mine]
    };

    pub fn id(self) -> &'static str {
        self.into()
    }

    /// What a hero has done who found the place before its quest.
    fn feat(self) -> Option<Feat> {
        Some(match self {
            Self::Town => Feat::Visit,
            Self::Workshop => Feat::Craft,
            Self::City => Feat::Join,
            Self::Gambling => Feat::Gamble,
            Self::Forge => Feat::Forge,
            Self::Homestead => Feat::Settle,
            Self::Hunts => Feat::Hunt,
            Self::Mine => Feat::Dig,
            Self::Arena | Self::Daily | Self::Conquest | Self::Lab => return None,
        })
    }
}

impl QuestProgress {
    /// The first goal that has not been met.
    pub fn open_goal<'a>(&self, quests: &'a Table<Quest>) -> Option<&'a Goal> {
        let goals = quests.get(&self.id)?.goals.iter().zip(&self.progress);
        goals.filter(|(goal, done)| **done < goal.count).map(|(goal, _)| goal).next()
    }
}

impl Journal {
    pub fn add(&mut self, feat: Feat, of: Option<&str>, count: u64) {
        self.change(feat, of, |tally| tally.saturating_add(count));
    }

    /// What has been earned by it stays earned.
    pub fn undo(&mut self, feat: Feat, of: Option<&str>, count: u64) {
        self.change(feat, of, |tally| tally.saturating_sub(count));
    }

    fn change(&mut self, feat: Feat, of: Option<&str>, new: impl Fn(u64) -> u64) {
        for key in BTreeSet::from([feat.key(None), feat.key(of)]) {
            let tally = self.tallies.entry(key).or_default();
            *tally = new(*tally);
        }
    }

    /// Notes a figure of which only the highest so far counts.
    pub fn reach(&mut self, feat: Feat, figure: u64) {
        self.change(feat, None, |tally| tally.max(figure));
    }

    /// Never more than the goal asks for.
    pub fn progress(&self, goal: &Goal) -> u64 {
        self.tallies.get(&goal.feat.key(goal.of.as_deref())).map_or(0, |&tally| tally.min(goal.count))
    }

    fn meets(&self, goal: &Goal) -> bool {
        self.progress(goal) == goal.count
    }

    pub fn current<'a>(&self, quests: &'a Table<Quest>) -> Option<&'a Quest> {
        quests.iter().find(|quest| !self.quests.contains(&quest.id))
    }

    pub fn quest_progress(&self, quests: &Table<Quest>) -> Option<QuestProgress> {
        let Quest { id, goals, .. } = self.current(quests)?;
        Some(QuestProgress { id: id.clone(), progress: goals.iter().map(|goal| self.progress(goal)).collect() })
    }

    /// All but those that a quest still to come introduces, and that the hero has not found by themselves.
    pub fn places(&self, quests: &Table<Quest>) -> Vec<Place> {
        let to_come = || quests.iter().filter(|quest| !self.quests.contains(&quest.id)).skip(1);
        let is_found = |place: Place| place.feat().is_some_and(|feat| self.meets(&Goal { feat, of: None, count: 1 }));
        let is_known = |&place: &Place| is_found(place) || to_come().all(|quest| quest.introduces != Some(place));
        Place::ALL.into_iter().filter(is_known).collect()
    }

    /// Strikes the current quest off, if its goals are met.
    pub fn finish_quest<'a>(&mut self, quests: &'a Table<Quest>) -> Option<&'a Quest> {
        let quest = self.current(quests).filter(|quest| quest.goals.iter().all(|goal| self.meets(goal)))?;
        self.quests.insert(quest.id.clone());
        Some(quest)
    }

    /// Enters the achievements that have newly been earned, and says which.
    pub fn earn(&mut self, achievements: &Table<Achievement>) -> Vec<AchievementId> {
        let is_earned = |new: &&Achievement| !self.achievements.contains(&new.id) && self.meets(&new.goal);
        let earned: Vec<_> = achievements.iter().filter(is_earned).map(|new| new.id.clone()).collect();
        self.achievements.extend(earned.iter().cloned());
        earned
    }
}
