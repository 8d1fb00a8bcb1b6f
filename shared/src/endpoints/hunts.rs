//! Beginning a hunt, playing it step by step, and its records. docs/hunts.md describes the socket for playing it live.

use super::heroes::Progress;
use super::refusals::InputRejection;
use super::standings::HeroCard;
use super::{Access, Nothing, PageQuery, Scope};
use crate::basics::{ClassId, Digest, HeroId, HuntId, LairId, Problem, Refusal, Rejection, Timestamp};
use crate::hero::Busy;
use crate::hunts::{
    Fray, Hunt, HuntCommand, HuntEvent, HuntOutcome, HuntRejection, HuntSetup, HuntSpoils, LairRejection,
    TimingRejection,
};
use crate::replay::HuntReplay;
use crate::skirmish::Timed;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub const SOCKET_PATH: &str = "/api/hunts/{id}/socket";
/// The places on a board.
pub const BOARD_PLACES: u64 = 20;
/// A hunt that goes on after more pauses than this counts as assisted.
pub const MAX_PAUSES: u32 = 5;
/// The most ticks that one step plays.
pub const MAX_STEP_TICKS: u32 = 20;
pub const MAX_STEP_COMMANDS: u32 = 100;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(untagged, expecting = "the class of a hireling, or the id of a hero")]
pub enum Companion {
    Hireling(ClassId),
    Hero(HeroId),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewHunt {
    /// `mage` or `warrior`, or the id of another of the account's heroes, whose likeness goes along.
    pub companion: Companion,
}

/// A hunt as it was last stored.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct HuntView {
    pub id: HuntId,
    pub hero_id: HeroId,
    /// The SHA-256 of the secret behind the dice.
    pub commitment: Digest,
    /// Whether a socket is playing it. Otherwise it is paused, or over.
    pub live: bool,
    /// How often a socket has set it going.
    pub runs: u32,
    /// Whether it was played by steps, or went on after more than five pauses.
    pub assisted: bool,
    pub setup: HuntSetup,
    pub fray: Fray,
    pub spoils: Option<HuntSpoils>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct HuntStep {
    /// The tick at which the hunt stands.
    #[schema(example = 0)]
    pub tick: u32,
    /// How many to play.
    #[schema(minimum = 1, maximum = 20, example = 5)]
    pub ticks: u32,
    /// Each at one of those ticks.
    #[serde(default)]
    #[schema(inline, max_items = 100, example = json!([{ "tick": 2, "command": { "kind": "swap" } }]))]
    pub commands: Vec<Timed<HuntCommand>>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct RefusedCommand {
    /// Its place in the request, from 0.
    pub place: u32,
    pub problem: Problem,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct SteppedHunt {
    pub fray: Fray,
    pub events: Vec<HuntEvent>,
    /// They changed nothing, and the others were carried out.
    pub refused: Vec<RefusedCommand>,
    /// Once the hunt is over.
    pub spoils: Option<HuntSpoils>,
}

/// A finished hunt.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct HuntRecord {
    pub id: HuntId,
    pub lair: LairId,
    /// At the level of that day.
    pub hero: HeroCard,
    pub companion: ClassId,
    pub outcome: HuntOutcome,
    pub ticks: u32,
    pub finished_at: Timestamp,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct HuntPage {
    pub hunts: Vec<HuntRecord>,
    pub next: Option<i64>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct BoardQuery {
    pub lair: LairId,
    /// Hunts that were played by steps or often paused have a board of their own, since they had time to think.
    #[serde(default)]
    pub assisted: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct HuntQuery {
    /// The last of a replay's `hashes`.
    pub final_hash: Digest,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct HuntRecords {
    pub hunts: Vec<HuntRecord>,
}

rejections! {
    pub enum StepRejection {
        Stale { tick: u32 } = (409, "stale-tick", "The hunt is at tick {tick}."),
    }
}

rejections! {
    pub enum LeaseRejection {
        Live = (409, "hunt-live", "The hunt is being played on another connection."),
    }
}

rejections! {
    pub enum HuntReplayRejection {
        Running = (409, "hunt-not-finished", "The replay is there once the hunt is over."),
    }
}

rejections! {
    /// Why a socket stops, other than for the refusals of any request.
    pub enum SocketRejection {
        NotASocket = (400, "not-a-socket", "This address takes only a WebSocket."),
        Unreadable = (400, "hunt-message-unreadable", "That is not a message of a hunt."),
        Silent { seconds: u64 } = (408, "hunt-silent", "Nothing came for {seconds} s, so the hunt is paused."),
        Flood { max: u32 } = (429, "hunt-socket-flood", "More than {max} messages came in a second, so the hunt is paused."),
    }
}

impl HuntStep {
    /// A command that the hunt refuses is passed over, and listed.
    pub fn play(&self, hunt: &mut Hunt) -> Result<(Vec<HuntEvent>, Vec<RefusedCommand>), Refusal> {
        let ticks = InputRejection::unless_within("ticks", self.ticks, 1..=MAX_STEP_TICKS)?;
        InputRejection::unless_within("commands", self.commands.len() as u32, 0..=MAX_STEP_COMMANDS)?;
        let first = hunt.fray().tick;
        if self.tick != first {
            return Err(StepRejection::Stale { tick: first }.into());
        }
        match self.commands.iter().find(|timed| !(first..first + ticks).contains(&timed.tick)) {
            Some(timed) if timed.tick < first => return Err(TimingRejection::Late { tick: first }.into()),
            Some(_) => return Err(TimingRejection::Early { tick: first }.into()),
            None => {}
        }
        let (mut events, mut refused) = (Vec::new(), Vec::new());
        for tick in first..first + ticks {
            for (place, timed) in (0..).zip(&self.commands).filter(|(_, timed)| timed.tick == tick) {
                let refusal = hunt.command(timed.command, &mut events).err();
                refused.extend(refusal.map(|why| RefusedCommand { place, problem: why.to_problem() }));
            }
            hunt.step(&mut events);
        }
        Ok((events, refused))
    }
}

endpoint! {
    /// Begin a hunt in the lair where the hero stands.
    /// It starts paused, under the hero's `huntId`. Play it by steps, or live over the WebSocket at
    /// `/api/hunts/{id}/socket`.
    BeginHunt: Post "/api/heroes/{id}/hunts" in "hunts" {
        access: Access::Owner(Scope::Play),
        id: HeroId,
        input: NewHunt,
        reply: 200 Progress,
        rejections: [Busy, LairRejection],
    }
}

endpoint! {
    /// List a hero's finished hunts, newest first.
    ListHunts: Get "/api/heroes/{id}/hunts" in "hunts" {
        access: Access::Owner(Scope::Read),
        id: HeroId,
        input: PageQuery,
        reply: 200 HuntPage,
        rejections: [],
    }
}

endpoint! {
    /// Get a hunt as it was last stored.
    GetHunt: Get "/api/hunts/{id}" in "hunts" {
        access: Access::Owner(Scope::Read),
        id: HuntId,
        input: Nothing,
        reply: 200 HuntView,
        rejections: [],
    }
}

endpoint! {
    /// Play up to a second of a paused hunt.
    /// A command that cannot be given is listed under `refused`, with a problem such as `hunt-cooldown`.
    StepHunt: Post "/api/hunts/{id}/commands" in "hunts" {
        access: Access::Owner(Scope::Play),
        id: HuntId,
        input: HuntStep,
        reply: 200 SteppedHunt,
        rejections: [HuntRejection, TimingRejection, StepRejection, LeaseRejection],
    }
}

endpoint! {
    /// Get the replay file of a finished hunt.
    /// Check it with `sandglass replay verify`.
    GetHuntReplay: Get "/api/hunts/{id}/replay" in "hunts" {
        access: Access::Public,
        id: HuntId,
        input: Nothing,
        reply: 200 HuntReplay,
        rejections: [HuntReplayRejection],
    }
}

endpoint! {
    /// Get the best times of a lair.
    /// Each hero's fastest win, the fastest 20 first.
    GetHuntBoard: Get "/api/lairs/leaderboard" in "hunts" {
        access: Access::Public,
        id: (),
        input: BoardQuery,
        reply: 200 HuntRecords,
        rejections: [LairRejection],
    }
}

endpoint! {
    /// Find the finished hunt that ends in a hash.
    /// Finding one shows that a file was played on this server.
    FindHunt: Get "/api/hunts" in "hunts" {
        access: Access::Public,
        id: (),
        input: HuntQuery,
        reply: 200 HuntRecords,
        rejections: [],
    }
}
