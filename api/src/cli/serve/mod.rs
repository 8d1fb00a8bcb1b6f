//! `sandglass serve`.

mod logging;
mod options;

pub use options::Arguments;

use super::{Outcome, say};
use crate::app::App;
use crate::metrics;
use crate::storage::{Database, Opening};
use crate::ticker::keep_ticking;
use actix_web::dev::Server;
use actix_web::error::ErrorInternalServerError;
use actix_web::{HttpResponse, HttpServer, web};
use std::io::{self, ErrorKind};
use std::net::TcpListener;
use std::process::ExitCode;
use std::sync::Arc;

/// How long requests that are under way get to finish when the server is told to stop.
const SHUTDOWN_SECONDS: u64 = 5;

pub async fn run(arguments: Arguments) -> Outcome {
    arguments.logging.start()?;
    let (settings, listener) = (arguments.settings()?, listen(&arguments.bind, "--bind")?);
    let address = listener.local_addr()?;
    if arguments.is_for_testing() && !address.ip().is_loopback() {
        return Err(format!("Cannot listen on {address} with --dev or --speed, which are only for loopback.").into());
    }
    let monitor = arguments.metrics_bind.as_ref().map(|address| listen(address, "--metrics-bind")).transpose()?;
    let database = Database::open(&arguments.database.url, Opening::CreateIfMissing).await?;
    let app = App::start(database.clone(), settings)
        .await
        .map_err(|failure| format!("Cannot use the database at {}: {failure}.", database.place()))?;

    let mut news = format!("Sandglass is at http://{address}\nIts data is in {}", database.place());
    if let Some(listener) = monitor {
        news += &format!("\nIts metrics are at http://{}/metrics", listener.local_addr()?);
        actix_web::rt::spawn(serve_metrics(app.clone(), listener)?);
    }
    if app.hosting.backups.every_hours.is_some() {
        let folder = std::path::absolute(app.hosting.backups.folder_for(&database))?;
        std::fs::create_dir_all(&folder)
            .map_err(|error| format!("Cannot put backups in {}: {error}.", folder.display()))?;
        news += &format!("\nIts backups go to {}", folder.display());
    }
    if arguments.is_for_testing() {
        news += "\nIt is for testing, and no ordinary server will take its database";
    }
    let ticker = actix_web::rt::spawn(keep_ticking(app.clone()));
    let running = serve_game(app, listener)?;
    say(news)?;
    running.await?;
    ticker.abort();
    _ = ticker.await;
    database.close().await?;
    Ok(ExitCode::SUCCESS)
}

fn serve_game(app: Arc<App>, listener: TcpListener) -> io::Result<Server> {
    let stopping = app.clone();
    let stop = async move {
        stop_signal().await;
        stopping.hub.close();
    };
    let server = HttpServer::new(move || crate::site::site(app.clone())).shutdown_timeout(SHUTDOWN_SECONDS);
    // A live hunt sends a small message in every tick, which must not wait for the last to be acknowledged.
    Ok(server.tcp_nodelay(true).shutdown_signal(stop).listen(listener)?.run())
}

fn serve_metrics(app: Arc<App>, listener: TcpListener) -> io::Result<Server> {
    let report = async |app: web::Data<App>| {
        let text = app.metrics.report(app.hub.streams()).map_err(ErrorInternalServerError);
        text.map(|text| HttpResponse::Ok().content_type(metrics::MEDIA_TYPE).body(text))
    };
    let site =
        move || actix_web::App::new().app_data(web::Data::from(app.clone())).route("/metrics", web::get().to(report));
    Ok(HttpServer::new(site).workers(1).disable_signals().listen(listener)?.run())
}

/// Ctrl-C, or a service manager's request to stop.
async fn stop_signal() {
    #[cfg(unix)]
    if let Ok(mut terminate) = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate()) {
        return tokio::select! {
            _ = terminate.recv() => {}
            _ = tokio::signal::ctrl_c() => {}
        };
    }
    _ = tokio::signal::ctrl_c().await;
}

fn listen(address: &str, option: &str) -> Result<TcpListener, String> {
    TcpListener::bind(address).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => {
            format!("Cannot listen on {address}: the port is already in use, so choose another with {option}.")
        }
        ErrorKind::InvalidInput => format!("Cannot listen on {address}: give a host and a port, as in 127.0.0.1:8080."),
        _ => format!("Cannot listen on {address}: {error}."),
    })
}
