//! A day of one party's fighting, caught up at once as a server does it, with its loot, its rests and its records.

use shared::basics::{AccountId, HOUR, Hasher, HeroId, Instant, PartyId, Timestamp};
use shared::content::Content;
use shared::frontier::{Citizen, Frontier, Workhand};
use shared::ledger::{Asset, Books, Holder, Store};
use shared::trades::{Assignment, Job, MILLI, Task};
use shared::training::Discipline;

#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::console_log as println;

const START: Timestamp = Timestamp(0);
const DAY: Timestamp = Timestamp(24 * HOUR);
/// They have all their abilities from this tier on.
const TIER: u32 = 4;
/// How often the watched party is looked at.
const LOOK_MILLISECONDS: usize = 4250;

pub fn run(content: &Content) {
    let (tables, start) = (content.frontier(), out(content));
    let catch_up = |(mut frontier, mut books): (Frontier, Books)| {
        frontier.advance(DAY, tables, &mut books).expect("time passes");
        (frontier, books)
    };
    let mut times = [(); crate::RUNS].map(|()| {
        let (state, began) = (start.clone(), web_time::Instant::now());
        std::hint::black_box(catch_up(state));
        began.elapsed().as_secs_f64() * 1000.0
    });
    times.sort_by(f64::total_cmp);

    let (mut watched, mut books) = start.clone();
    for now in (0..Instant::from(DAY).0).step_by(LOOK_MILLISECONDS).map(Instant) {
        watched.advance(now.second(), tables, &mut books).expect("time passes");
        let conditions = &watched.commons.conditions(tables);
        watched.muster(watched.instant(now), tables, &mut books, conditions).play().expect("time passes");
    }
    let (unseen, watched) = (catch_up(start), catch_up((watched, books)));
    assert!(unseen == watched, "a day that is watched ends otherwise");
    let fights = unseen.0.citizens[&AccountId(1)].veteran.fights;
    println!(
        "A day of a party of four, {fights} fights: {:.1} ms (goal: under 50), and the same when watched",
        times[crate::RUNS / 2]
    );
}

/// One of each trade in their own gear, with food and arrows for the day.
fn out(content: &Content) -> (Frontier, Books) {
    let (tables, mut books) = (content.frontier(), Books::default());
    let mut frontier = Frontier::found(tables, Hasher::new("bench").finish(), START);
    let conditions = &frontier.commons.conditions(tables);
    let xp = content.training.xp_for(content.trades.tier(TIER).level).map_or(0, u64::from) * MILLI;
    for (id, style) in (1..).zip(&content.parties.styles) {
        let (account, hero) = (AccountId(id), HeroId(id));
        let mut citizen = Citizen { attended_until: DAY, ..Citizen::new(style.trade.clone(), hero, START) };
        let gear = tables.quartermaster().kit(style, TIER).gear;
        citizen.hands.insert(hero, Workhand { earned: [(Discipline::Combat, xp)].into(), gear, ..Workhand::default() });
        citizen.job =
            Some(Job::new(Assignment { hero, task: Task::Fight { enemy: "rust-stinger".into() }, count: None }, START));
        citizen.veteran.food = Some("meal-salmon".into());
        for item in ["meal-salmon", "arrow"] {
            books.open(Holder::Citizen(account, Store::Bank), Asset::Item(item.into()), 2000);
        }
        frontier.citizens.insert(account, citizen);
        let mut muster = frontier.muster(START.into(), tables, &mut books, conditions);
        if id == 1 { muster.follow_job(account) } else { muster.join(account, hero, PartyId(1)) }
            .expect("there is room");
    }
    (frontier, books)
}
