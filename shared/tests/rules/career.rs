//! The pace of the whole game, as a bot finds it at 400 commands a day.

use crate::bout::CONTENT;
use shared::bot::{DayReport, Plan, career};

fn thirty_days(crafts: bool) -> Vec<DayReport> {
    let (race, class) = ("human".into(), "warrior".into());
    career(&CONTENT, &Plan { race, class, seed: 1, days: 30, commands_a_day: 400, crafts }).unwrap()
}

fn takings(days: &[DayReport]) -> (u64, u64) {
    days.iter().fold((0, 0), |(raw, crafted), day| (raw + day.sold_raw, crafted + day.sold_crafted))
}

#[test]
fn the_bot_beats_the_overlord_between_days_7_and_30_is_never_stuck_and_earns_most_by_crafting() {
    let days = thirty_days(true);
    let triumph = days.iter().find(|day| day.beaten.contains_key(&"overlord".into())).map(|day| day.day);
    assert!(triumph.is_some_and(|day| (7..=30).contains(&day)), "{triumph:?}");
    assert_eq!(days[29].quests, 21);
    let wins_a_day = days.iter().map(|day| day.wins).sum::<u32>() / 30;
    assert!(wins_a_day.abs_diff(CONTENT.wages.wins_a_day) <= 5, "{wins_a_day}");
    assert_eq!(days.iter().find(|day| day.idle > 0 || day.wins == 0 || day.wealth == 0), None);

    let ((raw, crafted), (all_raw, for_quests)) = (takings(&days), takings(&thirty_days(false)));
    assert!(crafted > raw, "{crafted} for crafted goods and {raw} for raw ones");
    assert!(
        raw + crafted > all_raw + for_quests,
        "{raw} + {crafted} with crafting and {all_raw} + {for_quests} without"
    );
}
