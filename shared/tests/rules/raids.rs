//! Raids: their schedule, what can be done about them, and what they cost.

use crate::bout::{CONTENT, secret};
use crate::outpost::*;
use serde_json::{Value, json};
use shared::basics::Timestamp;
use shared::bot::{CityPlan, settle};
use shared::city::CityEvent;
use shared::endpoints::city::DonateToCity;
use shared::endpoints::frontier::FrontierView;
use shared::endpoints::raids::{HireHelper, SeeRaid};
use shared::endpoints::trades::BeginJob;
use shared::ledger::Holder::{self, Stockpile};
use shared::raids::{Defence, RaidOutcome, RaidReport, RaidSetup, Siege, Vigil};
use shared::training::Discipline::{Combat, Reconnaissance};

fn task(kind: &str) -> Value {
    json!({ "task": { "kind": kind } })
}

impl Outpost {
    fn vigil(&self) -> &Vigil {
        &self.frontier.commons.vigil
    }

    fn defence(&self) -> Defence {
        self.frontier.commons.garrison(self.content.frontier(), &self.books).defence
    }

    /// To so many minutes before the raid lands.
    fn until_raid(&mut self, minutes: i64) -> &mut Self {
        let commons = &self.frontier.commons;
        self.pass((commons.band.lands_at.0 - commons.city.now.0) / 60 - minutes)
    }

    /// Lands a band of `strength` now, on a city of a hundred.
    fn raided_by(&mut self, strength: u32) -> RaidReport {
        self.until_raid(1);
        (self.frontier.commons.band.strength, self.frontier.commons.city.population) = (strength, 100_000_000);
        self.pass(1).vigil().last.clone().unwrap()
    }
}

#[test]
fn a_raid_lands_every_two_days_give_or_take_two_hours_five_minutes_after_the_alarm() {
    let mut outpost = beset(1, &["miner"]);
    outpost.pass(40 * DAY);
    let times = |is_it: fn(&CityEvent) -> bool| -> Vec<_> {
        outpost.frontier.commons.news.iter().filter(|it| is_it(&it.tidings)).map(|it| it.at.0 / 60).collect()
    };
    let (alarms, raids) =
        (times(|it| matches!(it, CityEvent::Alarm { .. })), times(|it| matches!(it, CityEvent::Raided { .. })));
    let gaps: Vec<_> = raids.iter().zip([&0].into_iter().chain(&raids)).map(|(this, last)| this - last).collect();
    assert!(gaps.len() >= 19 && gaps.iter().all(|gap| (46 * HOUR..=50 * HOUR).contains(gap)) && gaps[0] != gaps[1]);
    assert!(raids.iter().zip(alarms).all(|(raid, alarm)| raid - alarm == 5));
    assert_eq!(outpost.vigil().number as usize, raids.len() + 1);
}

#[test]
fn nothing_of_the_band_shows_before_it_is_scouted() {
    let [one, other] = [1, 2].map(|seed| beset(seed, &["miner"]));
    assert_ne!(one.frontier.commons.band, other.frontier.commons.band);
    assert_eq!(
        FrontierView::new(&mut one.outing(1), Timestamp(0)),
        FrontierView::new(&mut other.outing(1), Timestamp(0))
    );
}

#[test]
fn intel_tells_when_then_how_strong_then_where_and_each_level_opens_in_its_time() {
    let mut outpost = beset(1, &["ranger"]);
    let band = outpost.frontier.commons.band.clone();
    outpost.does::<BeginJob>(1, task("scout"));
    let Vigil { intel, lands: [earliest, latest], strength: [least, most], .. } = outpost.pass(HOUR).vigil().clone();
    assert!(
        intel == 1 && (earliest..=latest).contains(&band.lands_at) && latest.0 - earliest.0 == 3600 && least < most
    );
    assert!(outpost.citizen(1).job.is_none() && outpost.xp(1, Reconnaissance) > 0);

    assert_eq!(outpost.until_raid(37 * HOUR + 1).refusal::<BeginJob>(1, task("scout")), "intel-not-open");
    outpost.until_raid(36 * HOUR).does::<BeginJob>(1, task("scout"));
    let vigil = outpost.pass(HOUR).vigil();
    assert_eq!(
        (vigil.intel, vigil.lands, vigil.strength, &vigil.camp),
        (2, [band.lands_at; 2], [band.strength; 2], &None)
    );

    assert_eq!(outpost.until_raid(DAY + 1).refusal::<BeginJob>(1, task("scout")), "intel-not-open");
    outpost.pass(1).does::<BeginJob>(1, task("scout"));
    assert_eq!(outpost.pass(2 * HOUR).vigil().camp, Some(band.camp));
    assert_eq!(outpost.refusal::<BeginJob>(1, task("scout")), "intel-complete");
}

