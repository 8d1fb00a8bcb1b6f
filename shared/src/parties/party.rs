//! A party from one fight to the next. It keeps a clock of its own, in slices.
//!
//! A fight is played to its end as soon as it begins, and again after each command. So it is known when it will be
//! over, and passing time has nothing to do until then.

use super::{
    Gains, MAX_ALLIES, Melee, PartyCommand, PartyEvent, PartyFight, PartyTables, PressRejection, Stint, Veteran,
};
use crate::basics::{AccountId, DungeonId, EnemyId, HeroId, Instant, PartyId, Refusal};
use crate::skirmish::Timed;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Of one ally in one fight, so that its replay can be read. Leaving is always possible.
const MAX_COMMANDS: usize = 500;

/// No player sees it as it is.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Party {
    pub id: PartyId,
    pub venture: Venture,
    pub members: Vec<Member>,
    pub hirelings: u32,
    /// How far it has been played.
    pub at: Instant,
    /// No fight begins before this.
    pub ready_at: Instant,
    pub deeds: Deeds,
    pub stint: Option<Stint>,
    /// The latest fight of that.
    pub engagement: Option<Engagement>,
}

/// What a party has done in this minute, and the city has yet to hear of.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deeds {
    /// One for each member who won.
    pub wins: u32,
    /// What those are worth at a camp.
    pub sabotage: u32,
}

/// What a party is out for.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Venture {
    /// Its members' job.
    Enemy(EnemyId),
    /// In person, while their jobs go on.
    Run(Run),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = PartyRun)]
pub struct Run {
    pub dungeon: DungeonId,
    pub has_begun: bool,
    /// How many pulls have been won.
    pub pulls: u32,
    /// On the next one.
    pub wipes: u32,
    /// The most that have fought in one pull. They keep their share of the pay for clearing it.
    pub hirelings: u32,
    pub ending: Option<RunEnding>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum RunEnding {
    Cleared,
    Wiped,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = PartyMember)]
pub struct Member {
    pub account: AccountId,
    pub hero: HeroId,
    /// Their place in the setup. Whoever tags in has none until the next fight.
    pub ally: Option<u8>,
    /// In thousandths of their health, when their latest rest began.
    pub wounds: u32,
    pub rests_from: Instant,
    pub rests_until: Instant,
    /// Whether they ate for that rest.
    pub is_fed: bool,
    pub watched_until: Instant,
    /// From the latest fight.
    pub gains: Gains,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Engagement {
    /// Among all of the party's, from 1.
    pub number: u64,
    /// Among the stint's.
    pub in_stint: u32,
    pub began_at: Instant,
    /// How it ends if there are no more commands.
    pub end: Melee,
    /// Whether it is over, and has been paid for.
    pub is_settled: bool,
}

/// Why no fight is due.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = PartyWait)]
pub enum Wait {
    /// Bosses and dungeons take two or more.
    ShortHanded,
    /// Others can join the run until somebody begins it.
    NotBegun,
    LookingAway,
    RunOver,
}

rejections! {
    pub enum PartyRejection {
        Gone = (409, "party-gone", "That fight is over, and its party has broken up."),
        Full { max: u32 } = (409, "party-full", "A party has at most {max} fighters."),
        Begun = (409, "run-begun", "That run has begun, and nobody else can join it."),
        Inside = (409, "already-in-party", "The account is in that party already."),
        NoParty = (409, "no-party", "The account is in no party."),
        Delving = (409, "account-in-dungeon", "One of the account's heroes is in a dungeon."),
        NoRun = (409, "no-run", "The party has no run to begin."),
        ShortHanded = (409, "party-too-small", "That takes two or more. Wait for a friend, or hire townsfolk."),
        UnknownDungeon = (422, "unknown-dungeon", "There is no such dungeon."),
        Flood = (409, "too-many-presses", "This fight has had all the commands that it can take."),
    }
}

impl Run {
    pub fn new(dungeon: DungeonId) -> Self {
        Self { dungeon, has_begun: false, pulls: 0, wipes: 0, hirelings: 0, ending: None }
    }

    /// A wipe repeats the pull.
    pub fn note(&mut self, is_won: bool, tables: &PartyTables) {
        (self.pulls, self.wipes) = if is_won { (self.pulls + 1, 0) } else { (self.pulls, self.wipes + 1) };
        let is_cleared = self.pulls as usize >= tables.dungeons[&self.dungeon].pulls.len();
        self.ending =
            is_cleared.then_some(RunEnding::Cleared).or((self.wipes >= tables.camp.wipes).then_some(RunEnding::Wiped));
    }
}

impl Member {
    pub fn new(account: AccountId, hero: HeroId) -> Self {
        let (ally, wounds, rests_from, rests_until, is_fed, watched_until, gains) = Default::default();
        Self { account, hero, ally, wounds, rests_from, rests_until, is_fed, watched_until, gains }
    }

    pub fn rest(&mut self, wounds: u32, now: Instant, ticks: u32) {
        (self.wounds, self.rests_from, self.rests_until) = (wounds, now, now.plus_ticks(ticks));
    }

