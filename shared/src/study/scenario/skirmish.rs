//! A hunt or a battle that a tester writes by hand.

use super::{ScenarioError, Surprise, file, id, secret_of, wrong};
use crate::armies::BattleOutcome;
use crate::basics::{Name, Seed};
use crate::content::Content;
use crate::hunts::{Hunt, HuntCommand, HuntOutcome, Hunter, Tactic};
use crate::replay::{AnyReplay, BattleReplay, FightKind, HuntReplay};
use crate::skirmish::Timed;
use serde::{Deserialize, Serialize};

const MAX_PIECES: usize = 10;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a scenario")]
pub struct SkirmishScenario {
    /// `hunt` or `armies`.
    kind: FightKind,
    /// A hunt's is as a duel's, and a battle's is the seed of its armies.
    #[serde(deserialize_with = "file::text_or_number")]
    seed: String,
    lair: Option<String>,
    /// Plays on after the last command. Without one, the hunters do nothing more.
    bot: Option<Tactic>,
    /// Each is a tick and a command, such as `40 skill 0 2`.
    commands: Option<Vec<String>>,
    /// Without them, those of the practice.
    hunters: Option<[Part; 2]>,
    #[serde(default)]
    expect: Expectation,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    name: Option<String>,
    race: String,
    class: String,
    level: u32,
    #[serde(default)]
    gear: Vec<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Expectation {
    outcome: Option<String>,
    /// The second in which it ends, counted from 1.
    seconds: Option<u32>,
}

impl Part {
    fn hunter(&self, content: &Content) -> Result<Hunter, String> {
        let race = content.races.get(&id(&self.race).as_str().into()).ok_or("there is no such race")?;
        let class = content.classes.get(&id(&self.class).as_str().into()).ok_or("there is no such class")?;
        content
            .growth
            .curve
            .xp_for(self.level)
            .ok_or(format!("a level is from 1 to {}", content.growth.curve.top_level()))?;
        let name = self.name.as_deref().map(Name::parse).transpose().map_err(|_| "that is not a name")?;
        if self.gear.len() > MAX_PIECES {
            return Err(format!("a hunter has at most {MAX_PIECES} pieces of gear"));
        }
        let gear = self.gear.iter().map(|piece| piece.trim().into()).collect();
        let hunter = content.hunter(name.as_ref().map(Name::as_str), (race, class), self.level, gear);
        Ok(hunter.ok_or("there is no such piece of gear")?)
    }
}

fn read_command(line: &str) -> Option<Timed<HuntCommand>> {
    let line = id(line);
    let words: Vec<_> = line.split_whitespace().collect();
    let command = match words.get(1..)? {
        ["walk", heading] => HuntCommand::Walk { heading: heading.parse().ok()? },
        ["stop"] => HuntCommand::Stop,
        ["skill", hunter, slot] => HuntCommand::Skill { hunter: hunter.parse().ok()?, slot: slot.parse().ok()? },
        ["swap"] => HuntCommand::Swap,
        ["leave"] => HuntCommand::Leave,
        _ => return None,
    };
    Some(Timed { tick: words[0].parse().ok()?, command })
}

impl SkirmishScenario {
    /// Plays it to its end, and says how many commands came after that.
    pub fn play(&self, content: &Content) -> Result<(AnyReplay, usize), ScenarioError> {
        let (played, outcomes) = match self.kind {
            FightKind::Hunt => (self.play_hunt(content)?, HuntOutcome::ALL.map(HuntOutcome::id).to_vec()),
            FightKind::Armies => (self.play_battle(content)?, BattleOutcome::ALL.map(BattleOutcome::id).to_vec()),
            FightKind::Duel | FightKind::Maze | FightKind::Party | FightKind::Raid | FightKind::Conquest => {
                return Err(wrong("kind", "it is hunt or armies, and a duel has none"));
            }
        };
        if self.expect.outcome.as_deref().is_some_and(|expected| !outcomes.contains(&id(expected).as_str())) {
            return Err(wrong("expect", format!("an outcome is one of {}", outcomes.join(", "))));
        }
        played.ok_or_else(|| wrong("kind", "it did not end"))
    }

