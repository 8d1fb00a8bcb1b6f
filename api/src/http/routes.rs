//! Mounting an endpoint: one line gives it its route, its access check, its transaction and its entry in the spec.

use super::gate::{PathRecord, Visit};
use super::spec::Spec;
use super::{Format, input, reply};
use crate::app::App;
use crate::failure::Failure;
use crate::limits::Pace;
use crate::storage::to_json;
use crate::transaction::{Lock, Transaction};
use actix_web::HttpResponse;
use actix_web::web::{Bytes, Payload};
use futures_util::future::LocalBoxFuture;
use futures_util::stream::LocalBoxStream;
use shared::basics::Digest;
use shared::endpoints::{Endpoint, Nothing, Operation};
use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

type Serve = Box<dyn for<'a> Fn(&'a mut Visit, Payload) -> LocalBoxFuture<'a, Result<HttpResponse, Failure>>>;

/// How an operation is served. Whoever mounts it may change its pace.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Manner {
    pub pace: Pace,
    /// False for whatever believes a cookie, or anything else that a browser sends unasked.
    pub(super) is_open_to_other_sites: bool,
    /// Whether it remembers its reply under an `Idempotency-Key`.
    pub(super) remembers: bool,
    pub(super) has_etag: bool,
    pub(super) format: Format,
}

const PLAIN: Manner = Manner {
    pace: Pace::Ordinary,
    is_open_to_other_sites: true,
    remembers: false,
    has_etag: false,
    format: Format::Json,
};

pub(super) struct Route {
    pub operation: Operation,
    pub manner: Manner,
    pub takes_input: bool,
    pub serve: Serve,
    describe: fn(&mut Spec, &Route),
}

#[derive(Default)]
pub struct Routes(pub(super) Vec<Route>);

impl Routes {
    /// Mounts an operation that only reads.
    pub(crate) fn query<E: Endpoint<Id: PathRecord>>(
        &mut self,
        handler: impl AsyncFn(&Transaction, E::Id, E::Input) -> Result<E::Reply, Failure> + Copy + 'static,
    ) -> &mut Manner {
        self.query_after::<E>(async |_| Ok(()), handler)
    }

    /// Mounts a query that first waits for something to be brought up to date.
    pub(crate) fn query_after<E: Endpoint<Id: PathRecord>>(
        &mut self,
        prepare: impl AsyncFn(&Arc<App>) -> Result<(), Failure> + Copy + 'static,
        handler: impl AsyncFn(&Transaction, E::Id, E::Input) -> Result<E::Reply, Failure> + Copy + 'static,
    ) -> &mut Manner {
        self.add::<E>(PLAIN, async move |visit, id, input| {
            prepare(&visit.app).await?;
            to_json(&visit.app.read(visit.account(), async |transaction| handler(transaction, id, input).await).await?)
        })
    }

    /// Mounts an operation that changes the game. Its handler runs on the write path, with the path's record locked.
    pub(crate) fn command<E: Endpoint<Id: PathRecord>>(
        &mut self,
        handler: impl AsyncFn(&mut Transaction, E::Id, E::Input) -> Result<E::Reply, Failure> + Copy + 'static,
    ) -> &mut Manner {
        self.command_locking::<E>(async |_, _| Ok(None), handler)
    }

    /// Mounts a command that also takes a lock of its own, such as that of a record which its input names.
    pub(crate) fn command_locking<E: Endpoint<Id: PathRecord>>(
        &mut self,
        lock: impl AsyncFn(&Arc<App>, &E::Input) -> Result<Option<Lock>, Failure> + Copy + 'static,
        handler: impl AsyncFn(&mut Transaction, E::Id, E::Input) -> Result<E::Reply, Failure> + Copy + 'static,
    ) -> &mut Manner {
        self.add::<E>(Manner { remembers: true, ..PLAIN }, async move |visit, id, input| {
            visit.locks.extend(lock(&visit.app, &input).await?);
            let key = input::idempotency_key::<E>(&visit.request, id, &input)?;
            let run = async |transaction: &mut Transaction| to_json(&handler(transaction, id, input.clone()).await?);
            let once = async |transaction: &mut Transaction| transaction.once(key.as_ref(), &run).await;
            visit.app.write(visit.account(), &visit.locks, once).await
        })
    }

