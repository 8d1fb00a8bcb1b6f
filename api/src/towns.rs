//! Vendors, the bank and the inn.

use crate::http::Routes;
use shared::endpoints::towns::{BuyBack, BuyItem, BuyUpgrade, DepositInBank, RestAtInn, SellItems, WithdrawFromBank};

pub fn mount(routes: &mut Routes) {
    routes.deed::<BuyItem>();
    routes.deed::<SellItems>();
    routes.deed::<BuyBack>();
    routes.deed::<DepositInBank>();
    routes.deed::<WithdrawFromBank>();
    routes.deed::<RestAtInn>();
    routes.deed::<BuyUpgrade>();
}
