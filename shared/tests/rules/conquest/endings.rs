use super::planet::*;
use shared::conquest::*;

fn with_goal(goal: Goal) -> Planet {
    Planet::of(Setup { goal, round_limit: 10, ..setup(&[("marines", 0), ("swarmers", 1)]) })
}

fn raze(planet: &mut Planet, step: usize) {
    let is_capital = step == END;
    planet.erect(Building { health: 1, is_capital, ..finished(THEM, "settlement", at(step)) });
    let unit = planet.put(US, "marine", at(step - 1));
    planet.give(Order::Raze { unit, tile: at(step) });
}

fn ending(planet: &Planet) -> Option<(Ending, Option<u8>)> {
    planet.0.board().outcome.as_ref().map(|outcome| (outcome.ending, outcome.winner))
}

#[test]
fn a_seat_is_out_with_its_last_finished_settlement_or_where_capitals_decide_with_its_capital() {
    for (goal, title) in [(Goal::Conquest, Title::Conqueror), (Goal::Capitals, Title::Kingbreaker)] {
        let mut planet = with_goal(goal);
        planet.erect(finished(THEM, "settlement", at(10)));
        planet.erect(Building { turns_left: 1, ..finished(THEM, "settlement", at(15)) });
        raze(&mut planet, END);
        if goal == Goal::Conquest {
            assert_eq!(ending(&planet), None);
            raze(&mut planet, 10);
        }
        assert_eq!([US, THEM].map(|seat| planet.0.title(seat)), [Some(title), None]);
        assert_eq!(planet.refusal(Order::EndTurn {}), "match-over");
    }
}

#[test]
fn five_vents_win_at_the_end_of_a_round_where_that_is_the_goal() {
    for (goal, vents, won) in [(Goal::Vents, 5, true), (Goal::Vents, 4, false), (Goal::Conquest, 5, false)] {
        let mut planet = with_goal(goal);
        (0..vents).for_each(|vent| planet.erect(finished(US, "harvester", Tile(vent))));
        planet.end_turn();
        assert_eq!(ending(&planet), None);
        planet.end_turn();
        assert_eq!(ending(&planet), won.then_some((Ending::Vents, Some(0))));
    }
}

#[test]
fn at_the_round_limit_the_higher_score_wins_and_equal_ones_draw() {
    for winner in [Some(1), None] {
        let mut planet = with_goal(Goal::Conquest);
        winner.into_iter().for_each(|_| planet.erect(finished(THEM, "farm", at(END - 1))));
        planet.rounds(9);
        assert_eq!(ending(&planet), None);
        planet.rounds(1);
        assert_eq!(ending(&planet), Some((Ending::Score, winner)));
    }
}

#[test]
fn one_who_resigns_is_skipped_and_shares_a_team_mates_victory() {
    let mut planet = Planet::of(setup(&[("marines", 0), ("swarmers", 1), ("vanguards", 0)]));
    planet.put(US, "marine", at(3));
    planet.give(Order::Resign {});
    planet.rounds(1);
    assert_eq!((planet.0.board().acting, planet.count("marine")), (THEM, 0));
    assert_eq!(planet.refusal(Order::Resign {}), "seat-out");
    planet.give(Order::Resign {});
    assert_eq!([US, THEM, THIRD].map(|seat| planet.0.title(seat).is_some()), [true, false, true]);
}
