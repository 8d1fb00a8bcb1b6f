//! The frontier's goods as wares.toml writes them, and the items and recipes that they unfold into.

use super::{Fire, JobRecipe, Tier};
use crate::basics::{Faults, Find, FormId, GearSlot, ItemId, Stat, Stats};
use crate::belongings::{Gear, GearTables, Goods, Item, Virtue, Ware};
use crate::training::Discipline;
use serde::Deserialize;
use std::collections::BTreeMap;

const MAX_FIGURE: u32 = 10_000;

#[derive(Debug)]
pub struct WareTables {
    pub series: BTreeMap<String, Series>,
    pub families: Vec<Family>,
}

/// The name and the colour of each tier's rung.
#[derive(Debug, Deserialize)]
pub struct Series {
    rungs: Vec<String>,
    tints: Vec<String>,
}

/// Goods that are made alike.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Family {
    series: Option<String>,
    from_tier: Option<u32>,
    tier: Option<u32>,
    discipline: Option<Discipline>,
    seconds: Option<u32>,
    percent: Option<u32>,
    batch: Option<u32>,
    #[serde(default)]
    inputs: BTreeMap<String, ByTier>,
    #[serde(default)]
    finds: BTreeMap<String, ByTier>,
    fire: Option<Fire>,
    #[serde(default)]
    smithy: bool,
    price: Option<ByTier>,
    virtue: Option<Virtue>,
    power: Option<ByTier>,
    goods: Vec<Good>,
}

/// What it leaves out, its family says. Its inputs are added to the family's.
#[derive(Debug, Deserialize)]
struct Good {
    id: String,
    icon: String,
    tint: Option<String>,
    discipline: Option<Discipline>,
    #[serde(default)]
    inputs: BTreeMap<String, ByTier>,
    fire: Option<Fire>,
    virtue: Option<Virtue>,
    serves: Option<Discipline>,
    power: Option<ByTier>,
    gear: Option<Cut>,
}

/// The shape of a piece of gear.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Cut {
    /// A weapon names the armoury's kind that it handles like.
    form: Option<FormId>,
    slot: GearSlot,
    #[serde(default)]
    two_handed: bool,
    share: u32,
    spends: BTreeMap<Stat, u32>,
}

#[derive(Debug, Deserialize)]
#[serde(untagged)]
enum ByTier {
    Always(u32),
    Each(Vec<u32>),
}

impl ByTier {
    fn at(&self, tier: u32) -> u32 {
        match self {
            Self::Always(figure) => *figure,
            Self::Each(figures) => figures[tier as usize - 1],
        }
    }

    fn fits(&self, tiers: u32) -> bool {
        let is_complete = !matches!(self, Self::Each(figures) if figures.len() != tiers as usize);
        is_complete && (1..=tiers).all(|tier| self.at(tier) <= MAX_FIGURE)
    }
}

impl WareTables {
    /// Every good, and the recipes of those that have one. Gives nothing if the tables are faulty.
    pub fn unfold(&self, tiers: &[Tier], gear: &GearTables, faults: &mut Faults) -> (Vec<Item>, Vec<JobRecipe>) {
        let (mut items, mut recipes, faults_before) = (Vec::new(), Vec::new(), faults.0.len());
        self.check(tiers.len() as u32, faults);
        for family in self.families.iter().filter(|_| faults.0.len() == faults_before) {
            let numbers = family.tier.map_or(family.from_tier.unwrap_or(1)..=tiers.len() as u32, |only| only..=only);
            for (good, number) in family.goods.iter().flat_map(|good| numbers.clone().map(move |it| (good, it))) {
                let item = self.item(family, good, (number, &tiers[number as usize - 1]), gear);
                recipes.extend(self.recipe(family, good, number, &item.id));
                items.push(item);
            }
        }
        (items, recipes)
    }

