//! The city: building, people, and what befalls them.

use crate::bout::CONTENT;
use crate::outpost::*;
use serde_json::{Value, json};
use shared::bot::{CityDay, CityPlan, settle};
use shared::city::{City, CityEvent, Track};
use shared::endpoints::city::*;
use shared::endpoints::trades::BeginJob;
use shared::ledger::Holder::{self, Stockpile};
use shared::training::Discipline::Construction;

/// The well's first level: half of the full cost, and its rope.
const WELL: [(&str, u64); 5] = [("log-pine", 100), ("fieldstone", 80), ("thatch", 70), ("hide-deer", 50), ("rope", 1)];
const WELL_FUND: Holder = Holder::Fund(6);

fn city(outpost: &Outpost) -> &City {
    &outpost.frontier.commons.city
}

fn for_the(building: &str, lots: &[(&str, u64)]) -> Value {
    json!({ "building": building, "items": lots.iter().map(|(item, amount)| json!({ "item": item, "amount": amount })).collect::<Vec<_>>() })
}

fn build() -> Value {
    json!({ "task": { "kind": "build" } })
}

fn well_funded(trade: &str) -> Outpost {
    let mut outpost = calm(&[trade]);
    WELL.into_iter().for_each(|(item, count)| _ = outpost.has(1, item, count));
    outpost.does::<FundBuilding>(1, for_the("well", &WELL));
    assert_eq!(city(&outpost).queue, []);
    outpost.stock(Stockpile, "marbles", 3).does::<AllotToBuilding>(1, json!({ "building": "well", "marbles": 3 }));
    outpost
}

#[test]
fn a_fund_takes_only_what_it_lacks() {
    let mut outpost = calm(&["miner"]);
    outpost
        .has(1, "thatch", 500)
        .has(1, "barley", 5)
        .does::<FundBuilding>(1, for_the("well", &[("thatch", 500), ("barley", 5)]));
    assert_eq!([outpost.holds(WELL_FUND), outpost.holds(bank(1))], ["70 thatch", "5 barley, 430 thatch"]);
    assert_eq!(outpost.citizen(1).given, 70);
    assert_eq!(outpost.refusal::<FundBuilding>(1, for_the("well", &[("thatch", 1)])), "not-needed");
    assert_eq!(outpost.refusal::<FundBuilding>(1, for_the("well", &[("log-pine", 1)])), "not-enough-goods");
    assert_eq!(outpost.refusal::<FundBuilding>(1, for_the("palace", &[("thatch", 1)])), "unknown-city-building");
    assert_eq!(outpost.built("well", 2).refusal::<FundBuilding>(1, for_the("well", &[("thatch", 1)])), "rank-too-low");
    assert_eq!(
        outpost.built("well", 5).refusal::<FundBuilding>(1, for_the("well", &[("thatch", 1)])),
        "building-complete"
    );
}

#[test]
fn a_full_fund_joins_the_queue_and_rises_by_labour() {
    let mut outpost = well_funded("miner");
    assert_eq!(outpost.refusal::<FundBuilding>(1, for_the("well", &WELL)), "building-queued");
    // Two labour a go, of sixty.
    outpost.knows(1, Construction, 20).does::<BeginJob>(1, build());
    assert_eq!(city(outpost.pass(29)).level(&"well".into()), 0);
    assert_eq!(city(outpost.pass(1)).level(&"well".into()), 1);
    assert_eq!((outpost.holds(WELL_FUND).as_str(), outpost.stoppages(1)), ("", vec![(30, "job-done")]));
    assert_eq!(outpost.refusal::<BeginJob>(1, build()), "nothing-to-build");
}

#[test]
fn a_builder_adds_one_to_each_go_and_the_townsfolk_get_there_alone() {
    let mut outpost = well_funded("builder");
    outpost.does::<BeginJob>(1, build());
    assert_eq!(city(outpost.pass(10)).queue[0].labour_done, 12 * 2);
    // Twelve people give three labour an hour.
    let mut alone = well_funded("miner");
    assert_eq!([19, 1].map(|hours| city(alone.pass(hours * HOUR)).queue.len()), [1, 0]);
}

