//! The goes that make no goods: at a fire, the building site, a threat, the watch or a grave.

use super::Worker;
use super::plan::{Plan, Work};
use crate::belongings::{Virtue, Ware};
use crate::city::Boon;
use crate::ledger::{Transfer, TransferRejection};
use crate::raids::GO;
use crate::trades::TradeBonus;

impl<'t> Worker<'_, 't> {
    pub(super) fn do_chore(&mut self, plan: &Plan<'t>, spending: Vec<Transfer>) -> Result<(), TransferRejection> {
        self.books.transfer(spending)?;
        let (rules, level) = (&self.tables.trades.fires, self.level(plan));
        match plan.work {
            Work::Tend(fire, tier) => {
                let (minutes, most) = (rules.log_minutes.at(level), rules.pile_minutes.at(level));
                self.commons.fires[fire].feed((self.account, plan.hero), tier, minutes, most);
            }
            Work::Quell(threat) => self.council().quell(threat),
            Work::Build => {
                let points = self.labour_a_go(plan);
                self.council().labour(points)?;
                self.citizen.labour += points;
                self.citizen.report.labour += points;
            }
            Work::Scout => self.commons.scout(self.vigil_work_a_go(plan), self.tables),
            Work::Drill => {
                let work = self.vigil_work_a_go(plan);
                self.commons.vigil.add_drill(work, self.tables.raids);
            }
            Work::Bury(_, bones) => self.citizen.veteran.prayer_points += self.piety_of(plan, bones),
            Work::Offer(_, bones) => self.commons.vigil.devotion += self.piety_of(plan, bones),
            Work::Make(_) | Work::Order(..) | Work::Fight(_) => {}
        }
        Ok(())
    }

    pub(super) fn labour_a_go(&self, plan: &Plan) -> u64 {
        let of_trade = if let TradeBonus::Labour { points } = plan.bonus { points } else { 0 };
        ((1 + self.level(plan) / self.tables.city.levels_a_labour + of_trade) * self.aid(plan)).into()
    }

    /// Of scouting or drilling, in hundredths of a plain go.
    pub(super) fn vigil_work_a_go(&self, plan: &Plan) -> u32 {
        (GO + (self.level(plan) - 1) * self.tables.raids.readiness.level_percent) * self.aid(plan)
    }

    /// The prayer points or the devotion for one go, rounded up.
    pub(super) fn piety_of(&self, plan: &Plan<'t>, bones: &Ware) -> u64 {
        let of_potion = self.dose(plan).map_or(0, |(_, ware)| ware.power_as(Virtue::Piety));
        (u64::from(bones.power) * (self.conditions.effects.percent(Boon::Piety) + u64::from(of_potion))).div_ceil(100)
    }
}
