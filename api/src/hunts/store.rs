//! Hunts in the database. Only the setup, the secret, the commands and the tick are kept; loading plays them again.

use crate::failure::Failure;
use crate::heroes::Sitting;
use crate::storage::tables::hunt::{ActiveModel, Column, Entity, Model};
use crate::storage::{by_key, from_json, to_json};
use crate::transaction::Transaction;
use sea_orm::{ActiveModelTrait, ColumnTrait, EntityTrait, NotSet, QueryFilter, Set};
use serde::{Deserialize, Serialize};
use shared::basics::{HeroId, HuntId, Secret};
use shared::endpoints::hunts::LeaseRejection;
use shared::endpoints::refusals::RecordRejection;
use shared::hunts::{Bounty, Hunt, HuntCommand, HuntOutcome, HuntRejection, HuntSetup, HuntSpoils};
use shared::skirmish::Timed;

/// A lease runs out when its server has saved nothing for this long.
const LEASE_SECONDS: i64 = 6;

#[derive(Clone)]
pub struct StoredHunt {
    pub id: HuntId,
    pub hero: HeroId,
    pub hunt: Hunt,
    /// Fixed at the start, so a balance patch does not change it.
    bounty: Bounty,
    pub spoils: Option<HuntSpoils>,
    pub runs: u32,
    pub assisted: bool,
    /// The number that the connection which plays it has drawn.
    pub lease: Option<i64>,
}

/// The stored form. A new shape or a new engine is a new variant.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Document {
    V1 {
        setup: HuntSetup,
        secret: Secret,
        commands: Vec<Timed<HuntCommand>>,
        bounty: Bounty,
        runs: u32,
        outcome: Option<HuntOutcome>,
        spoils: Option<HuntSpoils>,
    },
}

impl Model {
    /// A lease from the future has run out too, or a clock that steps back would lock the hunt.
    pub(super) fn is_leased(&self, transaction: &Transaction) -> bool {
        self.lease.is_some()
            && (transaction.now.0 - self.leased_at).abs() < transaction.app.clock.span_of(LEASE_SECONDS)
    }
}

impl StoredHunt {
    /// Begins a hunt, paused and with a fresh secret.
    pub async fn insert(
        transaction: &Transaction,
        hero: HeroId,
        setup: HuntSetup,
        bounty: Bounty,
    ) -> Result<HuntId, Failure> {
        let hunt = Hunt::new(setup, Secret(transaction.app.entropy.draw()?));
        let (spoils, runs, assisted, lease) = Default::default();
        let new = Self { id: HuntId(0), hero, hunt, bounty, spoils, runs, assisted, lease };
        let (hero_id, lair) = (Set(hero.0), Set(new.hunt.setup().lair.to_string()));
        let row = ActiveModel { id: NotSet, hero_id, lair, best: Set(false), ..new.changes(transaction)? };
        Ok(HuntId(row.insert(transaction.db()).await?.id))
    }

    pub async fn row(transaction: &Transaction, id: HuntId) -> Result<Model, Failure> {
        Ok(by_key(transaction.db(), Entity::find_by_id(id.0)).await?.ok_or(RecordRejection::NotFound)?)
    }

    /// The row of a hunt that may be played on. A refusal costs no replay.
    pub async fn paused_row(transaction: &Transaction, id: HuntId) -> Result<Model, Failure> {
        match Self::row(transaction, id).await? {
            row if row.finished_at.is_some() => Err(HuntRejection::Over.into()),
            row if row.is_leased(transaction) => Err(LeaseRejection::Live.into()),
            row => Ok(row),
        }
    }

