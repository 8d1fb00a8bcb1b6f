//! What a hero owns, and what they can do with it anywhere.

use super::heroes::Progress;
use super::{Access, Nothing, Scope};
use crate::adventure::{
    Drink, DrinkRejection, Equip, GearRejection, Gift, GiftRejection, HealthRejection, Play, Unequip,
};
use crate::basics::{AmountRejection, HeroId, ItemId, Lot};
use crate::belongings::{
    BelongingsRejection, Item, ItemAmount, ItemListRejection, ItemRejection, LadderKind, Outfit, Rungs,
};
use crate::hero::Busy;
use crate::ledger::{Asset, Books, Holder, Pocket, TransferRejection};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct BelongingsView {
    pub bag: Vec<Lot>,
    /// The potions.
    pub kit: Vec<Lot>,
    /// The orbs, which take no room.
    pub pouch: Vec<Lot>,
    /// The piece in each slot that is not empty.
    #[schema(value_type = std::collections::BTreeMap<String, ItemId>)]
    pub worn: Outfit,
    pub banked_marbles: u64,
    /// The deposit box in the bank.
    pub r#box: Vec<Lot>,
    /// Loot and rewards that had no room, and can be collected.
    pub waiting: Vec<Lot>,
    /// At the homestead.
    pub storehouse: Vec<Lot>,
    /// The marbles in the open hand of High-Low.
    pub pot: u64,
    /// How many slots `bag`, `kit` and `box` have.
    #[schema(value_type = std::collections::BTreeMap<String, u32>)]
    pub slots: Rungs,
}

impl BelongingsView {
    pub fn new(play: &Play) -> Self {
        let pocket = |pocket| Holder::Hero(play.own.hero.id, pocket);
        Self {
            bag: play.books.lots(pocket(Pocket::Bag)),
            kit: play.books.lots(pocket(Pocket::Kit)),
            pouch: play.books.lots(pocket(Pocket::Pouch)),
            worn: play.outfit(),
            banked_marbles: play.books.marbles(pocket(Pocket::Bank)),
            r#box: play.books.lots(pocket(Pocket::Bank)),
            waiting: play.books.lots(pocket(Pocket::Waiting)),
            storehouse: play.books.lots(pocket(Pocket::Storehouse)),
            pot: play.books.marbles(pocket(Pocket::Pot)),
            slots: LadderKind::ALL.map(|kind| (kind, play.content.ladders.slots(kind, &play.own.rungs))).into(),
        }
    }

    pub fn in_bag(&self, item: &ItemId) -> u64 {
        self.bag.iter().find(|lot| lot.item == *item).map_or(0, |lot| lot.count)
    }

    /// The books that it was made from, for a hero who carries `marbles`.
    pub fn books(&self, hero: HeroId, marbles: u64) -> Books {
        let mut books = Books::default();
        let mut open = |pocket, asset, count| books.open(Holder::Hero(hero, pocket), asset, count);
        open(Pocket::Bag, Asset::Marbles, marbles);
        open(Pocket::Bank, Asset::Marbles, self.banked_marbles);
        open(Pocket::Pot, Asset::Marbles, self.pot);
        let pockets = [
            (Pocket::Storehouse, &self.storehouse),
            (Pocket::Bag, &self.bag),
            (Pocket::Kit, &self.kit),
            (Pocket::Pouch, &self.pouch),
            (Pocket::Bank, &self.r#box),
            (Pocket::Waiting, &self.waiting),
        ];
        for (pocket, lots) in pockets {
            lots.iter().for_each(|lot| open(pocket, Asset::Item(lot.item.clone()), lot.count));
        }
        self.worn.iter().for_each(|(&slot, piece)| open(Pocket::Worn(slot), Asset::Item(piece.clone()), 1));
        books
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct ItemQuery {
    #[schema(inline)]
    pub id: ItemId,
}

endpoint! {
    /// Describe an item.
    /// This also reads out the id of a generated piece, which the content does not list. That does not prove that the
    /// piece exists.
    DescribeItem: Get "/api/item" in "belongings" {
        access: Access::Public,
        id: (),
        input: ItemQuery,
        reply: 200 Item,
        rejections: [ItemRejection],
    }
}

deed! {
    /// Put on a piece from the bag.
    /// What was worn there goes into the bag.
    EquipItem: "/api/heroes/{id}/equip" in "belongings" {
        scope: Play,
        input: Equip,
        rule: |play, input| play.equip(input),
        rejections: [ItemRejection, BelongingsRejection, GearRejection],
    }
}

deed! {
    /// Take a piece off, into the bag.
    UnequipItem: "/api/heroes/{id}/unequip" in "belongings" {
        scope: Play,
        input: Unequip,
        rule: |play, input| play.unequip(input),
        rejections: [BelongingsRejection],
    }
}

deed! {
    /// Drink a health potion.
    /// In a duel, name the potion as the round's action instead.
    DrinkPotion: "/api/heroes/{id}/drink" in "belongings" {
        scope: Play,
        input: Drink,
        rule: |play, input| play.drink(input),
        rejections: [ItemRejection, DrinkRejection, HealthRejection],
    }
}

deed! {
    /// Throw something away for good.
    DiscardItem: "/api/heroes/{id}/discard" in "belongings" {
        scope: Trade,
        input: ItemAmount,
        rule: |play, input| play.discard(input),
        rejections: [ItemRejection, AmountRejection],
    }
}

deed! {
    /// Collect what is waiting.
    /// Takes as much as there is room for, the dearest first.
    CollectWaiting: "/api/heroes/{id}/collect" in "belongings" {
        scope: Play,
        input: Nothing,
        rule: |play, _| play.collect(),
        rejections: [BelongingsRejection],
    }
}

endpoint! {
    /// Give marbles or items to a hero on the same field.
    GiveGift: Post "/api/heroes/{id}/give" in "belongings" {
        access: Access::Owner(Scope::Trade),
        id: HeroId,
        input: Gift,
        reply: 200 Progress,
        rejections: [Busy, GiftRejection, ItemRejection, AmountRejection, ItemListRejection, TransferRejection],
    }
}
