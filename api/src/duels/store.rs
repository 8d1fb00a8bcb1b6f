//! Duels in the database. Only the setup, the secret and the commands are kept; loading plays them again.

use crate::failure::Failure;
use crate::storage::paging::newest_first;
use crate::storage::tables::duel;
use crate::storage::{Transaction, from_json, to_json};
use sea_orm::{ActiveModelTrait, ColumnTrait, EntityTrait, NotSet, QueryFilter, Set};
use serde::{Deserialize, Serialize};
use shared::adventure::{Spoils, Wager};
use shared::basics::{DuelId, HeroId, Position, Secret, Timestamp};
use shared::duel::{Command, Duel, Setup};
use shared::endpoints::PageQuery;
use shared::endpoints::duels::{DuelSummary, DuelView};
use shared::endpoints::refusals::RecordRejection;
use shared::hero::Hero;

/// A duel between a hero and a monster on a field.
pub struct Encounter {
    pub id: DuelId,
    pub hero: HeroId,
    pub position: Position,
    pub started_at: Timestamp,
    pub duel: Duel,
    pub wager: Wager,
    pub spoils: Option<Spoils>,
}

/// The stored form. A new shape or a new engine is a new variant.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Document {
    V1 { setup: Setup, secret: Secret, commands: Vec<Command>, wager: Wager, spoils: Option<Spoils> },
}

impl Encounter {
    pub async fn insert(transaction: &Transaction, hero: &Hero, duel: Duel, wager: Wager) -> Result<Self, Failure> {
        let row = duel::ActiveModel {
            id: NotSet,
            hero_id: Set(hero.id.0),
            x: Set(hero.position.x),
            y: Set(hero.position.y),
            document: Set(document(&duel, &wager, None)?),
            started_at: Set(transaction.now.0),
            finished_at: Set(None),
        };
        Self::from_row(row.insert(&transaction.db).await?)
    }

    pub async fn load(transaction: &Transaction, id: DuelId) -> Result<Self, Failure> {
        Self::from_row(duel::Entity::find_by_id(id.0).one(&transaction.db).await?.ok_or(RecordRejection::NotFound)?)
    }

    pub async fn page(
        transaction: &Transaction,
        hero: HeroId,
        query: PageQuery,
    ) -> Result<(Vec<Self>, Option<i64>), Failure> {
        let own = duel::Entity::find().filter(duel::Column::HeroId.eq(hero.0));
        let (rows, next) = newest_first(transaction, own, duel::Column::Id, query).await?;
        Ok((rows.into_iter().map(Self::from_row).collect::<Result<_, _>>()?, next))
    }

    pub async fn save(&self, transaction: &Transaction) -> Result<(), Failure> {
        let row = duel::ActiveModel {
            id: Set(self.id.0),
            document: Set(document(&self.duel, &self.wager, self.spoils.clone())?),
            finished_at: Set(self.duel.board().outcome.map(|_| transaction.now.0)),
            ..Default::default()
        };
        row.update(&transaction.db).await?;
        Ok(())
    }

    fn from_row(row: duel::Model) -> Result<Self, Failure> {
        let Document::V1 { setup, secret, commands, wager, spoils } = from_json(&row.document)?;
        Ok(Self {
            id: DuelId(row.id),
            hero: HeroId(row.hero_id),
            position: Position { x: row.x, y: row.y },
            started_at: Timestamp(row.started_at),
            duel: Duel::resume(setup, secret, commands).map_err(Failure::fault)?,
            wager,
            spoils,
        })
    }

    pub fn view(&self) -> DuelView {
        DuelView::new(self.id, self.hero, self.position, &self.duel, self.spoils.clone())
    }

    pub fn summary(&self) -> DuelSummary {
        DuelSummary {
            id: self.id,
            monster: self.wager.monster.clone(),
            position: self.position,
            started_at: self.started_at,
            rounds: self.duel.rounds().len() as u32,
            spoils: self.spoils.clone(),
        }
    }
}

fn document(duel: &Duel, wager: &Wager, spoils: Option<Spoils>) -> Result<String, Failure> {
    to_json(&Document::V1 {
        setup: duel.setup().clone(),
        secret: duel.secret(),
        commands: duel.commands().to_vec(),
        wager: wager.clone(),
        spoils,
    })
}
