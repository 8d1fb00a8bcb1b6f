//! One of a scenario's two fighters.

use super::{id, listed};
use crate::adventure::flask;
use crate::basics::{Grade, ItemId, Lot};
use crate::content::Content;
use crate::duel::policy::Policy;
use crate::duel::{Fighter, Identity, MAX_STRENGTH_PERCENT, Side};
use serde::{Deserialize, Serialize};
use std::fmt::Display;
use unicode_normalization::UnicodeNormalization;

/// A race and a class, or a monster.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Part {
    pub name: Option<String>,
    pub champion: Option<bool>,
    pub race: Option<String>,
    pub class: Option<String>,
    pub level: Option<u32>,
    pub monster: Option<String>,
    pub strength: Option<u32>,
    pub health: Option<u32>,
    pub gear: Option<Vec<String>>,
    /// One entry for each dose.
    pub potions: Option<Vec<String>>,
    pub commands: Option<Vec<String>>,
    /// The policy that plays on when the commands run out.
    pub bot: Option<String>,
}

impl Part {
    pub(super) fn of(fighter: &Fighter) -> Self {
        let doses = fighter.flasks.iter().flat_map(|flask| vec![flask.action.id.to_string(); flask.doses.into()]);
        let mut part = Self {
            health: Some(fighter.health).filter(|&health| health < fighter.stats.health),
            gear: listed(fighter.gear.iter().map(ItemId::to_string)),
            potions: listed(doses),
            ..Self::default()
        };
        if let Some((race, class)) = fighter.identity.build() {
            (part.race, part.class, part.level) =
                (Some(race.to_string()), Some(class.to_string()), Some(fighter.level));
        }
        match &fighter.identity {
            Identity::Hero { name, .. } => part.name = Some(name.clone()),
            Identity::Champion { .. } => part.champion = Some(true),
            Identity::Monster { id, strength } => {
                (part.monster, part.strength) = (Some(id.to_string()), Some(*strength))
            }
        }
        part
    }

    pub(super) fn fighter(&self, content: &Content, side: Side) -> Result<Fighter, String> {
        let fighter = match (&self.monster, &self.race, &self.class) {
            (None, Some(race), Some(class)) if self.strength.is_none() => {
                self.hero(content, side, &id(race), &id(class))?
            }
            (Some(monster), None, None) => self.monster(content, &id(monster))?,
            _ => return Err("give either a race and a class, or a monster and perhaps its strength".into()),
        };
        Ok(Fighter { health: self.health.unwrap_or(fighter.stats.health), ..fighter })
    }

    fn monster(&self, content: &Content, monster: &str) -> Result<Fighter, String> {
        let Self { monster: name, strength, health, .. } = self.clone();
        if *self != (Self { monster: name, strength, health, ..Self::default() }) {
            return Err("a monster has only a strength and a health, since the dice choose for it".into());
        }
        let strength = Some(strength.unwrap_or(100)).filter(|strength| (1..=MAX_STRENGTH_PERCENT).contains(strength));
        let strength = strength.ok_or(format!("the strength must be from 1 to {MAX_STRENGTH_PERCENT}"))?;
        Ok(content
            .monsters
            .get(&monster.into())
            .ok_or_else(|| unknown("monster", monster))?
            .fighter(&content.skills, strength))
    }

    fn hero(&self, content: &Content, side: Side, race: &str, class: &str) -> Result<Fighter, String> {
        let race = content.races.get(&race.into()).ok_or_else(|| unknown("race", race))?;
        let class = content.classes.get(&class.into()).ok_or_else(|| unknown("class", class))?;
        let level = Some(self.level.unwrap_or(1)).filter(|&level| content.growth.curve.xp_for(level).is_some());
        let level = level.ok_or(format!("the level must be from 1 to {}", content.growth.curve.top_level()))?;
        let name = self.name.clone().unwrap_or_else(|| format!("{} {}", side.id(), class.id));
        let mut hero = content.plain_fighter(&name.nfc().collect::<String>(), (race, class), level, None);
        if self.champion == Some(true) {
            hero.identity = Identity::Champion { race: race.id.clone(), class: class.id.clone() };
        }
        for piece in self.gear.iter().flatten().map(|piece| piece_id(piece)) {
            let found = content.catalogue().find(&piece).ok().filter(|item| item.gear.is_some());
            hero.stats = hero.stats + found.ok_or_else(|| unknown("piece of gear", &piece))?.stats();
            hero.gear.push(piece);
        }
        for potion in self.potions.iter().flatten().map(|potion| ItemId::from(id(potion).as_str())) {
            let dose = content.items.get(&potion).and_then(|item| flask(&Lot::new(&potion, 1), item.potion?));
            let dose = dose.ok_or_else(|| unknown("potion", &potion))?;
            match hero.flasks.iter_mut().find(|flask| flask.action == dose.action) {
                Some(flask) => flask.doses = flask.doses.saturating_add(1),
                None => hero.flasks.push(dose),
            }
        }
        Ok(hero)
    }

    pub(super) fn policy(&self) -> Result<Option<Policy>, String> {
        let named = |name: &String| serde_json::from_value(id(name).into()).map_err(|_| unknown("bot", name));
        self.bot.as_ref().map(named).transpose()
    }
}

/// The grade in a generated piece's id is a capital.
fn piece_id(text: &str) -> ItemId {
    let spelled = |id: String, grade: Grade| {
        id.replace(&format!(".{}.", grade.letter().to_lowercase()), &format!(".{}.", grade.letter()))
    };
    Grade::ALL.into_iter().fold(id(text), spelled).as_str().into()
}

fn unknown(kind: &str, id: impl Display) -> String {
    format!("there is no {kind} called {id}")
}
