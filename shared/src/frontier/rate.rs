//! What a job will bring, as things stand.

use super::plan::Work;
use super::{JobRejection, Worker};
use crate::basics::{Decimal, Fraction, HeroId, Lot, MINUTE, Problem, Refusal, Rejection, Timestamp};
use crate::parties::{PartySetup, Sortie};
use crate::raids::Vigil;
use crate::skirmish::TICKS_A_SECOND;
use crate::trades::{Assignment, MILLI, Task};
use crate::training::Discipline;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const TRIAL_FIGHTS: u32 = 50;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Rate {
    pub discipline: Discipline,
    /// Against plain speed.
    pub speed_percent: u32,
    /// Pieces with the doubles among them, labour at the site, wins, prayer points or devotion, and otherwise goes.
    pub an_hour: Decimal,
    /// Of a fight on auto. It and the other figures of a fight are estimates, from trial fights with other dice.
    pub win_percent: Option<u32>,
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

impl Rate {
    /// Whether the job will be finished, or out of materials, before `until`.
    pub fn ends_between(&self, now: Timestamp, until: Timestamp) -> bool {
        let ends = [self.minutes_to_finish, self.minutes_of_materials].into_iter().flatten().min();
        ends.is_some_and(|minutes| minutes < ((until.0 - now.0) / MINUTE).max(0).cast_unsigned())
    }
}

impl Worker<'_, '_> {
    /// It does not ask whether the hero has the level, the tool or the materials.
    pub fn rate(&mut self, assignment: &Assignment) -> Result<Rate, Refusal> {
        let plan = self.draft(assignment)?;
        if let Task::Fight { enemy } = &assignment.task {
            let setup = self.setup_alone(plan.hero, enemy).ok_or(JobRejection::Unknown)?;
            return Ok(self.fight_rate(assignment, &setup, 0));
        }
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
            (Some(recipe), _) => u64::from(recipe.batch * recipe.percent * (100 + self.double_percent(&plan))) / 100,
            (_, Work::Build) => 100 * self.labour_a_go(&plan),
            (_, Work::Scout | Work::Drill) => self.vigil_work_a_go(&plan).into(),
            (_, Work::Bury(_, bones) | Work::Offer(_, bones)) => 100 * self.piety_of(&plan, bones),
            _ => 100,
        };
        let xp = goes * (self.plain_xp(&plan, 0) + self.plain_xp(&plan, 1)) * self.xp_percent(&plan) / (200 * MILLI);
        let inputs = self.inputs(&plan, 0);
        let at_hand =
            |item| plan.escrow().into_iter().chain([self.own()]).map(|it| self.books.count(it, item)).sum::<u64>();
        let supplied = inputs.iter().map(|&(item, count)| at_hand(item) / count).min();
        let (city, vigil, raids) = (&self.commons.city, &self.commons.vigil, self.tables.raids);
        // In hundredths of what the rate counts. The townsfolk's labour is left out.
        let wanted = match plan.work {
            Work::Order(order, _) => self.commons.board.0.get(&order).map(|order| order.left() * hundredths_a_go),
            Work::Quell(threat) => {
                city.happenings.iter().find(|it| it.id == *threat).map(|it| 100 * u64::from(it.goes_left))
            }
            Work::Build => Some(city.queue.iter().map(|site| 100 * (site.labour - site.labour_done)).sum()),
            Work::Scout => vigil.full_scouting(raids).map(|full| full.saturating_sub(vigil.scouting).into()),
            Work::Drill => Some(vigil.full_drill(raids).saturating_sub(vigil.drill).into()),
            Work::Offer(..) => Some(100 * Vigil::full_devotion(city.people(), raids).saturating_sub(vigil.devotion)),
            Work::Make(_) | Work::Tend(..) | Work::Fight(_) | Work::Bury(..) => None,
        };
        let asked = assignment.count.map(|count| count * if plan.recipe(0).is_some() { 100 } else { hundredths_a_go });
        let left = wanted.into_iter().chain(asked).min();
        Ok(Rate {
            discipline: plan.discipline,
            speed_percent,
            win_percent: None,
            an_hour: Fraction::new(goes * hundredths_a_go, 100 * MILLI).to_decimal(),
            xp_an_hour: Fraction::new(xp, MILLI).to_decimal(),
            minutes_to_level: self.minutes_to_level(plan.hero, plan.discipline, xp),
            minutes_to_finish: left.map(|left| (left * 60 * MILLI).div_ceil(goes * hundredths_a_go.max(1))),
            inputs: inputs.iter().map(|&(item, count)| Lot::new(item, count)).collect(),
            minutes_of_materials: supplied.map(|supplied| supplied.saturating_mul(60 * MILLI) / goes),
            hindrance: self.hindrance(&plan).map(|hindrance| hindrance.to_problem()),
        })
    }

    /// For the citizen as `ally` in `setup`.
    pub fn fight_rate(&self, &Assignment { hero, count, .. }: &Assignment, setup: &PartySetup, ally: u8) -> Rate {
        let sortie = Sortie { tables: self.tables.parties, setup, ally, meals: self.meals_at_hand(), seed: 0 };
        let tally = sortie.play(|tally| tally.fights < TRIAL_FIGHTS);
        let xp = tally.an_hour(tally.xp * self.fight_xp_percent(hero) / 100).round().into();
        let minutes = |wins: u64| {
            wins.saturating_mul(tally.ticks.into()).checked_div(u64::from(tally.wins * 60 * TICKS_A_SECOND))
        };
        Rate {
            discipline: Discipline::Combat,
            speed_percent: 100,
            an_hour: tally.an_hour(tally.wins.into()).to_decimal(),
            win_percent: Some(100 * tally.wins / tally.fights),
            xp_an_hour: Fraction::new(xp, MILLI).to_decimal(),
            minutes_to_level: self.minutes_to_level(hero, Discipline::Combat, xp).filter(|_| xp > 0),
            minutes_to_finish: count.and_then(minutes),
            inputs: Vec::new(),
            minutes_of_materials: None,
            hindrance: None,
        }
    }

    /// At `xp` thousandths an hour.
    fn minutes_to_level(&self, hero: HeroId, discipline: Discipline, xp: u64) -> Option<u64> {
        let next = self.tables.training.xp_for(self.citizen.level(hero, discipline, self.tables.training) + 1)?;
        Some((60 * (u64::from(next) * MILLI - self.citizen.xp(hero, discipline))).div_ceil(xp.max(1)))
    }
}
