//! Sending the hero on their way, and moving their pawn through the steps that the server says were taken.

use crate::gathering::Scene;
use kit::browser::{Pause, prefers_reduced_motion};
use kit::deeds::take_in;
use kit::sound::Cue;
use kit::widgets::complain;
use kit::{api, content, links};
use leptos::prelude::*;
use leptos::task::spawn_local;
use shared::adventure::{Gather, HeroEvent};
use shared::basics::{Direction, Position, Problem, Rejection};
use shared::endpoints::Nothing;
use shared::endpoints::heroes::{HeroView, Progress};
use shared::endpoints::world::{ChallengeLair, GatherHere, MoveHero, Moves};
use shared::gathering::FieldAction;

const STEP_MILLISECONDS: u32 = 180;
/// A long walk hurries, so that it takes about this long.
const WALK_MILLISECONDS: u32 = 2500;
const QUICKEST_STEP_MILLISECONDS: u32 = 70;
const AMBUSH_MILLISECONDS: u32 = 650;
/// The stylesheet has the same figure.
const WORK_MILLISECONDS: u32 = 500;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Doing {
    Standing,
    /// Walking or gathering.
    Busy,
    /// A duel has begun, and its screen is about to open.
    Ambushed,
}

#[derive(Clone, Copy)]
pub struct Walker {
    pub hero: RwSignal<HeroView>,
    /// Where the pawn is. During a walk it lags behind the hero.
    pub pawn: RwSignal<Position>,
    pub doing: RwSignal<Doing>,
    pub scene: RwSignal<Option<Scene>>,
    /// A step that was asked for during the last one.
    queued: StoredValue<Option<Direction>>,
}

impl Walker {
    pub fn new(hero: RwSignal<HeroView>) -> Self {
        let pawn = RwSignal::new(hero.read_untracked().position);
        Self {
            hero,
            pawn,
            doing: RwSignal::new(Doing::Standing),
            scene: RwSignal::new(None),
            queued: StoredValue::new(None),
        }
    }

    /// A key that is held down must not go on walking after it is let go, so only a fresh press waits its turn.
    pub fn step(self, direction: Direction, is_repeat: bool) {
        match self.doing.get_untracked() {
            Doing::Standing => self.walk(vec![direction]),
            Doing::Busy if !is_repeat => self.queued.set_value(Some(direction)),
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

    pub fn gather(self, action: FieldAction) {
        let id = self.hero.read_untracked().id;
        let work = async move {
            self.scene.try_set(Some(Scene::Working(action)));
            (if action == FieldAction::Chop { Cue::Chop } else { Cue::Search }).play();
            let shown = Pause::new(if prefers_reduced_motion() { 0 } else { WORK_MILLISECONDS });
            let answer = api::call::<GatherHere>(id, Gather { action }).await;
            shown.await;
            self.scene.try_set(None);
            answer
        };
        self.act(work, Vec::new());
    }

    fn act(self, command: impl Future<Output = Result<Progress, Problem>> + 'static, trail: Vec<Position>) {
        if self.doing.get_untracked() == Doing::Standing {
            self.doing.set(Doing::Busy);
            self.scene.set(None);
            spawn_local(async move { _ = self.follow(command.await, trail).await });
        }
    }

    /// Stops with `None` as soon as the player has left the screen.
    async fn follow(self, answer: Result<Progress, Problem>, trail: Vec<Position>) -> Option<()> {
        match answer.as_ref().map(|progress| progress.events.first()) {
            Ok(Some(&HeroEvent::Walked { steps, .. })) => {
                self.hop(trail.into_iter().take(steps as usize), steps).await?
            }
            Ok(Some(HeroEvent::Gathered { found, .. })) => {
                found.iter().for_each(|_| Cue::Find.play());
                self.scene.try_set(Some(Scene::Found(found.clone())));
            }
            Ok(_) => {}
            Err(_) => drop(self.queued.try_set_value(None)),
        }
        take_in(self.hero, answer).await;
        let (position, duel) = self.hero.try_with_untracked(|hero| (hero.position, hero.duel_id))?;
        self.pawn.set(position);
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
