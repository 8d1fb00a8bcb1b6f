//! The generator of gear. Each step is a function of its own, so a caller may fix the grade or the slot.
//! The tables have been checked, so every pick here has something to pick from.

use super::{Form, GearTables, Item, Outfit};
use crate::basics::{Dice, GearSlot, Grade, Stat, Stats};
use std::cmp::Reverse;

impl GearTables {
    /// The piece that a beaten monster of `level` drops, if it drops one.
    pub fn roll_drop(&self, level: u32, dice: &mut impl Dice) -> Option<Item> {
        if !dice.chance(self.piece_drop_percent, 100) {
            return None;
        }
        let grade = dice.weighted(self.grade_weights(level))?;
        let slot = *dice.pick(&GearSlot::ALL)?;
        self.roll_piece(grade, slot, dice)
    }

    /// How often each grade drops from a monster of `level`.
    pub fn grade_weights(&self, level: u32) -> impl Iterator<Item = (Grade, u32)> + Clone + use<> {
        let odds = self.grade_odds.iter().rfind(|odds| odds.from_level <= level);
        Grade::ALL.into_iter().zip(odds.map(|odds| odds.weights).unwrap_or_default())
    }

    /// Picks a form and a material, and spends the points one at a time by the form's weights.
    pub fn roll_piece(&self, grade: Grade, slot: GearSlot, dice: &mut impl Dice) -> Option<Item> {
        let form = dice.weighted(self.forms_for(slot).map(|form| (form, 1)))?;
        let material = dice.weighted(self.materials_for(form, grade).map(|material| (material, 1)))?;
        let mut stats = Stats::default();
        for _ in 0..self.points(form, grade) {
            let chosen = dice.weighted(Stat::ALL.into_iter().map(|stat| (stat, form.spends[stat])))?;
            stats = stats + Stats::from_fn(|stat| (stat == chosen).into());
        }
        Some(self.piece(form, material, grade, stats))
    }

    /// A full set with no luck in it. Each slot has its first form that spends on the wearer's main stat, or else its
    /// first form.
    pub fn plain_set(&self, grade: Grade, main_stat: Stat) -> Outfit {
        let piece = |slot| {
            let form = self.forms_for(slot).min_by_key(|form: &&Form| Reverse(form.spends[main_stat] > 0))?;
            let material = self.materials_for(form, grade).next()?;
            Some((slot, self.piece(form, material, grade, self.even_stats(form, grade)).id))
        };
        GearSlot::ALL.into_iter().filter_map(piece).collect()
    }
}
