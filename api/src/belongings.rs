//! The bag, potions and gear, and gifts.

use crate::failure::{Failure, refuses_with};
use crate::heroes::{self, Sitting};
use crate::http::{Routes, Visit};
use crate::transaction::{Lock, Transaction};
use shared::adventure::{Gift, GiftRejection};
use shared::basics::HeroId;
use shared::belongings::{Item, ItemRejection};
use shared::endpoints::belongings::{
    CollectWaiting, DescribeItem, DiscardItem, DrinkPotion, EquipItem, GiveGift, ItemQuery, UnequipItem,
};
use shared::endpoints::events::Topic;
use shared::endpoints::heroes::Progress;

refuses_with!(GiftRejection, ItemRejection);

pub fn mount(routes: &mut Routes) {
    routes.direct::<DescribeItem>(describe_item);
    routes.deed::<EquipItem>();
    routes.deed::<UnequipItem>();
    routes.deed::<DrinkPotion>();
    routes.deed::<DiscardItem>();
    routes.deed::<CollectWaiting>();
    routes.command_locking::<GiveGift>(async |_, gift: &Gift| Ok(Some(Lock::Hero(gift.to))), give_gift);
}

async fn describe_item(visit: &mut Visit, query: ItemQuery) -> Result<Item, Failure> {
    Ok(visit.app.content.catalogue().find(&query.id)?.into_owned())
}

async fn give_gift(transaction: &mut Transaction, id: HeroId, gift: Gift) -> Result<Progress, Failure> {
    let app = transaction.app.clone();
    let mut sitting = Sitting::open(transaction, &app, id).await?;
    let taker = match heroes::look(transaction, gift.to).await {
        Err(Failure::Refused(_)) => Err(GiftRejection::NotHere)?,
        taker => taker?.own,
    };
    let received = sitting.play.give(gift, &taker.hero, &taker.rungs)?;
    transaction.publish(Topic::Hero(taker.hero.id), &[received])?;
    sitting.close(transaction, None).await
}
