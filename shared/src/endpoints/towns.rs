//! Trading in a town, its bank and its inn.

use super::Nothing;
use crate::adventure::{HealthRejection, Purchase, Sale, Upgrade};
use crate::basics::AmountRejection;
use crate::belongings::{BelongingsRejection, ItemAmount, ItemListRejection, ItemRejection, LadderRejection, Parcel};
use crate::towns::{TownRejection, VendorRejection};

deed! {
    /// Buy from a vendor of the town where the hero stands.
    /// The price is the item's `worth` × `trade.markupPercent` × the town's `pricePercent`, rounded up.
    BuyItem: "/api/heroes/{id}/buy" in "towns" {
        scope: Trade,
        input: Purchase,
        rule: |play, input| play.buy(input),
        rejections: [TownRejection, VendorRejection, BelongingsRejection, ItemRejection, AmountRejection],
    }
}

deed! {
    /// Sell things from the bag or the potion kit, or that are waiting to be collected.
    /// Every town pays an item's `worth`, and none buys what is worth 0. Either all of them are sold or none.
    SellItems: "/api/heroes/{id}/sell" in "towns" {
        scope: Trade,
        input: Sale,
        rule: |play, input| play.sell(input),
        rejections: [TownRejection, VendorRejection, ItemListRejection, ItemRejection, AmountRejection],
    }
}

deed! {
    /// Buy back what was just sold, at the price that it fetched.
    /// The hero's `receipts` list it until they walk on.
    BuyBack: "/api/heroes/{id}/buy-back" in "towns" {
        scope: Trade,
        input: ItemAmount,
        rule: |play, input| play.buy_back(input),
        rejections: [TownRejection, VendorRejection, ItemRejection, AmountRejection],
    }
}

deed! {
    /// Put marbles into the bank, or items into the deposit box.
    DepositInBank: "/api/heroes/{id}/deposit" in "towns" {
        scope: Play,
        input: Parcel,
        rule: |play, input| play.deposit(input),
        rejections: [TownRejection, ItemListRejection, ItemRejection, AmountRejection],
    }
}

deed! {
    /// Take marbles out of the bank, or items out of the deposit box.
    WithdrawFromBank: "/api/heroes/{id}/withdraw" in "towns" {
        scope: Play,
        input: Parcel,
        rule: |play, input| play.withdraw(input),
        rejections: [TownRejection, ItemListRejection, ItemRejection, AmountRejection],
    }
}

deed! {
    /// Heal fully at the inn, for a fee.
    RestAtInn: "/api/heroes/{id}/rest" in "towns" {
        scope: Play,
        input: Nothing,
        rule: |play, _| play.rest(),
        rejections: [TownRejection, HealthRejection],
    }
}

deed! {
    /// Buy the next larger bag, potion kit or deposit box.
    /// A rung that is `atHome` is bought at the hero's homestead, and any other from its vendor.
    BuyUpgrade: "/api/heroes/{id}/upgrade" in "towns" {
        scope: Trade,
        input: Upgrade,
        rule: |play, input| play.upgrade(input),
        rejections: [TownRejection, LadderRejection],
    }
}
