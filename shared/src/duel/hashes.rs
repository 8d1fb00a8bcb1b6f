//! The chain of hashes: one for the setup, and from it one for each round.
//!
//! They cover parsed values, never the text of a file. Structs are taken apart in full, so that a new field cannot
//! be left out unnoticed.

use super::recording::Choice;
use super::{Action, Board, Condition, Fighter, Flask, Identity, Outcome, Setup, Stack};
use crate::basics::{Digest, Hasher, Profile, Stat};

pub fn of_setup(setup: &Setup, commitment: Digest) -> Digest {
    let Setup { rules, fighters, scenery } = setup;
    let mut hasher = Hasher::of_fight("duel", commitment);
    hasher.text(scenery);
    for value in rules.constants() {
        hasher.number(value);
    }
    for fighter in fighters {
        add_fighter(&mut hasher, fighter);
    }
    hasher.finish()
}

fn add_fighter(hasher: &mut Hasher, fighter: &Fighter) {
    let Fighter { identity, level, stats, health, profile: Profile { resists, exposed }, actions, flasks, gear } =
        fighter;
    match identity {
        Identity::Hero { name, race, class } => hasher.text("hero").text(name).text(race).text(class),
        Identity::Champion { race, class } => hasher.text("champion").text(race).text(class),
        Identity::Monster { id, strength } => hasher.text("monster").text(id).number(*strength),
    };
    hasher.number(*level).number(*health).text(resists.id()).text(exposed.id());
    for stat in Stat::ALL {
        hasher.number(stats[stat]);
    }
    hasher.number(actions.len() as u64);
    actions.iter().for_each(|action| add_action(hasher, action));
    hasher.number(flasks.len() as u64);
    for Flask { action, doses } in flasks {
        add_action(hasher, action);
        hasher.number(*doses);
    }
    hasher.number(gear.len() as u64);
    gear.iter().for_each(|piece| _ = hasher.text(piece));
}

fn add_action(hasher: &mut Hasher, Action { id, element, formula, cooldown, weight }: &Action) {
    hasher.text(id).text(element.id()).text(formula.to_string()).number(*cooldown).number(*weight);
}

pub fn of_round(previous: Digest, choices: [Option<Choice>; 2], after: &Board) -> Digest {
    let Board { round, sides, outcome } = after;
    let mut hasher = Hasher::new("duel round");
    hasher.digest(previous).number(*round);
    for choice in choices {
        match choice {
            None => hasher.text("none"),
            Some(Choice { slot, missed }) => hasher.text(if missed { "missed" } else { "chose" }).number(slot.0),
        };
    }
    for Condition { health, armour, statuses, rests_until, doses } in sides {
        hasher.number(health.unsigned_abs()).number(*armour).number(statuses.present().count() as u64);
        for Stack { status, strength, rounds } in statuses.stacks() {
            hasher.number(status as u8).number(strength).number(rounds);
        }
        hasher.number(u64::from_le_bytes(*rests_until)).number(u64::from_le_bytes(*doses));
    }
    match *outcome {
        None => hasher.text("on"),
        Some(Outcome::Won { side }) => hasher.text("won").number(side as u8),
        Some(Outcome::Fled { side }) => hasher.text("fled").number(side as u8),
        Some(Outcome::Draw) => hasher.text("draw"),
        Some(Outcome::Conceded { side }) => hasher.text("conceded").number(side as u8),
        Some(Outcome::Forfeited { side }) => hasher.text("forfeited").number(side as u8),
        Some(Outcome::Abandoned) => hasher.text("abandoned"),
    };
    hasher.finish()
}
