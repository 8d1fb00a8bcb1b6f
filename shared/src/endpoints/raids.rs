//! Raids. Scouting, drilling, sabotage and offerings are jobs, and the frontier's view has what is known.

use super::{Access, Nothing, Scope};
use crate::raids::{Helper, VigilRejection};
use crate::replay::RaidReplay;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ChosenHelper {
    pub helper: Helper,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SeenRaid {
    #[schema(example = 1)]
    pub number: u32,
}

rejections! {
    pub enum RaidRejection {
        NoneYet = (409, "no-raid-yet", "No raid has landed yet."),
    }
}

errand! {
    /// Spend favour on a helper, who for some hours doubles what everyone puts into one kind of work.
    /// Favour is earned by giving goods, marbles and labour to the city.
    HireHelper: "/api/heroes/{id}/city/hire" in "city" {
        scope: Trade,
        input: ChosenHelper,
        rule: |outing, chosen| outing.command(|worker, name| worker.hire_helper(chosen.helper, name)),
        rejections: [VigilRejection],
    }
}

errand! {
    /// Note that the player has seen a raid's battle, so that it is not shown to them again.
    SeeRaid: "/api/heroes/{id}/city/raid/seen" in "city" {
        scope: Play,
        input: SeenRaid,
        rule: |outing, seen| outing.command(|worker, _| {
            worker.see_raid(seen.number);
            Ok(())
        }),
        rejections: [],
    }
}

endpoint! {
    /// Get the replay file of the latest raid's battle.
    /// Check it with `sandglass replay verify`.
    GetRaidReplay: Get "/api/city/raids/latest/replay" in "city" {
        access: Access::Owner(Scope::Read),
        id: (),
        input: Nothing,
        reply: 200 RaidReplay,
        rejections: [RaidRejection],
    }
}
