//! Whole hunts: how scripted players fare, what heroes bring, and what a win pays.

use crate::bout::{CONTENT, secret};
use crate::stage::{START, Stage, stage};
use shared::basics::{Day, Decimal, Grade, HuntId};
use shared::endpoints::belongings::CollectWaiting;
use shared::hunts::{Hunt, HuntEvent, HuntOutcome, HuntSetup, HuntSpoils, Lair, Reaction, Tactic};
use shared::lab::HuntSeries;
use shared::ledger::Pocket;

fn salamander() -> &'static Lair {
    &CONTENT.hunts.lairs[&"salamander".into()]
}

fn fight(setup: &HuntSetup, dice: u64) -> (Hunt, Vec<HuntEvent>) {
    let (mut hunt, mut events) = (Hunt::new(setup.clone(), secret(dice)), Vec::new());
    while !hunt.is_over() {
        Tactic::Swapping.play_tick(&mut hunt, &mut events);
    }
    (hunt, events)
}

#[test]
fn the_whole_salamander_fight_is_won_and_the_same_seed_and_commands_give_the_same_events() {
    let setup = CONTENT.practice_hunt(salamander());
    let (hunt, events) = fight(&setup, 1);
    assert_eq!((hunt.fray().boss().health, hunt.fray().outcome), (0, Some(HuntOutcome::Won)));
    for wanted in [Reaction::Quench, Reaction::Explosion] {
        assert!(events.iter().any(|it| matches!(it, HuntEvent::Hit { reaction, .. } if *reaction == Some(wanted))));
    }
    assert!(events.contains(&HuntEvent::Window { open: true }));

    let (mut again, mut repeated) = (Hunt::new(setup.clone(), secret(1)), Vec::new());
    while again.follow(hunt.timeline().commands(), &mut repeated) {}
    assert_eq!((&repeated, again.timeline().hashes()), (&events, hunt.timeline().hashes()));
    assert_ne!(fight(&setup, 2).1, events);
}

#[test]
fn a_hunt_that_is_stored_at_any_tick_resumes_as_it_stood() {
    let (mut hunt, setup) =
        (Hunt::new(CONTENT.practice_hunt(salamander()), secret(1)), CONTENT.practice_hunt(salamander()));
    for _ in 0..120 {
        Tactic::Swapping.play_tick(&mut hunt, &mut Vec::new());
        let resumed = Hunt::resume(setup.clone(), secret(1), hunt.timeline().commands(), hunt.fray().tick).unwrap();
        assert_eq!(resumed.fray(), hunt.fray());
    }
}

#[test]
fn in_every_lair_swapping_wins_clearly_faster_than_not_and_standing_still_loses() {
    for lair in CONTENT.hunts.lairs.iter() {
        let mut setup = CONTENT.practice_hunt(lair);
        // Whichever hunter it is that stays on the field.
        for _ in 0..2 {
            let [swapping, single, still] = Tactic::ALL.map(|tactic| HuntSeries::play(&setup, tactic, 10, 1));
            assert_eq!((swapping.won_percent, still.seconds), (Decimal::from_hundredths(10_000), None), "{}", lair.id);
            let [fast, slow] = [swapping, single].map(|it| it.seconds.map_or(300.0, Decimal::to_float));
            assert!(fast < 0.75 * slow, "{}: {fast} against {slow}", lair.id);
            setup.hunters.reverse();
        }
    }
}

#[test]
fn every_class_has_its_own_skills_and_beats_every_boss_at_its_level_with_either_hireling() {
    assert!(
        CONTENT.hunts.kits.len() == 9
            && CONTENT.classes.iter().all(|it| CONTENT.hunts.kits.iter().any(|kit| kit.class == it.id))
    );
    for lair in CONTENT.hunts.lairs.iter() {
        let (level, grade) = (lair.level, CONTENT.usual_grade(lair.level));
        for (class, companion) in CONTENT.classes.iter().flat_map(|class| [(class, "mage"), (class, "warrior")]) {
            let hero = CONTENT.plain_hunter((&CONTENT.races[0], class), level, grade);
            let setup = CONTENT.hunts.setup(lair, [hero, CONTENT.hireling(&companion.into(), level, grade).unwrap()]);
            assert_eq!(fight(&setup, 1).0.fray().outcome, Some(HuntOutcome::Won), "{} {}", lair.id, class.id);
        }
    }
}

#[test]
fn skills_take_their_power_time_and_reach_from_the_weapon() {
    let cleave = |weapon: Option<&str>| {
        let form = weapon.map(|form| &CONTENT.gear.forms[&form.into()]);
        let gear = form.map(|form| CONTENT.gear.plain_piece(form, Grade::F).unwrap().id);
        let build = (&CONTENT.races[&"orc".into()], &CONTENT.classes[&"warrior".into()]);
        let hunter = CONTENT.hunter(None, build, 1, gear.into_iter().collect()).unwrap();
        let skill = &hunter.skills[0];
        (skill.power_percent, skill.busy_ticks, skill.range, hunter.speed < 260)
    };
    // The kit has 40%, 13 ticks and 1 pace. A sword is the yardstick and reaches 1.51, and a warhammer is past both caps.
    assert_eq!(cleave(Some("sword")), (40, 13, 2510, false));
    assert_eq!(cleave(None), (32, 10, 1500, false));
    assert_eq!(cleave(Some("warhammer")), (52, 16, 2630, true));
}

impl Stage {
    fn hunt(&mut self, outcome: HuntOutcome) -> HuntSpoils {
        let lair = salamander();
        self.0.enter_hunt(HuntId(1), &lair.id);
        assert_eq!(self.refusal::<CollectWaiting>(serde_json::json!({})), "hero-in-hunt");
        self.0.leave_hunt(HuntId(1), (&lair.id, &lair.bounty), outcome).unwrap()
    }
}

#[test]
fn a_hunt_begins_only_in_a_lair_and_with_a_mage_or_a_warrior() {
    let begin = |at, class: &str| stage(at).run(|play| play.stalk(play.hire(&class.into())?).map(drop)).map(drop);
    assert_eq!(["mage", "warrior"].map(|class| begin(salamander().position, class)), [Ok(()), Ok(())]);
    assert_eq!(begin(salamander().position, "bard"), Err("unknown-companion".into()));
    assert_eq!(begin(START, "mage"), Err("no-boss-here".into()));
}

#[test]
fn two_wins_a_day_pay_orbs_and_a_trophy_and_a_clock_that_steps_back_pays_no_more() {
    let mut stage = stage(salamander().position);
    let mut pays = |day, outcome| {
        stage.0.today = Day(day);
        stage.hunt(outcome).bounty.is_some()
    };
    let (won, lost) = (HuntOutcome::Won, HuntOutcome::Fallen);
    let days = [(100, lost), (100, won), (100, won), (100, won), (99, won), (101, won)];
    assert_eq!(days.map(|(day, outcome)| pays(day, outcome)), [false, true, true, false, false, true]);
    assert_eq!((stage.holds(Pocket::Pouch), stage.bag()), ("18 orb".into(), "3 ember-scale".into()));
}

#[test]
fn a_trophy_waits_if_the_bag_is_full_and_each_is_used_by_a_recipe() {
    let mut stage = stage(salamander().position).full_bag();
    assert!(stage.hunt(HuntOutcome::Won).waiting);
    assert_eq!(stage.holds(Pocket::Waiting), "1 ember-scale");
    let is_used = |lair: &Lair| CONTENT.recipes.iter().any(|recipe| recipe.inputs.contains_key(&lair.bounty.trophy));
    assert!(CONTENT.hunts.lairs.iter().all(is_used));
}
