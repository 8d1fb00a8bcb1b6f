//! Planting and harvesting. Whether a seed takes is rolled at once, and revealed some moves later.

use super::{Grounds, Homestead};
use crate::basics::{Day, Dice, Faults, ItemId, Lot, Refusal, Table};
use crate::belongings::Belongings;
use crate::ledger::{Sink, Source};
use crate::training::Stairs;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Orchard {
    /// The steps on the map after which a planting shows whether it has taken.
    pub reveal_moves: u32,
    /// What can be worked in.
    pub soil: ItemId,
    /// What each one of it adds to the chance.
    pub soil_points: u32,
    /// No chance is higher.
    pub cap_percent: u32,
    /// The points that Farming adds to the chance.
    pub green_thumb: Stairs,
    /// The days of fruit that a tree holds.
    pub ripe_days: u32,
    pub planting_xp: u32,
    #[schema(value_type = Vec<Crop>)]
    pub crops: Table<Crop>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Crop {
    /// The seed or sapling.
    pub id: ItemId,
    /// Its chance of taking, before soil and skill.
    pub percent: u32,
    pub tree: Tree,
    pub gives: ItemId,
    pub count: u32,
    /// The Farming that each one of them pays.
    pub xp: u32,
}
row!(Crop, ItemId);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Tree {
    /// Bears each day.
    Fruit,
    /// Gives once, when it is felled.
    Timber,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Plot {
    Bare,
    #[serde(rename_all = "camelCase")]
    Sown {
        seed: ItemId,
        /// The chance that it was planted with.
        percent: u32,
        moves_left: u32,
    },
    /// The seed did not take. The plot can be planted again.
    Withered {
        seed: ItemId,
    },
    #[serde(rename_all = "camelCase")]
    Grown {
        seed: ItemId,
        /// The last day whose fruit has been picked.
        picked_on: Day,
    },
}

/// A planting that has been asked for.
#[derive(Debug, Clone, Copy)]
pub struct Sowing<'a> {
    pub plot: u32,
    pub seed: &'a ItemId,
    pub soil: u64,
    /// In Farming.
    pub level: u32,
}

rejections! {
    pub enum PlotRejection {
        NoSuchPlot = (409, "no-such-plot", "The homestead has no such plot."),
        NotASeed = (422, "not-a-seed", "That cannot be planted."),
        Taken = (409, "plot-taken", "Something grows there already."),
        TooMuchSoil { max: u32 } = (409, "too-much-soil", "More soil than {max} would not raise the chance."),
        Empty = (409, "plot-empty", "Nothing grows there."),
        Growing { moves: u32 } = (409, "still-growing", "It is still growing. Moves left: {moves}."),
        Picked = (409, "nothing-ripe", "This tree has been picked today."),
    }
}

impl Plot {
    pub fn is_free(&self) -> bool {
        matches!(self, Self::Bare | Self::Withered { .. })
    }
}

impl Grounds {
    fn plot(&mut self, number: u32) -> Result<&mut Plot, PlotRejection> {
        self.plots.get_mut(number as usize).ok_or(PlotRejection::NoSuchPlot)
    }
}

impl Homestead {
    /// Counts a walk off, and gives each plot that has now shown whether it took, with its seed.
    pub fn count_moves(&mut self, moves: u32, today: Day) -> Vec<(u32, ItemId, bool)> {
        let mut revealed = Vec::new();
        for (number, plot) in (0..).zip(&mut self.grounds.plots) {
            let Plot::Sown { seed, moves_left, .. } = plot else { continue };
            *moves_left = moves_left.saturating_sub(moves);
            if *moves_left == 0 {
                let (seed, took) = (seed.clone(), self.taking.remove(&number));
                revealed.push((number, seed.clone(), took));
                *plot = if took { Plot::Grown { seed, picked_on: Day(today.0 - 1) } } else { Plot::Withered { seed } };
            }
        }
        revealed
    }

    /// Clears a plot, whatever grows there, and gives nothing back.
    pub fn uproot(&mut self, number: u32) -> Result<(), PlotRejection> {
        let plot = Some(self.grounds.plot(number)?).filter(|plot| !plot.is_free()).ok_or(PlotRejection::Empty)?;
        *plot = Plot::Bare;
        self.taking.remove(&number);
        Ok(())
    }
}

impl Orchard {
    /// The chance, in percent, that a seed takes.
    pub fn chance(&self, crop: &Crop, soil: u32, level: u32) -> u32 {
        (crop.percent + self.green_thumb.at(level) + soil * self.soil_points).min(self.cap_percent)
    }

    /// The soil that brings the chance to its cap.
    pub fn most_soil(&self, crop: &Crop, level: u32) -> u32 {
        (self.cap_percent - self.chance(crop, 0, level)).div_ceil(self.soil_points)
    }

    /// Says with what chance it was planted.
    pub fn plant(
        &self,
        Sowing { plot: number, seed, soil, level }: Sowing,
        home: &mut Homestead,
        belongings: &mut Belongings,
        dice: &mut impl Dice,
    ) -> Result<u32, Refusal> {
        let crop = self.crops.get(seed).ok_or(PlotRejection::NotASeed)?;
        let plot = Some(home.grounds.plot(number)?).filter(|plot| plot.is_free()).ok_or(PlotRejection::Taken)?;
        let max = self.most_soil(crop, level);
        let soil = u32::try_from(soil).ok().filter(|&soil| soil <= max).ok_or(PlotRejection::TooMuchSoil { max })?;
        let used = [Lot::new(seed, 1), Lot::new(&self.soil, soil.into())];
        belongings.books.transfer(used.map(|lot| belongings.outward(Sink::Homestead, &lot)))?;

        let percent = self.chance(crop, soil, level);
        *plot = Plot::Sown { seed: seed.clone(), percent, moves_left: self.reveal_moves };
        home.taking.extend(dice.chance(percent, 100).then_some(number));
        Ok(percent)
    }

    /// What harvesting a plot would give. A day that has been picked bears nothing again if the clock steps back to it.
    pub fn ripe(&self, plot: &Plot, today: Day) -> Result<(&Crop, Lot), PlotRejection> {
        let (crop, picked_on) = match plot {
            Plot::Grown { seed, picked_on } => (self.crops.get(seed).ok_or(PlotRejection::NotASeed)?, picked_on),
            Plot::Sown { moves_left, .. } => return Err(PlotRejection::Growing { moves: *moves_left }),
            Plot::Bare | Plot::Withered { .. } => return Err(PlotRejection::Empty),
        };
        let crops = match (crop.tree, today.0 - picked_on.0) {
            (Tree::Timber, _) => 1,
            (Tree::Fruit, days @ 1..) => days.unsigned_abs().min(self.ripe_days.into()),
            (Tree::Fruit, _) => return Err(PlotRejection::Picked),
        };
        Ok((crop, Lot::new(&crop.gives, crops * u64::from(crop.count))))
    }

    /// Picks or fells a tree. Unless the bag has room for all of it, it stays as it is.
    pub fn harvest(
        &self,
        number: u32,
        today: Day,
        grounds: &mut Grounds,
        belongings: &mut Belongings,
    ) -> Result<(&Crop, Lot), Refusal> {
        let plot = grounds.plot(number)?;
        let (crop, lot) = self.ripe(plot, today)?;
        belongings.books.transfer([belongings.inward(Source::Orchard, &lot)])?;
        *plot = match crop.tree {
            Tree::Fruit => Plot::Grown { seed: crop.id.clone(), picked_on: today },
            Tree::Timber => Plot::Bare,
        };
        Ok((crop, lot))
    }

    pub(super) fn check(&self, faults: &mut Faults) {
        faults.within("orchard.revealMoves", self.reveal_moves, 1..=1000);
        faults.within("orchard.soilPoints", self.soil_points, 1..=100);
        faults.within("orchard.capPercent", self.cap_percent, 1..=100);
        faults.within("orchard.ripeDays", self.ripe_days, 1..=30);
        self.green_thumb.check("orchard.greenThumb", 100, faults);
        for Crop { id, percent, count, xp, .. } in self.crops.iter() {
            faults.within(format_args!("crop {id}: percent"), *percent, 1..=self.cap_percent);
            faults.within(format_args!("crop {id}: count"), *count, 1..=50);
            faults.within(format_args!("crop {id}: xp"), *xp, 0..=100_000);
        }
    }
}
