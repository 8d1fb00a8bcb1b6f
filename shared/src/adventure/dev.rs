//! Shortcuts for testers.

use super::{Meeting, Opening, Play};
use crate::basics::{MonsterId, Position, Refusal};
use crate::belongings::Parcel;
use crate::ledger::{Source, Transfer};
use crate::training::Discipline;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

rejections! {
    pub enum ShortcutRejection {
        NoSuchLevel = (422, "dev-no-such-level", "There is no such level."),
        NoSuchMonster = (422, "dev-no-such-monster", "There is no such monster."),
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewLevel {
    pub level: u32,
    /// Without one, the hero's own level.
    pub discipline: Option<Discipline>,
}

impl Play<'_> {
    /// A hero's new level comes with full health.
    pub fn set_level(&mut self, NewLevel { level, discipline }: NewLevel) -> Result<(), Refusal> {
        if let Some(discipline) = discipline {
            let xp = self.content.training.xp_for(level).ok_or(ShortcutRejection::NoSuchLevel)?;
            self.own.experience.insert(discipline, xp.saturating_sub(self.frontier_xp_in(discipline)));
        } else {
            self.own.hero.xp = self.content.growth.curve.xp_for(level).ok_or(ShortcutRejection::NoSuchLevel)?;
            self.own.hero.health = self.stats().health;
        }
        Ok(())
    }

    pub fn summon(&self, monster: &MonsterId) -> Result<Meeting, Refusal> {
        self.content.monsters.get(monster).ok_or(ShortcutRejection::NoSuchMonster)?;
        Ok(self.meet(monster, Opening::Challenge))
    }

    pub fn teleport(&mut self, position: Position) -> Result<(), Refusal> {
        self.own.hero.position = self.content.kingdom().enter(position)?.position;
        Ok(())
    }

    pub fn conjure(&mut self, parcel: Parcel) -> Result<(), Refusal> {
        let ((marbles, lots), belongings) = (parcel.checked(self.content.catalogue())?, self.belongings());
        let mut transfers = vec![Transfer::marbles(Source::Dev, belongings.purse(), marbles)];
        transfers.extend(lots.iter().map(|lot| belongings.inward(Source::Dev, lot)));
        Ok(belongings.books.transfer(transfers)?)
    }
}
