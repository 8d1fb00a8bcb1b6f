//! Sending the hero on their way, and moving their pawn through the steps that the server says were taken.

use kit::browser::{Pause, prefers_reduced_motion};
use kit::sound::Cue;
use kit::widgets::complain;
use kit::{api, content, links};
use leptos::prelude::*;
use leptos::task::spawn_local;
use shared::adventure::HeroEvent;
use shared::basics::{Direction, Position, Problem, Rejection};
use shared::endpoints::Nothing;
use shared::endpoints::heroes::{GetHero, HeroView};
use shared::endpoints::world::{ChallengeLair, MoveHero, Moves, Progress};

const STEP_MILLISECONDS: u32 = 180;
/// A long walk hurries, so that it takes about this long.
const WALK_MILLISECONDS: u32 = 2500;
const QUICKEST_STEP_MILLISECONDS: u32 = 70;
const AMBUSH_MILLISECONDS: u32 = 650;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Doing {
    Standing,
    Walking,
    /// A duel has begun, and its screen is about to open.
    Ambushed,
}

#[derive(Clone, Copy)]
pub struct Walker {
    pub hero: RwSignal<HeroView>,
    /// Where the pawn is. During a walk it lags behind the hero.
    pub pawn: RwSignal<Position>,
    pub doing: RwSignal<Doing>,
    /// A step that was asked for during the last one.
    queued: StoredValue<Option<Direction>>,
}

impl Walker {
    pub fn new(hero: RwSignal<HeroView>) -> Self {
        let pawn = RwSignal::new(hero.read_untracked().position);
        Self { hero, pawn, doing: RwSignal::new(Doing::Standing), queued: StoredValue::new(None) }
    }

    /// A key that is held down must not go on walking after it is let go, so only a fresh press waits its turn.
    pub fn step(self, direction: Direction, is_repeat: bool) {
        match self.doing.get_untracked() {
            Doing::Standing => self.walk(vec![direction]),
            Doing::Walking if !is_repeat => self.queued.set_value(Some(direction)),
            _ => {}
        }
    }

    pub fn walk(self, path: Vec<Direction>) {
        let HeroView { id, position, .. } = self.hero.get_untracked();
        match content().kingdom().trace(position, &path) {
            Err(rejection) => complain(&rejection.to_problem()),
            Ok(fields) => {
                let moves = Moves { direction: None, path: Some(path), from: Some(position) };
                self.act(api::call::<MoveHero>(id, moves), fields.iter().map(|field| field.position).collect());
            }
        }
    }

    pub fn challenge(self) {
        self.act(api::call::<ChallengeLair>(self.hero.read_untracked().id, Nothing {}), Vec::new());
    }

    fn act(self, command: impl Future<Output = Result<Progress, Problem>> + 'static, trail: Vec<Position>) {
        if self.doing.get_untracked() == Doing::Standing {
            self.doing.set(Doing::Walking);
            spawn_local(async move { _ = self.follow(command.await, trail).await });
        }
    }

    /// Stops with `None` as soon as the player has left the screen.
    async fn follow(self, answer: Result<Progress, Problem>, trail: Vec<Position>) -> Option<()> {
        let hero = match answer {
            Ok(Progress { events, hero, .. }) => {
                if let Some(&HeroEvent::Walked { steps, .. }) = events.first() {
                    self.hop(trail.into_iter().take(steps as usize), steps).await?;
                }
                hero
            }
            // Another tab may have moved the hero, so ask where they are.
            Err(problem) => {
                complain(&problem);
                let known = self.hero.try_get_untracked()?;
                self.queued.set_value(None);
                api::call::<GetHero>(known.id, Nothing {}).await.unwrap_or(known)
            }
        };
        let duel = hero.duel_id;
        self.pawn.try_update(|pawn| *pawn = hero.position)?;
        self.hero.set(hero);
        self.doing.set(if duel.is_some() { Doing::Ambushed } else { Doing::Standing });
        if let Some(duel) = duel {
            Cue::Ambush.play();
            Pause::new(AMBUSH_MILLISECONDS).await;
            self.doing.try_get_untracked()?;
            links::replace(&links::duel(duel));
        } else if let Some(direction) = self.queued.try_update_value(Option::take)? {
            self.walk(vec![direction]);
        }
        Some(())
    }

    async fn hop(self, trail: impl Iterator<Item = Position>, steps: u32) -> Option<()> {
        if prefers_reduced_motion() {
            return Some(());
        }
        for position in trail {
            self.pawn.try_update(|pawn| *pawn = position)?;
            Cue::Step.play();
            Pause::new((WALK_MILLISECONDS / steps).clamp(QUICKEST_STEP_MILLISECONDS, STEP_MILLISECONDS)).await;
        }
        Some(())
    }
}
