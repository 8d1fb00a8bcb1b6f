//! What a duel with a monster pays or costs.

use super::HERO_SIDE;
use crate::basics::{Fraction, TownId};
use crate::content::Content;
use crate::duel::{Board, Monster, Outcome};
use crate::hero::Hero;
use crate::ledger::{Asset, Books, Holder, Sink, Source, Transfer, TransferRejection};
use crate::world::Stakes;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// What is at stake in one duel. It is fixed at the start, so a balance patch does not change it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Wager {
    pub marbles: u32,
    pub xp: u32,
    pub escape_xp: u32,
    pub defeat_marbles_percent: u32,
}

/// Who started a duel.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    Ambush,
    Challenge,
}

/// How a duel ended for the hero. Falling together with the monster is a defeat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Victory,
    Escape,
    Defeat,
}

/// What a duel paid or cost.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Spoils {
    pub ending: Ending,
    pub xp: u32,
    pub marbles_won: u64,
    pub marbles_lost: u64,
    /// The new level, if the hero rose.
    pub level_reached: Option<u32>,
    /// The town where a beaten hero woke.
    pub woke_in: Option<TownId>,
}

impl Wager {
    /// Running from one's own challenge pays nothing, since it could be done again at once, without end.
    pub fn new(monster: &Monster, opening: Opening, stakes: Stakes) -> Self {
        let escape_percent = match opening {
            Opening::Ambush => stakes.escape_xp_percent,
            Opening::Challenge => 0,
        };
        Self {
            marbles: monster.marbles,
            xp: monster.xp,
            escape_xp: (Fraction::whole(monster.xp) * Fraction::percent(escape_percent)).round(),
            defeat_marbles_percent: stakes.defeat_marbles_percent,
        }
    }
}

impl Spoils {
    /// Whether the duel's field leaves the hero alone for the rest of the day.
    pub fn quieten_the_field(&self) -> bool {
        self.ending == Ending::Victory
    }
}

impl Ending {
    pub fn of(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Won { side: HERO_SIDE } => Self::Victory,
            Outcome::Fled { .. } => Self::Escape,
            Outcome::Won { .. } | Outcome::Draw => Self::Defeat,
        }
    }
}

/// Carries the hero's health over from the board, and if the duel is over, pays for it and frees the hero.
pub fn settle(
    hero: &mut Hero,
    wager: Wager,
    board: &Board,
    content: &Content,
    books: &mut Books,
) -> Result<Option<Spoils>, TransferRejection> {
    let health = board.sides[HERO_SIDE].health.unsigned_abs();
    let Some(outcome) = board.outcome else {
        hero.health = health;
        return Ok(None);
    };
    let purse = Holder::Hero(hero.id);
    let ending = Ending::of(outcome);
    let mut spoils = Spoils { ending, xp: 0, marbles_won: 0, marbles_lost: 0, level_reached: None, woke_in: None };
    match ending {
        Ending::Victory => {
            (spoils.xp, spoils.marbles_won) = (wager.xp, wager.marbles.into());
            books.transfer(Transfer::marbles(Holder::Source(Source::Monsters), purse, spoils.marbles_won))?;
        }
        Ending::Escape => spoils.xp = wager.escape_xp,
        Ending::Defeat => {
            spoils.marbles_lost = books.balance(purse, Asset::Marbles) * u64::from(wager.defeat_marbles_percent) / 100;
            books.transfer(Transfer::marbles(purse, Holder::Sink(Sink::Defeat), spoils.marbles_lost))?;
        }
    }

    let level_before = content.growth.level(hero.xp);
    (hero.xp, hero.health, hero.duel) = (hero.xp.saturating_add(spoils.xp), health, None);
    spoils.level_reached = Some(content.growth.level(hero.xp)).filter(|&level| level > level_before);
    if ending == Ending::Defeat {
        let town = content.kingdom().nearest_town(hero.position);
        hero.position = town.map_or(content.map.start, |town| town.position);
        hero.health = content.recovery.town_health(content.stats_of(hero).health);
        spoils.woke_in = town.map(|town| town.id.clone());
    }
    Ok(Some(spoils))
}
