//! The arena: its queue, its challenges, and watching its bouts.

use super::accounts::MuteRejection;
use super::duels::{DuelListing, DuelScene, DuelSummary};
use super::standings::{HeroCard, Standing};
use super::{Access, Nothing, PageQuery, Scope};
use crate::arena::{ArenaRejection, Mode, Prize, Terms};
use crate::basics::{ChallengeId, DuelId, HeroId, Timestamp};
use crate::hero::Busy;
use crate::towns::TownRejection;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// What a duel in the arena has that others do not. Each pair is the left side's and then the right's.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct BoutView {
    pub mode: Mode,
    /// A champion has none.
    pub heroes: [Option<HeroId>; 2],
    /// Whether each side has chosen for this round.
    pub chosen: [bool; 2],
    pub missed_in_a_row: [u32; 2],
    pub round_seconds: u32,
    /// Until the round is played without those who have not chosen.
    pub seconds_left: Option<u32>,
    /// Once it is over.
    pub prizes: Option<[Prize; 2]>,
}

/// The arena, as one hero sees it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Lobby {
    pub standing: Standing,
    /// Only while the hero is in the queue.
    pub waited_seconds: Option<u32>,
    /// The heroes of other accounts who are in it.
    pub others_waiting: u64,
    /// The account's paid wins since 00:00 UTC.
    pub wins_today: u32,
    pub champion_wins_today: u32,
    /// Those that are open, from the hero or to them.
    pub challenges: Vec<ChallengeView>,
    /// The hero's bouts that are under way.
    pub bouts: Vec<DuelSummary>,
    /// The bout that this command began.
    pub duel_id: Option<DuelId>,
    /// The challenge that this command made.
    pub challenge_id: Option<ChallengeId>,
}

impl Lobby {
    /// Whether a live bout of `hero` may begin at any moment, without their doing.
    pub fn awaits_live_bout(&self, hero: HeroId) -> bool {
        let is_own_and_live = |challenge: &ChallengeView| challenge.from.id == hero && !challenge.terms.correspondence;
        self.waited_seconds.is_some() || self.challenges.iter().any(is_own_and_live)
    }

    pub fn live_bout(&self) -> Option<DuelId> {
        self.bouts
            .iter()
            .map(|bout| &bout.listing)
            .find(|bout| bout.mode.is_some_and(Mode::is_live))
            .map(|bout| bout.id)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ChallengeView {
    /// A random number, so that only those who were given the link know it.
    pub id: ChallengeId,
    pub from: HeroCard,
    /// A challenge to nobody can be accepted by anyone.
    pub to: Option<HeroCard>,
    pub terms: Terms,
    pub expires_at: Timestamp,
    /// Once it has been accepted.
    pub duel_id: Option<DuelId>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct NewChallenge {
    /// A hero's name, in any letter case. Without one, whoever is given the challenge's id may accept.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(example = "Grasha")]
    pub opponent: Option<String>,
    /// Both fight at one level, without gear.
    #[serde(default)]
    pub equalised: bool,
    /// Each round may take a day, and both heroes stay free meanwhile.
    #[serde(default)]
    pub correspondence: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct ChallengeAnswer {
    pub challenge_id: ChallengeId,
    /// False declines another's challenge, or withdraws the hero's own.
    pub accept: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct ListingPage {
    pub duels: Vec<DuelListing>,
    /// The cursor of the next page, if there is one.
    pub next: Option<i64>,
}

endpoint! {
    /// Get a hero's place in the arena: rating, queue, challenges and bouts.
    GetArenaLobby: Get "/api/heroes/{id}/arena" in "arena" {
        access: Access::Owner(Scope::Read),
        id: HeroId,
        input: Nothing,
        reply: 200 Lobby,
        rejections: [],
    }
}

endpoint! {
    /// Join the queue, in any town.
    /// When an opponent is found, the hero gets a `duelId` and the event `bout-began`. Leaving the town, starting
    /// another duel or waiting ten minutes leaves the queue.
    JoinQueue: Post "/api/heroes/{id}/arena/queue" in "arena" {
        access: Access::Owner(Scope::Play),
        id: HeroId,
        input: Nothing,
        reply: 200 Lobby,
        rejections: [Busy, TownRejection],
    }
}

endpoint! {
    /// Leave the queue.
    LeaveQueue: Delete "/api/heroes/{id}/arena/queue" in "arena" {
        access: Access::Owner(Scope::Play),
        id: HeroId,
        input: Nothing,
        reply: 200 Lobby,
        rejections: [],
    }
}

endpoint! {
    /// Fight the house champion, in any town.
    /// It is a bot of the hero's level. The bout pays, but is not rated.
    FightChampion: Post "/api/heroes/{id}/arena/champion" in "arena" {
        access: Access::Owner(Scope::Play),
        id: HeroId,
        input: Nothing,
        reply: 200 Lobby,
        rejections: [Busy, TownRejection],
    }
}

endpoint! {
    /// Challenge a hero, or whoever gets the link.
    /// If that hero has challenged this one on the same terms, the bout begins. A rematch is such a challenge.
    IssueChallenge: Post "/api/heroes/{id}/arena/challenges" in "arena" {
        access: Access::Owner(Scope::Play),
        id: HeroId,
        input: NewChallenge,
        reply: 200 Lobby,
        rejections: [ArenaRejection, Busy, MuteRejection],
    }
}

endpoint! {
    /// Accept, decline or withdraw a challenge.
    AnswerChallenge: Post "/api/heroes/{id}/arena/answers" in "arena" {
        access: Access::Owner(Scope::Play),
        id: HeroId,
        input: ChallengeAnswer,
        reply: 200 Lobby,
        rejections: [ArenaRejection, Busy],
    }
}

endpoint! {
    /// Get a challenge.
    GetChallenge: Get "/api/arena/challenges/{id}" in "arena" {
        access: Access::Public,
        id: ChallengeId,
        input: Nothing,
        reply: 200 ChallengeView,
        rejections: [],
    }
}

endpoint! {
    /// List the bouts that are under way, newest first.
    ListBouts: Get "/api/arena/duels" in "arena" {
        access: Access::Public,
        id: (),
        input: PageQuery,
        reply: 200 ListingPage,
        rejections: [],
    }
}

endpoint! {
    /// Watch a bout.
    /// The topic `duel:{id}` of the event stream says when to look again.
    WatchBout: Get "/api/arena/duels/{id}" in "arena" {
        access: Access::Public,
        id: DuelId,
        input: Nothing,
        reply: 200 DuelScene,
        rejections: [],
    }
}