    /// What is left of their wounds while they rest.
    pub fn wounds_at(&self, now: Instant) -> u32 {
        let (left, all) = (now.ticks_until(self.rests_until), self.rests_from.ticks_until(self.rests_until));
        (self.wounds * left.min(all)).checked_div(all).unwrap_or(0)
    }
}

impl Engagement {
    pub fn ends_at(&self) -> Instant {
        self.began_at.plus_ticks(self.end.tick)
    }
}

impl Party {
    pub fn new(id: PartyId, venture: Venture, now: Instant) -> Self {
        let (members, hirelings, deeds, stint, engagement) = Default::default();
        Self { id, venture, members, hirelings, at: now, ready_at: now, deeds, stint, engagement }
    }

    pub fn run(&self) -> Option<&Run> {
        if let Venture::Run(run) = &self.venture { Some(run) } else { None }
    }

    pub fn member(&self, account: AccountId) -> Option<&Member> {
        self.members.iter().find(|member| member.account == account)
    }

    /// The fight that is under way.
    pub fn running(&self) -> Option<&Engagement> {
        self.engagement.as_ref().filter(|engagement| !engagement.is_settled)
    }

    /// Whether another player could join. A hireling makes room.
    pub fn is_open(&self) -> Result<(), PartyRejection> {
        if self.run().is_some_and(|run| run.has_begun) {
            return Err(PartyRejection::Begun);
        }
        if self.members.len() < MAX_ALLIES { Ok(()) } else { Err(PartyRejection::Full { max: MAX_ALLIES as u32 }) }
    }

    pub fn is_short_handed(&self, tables: &PartyTables) -> bool {
        let takes_two = || if let Venture::Enemy(enemy) = &self.venture { tables.is_boss(enemy) } else { true };
        self.members.len() as u32 + self.hirelings < 2 && takes_two()
    }

    /// When the next fight begins, unless it has to [wait](Self::wait_at) then.
    pub fn due(&self, tables: &PartyTables) -> Instant {
        self.members
            .iter()
            .map(|member| member.rests_until.plus_ticks(tables.pause_ticks()))
            .fold(self.ready_at, Instant::max)
    }

    pub fn wait_at(&self, time: Instant, tables: &PartyTables) -> Option<Wait> {
        match self.run() {
            Some(Run { ending: Some(_), .. }) => Some(Wait::RunOver),
            _ if self.members.is_empty() || self.is_short_handed(tables) => Some(Wait::ShortHanded),
            Some(Run { has_begun: false, .. }) => Some(Wait::NotBegun),
            Some(_) if self.members.iter().any(|member| member.watched_until <= time) => Some(Wait::LookingAway),
            _ => None,
        }
    }

    /// For whatever may end a wait: the next fight cannot begin in the past.
    pub fn stir(&mut self) {
        self.ready_at = self.ready_at.max(self.at);
    }

    /// The latest fight, as far as the party has been played. `hear` is told all that has happened in it.
    pub fn fight_so_far(&self, hear: &mut impl FnMut(u32, PartyEvent)) -> Option<PartyFight<'_>> {
        let (stint, engagement) = (self.stint.as_ref()?, self.engagement.as_ref()?);
        let mut fight = stint.fight(engagement.in_stint);
        fight.follow(stint.commands_of(engagement.in_stint), engagement.began_at.ticks_until(self.at), hear);
        Some(fight)
    }

    /// A member is looking. The fight hears of that only if it has them leave something to their hands, or no longer.
    pub fn watch(&mut self, account: AccountId, veteran: &Veteran, tables: &PartyTables) {
        let Some(member) = self.members.iter_mut().find(|member| member.account == account) else { return };
        member.watched_until = self.at.plus_ticks(tables.rules.watch_ticks);
        let look = member.ally.zip(self.running().and_then(|_| self.fight_so_far(&mut |_, _| {}))).and_then(
            |(ally, fight)| {
                let (slots, state) = (veteran.slots_by_hand(fight.setup().ally(ally)), fight.melee().ally(ally));
                let has_hands = slots > 0 || (state.by_hand > 0 && state.watched_until > fight.melee().tick);
                has_hands.then_some(PartyCommand::Watch { ally, slots, ticks: fight.setup().rules.watch_ticks })
            },
        );
        // One who is down has nothing to press, and still watches.
        look.into_iter().for_each(|look| _ = self.command(look));
        if self.run().is_some() {
            self.stir();
        }
    }

    /// Gives a command in the running fight, now. All that came before it stays as it was.
    pub fn command(&mut self, command: PartyCommand) -> Result<(), Refusal> {
        let in_stint = self.running().ok_or(PressRejection::Late)?.in_stint;
        let mut fight = self.fight_so_far(&mut |_, _| {}).ok_or(PressRejection::Late)?;
        let given = fight.timeline().commands().iter().filter(|it| it.command.ally() == command.ally()).count();
        if given >= MAX_COMMANDS && !matches!(command, PartyCommand::Leave { .. }) {
            return Err(PartyRejection::Flood.into());
        }
        fight.command(command, &mut |_, _| {})?;
        let (tick, end) = (fight.melee().tick, fight.finish(&[]).into_melee());
        if let (Some(stint), Some(engagement)) = (&mut self.stint, &mut self.engagement) {
            stint.commands.entry(in_stint).or_default().push(Timed { tick, command });
            engagement.end = end;
        }
        Ok(())
    }
}
