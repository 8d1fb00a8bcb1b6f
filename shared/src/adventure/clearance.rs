//! What can be sold in one go without regret.

use super::Play;
use crate::basics::{Grade, ItemId, Lot, QuestId};
use crate::economy::Origin;

/// A find of this grade or above is sold only by itself.
const TREASURE: Grade = Grade::B;

impl Play<'_> {
    /// What came from fields, monsters and trees, but for gear, treasures, a gardener's seeds, and what `quest` or the
    /// next is waiting for.
    pub fn spare_finds(&self, quest: Option<&QuestId>) -> Vec<Lot> {
        let (content, mut spare) = (self.content, self.stock());
        let coming = content.quests.iter().skip_while(|it| Some(&it.id) != quest).take(2);
        coming.flat_map(|quest| &quest.goals).for_each(|goal| drop(self.chains(goal, &mut spare)));
        let is_found = |id: &ItemId| {
            matches!(content.economy().origins(id)[..], [Origin::Field(..) | Origin::Monster(..) | Origin::Tree(_), ..])
        };
        let has_plots = self.own.grounds().is_some_and(|grounds| !grounds.plots.is_empty());
        let is_for_planting = |id: &ItemId| has_plots && content.homestead.orchard.crops.get(id).is_some();
        let is_common = |id: &ItemId| content.items.get(id).is_some_and(|item| item.grade < TREASURE);
        spare.retain(|id, count| *count > 0 && is_found(id) && !is_for_planting(id) && is_common(id));
        spare.into_iter().map(|(item, count)| Lot { item, count }).collect()
    }
}
