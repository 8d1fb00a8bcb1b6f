//! A hero on a hunt: who goes along, and what a win pays.

use super::{HeroEvent, Play};
use crate::basics::{ClassId, Grade, HuntId, LairId, Lot, Refusal};
use crate::hunts::{Bounty, HuntOutcome, HuntSetup, HuntSpoils, Hunter, Lair, LairRejection};
use crate::ledger::{MAX_HOLDING, Pocket, Source, TransferRejection};

impl<'a> Play<'a> {
    /// The hero's likeness, at full health. Nothing that befalls it touches the hero.
    pub fn hunter(&self) -> Result<Hunter, LairRejection> {
        let (content, hero, outfit) = (self.content, &self.own.hero, self.outfit());
        let build = (&content.races[&hero.race], &content.classes[&hero.class]);
        let hunter = content.hunter(Some(&hero.name), build, self.level(), outfit.into_values().collect());
        hunter.ok_or(LairRejection::NoCompanion)
    }

    /// At the hero's level, in the best plain set that has no more points than what the hero wears, and at least Poor.
    pub fn hire(&self, class: &ClassId) -> Result<Hunter, LairRejection> {
        self.content.hireling(class, self.level(), self.content.grade_within(&self.outfit()).unwrap_or(Grade::F))
    }

    /// The lair where the hero stands, and the hunt that would begin there.
    pub fn stalk(&self, companion: Hunter) -> Result<(&'a Lair, HuntSetup), Refusal> {
        self.own.hero.is_free()?;
        let lair = self.content.hunts.lair_at(self.own.hero.position)?;
        Ok((lair, self.content.hunts.setup(lair, [self.hunter()?, companion])))
    }

    pub fn enter_hunt(&mut self, hunt_id: HuntId, lair: &LairId) {
        self.own.hero.hunt = Some(hunt_id);
        self.events.push(HeroEvent::HuntBegan { hunt_id, lair: lair.clone() });
    }

    pub fn bounties_left(&self, lair: &LairId) -> u32 {
        self.content.hunts.bounties_a_day.saturating_sub(self.own.bounties.at(lair, self.today))
    }

    /// Frees the hero, and pays for a win. A pouch at its cap takes what fits, since the hunt is over either way.
    pub fn leave_hunt(
        &mut self,
        hunt_id: HuntId,
        (lair, bounty): (&LairId, &Bounty),
        outcome: HuntOutcome,
    ) -> Result<HuntSpoils, TransferRejection> {
        let (mut spoils, orb) = (HuntSpoils::default(), &self.content.forge.orb);
        if outcome == HuntOutcome::Won && self.bounties_left(lair) > 0 {
            self.own.bounties.note(lair, self.today);
            let mut belongings = self.belongings();
            let room = MAX_HOLDING - belongings.books.count(belongings.pocket(Pocket::Pouch), orb);
            let orbs = u64::from(bounty.orbs).min(room);
            belongings.books.transfer([belongings.inward(Source::Hunts, &Lot::new(orb, orbs))])?;
            let waiting = !belongings.receive(Source::Hunts, &bounty.trophy)?;
            spoils = HuntSpoils { bounty: Some(Bounty { orbs: orbs as u32, ..bounty.clone() }), waiting };
        }
        self.own.hero.hunt = None;
        self.events.push(HeroEvent::HuntEnded { hunt_id, lair: lair.clone(), outcome, spoils: spoils.clone() });
        Ok(spoils)
    }
}
