//! The database's schema, for SQLite and PostgreSQL alike. A migration that has been released is never edited.

mod m001_kingdom;
mod m002_arena;
mod m003_homesteads;
mod m004_hosting;
mod m005_hunts;
mod m006_frontier;
mod m007_parties;
mod m008_conquest;
mod shapes;

pub use sea_orm_migration::MigratorTrait;

use sea_orm_migration::MigrationTrait;

pub struct Migrator;

impl MigratorTrait for Migrator {
    fn migrations() -> Vec<Box<dyn MigrationTrait>> {
        vec![
            Box::new(m001_kingdom::Migration),
            Box::new(m002_arena::Migration),
            Box::new(m003_homesteads::Migration),
            Box::new(m004_hosting::Migration),
            Box::new(m005_hunts::Migration),
            Box::new(m006_frontier::Migration),
            Box::new(m007_parties::Migration),
            Box::new(m008_conquest::Migration),
        ]
    }
}
