//! The board of work orders.

use super::frontier::OrderView;
use super::{Access, PageQuery, Scope};
use crate::basics::{Amount, AmountRejection, HeroId, OrderId};
use crate::belongings::{ItemListRejection, ItemRejection};
use crate::frontier::{JobRejection, NewOrder};
use crate::orders::BoardRejection;
use crate::trades::{Assignment, Task};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ChosenOrder {
    pub order: OrderId,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Claim {
    pub order: OrderId,
    /// Whether it follows the current job instead of taking its place.
    #[serde(default)]
    pub queue: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Filling {
    pub order: OrderId,
    /// No more is taken than the order still asks for.
    pub amount: Amount,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct OrderPage {
    pub orders: Vec<OrderView>,
    /// The cursor of the next page, if there is one.
    pub next: Option<i64>,
}

endpoint! {
    /// List the open orders, newest first.
    ListOrders: Get "/api/heroes/{id}/orders" in "orders" {
        access: Access::Owner(Scope::Read),
        id: HeroId,
        input: PageQuery,
        reply: 200 OrderPage,
        rejections: [],
    }
}

errand! {
    /// Post an order.
    /// Its reward and its reagents leave the bank, and what is left of them comes back when it is filled, cancelled or expires.
    PostOrder: "/api/heroes/{id}/orders" in "orders" {
        scope: Trade,
        input: NewOrder,
        rule: |outing, order| outing.command(|worker, name| worker.post(order, name)),
        rejections: [BoardRejection, ItemListRejection, ItemRejection, AmountRejection],
    }
}

errand! {
    /// Cancel one's own order.
    CancelOrder: "/api/heroes/{id}/orders/cancel" in "orders" {
        scope: Play,
        input: ChosenOrder,
        rule: |outing, chosen| outing.command(|worker, _| worker.commons.board.cancel(chosen.order, worker.account, worker.books)),
        rejections: [BoardRejection],
    }
}

errand! {
    /// Claim a crafting order, and make it the hero's job.
    /// The claim lasts as long as the job. Each piece goes straight to the requester, and is paid its share of the reward.
    ClaimOrder: "/api/heroes/{id}/orders/claim" in "orders" {
        scope: Trade,
        input: Claim,
        rule: |outing, Claim { order, queue }| outing.command(|worker, _| {
            let assignment = Assignment { hero: worker.citizen.hero, task: Task::Order { order }, count: None };
            if queue { worker.queue(assignment) } else { worker.begin(assignment) }
        }),
        rejections: [BoardRejection, JobRejection],
    }
}

errand! {
    /// Hand in goods from the bank for a request for materials.
    FillOrder: "/api/heroes/{id}/orders/fill" in "orders" {
        scope: Trade,
        input: Filling,
        rule: |outing, filling| outing.command(|worker, _| worker.fill(filling.order, filling.amount.count()?)),
        rejections: [BoardRejection, AmountRejection],
    }
}