    fn item(&self, family: &Family, good: &Good, (number, tier): (u32, &Tier), tables: &GearTables) -> Item {
        let (series, place) = (family.series.as_ref().map(|name| &self.series[name]), number as usize - 1);
        let rung = series.map(|series| series.rungs[place].clone());
        let gear = good.gear.as_ref().map(|cut| Gear {
            form: cut.form.clone().unwrap_or_else(|| good.id.as_str().into()),
            material: rung.as_deref().unwrap_or(&good.id).into(),
            slots: vec![cut.slot],
            stats: cut.weights().spread((tables.grade(tier.grade).set_points * cut.share + 50) / 100),
        });
        let virtue = good.virtue.or(family.virtue);
        let ware = Ware {
            tier: number,
            ladder: rung.map(|rung| [good.id.clone(), rung]),
            virtue,
            serves: good.serves,
            power: virtue.and(good.power.as_ref().or(family.power.as_ref())).map_or(0, |power| power.at(number)),
            price: family.price.as_ref().map_or(0, |price| price.at(number)),
            two_handed: good.gear.as_ref().is_some_and(|cut| cut.two_handed),
        };
        Item {
            id: self.resolve(&good.id, number),
            icon: good.icon.clone(),
            tint: good.tint.clone().or(series.map(|series| series.tints[place].clone())).unwrap_or_default(),
            grade: tier.grade,
            worth: 0,
            gear,
            potion: None,
            pouch: false,
            ware: Some(ware),
        }
    }

    fn recipe(&self, family: &Family, good: &Good, tier: u32, id: &ItemId) -> Option<JobRecipe> {
        let at_tier = |(name, count): (&String, &ByTier)| (self.resolve(name, tier), count.at(tier));
        let inputs: Goods = family.inputs.iter().chain(&good.inputs).map(at_tier).filter(|input| input.1 > 0).collect();
        Some(JobRecipe {
            id: id.clone(),
            discipline: good.discipline.or(family.discipline)?,
            tier,
            seconds: family.seconds.unwrap_or(60),
            percent: family.percent.unwrap_or(100),
            batch: family.batch.unwrap_or(1),
            inputs,
            finds: family.finds.iter().map(at_tier).map(|(item, percent)| Find { item, percent }).collect(),
            fire: good.fire.or(family.fire),
            smithy: if family.smithy { tier - 1 } else { 0 },
        })
    }

    /// A ladder's name means its rung of `tier`. Any other is an item's id.
    fn resolve(&self, name: &str, tier: u32) -> ItemId {
        let family = self.families.iter().find(|family| family.goods.iter().any(|good| good.id == name));
        let rung = family.and_then(|it| it.series.as_ref()).map(|series| &self.series[series].rungs[tier as usize - 1]);
        rung.map_or(name.into(), |rung| format!("{name}-{rung}").as_str().into())
    }

    fn check(&self, tiers: u32, faults: &mut Faults) {
        for (name, Series { rungs, tints }) in &self.series {
            let is_whole = [rungs.len(), tints.len()] == [tiers as usize; 2];
            faults.require(is_whole, format_args!("series {name}: it needs a rung and a tint for each tier"));
        }
        for family in &self.families {
            let who = format!("the family of {}", family.goods.first().map_or("no goods", |good| &good.id));
            let has_series = family.series.as_ref().is_some_and(|name| self.series.contains_key(name));
            let is_placed =
                if family.series.is_some() { has_series && family.tier.is_none() } else { family.tier.is_some() };
            faults.require(is_placed, format_args!("{who}: it needs either a known series or a tier"));
            faults.within(format_args!("{who}: the tier"), family.tier.or(family.from_tier).unwrap_or(1), 1..=tiers);
            faults.within(format_args!("{who}: seconds"), family.seconds.unwrap_or(60), 10..=86_400);
            faults.within(format_args!("{who}: percent"), family.percent.unwrap_or(100), 1..=100);
            faults.within(format_args!("{who}: batch"), family.batch.unwrap_or(1), 1..=1000);
            let own = family.goods.iter().flat_map(|good| good.inputs.values().chain(&good.power));
            let shared = family.inputs.values().chain(family.finds.values()).chain(&family.price).chain(&family.power);
            let all_fit = own.chain(shared).all(|figure| figure.fits(tiers));
            faults
                .require(all_fit, format_args!("{who}: a list needs a figure for each tier, of at most {MAX_FIGURE}"));
            for cut in family.goods.iter().filter_map(|good| good.gear.as_ref()) {
                faults.within(format_args!("{who}: share"), cut.share, 1..=100);
                faults.within(format_args!("{who}: the highest weight"), cut.weights().highest(), 1..=1000);
            }
        }
    }
}

impl Cut {
    fn weights(&self) -> Stats {
        Stats::from_fn(|stat| self.spends.get(&stat).copied().unwrap_or(0))
    }
}
