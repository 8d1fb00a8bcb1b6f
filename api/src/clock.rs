//! The one place where the server asks what time it is.

use shared::basics::{self, Timestamp};
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Instant, SystemTime, UNIX_EPOCH};

#[derive(Debug, Clone)]
pub struct Clock {
    /// The seconds that a test has set, in place of the system's.
    manual: Option<Arc<AtomicI64>>,
    /// The seconds by which a server for testing has been put ahead.
    lead: Arc<AtomicI64>,
    /// The seconds of the game in a real one.
    speed: u32,
    started: Instant,
}

impl Default for Clock {
    fn default() -> Self {
        Self { manual: None, lead: Arc::default(), speed: 1, started: Instant::now() }
    }
}

impl Clock {
    pub fn manual(seconds: Arc<AtomicI64>) -> Self {
        Self { manual: Some(seconds), ..Self::default() }
    }

    pub fn at_speed(self, speed: u32) -> Self {
        Self { speed, ..self }
    }

    pub fn speed(&self) -> u32 {
        self.speed
    }

    pub fn now(&self) -> Timestamp {
        self.instant().second()
    }

    pub fn instant(&self) -> basics::Instant {
        let running = || {
            let system = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
            (system + self.started.elapsed() * (self.speed - 1)).as_millis() as i64
        };
        let milliseconds = self.manual.as_ref().map_or_else(running, |seconds| 1000 * seconds.load(Ordering::SeqCst));
        basics::Instant(milliseconds + 1000 * self.lead())
    }

    /// Access tokens go by this, so that a tester's jump signs nobody out.
    pub fn without_jumps(&self) -> Timestamp {
        self.now().plus_seconds(-self.lead())
    }

    /// How far this clock goes in so many real seconds. Sign-ins and heartbeats last by real time.
    pub fn span_of(&self, real_seconds: i64) -> i64 {
        real_seconds * i64::from(self.speed)
    }

    pub(crate) fn lead(&self) -> i64 {
        self.lead.load(Ordering::SeqCst)
    }

    /// The lead never shrinks.
    pub(crate) fn lead_by(&self, seconds: i64) {
        self.lead.fetch_max(seconds, Ordering::SeqCst);
    }
}
