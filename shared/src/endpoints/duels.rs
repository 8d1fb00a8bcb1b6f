//! Fighting duels, looking back on them, and working out a blow.

use super::heroes::Progress;
use super::refusals::InputRejection;
use super::{Access, Nothing, PageQuery, Scope};
use crate::adventure::{HERO_SIDE, Spoils};
use crate::basics::{Digest, DuelId, Edge, HeroId, MonsterId, Position, SkillId, Stats, Timestamp};
use crate::duel::{Blow, Board, CommandRejection, Duel, MAX_POWER, RoundRecord, Setup, StrikePreview};
use crate::ledger::TransferRejection;
use crate::replay::Replay;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A duel, as its player sees it. The hero is the left fighter. Nothing in it tells how the next dice will fall.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct DuelView {
    pub id: DuelId,
    pub hero_id: HeroId,
    pub position: Position,
    /// The round that the next command must name.
    pub round: u32,
    pub finished: bool,
    /// The SHA-256 of the secret that the dice come from.
    pub commitment: Digest,
    /// The hero's skills.
    pub actions: Vec<ActionView>,
    /// The potions that the hero brought. A command names one as its `action`.
    pub potions: Vec<PotionView>,
    pub setup: Setup,
    pub board: Board,
    /// Every round played so far.
    pub log: Vec<RoundRecord>,
    /// What the duel paid or cost, once it is over.
    pub spoils: Option<Spoils>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ActionView {
    pub id: SkillId,
    pub available: bool,
    /// The rounds that it must still rest, counting this one.
    pub rest_left: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct PotionView {
    pub id: SkillId,
    pub available: bool,
    pub doses: u8,
}

impl DuelView {
    pub fn new(id: DuelId, hero_id: HeroId, position: Position, duel: &Duel, spoils: Option<Spoils>) -> Self {
        let (setup, board) = (duel.setup(), *duel.board());
        let actions = setup.fighters[HERO_SIDE].slots().map(|(slot, action)| ActionView {
            id: action.id.clone(),
            available: board.allows(HERO_SIDE, slot).is_ok(),
            rest_left: board.rest_left(HERO_SIDE, slot),
        });
        let potions = setup.fighters[HERO_SIDE].flask_slots().map(|(slot, action)| PotionView {
            id: action.id.clone(),
            available: board.allows(HERO_SIDE, slot).is_ok(),
            doses: board.doses_left(HERO_SIDE, slot).unwrap_or(0),
        });
        Self {
            id,
            hero_id,
            position,
            round: board.round,
            finished: board.outcome.is_some(),
            commitment: duel.secret().commitment(),
            actions: actions.collect(),
            potions: potions.collect(),
            setup: setup.clone(),
            board,
            log: duel.rounds().to_vec(),
            spoils,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Choice {
    #[schema(example = 1)]
    pub round: u32,
    pub action: SkillId,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct DuelSummary {
    pub id: DuelId,
    pub monster: MonsterId,
    pub position: Position,
    pub started_at: Timestamp,
    /// The rounds played so far.
    pub rounds: u32,
    /// What the duel paid or cost, once it is over.
    pub spoils: Option<Spoils>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct DuelPage {
    pub duels: Vec<DuelSummary>,
    /// The cursor of the next page, if there is one.
    pub next: Option<i64>,
}

/// A blow between fighters of equal level.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({ "power": 170, "stat": 200, "agility": 170, "defence": 150 }))]
pub struct StrikeQuery {
    /// The N of `dmg:N` or `spell:N`.
    #[schema(maximum = 10_000)]
    pub power: u32,
    /// The attacker's damage or spell.
    #[schema(maximum = 100_000)]
    pub stat: u32,
    /// The attacker's agility.
    #[schema(maximum = 100_000)]
    pub agility: u32,
    /// The defender's defence.
    #[schema(maximum = 100_000)]
    pub defence: u32,
    pub edge: Option<Edge>,
    /// Whether the defender is vulnerable.
    #[serde(default)]
    pub vulnerable: bool,
    /// Whether the attacker is weakened.
    #[serde(default)]
    pub weakened: bool,
    /// The defender's armour.
    #[serde(default)]
    #[schema(maximum = 100_000)]
    pub armour: u32,
}

impl TryFrom<StrikeQuery> for Blow {
    type Error = InputRejection;

    fn try_from(query: StrikeQuery) -> Result<Self, InputRejection> {
        let stat = |field, value| InputRejection::unless_within(field, value, 0..=Stats::LIMIT);
        Ok(Self {
            power: InputRejection::unless_within("power", query.power, 0..=MAX_POWER)?,
            stat: stat("stat", query.stat)?,
            agility: stat("agility", query.agility)?,
            attacker_level: 1,
            weakened: query.weakened,
            defender_level: 1,
            edge: query.edge,
            vulnerable: query.vulnerable,
            defence: stat("defence", query.defence)?,
            armour: stat("armour", query.armour)?,
        })
    }
}

rejections! {
    pub enum ReplayRejection {
        Running = (409, "duel-not-finished", "The replay is there once the duel is over."),
    }
}

endpoint! {
    /// Get a duel.
    GetDuel: Get "/api/duels/{id}" in "duels" {
        access: Access::Owner(Scope::Read),
        id: DuelId,
        input: Nothing,
        reply: 200 DuelView,
        rejections: [],
    }
}

endpoint! {
    /// Choose the hero's action for a round.
    /// The round is played at once. If it ends the duel, the hero is paid and free to walk.
    CommandDuel: Post "/api/duels/{id}/commands" in "duels" {
        access: Access::Owner(Scope::Play),
        id: DuelId,
        input: Choice,
        reply: 200 Progress,
        rejections: [CommandRejection, TransferRejection],
    }
}

endpoint! {
    /// List a hero's duels, newest first.
    ListDuels: Get "/api/heroes/{id}/duels" in "duels" {
        access: Access::Owner(Scope::Read),
        id: HeroId,
        input: PageQuery,
        reply: 200 DuelPage,
        rejections: [],
    }
}

endpoint! {
    /// Work out a blow, step by step.
    /// Gives the health that the defender loses, from the same code that resolves duels.
    CalculateStrike: Post "/api/calc/strike" in "duels" {
        access: Access::Public,
        id: (),
        input: StrikeQuery,
        reply: 200 StrikePreview,
        rejections: [],
    }
}

endpoint! {
    /// Get the replay file of a finished duel.
    /// Check it with `sandglass replay verify`.
    GetReplay: Get "/api/duels/{id}/replay" in "replays" {
        access: Access::Public,
        id: DuelId,
        input: Nothing,
        reply: 200 Replay,
        rejections: [ReplayRejection],
    }
}