#[test]
fn a_building_takes_a_fitting_once_and_from_its_level() {
    let (mut outpost, pump) = (calm(&["miner"]), json!({ "fitting": "well-pump" }));
    assert_eq!(
        outpost.has(1, "well-pump", 2).built("well", 1).refusal::<InstallFitting>(1, pump.clone()),
        "building-too-low"
    );
    outpost.built("well", 2).does::<InstallFitting>(1, pump.clone());
    assert_eq!(outpost.rate(1, "thatch").speed_percent, 105);
    assert_eq!(outpost.refusal::<InstallFitting>(1, pump), "already-fitted");
}

#[test]
fn people_eat_the_plainest_food_first_and_pay_taxes() {
    let mut outpost = calm(&[]);
    outpost.stock(Stockpile, "barley", 42).stock(Stockpile, "roast", 100).frontier.commons.city.population = 16_000_000;
    // Sixteen people eat 96 meals and pay 6.4 marbles a day. A roast is three meals.
    assert_eq!((outpost.pass(DAY).holds(Stockpile).as_str(), outpost.books.marbles(Stockpile)), ("82 roast", 6));
}

#[test]
fn settlers_fill_half_of_the_empty_homes_a_day_and_promote_the_city() {
    let mut outpost = calm(&["miner"]);
    outpost.stock(Stockpile, "barley", 10_000).built("houses", 2);
    // From 12 of 48, with a little more from births.
    assert_eq!([1, 1].map(|days| city(outpost.pass(days * DAY)).people()), [30, 39]);
    assert_eq!(
        (city(&outpost).rank.to_string(), city(outpost.pass(DAY)).rank.to_string()),
        ("hamlet".into(), "village".into())
    );
    assert_eq!(city(outpost.pass(20 * DAY)).people(), 48);
}

#[test]
fn thirty_days_without_food_leave_the_founders_the_rank_and_all_that_works() {
    let mut outpost = well_funded("miner");
    (outpost.frontier.commons.city.population, outpost.frontier.commons.city.rank) = (45_000_000, "village".into());
    outpost.pass(30 * DAY);
    assert_eq!(
        (city(&outpost).people(), city(&outpost).rank.as_ref(), city(&outpost).level(&"well".into())),
        (12, "village", 1)
    );
    assert_eq!(outpost.frontier.commons.news.iter().filter(|it| it.tidings == CityEvent::Hungry {}).count(), 1);
    assert_eq!(outpost.works(1, "barley").pass(100).count(1, "barley"), 100);
    outpost.does::<DonateToCity>(1, goods("barley", 100));
    assert!(!city(outpost.pass(HOUR)).is_hungry);
}

#[test]
fn a_threat_slows_a_skill_until_players_deal_with_it() {
    let (mut outpost, quell) = (calm(&["miner", "miner"]), json!({ "task": { "kind": "quell", "threat": "wolves" } }));
    outpost.suffers("wolves", &[]).works(1, "log-pine").pass(10);
    outpost.does::<BeginJob>(2, quell.clone());
    assert_eq!(outpost.pass(30).count(1, "log-pine"), 40 * 3 / 4);
    assert_eq!(outpost.pass(10).count(1, "log-pine"), 40);
    assert_eq!(outpost.refusal::<BeginJob>(2, quell), "no-such-threat");
}

#[test]
fn a_job_waits_while_its_skill_is_blocked() {
    let mut outpost = calm(&["builder", "builder"]);
    outpost.works(1, "fieldstone").suffers("mine-collapse", &[]);
    assert_eq!(outpost.refusal::<BeginJob>(2, make("fieldstone")), "discipline-halted");
    outpost.does::<BeginJob>(2, json!({ "task": { "kind": "quell", "threat": "mine-collapse" } }));
    assert_eq!(outpost.pass(50).count(1, "fieldstone"), 5);
    assert_eq!(outpost.stoppages(1), [(1, "discipline-halted")]);
}

