//! The words for things that can be owned: grades, the slots where gear is worn, lots and finds.

use super::{Dice, ItemId};
use serde::{Deserialize, Serialize};
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

/// The one ladder of rarity. F is Poor.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
pub enum Grade {
    #[default]
    F,
    E,
    D,
    C,
    B,
    A,
    S,
}

impl Grade {
    pub const ALL: [Self; 7] = [Self::F, Self::E, Self::D, Self::C, Self::B, Self::A, Self::S];

    pub fn letter(self) -> &'static str {
        ["F", "E", "D", "C", "B", "A", "S"][self as usize]
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum GearSlot {
    Helmet,
    Armour,
    Belt,
    Pants,
    Feet,
    MainHand,
    OffHand,
    Ring,
    Amulet,
    Trinket,
}

impl GearSlot {
    pub const ALL: [Self; 10] = {
        let [helmet, armour, belt, pants, feet, main_hand, off_hand] = Self::SET;
        [helmet, armour, belt, pants, feet, main_hand, off_hand, Self::Ring, Self::Amulet, Self::Trinket]
    };
    /// Those of a full set, for which pieces are found and forged. Jewellery comes only from the frontier.
    pub const SET: [Self; 7] =
        [Self::Helmet, Self::Armour, Self::Belt, Self::Pants, Self::Feet, Self::MainHand, Self::OffHand];

    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// So many of one item.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Lot {
    pub item: ItemId,
    pub count: u64,
}

impl Lot {
    /// To the lot of that item, or as a new one.
    pub fn add_to(lots: &mut Vec<Self>, item: &ItemId, count: u64) {
        match lots.iter_mut().find(|lot| lot.item == *item) {
            Some(lot) => lot.count += count,
            None => lots.push(Self::new(item, count)),
        }
    }

    pub fn new(item: &ItemId, count: u64) -> Self {
        Self { item: item.clone(), count }
    }
}

/// Something that a field, a shaft or a monster may give.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Find {
    pub item: ItemId,
    pub percent: u32,
}

impl Find {
    /// The chance, in percent, that one roll on a table gives anything.
    pub fn percent_of(table: &[Self]) -> u32 {
        table.iter().fold(0, |sum, find| sum.saturating_add(find.percent))
    }

    /// One of a table's finds, or nothing.
    pub fn roll<'a>(table: &'a [Self], dice: &mut impl Dice) -> Option<&'a ItemId> {
        let finds = table.iter().map(|find| (Some(&find.item), find.percent));
        dice.weighted(finds.chain([(None, 100 - Self::percent_of(table))])).flatten()
    }
}
