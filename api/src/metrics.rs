//! What a server tells Prometheus.

use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use std::time::Duration;

pub const MEDIA_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

/// No label holds anything that a client wrote, so their number is bounded.
#[derive(Debug, Clone, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Answered {
    operation: String,
    status: u16,
}

type Label = [(&'static str, String); 1];

pub struct Metrics {
    registry: Registry,
    requests: Family<Answered, Counter>,
    durations: Family<Label, Histogram>,
    failed_chores: Family<Label, Counter>,
    streams: Gauge,
}

impl Metrics {
    pub fn new() -> Self {
        let half_a_millisecond_to_four_seconds = || Histogram::new(exponential_buckets(0.0005, 2.0, 14));
        let mut metrics = Self {
            registry: Registry::with_prefix("sandglass"),
            requests: Family::default(),
            durations: Family::new_with_constructor(half_a_millisecond_to_four_seconds),
            failed_chores: Family::default(),
            streams: Gauge::default(),
        };
        let Self { registry, requests, durations, failed_chores, streams } = &mut metrics;
        registry.register("requests", "Requests that were answered", requests.clone());
        registry.register("request_duration_seconds", "The time until a reply began", durations.clone());
        registry.register("failed_chores", "Failures of what the server does by itself", failed_chores.clone());
        registry.register("streams", "Event streams and hunts' sockets that are open", streams.clone());
        metrics
    }

    pub fn count_request(&self, operation: String, status: u16, took: Duration) {
        self.requests.get_or_create(&Answered { operation: operation.clone(), status }).inc();
        self.durations.get_or_create(&[("operation", operation)]).observe(took.as_secs_f64());
    }

    pub fn count_failed_chore(&self, chore: &str) {
        self.failed_chores.get_or_create(&[("chore", chore.into())]).inc();
    }

    pub fn report(&self, streams: usize) -> Result<String, std::fmt::Error> {
        self.streams.set(streams as i64);
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry).map(|()| text)
    }
}
