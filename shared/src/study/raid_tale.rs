//! A raid's battle in sentences, for the browser and the command line.

use super::tale::{Words, message, name};
use crate::raids::{RaidEvent, RaidOutcome};

pub fn event(RaidEvent { stroke, loss, .. }: RaidEvent) -> Words {
    match (name("stroke", stroke.id()), stroke.is_the_citys()) {
        (stroke, true) => message!("raid-raiders-lose", stroke = stroke, loss = loss),
        (stroke, false) => message!("raid-city-loses", stroke = stroke, loss = loss),
    }
}

pub fn ending(outcome: RaidOutcome) -> Words {
    match outcome {
        RaidOutcome::Held => message!("raid-held"),
        RaidOutcome::Sacked => message!("raid-sacked"),
    }
}
