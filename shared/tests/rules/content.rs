use crate::bout::CONTENT;
use shared::basics::{Faults, Stat, Stats};
use shared::content::{BUILT_IN_FILES, Content, ContentFile};
use shared::duel::Clause;
use std::collections::BTreeSet;

/// The content with some text replaced in some files.
pub fn edited(edits: &[(&str, &str, &str)]) -> Result<Content, Faults> {
    let mut texts: Vec<_> = BUILT_IN_FILES.iter().map(|file| (file.name, file.text.to_owned())).collect();
    for (name, old, new) in edits {
        let (_, text) = texts.iter_mut().find(|(file, _)| file == name).unwrap();
        assert!(text.contains(old), "{name} has no {old}");
        *text = text.replace(old, new);
    }
    let files: Vec<_> = texts.iter().map(|(name, text)| ContentFile { name, text }).collect();
    Content::patched(&files)
}

fn faults(edits: &[(&str, &str, &str)]) -> Vec<String> {
    edited(edits).err().unwrap_or_default().0
}

#[test]
fn the_built_in_content_is_sound_and_complete() {
    assert_eq!(faults(&[]), [""; 0]);
    assert_eq!(
        CONTENT.ids().into_iter().map(|(_, ids)| ids.len()).collect::<Vec<_>>(),
        [
            8, 9, 68, 11, 17, 24, 8, 684, 83, 13, 9, 88, 7, 21, 24, 8, 7, 2, 3, 35, 15, 3, 4, 46, 4, 4, 18, 4, 31, 21,
            7, 8, 8, 6, 42, 1, 5, 3, 20, 9, 8, 9
        ]
    );
}

