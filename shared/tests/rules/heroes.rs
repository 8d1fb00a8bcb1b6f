use crate::bout::*;
use shared::basics::Stat;

fn stats(race: &str, class: &str, level: u32) -> [u32; 5] {
    Stat::ALL.map(|stat| hero(race, class, level).stats[stat])
}

#[test]
fn the_off_stat_feeds_the_main_stat_and_health() {
    // Spell 11: 75% of it is 8 damage, and half of it 5 health.
    assert_eq!(stats("orc", "warrior", 1), [200 + 87 + 110 + 5, 86 + 110 + 8, 11, 62 + 65, 54 + 15]);
    // Damage 28: 21 spell and 14 health.
    assert_eq!(stats("gnome", "mage", 1), [200 + 49 + 60 + 14, 28, 99 + 130 + 21, 49 + 55, 75 + 55]);
}

#[test]
fn each_level_adds_five_percent_rounded_down() {
    // 402, 204, 11, 127 and 69, times 1.95.
    assert_eq!(stats("orc", "warrior", 20), [783, 397, 21, 247, 134]);
}

#[test]
fn levels_run_from_1_to_20_at_171_000_xp() {
    assert_eq!([0, 59, 60, 170_999, 171_000, u32::MAX].map(|xp| CONTENT.growth.curve.level(xp)), [1, 1, 2, 19, 20, 20]);
    assert_eq!([0, 1, 20, 21].map(|level| CONTENT.growth.curve.xp_for(level)), [None, Some(0), Some(171_000), None]);
}

#[test]
fn a_kit_is_four_class_skills_and_three_common_ones() {
    let kit = hero("elf", "rogue", 1).actions.into_iter().map(|action| format!("{} {}", action.id, action.cooldown));
    let expected = ["stab 0", "ambush 3", "expose 3", "smoke-bomb 3", "heavy-blow 3", "absolve 3", "flee 0"];
    assert_eq!(kit.collect::<Vec<_>>(), expected);
}
