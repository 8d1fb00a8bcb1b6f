//! The public rolls. Each query answers itself, so the server and the resolver cannot differ.

use super::{Access, Parameter, ParameterRejection};
use crate::armies::BattleSetup;
use crate::basics::{FormId, GearSlot, Grade, Refusal, Seed};
use crate::forge::{Commission, MAX_ORBS, Spend};
use crate::maze::{MAX_PARTY, MazeSetup};
use crate::rolls::{Character, Crafted, RolledPiece, Roller, VersionRejection};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The party of a query that names no size.
pub const USUAL_PARTY: u32 = 3;

/// A public roll. `fresh` is the seed for a query that has none.
pub trait Roll: super::Endpoint<Id = ()> {
    fn roll(query: &Self::Input, roller: Roller, fresh: Seed) -> Result<Self::Reply, Refusal>;
}

/// Declares a query with the parameters that every roll has, and others of its own.
macro_rules! query {
    ($name:ident { $($(#[$meta:meta])* $field:ident,)* }) => {
        #[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
        #[serde(default, rename_all = "camelCase")]
        pub struct $name {
            /// A whole number from 0 to 18446744073709551615. Without it, one is chosen.
            #[schema(value_type = String, pattern = "^[0-9]{1,20}$", example = "42")]
            pub seed: Parameter,
            /// The version that the seed was noted with. If the server has another, it refuses to roll.
            #[schema(value_type = String)]
            pub content_version: Parameter,
            $($(#[$meta])* pub $field: Parameter,)*
        }

        impl $name {
            fn seed(&self, roller: Roller, fresh: Seed) -> Result<Seed, Refusal> {
                let seed = self.seed.number("seed", 0..=u64::MAX)?.map_or(fresh, Seed);
                roller.honour(self.content_version.0.as_deref())?;
                Ok(seed)
            }
        }
    };
}

query!(ItemRollQuery {});

query!(CharacterQuery {
    /// With 1, what is worn is added to `finalStats`.
    #[schema(value_type = u32, minimum = 0, maximum = 1)]
    equipment_bonus,
});

query!(PartyQuery {
    /// Without it, 3.
    #[schema(value_type = u32, minimum = 1, maximum = 6)]
    size,
    /// With 1, what is worn is added to `finalStats`.
    #[schema(value_type = u32, minimum = 0, maximum = 1)]
    equipment_bonus,
});

query!(MazeQuery {
    /// Of the party. Without it, 3.
    #[schema(value_type = u32, minimum = 1, maximum = 6)]
    size,
});

query!(ArmiesQuery {});

query!(CraftQuery {
    /// Buys exactly this grade, at its price.
    #[schema(value_type = Grade, inline)]
    grade,
    /// Or else spends this many on the best of several candidates. With neither, 1 is spent.
    #[schema(value_type = u32, minimum = 1, maximum = 1_000_000)]
    orbs,
    #[schema(value_type = GearSlot, inline)]
    slot,
    #[schema(value_type = FormId, inline)]
    form,
});

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ItemRoll {
    pub seed: Seed,
    pub content_version: String,
    #[serde(flatten)]
    pub piece: RolledPiece,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CharacterRoll {
    pub content_version: String,
    #[serde(flatten)]
    pub character: Character,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PartyRoll {
    pub seed: Seed,
    pub content_version: String,
    pub members: Vec<Character>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CraftRoll {
    pub seed: Seed,
    pub content_version: String,
    #[serde(flatten)]
    pub crafted: Crafted,
}

/// Declares a public roll, with the rule that answers it.
macro_rules! roll {
    ($(#[doc = $doc:literal])+ $name:ident: $path:literal, $input:ty => $reply:ty, $rule:expr) => {
        endpoint! {
            $(#[doc = $doc])+
            $name: Get $path in "forge" {
                access: Access::Public,
                id: (),
                input: $input,
                reply: 200 $reply,
                rejections: [ParameterRejection, VersionRejection],
            }
        }

        impl Roll for $name {
            fn roll(query: &$input, roller: Roller, fresh: Seed) -> Result<$reply, Refusal> {
                $rule(query, roller, query.seed(roller, fresh)?)
            }
        }
    };
}

roll! {
    /// Roll one piece of gear.
    /// The content's `rolls.gradeWeights` and each form's `weight` are its odds. It is free, and grants nothing.
    RollItem: "/api/roll/item", ItemRollQuery => ItemRoll, roll_item
}

roll! {
    /// Roll a character of level 1, with traits and a full set of equipment.
    RollCharacter: "/api/roll/character", CharacterQuery => CharacterRoll, roll_character
}

roll! {
    /// Roll a party.
    /// Member `i` is the character of `deriveSeed(seed, i)`, counted from 0.
    RollParty: "/api/roll/party", PartyQuery => PartyRoll, roll_party
}

roll! {
    /// Roll a maze, with its party and its Animas.
    /// It is the `setup` of that run's replay.
    RollMaze: "/api/roll/maze", MazeQuery => MazeSetup, roll_maze
}

roll! {
    /// Roll two armies of 16.
    /// Soldier `i` is the character of `deriveSeed(seed, i)`, with the equipment's bonus. It is the `setup` of their
    /// battle's replay.
    RollArmies: "/api/roll/armies", ArmiesQuery => BattleSetup, roll_armies
}

roll! {
    /// Try the forge, and get the exact odds.
    /// It costs no orbs, and grants nothing.
    CraftPiece: "/api/craft", CraftQuery => CraftRoll, craft_piece
}

fn roll_item(_: &ItemRollQuery, roller: Roller, seed: Seed) -> Result<ItemRoll, Refusal> {
    Ok(ItemRoll { seed, content_version: roller.version.into(), piece: roller.item(seed) })
}

fn roll_character(query: &CharacterQuery, roller: Roller, seed: Seed) -> Result<CharacterRoll, Refusal> {
    let character = roller.character(seed, has_bonus(&query.equipment_bonus)?);
    Ok(CharacterRoll { content_version: roller.version.into(), character })
}

fn roll_party(query: &PartyQuery, roller: Roller, seed: Seed) -> Result<PartyRoll, Refusal> {
    let members = roller.party(seed, party_size(&query.size)?, has_bonus(&query.equipment_bonus)?);
    Ok(PartyRoll { seed, content_version: roller.version.into(), members })
}

fn roll_maze(query: &MazeQuery, roller: Roller, seed: Seed) -> Result<MazeSetup, Refusal> {
    Ok(roller.expedition(seed, party_size(&query.size)?).setup().clone())
}

fn roll_armies(_: &ArmiesQuery, roller: Roller, seed: Seed) -> Result<BattleSetup, Refusal> {
    Ok(roller.battle(seed).setup().clone())
}

fn craft_piece(query: &CraftQuery, roller: Roller, seed: Seed) -> Result<CraftRoll, Refusal> {
    let grade = query.grade.choice("grade", Grade::ALL.into_iter().map(|grade| (grade.letter(), grade)))?;
    let spend = match (grade, query.orbs.number("orbs", 1..=MAX_ORBS.into())?) {
        (Some(_), Some(_)) => return Err(ParameterRejection::Both { parameter: "grade", other: "orbs" }.into()),
        (Some(grade), None) => Spend::Grade(grade),
        (None, orbs) => Spend::orbs(orbs.unwrap_or(1))?,
    };
    let slot = query.slot.choice("slot", GearSlot::SET.into_iter().map(|slot| (slot.id(), slot)))?;
    let forms = roller.gear.forms.iter().filter(|form| slot.is_none_or(|slot| form.slots.contains(&slot)));
    let form = query.form.choice("form", forms.map(|form| (form.id.as_ref(), &form.id)))?.cloned();
    let crafted = roller.craft(seed, &Commission { spend, slot, form })?;
    Ok(CraftRoll { seed, content_version: roller.version.into(), crafted })
}

fn has_bonus(parameter: &Parameter) -> Result<bool, ParameterRejection> {
    Ok(parameter.number("equipmentBonus", 0..=1)? == Some(1))
}

fn party_size(parameter: &Parameter) -> Result<u32, ParameterRejection> {
    Ok(parameter.number("size", 1..=MAX_PARTY.into())?.map_or(USUAL_PARTY, |size| size as u32))
}
