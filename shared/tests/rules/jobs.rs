//! Work while away.

use crate::bout::CONTENT;
use crate::outpost::*;
use serde_json::json;
use shared::basics::{AccountId, Decimal, GearSlot, HeroId, Timestamp};
use shared::endpoints::trades::*;
use shared::ledger::{Holder, Pocket, Store};
use shared::training::Discipline::{self, *};

#[test]
fn a_go_takes_a_minute_and_a_trades_own_skills_are_a_fifth_faster() {
    let mut outpost = calm(&["miner", "builder"]);
    outpost.works(1, "log-pine").works(2, "log-pine").pass(100);
    assert_eq!([1, 2].map(|it| outpost.count(it, "log-pine")), [100, 120]);
    assert_eq!([1, 2].map(|it| outpost.xp(it, Woodcutting)), [100 * 1100, 120 * 1100]);
}

#[test]
fn a_tool_a_station_a_potion_and_the_city_add_to_the_speed() {
    let mut outpost = calm(&["builder"]);
    outpost
        .knows(1, Discipline::Construction, 75)
        .racks(1, "hammer-rune")
        .racks(1, "workbench-pine")
        .racks(1, "axe-rune")
        .built("lumber-shed", 2);
    outpost.has(1, "potion-construction-2", 1).has(1, "log-pine", 500);
    outpost.does::<ChoosePotion>(1, json!({ "discipline": "construction", "potion": "potion-construction-2" }));
    assert_eq!(outpost.rate(1, "plank-pine").speed_percent, 100 + 20 + 60 + 15 + 15 + 2 * 4);
    outpost.works(1, "plank-pine").pass(10);
    assert_eq!(outpost.count(1, "log-pine"), 500 - 21);
}

#[test]
fn a_tool_is_racked_and_works_only_from_the_level_of_its_tier() {
    let mut outpost = calm(&["ranger"]);
    assert_eq!(
        outpost.has(1, "pickaxe-iron", 1).refusal::<RackItem>(1, json!({ "item": "pickaxe-iron" })),
        "discipline-too-low"
    );
    // As when another hero of the account has racked it.
    assert_eq!(outpost.racks(1, "pickaxe-iron").rate(1, "fieldstone").speed_percent, 100);
    assert_eq!(outpost.knows(1, Mining, 15).rate(1, "fieldstone").speed_percent, 124);
}

#[test]
fn a_queued_job_does_not_wait_for_a_smithy_that_is_not_built() {
    let mut outpost = calm(&["miner"]);
    outpost.knows(1, Discipline::Smithing, 15).has(1, "bar-iron", 5).works(1, "thatch");
    outpost.does::<QueueJob>(1, make("hardware-iron"));
    outpost.does::<StopJob>(1, json!({}));
    assert_eq!((outpost.stoppages(1), &outpost.citizen(1).job), (vec![(0, "no-smithy")], &None));
}

#[test]
fn dealing_with_a_threat_only_interrupts_a_job_and_each_says_when_it_ends() {
    let mut outpost = calm(&["miner"]);
    let minutes_left = |outpost: &Outpost| {
        let rest = outpost.citizen(1).job.as_ref().unwrap().rest();
        outpost.outing(1).consult(|worker| worker.rate(&rest)).unwrap().minutes_to_finish
    };
    outpost.has(1, "log-pine", 99).does::<BeginJob>(1, json!({ "task": make("plank-pine")["task"], "amount": 50 }));
    assert_eq!(minutes_left(outpost.pass(10)), Some(40));
    outpost.suffers("wolves", &[]).does::<BeginJob>(1, json!({ "task": { "kind": "quell", "threat": "wolves" } }));
    assert_eq!(minutes_left(&outpost), Some(30));
    assert_eq!(outpost.pass(DAY).stoppages(1), [(40, "job-done"), (80, "job-done")]);
    assert_eq!(outpost.citizen(1).report.used, [("log-pine".into(), 50)].into());
}

