//! What a job will bring, as things stand.

use super::Worker;
use super::plan::Work;
use crate::basics::{Decimal, Fraction, Lot, Problem, Refusal, Rejection};
use crate::trades::{Assignment, MILLI};
use crate::training::Discipline;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Rate {
    pub skill: Discipline,
    /// Against plain speed.
    pub speed_percent: u32,
    /// Pieces with the doubles among them, labour at the site, and otherwise goes.
    pub an_hour: Decimal,
    pub xp_an_hour: Decimal,
    /// Absent at the top level.
    pub minutes_to_level: Option<u64>,
    /// Absent if it has no set end.
    pub minutes_to_finish: Option<u64>,
    /// What one go takes, with its fuel.
    pub inputs: Vec<Lot>,
    /// How long the materials last. Absent if it takes none.
    pub minutes_of_materials: Option<u64>,
    /// What holds it up for now.
    pub hindrance: Option<Problem>,
}

impl Worker<'_, '_> {
    /// It does not ask whether the hero has the level, the tool or the materials.
    pub fn rate(&mut self, assignment: &Assignment) -> Result<Rate, Refusal> {
        let (plan, training) = (self.draft(assignment)?, self.tables.training);
        let (speed_percent, level) = (self.speed(&plan), self.level(&plan));
        // In thousandths of a go an hour, over two goes for the sake of two plots.
        let mut goes = 2 * 36 * MILLI * u64::from(speed_percent) / u64::from(plan.seconds(0) + plan.seconds(1));
        if let Work::Tend(fire, _) = plan.work {
            // In the long run a keeper feeds a fire only as fast as it burns their pile.
            let others = self.commons.fires[fire].piles.keys().filter(|&&keeper| keeper != self.account).count() as u64;
            goes = goes.min(60 * MILLI / ((others + 1) * u64::from(self.tables.trades.fires.log_minutes.at(level))));
        }
        let goes = goes.max(1);
        let hundredths_a_go = match (plan.recipe(0), &plan.work) {
            (Some(recipe), _) => u64::from(recipe.percent * (100 + self.double_percent(&plan))) / 100,
            (_, Work::Build) => 100 * self.labour_a_go(&plan),
            _ => 100,
        };
        let xp = goes * (self.plain_xp(&plan, 0) + self.plain_xp(&plan, 1)) * self.xp_percent(&plan) / (200 * MILLI);
        let lacking =
            training.xp_for(level + 1).map(|next| u64::from(next) * MILLI - self.citizen.xp(plan.hero, plan.skill));
        let inputs = self.inputs(&plan, 0);
        let at_hand =
            |item| plan.escrow().into_iter().chain([self.own()]).map(|it| self.books.count(it, item)).sum::<u64>();
        let supplied = inputs.iter().map(|&(item, count)| at_hand(item) / count).min();
        let city = &self.commons.city;
        // In hundredths of what the rate counts. The townsfolk's labour is left out.
        let wanted = match plan.work {
            Work::Order(order, _) => self.commons.board.0.get(&order).map(|order| order.left() * hundredths_a_go),
            Work::Quell(threat) => {
                city.happenings.iter().find(|it| it.id == *threat).map(|it| 100 * u64::from(it.goes_left))
            }
            Work::Build => Some(city.queue.iter().map(|site| 100 * (site.labour - site.labour_done)).sum()),
            Work::Make(_) | Work::Tend(..) => None,
        };
        let asked = assignment.count.map(|count| count * if plan.recipe(0).is_some() { 100 } else { hundredths_a_go });
        let left = wanted.into_iter().chain(asked).min();
        Ok(Rate {
            skill: plan.skill,
            speed_percent,
            an_hour: Fraction::new(goes * hundredths_a_go, 100 * MILLI).to_decimal(),
            xp_an_hour: Fraction::new(xp, MILLI).to_decimal(),
            minutes_to_level: lacking.map(|lacking| (60 * lacking).div_ceil(xp.max(1))),
            minutes_to_finish: left.map(|left| (left * 60 * MILLI).div_ceil(goes * hundredths_a_go.max(1))),
            inputs: inputs.iter().map(|&(item, count)| Lot::new(item, count)).collect(),
            minutes_of_materials: supplied.map(|supplied| supplied.saturating_mul(60 * MILLI) / goes),
            hindrance: self.hindrance(&plan).map(|hindrance| hindrance.to_problem()),
        })
    }
}
