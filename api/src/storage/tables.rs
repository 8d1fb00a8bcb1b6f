//! The tables, each with its sea-orm entity and its entry in the [registry](super::registry).

use super::registry::Keeper::{Account, Heroes, Nobody, Pockets, Topics};
use super::registry::Table;

/// Declares each table: whose its rows are, what an export and a deletion do with them, and its columns.
macro_rules! tables {
    ($($(#[$doc:meta])* $module:ident = $name:literal of $keeper:expr $(, $rule:ident $columns:tt)* => { $($fields:tt)* })*) => {
        $(
            $(#[$doc])*
            pub mod $module {
                use sea_orm::entity::prelude::*;

                #[derive(Clone, Debug, PartialEq, Eq, DeriveEntityModel)]
                #[sea_orm(table_name = $name)]
                pub struct Model { $($fields)* }

                #[derive(Copy, Clone, Debug, EnumIter, DeriveRelation)]
                pub enum Relation {}

                impl ActiveModelBehavior for ActiveModel {}
            }
        )*

        pub fn registry() -> Vec<Table> {
            vec![$(Table::of::<$module::Entity>($keeper)$(.$rule $columns)*),*]
        }
    };
}

tables! {
    /// What all servers on one database must agree on.
    setting = "settings" of Nobody => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub name: String,
        pub value: String,
    }

    /// A deleted account keeps a row with nothing in it, for its retired heroes to refer to.
    account = "accounts" of Account("id"), kept() => {
        #[sea_orm(primary_key)]
        pub id: i64,
        pub name: String,
        pub spelling_key: String,
        pub look_key: String,
        /// Empty if a proxy signs the account in.
        pub password_hash: String,
        pub recovery_hash: String,
        pub created_at: i64,
        pub banned: bool,
        pub muted: bool,
        pub deleted_at: Option<i64>,
    }

    /// One sign-in. `generation` counts the rotations of its refresh cookie. The id is random, so that a token from
    /// after a backup opens nobody else's session once that has been restored.
    session = "sessions" of Account("account_id"), exporting(&["scopes", "expires_at"]) => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: i64,
        pub account_id: i64,
        pub scopes: String,
        pub generation: i64,
        pub rotated_at: Option<i64>,
        pub expires_at: i64,
    }

    personal_token = "personal_tokens" of Account("account_id"),
        exporting(&["name", "scopes", "created_at", "used_at", "match_id"]) => {
        #[sea_orm(primary_key)]
        pub id: i64,
        pub account_id: i64,
        pub name: String,
        pub hash: String,
        pub scopes: String,
        pub created_at: i64,
        pub used_at: Option<i64>,
        /// The key of a seat link opens only this match.
        pub match_id: Option<i64>,
    }

    invite = "invites" of Nobody => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub hash: String,
        pub expires_at: i64,
    }

    /// A retired hero keeps the row but gives up the name's keys.
    hero = "heroes" of Account("account_id"), kept(),
        exporting(&["id", "name", "race", "class", "xp", "created_at", "retired_at"]) => {
        #[sea_orm(primary_key)]
        pub id: i64,
        pub account_id: i64,
        pub name: String,
        pub spelling_key: Option<String>,
        pub look_key: Option<String>,
        pub race: String,
        pub class: String,
        pub xp: i64,
        pub health: i64,
        pub x: i32,
        pub y: i32,
        pub duel_id: Option<i64>,
        pub created_at: i64,
        /// The time of the hero's latest command.
        pub seen_at: i64,
        pub retired_at: Option<i64>,
        pub hunt_id: Option<i64>,
    }

    /// What one system keeps for one hero, and only ever reads whole. It is exported, so no secret may go here.
    hero_record = "hero_records" of Heroes(&["hero_id"]), exporting(&["hero_id", "system", "document"]) => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub hero_id: i64,
        #[sea_orm(primary_key, auto_increment = false)]
        pub system: String,
        pub document: String,
    }

    /// The last day on which a hero made a field quiet, or used it.
    field_mark = "field_marks" of Heroes(&["hero_id"]) => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub hero_id: i64,
        #[sea_orm(primary_key, auto_increment = false)]
        pub mark: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub x: i32,
        #[sea_orm(primary_key, auto_increment = false)]
        pub y: i32,
        pub day: i64,
    }

    /// The field is unique, which settles a race for it.
    homestead = "homesteads" of Heroes(&["hero_id"]) => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub hero_id: i64,
        pub x: i32,
        pub y: i32,
        pub document: String,
    }

    duel = "duels" of Heroes(&["left_hero_id", "right_hero_id"]), kept() => {
        #[sea_orm(primary_key)]
        pub id: i64,
        pub left_hero_id: i64,
        /// None for a monster or a champion.
        pub right_hero_id: Option<i64>,
        pub in_arena: bool,
        /// Whether it outlives the rest of history.
        pub kept: bool,
        pub document: String,
        pub started_at: i64,
        pub finished_at: Option<i64>,
        pub final_hash: Option<String>,
    }

    /// A duel's final hash from before one of its heroes was made anonymous.
    former_hash = "former_hashes" of Nobody => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub hash: String,
        pub duel_id: i64,
    }

    /// It is a hero's own, so it goes with their account.
    hunt = "hunts" of Heroes(&["hero_id"]) => {
        #[sea_orm(primary_key)]
        pub id: i64,
        pub hero_id: i64,
        pub lair: String,
        pub tick: i64,
        /// Of the connection that is playing it, which renews it with each save.
        pub lease: Option<i64>,
        pub leased_at: i64,
        /// Whether it was ever played by steps, or paused too often.
        pub assisted: bool,
        /// Whether it is its hero's fastest win on its board. Such a one outlives the rest of history.
        pub best: bool,
        pub finished_at: Option<i64>,
        pub final_hash: Option<String>,
        pub document: String,
    }

    holding = "holdings" of Pockets("holder"), kept(), exporting(&["holder", "asset", "amount"]) => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub holder: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub asset: String,
        pub amount: i64,
    }

    /// One transfer.
    ledger = "ledger" of Heroes(&["giver_hero_id", "taker_hero_id"]), kept(),
        exporting(&["id", "at", "giver", "taker", "asset", "amount"]) => {
        #[sea_orm(primary_key)]
        pub id: i64,
        pub at: i64,
        pub giver: String,
        pub taker: String,
        pub asset: String,
        pub amount: i64,
        pub giver_hero_id: Option<i64>,
        pub taker_hero_id: Option<i64>,
    }

    /// What the transfers that are no longer kept came to.
    folded_balance = "folded_balances" of Pockets("holder"), kept() => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub holder: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub asset: String,
        pub amount: i64,
    }

    /// The number of a topic's latest event. It outlives the events themselves.
    topic = "topics" of Topics("name") => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub name: String,
        pub latest: i64,
    }

    event = "events" of Topics("topic"), exporting(&["topic", "number", "at", "document"]) => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub topic: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub number: i64,
        pub at: i64,
        pub document: String,
    }

    idempotency_key = "idempotency_keys" of Account("account_id") => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub account_id: i64,
        #[sea_orm(primary_key, auto_increment = false)]
        pub key: String,
        pub fingerprint: String,
        pub reply: String,
        pub created_at: i64,
    }

    /// A hero's place in the arena's queue.
    ticket = "tickets" of Heroes(&["hero_id"]), exporting(&["hero_id", "joined_at"]) => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub hero_id: i64,
        pub joined_at: i64,
    }

    /// It has a duel once it has been accepted.
    challenge = "challenges" of Heroes(&["from_hero_id", "to_hero_id"]),
        exporting(&["from_hero_id", "to_hero_id", "expires_at", "duel_id"]) => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: i64,
        pub from_hero_id: i64,
        pub to_hero_id: Option<i64>,
        pub equalised: bool,
        pub correspondence: bool,
        pub expires_at: i64,
        pub duel_id: Option<i64>,
    }

    /// A rated hero. The three figures of Glicko-2 are in millionths.
    standing = "standings" of Heroes(&["hero_id"]),
        exporting(&["hero_id", "rating", "deviation", "volatility", "wins", "draws", "losses", "rated_at"]) => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub hero_id: i64,
        pub rating: i64,
        pub deviation: i64,
        pub volatility: i64,
        pub wins: i64,
        pub draws: i64,
        pub losses: i64,
        pub rated_at: i64,
    }

    /// What the arena has paid an account on its latest day there.
    arena_tally = "arena_tallies" of Account("account_id") => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub account_id: i64,
        pub document: String,
    }

    /// When one round of a bout runs out. `seconds` is its whole time.
    deadline = "deadlines" of Nobody => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub duel_id: i64,
        pub round: i64,
        pub seconds: i64,
        pub due_at: i64,
        pub failures: i64,
    }

    /// One row: when a server was last known to run.
    heartbeat = "heartbeat" of Nobody => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: i64,
        pub at: i64,
    }

    /// When a hero's events were last being followed.
    presence = "presences" of Heroes(&["hero_id"]) => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub hero_id: i64,
        pub at: i64,
    }

    /// An account hears nothing from the player of this hero.
    mute = "mutes" of Account("account_id"), exporting(&["hero_id"]) => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub account_id: i64,
        #[sea_orm(primary_key, auto_increment = false)]
        pub hero_id: i64,
    }

    /// One row, once somebody has joined. `at` is the minute that the frontier has reached, and `revision` counts its saves.
    city = "city" of Nobody => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: i64,
        pub at: i64,
        pub revision: i64,
        pub document: String,
    }

    /// Only the `busy` are loaded when time passes.
    citizen = "citizens" of Account("account_id"), exporting(&["document"]) => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub account_id: i64,
        pub busy: bool,
        pub document: String,
    }

    /// An open order.
    work_order = "work_orders" of Account("account_id"), exporting(&["document"]) => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: i64,
        pub account_id: i64,
        pub document: String,
    }

    /// Its document holds the dice of fights to come.
    party = "parties" of Nobody => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub id: i64,
        pub document: String,
    }

    /// Some party fights in a row, of which the last ended `at`. Its document holds dice that others may still be using.
    fight_record = "fight_records" of Account("account_id"), exporting(&["first_fight", "fights", "at"]) => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub account_id: i64,
        #[sea_orm(primary_key, auto_increment = false)]
        pub first_fight: i64,
        pub fights: i64,
        pub at: i64,
        pub document: String,
    }

    /// The part of the ledger that idle work writes: the sum of its transfers so far.
    running_total = "running_totals" of Nobody => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub giver: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub taker: String,
        #[sea_orm(primary_key, auto_increment = false)]
        pub asset: String,
        pub amount: i64,
    }

    /// A match of Conquest. `revision` counts its saves. The turn of the seat that is `acting` is due at `due_at`, and has
    /// `seconds` in all.
    conquest_match = "matches" of Nobody => {
        #[sea_orm(primary_key)]
        pub id: i64,
        pub invitation: Option<String>,
        pub secret: String,
        pub revision: i64,
        pub round: i64,
        pub acting: Option<i64>,
        pub due_at: Option<i64>,
        pub seconds: i64,
        pub failures: i64,
        pub changed_at: i64,
        pub finished_at: Option<i64>,
        pub lobby: String,
        pub document: Option<String>,
    }

    match_seat = "match_seats" of Heroes(&["hero_id"]), exporting(&["match_id", "hero_id", "seat"]) => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub match_id: i64,
        #[sea_orm(primary_key, auto_increment = false)]
        pub hero_id: i64,
        pub seat: i64,
    }

    /// The orders of one save of a match.
    match_record = "match_records" of Nobody => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub match_id: i64,
        #[sea_orm(primary_key, auto_increment = false)]
        pub revision: i64,
        pub document: String,
    }

    /// One row for each seat that hears a message, numbered for that seat, so no gap shows what another team says.
    match_message = "match_messages" of Heroes(&["hero_id"]), exporting(&["match_id", "seat", "at", "text"]) => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub match_id: i64,
        #[sea_orm(primary_key, auto_increment = false)]
        pub seat: i64,
        #[sea_orm(primary_key, auto_increment = false)]
        pub number: i64,
        pub hero_id: i64,
        pub at: i64,
        pub to_team: bool,
        pub text: String,
    }

    title = "titles" of Heroes(&["hero_id"]), exporting(&["hero_id", "title", "times"]) => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub hero_id: i64,
        #[sea_orm(primary_key, auto_increment = false)]
        pub title: String,
        pub times: i64,
    }

    puzzle = "puzzles" of Nobody => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub day: i64,
        pub document: String,
    }

    streak = "streaks" of Account("account_id"), exporting(&["days", "best", "solved_on"]) => {
        #[sea_orm(primary_key, auto_increment = false)]
        pub account_id: i64,
        pub days: i64,
        pub best: i64,
        pub solved_on: i64,
    }
}
