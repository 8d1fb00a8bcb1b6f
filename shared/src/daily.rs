//! The daily duel: one puzzle for everyone, with open dice. Plain play loses it, and a search has found a way to win.

use crate::adventure::HERO_SIDE;
use crate::basics::{Day, Dice, Digest, Grade, Hasher, Refusal, Secret, SeededDice, SkillId};
use crate::content::Content;
use crate::duel::policy::{Policy, by_weight};
use crate::duel::{Board, Command, Duel, DuelEvent, Outcome, Setup, Slot, play_round};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The name under which everyone plays.
const HERO_NAME: &str = "Sandwalker";
/// Content that gives no puzzle in this many draws gives none that day.
const DRAWS: u32 = 2000;
/// The lines that the search keeps from one round to the next.
const BEAM_WIDTH: usize = 64;
/// A puzzle takes at least this many rounds to win.
const MIN_ROUNDS: usize = 5;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Puzzle {
    pub setup: Setup,
    /// Every roll follows from it, and from the actions chosen.
    pub secret: Secret,
}

rejections! {
    pub enum DailyRejection {
        OtherDay { today: i64 } = (409, "daily-over", "That is not today's puzzle. Today is day {today}."),
        NotWon = (422, "daily-not-won", "Those actions do not win the duel."),
    }
}

impl Puzzle {
    /// Draws duels until one is a puzzle.
    pub fn devise(content: &Content, seed: Digest) -> Option<Self> {
        let mut dice = SeededDice::new(seed);
        (0..DRAWS).find_map(|draw| {
            let secret = Secret(Hasher::new("daily").digest(seed).number(draw).finish());
            let puzzle = Self { setup: draw_setup(content, &mut dice)?, secret };
            let is_plain = puzzle.plain_policies().any(|policy| puzzle.is_won_by(policy));
            (!is_plain && puzzle.solve()?.len() >= MIN_ROUNDS).then_some(puzzle)
        })
    }

    /// Pressing any one button, the rotation, and even the look-ahead, which does not know the dice.
    fn plain_policies(&self) -> impl Iterator<Item = Policy> {
        let buttons = self.setup.fighters[HERO_SIDE].fighting_slots().iter();
        buttons.map(Policy::OneButton).chain([Policy::Rotation, Policy::Competent])
    }

    fn is_won_by(&self, policy: Policy) -> bool {
        let mut board = Board::new(&self.setup);
        while board.outcome.is_none() {
            board = self.after(board, policy.choose(&self.setup, &board, HERO_SIDE, &mut self.secret.dice(0)));
        }
        is_won(&board)
    }

    /// What the monster will do in this round, and the dice as its pick leaves them.
    pub fn reply(&self, board: &Board) -> (Slot, SeededDice) {
        let mut dice = self.secret.dice(board.round);
        (by_weight(&self.setup, board, HERO_SIDE.other(), &mut dice), dice)
    }

    /// The board after the round in which the hero chooses `slot`. With open dice, that is certain.
    pub fn after(&self, board: Board, slot: Slot) -> Board {
        self.play(board, slot, drop)
    }

    /// All that will happen in that round.
    pub fn foretell(&self, board: Board, slot: Slot) -> Vec<DuelEvent> {
        let mut events = Vec::new();
        self.play(board, slot, |event| events.push(event));
        events
    }

    fn play(&self, mut board: Board, slot: Slot, mut tell: impl FnMut(DuelEvent)) -> Board {
        let (reply, mut dice) = self.reply(&board);
        play_round(&self.setup, &mut board, [Some(slot), Some(reply)], &mut dice, &mut tell);
        board
    }

    /// Actions that win, found by a beam search that keeps the lines with the best lead in health and armour.
    pub fn solve(&self) -> Option<Vec<SkillId>> {
        let kit = self.setup.fighters[HERO_SIDE].fighting_slots();
        let mut beam = vec![(Board::new(&self.setup), Vec::new())];
        while !beam.is_empty() {
            let longer = beam.iter().flat_map(|(board, line)| {
                board
                    .rested(HERO_SIDE, kit)
                    .iter()
                    .map(move |slot| (self.after(*board, slot), [line, &[slot][..]].concat()))
            });
            beam = longer.collect();
            if let Some((_, line)) = beam.iter().find(|(board, _)| is_won(board)) {
                return Some(line.iter().map(|&slot| self.setup.fighters[HERO_SIDE].action(slot).id.clone()).collect());
            }
            beam.retain(|(board, _)| board.outcome.is_none());
            beam.sort_by_key(|(board, _)| {
                let [own, foe] = board.sides.map(|side| i64::from(side.health) + i64::from(side.armour));
                foe - own
            });
            beam.truncate(BEAM_WIDTH);
        }
        None
    }

    /// Plays a player's actions, one a round, and gives the duel if they win it.
    pub fn check(&self, actions: &[SkillId]) -> Result<Duel, Refusal> {
        let mut duel = Duel::new(self.setup.clone(), self.secret);
        for (round, action) in (1..).zip(actions) {
            duel.command(Command::new(round, HERO_SIDE, action.clone()))?;
        }
        if is_won(duel.board()) { Ok(duel) } else { Err(DailyRejection::NotWon.into()) }
    }
}

fn is_won(board: &Board) -> bool {
    board.outcome == Some(Outcome::Won { side: HERO_SIDE })
}

/// Any build against any monster in its own land, at its level and in Poor gear.
fn draw_setup(content: &Content, dice: &mut impl Dice) -> Option<Setup> {
    let monster = dice.pick(&content.monsters)?;
    let build = (dice.pick(&content.races)?, dice.pick(&content.classes)?);
    let hero = content.plain_fighter(HERO_NAME, build, monster.level, Some(Grade::F));
    let mut setup = content.setup([hero, monster.fighter(&content.skills, dice.between(100, 110))]);
    let home =
        content.field_types.iter().find(|kind| kind.dwellers.iter().any(|dweller| dweller.monster == monster.id));
    home.inspect(|kind| setup.scenery = kind.id.clone());
    Some(setup)
}

/// The days in a row on which an account has solved the puzzle.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Streak {
    pub days: u32,
    pub best: u32,
    /// The latest day that was solved, counted from 1970-01-01.
    #[schema(required)]
    pub solved_on: Option<i64>,
}

impl Streak {
    /// A streak lives until a whole day has been missed.
    pub fn on(self, Day(today): Day) -> Self {
        Self { days: if self.solved_on.is_some_and(|day| day + 1 >= today) { self.days } else { 0 }, ..self }
    }

    pub fn has_solved(self, Day(today): Day) -> bool {
        self.solved_on.is_some_and(|day| day >= today)
    }

    pub fn solve(self, today: Day) -> Self {
        if self.has_solved(today) {
            return self;
        }
        let days = self.on(today).days + 1;
        Self { days, best: self.best.max(days), solved_on: Some(today.0) }
    }
}