    /// Mounts an operation that opens its own transactions, if any. Those that take or issue credentials are of this
    /// kind: they hash outside the database, and neither their body nor their reply may be stored.
    pub(crate) fn direct<E: Endpoint<Id = ()>>(
        &mut self,
        handler: impl AsyncFn(&mut Visit, E::Input) -> Result<E::Reply, Failure> + Copy + 'static,
    ) -> &mut Manner {
        self.add::<E>(PLAIN, async move |visit, (), input| to_json(&handler(visit, input).await?))
    }

    /// Mounts an operation whose reply comes piece by piece. Its declared reply is one piece.
    pub(crate) fn stream<E: Endpoint<Id = ()>>(
        &mut self,
        format: Format,
        handler: impl AsyncFn(&Visit, E::Input) -> Result<LocalBoxStream<'static, Result<String, Failure>>, Failure>
        + Copy
        + 'static,
    ) -> &mut Manner {
        self.route::<E>(Manner { format, ..PLAIN }, async move |visit, (), input| {
            Ok(reply::stream(format, handler(visit, input).await?))
        })
    }

    /// Mounts an operation whose reply never changes while the server runs. It is written once, and carries an ETag.
    pub(crate) fn fixed<E: Endpoint<Id = (), Input = Nothing>>(&mut self, make: fn(&App) -> E::Reply) -> &mut Manner {
        let written = Rc::new(OnceCell::new());
        self.route::<E>(Manner { has_etag: true, ..PLAIN }, async move |visit, (), _| {
            let (hash, body) = match written.get() {
                Some(written) => written,
                None => {
                    let json = to_json(&make(&visit.app))?;
                    written.get_or_init(|| (Digest::of(json.as_bytes()), Bytes::from(json)))
                }
            };
            Ok(reply::unless_known(&visit.request, *hash, |ok| ok.content_type(reply::JSON).body(body.clone())))
        })
    }

    fn add<E: Endpoint<Id: PathRecord>>(
        &mut self,
        manner: Manner,
        run: impl AsyncFn(&mut Visit, E::Id, E::Input) -> Result<String, Failure> + Copy + 'static,
    ) -> &mut Manner {
        self.route::<E>(manner, async move |visit, id, input| {
            Ok(reply::json(E::OPERATION.status, run(visit, id, input).await?))
        })
    }

    fn route<E: Endpoint<Id: PathRecord>>(
        &mut self,
        manner: Manner,
        respond: impl AsyncFn(&mut Visit, E::Id, E::Input) -> Result<HttpResponse, Failure> + Clone + 'static,
    ) -> &mut Manner {
        let serve: Serve = Box::new(move |visit, payload| {
            let respond = respond.clone();
            Box::pin(async move {
                let id = visit.admit().await?;
                let input = input::read::<E>(&visit.request, payload).await?;
                respond(visit, id, input).await
            })
        });
        let (takes_input, describe) = (E::takes_input(), Spec::describe::<E>);
        &mut self.0.push_mut(Route { operation: E::OPERATION, manner, takes_input, serve, describe }).manner
    }

    /// Keeps other sites' pages from every operation that `mount` adds.
    pub(crate) fn for_this_site_only(&mut self, mount: impl FnOnce(&mut Self)) {
        let first = self.0.len();
        mount(self);
        self.0[first..].iter_mut().for_each(|route| route.manner.is_open_to_other_sites = false);
    }

    pub fn operations(&self) -> impl Iterator<Item = Operation> {
        self.0.iter().map(|route| route.operation)
    }

    /// The OpenAPI document, as `openapi/openapi.json` holds it.
    pub fn spec(&self) -> Result<String, serde_json::Error> {
        let mut spec = Spec::default();
        self.0.iter().for_each(|route| (route.describe)(&mut spec, route));
        Ok(spec.finish().to_pretty_json()? + "\n")
    }
}
