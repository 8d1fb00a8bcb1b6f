//! Walking the kingdom, gathering on its fields, and seeing who else is there.

use crate::duels;
use crate::failure::{Failure, refuses_with};
use crate::heroes::{self, Sitting};
use crate::http::Routes;
use crate::transaction::Transaction;
use shared::basics::HeroId;
use shared::endpoints::Nothing;
use shared::endpoints::heroes::Progress;
use shared::endpoints::world::{ChallengeLair, GatherHere, ListNeighbours, MoveHero, Moves, Neighbour, Neighbours};
use shared::hero::Hero;
use shared::world::WalkRejection;

/// A hero who has done nothing for this long is no longer shown to others.
const VISIBLE_DAYS: i64 = 7;
/// Only so many are looked at, however many heroes there are.
const CANDIDATES: u64 = 300;
const MAX_NEIGHBOURS: usize = 100;

refuses_with!(WalkRejection);

pub fn mount(routes: &mut Routes) {
    routes.command::<MoveHero>(move_hero);
    routes.command::<ChallengeLair>(challenge_lair);
    routes.deed::<GatherHere>();
    routes.query::<ListNeighbours>(list_neighbours);
}

async fn move_hero(transaction: &mut Transaction, id: HeroId, moves: Moves) -> Result<Progress, Failure> {
    let app = transaction.app.clone();
    let mut sitting = Sitting::open(transaction, &app, id).await?;
    match sitting.play.walk(moves.from, moves.steps()?)? {
        Some(meeting) => duels::begin(transaction, sitting, meeting).await,
        None => sitting.close(transaction, None).await,
    }
}

async fn challenge_lair(transaction: &mut Transaction, id: HeroId, _: Nothing) -> Result<Progress, Failure> {
    let app = transaction.app.clone();
    let sitting = Sitting::open(transaction, &app, id).await?;
    let meeting = sitting.play.challenge()?;
    duels::begin(transaction, sitting, meeting).await
}

async fn list_neighbours(transaction: &Transaction, id: HeroId, _: Nothing) -> Result<Neighbours, Failure> {
    let here = heroes::load(transaction, id).await?.position;
    let mut others = heroes::seen_since(transaction, transaction.now.plus_days(-VISIBLE_DAYS), CANDIDATES).await?;
    others.retain(|other| other.id != id);
    others.sort_by_key(|other| (other.position.distance(here), std::cmp::Reverse(other.id)));
    let neighbour = |Hero { id, name, race, class, xp, position, .. }| Neighbour {
        id,
        name,
        race,
        class,
        level: transaction.app.content.growth.curve.level(xp),
        position,
    };
    Ok(Neighbours { heroes: others.into_iter().take(MAX_NEIGHBOURS).map(neighbour).collect() })
}
