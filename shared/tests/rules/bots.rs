use crate::bout::*;
use shared::basics::{Decimal, ScriptedDice};
use shared::duel::Side::{Left, Right};
use shared::duel::policy::Policy;
use shared::duel::{Board, Outcome, Setup, Slot, Status, play_round};
use shared::lab::{Tally, Tournament, monster_score, wins};

fn choice(bout: Bout, formulas: &[&str]) -> u8 {
    let bout = bout.fighter(Left, |left| left.actions = formulas.iter().map(|formula| action(formula)).collect());
    Policy::Competent.choose(&bout.setup, &bout.board, Left, &mut ScriptedDice::default()).0
}

#[test]
fn the_competent_bot_counts_ticks_that_are_yet_to_come() {
    // Four ticks of 30 beat a blow of 100, but not a blow that kills now.
    assert_eq!(choice(bout(), &["dmg:1", "dmg:100", "poison:30:4"]), 2);
    assert_eq!(choice(bout().health(Right, 100), &["dmg:1", "dmg:100", "poison:30:4"]), 1);
}

#[test]
fn the_competent_bot_cleanses_only_when_it_is_worth_a_round() {
    assert_eq!(choice(bout().status(Left, Status::Burn, 5, 4), &["dmg:100", "clear:0"]), 0);
    assert_eq!(choice(bout().status(Left, Status::Burn, 50, 4), &["dmg:100", "clear:0"]), 1);
}

#[test]
fn the_random_bot_presses_every_ready_button_but_flee() {
    let setup = against(hero("elf", "mage", 1), "wolf");
    let press = |roll| Policy::Random.choose(&setup, &Board::new(&setup), Left, &mut ScriptedDice::new([roll]));
    assert_eq!([0, 1, 2, 3, 4, 5].map(press), [0, 1, 2, 3, 4, 5].map(Slot));
}

#[test]
fn competent_play_beats_random_play_in_every_class() {
    let mut dice = secret(1).dice(0);
    for class in CONTENT.classes.ids() {
        let setup = Setup { fighters: [hero("human", class, 5), hero("human", class, 5)], ..bout().setup };
        let mut duel = || {
            let mut board = Board::new(&setup);
            while board.outcome.is_none() {
                let policies = [(Left, Policy::Competent), (Right, Policy::Random)];
                let choices = policies.map(|(side, policy)| Some(policy.choose(&setup, &board, side, &mut dice)));
                play_round(&setup, &mut board, choices, &mut dice, &mut |_| {});
            }
            board.outcome
        };
        let wins = (0..200).filter(|_| duel() == Some(Outcome::Won { side: Left })).count();
        assert!(wins >= 140, "{class} won {wins} of 200");
    }
}

#[test]
fn every_build_scores_40_to_60_percent() {
    let tournament = Tournament::new(&CONTENT, 1, Policy::Competent, 10, 1);
    let tally: Tally = (0..tournament.entrants()).map(|host| tournament.play_host(host)).sum();
    assert_eq!((tally.duels, tally.half_wins.iter().sum::<u64>()), (72 * 71 * 10, 2 * 72 * 71 * 10));
    let scores: Vec<_> = tally.half_wins.iter().map(|half_wins| 50 * half_wins / tournament.duels_each()).collect();
    assert!(scores.iter().all(|score| (40..60).contains(score)), "{scores:?}");
}

#[test]
fn a_new_hero_of_any_build_nearly_always_beats_the_first_monsters() {
    let (mut dice, strength) = (secret(1).dice(0), CONTENT.map.homeland[0].strength_percent);
    for monster in CONTENT.monsters.iter().filter(|monster| monster.level == 1) {
        for (race, class) in CONTENT.builds() {
            let fighters = [hero(race.id.as_ref(), class.id.as_ref(), 1), monster.fighter(&CONTENT.skills, strength)];
            let wins = wins(&Setup { fighters, ..bout().setup }, Policy::Random, 100, &mut dice);
            assert!(wins >= 90, "a {} {} beat the {} {wins} times in 100", race.id, class.id, monster.id);
        }
    }
}

#[test]
fn heroes_in_poor_gear_beat_each_monster_61_to_76_times_in_100_and_the_overlord_about_42() {
    for monster in CONTENT.monsters.iter() {
        let [low, high] = if monster.id == "overlord".into() { [39, 45] } else { [61, 76] };
        let range = Decimal::from_hundredths(100 * low)..=Decimal::from_hundredths(100 * high);
        let score = monster_score(&CONTENT, monster, Policy::Competent, 30, 1);
        assert!(range.contains(&score), "heroes beat the {} {score} times in 100", monster.id);
    }
}
