//! The board of work orders.

use crate::failure::Failure;
use crate::frontier::{self, catch_up, requester_of};
use crate::http::Routes;
use crate::transaction::Transaction;
use shared::basics::HeroId;
use shared::endpoints::PageQuery;
use shared::endpoints::frontier::OrderView;
use shared::endpoints::orders::{CancelOrder, ClaimOrder, FillOrder, Filling, ListOrders, OrderPage, PostOrder};

pub fn mount(routes: &mut Routes) {
    routes.query_after::<ListOrders>(catch_up, list_orders);
    routes.errand::<PostOrder>();
    routes.errand::<CancelOrder>();
    routes.errand::<ClaimOrder>();
    routes.errand_with::<FillOrder>(async |transaction: &Transaction, filling: &Filling| {
        requester_of(transaction.db(), filling.order).await
    });
}

async fn list_orders(transaction: &Transaction, id: HeroId, query: PageQuery) -> Result<OrderPage, Failure> {
    let (size, mut outing) = (query.size()? as usize, frontier::look(transaction, id).await?);
    let newest = outing.frontier.commons.board.0.values().rev();
    let mut older = newest.filter(|order| query.cursor.is_none_or(|cursor| order.id.0 < cursor));
    let page: Vec<_> = older.by_ref().take(size).cloned().collect();
    let next = older.next().and(page.last()).map(|last| last.id.0);
    Ok(OrderPage { orders: OrderView::all(&mut outing, page), next })
}
