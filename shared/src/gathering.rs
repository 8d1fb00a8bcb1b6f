//! Searching and chopping: one action on a field each day, and one roll on its table.

use crate::basics::{Dice, Faults, FieldTypeId, Find, ItemId, Lot, Position, Refusal};
use crate::belongings::Belongings;
use crate::ledger::Source;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use utoipa::ToSchema;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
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
        match self {
            Self::Search => "search",
            Self::Chop => "chop",
        }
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

    fn percent(&self) -> u32 {
        self.finds.iter().fold(0, |sum, find| sum.saturating_add(find.percent))
    }

    fn roll(&self, dice: &mut impl Dice) -> Option<&ItemId> {
        let finds = self.finds.iter().map(|find| (Some(&find.item), find.percent));
        dice.weighted(finds.chain([(None, 100 - self.percent())])).flatten()
    }

    pub fn check(tables: &[Self], faults: &mut Faults) {
        for table in tables {
            let name = format!("the {} table of {}", table.action.id(), table.field);
            let is_first = Self::of(tables, &table.field, table.action).is_ok_and(|first| std::ptr::eq(first, table));
            faults.require(is_first, format_args!("{name} is given twice"));
            faults.within(format_args!("{name}: the sum of its percentages"), table.percent(), 1..=100);
        }
    }
}

/// Uses the field at `position` up for today. Whatever the table can give must have room before the dice are cast,
/// so that a full bag neither loses a find nor earns a second roll.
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
    for find in &table.finds {
        belongings.books.allows(belongings.inward(Source::Fields, &Lot::new(&find.item, 1)))?;
    }
    let found = table.roll(dice);
    let transfer = found.map(|item| belongings.inward(Source::Fields, &Lot::new(item, 1)));
    belongings.books.transfer(transfer)?;
    used.insert(position);
    Ok(found.cloned())
}
