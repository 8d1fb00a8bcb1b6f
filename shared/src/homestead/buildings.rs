//! What can be built, tier upon tier.

use super::{Grounds, HomesteadTables, Plot};
use crate::basics::{BuildingId, Faults, ItemId, Refusal};
use crate::belongings::Belongings;
use crate::ledger::Sink;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

/// The scene has places for this many.
const MAX_PLOTS: u32 = 6;
const MAX_SLOTS: u32 = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum BuildingKind {
    Cottage,
    Workshop,
    Orchard,
    Storehouse,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Building {
    pub id: BuildingId,
    pub kind: BuildingKind,
    /// An orchard's plots, or a storehouse's slots.
    #[serde(default)]
    pub room: u32,
    /// The Farming that building it pays.
    pub xp: u32,
    pub goods: BTreeMap<ItemId, u32>,
}
row!(Building, BuildingId);

rejections! {
    pub enum BuildRejection {
        Unknown = (422, "unknown-building", "There is no such building."),
        Built = (409, "already-built", "That has been built already."),
        OutOfOrder { building: BuildingId } = (409, "tier-out-of-order", "Build the {building} first."),
    }
}

impl BuildingKind {
    pub const ALL: [Self; 4] = [Self::Cottage, Self::Workshop, Self::Orchard, Self::Storehouse];

    pub fn id(self) -> &'static str {
        self.into()
    }
}

impl HomesteadTables {
    /// From the lowest up.
    pub fn tiers(&self, kind: BuildingKind) -> impl Iterator<Item = &Building> {
        self.buildings.iter().filter(move |building| building.kind == kind)
    }

    pub fn standing(&self, kind: BuildingKind, grounds: &Grounds) -> Option<&Building> {
        self.buildings.get(grounds.buildings.get(&kind)?)
    }

    /// The tiers that have yet to be built.
    pub fn unbuilt(&self, kind: BuildingKind, grounds: &Grounds) -> impl Iterator<Item = &Building> + use<'_> {
        let standing = self.tiers(kind).position(|tier| grounds.buildings.get(&kind) == Some(&tier.id));
        self.tiers(kind).skip(standing.map_or(0, |place| place + 1))
    }

    /// What grows in an orchard, and what lies in a storehouse, stays through its next tier.
    pub fn build(
        &self,
        id: &BuildingId,
        grounds: &mut Grounds,
        belongings: &mut Belongings,
    ) -> Result<&Building, Refusal> {
        let building = self.buildings.get(id).ok_or(BuildRejection::Unknown)?;
        let unbuilt: Vec<_> = self.unbuilt(building.kind, grounds).collect();
        match unbuilt.iter().position(|tier| tier.id == *id) {
            None => Err(BuildRejection::Built)?,
            Some(1..) => Err(BuildRejection::OutOfOrder { building: unbuilt[0].id.clone() })?,
            Some(0) => belongings.pay(Sink::Homestead, 0, &building.goods)?,
        }
        grounds.buildings.insert(building.kind, id.clone());
        self.lay_out_plots(grounds);
        self.limit(belongings.hero, Some(grounds), belongings.books);
        Ok(building)
    }

    /// Adds the plots that the orchard has room for. None is ever taken away.
    pub fn lay_out_plots(&self, grounds: &mut Grounds) {
        let room = self.standing(BuildingKind::Orchard, grounds).map_or(0, |orchard| orchard.room);
        grounds.plots.resize(grounds.plots.len().max(room as usize), Plot::Bare);
    }

    pub(super) fn check_buildings(&self, faults: &mut Faults) {
        for (kind, most) in [(BuildingKind::Orchard, MAX_PLOTS), (BuildingKind::Storehouse, MAX_SLOTS)] {
            let rooms: Vec<_> = self.tiers(kind).map(|tier| tier.room).collect();
            let rises = rooms.is_sorted_by(|low, high| low < high);
            faults.require(rises, format_args!("buildings: each {} must have more room than the last", kind.id()));
            self.tiers(kind)
                .for_each(|tier| faults.within(format_args!("building {}: room", tier.id), tier.room, 1..=most));
        }
    }
}
