//! A seat's link to the server: one view of the whole match, and from then on its changes.

use futures_util::lock::Mutex;
use kit::stream::{self, Heard};
use kit::widgets::complain;
use kit::{api, browser};
use leptos::prelude::*;
use leptos::task::spawn_local;
use shared::basics::{HeroId, MatchId, Problem};
use shared::conquest::{Order, Seat, SeatView};
use shared::endpoints::conquest::{
    ChangesQuery, GiveOrder, ListSeatChanges, MatchMessage, MatchStage, MatchTable, MatchView, ReadMatchChat,
    SeatChange, SeatChanges, SeatOrder,
};
use shared::endpoints::events::{Topic, TopicEvent};
use shared::endpoints::{Endpoint, MAX_PAGE, PageQuery};
use std::sync::Arc;

#[derive(Clone, Copy)]
pub struct Link {
    pub id: MatchId,
    pub hero: HeroId,
    pub seat: Seat,
    pub table: RwSignal<MatchTable>,
    /// Once the match has begun.
    pub play: Option<RwSignal<SeatView>>,
    /// The newest first.
    pub messages: RwSignal<Vec<MatchMessage>>,
    pub unread: RwSignal<usize>,
    /// As the server last said.
    pub seconds_left: RwSignal<Option<u32>>,
    /// The number of the latest change.
    known: StoredValue<i64>,
    /// Held while a command is on its way, so that the next is given at the version that it leaves.
    line: StoredValue<Arc<Mutex<()>>>,
    /// Has the whole match fetched again.
    outdated: Trigger,
}

impl Link {
    pub fn new(view: MatchView, outdated: Trigger) -> Self {
        let link = Self {
            id: view.id,
            hero: view.hero_id,
            seat: view.seat,
            table: RwSignal::new(view.table),
            play: view.play.map(RwSignal::new),
            messages: RwSignal::new(view.messages),
            unread: RwSignal::new(0),
            seconds_left: RwSignal::new(view.seconds_left),
            known: StoredValue::new(view.number),
            line: StoredValue::default(),
            outdated,
        };
        stream::follow(Topic::Seat(link.id, link.hero), move |heard| match heard {
            Heard::Event { number, event: TopicEvent::Seat(_), .. } if number <= link.known.get_value() => {}
            _ => spawn_local(link.catch_up()),
        });
        browser::poll(move || spawn_local(link.catch_up()));
        link
    }

    /// Says whether it was carried out.
    pub async fn call<E: Endpoint<Id = MatchId, Reply = SeatChanges>>(self, input: impl FnOnce() -> E::Input) -> bool {
        let Some(line) = self.line.try_get_value() else { return false };
        let _held = line.lock().await;
        if self.known.is_disposed() {
            return false;
        }
        let answer = api::call::<E>(self.id, untrack(input)).await.inspect_err(complain);
        let is_done = answer.is_ok();
        if !answer.is_ok_and(|changes| self.take(changes)) {
            self.catch_up().await;
        }
        is_done
    }

    /// `input` is made once the commands before it have been answered.
    pub fn send<E: Endpoint<Id = MatchId, Reply = SeatChanges>>(self, input: impl FnOnce() -> E::Input + 'static) {
        spawn_local(async move { _ = self.call::<E>(input).await });
    }

    /// An order that waits behind others is still meant for the round in which it was given.
    pub fn give(self, order: Order) {
        let Some(play) = self.play else { return };
        let now = move || play.with_untracked(|view| (view.outlook.round, view.outlook.realm.version));
        let (round, version_then) = now();
        let version = move || if now().0 == round { now().1 } else { version_then };
        self.send::<GiveOrder>(move || SeatOrder { version: version(), order });
    }

    async fn catch_up(self) {
        while let Some(after) = self.known.try_get_value() {
            match api::call::<ListSeatChanges>(self.id, ChangesQuery { after }).await {
                Ok(changes) => {
                    let is_all = changes.changes.len() < MAX_PAGE as usize;
                    if !self.take(changes) || is_all {
                        return;
                    }
                }
                Err(Problem { status: 401 | 403 | 404 | 410, .. }) if !self.known.is_disposed() => {
                    return self.outdated.notify();
                }
                Err(_) => return,
            }
        }
    }

    /// Says whether the changes follow on from those that are known.
    fn take(self, SeatChanges { after, changes, seconds_left }: SeatChanges) -> bool {
        let Some(known) = self.known.try_get_value().filter(|&known| known >= after) else { return false };
        let latest = after + changes.len() as i64;
        if latest >= known {
            self.known.set_value(latest);
            self.seconds_left.set(seconds_left);
        }
        changes.into_iter().skip((known - after) as usize).for_each(|change| self.apply(change));
        true
    }

    fn apply(self, change: SeatChange) {
        match (change, self.play) {
            (SeatChange::Table { table }, play) => {
                let is_seated = table.lobby.chairs[self.seat.index()].hero() == Some(self.hero);
                let has_begun = play.is_none() && table.stage != MatchStage::Lobby;
                if is_seated && !has_begun { self.table.set(table) } else { self.outdated.notify() }
            }
            (SeatChange::Play { shift }, Some(play)) => play.update(|view| view.apply(*shift)),
            (SeatChange::Play { .. }, None) => {}
            (SeatChange::Said {}, _) => spawn_local(self.hear()),
        }
    }

    async fn hear(self) {
        let Ok(page) = api::call::<ReadMatchChat>(self.id, PageQuery::default()).await else { return };
        let is_new = |known: &Vec<_>| {
            page.messages.first().is_some_and(|it| it.hero_id != self.hero && known.first() != Some(it))
        };
        if self.messages.try_with_untracked(is_new) == Some(true) {
            *self.unread.write() += 1;
        }
        self.messages.try_set(page.messages);
    }
}

/// By seat, the names of the players.
pub fn names(table: &MatchTable) -> Vec<Option<String>> {
    let name = |hero: HeroId| table.heroes.iter().find(|card| card.id == hero).map(|card| card.name.clone());
    table.lobby.chairs.iter().map(|chair| chair.hero().and_then(name)).collect()
}
