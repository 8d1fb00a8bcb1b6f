//! What a hero can do at a town's forge.

use super::{HeroEvent, Play};
use crate::basics::{Amount, FormId, GearSlot, Grade, Refusal};
use crate::belongings::{ItemAmount, checked_lots};
use crate::forge::{Commission, CommissionRejection, Spend};
use crate::ledger::{Holder, Pocket};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({ "orbs": 1 }))]
pub struct Forging {
    /// Buys exactly this grade, at its price.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grade: Option<Grade>,
    /// Or else spends this many, up to 1,000,000, on the best of several candidates.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub orbs: Option<Amount>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub slot: Option<GearSlot>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub form: Option<FormId>,
}

impl From<Commission> for Forging {
    fn from(Commission { spend, slot, form }: Commission) -> Self {
        match spend {
            Spend::Grade(grade) => Self { grade: Some(grade), orbs: None, slot, form },
            Spend::Orbs(orbs) => Self { grade: None, orbs: Some(u64::from(orbs).into()), slot, form },
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Salvage {
    #[schema(min_items = 1, max_items = 100)]
    pub items: Vec<ItemAmount>,
}

impl Play<'_> {
    pub fn orbs(&self) -> u64 {
        self.books.count(Holder::Hero(self.own.hero.id, Pocket::Pouch), &self.content.forge.orb)
    }

    pub fn forge(&mut self, Forging { grade, orbs, slot, form }: Forging) -> Result<(), Refusal> {
        let spend = match (grade, orbs) {
            (Some(grade), None) => Spend::Grade(grade),
            (None, Some(orbs)) => Spend::orbs(orbs.count()?)?,
            _ => return Err(CommissionRejection::GradeOrOrbs.into()),
        };
        self.market()?;
        let forge = &self.content.forge;
        let (_, mut belongings, dice) = self.with_belongings();
        let (piece, candidates) = forge.commission(&Commission { spend, slot, form }, &mut belongings, dice)?;
        self.events.push(HeroEvent::Forged { item: piece.id, grade: piece.grade, orbs: forge.cost(spend), candidates });
        Ok(())
    }

    pub fn salvage(&mut self, Salvage { items }: Salvage) -> Result<(), Refusal> {
        let (lots, forge) = (checked_lots(&items, self.content.catalogue())?, &self.content.forge);
        self.market()?;
        let (own, mut belongings, _) = self.with_belongings();
        let orbs = forge.salvage(&lots, &mut own.dust, &mut belongings)?;
        self.events.push(HeroEvent::Salvaged { lots, orbs });
        Ok(())
    }
}
