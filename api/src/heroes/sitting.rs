//! A hero taken out of the database for one command, and put back with all that the command changed.

use super::{homesteads, marks, records, sheet, store};
use crate::app::App;
use crate::failure::Failure;
use crate::http::Routes;
use crate::transaction::Transaction;
use shared::adventure::{Adventurer, Play};
use shared::basics::{HeroId, SeededDice};
use shared::endpoints::Deed;
use shared::endpoints::duels::DuelView;
use shared::endpoints::events::Topic;
use shared::endpoints::heroes::{HeroView, Progress};

pub struct Sitting<'a> {
    pub play: Play<'a>,
    /// As it was loaded, so that only changes are written.
    stored: Adventurer,
}

impl<'a> Sitting<'a> {
    /// Each sitting has fresh dice, so nothing that a player has seen tells how they will fall.
    pub async fn open(transaction: &Transaction, app: &'a App, id: HeroId) -> Result<Self, Failure> {
        let (stored, books) = sheet::load(transaction, id).await?;
        let dice = SeededDice::new(app.entropy.draw()?);
        Ok(Self { play: Play::new(&app.content, stored.clone(), books, dice, transaction.now.day()), stored })
    }

    /// Saves what the command did, and makes its reply.
    pub async fn close(mut self, transaction: &mut Transaction, duel: Option<DuelView>) -> Result<Progress, Failure> {
        let events = self.play.conclude()?;
        let (hero, Play { own, books, .. }) = (HeroView::new(&self.play), self.play);
        store::save(transaction, &own.hero).await?;
        marks::save(transaction, &self.stored, &own).await?;
        records::save(transaction, &self.stored, &own).await?;
        homesteads::save(transaction, &self.stored, &own).await?;
        transaction.books = books;
        transaction.publish(Topic::Hero(hero.id), &events)?;
        Ok(Progress { events, hero, duel })
    }
}

/// A hero who is only looked at, and whose dice are never cast.
pub async fn look(transaction: &Transaction, id: HeroId) -> Result<Play<'_>, Failure> {
    let (own, books) = sheet::load(transaction, id).await?;
    Ok(Play::new(&transaction.app.content, own, books, SeededDice::new([0; 32].into()), transaction.now.day()))
}

impl Routes {
    /// Mounts a command that needs nothing but its rule.
    pub(crate) fn deed<D: Deed>(&mut self) {
        self.command::<D>(async |transaction: &mut Transaction, id, input| {
            let app = transaction.app.clone();
            let mut sitting = Sitting::open(transaction, &app, id).await?;
            D::perform(&mut sitting.play, input)?;
            sitting.close(transaction, None).await
        });
    }
}
