//! How much room a hero has, and the rungs by which it grows.

use super::Belongings;
use crate::basics::{Faults, HeroId, ItemId, Refusal};
use crate::ledger::{Books, Holder, Pocket, Room, Sink};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::Index;
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum LadderKind {
    Bag,
    Kit,
    /// The bank's deposit box.
    Box,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Ladder {
    /// What a new hero has.
    pub slots: u32,
    /// The most of one item in one slot.
    pub stack: u32,
    pub rungs: Vec<Rung>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Rung {
    /// The slots in all, once it is bought.
    pub slots: u32,
    #[serde(default)]
    pub marbles: u32,
    #[serde(default)]
    pub goods: BTreeMap<ItemId, u32>,
    /// Whether it is made at the hero's homestead, and sold by no vendor.
    #[serde(default)]
    pub at_home: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Ladders {
    pub bag: Ladder,
    pub kit: Ladder,
    pub r#box: Ladder,
}

/// The slots that a hero has bought their way up to. A ladder that is missing has not been climbed.
pub type Rungs = BTreeMap<LadderKind, u32>;

rejections! {
    pub enum LadderRejection {
        Outgrown { slots: u32 } = (409, "size-changed", "Its size has changed. Slots now: {slots}."),
        TopRung = (409, "top-rung", "There is no larger one."),
        AtHome = (409, "rung-at-home", "The next size is made only at a homestead."),
        InTown = (409, "rung-in-town", "The next size is sold only in a town."),
    }
}

impl LadderKind {
    pub const ALL: [Self; 3] = [Self::Bag, Self::Kit, Self::Box];

    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn pocket(self) -> Pocket {
        [Pocket::Bag, Pocket::Kit, Pocket::Bank][self as usize]
    }
}

impl Index<LadderKind> for Ladders {
    type Output = Ladder;

    fn index(&self, kind: LadderKind) -> &Ladder {
        [&self.bag, &self.kit, &self.r#box][kind as usize]
    }
}

impl Ladders {
    pub fn slots(&self, kind: LadderKind, rungs: &Rungs) -> u32 {
        rungs.get(&kind).copied().unwrap_or(0).max(self[kind].slots)
    }

    pub fn next(&self, kind: LadderKind, rungs: &Rungs) -> Option<&Rung> {
        self[kind].rungs.iter().find(|rung| rung.slots > self.slots(kind, rungs))
    }

    /// Buys the next rung, from a vendor or `at_home`. It costs the same in every town.
    pub fn climb(
        &self,
        kind: LadderKind,
        at_home: bool,
        rungs: &mut Rungs,
        belongings: &mut Belongings,
    ) -> Result<&Rung, Refusal> {
        let rung = self.next(kind, rungs).ok_or(LadderRejection::TopRung)?;
        let sink = match (rung.at_home, at_home) {
            (true, true) => Sink::Homestead,
            (false, false) => Sink::Vendors,
            (true, false) => Err(LadderRejection::AtHome)?,
            (false, true) => Err(LadderRejection::InTown)?,
        };
        belongings.pay(sink, rung.marbles.into(), &rung.goods)?;
        rungs.insert(kind, rung.slots);
        self.limit(belongings.hero, rungs, belongings.books);
        Ok(rung)
    }

    /// Tells the books how much each of the hero's pockets holds.
    pub fn limit(&self, hero: HeroId, rungs: &Rungs, books: &mut Books) {
        for kind in LadderKind::ALL {
            let room = Room { slots: self.slots(kind, rungs), stack: self[kind].stack };
            books.limit(Holder::Hero(hero, kind.pocket()), room);
        }
    }

    pub fn check(&self, faults: &mut Faults) {
        for kind in LadderKind::ALL {
            let (id, ladder) = (kind.id(), &self[kind]);
            let sizes: Vec<_> = [ladder.slots].into_iter().chain(ladder.rungs.iter().map(|rung| rung.slots)).collect();
            faults
                .require(sizes.is_sorted_by(|low, high| low < high), format_args!("ladder {id}: the slots must rise"));
            faults.within(format_args!("ladder {id}: the most slots"), sizes.into_iter().fold(0, u32::max), 1..=200);
            faults.within(format_args!("ladder {id}: stack"), ladder.stack, 1..=10_000);
        }
    }
}