#[test]
fn each_level_takes_more_than_the_last_and_more_for_a_bigger_band() {
    let work =
        |size, intel| Vigil { size, intel, ..beset(1, &[]).vigil().clone() }.full_scouting(&CONTENT.raids).unwrap();
    assert_eq!([work(30, 0), work(30, 1), work(30, 2), work(300, 2)], [20 * 110, 40 * 110, 60 * 110, 60 * 200]);
}

#[test]
fn the_spy_guild_scouts_by_itself() {
    assert_eq!(beset(1, &["miner"]).built("spy-guild", 5).pass(10 * HOUR).vigil().intel, 1);
}

#[test]
fn a_full_drill_takes_as_much_as_full_intel_and_adds_one_for_each_person() {
    let mut outpost = beset(1, &["builder"]);
    assert_eq!(outpost.vigil().full_drill(&CONTENT.raids), (20 + 40 + 60) * (100 + outpost.vigil().size / 3));
    outpost.does::<BeginJob>(1, task("drill"));
    assert_eq!(outpost.pass(3 * HOUR).defence(), Defence { militia: 12, drill: 12, ..Defence::default() });
    assert!(outpost.xp(1, Combat) > 0 && outpost.refusal::<BeginJob>(1, task("drill")) == "drill-complete");
}

#[test]
fn wins_at_the_camp_take_up_to_three_tenths_off_the_band() {
    let mut outpost = beset(1, &["ranger"]);
    outpost.frontier.commons.vigil.camp = Some("gull-cove".into());
    outpost.armed(1, 1).does::<BeginJob>(1, fight("raider"));
    assert_eq!(outpost.pass(3 * HOUR).stoppages(1)[0].1, "camp-sabotaged");
    assert_eq!(outpost.raided_by(100).setup.strength, 70);
}

#[test]
fn favour_hires_a_helper_who_doubles_work_and_xp_for_a_while_and_does_none() {
    let mut outpost = beset(1, &["miner", "ranger"]);
    let sergeant = || json!({ "helper": "drill-sergeant" });
    outpost.has(1, "thatch", 1000).does::<DonateToCity>(1, goods("thatch", 599));
    assert_eq!(outpost.refusal::<HireHelper>(1, sergeant()), "not-enough-favour");
    outpost.does::<DonateToCity>(1, goods("thatch", 1));
    let drilled = |outpost: &mut Outpost| {
        outpost.does::<BeginJob>(2, task("drill"));
        (outpost.pass(10).vigil().drill, outpost.xp(2, Combat))
    };
    let plain = drilled(&mut outpost.clone());
    outpost.does::<HireHelper>(1, sergeant());
    assert_eq!(outpost.refusal::<HireHelper>(1, sergeant()), "not-enough-favour");
    assert_eq!(drilled(&mut outpost.clone()), (2 * plain.0, 2 * plain.1));
    assert_eq!(drilled(outpost.pass(4 * HOUR)), plain);
}

#[test]
fn bones_offered_at_the_temple_ward_the_next_raid_only() {
    let mut outpost = beset(1, &["miner"]);
    let offer = json!({ "task": { "kind": "offer", "bones": "bones-6" } });
    assert_eq!(outpost.has(1, "bones-6", 100).refusal::<BeginJob>(1, offer.clone()), "no-temple");
    outpost.built("temple", 5).does::<BeginJob>(1, offer);
    // Half of twelve people, at 60 each, from bones of 30.
    assert_eq!((outpost.pass(HOUR).defence().devotion, outpost.count(1, "bones-6")), (6, 100 - 12));
    assert_eq!((outpost.raided_by(1).setup.defence.devotion, outpost.defence().devotion), (6, 0));
}

#[test]
fn the_best_arms_are_handed_out_and_the_worst_of_those_break() {
    let mut outpost = beset(1, &["miner"]);
    outpost
        .built("walls", 2)
        .stock(Stockpile, "sword-rune", 90)
        .stock(Stockpile, "sword-copper", 50)
        .stock(Stockpile, "arrow", 5000);
    let RaidReport { setup, outcome, spent, lost, plunder, .. } = outpost.clone().raided_by(5);
    assert_eq!(
        setup.defence,
        Defence {
            militia: 100,
            arms: 90 * 120 / 100 + 10 * 30 / 100,
            arrows: 1000 / 20,
            works: 20,
            ..Defence::default()
        }
    );
    assert!(outcome == RaidOutcome::Held && lost.is_empty() && plunder == 1);
    assert_eq!(["sword-copper", "sword-rune", "arrow"].map(|item| spent.count(&item.into())), [5, 0, 400]);
    let RaidReport { outcome, spent, .. } = outpost.raided_by(9000);
    assert_eq!(
        (outcome, ["sword-copper", "sword-rune", "arrow"].map(|item| spent.count(&item.into()))),
        (RaidOutcome::Sacked, [10, 40, 1000])
    );
}

