//! The end of every command: its events are tallied, and the quests that they finish are paid.

use super::{Ending, HeroEvent, Play, Spoils};
use crate::basics::{ItemId, Refusal};
use crate::gambling::Game;
use crate::hunts::HuntOutcome;
use crate::ledger::{Pocket, Source, Transfer};
use crate::quests::{Feat, Place, Reward};

impl Play<'_> {
    /// Hands over all that the command did, with the quests and achievements that followed from it.
    pub fn conclude(&mut self) -> Result<Vec<HeroEvent>, Refusal> {
        let mut events = std::mem::take(&mut self.events);
        events.iter().for_each(|event| self.tally(event));
        self.note_heights();
        // The fighter in a running duel is fixed, so rewards wait for its end.
        if self.own.hero.is_free().is_ok() {
            while let Some(quest) = self.own.journal.finish_quest(&self.content.quests) {
                self.pay(&quest.reward)?;
                self.note_heights();
                events.push(HeroEvent::QuestDone { quest: quest.id.clone() });
            }
        }
        let earned = self.own.journal.earn(&self.content.achievements);
        events.extend(earned.into_iter().map(|achievement| HeroEvent::Achieved { achievement }));
        Ok(events)
    }

    /// The city is known to every hero of an account that has joined it.
    pub fn places(&self) -> Vec<Place> {
        let known = self.own.journal.places(&self.content.quests);
        let is_known =
            |place: &Place| known.contains(place) || (*place == Place::City && self.own.frontier_xp.is_some());
        Place::ALL.into_iter().filter(is_known).collect()
    }

    fn tally(&mut self, event: &HeroEvent) {
        let (content, journal) = (self.content, &mut self.own.journal);
        // Generated pieces are all different, so they are counted only in the total.
        let listed = |item: &ItemId| content.items.get(item).map(|item| item.id.as_ref());
        match event {
            HeroEvent::Walked { towns, .. } => {
                towns.iter().for_each(|town| journal.add(Feat::Visit, Some(town.as_ref()), 1));
            }
            HeroEvent::DuelEnded { spoils: Spoils { woke_in: Some(town), .. }, .. } => {
                journal.add(Feat::Visit, Some(town.as_ref()), 1);
            }
            HeroEvent::DuelEnded { monster, spoils, .. } if spoils.ending == Ending::Victory => {
                journal.add(Feat::Win, Some(monster.as_ref()), 1);
                spoils.loot.iter().for_each(|item| journal.add(Feat::Find, listed(item), 1));
            }
            HeroEvent::Gathered { action, found } => {
                journal.add(Feat::Gather, Some(action.id()), 1);
                found.iter().for_each(|item| journal.add(Feat::Find, listed(item), 1));
            }
            HeroEvent::Sold { lots, .. } => {
                lots.iter().for_each(|lot| journal.add(Feat::Sell, listed(&lot.item), lot.count));
            }
            HeroEvent::BoughtBack { lot, .. } => journal.undo(Feat::Sell, listed(&lot.item), lot.count),
            HeroEvent::Crafted { lot } => journal.add(Feat::Craft, listed(&lot.item), lot.count),
            HeroEvent::Upgraded { ladder, .. } => journal.add(Feat::Upgrade, Some(ladder.id()), 1),
            HeroEvent::Gave { .. } => journal.add(Feat::Give, None, 1),
            HeroEvent::Settled { .. } => journal.add(Feat::Settle, None, 1),
            HeroEvent::Built { building, .. } => journal.add(Feat::Build, Some(building.as_ref()), 1),
            HeroEvent::Planted { .. } => journal.add(Feat::Plant, None, 1),
            HeroEvent::Harvested { .. } => journal.add(Feat::Harvest, None, 1),
            HeroEvent::Dug { shaft, found, .. } => {
                journal.add(Feat::Dig, Some(shaft.as_ref()), 1);
                found.iter().for_each(|item| journal.add(Feat::Find, listed(item), 1));
            }
            HeroEvent::Spun { .. } => journal.add(Feat::Gamble, Some(Game::Slots.id()), 1),
            HeroEvent::Guessed { number: 1, .. } => journal.add(Feat::Gamble, Some(Game::HighLow.id()), 1),
            HeroEvent::Forged { grade, .. } => journal.add(Feat::Forge, Some(grade.letter()), 1),
            HeroEvent::HuntEnded { lair, outcome: HuntOutcome::Won, .. } => {
                journal.add(Feat::Hunt, Some(lair.as_ref()), 1)
            }
            HeroEvent::Salvaged { lots, .. } => lots.iter().for_each(|lot| journal.add(Feat::Salvage, None, lot.count)),
            _ => {}
        }
    }

    fn note_heights(&mut self) {
        let bank = self.belongings().pocket(Pocket::Bank);
        let (worn, banked, level) = (self.outfit().len() as u64, self.books.marbles(bank), self.level().into());
        let joined = self.own.frontier_xp.is_some().into();
        for (feat, figure) in [(Feat::Wear, worn), (Feat::Bank, banked), (Feat::Level, level), (Feat::Join, joined)] {
            self.own.journal.reach(feat, figure);
        }
    }

    fn pay(&mut self, reward: &Reward) -> Result<(), Refusal> {
        let mut belongings = self.belongings();
        belongings.books.transfer([Transfer::marbles(Source::Quests, belongings.purse(), reward.marbles.into())])?;
        if let Some(item) = &reward.item {
            belongings.receive(Source::Quests, item)?;
        }
        self.own.hero.xp = self.own.hero.xp.saturating_add(reward.xp);
        Ok(())
    }
}
