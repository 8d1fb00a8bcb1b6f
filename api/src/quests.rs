//! Looking at quests and achievements.

use crate::failure::Failure;
use crate::heroes;
use crate::http::Routes;
use crate::storage::Transaction;
use shared::basics::HeroId;
use shared::endpoints::Nothing;
use shared::endpoints::quests::{GetJournal, JournalView};

pub fn mount(routes: &mut Routes) {
    routes.query::<GetJournal>(get_journal);
}

async fn get_journal(transaction: &Transaction, id: HeroId, _: Nothing) -> Result<JournalView, Failure> {
    Ok(JournalView::new(&heroes::look(transaction, id).await?))
}
