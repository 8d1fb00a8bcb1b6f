//! The passing of time at the frontier does not depend on who looked when.

use crate::bout::CONTENT;
use crate::outpost::*;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};
use shared::basics::Timestamp;
use shared::endpoints::orders::{ClaimOrder, PostOrder};
use shared::endpoints::trades::{BeginJob, ChooseOverflow, ChoosePotion, QueueJob};
use shared::frontier::Frontier;
use shared::ledger::Holder;
use shared::training::Discipline;

const TRADES: [&str; 6] = ["miner", "builder", "homesteader", "ranger", "builder", "miner"];
/// Each citizen has some of each, so that supplies and potions run out at odd times.
const SUPPLIES: [&str; 9] = [
    "log-pine",
    "log-oak",
    "ore-copper",
    "ore-iron",
    "pit-coal",
    "fish-perch",
    "herb-guam",
    "potion-smithing-3",
    "potion-mining-2",
];

fn job() -> impl Strategy<Value = Value> {
    let tend = |fire, log| json!({ "kind": "tend", "fire": fire, "log": log });
    let mut tasks = vec![
        tend("forge", "log-pine"),
        tend("forge", "log-oak"),
        tend("kitchen", "log-oak"),
        tend("still", "log-pine"),
    ];
    let made = ["bar-copper", "bar-iron", "meal-perch", "potion-mining-1", "ore-copper", "gem-quartz", "log-oak"];
    tasks.extend(made.map(|item| make(item)["task"].take()));
    tasks.extend([
        json!({ "kind": "order", "order": 1 }),
        json!({ "kind": "build" }),
        json!({ "kind": "quell", "threat": "wolves" }),
        json!({ "kind": "scout" }),
        json!({ "kind": "drill" }),
    ]);
    tasks.extend(["tusker", "grey-wolf"].map(|enemy| fight(enemy)["task"].take()));
    (select(tasks), prop::option::of(1..600_u64)).prop_map(|(task, amount)| json!({ "task": task, "amount": amount }))
}

type Setting = ([Value; 2], [u64; 9], bool);

fn busy_frontier(seed: u64, days_before: i64, settings: Vec<Setting>) -> Outpost {
    let mut outpost = Outpost::new(&CONTENT, seed, &TRADES);
    outpost.built("smithy", 2).built("warehouse", 1).built("houses", 2).stock(Holder::Stockpile, "barley", 500);
    outpost
        .has(1, "marbles", 100)
        .does::<PostOrder>(1, json!({ "kind": "crafting", "item": "bar-copper", "amount": 700, "reward": 100 }));
    outpost.pass(days_before * DAY + 17).suffers("wolves", &[]).suffers("fire", &[0, 0]);
    for (citizen, ([job, next], counts, stops)) in (1..).zip(settings) {
        SUPPLIES.into_iter().zip(counts).for_each(|(item, count)| {
            _ = outpost.has(citizen, item, if item.starts_with("potion") { 1 + count % 5 } else { count })
        });
        for discipline in [Discipline::Smithing, Discipline::Firekeeping, Discipline::Woodcutting] {
            outpost.knows(citizen, discipline, 15);
        }
        // It begins to work in the course of the day.
        outpost.knows(citizen, Discipline::Mining, 14).racks(citizen, "pickaxe-iron");
        for (discipline, potion) in [("smithing", SUPPLIES[7]), ("mining", SUPPLIES[8])] {
            outpost.does::<ChoosePotion>(citizen, json!({ "discipline": discipline, "potion": potion }));
        }
        outpost.does::<ChooseOverflow>(citizen, json!({ "overflow": if stops { "stop" } else { "stockpile" } }));
        for (job, queue) in [(job, false), (next, true)] {
            _ = match (job["task"]["kind"] == "order", queue) {
                (true, _) => outpost.attempt::<ClaimOrder>(citizen, json!({ "order": 1, "queue": queue })),
                (_, true) => outpost.attempt::<QueueJob>(citizen, job),
                _ => outpost.attempt::<BeginJob>(citizen, job),
            };
        }
    }
    outpost
}

/// As a server does it: with only the busy citizens, and with everyone's state written down and read again.
fn advance_as_stored(outpost: &mut Outpost, time: Timestamp) {
    let busy = outpost.frontier.busy();
    let stored = serde_json::to_string(&outpost.frontier.citizens).unwrap();
    let parties = serde_json::from_str(&serde_json::to_string(&outpost.frontier.parties).unwrap()).unwrap();
    let mut loaded = Frontier { citizens: serde_json::from_str(&stored).unwrap(), parties, ..outpost.frontier.clone() };
    loaded.citizens.retain(|account, _| busy.contains(account));
    loaded.advance(time, CONTENT.frontier(), &mut outpost.books).unwrap();
    (outpost.frontier.commons, outpost.frontier.parties) = (loaded.commons, loaded.parties);
    outpost.frontier.citizens.extend(loaded.citizens);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(200))]

    #[test]
    fn one_advance_of_24_hours_equals_any_split_of_it(
        seed in any::<u64>(),
        days_before in 0..3_i64,
        settings in prop::collection::vec(([job(), job()], prop::array::uniform9(1..1400_u64), any::<bool>()), TRADES.len()),
        cuts in prop::collection::vec(0..DAY * 60, 1..40),
    ) {
        let mut whole = busy_frontier(seed, days_before, settings);
        let (mut split, start) = (whole.clone(), whole.frontier.commons.city.now);
        // Single minutes are slow, and are the one split in which nobody plays ahead of anybody else.
        let by_minutes = (seed % 4 == 0).then(|| {
            let mut outpost = whole.clone();
            (0..DAY).for_each(|_| _ = outpost.pass(1));
            outpost
        });
        whole.pass(DAY);
        // The cuts are in no order, so the clock also steps back.
        cuts.into_iter().chain([DAY * 60]).for_each(|seconds| advance_as_stored(&mut split, start.plus_seconds(seconds)));
        for split in by_minutes.iter().chain([&split]) {
            prop_assert_eq!(&split.frontier, &whole.frontier);
            prop_assert_eq!(split.books.totals(), whole.books.totals());
            for holder in whole.frontier.holders(CONTENT.frontier()) {
                prop_assert_eq!(split.books.hoard(holder), whole.books.hoard(holder));
            }
        }
    }
}
