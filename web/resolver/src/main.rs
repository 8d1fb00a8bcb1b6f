//! The server's own rules for JavaScript. wasm-bindgen makes the wrapper and its types from this.

use js_sys::{BigInt, JSON, Number, Object, Uint8Array};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use shared::basics::{Rejection, Seed};
use shared::content::Content;
use shared::duel::Blow;
use shared::duel::policy::Policy;
use shared::endpoints::duels::StrikeQuery;
use shared::endpoints::rolls::{CraftPiece, Roll, RollArmies, RollCharacter, RollItem, RollMaze, RollParty};
use shared::lab::Series;
use shared::replay::{AnyReplay, Replay};
use shared::study::Scenario;
use std::ops::RangeInclusive;
use wasm_bindgen::prelude::*;

const MAX_DUELS: u32 = 1_000_000;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("../types.d.ts");

fn main() {}

/// Plays a replay again, and says whether its hashes and its outcome follow from its commands and its dice.
#[wasm_bindgen(js_name = verifyReplay, unchecked_return_type = "Verdict")]
pub fn verify_replay(#[wasm_bindgen(unchecked_param_type = "Source")] replay: JsValue) -> Result<JsValue, JsError> {
    let verified = |replay: AnyReplay| {
        replay.verify().map_err(|divergence| divergence.to_problem())?;
        let (unit, outcome) = match &replay {
            AnyReplay::Duel(duel) => ("rounds", json!(duel.outcome)),
            AnyReplay::Conquest(conquest) => ("turns", json!(conquest.outcome)),
            skirmish => ("seconds", json!(skirmish.skirmish_outcome())),
        };
        let hashes = replay.hashes();
        Ok(json!({ "verified": true, unit: hashes.len(), "outcome": outcome, "finalHash": hashes.last() }))
    };
    let verdict = AnyReplay::read(&bytes(&replay)).map_err(|unreadable| unreadable.to_problem()).and_then(verified);
    to_js(&verdict.unwrap_or_else(|problem| json!({ "verified": false, "problem": problem })))
}

/// The seed of member `index` of a party or an army, from 0 to 2^32 − 1.
#[wasm_bindgen(js_name = deriveSeed)]
pub fn derive_seed(
    #[wasm_bindgen(unchecked_param_type = "Seed")] base: JsValue,
    index: f64,
) -> Result<String, JsError> {
    let base: Seed =
        exact_text(&base)?.parse().map_err(|fault| JsError::new(&format!("The base is wrong: {fault}.")))?;
    Ok(base.derive(whole("The index", index, 0..=u32::MAX)?).to_string())
}

/// The rules with one server's tables.
#[wasm_bindgen]
pub struct Rules(Content);

#[wasm_bindgen]
impl Rules {
    /// Takes the reply of `/api/content`.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "Source")] content: JsValue) -> Result<Self, JsError> {
        from_js(&content).map(Self)
    }

    /// Works out one blow, as `/api/calc/strike` does.
    #[wasm_bindgen(js_name = previewStrike, unchecked_return_type = "StrikePreview")]
    pub fn preview_strike(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Strike")] strike: JsValue,
    ) -> Result<JsValue, JsError> {
        to_js(&Blow::try_from(from_js::<StrikeQuery>(&strike)?)?.preview(&self.0.duel))
    }

    /// Plays a scenario, as `sandglass replay run` does, and gives its replay.
    #[wasm_bindgen(js_name = playScenario, unchecked_return_type = "object")]
    pub fn play_scenario(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Scenario | string")] scenario: JsValue,
    ) -> Result<JsValue, JsError> {
        to_js(&Replay::so_far(&Scenario::read(&bytes(&scenario))?.play(&self.0)?))
    }

    /// Lets the competent bot play a scenario's fighters 1 to 1,000,000 times, and counts for the left one.
    #[wasm_bindgen(js_name = runDuels, unchecked_return_type = "Series")]
    pub fn run_duels(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Scenario | string")] scenario: JsValue,
        duels: f64,
    ) -> Result<JsValue, JsError> {
        let duels = whole("The number of duels", duels, 1..=MAX_DUELS)?;
        let duel = Scenario::read(&bytes(&scenario))?.play(&self.0)?;
        to_js(&Series::play(duel.setup(), [Policy::Competent; 2], duels, &mut duel.secret().dice(0)))
    }

    /// Gives what `/api/roll/item` and the others give for the same query, which must have a seed.
    #[wasm_bindgen(unchecked_return_type = "object")]
    pub fn roll(
        &self,
        #[wasm_bindgen(unchecked_param_type = "'item' | 'character' | 'party' | 'maze' | 'armies' | 'craft'")]
        what: &str,
        #[wasm_bindgen(unchecked_param_type = "RollQuery")] query: &Object,
    ) -> Result<JsValue, JsError> {
        match what {
            "item" => self.answer::<RollItem>(query),
            "character" => self.answer::<RollCharacter>(query),
            "party" => self.answer::<RollParty>(query),
            "maze" => self.answer::<RollMaze>(query),
            "armies" => self.answer::<RollArmies>(query),
            "craft" => self.answer::<CraftPiece>(query),
            _ => Err(JsError::new("A roll is of an item, a character, a party, a maze, armies or a craft.")),
        }
    }

    fn answer<R: Roll>(&self, query: &Object) -> Result<JsValue, JsError> {
        let mut parameters = Map::new();
        for (key, value) in Object::keys(query).iter().zip(Object::values(query)).filter(|(_, it)| !it.is_undefined()) {
            parameters.insert(key.as_string().unwrap_or_default(), exact_text(&value)?.into());
        }
        // An empty seed is refused as the server refuses it.
        parameters.entry("seed").or_insert("".into());
        let rolled = R::roll(&serde_json::from_value(Value::Object(parameters))?, self.0.roller(), Seed(0));
        to_js(&rolled.map_err(|refusal| JsError::new(&refusal.0.detail))?)
    }
}

fn whole(what: &str, number: f64, range: RangeInclusive<u32>) -> Result<u32, JsError> {
    let fault = || JsError::new(&format!("{what} is a whole number from {} to {}.", range.start(), range.end()));
    Some(number as u32).filter(|whole| f64::from(*whole) == number && range.contains(whole)).ok_or_else(fault)
}

/// A string, a bigint, or a number that JavaScript cannot have rounded.
fn exact_text(value: &JsValue) -> Result<String, JsError> {
    let digits = || BigInt::new(value).ok()?.to_string(10).ok().map(String::from);
    let text = value.as_string().or_else(|| digits().filter(|_| value.is_bigint() || Number::is_safe_integer(value)));
    text.ok_or_else(|| JsError::new("A number must be whole, and from 2^53 on it must be a string or a bigint."))
}

/// A file's bytes, its text, or what parsing it gave.
fn bytes(source: &JsValue) -> Vec<u8> {
    let text = || source.as_string().or_else(|| JSON::stringify(source).ok()?.as_string()).unwrap_or_default();
    source.dyn_ref::<Uint8Array>().map_or_else(|| text().into_bytes(), Uint8Array::to_vec)
}

fn from_js<T: DeserializeOwned>(source: &JsValue) -> Result<T, JsError> {
    Ok(serde_json::from_slice(&bytes(source))?)
}

fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    JSON::parse(&serde_json::to_string(value)?).map_err(|_| JsError::new("The result is not JSON."))
}
