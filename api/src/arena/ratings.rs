//! Glicko-2 ratings. They need floats, which no rule may use, but only the server ever works one out.

use crate::failure::Failure;
use crate::storage::tables::standing::{Entity, Model};
use crate::transaction::{Transaction, put};
use sea_orm::EntityTrait;
use shared::basics::{HeroId, Timestamp};
use shared::duel::{Outcome, Side};
use shared::endpoints::standings::Standing;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

const MILLION: f64 = 1e6;
/// By then any deviation has grown back to a newcomer's.
const MAX_IDLE_DAYS: i64 = 1200;

pub async fn standing(transaction: &Transaction, hero: HeroId) -> Result<Standing, Failure> {
    Ok(view(&load(transaction, hero).await?, transaction.now))
}

pub fn view(row: &Model, now: Timestamp) -> Standing {
    let Glicko2Rating { rating, deviation, .. } = current(row, now);
    let [wins, draws, losses] = [row.wins, row.draws, row.losses].map(|count| count as u32);
    Standing { rating: rating.round() as i32, deviation: deviation.round() as u32, wins, draws, losses }
}

/// Rates a bout, of which each side keeps a percentage, and gives the changes as they are shown.
pub async fn rate(
    transaction: &Transaction,
    heroes: [HeroId; 2],
    outcome: Outcome,
    percents: [u32; 2],
) -> Result<[i32; 2], Failure> {
    let rows = [load(transaction, heroes[0]).await?, load(transaction, heroes[1]).await?];
    let before = rows.each_ref().map(|row| current(row, transaction.now));
    let result = [Outcomes::LOSS, Outcomes::DRAW, Outcomes::WIN][outcome.half_wins(Side::Left) as usize];
    let after: [_; 2] = glicko2(&before[0], &before[1], &result, &Glicko2Config::new()).into();
    let mut changes = [0; 2];
    for (side, row) in Side::BOTH.into_iter().zip(rows).filter(|(side, _)| percents[*side] > 0) {
        let moved = |figure: fn(&Glicko2Rating) -> f64| {
            let (old, new) = (figure(&before[side]), figure(&after[side]));
            millionths(old + (new - old) * f64::from(percents[side]) / 100.0)
        };
        let [losses, draws, wins] = [0, 1, 2].map(|half_wins| i64::from(outcome.half_wins(side) == half_wins));
        let rated = Model {
            hero_id: row.hero_id,
            rating: moved(|it| it.rating),
            deviation: moved(|it| it.deviation),
            volatility: moved(|it| it.volatility),
            wins: row.wins + wins,
            draws: row.draws + draws,
            losses: row.losses + losses,
            rated_at: transaction.now.0,
        };
        changes[side] = view(&rated, transaction.now).rating - view(&row, transaction.now).rating;
        put(transaction, rated).await?;
    }
    Ok(changes)
}

async fn load(transaction: &Transaction, hero: HeroId) -> Result<Model, Failure> {
    let first = Glicko2Rating::new();
    let [rating, deviation, volatility] = [first.rating, first.deviation, first.volatility].map(millionths);
    let unrated = Model {
        hero_id: hero.0,
        rating,
        deviation,
        volatility,
        wins: 0,
        draws: 0,
        losses: 0,
        rated_at: transaction.now.0,
    };
    Ok(Entity::find_by_id(hero.0).one(transaction.db()).await?.unwrap_or(unrated))
}

/// Each whole day without a bout is a rating period in which the deviation grows.
fn current(row: &Model, now: Timestamp) -> Glicko2Rating {
    let [rating, deviation, volatility] =
        [row.rating, row.deviation, row.volatility].map(|stored| stored as f64 / MILLION);
    let idle_days = Timestamp(now.0 - row.rated_at).day().0.min(MAX_IDLE_DAYS);
    (0..idle_days).fold(Glicko2Rating { rating, deviation, volatility }, |rating, _| decay_deviation(&rating))
}

fn millionths(figure: f64) -> i64 {
    (figure * MILLION).round() as i64
}
