//! What a piece of gear is. A generated piece has no row anywhere: its id spells it out, as in
//! `sword.iron.D.0-15-0-3-0`, so the ledger moves it like any other item and no balance patch changes it. The id of a
//! forged piece ends in `.forged`.

use super::Item;
use crate::basics::{Faults, FormId, GearSlot, Grade, ItemId, MaterialId, Stat, Stats, Table};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use utoipa::ToSchema;

/// With this many points in a set, a hero's stats stay within the duel's limit.
const MAX_SET_POINTS: u32 = 5000;
const FORGE_MARK: &str = "forged";

/// The part of an item that can be worn.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Gear {
    pub form: FormId,
    pub material: MaterialId,
    pub slots: Vec<GearSlot>,
    pub stats: Stats,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Form {
    pub id: FormId,
    pub icon: String,
    /// The family of materials that it is made of.
    pub stuff: String,
    /// How often it turns up, against the other forms of a slot.
    pub weight: u32,
    /// Where it can be worn. The first gives it its share of a set.
    pub slots: Vec<GearSlot>,
    /// The weight of each stat when its points are spent.
    pub spends: Stats,
}
row!(Form, FormId);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Material {
    pub id: MaterialId,
    pub tint: String,
    pub stuff: String,
    /// The lowest grade that is made of it.
    pub from: Grade,
    /// The highest.
    pub to: Grade,
}
row!(Material, MaterialId);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct GradeRow {
    pub id: Grade,
    /// The stat points of a full set.
    pub set_points: u32,
    /// What a vendor pays for a generated piece.
    pub found_worth: u32,
    /// What a vendor pays for a full set with a smith's mark.
    pub smith_worth: u32,
    /// The least worth at which a good has this grade.
    pub goods_from: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct GradeOdds {
    pub from_level: u32,
    /// From F to S.
    pub weights: [u32; 7],
}

/// A piece that the smiths make.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct SmithPiece {
    pub id: ItemId,
    pub form: FormId,
    pub material: MaterialId,
    pub grade: Grade,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct GearTables {
    /// The chance that a beaten monster drops a piece.
    pub piece_drop_percent: u32,
    /// What a vendor pays for a forged piece, against a found one.
    pub forged_worth_percent: u32,
    /// From F to S.
    pub grades: [GradeRow; 7],
    pub grade_odds: Vec<GradeOdds>,
    /// Each slot's share of a set, in percent.
    pub slot_shares: BTreeMap<GearSlot, u32>,
    #[schema(value_type = Vec<Form>)]
    pub forms: Table<Form>,
    #[schema(value_type = Vec<Material>)]
    pub materials: Table<Material>,
    pub smith_pieces: Vec<SmithPiece>,
}

impl GearTables {
    pub fn grade(&self, grade: Grade) -> GradeRow {
        self.grades[grade as usize]
    }

    pub fn grade_of_good(&self, worth: u32) -> Grade {
        self.grades.iter().rfind(|row| row.goods_from <= worth).map_or(Grade::F, |row| row.id)
    }

    /// A form's share of something that a full set has, rounded to nearest.
    pub(super) fn share(&self, form: &Form, of_set: u32) -> u32 {
        (of_set * self.slot_shares[&form.slots[0]] + 50) / 100
    }

    pub fn points(&self, form: &Form, grade: Grade) -> u32 {
        self.share(form, self.grade(grade).set_points)
    }

    /// The points spent exactly as the form says.
    pub fn even_stats(&self, form: &Form, grade: Grade) -> Stats {
        form.spends.spread(self.points(form, grade))
    }

    /// A generated piece.
    pub fn piece(&self, form: &Form, material: &Material, grade: Grade, stats: Stats) -> Item {
        let points = Stat::ALL.map(|stat| stats[stat].to_string()).join("-");
        Item {
            id: format!("{}.{}.{}.{points}", form.id, material.id, grade.letter()).as_str().into(),
            icon: form.icon.clone(),
            tint: material.tint.clone(),
            grade,
            worth: self.grade(grade).found_worth,
            gear: Some(Gear { form: form.id.clone(), material: material.id.clone(), slots: form.slots.clone(), stats }),
            potion: None,
            pouch: false,
            ware: None,
        }
    }

    pub fn forged_worth(&self, grade: Grade) -> u32 {
        self.grade(grade).found_worth * self.forged_worth_percent / 100
    }

    /// The same generated piece with the forge's mark.
    pub fn forged(&self, piece: Item) -> Item {
        let id = format!("{}.{FORGE_MARK}", piece.id).as_str().into();
        Item { id, worth: self.forged_worth(piece.grade), ..piece }
    }

    pub fn smith_piece(&self, made: &SmithPiece) -> Item {
        let (form, material) = (&self.forms[&made.form], &self.materials[&made.material]);
        let worth = self.share(form, self.grade(made.grade).smith_worth);
        Item { id: made.id.clone(), worth, ..self.piece(form, material, made.grade, self.even_stats(form, made.grade)) }
    }

    /// The generated piece that `id` spells out. A piece has only one spelling.
    pub(super) fn decode(&self, id: &ItemId) -> Option<Item> {
        let mut parts = id.as_ref().split('.');
        let form = self.forms.get(&parts.next()?.into())?;
        let material = self.materials.get(&parts.next()?.into())?;
        let letter = parts.next()?;
        let grade = Grade::ALL.into_iter().find(|grade| grade.letter() == letter)?;
        let mut points = parts.next()?.split('-').map(|number| number.parse().unwrap_or(0).min(MAX_SET_POINTS));
        let stats = Stats::from_fn(|_| points.next().unwrap_or(0));
        let piece = self.piece(form, material, grade, stats);
        Some(if parts.next().is_some() { self.forged(piece) } else { piece }).filter(|piece| piece.id == *id)
    }

    pub fn check(&self, faults: &mut Faults) {
        faults.within("pieceDropPercent", self.piece_drop_percent, 0..=100);
        faults.within("forgedWorthPercent", self.forged_worth_percent, 0..=100);
        faults.require(self.grades.map(|row| row.id) == Grade::ALL, "the grades must go from F to S");
        for GradeRow { id, set_points, found_worth, smith_worth, .. } in self.grades {
            faults.within(format_args!("grade {id:?}: setPoints"), set_points, 1..=MAX_SET_POINTS);
            faults.within(format_args!("grade {id:?}: the worth"), found_worth.max(smith_worth), 1..=1_000_000);
        }
        let levels: Vec<_> = self.grade_odds.iter().map(|odds| odds.from_level).collect();
        let rises = levels.first() == Some(&1) && levels.is_sorted_by(|low, high| low < high);
        faults.require(rises, "gradeOdds must start at level 1 and rise");
        for GradeOdds { from_level, weights } in &self.grade_odds {
            let highest = weights.iter().copied().fold(0, u32::max);
            faults.within(format_args!("gradeOdds from level {from_level}: the highest weight"), highest, 1..=10_000);
        }
        for slot in GearSlot::SET {
            let share = self.slot_shares.get(&slot).copied().unwrap_or(0);
            faults.within(format_args!("the share of the slot {}", slot.id()), share, 1..=100);
            faults.require(self.forms_for(slot).next().is_some(), format_args!("no form fits the slot {}", slot.id()));
        }
        for form in self.forms.iter() {
            let id = &form.id;
            faults.require(!form.slots.is_empty(), format_args!("form {id}: it fits no slot"));
            let is_of_the_set = form.slots.iter().all(|slot| GearSlot::SET.contains(slot));
            faults
                .require(is_of_the_set, format_args!("form {id}: only the frontier makes rings, amulets and trinkets"));
            faults.within(format_args!("form {id}: weight"), form.weight, 1..=10_000);
            faults.within(format_args!("form {id}: the highest weight"), form.spends.highest(), 1..=1000);
            let is_made = Grade::ALL.into_iter().all(|grade| self.materials_for(form, grade).next().is_some());
            faults.require(is_made, format_args!("form {id}: its stuff lacks a material for some grade"));
        }
        for SmithPiece { id, form, material, .. } in &self.smith_pieces {
            faults.known(format_args!("piece {id}"), &self.forms, form);
            faults.known(format_args!("piece {id}"), &self.materials, material);
        }
    }

    pub(super) fn forms_for(&self, slot: GearSlot) -> impl Iterator<Item = &Form> + Clone {
        self.forms.iter().filter(move |form| form.slots.contains(&slot))
    }

    pub(super) fn materials_for(&self, form: &Form, grade: Grade) -> impl Iterator<Item = &Material> + Clone {
        self.materials.iter().filter(move |made| made.stuff == form.stuff && (made.from..=made.to).contains(&grade))
    }
}
