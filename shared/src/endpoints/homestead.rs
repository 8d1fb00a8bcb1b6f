//! Settling a field, and all that is done on it.

use super::{Access, Nothing};
use crate::adventure::{Build, Consignment, HealthRejection, Plant, Tend};
use crate::basics::{AmountRejection, HeroId, Position};
use crate::belongings::{ItemListRejection, ItemRejection};
use crate::homestead::{BuildRejection, HomeRejection, PlotRejection, SettleRejection};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A homestead, as anyone may see it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct HomesteadMark {
    pub hero_id: HeroId,
    /// The hero's.
    pub name: String,
    pub position: Position,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct HomesteadList {
    pub homesteads: Vec<HomesteadMark>,
}

endpoint! {
    /// List every homestead on the map.
    /// A field has at most one, so the list has no pages. It runs row by row, from the north.
    ListHomesteads: Get "/api/homesteads" in "homestead" {
        access: Access::Public,
        id: (),
        input: Nothing,
        reply: 200 HomesteadList,
        rejections: [],
    }
}

deed! {
    /// Use a Land Deed on the field where the hero stands.
    /// A hero who has a homestead moves all of it here. If another hero is quicker, the deed is kept.
    SettleField: "/api/heroes/{id}/homestead/settle" in "homestead" {
        scope: Play,
        input: Nothing,
        rule: |play, _| play.settle_field(),
        rejections: [SettleRejection],
    }
}

deed! {
    /// Build, with goods from the bag.
    RaiseBuilding: "/api/heroes/{id}/homestead/build" in "homestead" {
        scope: Play,
        input: Build,
        rule: |play, input| play.build(input),
        rejections: [HomeRejection, BuildRejection],
    }
}

deed! {
    /// Heal fully in the cottage, for nothing.
    SleepAtHome: "/api/heroes/{id}/homestead/sleep" in "homestead" {
        scope: Play,
        input: Nothing,
        rule: |play, _| play.sleep(),
        rejections: [HomeRejection, HealthRejection],
    }
}

deed! {
    /// Plant a seed or a sapling.
    /// Whether it takes is rolled now, and shown once the hero has walked `orchard.revealMoves` steps.
    PlantSeed: "/api/heroes/{id}/homestead/plant" in "homestead" {
        scope: Play,
        input: Plant,
        rule: |play, input| play.plant(input),
        rejections: [HomeRejection, PlotRejection, AmountRejection],
    }
}

deed! {
    /// Pick a fruit tree, or fell a timber tree.
    /// The bag must have room for all of it.
    HarvestPlot: "/api/heroes/{id}/homestead/harvest" in "homestead" {
        scope: Play,
        input: Tend,
        rule: |play, input| play.harvest(input),
        rejections: [HomeRejection, PlotRejection],
    }
}

deed! {
    /// Clear a plot. What grows there is lost.
    UprootPlot: "/api/heroes/{id}/homestead/uproot" in "homestead" {
        scope: Play,
        input: Tend,
        rule: |play, input| play.uproot(input),
        rejections: [HomeRejection, PlotRejection],
    }
}

deed! {
    /// Put items into the storehouse.
    StoreItems: "/api/heroes/{id}/homestead/store" in "homestead" {
        scope: Play,
        input: Consignment,
        rule: |play, input| play.store(input),
        rejections: [HomeRejection, ItemListRejection, ItemRejection, AmountRejection],
    }
}

deed! {
    /// Take items out of the storehouse.
    RetrieveItems: "/api/heroes/{id}/homestead/retrieve" in "homestead" {
        scope: Play,
        input: Consignment,
        rule: |play, input| play.retrieve(input),
        rejections: [HomeRejection, ItemListRejection, ItemRejection, AmountRejection],
    }
}
