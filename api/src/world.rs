//! Walking the kingdom, and the fields that a hero has made quiet.

use crate::failure::{Failure, refuses_with};
use crate::http::Routes;
use crate::storage::Transaction;
use crate::storage::tables::quiet_field;
use crate::{duels, heroes};
use sea_orm::sea_query::OnConflict;
use sea_orm::{ColumnTrait, EntityTrait, IntoActiveModel, QueryFilter};
use shared::adventure::{self, ChallengeRejection, HeroEvent, Opening};
use shared::basics::{HeroId, Position, SeededDice};
use shared::endpoints::Nothing;
use shared::endpoints::world::{ChallengeLair, MoveHero, Moves, Progress};
use shared::world::{QuietFields, WalkRejection};

refuses_with!(ChallengeRejection, WalkRejection);

pub fn mount(routes: &mut Routes) {
    routes.command::<MoveHero>(move_hero);
    routes.command::<ChallengeLair>(challenge_lair);
}

async fn move_hero(transaction: &mut Transaction, id: HeroId, moves: Moves) -> Result<Progress, Failure> {
    let mut hero = heroes::load(transaction, id).await?;
    let quiet = quiet_fields(transaction, id).await?;
    let mut dice = SeededDice::new(transaction.app.entropy.draw()?);
    let walk = adventure::walk(hero.free()?, moves.from, moves.steps()?, &quiet, &transaction.app.content, &mut dice)?;
    let events = vec![HeroEvent::Walked { steps: walk.steps, to: hero.position, healed: walk.healed }];
    match walk.ambush {
        Some(monster) => duels::begin(transaction, hero, monster, Opening::Ambush, events).await,
        None => heroes::progress(transaction, &hero, events, None).await,
    }
}

async fn challenge_lair(transaction: &mut Transaction, id: HeroId, _: Nothing) -> Result<Progress, Failure> {
    let mut hero = heroes::load(transaction, id).await?;
    let quiet = quiet_fields(transaction, id).await?;
    let lair = transaction.app.content.kingdom().field(hero.free()?.position);
    let monster = adventure::challenge(lair, &quiet)?.clone();
    duels::begin(transaction, hero, monster, Opening::Challenge, Vec::new()).await
}

/// A win on a later day counts too, so a clock that steps back opens no field a second time.
pub async fn quiet_fields(transaction: &Transaction, hero: HeroId) -> Result<QuietFields, Failure> {
    let own = quiet_field::Entity::find().filter(quiet_field::Column::HeroId.eq(hero.0));
    let rows = own.filter(quiet_field::Column::Day.gte(transaction.now.day().0)).all(&transaction.db).await?;
    Ok(rows.into_iter().map(|row| Position { x: row.x, y: row.y }).collect())
}

pub async fn quieten(transaction: &Transaction, hero: HeroId, Position { x, y }: Position) -> Result<(), Failure> {
    use quiet_field::Column::{Day, HeroId, X, Y};
    let row = quiet_field::Model { hero_id: hero.0, x, y, day: transaction.now.day().0 }.into_active_model();
    let replace = OnConflict::columns([HeroId, X, Y]).update_column(Day).to_owned();
    quiet_field::Entity::insert(row).on_conflict(replace).exec_without_returning(&transaction.db).await?;
    Ok(())
}
