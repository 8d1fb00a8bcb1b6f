//! What a hero can do anywhere: gather, dress, drink, and sort the bag.

use super::{HeroEvent, Play};
use crate::basics::{Fraction, GearSlot, ItemId, Lot, Refusal};
use crate::belongings::{ItemAmount, Potion};
use crate::gathering::{self, FieldAction, FindTable};
use crate::ledger::Sink;
use crate::training::Discipline;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Gather {
    pub action: FieldAction,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Equip {
    pub item: ItemId,
    /// Without it, the piece goes into the first of its slots that is empty, or else into its first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slot: Option<GearSlot>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Unequip {
    pub slot: GearSlot,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Drink {
    pub item: ItemId,
}

rejections! {
    pub enum DrinkRejection {
        NotAPotion = (422, "not-a-potion", "That cannot be drunk."),
        ForDuels = (409, "potion-for-duels", "That potion works only in a duel."),
    }
}

rejections! {
    pub enum GearRejection {
        Untrained { level: u32 } = (409, "combat-too-low", "That is worn from Combat {level}."),
    }
}

rejections! {
    pub enum HealthRejection {
        Unhurt = (409, "full-health", "The hero is at full health."),
    }
}

impl Play<'_> {
    pub fn gather(&mut self, Gather { action }: Gather) -> Result<(), Refusal> {
        let content = self.content;
        let (own, mut belongings, dice) = self.with_belongings();
        let field = content.kingdom().enter(own.hero.position)?;
        let table = FindTable::of(&content.find_tables, &field.kind.id, action)?;
        let found = gathering::gather(table, field.position, &mut own.used, &mut belongings, dice)?;
        self.events.push(HeroEvent::Gathered { action, found });
        Ok(())
    }

    pub fn equip(&mut self, Equip { item, slot }: Equip) -> Result<(), Refusal> {
        let piece = self.content.items.get(&item).filter(|piece| piece.gear.is_some());
        let level =
            piece.and_then(|piece| piece.ware.as_ref()).map_or(1, |ware| self.content.trades.tier(ware.tier).level);
        if self.level_in(Discipline::Combat) < level {
            return Err(GearRejection::Untrained { level }.into());
        }
        let slot = self.belongings().equip(&item, slot)?;
        self.cap_health();
        self.events.push(HeroEvent::Equipped { item, slot });
        Ok(())
    }

    /// Where a piece would go if no slot is asked for.
    pub fn slot_for(&mut self, piece: &ItemId) -> Result<GearSlot, Refusal> {
        let piece = self.content.catalogue().find(piece)?;
        Ok(self.belongings().slot_for(&piece, None)?)
    }

    pub fn unequip(&mut self, Unequip { slot }: Unequip) -> Result<(), Refusal> {
        let item = self.belongings().unequip(slot)?;
        self.cap_health();
        self.events.push(HeroEvent::Unequipped { item, slot });
        Ok(())
    }

    /// Outside a duel, only a health potion does any good.
    pub fn drink(&mut self, Drink { item }: Drink) -> Result<(), Refusal> {
        let potion = self.content.catalogue().find(&item)?.potion.ok_or(DrinkRejection::NotAPotion)?;
        let Potion::Mend { percent } = potion else { return Err(DrinkRejection::ForDuels.into()) };
        let healed = (Fraction::whole(self.stats().health) * Fraction::percent(percent)).round().min(self.hurt()?);
        let belongings = self.belongings();
        belongings.books.transfer([belongings.outward(Sink::Drinking, &Lot::new(&item, 1))])?;
        self.own.hero.health += healed;
        self.events.push(HeroEvent::Drank { item, healed });
        Ok(())
    }

    pub fn discard(&mut self, order: ItemAmount) -> Result<(), Refusal> {
        let lot = order.checked(self.content.catalogue())?;
        self.belongings().discard(&lot)?;
        self.events.push(HeroEvent::Discarded { lot });
        Ok(())
    }

    pub fn collect(&mut self) -> Result<(), Refusal> {
        let lots = self.belongings().collect()?;
        self.events.push(HeroEvent::Collected { lots });
        Ok(())
    }

    /// The health that the hero lacks, if they lack any.
    pub(super) fn hurt(&self) -> Result<u32, HealthRejection> {
        Some(self.missing_health()).filter(|&missing| missing > 0).ok_or(HealthRejection::Unhurt)
    }
}
