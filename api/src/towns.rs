//! Vendors, the bank and the inn.

use crate::http::Routes;
use shared::endpoints::towns::{BuyBack, BuyItem, BuyUpgrade, Deposit, RestAtInn, SellItems, Withdraw};

pub fn mount(routes: &mut Routes) {
    routes.deed::<BuyItem>();
    routes.deed::<SellItems>();
    routes.deed::<BuyBack>();
    routes.deed::<Deposit>();
    routes.deed::<Withdraw>();
    routes.deed::<RestAtInn>();
    routes.deed::<BuyUpgrade>();
}
