//! Joining the frontier, working there, and keeping the bank.

use super::{Access, Nothing, Scope};
use crate::adventure::{CitizenRejection, Gift, Outing, Sale};
use crate::basics::{Amount, AmountRejection, HeroId, ItemId, Refusal, TradeId};
use crate::belongings::{BelongingsRejection, ItemListRejection, ItemRejection, Parcel, checked_lots};
use crate::frontier::{DealRejection, JobRejection, Rate};
use crate::hero::Busy;
use crate::raids::VigilRejection;
use crate::trades::{Assignment, BankRejection, Overflow, Task};
use crate::training::Discipline;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Calling {
    pub trade: TradeId,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({ "task": { "kind": "make", "item": "ore-copper" } }))]
pub struct NewJob {
    pub task: Task,
    /// The job ends after so many pieces, or goes or wins if it makes none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub amount: Option<Amount>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RateQuery {
    #[schema(example = "ore-copper")]
    pub item: ItemId,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Racking {
    #[schema(example = "pickaxe-copper")]
    pub item: ItemId,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct PotionChoice {
    pub discipline: Discipline,
    /// Without one, none is drunk.
    #[schema(example = "potion-mining-1")]
    pub potion: Option<ItemId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct OverflowChoice {
    pub overflow: Overflow,
}

impl NewJob {
    pub fn assignment(self, outing: &Outing) -> Result<Assignment, Refusal> {
        // Claiming takes another scope, since it gives goods away.
        self.task.order().map_or(Ok(()), |_| Err(JobRejection::Unclaimed))?;
        let count = self.amount.map(|amount| amount.count()).transpose()?;
        Ok(Assignment { hero: outing.play.own.hero.id, task: self.task, count })
    }
}

errand! {
    /// Join the city, with a trade.
    /// The hero must stand on its field. The whole account joins, and its heroes share one job and one bank.
    JoinCity: "/api/heroes/{id}/frontier/join" in "trades" {
        scope: Play,
        input: Calling,
        rule: |outing, calling| outing.join(calling.trade),
        rejections: [DealRejection, Busy],
    }
}

errand! {
    /// Take up another trade.
    /// Levels and goods stay. The trade then binds for some days.
    ChangeTrade: "/api/heroes/{id}/frontier/trade" in "trades" {
        scope: Play,
        input: Calling,
        rule: |outing, calling| outing.command(|worker, _| worker.change_trade(calling.trade)),
        rejections: [DealRejection],
    }
}

errand! {
    /// Set the hero to a job, in place of the account's current one.
    /// Work that ends by itself, such as building, puts that next if nothing is queued. Work goes on for 24 hours after the latest command at the frontier.
    BeginJob: "/api/heroes/{id}/frontier/job" in "trades" {
        scope: Play,
        input: NewJob,
        rule: |outing, job| job.assignment(outing).and_then(|job| outing.command(|worker, _| worker.begin(job))),
        rejections: [JobRejection, VigilRejection, AmountRejection],
    }
}

errand! {
    /// Queue the job that follows the current one.
    /// Its level, tool and materials are judged when its turn comes. With no current job, that is now.
    QueueJob: "/api/heroes/{id}/frontier/next" in "trades" {
        scope: Play,
        input: NewJob,
        rule: |outing, job| job.assignment(outing).and_then(|job| outing.command(|worker, _| worker.queue(job))),
        rejections: [JobRejection, VigilRejection, AmountRejection],
    }
}

errand! {
    /// Stop the job. One that is queued begins.
    StopJob: "/api/heroes/{id}/frontier/job/stop" in "trades" {
        scope: Play,
        input: Nothing,
        rule: |outing, _| outing.command(|worker, _| worker.stop()),
        rejections: [JobRejection],
    }
}

errand! {
    /// Drop the queued job.
    DropNextJob: "/api/heroes/{id}/frontier/next/drop" in "trades" {
        scope: Play,
        input: Nothing,
        rule: |outing, _| outing.command(|worker, _| worker.unqueue()),
        rejections: [JobRejection],
    }
}

errand! {
    /// Check in: clear the report, and let work go on for another 24 hours.
    CheckIn: "/api/heroes/{id}/frontier/check-in" in "trades" {
        scope: Play,
        input: Nothing,
        rule: |outing, _| outing.command(|worker, _| {
            worker.check_in();
            Ok(())
        }),
        rejections: [],
    }
}

endpoint! {
    /// Get the rate at which the hero would gather or craft a good.
    /// It is given whether or not they have the level, the tool and the materials.
    GetJobRate: Get "/api/heroes/{id}/frontier/rate" in "trades" {
        access: Access::Owner(Scope::Read),
        id: HeroId,
        input: RateQuery,
        reply: 200 Rate,
        rejections: [CitizenRejection, JobRejection],
    }
}

errand! {
    /// Choose the potion that is drunk at one skill's work.
    /// A flask lasts 50 goes, and the next is opened from the bank.
    ChoosePotion: "/api/heroes/{id}/frontier/potion" in "trades" {
        scope: Play,
        input: PotionChoice,
        rule: |outing, choice| outing.command(|worker, _| worker.choose_potion(choice.discipline, choice.potion)),
        rejections: [DealRejection, JobRejection],
    }
}

errand! {
    /// Choose what a job does when the bank is full.
    ChooseOverflow: "/api/heroes/{id}/frontier/overflow" in "trades" {
        scope: Play,
        input: OverflowChoice,
        rule: |outing, choice| outing.command(|worker, _| {
            worker.citizen.overflow = choice.overflow;
            Ok(())
        }),
        rejections: [],
    }
}

errand! {
    /// Put a tool, a station, a strongbox or a bag from the bank to use.
    /// The one of its kind goes back into the bank. A tool takes the level of its tier.
    RackItem: "/api/heroes/{id}/frontier/rack" in "trades" {
        scope: Play,
        input: Racking,
        rule: |outing, racking| outing.command(|worker, _| worker.rack(&racking.item)),
        rejections: [BankRejection, JobRejection, ItemRejection],
    }
}

errand! {
    /// Take something off the rack, into the bank.
    UnrackItem: "/api/heroes/{id}/frontier/unrack" in "trades" {
        scope: Play,
        input: Racking,
        rule: |outing, racking| outing.command(|worker, _| worker.bank().unrack(&racking.item)),
        rejections: [BankRejection, ItemRejection],
    }
}

errand! {
    /// Take as much of the parcels into the bank as it has room for.
    CollectParcels: "/api/heroes/{id}/frontier/collect" in "trades" {
        scope: Play,
        input: Nothing,
        rule: |outing, _| outing.command(|worker, _| worker.bank().collect()),
        rejections: [BelongingsRejection],
    }
}

errand! {
    /// Put goods and marbles that the hero carries into the frontier bank.
    /// The hero must stand in the city.
    DepositAtFrontier: "/api/heroes/{id}/frontier/deposit" in "trades" {
        scope: Play,
        input: Parcel,
        rule: |outing, parcel| outing.deposit(&parcel),
        rejections: [Busy, ItemListRejection, ItemRejection, AmountRejection],
    }
}

errand! {
    /// Take goods and marbles out of the frontier bank.
    /// The hero must stand in the city.
    WithdrawAtFrontier: "/api/heroes/{id}/frontier/withdraw" in "trades" {
        scope: Play,
        input: Parcel,
        rule: |outing, parcel| outing.withdraw(&parcel),
        rejections: [Busy, ItemListRejection, ItemRejection, AmountRejection],
    }
}

errand! {
    /// Sell gathered goods from the bank at the city's market.
    /// The marbles go into the bank.
    SellAtMarket: "/api/heroes/{id}/frontier/sell" in "trades" {
        scope: Trade,
        input: Sale,
        rule: |outing, sale| outing.command(|worker, _| worker.sell(checked_lots(&sale.items, worker.tables.catalogue)?)),
        rejections: [DealRejection, ItemListRejection, ItemRejection, AmountRejection],
    }
}

errand! {
    /// Give goods and marbles from the bank to another citizen's, from anywhere.
    /// `to` is the hero that the roster shows for them.
    GiveToCitizen: "/api/heroes/{id}/frontier/give" in "trades" {
        scope: Trade,
        input: Gift,
        rule: |outing, Gift { to, marbles, items }| outing.give(to, &Parcel { marbles, items }),
        rejections: [DealRejection, ItemListRejection, ItemRejection, AmountRejection],
    }
}
