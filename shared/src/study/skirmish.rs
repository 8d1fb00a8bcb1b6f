//! A recorded skirmish of any kind: in sentences, and beside other content.

use super::tale::Words;
use super::{battle_tale, hunt_tale, maze_tale, party_tale, raid_tale, rule_difference};
use crate::content::Content;
use crate::hunts::{Hunt, HuntCommand, HuntSetup, Hunter, Tactic};
use crate::parties::{PartyFight, PartySetup};
use crate::raids::RaidSetup;
use crate::replay::{
    AnyReplay, BattleReplay, Difference, HuntReplay, MazeReplay, PartyReplay, RaidReplay, first_difference,
};
use crate::skirmish::{Moment, Timed};
use serde::Serialize;
use serde_json::json;

/// What its commands and dice give, whatever the hashes say. Duels and matches are told by rounds, and have none here.
pub fn skirmish_log(replay: &AnyReplay) -> Vec<(Moment, Words)> {
    let mut log = Vec::new();
    let mut note = |moment, words: Option<Words>| log.extend(words.map(|words| (moment, words)));
    match replay {
        AnyReplay::Duel(_) | AnyReplay::Conquest(_) => {}
        AnyReplay::Maze(it) => {
            it.run().1.into_iter().for_each(|(at, event)| note(at, maze_tale::event(&it.setup, event)))
        }
        AnyReplay::Hunt(it) => drop(it.run(|at, event| note(at, hunt_tale::event(&it.setup, event)))),
        AnyReplay::Armies(it) => drop(it.run(|at, event| note(at, battle_tale::event(&it.setup, event)))),
        AnyReplay::Party(it) => {
            let mut events = Vec::new();
            let fight = it.run(&mut |tick, event| events.push((Moment::of_tick(tick), event)));
            events.into_iter().for_each(|(at, event)| note(at, party_tale::event(&it.setup, fight.melee(), event)));
        }
        AnyReplay::Raid(it) => {
            let siege = it.run();
            siege.events.iter().for_each(|&event| note(Moment::of_tick(event.tick), Some(raid_tale::event(event))));
            note(siege.timeline.now(), Some(raid_tale::ending(siege.outcome)));
        }
    }
    log
}

/// The first place where the rule data of any replay is not what `content` would give it.
pub fn difference(content: &Content, replay: &AnyReplay) -> Option<Difference> {
    match replay {
        AnyReplay::Duel(replay) => rule_difference(content, &replay.setup),
        AnyReplay::Maze(replay) => maze_difference(content, replay),
        AnyReplay::Hunt(replay) => hunt_difference(content, &replay.setup),
        AnyReplay::Armies(replay) => battle_difference(content, replay),
        AnyReplay::Party(it) => first_difference("setup", &json!(it.setup), &json!(restage_party(content, &it.setup))),
        AnyReplay::Raid(it) => first_difference("setup.rules", &json!(it.setup.rules), &json!(content.raids.battle)),
        AnyReplay::Conquest(it) => first_difference("setup.tables", &json!(it.setup.tables), &json!(content.conquest)),
    }
}

pub fn maze_difference(content: &Content, replay: &MazeReplay) -> Option<Difference> {
    let rolled = content.roller().expedition(replay.setup.seed, replay.setup.party.len() as u32);
    first_difference("setup", &json!(replay.setup), &json!(rolled.setup()))
        .or_else(|| first_difference("secret", &json!(replay.secret), &json!(rolled.timeline().secret())))
}

pub fn battle_difference(content: &Content, replay: &BattleReplay) -> Option<Difference> {
    let rolled = content.roller().battle(replay.setup.seed);
    first_difference("setup", &json!(replay.setup), &json!(rolled.setup()))
        .or_else(|| first_difference("secret", &json!(replay.secret), &json!(rolled.timeline().secret())))
}

pub fn hunt_difference(content: &Content, setup: &HuntSetup) -> Option<Difference> {
    first_difference("setup", &json!(setup), &json!(restage_hunt(content, setup)))
}

/// The same hunters, at the same levels and in the same gear, in the same lair. None if `content` lacks any of that.
fn restage_hunt(content: &Content, setup: &HuntSetup) -> Option<HuntSetup> {
    let remake = |old: &Hunter| {
        content.growth.curve.xp_for(old.level)?;
        let build = (content.races.get(&old.race)?, content.classes.get(&old.class)?);
        content.hunter(old.name.as_deref(), build, old.level, old.gear.clone())
    };
    let [first, second] = setup.hunters.each_ref().map(remake);
    Some(content.hunts.setup(content.hunts.lairs.get(&setup.lair)?, [first?, second?])).filter(|it| it.check().is_ok())
}

/// The same loadouts, with as many hirelings, in the same encounter. None if `content` lacks any of that.
fn restage_party(content: &Content, setup: &PartySetup) -> Option<PartySetup> {
    let players: Vec<_> =
        setup.allies.iter().filter(|ally| !ally.is_hired()).map(|ally| ally.loadout.clone()).collect();
    let hirelings = (setup.allies.len() - players.len()) as u32;
    let mut restaged = content.frontier().quartermaster().setup(setup.encounter.clone(), players, hirelings)?;
    restaged.allies.iter_mut().zip(&setup.allies).for_each(|(new, old)| new.name.clone_from(&old.name));
    Some(restaged).filter(|it| it.check().is_ok())
}

/// How a recorded skirmish goes under other content.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SkirmishImpact {
    pub outcome: &'static str,
    pub seconds: u32,
    /// When the bot or auto took over, because a command could no longer be given or the recording had ended.
    pub bot_from_tick: Option<u32>,
}

/// A hunt or a party fight keeps its dice and its commands, a raid its dice and its two sides, and armies are rolled again from their seed.
pub fn skirmish_impact(content: &Content, replay: &AnyReplay) -> Option<SkirmishImpact> {
    let (patched, bot_from_tick): (AnyReplay, _) = match replay {
        AnyReplay::Duel(_) | AnyReplay::Maze(_) | AnyReplay::Conquest(_) => return None,
        AnyReplay::Armies(it) => (BattleReplay::of(&content.roller().battle(it.setup.seed).finish())?.into(), None),
        AnyReplay::Raid(it) => {
            (RaidReplay::of(&RaidSetup { rules: content.raids.battle, ..it.setup }, it.secret).into(), None)
        }
        AnyReplay::Party(it) => {
            let setup = restage_party(content, &it.setup)?;
            let fight = PartyFight::new(&setup, it.secret).finish(&it.commands);
            let bot_from_tick = Some(fight.melee().tick).filter(|_| !fight.is_over());
            (PartyReplay::of(&fight.finish(&[]))?.into(), bot_from_tick)
        }
        AnyReplay::Hunt(it) => {
            let hunt = Hunt::new(restage_hunt(content, &it.setup)?, it.secret);
            let hunt = follow_while_possible(hunt, &it.commands, it.run(|_, _| {}).fray().tick);
            let bot_from_tick = Some(hunt.fray().tick).filter(|_| !hunt.is_over());
            (HuntReplay::of(&Tactic::Swapping.finish(hunt))?.into(), bot_from_tick)
        }
    };
    Some(SkirmishImpact { outcome: patched.skirmish_outcome()?, seconds: patched.hashes().len() as u32, bot_from_tick })
}

fn follow_while_possible(mut hunt: Hunt, commands: &[Timed<HuntCommand>], last_tick: u32) -> Hunt {
    while hunt.fray().tick <= last_tick && hunt.follow(commands, &mut Vec::new()) {}
    hunt
}
