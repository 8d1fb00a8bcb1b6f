//! Raids on the city. The frontier's clock lands them.

use crate::failure::{Failure, refuses_with};
use crate::frontier::{self, catch_up};
use crate::http::Routes;
use crate::transaction::Transaction;
use shared::endpoints::Nothing;
use shared::endpoints::raids::{GetRaidReplay, HireHelper, RaidRejection, SeeRaid};
use shared::replay::RaidReplay;

refuses_with!(RaidRejection);

pub fn mount(routes: &mut Routes) {
    routes.errand::<HireHelper>();
    routes.errand::<SeeRaid>();
    routes.query_after::<GetRaidReplay>(catch_up, get_replay);
}

async fn get_replay(transaction: &Transaction, (): (), _: Nothing) -> Result<RaidReplay, Failure> {
    let report = frontier::commons(transaction).await?.vigil.last.ok_or(RaidRejection::NoneYet)?;
    Ok(RaidReplay::of(&report.setup, report.secret))
}
