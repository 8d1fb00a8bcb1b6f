//! The five stats and the five elements, which mean the same in every kind of fight.

use serde::{Deserialize, Serialize};
use std::ops::{Add, Index};
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Stat {
    Health,
    Damage,
    Spell,
    Defence,
    Agility,
}

impl Stat {
    pub const ALL: [Self; 5] = [Self::Health, Self::Damage, Self::Spell, Self::Defence, Self::Agility];

    pub fn id(self) -> &'static str {
        self.into()
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Stats {
    /// The most health that there can be.
    pub health: u32,
    pub damage: u32,
    pub spell: u32,
    pub defence: u32,
    pub agility: u32,
}

impl Stats {
    /// The highest stat that content, a replay or the calculator may name.
    pub const LIMIT: u32 = 100_000;

    pub fn from_fn(value_of: impl FnMut(Stat) -> u32) -> Self {
        let [health, damage, spell, defence, agility] = Stat::ALL.map(value_of);
        Self { health, damage, spell, defence, agility }
    }

    pub fn total(&self) -> u32 {
        Stat::ALL.into_iter().map(|stat| self[stat]).sum()
    }

    /// Spends `points` with these as weights, rounded down. The rest go to the first stat with the highest weight.
    pub fn spread(&self, points: u32) -> Self {
        let shares = Self::from_fn(|stat| points * self[stat] / self.total());
        let chief = Stat::ALL.into_iter().find(|&stat| self[stat] == self.highest());
        shares + Self::from_fn(|stat| if Some(stat) == chief { points - shares.total() } else { 0 })
    }

    pub fn highest(&self) -> u32 {
        Stat::ALL.into_iter().map(|stat| self[stat]).fold(0, u32::max)
    }
}

impl Add for Stats {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::from_fn(|stat| self[stat] + other[stat])
    }
}

impl std::iter::Sum for Stats {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), Add::add)
    }
}

impl Index<Stat> for Stats {
    type Output = u32;

    fn index(&self, stat: Stat) -> &u32 {
        match stat {
            Stat::Health => &self.health,
            Stat::Damage => &self.damage,
            Stat::Spell => &self.spell,
            Stat::Defence => &self.defence,
            Stat::Agility => &self.agility,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Element {
    Physical,
    Fire,
    Frost,
    Nature,
    Shadow,
}

impl Element {
    pub const ALL: [Self; 5] = [Self::Physical, Self::Fire, Self::Frost, Self::Nature, Self::Shadow];

    pub fn id(self) -> &'static str {
        self.into()
    }
}

/// The element that does a creature less harm, and the one that does it more.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Profile {
    pub resists: Element,
    pub exposed: Element,
}

/// How a defender stands towards the element of an attack.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Edge {
    Resists,
    Exposed,
}

impl Profile {
    pub fn edge(self, element: Element) -> Option<Edge> {
        if element == self.resists { Some(Edge::Resists) } else { (element == self.exposed).then_some(Edge::Exposed) }
    }
}
