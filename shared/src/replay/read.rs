//! Reading a replay file that may have been through any editor.

use super::{
    AnyReplay, BattleReplay, ConquestReplay, FORMAT_VERSION, FightKind, HuntReplay, MazeReplay, PartyReplay,
    RaidReplay, Replay,
};
use crate::basics::{Faults, decode_text, without_place};
use crate::conquest::{self, MAX_ORDERS};
use crate::duel::{self, Identity};
use crate::skirmish;
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

pub const MAX_REPLAY_BYTES: usize = 16 << 20;
/// Two for each round of the longest duel that any rules allow, and a concession.
pub const MAX_COMMANDS: usize = 200;
/// The maze's quickest move for as long as a skirmish can last, or a hunt's most commands for as long as a hunt can.
pub const MAX_MOVES: usize = 4 * skirmish::MAX_SECONDS as usize;
/// A match goes on to the end of the round in which it reaches its most orders.
const MAX_MATCH_ORDERS: usize = MAX_ORDERS as usize + 5000;

rejections! {
    /// Why a file cannot be run as a replay.
    pub enum Unreadable {
        TooLarge { max: u64 } = (413, "replay-too-large", "A replay has at most {max} bytes."),
        TooLong { max: u64 } = (422, "replay-too-long", "A replay has at most {max} commands, and as many hashes."),
        Empty = (422, "replay-empty", "The file is empty."),
        CutOff { line: u64, column: u64 } = (422, "replay-cut-off", "The file is cut off at line {line}, column {column}."),
        Damaged { line: u64, column: u64, fault: String } =
            (422, "replay-damaged", "The file is damaged at line {line}, column {column}: {fault}."),
        Version { format: u32, engine: u32 } =
            (422, "replay-version", "Format {format} with engine {engine} needs a newer version of Sandglass."),
        NotADuel = (422, "replay-not-a-duel", "This cannot be done with that kind of replay."),
        Rules { faults: String } = (422, "replay-rules", "The file's rule data cannot be played: {faults}."),
    }
}

#[derive(Deserialize)]
#[serde(expecting = "a replay")]
struct Versions {
    format: std::num::NonZeroU32,
    engine: std::num::NonZeroU32,
}

#[derive(Deserialize)]
struct Kind {
    kind: FightKind,
}

impl AnyReplay {
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        if bytes.len() > MAX_REPLAY_BYTES {
            return Err(Unreadable::TooLarge { max: MAX_REPLAY_BYTES as u64 });
        }
        let text = decode_text(bytes);
        if text.trim().is_empty() {
            return Err(Unreadable::Empty);
        }
        // A newer file may have another shape, so its versions are read first.
        let Versions { format, engine } = parse(&text)?;
        let newest_engine = duel::ENGINE_VERSION.max(skirmish::ENGINE_VERSION).max(conquest::ENGINE_VERSION);
        check_versions(format.get(), engine.get(), newest_engine)?;
        Ok(match parse::<Kind>(&text)?.kind {
            FightKind::Duel => Self::Duel(Replay::parse(&text)?.into()),
            FightKind::Maze => Self::Maze(parse_skirmish!(MazeReplay, &text, |setup| {
                setup.party.iter_mut().chain(setup.animas.iter_mut().map(|it| &mut it.fighter)).map(|it| &mut it.name)
            })),
            FightKind::Hunt => Self::Hunt(parse_skirmish!(HuntReplay, &text, |setup| setup
                .hunters
                .iter_mut()
                .flat_map(|it| &mut it.name))),
            FightKind::Armies => Self::Armies(parse_skirmish!(BattleReplay, &text, |setup| setup
                .soldiers
                .iter_mut()
                .map(|it| &mut it.name))),
            FightKind::Party => Self::Party(parse_skirmish!(PartyReplay, &text, |setup| setup
                .allies
                .iter_mut()
                .flat_map(|it| &mut it.name))),
            FightKind::Raid => Self::Raid(parse_skirmish!(RaidReplay, &text, |_setup| std::iter::empty())),
            FightKind::Conquest => ConquestReplay::parse(&text)?.into(),
        })
    }
}

impl ConquestReplay {
    fn parse(text: &str) -> Result<Self, Unreadable> {
        let replay: Self = parse(text)?;
        check_versions(replay.format, replay.engine, conquest::ENGINE_VERSION)?;
        check_length(replay.commands.len().max(replay.hashes.len()), MAX_MATCH_ORDERS)?;
        replay.setup.check().map_err(unplayable).map(|()| replay)
    }
}

impl Replay {
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        AnyReplay::read(bytes)?.into_duel()
    }

    fn parse(text: &str) -> Result<Self, Unreadable> {
        let mut replay: Self = parse(text)?;
        for fighter in &mut replay.setup.fighters {
            if let Identity::Hero { name, .. } = &mut fighter.identity {
                compose(name);
            }
        }
        replay.check().map(|()| replay)
    }

    /// Whether this program can run the replay, and its rule data lets it end.
    pub fn check(&self) -> Result<(), Unreadable> {
        check_versions(self.format, self.engine, duel::ENGINE_VERSION)?;
        check_length(self.commands.len().max(self.hashes.len()), MAX_COMMANDS)?;
        self.setup.check().map_err(unplayable)
    }
}

/// A skirmish's replay, with each name composed, if this program can run it.
macro_rules! parse_skirmish {
    ($kind:ty, $text:expr, |$setup:ident| $names:expr) => {{
        let mut replay: Box<$kind> = parse($text)?;
        let $setup = &mut replay.setup;
        $names.for_each(compose);
        check_versions(replay.format, replay.engine, skirmish::ENGINE_VERSION)?;
        check_length(replay.commands.len().max(replay.hashes.len()), MAX_MOVES)?;
        replay.setup.check().map_err(unplayable)?;
        replay
    }};
}
use parse_skirmish;

/// Some systems save accents apart from their letters. A name never has them so.
fn compose(name: &mut String) {
    *name = name.nfc().collect();
}

fn check_versions(format: u32, engine: u32, newest_engine: u32) -> Result<(), Unreadable> {
    let is_known = format <= FORMAT_VERSION && engine <= newest_engine;
    if is_known { Ok(()) } else { Err(Unreadable::Version { format, engine }) }
}

fn check_length(length: usize, max: usize) -> Result<(), Unreadable> {
    if length <= max { Ok(()) } else { Err(Unreadable::TooLong { max: max as u64 }) }
}

fn unplayable(faults: Faults) -> Unreadable {
    Unreadable::Rules { faults: quote(&faults.0.join("; ")) }
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Unreadable> {
    serde_json::from_str(text).map_err(|error| {
        // The parser counts bytes, and an editor counts characters.
        let row = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or_default();
        let column = row.char_indices().take_while(|&(byte, _)| byte < error.column()).count().max(1) as u64;
        let line = error.line() as u64;
        if error.is_eof() {
            return Unreadable::CutOff { line, column };
        }
        Unreadable::Damaged { line, column, fault: quote(without_place(&error.to_string())) }
    })
}

/// A fault may quote the file, so it is kept short and cannot steer a terminal.
pub fn quote(fault: &str) -> String {
    fault.chars().take(400).map(|c| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c }).collect()
}