    /// Saves a hunt that was running when it was loaded. If it is over now, that frees its hero and pays them, so the
    /// hunt and the hero must be locked.
    pub async fn save(&mut self, transaction: &mut Transaction) -> Result<(), Failure> {
        let mut best = NotSet;
        if let Some(outcome) = self.hunt.fray().outcome {
            let app = transaction.app.clone();
            let mut sitting = Sitting::open(transaction, &app, self.hero).await?;
            self.spoils = Some(sitting.play.leave_hunt(self.id, (&self.hunt.setup().lair, &self.bounty), outcome)?);
            sitting.close(transaction, None).await?;
            best = Set(outcome == HuntOutcome::Won && self.beats_best(transaction).await?);
        }
        let row = ActiveModel { best, ..self.changes(transaction)? };
        Ok(Entity::update_many().set(row).filter(Column::Id.eq(self.id.0)).exec(transaction.db()).await.map(drop)?)
    }

    /// Saves a running hunt and renews its lease, in one statement and under no other lock.
    pub async fn save_under_lease(&self, transaction: &Transaction) -> Result<(), Failure> {
        let own = Entity::update_many().filter(Column::Id.eq(self.id.0)).filter(Column::Lease.eq(self.lease));
        let written = own.set(self.changes(transaction)?).exec(transaction.db()).await?;
        if written.rows_affected == 1 { Ok(()) } else { Err(LeaseRejection::Live.into()) }
    }

    /// Saves the hunt and gives its lease back, unless another connection has taken that over.
    pub async fn release(&self, transaction: &mut Transaction) -> Result<(), Failure> {
        let row = by_key(transaction.db(), Entity::find_by_id(self.id.0)).await?;
        row.filter(|row| row.lease == self.lease).ok_or(LeaseRejection::Live)?;
        Self { lease: None, ..self.clone() }.save(transaction).await
    }

    /// Takes the mark off the hero's best time on this board, if this one is faster.
    async fn beats_best(&self, transaction: &Transaction) -> Result<bool, Failure> {
        let own = Entity::find().filter(Column::HeroId.eq(self.hero.0)).filter(Column::Best.eq(true));
        let here =
            own.filter(Column::Lair.eq(self.hunt.setup().lair.as_ref())).filter(Column::Assisted.eq(self.assisted));
        let Some(best) = by_key(transaction.db(), here).await? else { return Ok(true) };
        let is_faster = i64::from(self.hunt.fray().tick) < best.tick;
        if is_faster {
            ActiveModel { id: Set(best.id), best: Set(false), ..Default::default() }.update(transaction.db()).await?;
        }
        Ok(is_faster)
    }

    fn changes(&self, transaction: &Transaction) -> Result<ActiveModel, Failure> {
        let (hunt, timeline, now) = (&self.hunt, self.hunt.timeline(), transaction.now.0);
        let document = Document::V1 {
            setup: hunt.setup().clone(),
            secret: timeline.secret(),
            commands: timeline.commands().to_vec(),
            bounty: self.bounty.clone(),
            runs: self.runs,
            outcome: hunt.fray().outcome,
            spoils: self.spoils.clone(),
        };
        Ok(ActiveModel {
            tick: Set(hunt.fray().tick.into()),
            lease: Set(self.lease),
            leased_at: Set(now),
            assisted: Set(self.assisted),
            finished_at: Set(hunt.is_over().then_some(now)),
            final_hash: Set(timeline.hashes().last().filter(|_| hunt.is_over()).map(ToString::to_string)),
            document: Set(to_json(&document)?),
            ..Default::default()
        })
    }
}

impl TryFrom<Model> for StoredHunt {
    type Error = Failure;

    fn try_from(row: Model) -> Result<Self, Failure> {
        let Document::V1 { setup, secret, commands, bounty, runs, spoils, .. } = from_json(&row.document)?;
        let hunt = Hunt::resume(setup, secret, &commands, row.tick.try_into().map_err(Failure::fault)?);
        let hunt = hunt.ok_or_else(|| Failure::fault(format!("the commands of hunt {} cannot be played", row.id)))?;
        let (id, hero) = (HuntId(row.id), HeroId(row.hero_id));
        Ok(Self { id, hero, hunt, bounty, spoils, runs, assisted: row.assisted, lease: row.lease })
    }
}
