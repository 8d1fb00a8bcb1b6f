//! Looking at quests and achievements.

use crate::failure::Failure;
use crate::heroes;
use crate::http::Routes;
use crate::transaction::Transaction;
use shared::basics::HeroId;
use shared::endpoints::Nothing;
use shared::endpoints::quests::{GetJournal, JournalView};

pub fn mount(routes: &mut Routes) {
    routes.query::<GetJournal>(get_journal);
}

async fn get_journal(transaction: &Transaction, id: HeroId, _: Nothing) -> Result<JournalView, Failure> {
    let mut play = heroes::look(transaction, id).await?;
    play.settled = heroes::settled_fields(transaction).await?;
    Ok(JournalView::new(&play))
}
