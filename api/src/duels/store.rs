//! Duels in the database. Only the setup, the secret and the commands are kept; loading plays them again.

use crate::failure::Failure;
use crate::storage::tables::duel::{ActiveModel, Column, Entity, Model};
use crate::storage::{from_json, to_json};
use crate::transaction::Transaction;
use crate::transaction::paging::newest_first;
use sea_orm::sea_query::ExprTrait;
use sea_orm::{ActiveModelTrait, ColumnTrait, EntityTrait, NotSet, QueryFilter, Select, Set};
use serde::{Deserialize, Serialize};
use shared::adventure::{Spoils, Wager};
use shared::arena::{Bout, Prize};
use shared::basics::{DuelId, HeroId, Position, Secret, Timestamp};
use shared::duel::{Command, Duel, Setup};
use shared::endpoints::PageQuery;
use shared::endpoints::refusals::RecordRejection;

pub struct StoredDuel {
    pub id: DuelId,
    /// A monster and a champion have none.
    pub heroes: [Option<HeroId>; 2],
    pub kept: bool,
    pub started_at: Timestamp,
    pub finished_at: Option<Timestamp>,
    pub duel: Duel,
    pub venue: Venue,
}

/// Where a duel is fought, with what is at stake there and, in the end, what it paid.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Venue {
    Field { position: Position, wager: Wager, spoils: Option<Spoils> },
    Arena { bout: Bout, prizes: Option<[Prize; 2]> },
}

/// The stored form. A new shape or a new engine is a new variant.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Document {
    V1 { setup: Setup, secret: Secret, commands: Vec<Command>, venue: Venue },
}

/// The duels in which a hero has either side.
pub fn of_hero(hero: HeroId) -> Select<Entity> {
    Entity::find().filter(Column::LeftHeroId.eq(hero.0).or(Column::RightHeroId.eq(hero.0)))
}

impl StoredDuel {
    /// Begins a duel, with a fresh secret.
    pub async fn insert(
        transaction: &Transaction,
        left: HeroId,
        right: Option<HeroId>,
        setup: Setup,
        venue: Venue,
    ) -> Result<Self, Failure> {
        let duel = Duel::new(setup, Secret(transaction.app.entropy.draw()?));
        let in_arena = matches!(venue, Venue::Arena { .. });
        let row = ActiveModel {
            id: NotSet,
            left_hero_id: Set(left.0),
            right_hero_id: Set(right.map(|hero| hero.0)),
            in_arena: Set(in_arena),
            kept: Set(in_arena),
            document: Set(document(&duel, venue)?),
            started_at: Set(transaction.now.0),
            finished_at: Set(None),
            final_hash: Set(None),
        };
        row.insert(transaction.db()).await?.try_into()
    }

    pub async fn load(transaction: &Transaction, id: DuelId) -> Result<Self, Failure> {
        Entity::find_by_id(id.0).one(transaction.db()).await?.ok_or(RecordRejection::NotFound)?.try_into()
    }

    pub async fn page(
        transaction: &Transaction,
        rows: Select<Entity>,
        query: PageQuery,
    ) -> Result<(Vec<Self>, Option<i64>), Failure> {
        let (rows, next) = newest_first(transaction, rows, Column::Id, query).await?;
        Ok((rows.into_iter().map(Self::try_from).collect::<Result<_, _>>()?, next))
    }

    pub async fn save(&mut self, transaction: &Transaction) -> Result<(), Failure> {
        self.finished_at = self.finished_at.or(self.duel.board().outcome.map(|_| transaction.now));
        let row = ActiveModel {
            id: Set(self.id.0),
            kept: Set(self.kept),
            document: Set(document(&self.duel, self.venue.clone())?),
            finished_at: Set(self.finished_at.map(|time| time.0)),
            final_hash: Set(self.finished_at.map(|_| self.duel.last_hash().to_string())),
            ..Default::default()
        };
        Ok(row.update(transaction.db()).await.map(drop)?)
    }
}

impl TryFrom<Model> for StoredDuel {
    type Error = Failure;

    fn try_from(row: Model) -> Result<Self, Failure> {
        let Document::V1 { setup, secret, commands, venue } = from_json(&row.document)?;
        Ok(Self {
            id: DuelId(row.id),
            heroes: [Some(HeroId(row.left_hero_id)), row.right_hero_id.map(HeroId)],
            kept: row.kept,
            started_at: Timestamp(row.started_at),
            finished_at: row.finished_at.map(Timestamp),
            duel: Duel::resume(setup, secret, commands).map_err(Failure::fault)?,
            venue,
        })
    }
}

fn document(duel: &Duel, venue: Venue) -> Result<String, Failure> {
    to_json(&Document::V1 {
        setup: duel.setup().clone(),
        secret: duel.secret(),
        commands: duel.commands().to_vec(),
        venue,
    })
}
