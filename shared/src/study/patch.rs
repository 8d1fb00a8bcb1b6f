//! A recorded duel beside other content: whether its rule data is the same, and how it would go there.

use crate::adventure::flask;
use crate::basics::{Lot, Stats};
use crate::content::Content;
use crate::duel::policy::Policy;
use crate::duel::{Command, Duel, Fighter, Identity, Outcome, Setup, Side};
use crate::replay::{Difference, Replay, first_difference};
use serde::Serialize;
use serde_json::json;

/// The same fighters, at the same levels and in the same gear, as `content` makes them. None if it lacks something
/// that they are or have.
pub fn restage(content: &Content, setup: &Setup) -> Option<Setup> {
    let [left, right] = setup.fighters.each_ref().map(|fighter| remake(content, fighter));
    let restaged = Setup { rules: content.duel, fighters: [left?, right?], scenery: setup.scenery.clone() };
    restaged.check().is_ok().then_some(restaged)
}

fn remake(content: &Content, old: &Fighter) -> Option<Fighter> {
    let fresh = match &old.identity {
        Identity::Monster { id, strength } => content.monsters.get(id)?.fighter(&content.skills, *strength),
        Identity::Hero { race, class, .. } | Identity::Champion { race, class } => {
            let build = (content.races.get(race)?, content.classes.get(class)?);
            content.growth.curve.xp_for(old.level)?;
            let bare = content.plain_fighter("", build, old.level, None);
            let pieces = old.gear.iter().map(|piece| content.catalogue().find(piece).ok().map(|piece| piece.stats()));
            let flasks = old.flasks.iter().map(|old| {
                let potion = content.items.get(&old.action.id.as_ref().into())?;
                flask(&Lot::new(&potion.id, old.doses.into()), potion.potion?)
            });
            let stats = bare.stats + pieces.sum::<Option<Stats>>()?;
            Fighter {
                identity: old.identity.clone(),
                stats,
                flasks: flasks.collect::<Option<_>>()?,
                gear: old.gear.clone(),
                ..bare
            }
        }
    };
    let wounds = old.stats.health - old.health;
    Some(Fighter { health: fresh.stats.health.saturating_sub(wounds).max(1), ..fresh })
}

/// The first place where a duel's rule data is not what `content` would give it.
pub fn rule_difference(content: &Content, setup: &Setup) -> Option<Difference> {
    let Some(restaged) = restage(content, setup) else {
        return Some(Difference { round: None, field: "setup.fighters".into(), values: Default::default() });
    };
    (restaged != *setup).then(|| first_difference("setup", &json!(setup), &json!(restaged))).flatten()
}

/// How a recorded duel goes under other content, with the same dice and the same commands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Impact {
    pub outcome: Outcome,
    pub rounds: u32,
    /// The first round in which the bot had to choose, because a command was lacking or could no longer be given.
    pub bot_from_round: Option<u32>,
}

pub fn impact(content: &Content, replay: &Replay) -> Option<Impact> {
    let mut duel = Duel::new(restage(content, &replay.setup)?, replay.secret);
    let mut bot_from_round = None;
    loop {
        let round = duel.board().round;
        if let Some(outcome) = duel.board().outcome {
            return Some(Impact { outcome, rounds: round, bot_from_round });
        }
        for command in replay.commands.iter().filter(|command| command.round == round) {
            _ = duel.command(Command::clone(command));
        }
        for side in Side::BOTH {
            if duel.board().round == round && duel.awaits(side) {
                bot_from_round.get_or_insert(round);
                let slot = Policy::Competent.choose(duel.setup(), duel.board(), side, &mut replay.secret.dice(0));
                duel.choose(side, slot).ok()?;
            }
        }
    }
}
