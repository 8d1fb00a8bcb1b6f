//! Finding, joining and leaving parties, and what a citizen takes into their fights.

use super::standings::HeroCard;
use super::{Access, Nothing, PageQuery, Scope};
use crate::basics::{DungeonId, ItemId, PartyId, PrayerId};
use crate::frontier::JobRejection;
use crate::hero::Busy;
use crate::parties::{PartyRejection, Venture, VeteranRejection};
use crate::raids::VigilRejection;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ChosenParty {
    pub party: PartyId,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Descent {
    pub dungeon: DungeonId,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Hiring {
    /// How many in all.
    #[schema(maximum = 3, example = 1)]
    pub hirelings: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Provisions {
    /// Without one, they rest on an empty stomach.
    #[schema(example = "meal-perch")]
    pub food: Option<ItemId>,
    /// The health potion. Without one, none is drunk.
    #[schema(example = "potion-health-1")]
    pub remedy: Option<ItemId>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Prayers {
    #[schema(max_items = 8)]
    pub prayers: Vec<PrayerId>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PartyCard {
    pub id: PartyId,
    pub venture: Venture,
    pub members: Vec<HeroCard>,
    pub hirelings: u32,
    /// Whether another player could tag in.
    pub is_open: bool,
    /// Whether it waits for one.
    pub is_short_handed: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct PartyPage {
    pub parties: Vec<PartyCard>,
    /// The cursor of the next page, if there is one.
    pub next: Option<i64>,
}

endpoint! {
    /// List the parties that are out, the newest first.
    /// A party is founded by making a fight one's job, or by entering a dungeon.
    ListParties: Get "/api/parties" in "parties" {
        access: Access::Owner(Scope::Read),
        id: (),
        input: PageQuery,
        reply: 200 PartyPage,
        rejections: [],
    }
}

errand! {
    /// Tag into another citizen's party, from its next fight on.
    /// Its fight becomes the account's job. A dungeon can be joined until its run begins, and the job goes on meanwhile.
    JoinParty: "/api/heroes/{id}/party/join" in "parties" {
        scope: Play,
        input: ChosenParty,
        rule: |outing, chosen| outing.tag_in(chosen.party),
        rejections: [PartyRejection, JobRejection, VigilRejection, Busy],
    }
}

errand! {
    /// Leave the party, at once.
    /// A fight that is under way pays the hero nothing. If fighting was the job, that stops.
    LeaveParty: "/api/heroes/{id}/party/leave" in "parties" {
        scope: Play,
        input: Nothing,
        rule: |outing, _| outing.leave_party(),
        rejections: [PartyRejection],
    }
}

errand! {
    /// Hire townsfolk for the party's next fights, and for the parties that the account founds.
    /// Each keeps a share of the loot, and makes room for a player who tags in.
    HireTownsfolk: "/api/heroes/{id}/party/hire" in "parties" {
        scope: Play,
        input: Hiring,
        rule: |outing, hiring| outing.hire(hiring.hirelings),
        rejections: [PartyRejection],
    }
}

errand! {
    /// Enter a dungeon, with a run that others can join.
    /// The hero can do nothing else in person until they leave, or the run is over.
    EnterDungeon: "/api/heroes/{id}/party/dungeon" in "parties" {
        scope: Play,
        input: Descent,
        rule: |outing, descent| outing.enter_dungeon(descent.dungeon),
        rejections: [PartyRejection, JobRejection, Busy],
    }
}

errand! {
    /// Begin the run of the party's dungeon.
    /// Each pull then comes once everyone has rested and is watching.
    BeginRun: "/api/heroes/{id}/party/begin" in "parties" {
        scope: Play,
        input: Nothing,
        rule: |outing, _| outing.mustering(|muster, account| muster.begin_run(account)),
        rejections: [PartyRejection],
    }
}

errand! {
    /// Choose the food for resting and the health potion for fights. Both come from the bank.
    ChooseProvisions: "/api/heroes/{id}/frontier/provisions" in "parties" {
        scope: Play,
        input: Provisions,
        rule: |outing, chosen| outing.command(|worker, _| worker.choose_provisions(chosen.food, chosen.remedy)),
        rejections: [VeteranRejection],
    }
}

errand! {
    /// Choose the prayers that are said in every fight, while the points last.
    ChoosePrayers: "/api/heroes/{id}/frontier/prayers" in "parties" {
        scope: Play,
        input: Prayers,
        rule: |outing, chosen| outing.command(|worker, _| worker.choose_prayers(chosen.prayers)),
        rejections: [VeteranRejection, JobRejection],
    }
}
