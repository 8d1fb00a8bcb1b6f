//! Taking a hero's name out of their duels. The hashes cover it, so they all change with it.

use super::{StoredDuel, of_hero};
use crate::failure::Failure;
use crate::storage::tables::former_hash;
use crate::transaction::{Transaction, put};
use sea_orm::QuerySelect;
use shared::basics::{HeroId, Name};
use shared::duel::{Duel, Identity};
use shared::endpoints::{MAX_PAGE, PageQuery};

/// The former final hash is kept, so a file that someone saved earlier is still known to have been played here.
pub async fn make_anonymous(transaction: &Transaction, hero: HeroId) -> Result<(), Failure> {
    let mut page = Some(PageQuery { cursor: None, limit: Some(MAX_PAGE) });
    while let Some(query) = page {
        let (duels, next) = StoredDuel::page(transaction, of_hero(hero).lock_exclusive(), query).await?;
        for mut stored in duels {
            let (hash, mut setup) = (stored.duel.last_hash().to_string(), stored.duel.setup().clone());
            for (side, _) in stored.seats().filter(|&(_, seated)| seated == hero) {
                if let Identity::Hero { name, .. } = &mut setup.fighters[side].identity {
                    *name = Name::ANONYMOUS.into();
                }
            }
            let commands = stored.duel.commands().to_vec();
            stored.duel = Duel::resume(setup, stored.duel.secret(), commands).map_err(Failure::fault)?;
            stored.save(transaction).await?;
            put(transaction, former_hash::Model { hash, duel_id: stored.id.0 }).await?;
        }
        page = next.map(|cursor| PageQuery { cursor: Some(cursor), ..query });
    }
    Ok(())
}
