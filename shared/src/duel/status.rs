//! Statuses, and how a second application stacks on the first.

use crate::basics::{Element, Stat};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The first five tick, in this order, at the end of each round. The others modify the rounds after they land.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Burn,
    Poison,
    Bleed,
    Curse,
    Regen,
    Chill,
    Sunder,
    Vulnerable,
    Weaken,
    Thorns,
    DamageBuff,
    SpellBuff,
    DefenceBuff,
    AgilityBuff,
}

const COUNT: usize = 14;

impl Status {
    pub const ALL: [Self; COUNT] = [
        Self::Burn,
        Self::Poison,
        Self::Bleed,
        Self::Curse,
        Self::Regen,
        Self::Chill,
        Self::Sunder,
        Self::Vulnerable,
        Self::Weaken,
        Self::Thorns,
        Self::DamageBuff,
        Self::SpellBuff,
        Self::DefenceBuff,
        Self::AgilityBuff,
    ];

    /// Its word in a formula and its row in the content. The four buffs share one.
    pub fn id(self) -> &'static str {
        match self {
            Self::Burn => "burn",
            Self::Poison => "poison",
            Self::Bleed => "bleed",
            Self::Curse => "curse",
            Self::Regen => "regen",
            Self::Chill => "chill",
            Self::Sunder => "sunder",
            Self::Vulnerable => "vulnerable",
            Self::Weaken => "weaken",
            Self::Thorns => "thorns",
            Self::DamageBuff | Self::SpellBuff | Self::DefenceBuff | Self::AgilityBuff => "buff",
        }
    }

    pub fn ticks(self) -> bool {
        matches!(self, Self::Burn | Self::Poison | Self::Bleed | Self::Curse | Self::Regen)
    }

    /// A harmful status lands on the foe and can be cleansed. The others land on the caster.
    pub fn is_harmful(self) -> bool {
        self.element().is_some() || matches!(self, Self::Chill | Self::Sunder | Self::Vulnerable | Self::Weaken)
    }

    /// Whether armour soaks only a part of its ticks.
    pub fn pierces(self) -> bool {
        matches!(self, Self::Poison | Self::Bleed)
    }

    /// The element of a harmful tick.
    pub fn element(self) -> Option<Element> {
        match self {
            Self::Burn => Some(Element::Fire),
            Self::Poison => Some(Element::Nature),
            Self::Bleed => Some(Element::Physical),
            Self::Curse => Some(Element::Shadow),
            _ => None,
        }
    }

    /// The caster's stat that a tick scales from.
    pub fn tick_stat(self) -> Stat {
        if self.pierces() { Stat::Damage } else { Stat::Spell }
    }

    pub fn buff_of(stat: Stat) -> Option<Self> {
        match stat {
            Stat::Health => None,
            Stat::Damage => Some(Self::DamageBuff),
            Stat::Spell => Some(Self::SpellBuff),
            Stat::Defence => Some(Self::DefenceBuff),
            Stat::Agility => Some(Self::AgilityBuff),
        }
    }

    pub fn buffed_stat(self) -> Option<Stat> {
        Stat::ALL.into_iter().find(|&stat| Self::buff_of(stat) == Some(self))
    }

    fn bit(self) -> u16 {
        1 << self as u16
    }
}

/// A status with its strength and the rounds that it has left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Stack {
    pub status: Status,
    /// Health a round for a tick, percent for chill and sunder, points for a buff, and otherwise 0.
    pub strength: u32,
    pub rounds: u8,
}

/// The statuses on one fighter.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Stack>", into = "Vec<Stack>")]
pub struct Statuses {
    /// One bit for each status that is present. An absent status has no strength and no rounds.
    present: u16,
    strengths: [u32; COUNT],
    rounds: [u8; COUNT],
}

impl Statuses {
    pub fn has(&self, status: Status) -> bool {
        self.present & status.bit() != 0
    }

    pub fn strength(&self, status: Status) -> u32 {
        self.strengths[status as usize]
    }

    pub fn stack(&self, status: Status) -> Stack {
        Stack { status, strength: self.strength(status), rounds: self.rounds[status as usize] }
    }

    /// The statuses that are present now, in the order of [`Status::ALL`].
    pub fn present(&self) -> impl Iterator<Item = Status> + use<> {
        let mut bits = self.present;
        std::iter::from_fn(move || {
            let status = *Status::ALL.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(status)
        })
    }

    pub fn stacks(&self) -> impl Iterator<Item = Stack> {
        self.present().map(|status| self.stack(status))
    }

    pub fn harmful(&self) -> impl Iterator<Item = Status> + use<> {
        self.present().filter(|status| status.is_harmful())
    }

    /// Ticks add strength, up to `stack_cap` times the new application; modifiers add rounds. Nothing ever shrinks.
    pub fn apply(&mut self, new: Stack, stack_cap: u32) {
        let old = self.stack(new.status);
        let (strength, rounds) = if new.status.ticks() {
            let stacked = (old.strength + new.strength).min(stack_cap * new.strength);
            (stacked.max(old.strength), old.rounds.max(new.rounds))
        } else {
            (old.strength.max(new.strength), old.rounds.saturating_add(new.rounds))
        };
        self.set(Stack { status: new.status, strength, rounds });
    }

    /// Uses up one of the status's rounds.
    pub fn wear(&mut self, status: Status) {
        let old = self.stack(status);
        self.set(Stack { rounds: old.rounds.saturating_sub(1), ..old });
    }

    pub fn remove(&mut self, status: Status) {
        self.set(Stack { status, strength: 0, rounds: 0 });
    }

    fn set(&mut self, Stack { status, strength, rounds }: Stack) {
        let lasts = rounds > 0;
        self.present = if lasts { self.present | status.bit() } else { self.present & !status.bit() };
        self.strengths[status as usize] = if lasts { strength } else { 0 };
        self.rounds[status as usize] = rounds;
    }
}

impl From<Vec<Stack>> for Statuses {
    fn from(stacks: Vec<Stack>) -> Self {
        let mut statuses = Self::default();
        stacks.into_iter().for_each(|stack| statuses.set(stack));
        statuses
    }
}

impl From<Statuses> for Vec<Stack> {
    fn from(statuses: Statuses) -> Self {
        statuses.stacks().collect()
    }
}
