//! A hunt in real time. It is the one state that lives in a server's memory: under a lease, and saved each second.

use super::StoredHunt;
use super::socket::{PATIENCE, SILENT, Socket};
use crate::app::App;
use crate::failure::Failure;
use crate::transaction::{Lock, Transaction};
use shared::basics::{AccountId, HuntId, Rejection};
use shared::endpoints::hunts::{MAX_PAUSES, SocketRejection};
use shared::endpoints::refusals::ServerRejection;
use shared::hunts::{Host, ToClient, ToServer};
use shared::skirmish::TICKS_A_SECOND;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;
use tokio::task::JoinSet;
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at, timeout_at};

const TICK: Duration = Duration::from_millis(1000 / TICKS_A_SECOND as u64);
/// A hunt whose last save is this old is paused, before its lease can run out.
const UNSAVED: Duration = Duration::from_secs(4);

struct Live<'a> {
    app: &'a Arc<App>,
    socket: &'a mut Socket,
    /// As it was when the lease was taken. The host has how it stands now.
    leased: StoredHunt,
    host: Host,
    /// At most one, which gives its tick and when it began. It is a task of its own, so a slow socket cannot hold the database's writer.
    saving: JoinSet<Result<(u32, Instant), Failure>>,
    saved_tick: u32,
    saved_at: Instant,
    last_heard: Instant,
}

/// Plays until the hunt is over or has to pause. Either way, all that was played is saved.
pub async fn play(
    app: &Arc<App>,
    id: HuntId,
    (account, locks): (AccountId, &[Lock]),
    socket: &mut Socket,
) -> Result<(), Failure> {
    let take_lease = async |transaction: &mut Transaction| {
        let mut stored = StoredHunt::try_from(StoredHunt::paused_row(transaction, id).await?)?;
        stored.assisted |= stored.runs > MAX_PAUSES;
        (stored.lease, stored.runs) = (Some(app.entropy.draw_id()?), stored.runs.saturating_add(1));
        stored.save(transaction).await.map(|()| stored)
    };
    let leased = app.write(Some(account), locks, take_lease).await?;
    let (host, saved_tick, now) = (Host::new(leased.hunt.clone()), leased.hunt.fray().tick, Instant::now());
    let mut live =
        Live { app, socket, leased, host, saving: JoinSet::new(), saved_tick, saved_at: now, last_heard: now };
    let reason = live.run().await;

    live.saving.join_next().await;
    let stored = live.snapshot();
    app.write(Some(account), locks, async |transaction| stored.release(transaction).await).await?;
    _ = live.socket.send(&ToClient::Saved { tick: stored.hunt.fray().tick }).await;
    reason
}

impl Live<'_> {
    async fn run(&mut self) -> Result<(), Failure> {
        self.socket.send(&ToClient::Start { fray: self.host.hunt.fray().clone().into() }).await?;
        let mut ticks = interval_at(Instant::now() + TICK, TICK);
        // After a stall the hunt goes on at its pace. Catching up would land blows that nobody could dodge.
        ticks.set_missed_tick_behavior(MissedTickBehavior::Skip);
        while !self.host.hunt.is_over() {
            let turn = timeout_at(self.saved_at + UNSAVED, self.turn(&mut ticks)).await;
            if turn.map_err(|_| ServerRejection::Busy)??.is_break() {
                break;
            }
        }
        Ok(())
    }

    /// Deals with whatever comes next. It breaks when the player pauses or goes.
    async fn turn(&mut self, ticks: &mut Interval) -> Result<ControlFlow<()>, Failure> {
        tokio::select! {
            _ = ticks.tick() => self.tick().await?,
            message = self.socket.receive() => match message {
                None | Some(Ok(ToServer::Pause)) => return Ok(ControlFlow::Break(())),
                Some(message) => self.answer(message).await?,
            },
            Some(saved) = self.saving.join_next() => {
                (self.saved_tick, self.saved_at) = saved.map_err(Failure::fault)??;
                self.socket.send(&ToClient::Saved { tick: self.saved_tick }).await?;
            }
            () = self.app.hub.closing() => return Err(ServerRejection::Busy.into()),
        }
        Ok(ControlFlow::Continue(()))
    }

    async fn tick(&mut self) -> Result<(), Failure> {
        if self.last_heard.elapsed() > PATIENCE {
            return Err(SILENT.into());
        }
        for message in self.host.tick() {
            self.socket.send(&message).await?;
        }
        let (tick, now) = (self.host.hunt.fray().tick, Instant::now());
        if tick >= self.saved_tick + TICKS_A_SECOND && self.saving.is_empty() && !self.host.hunt.is_over() {
            let (app, stored) = (self.app.clone(), self.snapshot());
            self.saving.spawn_local(async move {
                let save = async |transaction: &mut Transaction| stored.save_under_lease(transaction).await;
                app.write(None, &[], save).await.map(|()| (tick, now))
            });
        }
        Ok(())
    }

    async fn answer(&mut self, message: Result<ToServer, SocketRejection>) -> Result<(), Failure> {
        self.last_heard = Instant::now();
        let reply = match message {
            Err(flood @ SocketRejection::Flood { .. }) => return Err(flood.into()),
            Ok(ToServer::Ping { tick }) => ToClient::Pong { sent: tick, tick: self.host.hunt.fray().tick },
            Ok(ToServer::Input(input)) => match self.host.receive(input) {
                Ok(()) => return Ok(()),
                Err(refusal) => ToClient::Refused { number: Some(input.number), problem: refusal.0 },
            },
            _ => ToClient::Refused { number: None, problem: SocketRejection::Unreadable.to_problem().into() },
        };
        self.socket.send(&reply).await
    }

    fn snapshot(&self) -> StoredHunt {
        let mut stored = self.leased.clone();
        stored.hunt = self.host.hunt.clone();
        stored
    }
}