#[test]
fn a_defeat_costs_people_stockpile_and_treasury_and_spares_banks_and_funds() {
    let mut damaged = 0;
    for seed in 1..=20 {
        let mut outpost = beset(seed, &["miner"]);
        outpost.until_raid(2).built("well", 1).has(1, "thatch", 100).stock(Holder::Fund(1), "thatch", 100);
        let report = outpost.stock(Stockpile, "thatch", 100).stock(Stockpile, "marbles", 100).raided_by(9000);
        assert_eq!((report.people, report.lost.marbles, report.lost.count(&"thatch".into())), (8, 30, 20));
        assert_eq!(
            [bank(1), Holder::Fund(1), Stockpile].map(|it| outpost.holds(it)),
            ["100 thatch", "100 thatch", "80 thatch"]
        );
        assert_eq!(outpost.frontier.commons.city.working_level(&"well".into()), u32::from(report.damaged.is_none()));
        damaged += u32::from(report.damaged.is_some());
    }
    assert!((3..=13).contains(&damaged));
}

#[test]
fn the_stronger_side_mostly_wins_and_every_battle_is_over_within_two_minutes() {
    let setup = |strength| RaidSetup {
        number: 1,
        rules: CONTENT.raids.battle,
        is_dragon: false,
        strength,
        defence: Defence { militia: 100, ..Defence::default() },
    };
    let [easy, even, hard] = [75, 100, 133].map(|strength| setup(strength).hold_percent());
    assert!(easy >= 98 && (40..=65).contains(&even) && hard <= 2, "{easy} {even} {hard}");
    assert!((0..200).all(|seed| Siege::play(&setup(100), secret(seed)).timeline.hashes().len() < 120));
}

#[test]
fn threats_scale_to_the_city_and_now_and_then_one_is_a_dragon() {
    let rumour = |people, defeats, seed| {
        let before = Vigil { defeats, ..beset(1, &[]).vigil().clone() };
        Vigil::rumour(&CONTENT.raids, Some(before), (Timestamp(0), people), &mut secret(seed).dice(0))
    };
    assert_eq!(
        [(20, 0), (100, 0), (100, 2), (100, 15)].map(|(people, defeats)| rumour(people, defeats, 1).0.size),
        [32, 240, 192, 168]
    );
    let dragons = |people| (0..200).filter(|&seed| rumour(people, 0, seed).1.is_dragon).count();
    assert!(dragons(39) == 0 && (12..40).contains(&dragons(40)));
}

#[test]
fn a_city_that_was_left_for_a_month_holds_after_one_drill() {
    let mut outpost = beset(1, &["miner"]);
    outpost.built("houses", 4).frontier.commons.city.population = 150_000_000;
    outpost.pass(30 * DAY).until_raid(0).does::<BeginJob>(1, task("drill"));
    assert_eq!(outpost.until_raid(0).vigil().last.as_ref().map(|it| it.outcome), Some(RaidOutcome::Held));
}

#[test]
fn a_battle_counts_as_seen_only_once_it_has_been_fought() {
    let mut outpost = beset(1, &["miner"]);
    outpost.does::<SeeRaid>(1, json!({ "number": 9 }));
    assert_eq!(outpost.until_raid(0).citizen(1).raid_seen, 0);
    outpost.does::<SeeRaid>(1, json!({ "number": 1 }));
    assert_eq!(outpost.citizen(1).raid_seen, 1);
}

#[test]
fn friends_who_prepare_win_most_raids_and_friends_who_do_not_lose_most() {
    let raids = |prepares| {
        let trades = CONTENT.trades.trades.iter().map(|trade| trade.id.clone()).collect();
        let days =
            settle(CONTENT.frontier(), &CityPlan { trades, seed: 1, days: 30, visits_a_day: 3, prepares }).unwrap();
        (days[29].raids_won, days[29].raids_lost)
    };
    let [(won, lost), (idly_won, idly_lost)] = [true, false].map(raids);
    assert!(won > 2 * lost && idly_lost > 2 * idly_won, "{won}:{lost} and {idly_won}:{idly_lost}");
}
