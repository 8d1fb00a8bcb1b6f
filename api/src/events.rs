//! The event stream: who may follow what, and sending it.

use crate::app::App;
use crate::chat;
use crate::failure::Failure;
use crate::http::{Format, PathRecord, Routes, Visit, caller, client_address};
use crate::limits::StreamPlace;
use crate::storage::tables::{duel, event};
use crate::storage::{from_json, to_json};
use crate::transaction::events::latest_number;
use futures_util::future::select_all;
use futures_util::stream::{self, LocalBoxStream, StreamExt};
use sea_orm::{ColumnTrait, EntityTrait, PaginatorTrait, QueryFilter, QueryOrder, QuerySelect};
use shared::basics::{AccountId, Timestamp};
use shared::endpoints::Scope;
use shared::endpoints::events::{
    FollowEvents, MAX_TOPICS, StreamEvent, StreamHello, StreamItem, StreamQuery, Topic, TopicEvent,
};
use shared::endpoints::refusals::{AccessRejection, InputRejection, RecordRejection};
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};

/// Proxies drop a silent connection, and a server notices a lost one only by writing to it.
const KEEP_ALIVE: Duration = Duration::from_secs(15);
const EVENTS_A_READ: u64 = 100;

pub fn mount(routes: &mut Routes) {
    routes.stream::<FollowEvents>(Format::ServerSentEvents, follow_events);
}

struct Follower {
    app: Arc<App>,
    /// The token, and its account, if a topic needs one.
    reader: Option<(String, AccountId)>,
    cursors: Vec<Cursor>,
    next_check: Instant,
    _place: StreamPlace,
}

struct Cursor {
    topic: Topic,
    /// The number of the last event that was sent, or passed over.
    sent: i64,
    latest: watch::Receiver<i64>,
}

async fn follow_events(
    visit: &Visit,
    query: StreamQuery,
) -> Result<LocalBoxStream<'static, Result<String, Failure>>, Failure> {
    let (app, asked) = (visit.app.clone(), parse_topics(&query.topics)?);
    let (mut reader, _place) = (None, app.limits.open_stream(client_address(&app, &visit.request))?);
    if asked.keys().any(|topic| !matches!(topic, Topic::Duel(_))) {
        let token = visit.bearer_token().ok_or(AccessRejection::NoToken)?;
        let about = match asked.keys().collect::<Vec<_>>()[..] {
            [&Topic::Seat(id, _)] => Some(id),
            _ => None,
        };
        let account = visit.authorise_for(Scope::Read, about).await?.account;
        app.limits.count_account(account, &mut None)?;
        reader = Some((token.into(), account));
    }
    let (mut cursors, mut latest_numbers) = (Vec::new(), BTreeMap::new());
    for (topic, after) in asked {
        admit(&app, topic, reader.as_ref().map(|&(_, account)| account)).await?;
        // Following before reading the number leaves no moment in which an event could pass unnoticed.
        let (watched, latest) = (app.hub.follow(topic), latest_number(app.database.reader(), topic).await?);
        app.hub.announce(topic, latest);
        latest_numbers.insert(topic.to_string(), latest);
        cursors.push(Cursor { topic, sent: after.unwrap_or(latest).min(latest), latest: watched });
    }
    let hello = frame(&StreamItem::Hello(StreamHello { latest: latest_numbers }));
    let follower = Follower { app, reader, cursors, next_check: Instant::now() + KEEP_ALIVE, _place };
    let rest =
        stream::try_unfold(follower, async |mut follower| Ok(follower.next().await?.map(|frames| (frames, follower))));
    Ok(stream::iter([hello]).chain(rest).boxed_local())
}

/// Each topic, with the number after which its events are wanted.
fn parse_topics(list: &str) -> Result<BTreeMap<Topic, Option<i64>>, InputRejection> {
    let entry = |text: &str| match text.split_once('@') {
        Some((name, after)) => Some((name.parse().ok()?, Some(after.parse().ok()?))),
        None => Some((text.parse().ok()?, None)),
    };
    let topics: Option<BTreeMap<_, _>> = list.split(',').map(entry).collect();
    topics.filter(|topics| topics.len() <= MAX_TOPICS).ok_or_else(|| InputRejection::Invalid {
        field: "topics".into(),
        fault: format!("expected 1 to {MAX_TOPICS} of hero:ID, duel:ID, seat:MATCH:HERO, chat and city"),
    })
}

