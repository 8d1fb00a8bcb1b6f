//! The client's files and its words, which a release build carries inside itself.

use crate::failure::Failure;
use crate::http::reply;
use actix_web::http::Method;
use actix_web::http::header::{self, AcceptEncoding, ContentEncoding, Encoding};
use actix_web::web::{Bytes, Path};
use actix_web::{HttpMessage, HttpRequest, HttpResponse};
use rust_embed::{EmbeddedFile, RustEmbed};
use shared::basics::{Digest, Hasher};
use shared::endpoints::refusals::RecordRejection;
use std::borrow::Cow;
use std::sync::LazyLock;

#[derive(RustEmbed)]
#[folder = "$SANDGLASS_CLIENT"]
#[allow_missing = true]
struct Client;

const TEXT: &str = "text/plain; charset=utf-8";
const PAGE: &str = "index.html";
const RESOLVER: [&str; 3] = ["resolver.js", "resolver_bg.wasm", "resolver.d.ts"];
/// A debug build reads the client from the disk, where it may change at any time.
const IS_EMBEDDED: bool = !cfg!(debug_assertions);

/// The page links its files through this folder, whose name changes with any of them. Browsers can then keep them for
/// good, and never mix two versions.
static FOLDER: LazyLock<String> = LazyLock::new(|| {
    let mut hasher = Hasher::new("client");
    for file in Client::iter().filter(|_| IS_EMBEDDED).filter_map(|path| Client::get(&path)) {
        hasher.digest(file.metadata.sha256_hash().into());
    }
    format!("builds/{}/", shorten(hasher.finish()))
});

/// Names this client with its words and `content`.
pub fn build_name(content: &str) -> String {
    shorten(Hasher::new("build").text(&*FOLDER).digest(crate::locales::hash()).text(content).finish())
}

fn shorten(hash: Digest) -> String {
    hash.to_string()[..16].into()
}

struct File {
    content_type: String,
    encoding: Option<ContentEncoding>,
    hash: Digest,
    bytes: Bytes,
}

/// Answers whatever no operation has claimed.
pub async fn serve(request: HttpRequest) -> HttpResponse {
    let path = request.path().trim_start_matches('/');
    if path == "api" || path.starts_with("api/") {
        return reply::problem(RecordRejection::NotFound);
    }
    if ![Method::GET, Method::HEAD].contains(request.method()) {
        return reply::wrong_method("GET");
    }
    let lasting = path.strip_prefix(&*FOLDER);
    let found = find(lasting.unwrap_or(path), request.get_header());
    found.map_or_else(reply::problem, |file| send(&request, file, lasting.is_some() && IS_EMBEDDED))
}

/// The rules as a module for tools, with its wrapper and its types.
pub async fn resolver(request: HttpRequest, name: Path<String>) -> HttpResponse {
    if ![Method::GET, Method::HEAD].contains(request.method()) {
        return reply::wrong_method("GET");
    }
    if !RESOLVER.contains(&name.as_str()) {
        return reply::problem(RecordRejection::NotFound);
    }
    let as_text = |file: File| if name.ends_with(".ts") { File { content_type: TEXT.into(), ..file } } else { file };
    find(&name, request.get_header()).map_or_else(reply::problem, |file| send(&request, as_text(file), false))
}

fn find(path: &str, accepted: Option<AcceptEncoding>) -> Result<File, Failure> {
    if path.contains('.') {
        let plain = match path.strip_prefix("locales/").and_then(|name| name.strip_suffix(".ftl")) {
            Some(language) => crate::locales::messages(language).map(|words| File::written(TEXT, words)),
            None => Client::get(path).map(File::from),
        };
        let plain = plain.ok_or(RecordRejection::NotFound)?;
        return Ok(match accepted.and_then(|accepted| packed(path, &accepted)) {
            Some((encoding, packed)) => File { encoding: Some(encoding), bytes: File::from(packed).bytes, ..plain },
            // Compressing a debug build's module would take seconds at every load.
            None if path.ends_with(".wasm") => File { encoding: Some(ContentEncoding::Identity), ..plain },
            None => plain,
        });
    }
    // Every screen has an address of its own, and the client works out which one this is.
    let page = Client::get(PAGE).ok_or_else(|| Failure::fault("the client is missing; scripts/build makes it"))?;
    let linked = String::from_utf8_lossy(&page.data).replace("=\"/", &format!("=\"/{}", *FOLDER));
    Ok(File::written("text/html; charset=utf-8", linked.into()))
}

/// The smallest copy of a file that the browser accepts. Only a release build has any.
fn packed(path: &str, accepted: &AcceptEncoding) -> Option<(ContentEncoding, EmbeddedFile)> {
    let is_accepted =
        |encoding| accepted.negotiate([Encoding::Known(encoding)].iter()) == Some(Encoding::Known(encoding));
    let mut copies = [(ContentEncoding::Brotli, "br"), (ContentEncoding::Gzip, "gz")].into_iter();
    copies.find_map(|(encoding, suffix)| {
        Client::get(&format!("{path}.{suffix}")).filter(|_| is_accepted(encoding)).map(|file| (encoding, file))
    })
}

/// Unless it `lasts`, browsers ask each time whether the file has changed.
fn send(request: &HttpRequest, file: File, lasts: bool) -> HttpResponse {
    reply::unless_known(request, file.hash, |response| {
        if lasts {
            response.insert_header((header::CACHE_CONTROL, "public, max-age=31536000, immutable"));
        }
        if let Some(encoding) = file.encoding {
            response.insert_header(encoding).insert_header((header::VARY, "accept-encoding"));
        }
        response.content_type(file.content_type).body(file.bytes)
    })
}

impl File {
    fn written(content_type: &str, bytes: Vec<u8>) -> Self {
        Self { content_type: content_type.into(), encoding: None, hash: Digest::of(&bytes), bytes: bytes.into() }
    }
}

impl From<EmbeddedFile> for File {
    fn from(file: EmbeddedFile) -> Self {
        let (content_type, hash) = (file.metadata.mimetype().into(), file.metadata.sha256_hash().into());
        let bytes = match file.data {
            Cow::Borrowed(embedded) => embedded.into(),
            Cow::Owned(read) => read.into(),
        };
        Self { content_type, encoding: None, hash, bytes }
    }
}
