//! A running game, with a clock that the test sets and dice that fall the same way in every run.

use crate::scratch::Scratch;
use actix_web::dev::{Service, ServiceResponse};
use actix_web::http::Method;
use actix_web::http::header::HeaderMap;
use actix_web::test::{self, TestRequest};
use futures_util::future::LocalBoxFuture;
use sandglass::app::{App, Hosting, Settings};
use sandglass::clock::Clock;
use sandglass::entropy::Entropy;
use sandglass::limits::Rates;
use sandglass::storage::audit::audit;
use sandglass::storage::backup::Backups;
use sandglass::storage::{Database, Opening};
use sea_orm::ConnectionTrait;
use serde_json::Value;
use shared::content::Content;
use std::rc::Rc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::sync::{Arc, LazyLock};

pub const HOUR: i64 = 60 * 60;
pub const DAY: i64 = 24 * HOUR;
/// Every test starts at 20:00 UTC.
const START: i64 = 20_000 * DAY + 20 * HOUR;

pub static SPEC: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(&sandglass::routes().spec().unwrap()).unwrap());

/// Runs a test on a new game, and then audits the ledger.
pub fn play(test: impl AsyncFnOnce(&Game)) {
    // Unboxed, a debug build copies the whole future into each of the runtime's frames, and overflows the stack.
    actix_web::rt::System::new().block_on(Box::pin(async {
        let (scratch, seconds) = (Rc::new(Scratch::new().await), Arc::new(AtomicI64::new(START)));
        let backups = Backups { folder: Some(scratch.folder.path().join("backups")), ..Backups::default() };
        let settings = Settings {
            content: Content::built_in(),
            clock: Clock::manual(seconds.clone()),
            entropy: Entropy::Counted(Arc::default()),
            hosting: Hosting { backups, ..Hosting::default() },
        };
        let game = Game::start(scratch, settings, seconds).await;
        test(&game).await;
        assert_eq!(audit(&game.app.database).await.unwrap().discrepancies, []);
    }));
}

/// One server.
#[derive(Clone)]
pub struct Game {
    pub app: Arc<App>,
    pub scratch: Rc<Scratch>,
    pub settings: Settings,
    seconds: Arc<AtomicI64>,
    service: Rc<dyn Fn(actix_http::Request) -> LocalBoxFuture<'static, ServiceResponse>>,
}

#[derive(Debug, Clone)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    /// The JSON, or any other body as one string.
    pub body: Value,
}

impl Game {
    async fn start(scratch: Rc<Scratch>, settings: Settings, seconds: Arc<AtomicI64>) -> Self {
        let database = Database::open(&scratch.url, Opening::CreateIfMissing).await.unwrap();
        let app = App::start(database, settings.clone()).await.unwrap();
        let site = test::init_service(sandglass::site(app.clone())).await;
        let service = Rc::new(move |request| -> LocalBoxFuture<'static, ServiceResponse> {
            let response = site.call(request);
            Box::pin(async { response.await.unwrap().map_into_boxed_body() })
        });
        Self { app, scratch, settings, seconds, service }
    }

    /// A second server on the same database and clock, or this one after a restart.
    pub async fn another_server(&self, change: impl FnOnce(&mut Settings)) -> Self {
        let mut settings = self.settings.clone();
        change(&mut settings);
        Self::start(self.scratch.clone(), settings, self.seconds.clone()).await
    }

    /// The same game, served from another database.
    pub async fn moved_to(&self, scratch: Scratch) -> Self {
        Self::start(Rc::new(scratch), self.settings.clone(), self.seconds.clone()).await
    }

    pub fn pass(&self, seconds: i64) {
        self.seconds.fetch_add(seconds, Ordering::SeqCst);
    }

    pub fn now(&self) -> i64 {
        self.seconds.load(Ordering::SeqCst)
    }

    /// Does once what a server does by itself twice a second.
    pub async fn tick(&self) {
        sandglass::ticker::tick(&self.app).await.unwrap();
    }

    /// Lets time pass with the heartbeat kept up, as it is while a server runs.
    pub async fn pass_awake(&self, seconds: i64) {
        self.pass(seconds);
        self.sql(&format!("UPDATE heartbeat SET at = {}", self.now())).await;
    }

    /// A response whose body has not been read.
    pub async fn open(&self, request: TestRequest) -> ServiceResponse {
        (self.service)(request.peer_addr(([127, 0, 0, 1], 1).into()).to_request()).await
    }

    /// Changes the database behind the server's back.
    pub async fn sql(&self, statement: &str) {
        self.app.database.reader().execute_unprepared(statement).await.unwrap();
    }

    /// The number of rows in each table.
    pub async fn census(&self) -> std::collections::BTreeMap<&'static str, u64> {
        audit(&self.app.database).await.unwrap().tables.into_iter().collect()
    }

    /// Sends a request, and checks that any error is a problem that the spec declares for its operation.
    pub async fn send(&self, request: TestRequest) -> Answer {
        let response = self.open(request).await;
        let (method, pattern) =
            (response.request().method().as_str().to_lowercase(), response.request().match_pattern());
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let bytes = test::read_body(response).await;
        let body = serde_json::from_slice(&bytes).unwrap_or_else(|_| String::from_utf8_lossy(&bytes).into());
        let answer = Answer { status, headers, body };
        if status >= 400 {
            assert_eq!(answer.header("content-type"), "application/problem+json");
            assert_eq!(answer.body["status"], status);
            if let Some(responses) = SPEC["paths"][pattern.unwrap_or_default()][&method]["responses"].as_object() {
                let schema = &responses[&status.to_string()]["content"]["application/problem+json"]["schema"];
                let declared = schema["properties"]["code"]["enum"].as_array().unwrap();
                assert!(declared.contains(&answer.body["code"]), "undeclared: {answer:?}");
            }
        }
        answer
    }

    pub async fn get(&self, path: &str) -> Answer {
        self.send(request("GET", path)).await
    }

    pub async fn post(&self, path: &str, body: Value) -> Answer {
        self.send(request("POST", path).set_json(body)).await
    }
}

/// Limits that no test reaches, for it to lower one of.
pub fn rates(lower: impl FnOnce(&mut Rates)) -> Option<Rates> {
    let plenty = 100_000.try_into().unwrap();
    let mut rates = Rates { account: plenty, address: plenty, sign_in: plenty, sign_up: plenty };
    lower(&mut rates);
    Some(rates)
}

pub fn request(method: &str, path: &str) -> TestRequest {
    TestRequest::default().method(Method::from_bytes(method.as_bytes()).unwrap()).uri(path)
}

impl Answer {
    /// The body of a success.
    #[track_caller]
    pub fn ok(self) -> Value {
        assert!(self.status < 300, "{self:?}");
        self.body
    }

    /// The status and code of a refusal.
    #[track_caller]
    pub fn refusal(&self) -> (u16, &str) {
        (self.status, self.body["code"].as_str().unwrap_or_else(|| panic!("not refused: {self:?}")))
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    /// The refresh cookie, as a browser would send it back.
    pub fn cookie(&self) -> String {
        self.header("set-cookie").split(';').next().unwrap().into()
    }
}
