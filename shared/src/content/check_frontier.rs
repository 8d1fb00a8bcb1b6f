//! The frontier's goods join the catalogue, and its tables are checked against it.

use super::Content;
use crate::basics::{Faults, ItemId};
use crate::trades::WareTables;

impl Content {
    /// The kingdom's goods have their prices by now. No vendor buys the frontier's.
    pub(super) fn complete_frontier(&mut self, wares: &WareTables, faults: &mut Faults) {
        self.trades.check(faults);
        self.orders.check(faults);
        self.city.check(faults);
        self.happenings.check(&self.city, faults);
        self.parties.check(faults);
        self.raids.check(faults);
        faults.require(self.trades.recipes.is_empty(), "trades.recipes: they follow from wares.toml");
        if !faults.0.is_empty() {
            return;
        }
        let (items, recipes) = wares.unfold(&self.trades.tiers, &self.gear, faults);
        self.items.extend(items);
        self.trades.recipes = recipes.into();
        faults.distinct_slugs("items", self.items.ids());
        if faults.0.is_empty() {
            self.check_frontier(faults);
            self.check_war(faults);
        }
    }

    fn check_frontier(&self, faults: &mut Faults) {
        let (trades, city) = (&self.trades, &self.city);
        let mut require_wares = |who: &str, items: Vec<&ItemId>| {
            for item in items {
                let is_known = self.catalogue().ware(item).is_some();
                faults.require(is_known, format_args!("{who} names {item}, which is no good of the frontier"));
            }
        };
        for recipe in trades.recipes.iter() {
            let named = recipe.inputs.keys().chain(recipe.finds.iter().map(|find| &find.item));
            require_wares(&format!("the job of {}", recipe.id), named.collect());
        }
        require_wares("trades", trades.tiers.iter().map(|tier| &tier.log).chain([&trades.fires.coal]).collect());
        require_wares("city.levels", city.levels.iter().flat_map(|cost| cost.goods.keys()).collect());
        require_wares("city.fittings", city.fittings.iter().map(|fitting| &fitting.id).collect());
        for building in city.buildings.iter() {
            let is_import = self.items.get(&building.import).is_some_and(|import| import.ware.is_none());
            faults
                .require(is_import, format_args!("building {}: its import must be a good of the kingdom", building.id));
        }
        faults.require(self.kingdom().enter(city.position).is_ok(), "city.position: nobody can stand there");
    }
}
