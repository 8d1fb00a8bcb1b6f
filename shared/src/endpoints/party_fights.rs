//! Watching a party's fight, playing it by hand, and going back to one that is over.

use super::{Access, Gesture, Nothing, PageQuery, Scope};
use crate::adventure::Outing;
use crate::basics::{AccountId, HeroId, Instant, KnackId, PartyId, Refusal, Timestamp};
use crate::parties::{
    Encounter, FightRecord, Gains, Member, Party, PartyCommand, PartyFight, PartyOutcome, PartyRejection, PartySetup,
    PartyTables, PressRejection, Scene, Unit, Venture, VeteranRejection, Wait,
};
use crate::replay::PartyReplay;
use crate::skirmish::TICKS_A_SECOND;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use utoipa::ToSchema;

/// By hero.
pub type Names = BTreeMap<HeroId, String>;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct OwnParty {
    /// Absent while the account is in none.
    pub party: Option<PartyView>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PartyView {
    pub id: PartyId,
    pub venture: Venture,
    /// By the server's clock, to a quarter of a second.
    pub now: Instant,
    pub members: Vec<Member>,
    /// The place among them of the account that is looking.
    pub own: u32,
    /// By id, the members' heroes.
    #[schema(value_type = BTreeMap<String, String>)]
    pub names: Names,
    pub hirelings: u32,
    /// Why the next fight does not come.
    pub wait: Option<Wait>,
    /// When it comes otherwise. Absent during a fight.
    pub due: Option<Instant>,
    /// That of the scene.
    pub setup: Option<PartySetup>,
    /// The fight that is under way, or else the last.
    pub scene: Option<Scene>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[schema(as = PartyLook)]
pub struct Look {
    /// The abilities that are to be left to the player's hands while they watch. Without it, the choice stays as it was.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<KnackId>>, max_items = 100)]
    pub by_hand: Option<BTreeSet<KnackId>>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Press {
    /// The scene's.
    #[schema(example = 1)]
    pub fight: u64,
    /// The one that the player had before them. The press is refused if the fight has gone on for 3 seconds since.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(example = 120)]
    pub tick: Option<u32>,
    #[schema(example = "brace")]
    pub ability: KnackId,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({ "fight": 1, "at": { "enemy": 0 } }))]
#[schema(as = PartyAim)]
pub struct Aim {
    pub fight: u64,
    pub at: Unit,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct FightSummary {
    /// Among all of the account's, from 1.
    pub number: u64,
    pub encounter: Encounter,
    pub allies: u32,
    pub outcome: PartyOutcome,
    pub is_knocked_out: bool,
    pub seconds: u32,
    /// Whether anybody pressed anything.
    pub by_hand: bool,
    /// It was fought between these two times. None is kept of its own.
    #[schema(value_type = Vec<Timestamp>, min_items = 2, max_items = 2)]
    pub between: [Timestamp; 2],
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct FightPage {
    pub fights: Vec<FightSummary>,
    /// The cursor of the next page, if there is one.
    pub next: Option<i64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct FightQuery {
    /// As the list of fights has it.
    #[schema(example = 1)]
    pub number: u32,
}

impl PartyView {
    /// The others' gains are their own affair.
    pub fn new(party: &Party, account: AccountId, names: Names, tables: &PartyTables) -> Self {
        let seen = |it: &Member| Member {
            gains: if it.account == account { it.gains.clone() } else { Gains::default() },
            ..it.clone()
        };
        let (is_between, wait) = (party.running().is_none(), party.wait_at(party.at, tables));
        Self {
            id: party.id,
            venture: party.venture.clone(),
            now: party.at,
            members: party.members.iter().map(seen).collect(),
            own: party.members.iter().take_while(|member| member.account != account).count() as u32,
            hirelings: party.hirelings,
            wait: wait.filter(|_| is_between),
            due: (is_between && wait.is_none()).then(|| party.due(tables)),
            setup: party.stint.as_ref().map(|stint| named(&stint.setup, &names)),
            scene: Scene::of(party),
            names,
        }
    }
}

/// Names are looked up when a fight is shown, so a hero who has left for good is nameless in it too.
fn named(setup: &PartySetup, names: &Names) -> PartySetup {
    let mut setup = setup.clone();
    setup.allies.iter_mut().for_each(|ally| ally.name = ally.loadout.hero.and_then(|hero| names.get(&hero).cloned()));
    setup
}

impl FightRecord {
    /// Of one of the citizen's fights, if it is in this record.
    pub fn summary(&self, number: u64) -> Option<FightSummary> {
        let (stint, in_stint) = (&self.stint, self.within(number)?);
        let commands = stint.commands_of(in_stint);
        let melee = stint.fight(in_stint).finish(commands).into_melee();
        Some(FightSummary {
            number,
            encounter: stint.setup.encounter.clone(),
            allies: melee.allies.len() as u32,
            outcome: melee.outcome?,
            is_knocked_out: melee.ally(self.ally).health == 0,
            seconds: melee.tick.div_ceil(TICKS_A_SECOND),
            by_hand: commands.iter().any(|it| matches!(it.command, PartyCommand::Press { .. })),
            between: [stint.since, stint.until],
        })
    }

    pub fn replay(&self, number: u64, names: &Names) -> Option<PartyReplay> {
        let (setup, in_stint) = (named(&self.stint.setup, names), self.within(number)?);
        PartyReplay::of(
            &PartyFight::new(&setup, self.stint.secret_of(in_stint)).finish(self.stint.commands_of(in_stint)),
        )
    }
}

endpoint! {
    /// Get the account's party, with its fight as it stands at this instant.
    /// Asking changes nothing, and does not count as watching.
    GetParty: Get "/api/heroes/{id}/party" in "parties" {
        access: Access::Owner(Scope::Read),
        id: HeroId,
        input: Nothing,
        reply: 200 OwnParty,
        rejections: [],
    }
}

endpoint! {
    /// Say that the player is watching, which holds for 12 seconds.
    /// For that long, auto leaves alone the abilities that are chosen here, and a dungeon does not wait for them.
    WatchParty: Post "/api/heroes/{id}/party/watch" in "parties" {
        access: Access::Owner(Scope::Play),
        id: HeroId,
        input: Look,
        reply: 200 Nothing,
        rejections: [PartyRejection, VeteranRejection],
    }
}

impl Gesture for WatchParty {
    const RULE: fn(&mut Outing, Look) -> Result<Nothing, Refusal> =
        |outing, look| outing.watch(look.by_hand).map(|()| Nothing {});
}

endpoint! {
    /// Use an ability now, on its real cooldown.
    PressAbility: Post "/api/heroes/{id}/party/press" in "parties" {
        access: Access::Owner(Scope::Play),
        id: HeroId,
        input: Press,
        reply: 200 Scene,
        rejections: [PartyRejection, PressRejection],
    }
}

impl Gesture for PressAbility {
    const RULE: fn(&mut Outing, Press) -> Result<Scene, Refusal> = |outing, Press { fight, tick, ability }| {
        outing.mustering(|muster, account| muster.press(account, (fight, tick), &ability))
    };
}

endpoint! {
    /// Pick the enemy to strike, or the ally to heal. Picking one again lets go of it.
    AimAt: Post "/api/heroes/{id}/party/aim" in "parties" {
        access: Access::Owner(Scope::Play),
        id: HeroId,
        input: Aim,
        reply: 200 Scene,
        rejections: [PartyRejection, PressRejection],
    }
}

impl Gesture for AimAt {
    const RULE: fn(&mut Outing, Aim) -> Result<Scene, Refusal> =
        |outing, Aim { fight, at }| outing.mustering(|muster, account| muster.aim(account, fight, at));
}

endpoint! {
    /// List the party fights that the account has seen to their end, the newest first.
    /// It reaches back as far as the server keeps history.
    ListPartyFights: Get "/api/heroes/{id}/party/fights" in "parties" {
        access: Access::Owner(Scope::Read),
        id: HeroId,
        input: PageQuery,
        reply: 200 FightPage,
        rejections: [],
    }
}

endpoint! {
    /// Get the replay file of one of those fights.
    /// Check it with `sandglass replay verify`.
    GetPartyReplay: Get "/api/heroes/{id}/party/replay" in "parties" {
        access: Access::Owner(Scope::Read),
        id: HeroId,
        input: FightQuery,
        reply: 200 PartyReplay,
        rejections: [],
    }
}