#[test]
fn the_rate_says_what_an_hour_brings_and_when_the_next_level_comes() {
    let mut outpost = calm(&["builder"]);
    let rate = outpost.knows(1, Woodcutting, 10).rate(1, "log-pine");
    assert_eq!((rate.an_hour, rate.xp_an_hour), (Decimal::from_hundredths(7200), Decimal::from_hundredths(7920)));
    // Level 11 is 118 points away.
    assert_eq!(rate.minutes_to_level, Some(90));
    assert_eq!(outpost.works(1, "log-pine").pass(89).level(1, Woodcutting), 10);
    assert_eq!(outpost.pass(1).level(1, Woodcutting), 11);
}

#[test]
fn work_rests_after_24_hours_and_goes_on_with_the_next_command() {
    let mut outpost = calm(&["miner"]);
    outpost.works(1, "log-pine").pass(3 * DAY);
    assert_eq!((outpost.count(1, "log-pine"), outpost.stoppages(1)), (1440, vec![(DAY, "job-unattended")]));
    let report = &outpost.citizen(1).report;
    assert_eq!((report.made[&"log-pine".into()], report.levels[&Woodcutting]), (1440, 15));
    outpost.does::<CheckIn>(1, json!({}));
    assert!(outpost.citizen(1).report.is_empty());
    assert_eq!(outpost.pass(5).count(1, "log-pine"), 1445);
}

#[test]
fn supplies_for_ten_give_ten_and_a_reason_and_then_the_next_job_begins() {
    let mut outpost = calm(&["miner"]);
    outpost.has(1, "log-pine", 10).works(1, "plank-pine").does::<QueueJob>(1, make("thatch"));
    outpost.pass(1000);
    assert_eq!(outpost.holds(bank(1)), "10 plank-pine, 989 thatch");
    assert_eq!(outpost.stoppages(1), [(11, "lacks-materials")]);
}

#[test]
fn a_queued_job_may_use_what_the_one_before_it_makes_and_says_so_if_it_cannot_begin() {
    let mut outpost = calm(&["miner", "miner"]);
    for (citizen, next) in [(1, "plank-pine"), (2, "plank-oak")] {
        outpost.does::<BeginJob>(citizen, json!({ "task": { "kind": "make", "item": "log-pine" }, "amount": 5 }));
        outpost.does::<QueueJob>(citizen, make(next));
    }
    outpost.pass(8);
    assert_eq!(outpost.holds(bank(1)), "2 log-pine, 3 plank-pine");
    assert_eq!(outpost.stoppages(2), [(5, "job-done"), (5, "discipline-too-low")]);
}

#[test]
fn a_job_without_its_level_tool_smithy_or_materials_has_its_own_refusal() {
    let mut outpost = calm(&["miner"]);
    let refusal = |outpost: &mut Outpost, item| outpost.refusal::<BeginJob>(1, make(item));
    assert_eq!(refusal(&mut outpost, "bread"), "unknown-job");
    assert_eq!(refusal(&mut outpost, "trophy-2"), "unknown-job");
    assert_eq!(refusal(&mut outpost, "hardware-steel"), "discipline-too-low");
    assert_eq!(refusal(outpost.knows(1, Smithing, 30), "hardware-steel"), "no-tool");
    assert_eq!(refusal(outpost.racks(1, "chisel-copper").built("smithy", 1), "hardware-steel"), "no-smithy");
    assert_eq!(refusal(outpost.built("smithy", 2), "hardware-steel"), "lacks-materials");
    outpost.has(1, "bar-steel", 1).works(1, "hardware-steel");
    assert_eq!(outpost.refusal::<BeginJob>(2, make("thatch")), "not-a-citizen");
    assert_eq!(outpost.refusal::<DropNextJob>(1, json!({})), "no-job");
}

#[test]
fn one_craft_in_ten_of_a_trades_own_is_doubled_and_no_other() {
    let mut outpost = calm(&["builder", "miner"]);
    outpost.has(1, "log-pine", 1000).has(2, "log-pine", 1000).works(1, "plank-pine").works(2, "plank-pine").pass(DAY);
    // Three standard deviations of 1,000 chances of a tenth are 28.
    assert!((1072..=1128).contains(&outpost.count(1, "plank-pine")));
    assert_eq!(outpost.count(2, "plank-pine"), 1000);
}