async fn admit(app: &Arc<App>, topic: Topic, account: Option<AccountId>) -> Result<(), Failure> {
    match topic {
        Topic::Chat | Topic::City => Ok(()),
        Topic::Hero(hero) | Topic::Seat(_, hero) => {
            let claim = hero.claim(app).await?;
            account.filter(|account| claim.owners.contains(account)).ok_or(RecordRejection::NotYours)?;
            chat::note_arrival(app, hero).await
        }
        Topic::Duel(id) => {
            let bout = duel::Entity::find_by_id(id.0).filter(duel::Column::InArena.eq(true));
            if bout.count(app.database.reader()).await? > 0 { Ok(()) } else { Err(RecordRejection::NotFound.into()) }
        }
    }
}

impl Cursor {
    fn is_behind(&self) -> bool {
        *self.latest.borrow() > self.sent
    }
}

impl Follower {
    /// Waits for something to send. None ends the stream.
    async fn next(&mut self) -> Result<Option<String>, Failure> {
        loop {
            if Instant::now() >= self.next_check || self.cursors.iter().any(Cursor::is_behind) {
                let app = self.app.clone();
                let Some(_turn) = app.hub.turn_to_read().await else { return Ok(None) };
                // Unboxed, its room would stay taken for as long as the stream waits.
                match Box::pin(self.read()).await? {
                    Some(frames) if frames.is_empty() => {}
                    frames => return Ok(frames),
                }
            }
            let news = self.cursors.iter_mut().map(|Cursor { sent, latest, .. }| {
                Box::pin(async move { drop(latest.wait_for(|latest| latest > sent).await) })
            });
            tokio::select! {
                _ = select_all(news) => {}
                () = sleep_until(self.next_check) => {}
                () = self.app.hub.closing() => return Ok(None),
            }
        }
    }

    /// What there is to send now, which may be nothing. None if the token no longer holds.
    async fn read(&mut self) -> Result<Option<String>, Failure> {
        let mut frames = self.catch_up().await?;
        if Instant::now() >= self.next_check {
            self.next_check = Instant::now() + KEEP_ALIVE;
            frames += ":\n\n";
        }
        Ok((frames.is_empty() || self.may_go_on().await).then_some(frames))
    }

    async fn may_go_on(&self) -> bool {
        let Some((token, _)) = &self.reader else { return true };
        caller::still_holds(&self.app, token).await
    }

    async fn catch_up(&mut self) -> Result<String, Failure> {
        let (database, mut frames) = (self.app.database.reader(), String::new());
        for Cursor { topic, sent, latest } in &mut self.cursors {
            let latest = *latest.borrow();
            if latest <= *sent {
                continue;
            }
            let newer = event::Entity::find()
                .filter(event::Column::Topic.eq(topic.to_string()))
                .filter(event::Column::Number.gt(*sent));
            let rows = newer.order_by_asc(event::Column::Number).limit(EVENTS_A_READ).all(database).await?;
            // There are none if they are older than the history that is kept.
            *sent = rows.last().map_or(latest, |last| last.number);
            let unheard = match (&topic, &self.reader) {
                (Topic::Chat, Some((_, account))) => chat::muted_heroes(database, *account).await?,
                _ => Vec::new(),
            };
            for event::Model { topic, number, at, document } in rows {
                let event = from_json(&document)?;
                if !matches!(&event, TopicEvent::Chat(message) if unheard.contains(&message.hero_id)) {
                    frames += &frame(&StreamItem::Event(StreamEvent {
                        topic,
                        number,
                        at: Timestamp(at),
                        event: Box::new(event),
                    }))?;
                }
            }
        }
        Ok(frames)
    }
}

fn frame(item: &StreamItem) -> Result<String, Failure> {
    Ok(format!("data: {}\n\n", to_json(item)?))
}
