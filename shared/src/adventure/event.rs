//! What can happen to a hero.

use super::Spoils;
use crate::basics::{AchievementId, DuelId, GearSlot, HeroId, ItemId, Lot, MonsterId, Position, QuestId, TownId};
use crate::belongings::LadderKind;
use crate::gathering::FieldAction;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Something that happened to a hero.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum HeroEvent {
    Walked {
        steps: u32,
        to: Position,
        healed: u32,
        /// Those that the walk entered, in order.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        towns: Vec<TownId>,
    },
    #[serde(rename_all = "camelCase")]
    DuelBegan {
        duel_id: DuelId,
        monster: MonsterId,
    },
    #[serde(rename_all = "camelCase")]
    DuelEnded {
        duel_id: DuelId,
        monster: MonsterId,
        spoils: Spoils,
    },
    Gathered {
        action: FieldAction,
        found: Option<ItemId>,
    },
    Equipped {
        item: ItemId,
        slot: GearSlot,
    },
    Unequipped {
        item: ItemId,
        slot: GearSlot,
    },
    Drank {
        item: ItemId,
        healed: u32,
    },
    Discarded {
        lot: Lot,
    },
    Collected {
        lots: Vec<Lot>,
    },
    Bought {
        lot: Lot,
        marbles: u64,
    },
    Sold {
        lots: Vec<Lot>,
        marbles: u64,
    },
    BoughtBack {
        lot: Lot,
        marbles: u64,
    },
    Deposited {
        lots: Vec<Lot>,
        marbles: u64,
    },
    Withdrew {
        lots: Vec<Lot>,
        marbles: u64,
    },
    Rested {
        healed: u32,
        marbles: u64,
    },
    Upgraded {
        ladder: LadderKind,
        slots: u32,
        marbles: u64,
    },
    Crafted {
        lot: Lot,
    },
    Gave {
        to: HeroId,
        name: String,
        lots: Vec<Lot>,
        marbles: u64,
    },
    Received {
        from: HeroId,
        name: String,
        lots: Vec<Lot>,
        marbles: u64,
    },
    /// Its reward has been paid.
    QuestDone {
        quest: QuestId,
    },
    Achieved {
        achievement: AchievementId,
    },
}
