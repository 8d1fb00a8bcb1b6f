//! The table of an online match: who sits where, and what they vote for.

use super::{ConquestTables, Goal, Player, SEA_PERCENTS, Seat, Setup, Wits, WorldSettings};
use crate::basics::{FactionId, HeroId};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use utoipa::ToSchema;

/// From a minute to a week.
pub const DEADLINE_MINUTES: RangeInclusive<u32> = 1..=7 * 24 * 60;
pub const ROUND_LIMITS: RangeInclusive<u32> = 10..=300;

rejections! {
    pub enum LobbyRejection {
        Seats { max: u32 } = (422, "match-seats", "A world of this size has 2 to {max} seats."),
        Figure { field: &'static str, min: u32, max: u32 } =
            (422, "match-figure", "The figure {field} must be from {min} to {max}."),
        NoSuchFaction = (422, "no-such-faction", "There is no such faction."),
        NoSuchSeat = (422, "no-such-seat", "The match has no such seat or team."),
        NotHost = (403, "not-the-host", "Only the host can do that."),
        Taken = (409, "seat-taken", "Another player sits there."),
        Full = (409, "match-full", "Every seat is taken."),
        Open = (409, "seats-open", "Every seat needs a player or a bot."),
        OneTeam = (409, "one-team", "A match needs two teams."),
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Ballot {
    /// The time for one turn.
    #[schema(minimum = 1, maximum = 10_080, example = 1440)]
    pub deadline_minutes: u32,
    #[schema(minimum = 10, maximum = 300, example = 100)]
    pub round_limit: u32,
    pub goal: Goal,
}

impl Default for Ballot {
    fn default() -> Self {
        Self { deadline_minutes: 24 * 60, round_limit: 100, goal: Goal::Conquest }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "lowercase", rename_all_fields = "camelCase")]
pub enum Sitter {
    Open,
    Bot {
        wits: Wits,
    },
    #[schema(rename_all = "camelCase")]
    Player {
        hero_id: HeroId,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Chair {
    pub sitter: Sitter,
    pub faction: FactionId,
    pub team: u8,
    pub ballot: Option<Ballot>,
    /// Whether the bot plays for its player.
    pub away: bool,
    /// The turns in a row that ran out without an order.
    pub missed: u32,
    /// Of two players, the one who sat down first has the lower number.
    pub arrival: u32,
}

impl Chair {
    pub fn hero(&self) -> Option<HeroId> {
        if let Sitter::Player { hero_id } = self.sitter { Some(hero_id) } else { None }
    }
}

/// What can be changed before a match begins.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
#[schema(example = json!({"kind": "choose", "seat": 0, "faction": "marines", "team": 0}))]
pub enum LobbyChange {
    /// For one's own seat. The host also chooses for those without a player.
    Choose {
        seat: Seat,
        faction: FactionId,
        team: u8,
    },
    Vote {
        ballot: Ballot,
    },
    /// The host gives another seat to a bot, or with none opens it. A player who sat there is sent away.
    Fill {
        seat: Seat,
        bot: Option<Wits>,
    },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = ConquestLobby)]
pub struct Lobby {
    pub world: WorldSettings,
    /// By seat.
    pub chairs: Vec<Chair>,
}

fn within(field: &'static str, value: u32, range: RangeInclusive<u32>) -> Result<(), LobbyRejection> {
    let (min, max) = (*range.start(), *range.end());
    if range.contains(&value) { Ok(()) } else { Err(LobbyRejection::Figure { field, min, max }) }
}

impl Lobby {
    /// Every seat is open and a team of its own, and the factions take turns.
    pub fn new(tables: &ConquestTables, world: WorldSettings, seats: u32) -> Result<Self, LobbyRejection> {
        within("seaPercent", world.sea_percent, SEA_PERCENTS)?;
        let max = world.size.max_seats();
        within("seats", seats, 2..=max).map_err(|_| LobbyRejection::Seats { max })?;
        let chair = |(team, faction)| Chair {
            sitter: Sitter::Open,
            faction,
            team,
            ballot: None,
            away: false,
            missed: 0,
            arrival: 0,
        };
        let factions = tables.factions.iter().map(|faction| faction.id.clone()).cycle();
        Ok(Self { world, chairs: (0..seats as u8).zip(factions).map(chair).collect() })
    }

    /// The seats that players sit in, with their heroes.
    pub fn players(&self) -> impl Iterator<Item = (Seat, HeroId)> + Clone {
        (0..).map(Seat).zip(&self.chairs).filter_map(|(seat, chair)| Some((seat, chair.hero()?)))
    }

    /// Those who hear what `speaker` says.
    pub fn audience(&self, speaker: Seat, to_team: bool) -> impl Iterator<Item = (Seat, HeroId)> {
        let team = |seat: Seat| self.chairs[seat.index()].team;
        self.players().filter(move |&(seat, _)| !to_team || team(seat) == team(speaker))
    }

    /// The player who has sat longest. So a match has a host for as long as it has players.
    pub fn host(&self) -> Option<Seat> {
        self.players().map(|(seat, _)| seat).min_by_key(|seat| self.chairs[seat.index()].arrival)
    }

    pub fn join(&mut self, hero_id: HeroId) -> Result<Seat, LobbyRejection> {
        let arrival = self.chairs.iter().map(|chair| chair.arrival).max().unwrap_or(0).saturating_add(1);
        let mut chairs = (0..).map(Seat).zip(&mut self.chairs);
        let (seat, chair) = chairs.find(|(_, chair)| chair.sitter == Sitter::Open).ok_or(LobbyRejection::Full)?;
        (chair.sitter, chair.arrival) = (Sitter::Player { hero_id }, arrival);
        Ok(seat)
    }

    pub fn vacate(&mut self, seat: Seat, sitter: Sitter) {
        let chair = &mut self.chairs[seat.index()];
        (chair.sitter, chair.ballot, chair.away, chair.missed) = (sitter, None, false, 0);
    }

    pub fn change(&mut self, tables: &ConquestTables, by: Seat, change: LobbyChange) -> Result<(), LobbyRejection> {
        match change {
            LobbyChange::Choose { seat, faction, team } => {
                let is_anothers = self.chair(seat)?.hero().is_some() && seat != by;
                self.chair(Seat(team))?;
                tables.factions.get(&faction).ok_or(LobbyRejection::NoSuchFaction)?;
                if seat != by {
                    self.require_host(by)?;
                }
                if is_anothers {
                    return Err(LobbyRejection::Taken);
                }
                let chair = &mut self.chairs[seat.index()];
                (chair.faction, chair.team) = (faction, team);
            }
            LobbyChange::Vote { ballot } => {
                within("deadlineMinutes", ballot.deadline_minutes, DEADLINE_MINUTES)?;
                within("roundLimit", ballot.round_limit, ROUND_LIMITS)?;
                self.chairs[by.index()].ballot = Some(ballot);
            }
            LobbyChange::Fill { seat, bot } => {
                self.chair(seat).and_then(|_| self.require_host(by))?;
                if seat == by {
                    return Err(LobbyRejection::Taken);
                }
                self.vacate(seat, bot.map_or(Sitter::Open, |wits| Sitter::Bot { wits }));
            }
        }
        Ok(())
    }

    /// The middle vote for each number, or the higher of two. For the goal the most votes, or of those the earliest seat's.
    pub fn terms(&self) -> Ballot {
        let ballots: Vec<_> = self.chairs.iter().filter_map(|chair| chair.ballot).collect();
        let median = |figure: fn(&Ballot) -> u32| {
            let mut votes: Vec<_> = ballots.iter().map(figure).collect();
            votes.sort_unstable();
            votes.get(votes.len() / 2).copied().unwrap_or(figure(&Ballot::default()))
        };
        let goals = ballots.iter().map(|ballot| ballot.goal);
        let goal = goals.clone().rev().max_by_key(|&goal| goals.clone().filter(|&it| it == goal).count());
        Ballot {
            deadline_minutes: median(|it| it.deadline_minutes),
            round_limit: median(|it| it.round_limit),
            goal: goal.unwrap_or(Ballot::default().goal),
        }
    }

    /// What the match is played with, if `by` can begin it.
    pub fn setup(&self, tables: &ConquestTables, by: Seat) -> Result<Setup, LobbyRejection> {
        self.require_host(by)?;
        if self.chairs.iter().any(|chair| chair.sitter == Sitter::Open) {
            return Err(LobbyRejection::Open);
        }
        if self.chairs.iter().all(|chair| chair.team == self.chairs[0].team) {
            return Err(LobbyRejection::OneTeam);
        }
        let players = self.chairs.iter().map(|it| Player { faction: it.faction.clone(), team: it.team }).collect();
        let Ballot { round_limit, goal, .. } = self.terms();
        Ok(Setup { tables: tables.clone(), world: self.world, players, round_limit, goal })
    }

    fn chair(&self, seat: Seat) -> Result<&Chair, LobbyRejection> {
        self.chairs.get(seat.index()).ok_or(LobbyRejection::NoSuchSeat)
    }

    fn require_host(&self, seat: Seat) -> Result<(), LobbyRejection> {
        if self.host() == Some(seat) { Ok(()) } else { Err(LobbyRejection::NotHost) }
    }
}
