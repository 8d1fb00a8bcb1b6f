//! An action's preview in a few characters, for a button or a monster's list of moves.

use kit::t;
use kit::words::number;
use shared::duel::{ActionPreview, Range, Status};

pub fn span(Range { min, max }: Range) -> String {
    if min == max { number(min) } else { format!("{}–{}", number(min), number(max)) }
}

/// The one figure that matters most, and what it counts. A blow's range needs no word.
pub fn headline(preview: &ActionPreview) -> (String, Option<String>) {
    let plan = &preview.plan;
    let gain = |amount: u32, word| (format!("+{}", number(amount)), Some(word));
    let lasting = plan.stacks().find(|stack| !stack.status.is_harmful() && stack.strength > 0);
    match (&preview.strike, preview.escape_percent, lasting) {
        (Some(strike), ..) => (span(strike.normal), None),
        (_, Some(percent), _) => (t!("percent", value = percent), Some(t!("forecast-escape"))),
        _ if plan.armour > 0 => gain(preview.lasting_armour, t!("duel-armour")),
        _ if plan.heal > 0 => gain(plan.heal, t!("forecast-health")),
        (.., Some(stack)) if stack.status == Status::Regen => gain(stack.strength, t!("forecast-regen")),
        (.., Some(stack)) => {
            gain(stack.strength, stack.status.buffed_stat().map(kit::skills::stat_name).unwrap_or_default())
        }
        _ if plan.cleanses => (number(preview.cleansed), Some(t!("forecast-lifted", count = preview.cleansed))),
        _ => Default::default(),
    }
}
