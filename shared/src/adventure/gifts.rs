//! Two heroes on one field can give each other things.

use super::{HeroEvent, Play};
use crate::basics::{Amount, HeroId, Refusal};
use crate::belongings::{Belongings, ItemAmount, Parcel, Rungs};
use crate::hero::Hero;
use crate::ledger::{Transfer, TransferRejection};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({ "to": 2, "marbles": 1 }))]
pub struct Gift {
    pub to: HeroId,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub marbles: Option<Amount>,
    #[serde(default)]
    #[schema(max_items = 100)]
    pub items: Vec<ItemAmount>,
}

rejections! {
    pub enum GiftRejection {
        ToSelf = (422, "gift-to-self", "A hero cannot give anything to themselves."),
        NotHere = (409, "hero-not-here", "That hero is not on this field."),
        NoRoom = (409, "taker-full", "The other hero has no room for that."),
    }
}

impl Play<'_> {
    /// Hands a gift over, and gives the event that belongs to the taker. Their pockets must be open in the books.
    pub fn give(&mut self, gift: Gift, taker: &Hero, their_rungs: &Rungs) -> Result<HeroEvent, Refusal> {
        self.own.hero.is_free()?;
        let catalogue = self.content.catalogue();
        let (marbles, lots) = Parcel { marbles: gift.marbles, items: gift.items }.checked(catalogue)?;
        if taker.id == self.own.hero.id {
            return Err(GiftRejection::ToSelf.into());
        }
        if taker.position != self.own.hero.position {
            return Err(GiftRejection::NotHere.into());
        }
        let mut books = self.books.clone();
        self.content.ladders.limit(taker.id, their_rungs, &mut books);
        let theirs = Belongings { hero: taker.id, books: &mut books, catalogue };
        let (their_purse, homes): (_, Vec<_>) =
            (theirs.purse(), lots.iter().map(|lot| theirs.home(&lot.item)).collect());
        let ours = self.belongings();
        let mut transfers = vec![Transfer::marbles(ours.purse(), their_purse, marbles)];
        transfers.extend(lots.iter().zip(homes).map(|(lot, home)| ours.outward(home, lot)));
        books.transfer(transfers).map_err(|rejection| match rejection {
            TransferRejection::LacksMarbles { .. } | TransferRejection::LacksGoods { .. } => Refusal::from(rejection),
            _ => GiftRejection::NoRoom.into(),
        })?;
        self.books = books;
        self.events.push(HeroEvent::Gave { to: taker.id, name: taker.name.clone(), lots: lots.clone(), marbles });
        Ok(HeroEvent::Received { from: self.own.hero.id, name: self.own.hero.name.clone(), lots, marbles })
    }
}
