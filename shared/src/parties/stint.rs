//! The record of many fights in little room. Fights with one setup differ only in their dice, which follow from their
//! numbers, and in what was pressed.

use super::{Melee, Member, Party, PartyCommand, PartyFight, PartySetup, Veteran};
use crate::basics::{Hasher, Secret, Timestamp};
use crate::skirmish::Timed;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A stint is closed at either of these, so that it stays small and new content comes into play.
const MAX_FIGHTS: u32 = 300;
const MAX_COMMANDS: usize = 200;

/// No player sees it, since its secret gives the dice of fights to come.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stint {
    pub setup: PartySetup,
    pub secret: Secret,
    pub since: Timestamp,
    /// When the latest of them ended.
    pub until: Timestamp,
    /// The fights that are over. The first has number 0.
    pub fights: u32,
    /// By number, of those that had any.
    pub commands: BTreeMap<u32, Vec<Timed<PartyCommand>>>,
}

/// One citizen's part in a stint.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct FightRecord {
    /// The number of its first fight among all of the citizen's, from 1.
    pub first: u64,
    pub ally: u8,
    pub stint: Stint,
}

impl Stint {
    pub fn new(setup: PartySetup, secret: Secret, since: Timestamp) -> Self {
        Self { setup, secret, since, until: since, fights: 0, commands: BTreeMap::new() }
    }

    pub fn is_full(&self) -> bool {
        self.fights >= MAX_FIGHTS || self.commands.values().map(Vec::len).sum::<usize>() >= MAX_COMMANDS
    }

    pub fn secret_of(&self, fight: u32) -> Secret {
        Secret(Hasher::new("party fight").digest(self.secret.0).number(fight).finish())
    }

    pub fn commands_of(&self, fight: u32) -> &[Timed<PartyCommand>] {
        self.commands.get(&fight).map_or(&[], Vec::as_slice)
    }

    /// Begins the next fight with the looks of those who are watching. Gives its number, and its end if nothing is pressed.
    pub fn begin(&mut self, looks: Vec<PartyCommand>) -> (u32, Melee) {
        let mut fight = self.fight(self.fights);
        looks.into_iter().for_each(|look| _ = fight.command(look, &mut |_, _| {}));
        let (commands, end) = (fight.timeline().commands().to_vec(), fight.finish(&[]).into_melee());
        self.commands.extend((!commands.is_empty()).then_some((self.fights, commands)));
        (self.fights, end)
    }

    /// At its start.
    pub fn fight(&self, number: u32) -> PartyFight<'_> {
        PartyFight::unchained(&self.setup, self.secret_of(number))
    }
}

impl FightRecord {
    /// A member's part so far in the party's stint, if they have seen any of its fights to the end.
    pub fn open(party: &Party, member: &Member, veteran: &Veteran) -> Option<Self> {
        let (ally, stint) = (member.ally?, party.stint.as_ref().filter(|stint| stint.fights > 0)?);
        Some(Self { first: veteran.fights + 1 - u64::from(stint.fights), ally, stint: stint.clone() })
    }

    /// The numbers of its fights among all of the citizen's.
    pub fn numbers(&self) -> std::ops::Range<u64> {
        self.first..self.first + u64::from(self.stint.fights)
    }

    /// The number in the stint of one of the citizen's fights.
    pub fn within(&self, number: u64) -> Option<u32> {
        self.numbers().contains(&number).then(|| (number - self.first) as u32)
    }
}
