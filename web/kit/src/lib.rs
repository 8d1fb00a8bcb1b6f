//! What every screen of the client uses: calls, sign-in, words, sound and widgets.

pub mod agenda;
pub mod api;
pub mod attention;
pub mod browser;
pub mod busy;
pub mod connection;
pub mod deeds;
pub mod frames;
pub mod homesteads;
pub mod in_hand;
pub mod line;
pub mod links;
pub mod news;
pub mod places;
pub mod quest;
pub mod session;
pub mod skills;
pub mod sound;
pub mod spectacle;
pub mod stream;
pub mod summons;
pub mod things;
pub mod updates;
pub mod widgets;
pub mod words;
pub mod worker;

use shared::basics::Problem;
use shared::content::Content;
use shared::endpoints::Nothing;
use shared::endpoints::server::{GetContent, GetServer, ServerView};
use std::sync::OnceLock;

static CONTENT: OnceLock<Content> = OnceLock::new();
static SERVER: OnceLock<ServerView> = OnceLock::new();

/// Fetches what no screen can do without: the words, the server's content and settings, and who is signed in.
pub async fn start() -> Result<(), Problem> {
    let (content, server) = (api::call::<GetContent>((), Nothing {}), api::call::<GetServer>((), Nothing {}));
    let (words, content, server, ()) = futures_util::join!(words::load(), content, server, session::restore());
    let (content, server) = (content?, server?);
    SERVER.get_or_init(|| server);
    CONTENT.get_or_init(|| content);
    stream::start();
    summons::start();
    words
}

pub fn content() -> &'static Content {
    CONTENT.get().expect("no screen is shown before the client has started")
}

/// As it was when the page was loaded.
pub fn server() -> &'static ServerView {
    SERVER.get().expect("no screen is shown before the client has started")
}