/// Stored heroes, duels and replays name these. A new id is added to the list; none is ever taken off it.
#[test]
fn ids_are_permanent() {
    let listed: BTreeSet<_> = include_str!("permanent-ids.txt").lines().map(String::from).collect();
    let present =
        CONTENT.ids().into_iter().flat_map(|(table, ids)| ids.into_iter().map(move |id| format!("{table} {id}")));
    assert_eq!(listed.symmetric_difference(&present.collect()).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_race_and_class_spends_300_points() {
    let points = |stats: Stats| Stat::ALL.into_iter().map(|stat| stats[stat]).sum::<u32>();
    assert!(CONTENT.builds().all(|(race, class)| [race.stats, class.stats].map(points) == [300; 2]));
}

#[test]
fn every_action_has_its_own_icon() {
    assert_eq!(CONTENT.skills.iter().map(|skill| &skill.icon).collect::<BTreeSet<_>>().len(), 68);
}

#[test]
fn monsters_span_levels_1_to_8_and_elites_9_to_20_with_29_moves_of_their_own() {
    let levels = |elite| -> BTreeSet<_> {
        CONTENT.monsters.iter().filter(|monster| monster.elite == elite).map(|monster| monster.level).collect()
    };
    assert_eq!(levels(false), (1..=8).collect());
    assert_eq!((levels(true).first(), levels(true).last()), (Some(&9), Some(&20)));
    assert!(CONTENT.monsters.iter().all(|monster| (2..=4).contains(&monster.moves.len()) && monster.marbles <= 25));
    let moves: BTreeSet<_> = CONTENT.monsters.iter().flat_map(|monster| &monster.moves).map(|it| &it.skill).collect();
    assert_eq!(moves.len(), 29);
}

#[test]
fn some_monster_moves_outlast_their_cooldown_and_so_stack() {
    let stacks = |clause: &Clause| matches!(clause, Clause::Tick { rounds: 2.., .. });
    let moves = CONTENT.monsters.iter().flat_map(|monster| &monster.moves).map(|choice| &CONTENT.skills[&choice.skill]);
    assert!(moves.filter(|skill| skill.cooldown == 0 && skill.formula.clauses().iter().any(stacks)).count() >= 3);
}

#[test]
fn content_survives_the_trip_to_the_client() {
    assert_eq!(serde_json::from_str::<Content>(&serde_json::to_string(&*CONTENT).unwrap()).unwrap(), *CONTENT);
}

#[test]
fn every_fault_is_listed_at_once() {
    let found = faults(&[
        ("classes.toml", "\"rend\"", "\"rent\""),
        ("races.toml", "\"orc\"", "\"elf\""),
        ("rules.toml", "stackCap = 2", "stackCap = 0"),
    ]);
    let expected = [
        "the duel's stack cap is 0, but must be from 1 to 5",
        "races: the id \"elf\" is used twice",
        "class warrior names \"rent\", which does not exist",
        "rolls.names names \"orc\", which does not exist",
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_faulty_formula_is_placed_in_its_file_and_in_itself() {
    let skills = BUILT_IN_FILES.iter().find(|file| file.name == "skills.toml").unwrap().text;
    let line = skills.lines().position(|line| line.contains("dmg:270 bleed:74:3")).unwrap() + 1;
    let found = faults(&[("skills.toml", "bleed:74:3", "bleed:74"), ("races.toml", "health = 70", "health = -70")]);
    assert!(found[0].starts_with("races.toml, line "), "{found:?}");
    assert!(found[1].starts_with(&format!("skills.toml, line {line}, column ")), "{found:?}");
    assert!(found[1].contains("character 17 of the formula"), "{found:?}");
}

#[test]
fn a_misspelt_key_is_a_fault_and_not_a_default() {
    let found = faults(&[("fields.toml", "lair = true", "liar = true")]);
    assert_eq!(found, ["fields.toml: there is no such key as fieldTypes.22.liar"]);
}

#[test]
fn removing_an_id_is_a_fault() {
    let renamed = ["races.toml", "rolls.toml"].map(|file| (file, "\"orc\"", "\"ork\""));
    assert_eq!(faults(&renamed), ["races: the permanent id \"orc\" is missing"]);
}

#[test]
fn a_broken_map_is_a_fault() {
    assert!(faults(&[("kingdom.toml", "'~~~~", "'~~~ж")]).iter().any(|fault| fault.contains("the symbol 'ж'")));
    assert!(faults(&[("kingdom.toml", "'~~~~", "'.~~~")]).iter().any(|fault| fault.contains("cut off from the start")));
}

#[test]
fn a_good_that_cannot_be_had_or_is_priced_by_hand_is_a_fault() {
    let endless = "recipes = [\n{ id = \"iron-sword\", craft = \"smithing\", inputs = { iron-sword = 1 } },";
    let cases = [
        (("recipes.toml", "recipes = [", endless), "item iron-sword: there is no way to come by it"),
        (("recipes.toml", "{ flax = 2 }", "{ linen = 2 }"), "item thread: there is no way to come by it"),
        (("recipes.toml", "{ flax = 2 }", "{ flex = 2 }"), "recipe thread names \"flex\", which does not exist"),
        (("recipes.toml", "{ flax = 2 }", "{ flax = 0 }"), "recipe thread: the number of flax is 0"),
        (("items.toml", "icon = \"flax\"", "worth = 9, icon = \"flax\""), "item flax: its worth is worked out"),
        (("gathering.toml", "percent = 50", "percent = 90"), "the sum of its percentages is 110"),
        (("homestead.toml", "birch-plank = 2", "birch-log = 2"), "building garden: birch-log is not a crafted good"),
        (("mine.toml", "x = 23, y = 12", "x = 23, y = 11"), "entrance highmark-adit: nobody can stand there"),
        (("gambling.toml", "150, 60]", "60, 150]"), "a less likely guess must pay more"),
        (("quests.toml", "of = \"wolf\"", "of = \"flax\""), "quest wolves: the feat win cannot be of \"flax\""),
    ];
    for (edit, fault) in cases {
        let found = faults(&[edit]);
        assert!(found.iter().any(|found| found.contains(fault)), "{found:?}");
    }
}
