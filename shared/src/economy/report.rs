//! The table that `sandglass economy` prints. It is worked back from the prices as they stand, rounding and all.

use super::{Economy, Effort, OrbFigures, PlaceFigures, VISIT};
use crate::basics::{Decimal, Faults, Find, Fraction, Grade, ItemId, MonsterId};
use crate::duel::Monster;
use crate::frontier::SupplyFigures;
use serde::Serialize;

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GoodFigures {
    pub id: ItemId,
    pub depth: u32,
    pub visits: Decimal,
    pub worth: u32,
    /// What its inputs would sell for.
    pub parts_worth: u64,
    /// The marbles a visit, after paying for supplies.
    pub pay: Decimal,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct MonsterFigures {
    pub id: MonsterId,
    /// For one win.
    pub visits: Decimal,
    /// The marbles of a win, with its drops and gear sold, on average.
    pub worth: Decimal,
    pub pay: Decimal,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Report {
    /// What is found, the commonest first.
    pub raw: Vec<GoodFigures>,
    /// What is crafted, the shallowest first.
    pub recipes: Vec<GoodFigures>,
    pub monsters: Vec<MonsterFigures>,
    #[serde(flatten)]
    pub places: PlaceFigures,
    pub forge: OrbFigures,
    pub frontier: SupplyFigures,
    /// Each law of the economy that is broken, as a sentence.
    pub violations: Vec<String>,
}

impl Report {
    /// The top of the crafting tree: the goods of the two greatest depths.
    pub(super) fn top(&self) -> impl Iterator<Item = &GoodFigures> {
        let deepest = self.recipes.iter().map(|good| good.depth).max().unwrap_or(0);
        self.recipes.iter().filter(move |good| good.depth + 1 >= deepest)
    }
}

impl Economy<'_> {
    pub fn report(self) -> Report {
        let efforts = self.efforts();
        let laboured = efforts.iter().filter(|(_, effort)| effort.visits > 0 || effort.depth > 0);
        let mut goods: Vec<_> = laboured.map(|(id, &effort)| self.figures(id, effort)).collect();
        goods.sort_by_key(|good| (good.depth, good.visits));
        let (raw, recipes) = goods.into_iter().partition(|good| good.depth == 0);
        let wins = self.visits_to_win();
        let monsters = self.monsters.iter().filter_map(|foe| Some(self.monster_figures(foe, *wins.get(&foe.id)?)));
        let active_hour =
            Decimal::from_hundredths(u64::from(self.wages.visits_an_hour) * u64::from(self.wages.by_depth[0]));
        let mut broken = Faults::default();
        let report = Report {
            raw,
            recipes,
            monsters: monsters.collect(),
            places: self.place_figures(),
            forge: self.orb_figures(),
            frontier: self.frontier.supply(active_hour, &mut broken),
            violations: Vec::new(),
        };
        Report { violations: [self.violations(&report), broken.0].concat(), ..report }
    }

    fn figures(self, id: &ItemId, Effort { visits, outlay, depth }: Effort) -> GoodFigures {
        let worth = self.items[id].worth;
        GoodFigures {
            id: id.clone(),
            depth,
            visits: Fraction::new(visits, VISIT).to_decimal(),
            worth,
            parts_worth: self.recipes.get(id).map_or(0, |recipe| self.worth_of(&recipe.inputs)),
            pay: Fraction::new(u64::from(worth).saturating_sub(outlay) * VISIT, visits.max(1)).to_decimal(),
        }
    }

    fn monster_figures(self, monster: &Monster, visits: u64) -> MonsterFigures {
        let gear = self.hundredths_of_gear(monster.level, |grade| self.gear.grade(grade).found_worth);
        let hundredths = 100 * u64::from(monster.marbles) + self.hundredths_of(&monster.drops) + gear;
        MonsterFigures {
            id: monster.id.clone(),
            visits: Fraction::new(visits, VISIT).to_decimal(),
            worth: Decimal::from_hundredths(hundredths),
            pay: Fraction::new(hundredths * VISIT, 100 * visits.max(1)).to_decimal(),
        }
    }

    /// The `value` of the piece that a monster of `level` may drop, on average and in hundredths.
    pub(super) fn hundredths_of_gear(self, level: u32, value: impl Fn(Grade) -> u32) -> u64 {
        let weights = self.gear.grade_weights(level);
        let all: u32 = weights.clone().map(|(_, weight)| weight).sum();
        let values = weights.map(|(grade, weight)| u64::from(weight) * u64::from(value(grade)));
        values.sum::<u64>() * u64::from(self.gear.piece_drop_percent) / u64::from(all)
    }

    /// What one try at some finds is worth on average, in hundredths of a marble.
    pub(super) fn hundredths_of(self, finds: &[Find]) -> u64 {
        finds.iter().map(|find| u64::from(find.percent) * u64::from(self.items[&find.item].worth)).sum()
    }
}
