//! Searching and chopping: one action on a field each day, and one roll on its table.

use crate::basics::{Dice, Faults, FieldTypeId, Find, ItemId, Position, Refusal};
use crate::belongings::Belongings;
use crate::ledger::Source;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum FieldAction {
    Search,
    Chop,
}

/// What one action gives on one kind of field. What the percentages leave over is the chance of nothing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct FindTable {
    pub field: FieldTypeId,
    pub action: FieldAction,
    pub finds: Vec<Find>,
}

/// The fields that a hero has searched or chopped today.
pub type UsedFields = BTreeSet<Position>;

rejections! {
    pub enum GatherRejection {
        NothingToSearch = (409, "nothing-to-search", "There is nothing to search for here."),
        NothingToChop = (409, "nothing-to-chop", "There is nothing to chop here."),
        Used = (409, "field-used", "This field has been used today."),
    }
}

impl FieldAction {
    pub const ALL: [Self; 2] = [Self::Search, Self::Chop];

    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl FindTable {
    pub fn of<'a>(tables: &'a [Self], field: &FieldTypeId, action: FieldAction) -> Result<&'a Self, GatherRejection> {
        tables.iter().find(|table| table.field == *field && table.action == action).ok_or(match action {
            FieldAction::Search => GatherRejection::NothingToSearch,
            FieldAction::Chop => GatherRejection::NothingToChop,
        })
    }

    pub fn gives(&self, item: &ItemId) -> bool {
        self.finds.iter().any(|find| find.item == *item)
    }

    pub fn check(tables: &[Self], faults: &mut Faults) {
        for table in tables {
            let name = format!("the {} table of {}", table.action.id(), table.field);
            let is_first = Self::of(tables, &table.field, table.action).is_ok_and(|first| std::ptr::eq(first, table));
            faults.require(is_first, format_args!("{name} is given twice"));
            faults.within(format_args!("{name}: the sum of its percentages"), Find::percent_of(&table.finds), 1..=100);
        }
    }
}

/// Uses the field at `position` up for today.
pub fn gather(
    table: &FindTable,
    position: Position,
    used: &mut UsedFields,
    belongings: &mut Belongings,
    dice: &mut impl Dice,
) -> Result<Option<ItemId>, Refusal> {
    if used.contains(&position) {
        return Err(GatherRejection::Used.into());
    }
    let found = belongings.prospect(Source::Fields, &table.finds, dice)?;
    used.insert(position);
    Ok(found)
}
