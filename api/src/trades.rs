//! Joining the frontier, working there, and keeping the bank.

use crate::failure::Failure;
use crate::frontier::{self, catch_up};
use crate::http::Routes;
use crate::transaction::Transaction;
use shared::adventure::Gift;
use shared::basics::{AccountId, HeroId};
use shared::endpoints::Nothing;
use shared::endpoints::frontier::{FrontierView, GetFrontier};
use shared::endpoints::trades::{
    BeginJob, ChangeTrade, CheckIn, ChooseOverflow, ChoosePotion, CollectParcels, DepositAtFrontier, DropNextJob,
    GetJobRate, GiveToCitizen, JoinCity, QueueJob, RackItem, RateQuery, SellAtMarket, StopJob, UnrackItem,
    WithdrawAtFrontier,
};
use shared::frontier::Rate;
use shared::trades::{Assignment, Task};

pub fn mount(routes: &mut Routes) {
    routes.query_after::<GetFrontier>(catch_up, get_frontier);
    routes.errand::<JoinCity>();
    routes.errand::<ChangeTrade>();
    routes.errand::<BeginJob>();
    routes.errand::<QueueJob>();
    routes.errand::<StopJob>();
    routes.errand::<DropNextJob>();
    routes.errand::<CheckIn>();
    routes.query_after::<GetJobRate>(catch_up, get_rate);
    routes.errand::<ChoosePotion>();
    routes.errand::<ChooseOverflow>();
    routes.errand::<RackItem>();
    routes.errand::<UnrackItem>();
    routes.errand::<CollectParcels>();
    routes.errand::<DepositAtFrontier>();
    routes.errand::<WithdrawAtFrontier>();
    routes.errand::<SellAtMarket>();
    routes.errand_with::<GiveToCitizen>(taker_of);
}

async fn get_frontier(transaction: &Transaction, id: HeroId, _: Nothing) -> Result<FrontierView, Failure> {
    frontier::view(transaction, &mut frontier::look(transaction, id).await?).await
}

async fn get_rate(transaction: &Transaction, hero: HeroId, query: RateQuery) -> Result<Rate, Failure> {
    let assignment = Assignment { hero, task: Task::make(&query.item), count: None };
    Ok(frontier::look(transaction, hero).await?.consult(|worker| worker.rate(&assignment))?)
}

async fn taker_of(transaction: &Transaction, gift: &Gift) -> Result<Option<AccountId>, Failure> {
    match crate::heroes::owner(transaction, gift.to).await {
        Err(Failure::Refused(_)) => Ok(None),
        owner => owner.map(Some),
    }
}
