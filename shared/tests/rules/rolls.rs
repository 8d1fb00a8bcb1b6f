use crate::bout::CONTENT;
use crate::content::edited;
use shared::basics::{GearSlot, Grade, Seed, Stat, Stats};
use shared::forge::{Commission, Spend};
use shared::rolls::{Character, TraitKind};
use std::collections::BTreeMap;

const MILLION: u64 = 1_000_000;

/// How often each thing came up.
#[derive(Default)]
struct Tally(BTreeMap<String, f64>);

impl Tally {
    fn add(&mut self, thing: &str) {
        *self.0.entry(thing.into()).or_default() += 1.0;
    }

    /// Within 4.5 standard deviations, which honest dice miss once in 150,000 times.
    #[track_caller]
    fn has(&self, thing: &str, chance: f64) {
        let (rolls, seen) = (self.0.values().sum::<f64>(), self.0.get(thing).copied().unwrap_or(0.0));
        let (expected, deviation) = (rolls * chance, (rolls * chance * (1.0 - chance)).sqrt());
        assert!((seen - expected).abs() <= 4.5 * deviation, "{thing}: {seen} times, and not {expected}");
    }
}

#[test]
fn a_million_items_follow_the_published_weights() {
    let (gear, [mut grades, mut forms, mut materials]) = (&CONTENT.gear, <[Tally; 3]>::default());
    for piece in (0..MILLION).map(|seed| CONTENT.roller().item(Seed(seed))) {
        grades.add(piece.grade.letter());
        forms.add(piece.form.as_ref());
        materials.add(piece.material.as_ref());
    }
    let weights = CONTENT.rolls.grade_weights.map(f64::from);
    let of_grade = |grade: Grade| weights[grade as usize] / weights.iter().sum::<f64>();
    Grade::ALL.into_iter().for_each(|grade| grades.has(grade.letter(), of_grade(grade)));

    let of_slot =
        |slot| gear.forms.iter().filter(|it| it.slots.contains(slot)).map(|it| f64::from(it.weight)).sum::<f64>();
    let mut of_stuff = BTreeMap::<_, f64>::new();
    for form in gear.forms.iter() {
        let chance = form.slots.iter().map(|slot| f64::from(form.weight) / of_slot(slot) / 7.0).sum();
        forms.has(form.id.as_ref(), chance);
        *of_stuff.entry(&form.stuff).or_default() += chance;
    }
    for material in gear.materials.iter() {
        let rivals = |grade| {
            gear.materials.iter().filter(|it| it.stuff == material.stuff && (it.from..=it.to).contains(&grade)).count()
        };
        let own = Grade::ALL.into_iter().filter(|grade| (material.from..=material.to).contains(grade));
        let chance: f64 = own.map(|grade| of_grade(grade) / rivals(grade) as f64).sum();
        materials.has(material.id.as_ref(), chance * of_stuff[&material.stuff]);
    }
}

#[test]
fn a_million_crafts_follow_the_odds_in_their_replies() {
    for (batch, orbs) in (0..).zip([1, 60, 1000, 15_625]) {
        let (commission, mut grades) =
            (Commission { spend: Spend::Orbs(orbs), slot: None, form: None }, Tally::default());
        let craft = |seed| CONTENT.roller().craft(Seed(seed), &commission).unwrap();
        (0..MILLION / 4).for_each(|seed| grades.add(craft(4 * seed + batch).piece.grade.letter()));
        craft(0).odds.iter().for_each(|chance| grades.has(chance.grade.letter(), chance.exact.parse().unwrap()));
    }
}

fn characters() -> impl Iterator<Item = Character> {
    (0..20_000).map(|seed| CONTENT.roller().character(Seed(seed), false))
}

#[test]
fn builds_are_all_as_likely_and_traits_follow_their_weights() {
    let [mut builds, mut traits] = <[Tally; 2]>::default();
    for character in characters() {
        builds.add(&format!("{} {}", character.race, character.class));
        character.traits.iter().for_each(|id| traits.add(id.as_ref()));
    }
    CONTENT.builds().for_each(|(race, class)| builds.has(&format!("{} {}", race.id, class.id), 1.0 / 72.0));
    for kind in TraitKind::ALL {
        let rivals = || CONTENT.rolls.traits.iter().filter(move |it| it.kind == kind);
        let all: u32 = rivals().map(|it| it.weight).sum();
        rivals().for_each(|it| traits.has(it.id.as_ref(), f64::from(it.weight) / f64::from(all) / 3.0));
    }
}

#[test]
fn a_character_is_its_build_within_a_tenth_then_its_traits_and_is_armed_for_its_class() {
    for character in characters().take(2000) {
        let class = &CONTENT.classes[&character.class];
        let build = CONTENT.growth.stats(&CONTENT.races[&character.race], class, 1);
        for stat in Stat::ALL {
            assert!(character.attributes[stat].abs_diff(build[stat]) <= (build[stat] + 5) / 10);
            let traits = character.traits.iter().map(|id| &CONTENT.rolls.traits[id]);
            let percent = traits.fold(100, |sum, it| {
                sum + it.gain * u32::from(it.raises == stat) - it.loss * u32::from(it.lowers == stat)
            });
            assert_eq!(character.modified_stats[stat], (character.attributes[stat] * percent + 50) / 100);
        }
        assert!(GearSlot::SET.iter().all(|slot| character.equipment[slot].slots.contains(slot)));
        assert!(CONTENT.gear.forms[&character.equipment[&GearSlot::MainHand].form].spends[class.main_stat] > 0);
    }
}

#[test]
fn final_stats_are_the_modified_ones_unless_the_bonus_adds_the_equipment() {
    let [plain, geared] = [false, true].map(|bonus| CONTENT.roller().character(Seed(7), bonus));
    let worn: Stats = plain.equipment.values().map(|piece| piece.stats).sum();
    assert_eq!((plain.final_stats, geared.final_stats), (plain.modified_stats, plain.modified_stats + worn));
    assert!(geared.derived.max_health > plain.derived.max_health);
    assert_eq!(Character { final_stats: plain.final_stats, derived: plain.derived, ..geared }, plain);
}

#[test]
fn the_content_version_follows_the_tables_that_rolls_use_and_no_others() {
    let is_same = |file, old, new| edited(&[(file, old, new)]).unwrap().version == CONTENT.version;
    assert!(!is_same("rolls.toml", "[5000,", "[5001,") && !is_same("races.toml", "health = 70", "health = 71"));
    assert!(
        !is_same("maze.toml", "loops = 4", "loops = 5") && !is_same("forge.toml", "candidates = 3", "candidates = 4")
    );
    assert!(
        is_same("rules.toml", "fatigueRound = 16", "fatigueRound = 17")
            && is_same("rolls.toml", "# The public", "# Our")
    );
}
