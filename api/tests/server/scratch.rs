//! An empty database for one test.

use sea_orm::ConnectionTrait;
use tempfile::TempDir;

pub struct Scratch {
    pub url: String,
    pub folder: TempDir,
}

impl Scratch {
    pub async fn new() -> Self {
        let folder = tempfile::Builder::new().prefix("test").tempdir().unwrap();
        let Ok(server) = std::env::var("SANDGLASS_TEST_POSTGRES") else {
            return Self { url: format!("sqlite://{}/a folder?/game 100%.db", folder.path().display()), folder };
        };
        let name = folder.path().file_name().unwrap().to_string_lossy().to_lowercase();
        let admin = sea_orm::Database::connect(format!("{server}/postgres")).await.unwrap();
        admin.execute_unprepared(&format!("CREATE DATABASE {name}")).await.unwrap();
        admin.close().await.unwrap();
        Self { url: format!("{server}/{name}"), folder }
    }
}
