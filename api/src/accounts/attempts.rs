//! Slowing down anyone who guesses passwords.

use actix_web::HttpRequest;
use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use shared::endpoints::refusals::RateRejection;
use std::net::IpAddr;
use std::num::NonZeroU32;

const ATTEMPTS_A_MINUTE: NonZeroU32 = NonZeroU32::new(60).unwrap();

pub struct AttemptLimit(Option<DefaultKeyedRateLimiter<IpAddr>>);

impl AttemptLimit {
    pub fn new(is_on: bool) -> Self {
        Self(is_on.then(|| RateLimiter::keyed(Quota::per_minute(ATTEMPTS_A_MINUTE))))
    }

    /// Counts against the address that really connected, since anyone can write a forwarding header.
    pub fn count(&self, request: &HttpRequest) -> Result<(), RateRejection> {
        let (Some(limiter), Some(peer)) = (&self.0, request.peer_addr()) else { return Ok(()) };
        limiter.check_key(&peer.ip()).map_err(|early| RateRejection::TooFast {
            seconds: early.wait_time_from(limiter.clock().now()).as_secs() + 1,
        })
    }

    pub fn forget_idle_addresses(&self) {
        if let Some(limiter) = &self.0 {
            limiter.retain_recent();
        }
    }
}
