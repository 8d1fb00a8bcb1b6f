//! What the forge costs in play, and what its loops return.

use super::Economy;
use crate::basics::{Decimal, Faults, Fraction, Grade};
use crate::forge::Spend;
use crate::towns::Market;
use serde::Serialize;
use std::collections::BTreeMap;

const MILLION: u64 = 1_000_000;
/// The levels of the monsters for which the days are worked out.
const LEVELS: [u32; 5] = [1, 5, 10, 15, 20];

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct GradeFigures {
    pub id: Grade,
    /// In orbs.
    pub price: u32,
    pub salvage: Decimal,
    /// The days of play that the price takes, by the level of the monsters that are fought, if all of their
    /// gear is salvaged.
    pub days: BTreeMap<u32, Decimal>,
}

/// A round of trades that ends in what it began with.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct LoopFigures {
    pub id: &'static str,
    /// What it can be expected to return, at the grade, the spend and the vendor that suit it best.
    pub best_return_percent: Decimal,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct OrbFigures {
    pub grades: Vec<GradeFigures>,
    pub loops: Vec<LoopFigures>,
}

impl Economy<'_> {
    pub(super) fn orb_figures(self) -> OrbFigures {
        let forge = self.forge;
        let figures = |id| {
            let days = |level| {
                Fraction::new(100 * forge.price(id), self.hundredths_a_win(level) * u64::from(self.wages.wins_a_day))
            };
            GradeFigures {
                id,
                price: forge.price(id),
                salvage: Decimal::from_hundredths(forge.salvage_hundredths(id).into()),
                days: LEVELS.map(|level| (level, days(level).to_decimal())).into(),
            }
        };
        OrbFigures { grades: Grade::ALL.map(figures).into(), loops: self.loops() }
    }

    /// The orbs that a monster drops, and those that salvaging its gear can be expected to add.
    fn hundredths_a_win(self, level: u32) -> u64 {
        let salvage = self.hundredths_of_gear(level, |grade| self.forge.salvage_hundredths(grade)) / 100;
        100 * u64::from(self.forge.dropped(level, 100)) + salvage
    }

    /// Orbs become marbles only by forging and selling, and marbles become orbs only by buying and salvaging. So no loop
    /// does better than the second, in which each grade goes the way that returns more. Every step rounds up.
    fn loops(self) -> Vec<LoopFigures> {
        let (orbs_a_marble, salvaged) =
            (self.orbs_a_marble(), |grade| u64::from(self.forge.salvage_hundredths(grade)) * 100);
        let sold = |grade| (u64::from(self.gear.forged_worth(grade)) * orbs_a_marble).div_ceil(100);
        vec![
            self.best_return("forge-salvage", salvaged),
            self.best_return("forge-sell-buy-salvage", |grade| salvaged(grade).max(sold(grade))),
        ]
    }

    /// Over every grade and every spend that can still improve the odds. A piece `returns` ten-thousandths of an orb.
    fn best_return(self, id: &'static str, returns: impl Fn(Grade) -> u64) -> LoopFigures {
        let spends = Grade::ALL.map(Spend::Grade).into_iter().chain((1..=self.forge.price(Grade::S)).map(Spend::Orbs));
        let rate = |spend| self.forge.odds(spend).expected(&returns).div_ceil(self.forge.cost(spend).into());
        LoopFigures { id, best_return_percent: Decimal::from_hundredths(spends.map(rate).fold(0, u64::max)) }
    }

    /// In millionths.
    fn orbs_a_marble(self) -> u64 {
        let markets =
            self.kingdom.towns.iter().map(|town| Market { town, vendors: self.vendors, rules: self.commerce });
        let offers = markets.flat_map(|market| {
            let pieces = self.items.iter().filter(move |it| it.gear.is_some() && market.seller_of(&it.id).is_some());
            pieces.map(move |piece| (self.forge.salvage_hundredths(piece.grade), market.price(piece).max(1)))
        });
        offers.map(|(hundredths, price)| (u64::from(hundredths) * MILLION).div_ceil(100 * price)).fold(0, u64::max)
    }
}

pub(super) fn no_loop_gains(figures: &OrbFigures, broken: &mut Faults) {
    for LoopFigures { id, best_return_percent: best } in &figures.loops {
        broken.require(*best < Decimal::from_hundredths(10_000), format_args!("the loop {id} returns {best}%"));
    }
}
