//! The chain of hashes that covers a match.

use super::{Command, Conquest, Setup, Troop};
use crate::basics::{Digest, Hasher, Secret};
use serde_json::{Value, json};

pub(super) fn first(setup: &Setup, secret: Secret) -> Digest {
    add(Hasher::new("conquest").digest(secret.0), &json!(setup)).finish()
}

pub(super) fn after(hash: Digest, command: &Command) -> Digest {
    add(Hasher::new("order").digest(hash), &json!(command)).finish()
}

/// Adds parsed values, fields in the order of their names. A field that is null, false or 0 is left out, so one can
/// be added in a later version without changing the hashes of older matches.
fn add<'a>(hasher: &'a mut Hasher, value: &Value) -> &'a mut Hasher {
    match value {
        Value::Null => hasher,
        Value::Bool(flag) => hasher.number(*flag),
        Value::Number(number) => hasher.number(number.as_u64().unwrap_or_default()),
        Value::String(text) => hasher.text(text),
        Value::Array(values) => values.iter().fold(hasher.number(values.len() as u64), add),
        Value::Object(fields) => {
            let mut set: Vec<_> = fields.iter().filter(|(_, it)| !it.is_null() && **it != false && **it != 0).collect();
            set.sort_by_key(|&(name, _)| name);
            set.iter().fold(hasher.number(set.len() as u64), |hasher, (name, value)| add(hasher.text(name), value))
        }
    }
}

impl Conquest {
    /// Adds the board at the end of a turn.
    pub(super) fn seal(&mut self) {
        let (board, mut hasher) = (&self.board, Hasher::new("turn"));
        hasher.digest(board.hash).numbers([board.round, board.troops.len() as u32, board.buildings.len() as u32]);
        for realm in &board.realms {
            hasher.numbers([realm.stock.metal, realm.stock.crystal, realm.researched.len() as u32]);
        }
        for Troop { unit, duty } in &board.troops {
            hasher.numbers([unit.id.0, unit.tile.0.into(), unit.health, unit.shield, duty.xp]);
        }
        for building in &board.buildings {
            hasher.numbers([building.tile.0.into(), building.health, building.turns_left]);
        }
        self.board.hash = hasher.finish();
        self.record.hashes.push(self.board.hash);
    }
}