#[test]
fn a_rock_turns_up_its_gem_one_time_in_fifty_and_twice_as_often_for_a_miner() {
    let mut outpost = calm(&["builder", "miner"]);
    for _ in 0..5 {
        outpost.works(1, "ore-copper").works(2, "ore-copper").pass(DAY);
    }
    // Of 7,200 and 8,640 goes, within three standard deviations.
    assert!((108..=180).contains(&outpost.count(1, "gem-quartz")));
    assert!((291..=400).contains(&outpost.count(2, "gem-quartz")));
}

#[test]
fn starting_a_job_again_rolls_nothing_anew() {
    let mut steady = calm(&["builder"]);
    let mut restless = steady.has(1, "ore-copper", 1000).clone();
    steady.works(1, "gem-quartz").pass(400);
    (0..200).for_each(|_| _ = restless.works(1, "gem-quartz").pass(2));
    assert_eq!(restless.holds(bank(1)), steady.holds(bank(1)));
    assert!((15..=45).contains(&steady.count(1, "gem-quartz")));
}

#[test]
fn a_homesteader_farms_one_crop_30_percent_faster_or_two_at_20() {
    let mut outpost = calm(&["homesteader", "homesteader", "miner"]);
    let both = |second| json!({ "task": { "kind": "make", "item": "thatch", "second": second } });
    outpost.works(1, "thatch").does::<BeginJob>(2, both("barley"));
    outpost.pass(100);
    assert_eq!([1, 2].map(|it| outpost.holds(bank(it))), ["130 thatch", "60 barley, 60 thatch"]);
    assert_eq!(outpost.refusal::<BeginJob>(3, both("barley")), "one-plot");
    assert_eq!(outpost.refusal::<BeginJob>(1, both("log-pine")), "one-plot");
}

#[test]
fn a_flask_lasts_fifty_goes_and_the_next_comes_from_the_bank() {
    let mut outpost = calm(&["miner"]);
    let choice = |discipline| json!({ "discipline": discipline, "potion": "potion-woodcutting-4" });
    assert_eq!(outpost.refusal::<ChoosePotion>(1, choice("woodcutting")), "lacks-materials");
    assert_eq!(outpost.has(1, "potion-woodcutting-4", 2).refusal::<ChoosePotion>(1, choice("mining")), "wrong-potion");
    outpost.does::<ChoosePotion>(1, choice("woodcutting"));
    // At 125%, two flasks last 80 minutes.
    assert_eq!(outpost.works(1, "log-pine").pass(40).holds(bank(1)), "50 log-pine, 1 potion-woodcutting-4");
    assert_eq!(outpost.pass(60).holds(bank(1)), "120 log-pine");
}

#[test]
fn a_crafting_potion_keeps_the_materials_of_some_goes() {
    let mut outpost = calm(&["miner"]);
    outpost.has(1, "potion-tailoring-6", 20).has(1, "fibre-flax", 2000);
    outpost.does::<ChoosePotion>(1, json!({ "discipline": "tailoring", "potion": "potion-tailoring-6" }));
    assert_eq!(outpost.works(1, "cloth-flax").pass(1000).count(1, "cloth-flax"), 1000);
    // 35% of 1,000, within three standard deviations.
    assert!((1305..=1395).contains(&outpost.count(1, "fibre-flax")));
}

#[test]
fn a_worn_trinket_adds_experience() {
    let mut outpost = calm(&["miner"]);
    outpost.stock(Holder::Hero(HeroId(1), Pocket::Worn(GearSlot::Trinket)), "trinket-of-learning-emerald", 1);
    assert_eq!(outpost.works(1, "thatch").pass(10).xp(1, Farming), 10 * 1210);
}

#[test]
fn what_a_full_bank_cannot_take_goes_to_the_stockpile_or_stops_the_job() {
    let mut outpost = calm(&["miner", "miner"]);
    outpost.does::<ChooseOverflow>(2, json!({ "overflow": "stop" }));
    for citizen in [1, 2] {
        outpost.has(citizen, "thatch", 990).fills_bank(citizen).works(citizen, "thatch");
    }
    outpost.pass(30);
    assert_eq!([1, 2].map(|it| outpost.count(it, "thatch")), [1000, 1000]);
    assert_eq!((outpost.holds(Holder::Stockpile).as_str(), outpost.citizen(1).report.spilled), ("20 thatch", 20));
    assert_eq!(outpost.stoppages(2), [(11, "bank-full")]);
}

