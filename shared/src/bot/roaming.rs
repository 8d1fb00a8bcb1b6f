//! Where the bot goes, and what it does on the fields.

use super::Bot;
use crate::adventure::Gather;
use crate::basics::{Direction, Position, Refusal};
use crate::endpoints::world::GatherHere;
use crate::gathering::{FieldAction, FindTable};
use crate::quests::{Feat, Goal};
use crate::world::Field;
use std::cmp::Reverse;

/// Below this share of its health, the bot heads for a town.
const WEARY_PERCENT: u32 = 40;
/// It challenges a lair only above this share.
const FRESH_PERCENT: u32 = 90;
/// A bot that crafts walks only to fields with this chance of a find to craft with.
const PROMISE_PERCENT: u32 = 50;

impl<'a> Bot<'a> {
    /// Gathers, challenges or walks.
    pub(super) fn roam(&mut self) -> Result<bool, Refusal> {
        if let Some(action) = self.action_here()
            && self.attempt::<GatherHere>(Gather { action })
        {
            return Ok(true);
        }
        let challenge = self.play.challenge().ok().filter(|meeting| self.prey.contains(&meeting.wager.monster));
        if let Some(meeting) = challenge.filter(|_| self.has_health(FRESH_PERCENT)) {
            self.begin(meeting);
            return Ok(true);
        }
        let Some(path) = self.destination().and_then(|goal| self.path_to(goal)) else { return Ok(false) };
        if let Some(meeting) = self.play.walk(None, &path)? {
            self.begin(meeting);
        }
        Ok(true)
    }

    /// The first goal of the current quest that has not been met.
    pub(super) fn goal(&self) -> Option<&'a Goal> {
        let quests = &self.play.content.quests;
        self.play.own.journal.quest_progress(quests)?.open_goal(quests)
    }

    /// The action that can give what a goal asks for, or else the one that gives most to craft with.
    fn action_here(&self) -> Option<FieldAction> {
        let wanted = self.goal().map(|goal| self.play.sought(goal)).unwrap_or_default();
        let field = self.play.content.kingdom().field(self.play.own.hero.position)?;
        let tables = self.play.content.find_tables.iter().filter(|table| table.field == field.kind.id);
        let is_wanted = |table: &FindTable| wanted.iter().any(|item| table.gives(item));
        tables.min_by_key(|table| Reverse((is_wanted(table), self.promise(table)))).map(|table| table.action)
    }

    /// The chance, in percent, of a find that the bot would craft up.
    fn promise(&self, table: &FindTable) -> u32 {
        table.finds.iter().filter(|find| self.refines(&find.item)).map(|find| find.percent).sum()
    }

    fn has_health(&self, percent: u32) -> bool {
        self.play.own.hero.health * 100 >= self.play.stats().health * percent
    }

    /// Whether whatever lives on the field can be beaten, or at worst is of the hero's own level.
    fn dares(&self, field: &Field) -> bool {
        field.threat(&self.play.own.quiet).is_none_or(|monster| {
            self.prey.contains(monster)
                || (!field.kind.lair && self.play.content.monsters[monster].level <= self.play.level())
        })
    }

    fn destination(&self) -> Option<Position> {
        let (play, here) = (&self.play, self.play.own.hero.position);
        let kingdom = play.content.kingdom();
        // The field would have been used by now, or the chore done, if the bag had room.
        let is_due = |goal: &Goal| matches!(goal.feat, Feat::Dig | Feat::Harvest) && play.pointer(goal) == Some(here);
        let is_laden =
            kingdom.field(here).is_some_and(|field| play.offers(&field, |_| true)) || self.goal().is_some_and(is_due);
        if (is_laden || !self.has_health(WEARY_PERCENT)) && play.market().is_err() {
            return kingdom.nearest_town(here).map(|town| town.position);
        }
        let pointed = self.goal().filter(|goal| goal.feat != Feat::Level).and_then(|goal| {
            let field = kingdom.field(play.pointer(goal)?).filter(|field| self.dares(field))?;
            let is_worth_the_walk =
                field.town.is_none() || goal.feat == Feat::Visit || self.could_do(goal, field.position);
            is_worth_the_walk.then_some(field.position)
        });
        let tables =
            play.content.find_tables.iter().filter(|table| !self.crafts || self.promise(table) >= PROMISE_PERCENT);
        let kinds: Vec<_> = tables.map(|table| &table.field).collect();
        pointed.or_else(|| {
            play.nearest(|field| kinds.contains(&&field.kind.id) && play.offers(field, |_| true) && self.dares(field))
        })
    }

    /// To meet the monster of the field where it stands, the bot steps off and on again.
    fn path_to(&self, goal: Position) -> Option<Vec<Direction>> {
        let (kingdom, here) = (self.play.content.kingdom(), self.play.own.hero.position);
        if goal != here {
            return kingdom.route(here, goal);
        }
        let off = Direction::ALL.into_iter().find(|&way| kingdom.enter(here.step(way)).is_ok())?;
        Some([vec![off], kingdom.route(here.step(off), here)?].concat().repeat(8))
    }
}
