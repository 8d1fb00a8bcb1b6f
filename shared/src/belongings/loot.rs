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
        self.roll_for_any_slot(grade, dice)
    }

    /// How often each grade drops from a monster of `level`.
    pub fn grade_weights(&self, level: u32) -> impl Iterator<Item = (Grade, u32)> + Clone + use<> {
        let odds = self.grade_odds.iter().rfind(|odds| odds.from_level <= level);
        Grade::ALL.into_iter().zip(odds.map(|odds| odds.weights).unwrap_or_default())
    }

    pub fn roll_for_any_slot(&self, grade: Grade, dice: &mut impl Dice) -> Option<Item> {
        self.roll_piece(grade, *dice.pick(&GearSlot::SET)?, dice)
    }

    pub fn roll_piece(&self, grade: Grade, slot: GearSlot, dice: &mut impl Dice) -> Option<Item> {
        self.roll_among(grade, |form| form.slots.contains(&slot), dice)
    }

    /// Picks a form that `suits`, if any does, and a material, and spends the points one at a time by the form's weights.
    pub fn roll_among(&self, grade: Grade, suits: impl Fn(&Form) -> bool, dice: &mut impl Dice) -> Option<Item> {
        let form = dice.weighted(self.forms.iter().filter(|form| suits(form)).map(|form| (form, form.weight)))?;
        let material = dice.weighted(self.materials_for(form, grade).map(|material| (material, 1)))?;
        let mut stats = Stats::default();
        for _ in 0..self.points(form, grade) {
            let chosen = dice.weighted(Stat::ALL.into_iter().map(|stat| (stat, form.spends[stat])))?;
            stats = stats + Stats::from_fn(|stat| (stat == chosen).into());
        }
        Some(self.piece(form, material, grade, stats))
    }

    /// The slot's first form that spends on the wearer's main stat, or else its first form.
    pub fn plain_form(&self, slot: GearSlot, main_stat: Stat) -> Option<&Form> {
        self.forms_for(slot).min_by_key(|form| Reverse(form.spends[main_stat] > 0))
    }

    /// Of the grade's first material, and with its points spent exactly as the form says.
    pub fn plain_piece(&self, form: &Form, grade: Grade) -> Option<Item> {
        Some(self.piece(form, self.materials_for(form, grade).next()?, grade, self.even_stats(form, grade)))
    }

    /// A full set with no luck in it.
    pub fn plain_set(&self, grade: Grade, main_stat: Stat) -> Outfit {
        let piece = |slot| Some((slot, self.plain_piece(self.plain_form(slot, main_stat)?, grade)?.id));
        GearSlot::SET.into_iter().filter_map(piece).collect()
    }
}
