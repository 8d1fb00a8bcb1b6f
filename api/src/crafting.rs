//! Crafting.

use crate::http::Routes;
use shared::endpoints::crafting::CraftItem;

pub fn mount(routes: &mut Routes) {
    routes.deed::<CraftItem>();
}
