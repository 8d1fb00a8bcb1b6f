use crate::bout::*;
use shared::basics::{Decimal, Edge, Element};
use shared::duel::Side::{Left, Right};
use shared::duel::{ActionPreview, Blow, Board, Range, Slot, Status, StepKind, preview};
use shared::endpoints::duels::StrikeQuery;

fn look(bout: Bout, formula: &str) -> ActionPreview {
    let bout = bout.fighter(Left, |left| left.actions[0].formula = formula.parse().unwrap());
    preview(&bout.setup, &bout.board, Left, Slot::BASIC)
}

fn nimble() -> Bout {
    bout().fighter(Left, |left| left.stats.agility = 170)
}

#[test]
fn the_worked_example_is_previewed_with_its_ranges_and_its_chance() {
    let query = StrikeQuery { power: 170, stat: 200, agility: 170, defence: 150, ..Default::default() };
    let strike = Blow::try_from(query).unwrap().preview(&CONTENT.duel);
    assert_eq!((strike.normal, strike.critical), (Range { min: 20, max: 26 }, Range { min: 38, max: 52 }));
    assert_eq!(strike.crit_chance, Decimal::from_hundredths(2500));
}

#[test]
fn the_steps_come_in_the_order_of_the_rules() {
    let bout = bout().fighter(Left, |left| (left.level, left.actions[0].element) = (10, Element::Shadow));
    let bout = bout.fighter(Right, |right| (right.level, right.stats.defence) = (2, 150)).armour(Right, 20);
    let bout = bout.status(Left, Status::Weaken, 0, 1).status(Right, Status::Vulnerable, 0, 1);
    let steps = look(bout, "dmg:100").strike.unwrap().steps;
    let expected = [
        (StepKind::Base, 100.0),
        (StepKind::LevelRatio, 125.0),
        (StepKind::Exposed, 150.0),
        (StepKind::Vulnerable, 202.5),
        (StepKind::Weakened, 141.75),
        (StepKind::Mitigation, 97.81),
        (StepKind::Armour, 78.0),
    ];
    assert_eq!(steps.iter().map(|step| (step.step, step.value.to_float())).collect::<Vec<_>>(), expected);
}

#[test]
fn the_calculator_takes_every_modifier() {
    let (edge, vulnerable, weakened) = (Some(Edge::Resists), true, true);
    let query = StrikeQuery { power: 1000, stat: 1000, agility: 0, defence: 0, edge, vulnerable, weakened, armour: 56 };
    // 1000 × 0.8 × 1.35 × 0.7 - 56 = 700.
    assert_eq!(Blow::try_from(query).unwrap().preview(&CONTENT.duel).normal, Range { min: 595, max: 805 });
}

#[test]
fn the_kill_chance_counts_the_rolls_that_are_enough() {
    let chance = |health| look(nimble().health(Right, health), "dmg:100").kill_chance.to_float();
    // Every critical and 6 of the 31 other rolls reach 110: 25% + 75% × 6 / 31.
    // Only a critical at 115% reaches 219: 25% / 31.
    assert_eq!([85, 110, 116, 219, 220].map(chance), [100.0, 39.52, 25.0, 0.81, 0.0]);
}

#[test]
fn the_kill_chance_counts_the_ticks_at_the_end_of_the_round() {
    let poisoned = || nimble().health(Right, 30).status(Right, Status::Poison, 20, 1);
    assert_eq!(["burn:10:1", "burn:9:1"].map(|formula| look(poisoned(), formula).kill_chance.to_float()), [100.0, 0.0]);
}

#[test]
fn flee_shows_its_chance_and_a_monsters_moves_show_theirs() {
    assert_eq!(look(bout(), "flee:0").escape_percent, Some(67));
    let setup = against(hero("elf", "mage", 1), "wolf");
    let odds = |slot| preview(&setup, &Board::new(&setup), Right, Slot(slot)).pick_chance.to_float();
    assert_eq!([0, 1, 2].map(odds), [50.0, 35.0, 15.0]);
}

#[test]
fn a_guard_shows_the_armour_that_the_next_blow_meets_and_a_cleanse_what_it_lifts() {
    let bout = bout().fighter(Left, |left| left.stats.defence = 200);
    let preview = look(bout.status(Left, Status::Burn, 5, 2).status(Left, Status::Regen, 5, 2), "guard:500 clear:0");
    assert_eq!((preview.plan.armour, preview.lasting_armour, preview.cleansed), (100, 50, 1));
}
