//! What may be shown of a stored duel, and to whom.

use super::{StoredDuel, Venue};
use crate::failure::Failure;
use crate::transaction::Transaction;
use crate::{deadlines, heroes};
use shared::basics::HeroId;
use shared::duel::Side;
use shared::endpoints::arena::BoutView;
use shared::endpoints::duels::{DuelListing, DuelScene, DuelSummary, DuelView, ListedFighter};
use shared::endpoints::refusals::RecordRejection;

impl StoredDuel {
    /// The heroes that players play, each with their side.
    pub fn seats(&self) -> impl Iterator<Item = (Side, HeroId)> + use<> {
        Side::BOTH.into_iter().zip(self.heroes).filter_map(|(side, hero)| Some((side, hero?)))
    }

    pub async fn callers_seat(&self, transaction: &Transaction) -> Result<(Side, HeroId), Failure> {
        for seat @ (_, hero) in self.seats() {
            if heroes::owner(transaction, hero).await? == transaction.account()? {
                return Ok(seat);
            }
        }
        Err(RecordRejection::NotYours.into())
    }

    pub async fn scene(&self, transaction: &Transaction) -> Result<DuelScene, Failure> {
        let bout = match &self.venue {
            Venue::Field { .. } => None,
            Venue::Arena { bout, prizes } => Some(BoutView {
                mode: bout.mode,
                heroes: self.heroes,
                chosen: self.duel.pending_slots().map(|slot| slot.is_some()),
                missed_in_a_row: self.duel.missed_in_a_row(),
                round_seconds: bout.round_seconds,
                seconds_left: deadlines::seconds_left(transaction, self.id).await?,
                prizes: *prizes,
            }),
        };
        Ok(DuelScene::new(self.id, &self.duel, bout))
    }

    pub async fn view(&self, transaction: &Transaction, (side, hero): (Side, HeroId)) -> Result<DuelView, Failure> {
        let view = DuelView::new(self.scene(transaction).await?, &self.duel, hero, side);
        Ok(match &self.venue {
            Venue::Field { position, spoils, .. } => {
                DuelView { position: Some(*position), spoils: spoils.clone(), ..view }
            }
            Venue::Arena { .. } => view,
        })
    }

    pub fn listing(&self) -> DuelListing {
        let fighters = Side::BOTH.map(|side| {
            let fighter = &self.duel.setup().fighters[side];
            ListedFighter { hero_id: self.heroes[side], identity: fighter.identity.clone(), level: fighter.level }
        });
        DuelListing {
            id: self.id,
            fighters,
            mode: if let Venue::Arena { bout, .. } = &self.venue { Some(bout.mode) } else { None },
            started_at: self.started_at,
            finished_at: self.finished_at,
            rounds: self.duel.rounds().len() as u32,
            outcome: self.duel.board().outcome,
        }
    }

    pub fn summary(&self, hero: HeroId) -> DuelSummary {
        let side = if self.heroes[Side::Right] == Some(hero) { Side::Right } else { Side::Left };
        let (spoils, prize) = match &self.venue {
            Venue::Field { spoils, .. } => (spoils.clone(), None),
            Venue::Arena { prizes, .. } => (None, prizes.map(|prizes| prizes[side])),
        };
        DuelSummary { listing: self.listing(), side, awaited: self.duel.awaits(side), kept: self.kept, spoils, prize }
    }
}
