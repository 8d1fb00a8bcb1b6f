//! What a hero can do at a homestead of their own.

use super::{Adventurer, HeroEvent, Play};
use crate::basics::{Amount, BuildingId, ItemId, Lot, Refusal};
use crate::belongings::{ItemAmount, checked_lots};
use crate::homestead::{BuildingKind, Grounds, HomeRejection, Homestead, SettleRejection, Sowing};
use crate::ledger::Pocket;
use crate::training::Discipline;
use crate::world::Field;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Build {
    pub building: BuildingId,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({ "plot": 0, "seed": "apple-seed", "soil": 1 }))]
pub struct Plant {
    pub plot: u32,
    pub seed: ItemId,
    /// How much Fertile Soil to work in, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub soil: Option<Amount>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Tend {
    #[schema(example = 0)]
    pub plot: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Consignment {
    #[schema(min_items = 1, max_items = 100)]
    pub items: Vec<ItemAmount>,
}

impl Adventurer {
    /// The hero's homestead, wherever they are.
    pub fn grounds(&self) -> Option<&Grounds> {
        self.homestead.as_ref().map(|home| &home.grounds)
    }

    fn home_to_work_on(&mut self) -> Result<&mut Homestead, HomeRejection> {
        let home = self.homestead.as_mut().ok_or(HomeRejection::Homeless)?;
        Some(home).filter(|home| home.grounds.position == self.hero.position).ok_or(HomeRejection::Away)
    }
}

impl Play<'_> {
    /// The hero's homestead, if they stand on it.
    pub fn home(&self) -> Result<&Grounds, HomeRejection> {
        let grounds = self.own.grounds().ok_or(HomeRejection::Homeless)?;
        Some(grounds).filter(|grounds| grounds.position == self.own.hero.position).ok_or(HomeRejection::Away)
    }

    /// Nothing attacks a hero on their own field.
    pub(crate) fn keep_home_quiet(&mut self) {
        let home = self.own.grounds().map(|grounds| grounds.position);
        self.own.quiet.extend(home);
    }

    pub fn is_free_to_settle(&self, field: &Field) -> bool {
        self.content.homestead.is_open(field) && !self.settled.contains(&field.position)
    }

    pub fn settle_field(&mut self) -> Result<(), Refusal> {
        let content = self.content;
        if self.settled.contains(&self.own.hero.position) {
            return Err(SettleRejection::Occupied.into());
        }
        let (own, mut belongings, _) = self.with_belongings();
        let field = content.kingdom().enter(own.hero.position)?;
        content.homestead.settle(&field, &mut own.homestead, &mut belongings)?;
        self.keep_home_quiet();
        self.events.push(HeroEvent::Settled { position: field.position });
        Ok(())
    }

    pub fn build(&mut self, Build { building }: Build) -> Result<(), Refusal> {
        let tables = &self.content.homestead;
        let (own, mut belongings, _) = self.with_belongings();
        let xp = tables.build(&building, &mut own.home_to_work_on()?.grounds, &mut belongings)?.xp;
        self.events.push(HeroEvent::Built { building, xp });
        self.train(Discipline::Farming, xp);
        Ok(())
    }

    pub fn sleep(&mut self) -> Result<(), Refusal> {
        if !self.home()?.has(BuildingKind::Cottage) {
            return Err(HomeRejection::NoCottage.into());
        }
        let healed = self.hurt()?;
        self.own.hero.health += healed;
        self.events.push(HeroEvent::Slept { healed });
        Ok(())
    }

    pub fn plant(&mut self, Plant { plot, seed, soil }: Plant) -> Result<(), Refusal> {
        let (orchard, level) = (&self.content.homestead.orchard, self.level_in(Discipline::Farming));
        let sowing = Sowing { plot, seed: &seed, soil: soil.map_or(Ok(0), |soil| soil.count())?, level };
        let (own, mut belongings, dice) = self.with_belongings();
        let (percent, xp) =
            (orchard.plant(sowing, own.home_to_work_on()?, &mut belongings, dice)?, orchard.planting_xp);
        self.events.push(HeroEvent::Planted { plot, seed, percent, xp });
        self.train(Discipline::Farming, xp);
        Ok(())
    }

    pub(super) fn let_seeds_grow(&mut self, moves: u32) {
        let revealed = self.own.homestead.iter_mut().flat_map(|home| home.count_moves(moves, self.today));
        self.events.extend(revealed.map(|(plot, seed, took)| HeroEvent::Sprouted { plot, seed, took }));
    }

    pub fn harvest(&mut self, Tend { plot }: Tend) -> Result<(), Refusal> {
        let (orchard, today) = (&self.content.homestead.orchard, self.today);
        let (own, mut belongings, _) = self.with_belongings();
        let (crop, lot) = orchard.harvest(plot, today, &mut own.home_to_work_on()?.grounds, &mut belongings)?;
        let xp = crop.xp * lot.count as u32;
        self.events.push(HeroEvent::Harvested { plot, lot, xp });
        self.train(Discipline::Farming, xp);
        Ok(())
    }

    pub fn uproot(&mut self, Tend { plot }: Tend) -> Result<(), Refusal> {
        self.own.home_to_work_on()?.uproot(plot)?;
        self.events.push(HeroEvent::Uprooted { plot });
        Ok(())
    }

    pub fn store(&mut self, consignment: Consignment) -> Result<(), Refusal> {
        let (lots, belongings) = (self.for_storehouse(&consignment)?, self.belongings());
        let storehouse = belongings.pocket(Pocket::Storehouse);
        belongings.books.transfer(lots.iter().map(|lot| belongings.outward(storehouse, lot)).collect::<Vec<_>>())?;
        self.events.push(HeroEvent::Stored { lots });
        Ok(())
    }

    pub fn retrieve(&mut self, consignment: Consignment) -> Result<(), Refusal> {
        let (lots, belongings) = (self.for_storehouse(&consignment)?, self.belongings());
        let storehouse = belongings.pocket(Pocket::Storehouse);
        belongings.books.transfer(lots.iter().map(|lot| belongings.inward(storehouse, lot)).collect::<Vec<_>>())?;
        self.events.push(HeroEvent::Retrieved { lots });
        Ok(())
    }

    fn for_storehouse(&self, consignment: &Consignment) -> Result<Vec<Lot>, Refusal> {
        let lots = checked_lots(&consignment.items, self.content.catalogue())?;
        if self.home()?.has(BuildingKind::Storehouse) { Ok(lots) } else { Err(HomeRejection::NoStorehouse.into()) }
    }
}