    fn play_battle(&self, content: &Content) -> Result<Option<(AnyReplay, usize)>, ScenarioError> {
        if self.lair.is_some() || self.bot.is_some() || self.commands.is_some() || self.hunters.is_some() {
            return Err(wrong("kind", "armies have only a seed"));
        }
        let seed: Seed = self.seed.trim().parse().map_err(|fault| wrong("seed", fault))?;
        Ok(BattleReplay::of(&content.roller().battle(seed).finish()).map(|replay| (replay.into(), 0)))
    }

    fn play_hunt(&self, content: &Content) -> Result<Option<(AnyReplay, usize)>, ScenarioError> {
        let lair = self.lair.as_deref().and_then(|lair| content.hunts.lairs.get(&id(lair).as_str().into()));
        let known = || content.hunts.lairs.ids().collect::<Vec<_>>().join(", ");
        let mut setup = content.practice_hunt(lair.ok_or_else(|| wrong("lair", format!("it is one of {}", known())))?);
        for (hunter, part) in setup.hunters.iter_mut().zip(self.hunters.iter().flatten()) {
            *hunter = part.hunter(content).map_err(|fault| wrong("hunters", fault))?;
        }
        setup.check().map_err(|faults| wrong("hunters", faults.0.join("; ")))?;

        let (mut hunt, mut unused) = (Hunt::new(setup, secret_of(&self.seed)), 0);
        for line in self.commands.iter().flatten() {
            let unreadable =
                || wrong(line, "expected a tick, and walk DEGREES, stop, skill HUNTER SLOT, swap or leave");
            let Timed { tick, command } = read_command(line).ok_or_else(unreadable)?;
            if tick < hunt.fray().tick {
                return Err(wrong(line, "the ticks must not fall"));
            }
            while hunt.fray().tick < tick && !hunt.is_over() {
                hunt.step(&mut Vec::new());
            }
            if hunt.is_over() {
                unused += 1;
            } else if let Err(rejection) = hunt.command(command, &mut Vec::new()) {
                return Err(wrong(line, rejection.to_string().trim_end_matches('.')));
            }
        }
        while !hunt.is_over() {
            match self.bot {
                Some(tactic) => tactic.play_tick(&mut hunt, &mut Vec::new()),
                None => _ = hunt.step(&mut Vec::new()),
            }
        }
        Ok(HuntReplay::of(&hunt).map(|replay| (replay.into(), unused)))
    }

    pub fn expects_something(&self) -> bool {
        self.expect != Expectation::default()
    }

    pub fn surprises(&self, replay: &AnyReplay) -> Vec<Surprise> {
        let (Expectation { outcome, seconds }, found) = (&self.expect, Expectation::of(replay));
        let outcome = Surprise::between("outcome", outcome.as_deref().map(id), found.outcome);
        outcome.into_iter().chain(Surprise::between("seconds", *seconds, found.seconds)).collect()
    }

    /// The scenario that plays a hunt or a battle again, and expects what happened there.
    pub fn of(replay: &AnyReplay) -> Option<Self> {
        let (lair, bot, commands, hunters) = Default::default();
        let (kind, seed, expect) = (replay.kind(), String::new(), Expectation::of(replay));
        let bare = Self { kind, seed, lair, bot, commands, hunters, expect };
        let part = |Hunter { name, race, class, level, gear, .. }: &Hunter| Part {
            name: name.clone(),
            race: race.to_string(),
            class: class.to_string(),
            level: *level,
            gear: gear.iter().map(ToString::to_string).collect(),
        };
        match replay {
            AnyReplay::Duel(_) | AnyReplay::Maze(_) | AnyReplay::Party(_) | AnyReplay::Raid(_) => None,
            AnyReplay::Conquest(_) => None,
            AnyReplay::Armies(battle) => Some(Self { seed: battle.setup.seed.to_string(), ..bare }),
            AnyReplay::Hunt(hunt) => Some(Self {
                seed: hunt.secret.0.to_string(),
                lair: Some(hunt.setup.lair.to_string()),
                commands: Some(hunt.commands.iter().map(|it| format!("{} {}", it.tick, it.command)).collect()),
                hunters: Some(hunt.setup.hunters.each_ref().map(part)),
                ..bare
            }),
        }
    }
}

impl Expectation {
    fn of(replay: &AnyReplay) -> Self {
        Self { outcome: replay.skirmish_outcome().map(String::from), seconds: Some(replay.hashes().len() as u32) }
    }
}
