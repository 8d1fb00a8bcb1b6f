//! A whole character of level 1.

use super::{CHECKED, RolledPiece, Roller, Trait, TraitKind};
use crate::basics::{ClassId, Dice, Fraction, GearSlot, RaceId, Seed, Stat, Stats, TraitId};
use crate::belongings::Form;
use crate::hero::Class;
use crate::maze::Derived;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Character {
    pub seed: Seed,
    pub name: String,
    pub race: RaceId,
    pub class: ClassId,
    pub level: u32,
    /// A frame, a temper and a birth.
    pub traits: Vec<TraitId>,
    /// That of the temper, tinged by the other traits.
    #[schema(example = "#b07a52")]
    pub colour: String,
    /// The stats of the race and class, each a little higher or lower.
    pub attributes: Stats,
    /// The attributes with the traits.
    pub modified_stats: Stats,
    /// The same, unless the equipment's bonus was asked for.
    pub final_stats: Stats,
    /// A piece for every slot.
    #[schema(value_type = BTreeMap<String, RolledPiece>)]
    pub equipment: BTreeMap<GearSlot, RolledPiece>,
    /// From the final stats.
    pub derived: Derived,
}

impl<'a> Roller<'a> {
    /// The bonus changes no roll: it only adds what is worn to the final stats.
    pub fn character(self, seed: Seed, equipment_bonus: bool) -> Character {
        let dice = &mut seed.dice("character");
        let (race, class) = (dice.pick(self.races).expect(CHECKED), dice.pick(self.classes).expect(CHECKED));
        let name = self.name(&race.id, dice).expect(CHECKED);
        let traits = TraitKind::ALL.map(|kind| self.trait_of(kind, dice).expect(CHECKED));
        let (build, spread) = (self.growth.stats(race, class, 1), self.rolls.spread_percent);
        let attributes = Stats::from_fn(|stat| scale(build[stat], dice.between(100 - spread, 100 + spread)));
        let modified_stats = Stats::from_fn(|stat| scale(attributes[stat], percent_with(&traits, stat)));
        let equipment = BTreeMap::from(GearSlot::SET.map(|slot| (slot, self.worn(slot, class, dice).expect(CHECKED))));
        let final_stats = modified_stats + equipment.values().filter(|_| equipment_bonus).map(|it| it.stats).sum();
        let [red, green, blue] = [0, 1, 2].map(|part| blend(&traits, part));
        Character {
            seed,
            name,
            race: race.id.clone(),
            class: class.id.clone(),
            level: 1,
            traits: traits.map(|it| it.id.clone()).into(),
            colour: format!("#{red:02x}{green:02x}{blue:02x}"),
            attributes,
            modified_stats,
            final_stats,
            equipment,
            derived: self.maze.rules.derive(final_stats, class.main_stat),
        }
    }

    fn name(self, race: &RaceId, dice: &mut impl Dice) -> Option<String> {
        let naming = self.rolls.names.iter().find(|naming| naming.race == *race).or(self.rolls.names.first())?;
        Some(format!("{}{}", dice.pick(&naming.starts)?, dice.pick(&naming.ends)?))
    }

    fn trait_of(self, kind: TraitKind, dice: &mut impl Dice) -> Option<&'a Trait> {
        dice.weighted(self.rolls.traits.iter().filter(|it| it.kind == kind).map(|it| (it, it.weight)))
    }

    /// The main hand holds something that serves the class's main stat, if any form does.
    fn worn(self, slot: GearSlot, class: &Class, dice: &mut impl Dice) -> Option<RolledPiece> {
        let grade = self.grade(dice);
        let suits = |form: &Form| {
            form.slots.contains(&slot) && (slot != GearSlot::MainHand || form.spends[class.main_stat] > 0)
        };
        let piece = self.gear.roll_among(grade, suits, dice).or_else(|| self.gear.roll_piece(grade, slot, dice));
        piece.map(|piece| self.describe(piece))
    }
}

/// The traits' gains and losses add up before they are applied.
fn percent_with(traits: &[&Trait], stat: Stat) -> u32 {
    let gains: u32 = traits.iter().filter(|it| it.raises == stat).map(|it| it.gain).sum();
    100 + gains - traits.iter().filter(|it| it.lowers == stat).map(|it| it.loss).sum::<u32>()
}

/// One of red, green and blue. A plain mean would make everyone grey, so the temper counts four times.
fn blend(traits: &[&Trait], part: usize) -> u32 {
    let weight = |it: &Trait| if it.kind == TraitKind::Temper { 4 } else { 1 };
    traits.iter().map(|it| weight(it) * u32::from(it.colour[part])).sum::<u32>()
        / traits.iter().map(|it| weight(it)).sum::<u32>()
}

/// To nearest, but a stat that is there never falls to nothing.
fn scale(stat: u32, percent: u32) -> u32 {
    (Fraction::whole(stat) * Fraction::percent(percent)).round().max(stat.min(1))
}
