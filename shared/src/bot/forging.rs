//! What the bot does at the forge.

use super::Bot;
use crate::adventure::{Forging, Salvage};
use crate::basics::{GearSlot, Grade};
use crate::belongings::ItemAmount;
use crate::endpoints::forge::{ForgePiece, SalvageGear};
use crate::quests::Feat;

impl Bot<'_> {
    /// Salvages what no vendor buys, and one of any piece if a quest asks for that.
    pub(super) fn salvage_spares(&mut self) -> bool {
        let (catalogue, is_asked_for) = (self.play.content.catalogue(), self.aims_at(Feat::Salvage));
        let spares = self.play.stock().into_iter().filter(|(item, _)| {
            catalogue.find(item).is_ok_and(|piece| piece.gear.is_some() && (piece.worth == 0 || is_asked_for))
        });
        let items = spares.map(|(item, count)| ItemAmount::new(&item, count)).collect();
        self.attempt::<SalvageGear>(Salvage { items })
    }

    /// Buys the best grade that it can afford for its poorest slot, if that is better than what it wears there. A quest
    /// is served with the cheapest piece.
    pub(super) fn forge_gear(&mut self) -> bool {
        let (content, outfit) = (self.play.content, self.play.outfit());
        if self.aims_at(Feat::Forge) || self.aims_at(Feat::Salvage) {
            return self.attempt::<ForgePiece>(Forging { grade: Some(Grade::F), ..Forging::default() });
        }
        let worn = |slot| outfit.get(&slot).and_then(|id| content.catalogue().find(id).ok()).map(|piece| piece.grade);
        let Some((poorest, slot)) = GearSlot::SET.into_iter().map(|slot| (worn(slot), slot)).min() else {
            return false;
        };
        let grade = Grade::ALL.into_iter().rfind(|&grade| u64::from(content.forge.price(grade)) <= self.play.orbs());
        let main_stat = content.classes[&self.play.own.hero.class].main_stat;
        let form = content.gear.plain_form(slot, main_stat).map(|form| form.id.clone());
        grade > poorest && self.attempt::<ForgePiece>(Forging { grade, orbs: None, slot: Some(slot), form })
    }

    fn aims_at(&self, feat: Feat) -> bool {
        self.goal().is_some_and(|goal| goal.feat == feat)
    }
}