#[test]
fn a_hardship_hits_the_stores_less_with_the_right_buildings_and_never_a_bank_or_a_fund() {
    for (granary, left) in [(0, "700 barley, 1000 log-pine"), (4, "880 barley, 1000 log-pine")] {
        let mut outpost = calm(&["miner"]);
        outpost.stock(Stockpile, "barley", 1000).stock(Stockpile, "log-pine", 1000).has(1, "barley", 1000);
        outpost.stock(WELL_FUND, "barley", 1000).built("granary", granary).suffers("locusts", &[]);
        assert_eq!([Stockpile, bank(1), WELL_FUND].map(|it| outpost.holds(it)), [left, "1000 barley", "1000 barley"]);
    }
}

#[test]
fn a_damaged_building_keeps_its_level_and_does_nothing_until_it_is_repaired() {
    let mut outpost = calm(&["builder"]);
    outpost.built("mineworks", 1).suffers("fire", &[0, 0]);
    assert_eq!((city(&outpost).level(&"mineworks".into()), outpost.rate(1, "fieldstone").speed_percent), (1, 100));
    outpost.does::<BeginJob>(1, build());
    assert_eq!(outpost.pass(15).rate(1, "fieldstone").speed_percent, 104);
}

#[test]
fn weather_changes_every_few_hours_fortunes_come_daily_and_a_season_lasts_a_week() {
    let (mut outpost, tables) = (Outpost::new(&CONTENT, 7, &[]), &CONTENT.happenings);
    let on = |outpost: &Outpost, track| -> Vec<_> {
        city(outpost)
            .happenings
            .iter()
            .filter(|it| tables.get(&it.id).unwrap().0 == track)
            .map(|it| it.id.clone())
            .collect()
    };
    let (mut skies, mut seasons) = (Vec::new(), Vec::new());
    for _ in 0..28 * 24 {
        seasons.push(tables.season(city(&outpost)).id.to_string());
        skies.push(on(outpost.pass(HOUR), Track::Weather));
        assert!(on(&outpost, Track::Threat).len() <= 2);
    }
    assert!(skies.iter().all(|sky| sky.len() == 1));
    assert!(skies.chunk_by(|one, next| one == next).all(|spell| spell.len() <= 5));
    assert_eq!(seasons.chunk_by(|one, next| one == next).map(<[_]>::len).collect::<Vec<_>>(), [7 * 24; 4]);
    let count = |track| {
        let is_its = |event: &CityEvent| matches!(event, CityEvent::Happened { happening, .. } if tables.get(happening).unwrap().0 == track);
        outpost.frontier.commons.news.iter().filter(|it| is_its(&it.tidings)).count()
    };
    // One in five to nine hours, and one in two to four days.
    assert!((74..=135).contains(&count(Track::Fortune)) && (7..=13).contains(&count(Track::Hardship)));
}

fn simulate(trades: &[&str]) -> Vec<CityDay> {
    let plan = CityPlan {
        trades: trades.iter().map(|&trade| trade.into()).collect(),
        seed: 1,
        days: 60,
        visits_a_day: 3,
        prepares: true,
    };
    let days = settle(CONTENT.frontier(), &plan).unwrap();
    assert!(days.iter().all(|day| day.idle == 0));
    assert!(days.windows(8).all(|week| week[0].contributed < week[7].contributed), "a dead end");
    days
}

#[test]
fn four_friends_have_a_village_in_the_first_week_and_a_city_within_sixty_days() {
    let days = simulate(&["miner", "builder", "homesteader", "ranger"]);
    assert_eq!([6, 59].map(|day| days[day].rank.to_string()), ["village", "city"]);
}

#[test]
fn a_lone_player_of_any_trade_still_gets_on() {
    for trade in CONTENT.trades.trades.ids() {
        let days = simulate(&[trade]);
        assert!(days[29].people >= 40 && days[59].building_levels > days[29].building_levels, "{trade}");
    }
}