#[test]
fn a_craft_may_use_the_slot_that_it_frees_and_a_find_without_room_becomes_a_parcel() {
    let mut outpost = calm(&["miner", "ranger"]);
    (1..=2).for_each(|citizen| outpost.does::<ChooseOverflow>(citizen, json!({ "overflow": "stop" })));
    outpost.has(1, "log-pine", 1).fills_bank(1).works(1, "plank-pine");
    outpost.has(2, "hide-deer", 1).fills_bank(2).works(2, "hide-deer").pass(50);
    assert_eq!((outpost.count(1, "plank-pine"), outpost.count(2, "hide-deer")), (1, 61));
    let parcels = outpost.books.count(Holder::Citizen(AccountId(2), Store::Parcels), &"game-meat".into());
    assert_eq!((parcels > 0, outpost.citizen(2).report.made[&"game-meat".into()]), (true, parcels));
    assert_eq!(outpost.refusal::<CollectParcels>(2, json!({})), "bank-full");
    outpost.has(2, "ancient-tile", 0).does::<CollectParcels>(2, json!({}));
    assert_eq!(outpost.count(2, "game-meat"), parcels);
}

#[test]
fn a_clock_that_steps_back_pays_nothing_twice() {
    let mut outpost = calm(&["miner"]);
    outpost.works(1, "thatch");
    for hours in [8, 0, 8] {
        outpost.frontier.advance(Timestamp(hours * 3600), outpost.content.frontier(), &mut outpost.books).unwrap();
        assert_eq!(outpost.count(1, "thatch"), 480);
    }
}

#[test]
fn a_trade_is_changed_at_most_once_a_week() {
    let mut outpost = calm(&["miner"]);
    outpost.does::<ChangeTrade>(1, json!({ "trade": "ranger" }));
    assert_eq!(outpost.pass(7 * DAY - 1).refusal::<ChangeTrade>(1, json!({ "trade": "miner" })), "trade-bound");
    outpost.pass(1).does::<ChangeTrade>(1, json!({ "trade": "miner" }));
    assert_eq!(outpost.refusal::<ChangeTrade>(1, json!({ "trade": "pirate" })), "unknown-trade");
}

/// The level after each day of the best open rung of a ladder, with its tier's tool from the second day on.
fn idle_career(trade: &str, discipline: Discipline, ladder: &str, tool: &str) -> Vec<u32> {
    let rung = |kind: &str, tier| {
        let is_it =
            |ware: &shared::belongings::Ware| ware.tier == tier && ware.ladder.as_ref().is_some_and(|it| it[0] == kind);
        CONTENT.items.iter().find(|item| item.ware.as_ref().is_some_and(is_it)).unwrap().id.to_string()
    };
    let mut outpost = Outpost::new(&CONTENT, 1, &[trade]);
    let day = |day| {
        let tier = CONTENT.trades.tier_at(outpost.level(1, discipline));
        (1..tier)
            .for_each(|lower| _ = outpost.stock(Holder::Citizen(AccountId(1), Store::Rack), &rung(tool, lower), 0));
        if day > 0 {
            outpost.racks(1, &rung(tool, tier));
        }
        // Somebody deals with the threats.
        outpost.frontier.commons.city.happenings.retain(|it| it.goes_left == 0);
        outpost.works(1, &rung(ladder, tier)).pass(DAY).level(1, discipline)
    };
    (0..70).map(day).collect()
}

#[test]
fn idling_every_day_reaches_15_on_the_first_30_within_a_week_and_75_at_about_day_60() {
    for (trade, days) in [("miner", 52..=62), ("ranger", 58..=68)] {
        let levels = idle_career(trade, Mining, "ore", "pickaxe");
        let day_of = |level| levels.iter().position(|&reached| reached >= level).unwrap() + 1;
        assert_eq!((day_of(15), day_of(30) <= 7), (1, true));
        assert!(days.contains(&day_of(75)), "{trade}: day {}", day_of(75));
        assert!(levels[0] < CONTENT.mine.shafts[1].level, "a deeper shaft opened overnight");
    }
}
