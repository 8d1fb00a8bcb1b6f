//! The words that the server hands out: complete in every language, and covering everything that needs words.

use crate::game::SPEC;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use shared::basics::Rejection;
use shared::content::Content;
use shared::endpoints::hunts::SocketRejection;
use shared::quests::Place;
use shared::replay::{Divergence, Unreadable};
use shared::solo::SaveRejection;
use shared::trades::Halt;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each language, and the plural forms that it needs besides `other`.
const LANGUAGES: [(&str, &[&str]); 4] =
    [("en", &["one"]), ("de", &["one"]), ("hr", &["one", "few"]), ("ru", &["one", "few", "many"])];

#[derive(Default)]
struct Message {
    variables: BTreeSet<String>,
    /// The named variants of each choice in it.
    choices: Vec<Vec<String>>,
}

pub fn files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

fn messages(language: &str) -> BTreeMap<String, Message> {
    let mut messages = BTreeMap::new();
    for file in files(&Path::new("../locales").join(language)) {
        let resource = fluent_syntax::parser::parse(fs::read_to_string(&file).unwrap());
        for entry in resource.unwrap_or_else(|(_, errors)| panic!("{file:?}: {errors:?}")).body {
            let Entry::Message(entry) = entry else { continue };
            let mut message = Message::default();
            survey(&entry.value.unwrap(), &mut message);
            assert!(
                messages.insert(entry.id.name.clone(), message).is_none(),
                "{language} has {} twice",
                entry.id.name
            );
        }
    }
    messages
}

fn survey(pattern: &Pattern<String>, message: &mut Message) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(value) | Expression::Select { selector: value, .. }) = expression;
        if let InlineExpression::VariableReference { id } = value {
            message.variables.insert(id.name.clone());
        }
        if let Expression::Select { variants, .. } = expression {
            let name = |key: &VariantKey<String>| match key {
                VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name } => name.clone(),
            };
            message.choices.push(variants.iter().map(|variant| name(&variant.key)).collect());
            variants.iter().for_each(|variant| survey(&variant.value, message));
        }
    }
}

fn missing<'a>(keys: impl IntoIterator<Item = &'a str>) -> BTreeSet<&'a str> {
    let english = messages("en");
    keys.into_iter().filter(|key| !english.contains_key(*key)).collect()
}

/// The text between each `opening` in the client's source and the next quotation mark.
fn quoted_after(opening: &str) -> Vec<String> {
    let sources = ["../web", "../shared/src/study"]
        .into_iter()
        .flat_map(|folder| files(folder.as_ref()))
        .filter(|path| path.extension().is_some_and(|kind| kind == "rs"));
    let text = sources.map(|path| fs::read_to_string(path).unwrap()).collect::<String>().replace("format!", "");
    let calls = text.split(opening).skip(1).filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next());
    calls.map(String::from).collect()
}

#[test]
fn every_language_has_the_same_messages_with_the_same_variables() {
    let outline =
        |language| -> BTreeSet<_> { messages(language).into_iter().map(|(key, it)| (key, it.variables)).collect() };
    for (language, _) in LANGUAGES {
        assert_eq!(outline("en").symmetric_difference(&outline(language)).next(), None, "{language}");
    }
}

#[test]
fn whatever_has_a_singular_has_all_of_its_languages_plural_forms() {
    for (language, forms) in LANGUAGES {
        for (key, message) in messages(language) {
            for choice in message.choices.iter().filter(|choice| choice.contains(&"one".into())) {
                assert!(forms.iter().all(|&form| choice.contains(&form.into())), "{language}: {key}");
            }
        }
    }
}

#[test]
fn every_row_of_content_has_its_name() {
    let (content, mut keys) = (Content::built_in(), Vec::new());
    let english = messages("en");
    // A piece is named by its material and its form, and most of the frontier's goods by their ladder and their rung.
    let is_named_by_its_parts = |id: &str| match content.catalogue().ware(&id.into()).and_then(|it| it.ladder.as_ref())
    {
        Some([kind, rung]) => {
            let has_rung = rung.parse::<u32>().is_ok() || english.contains_key(&format!("rung-{rung}"));
            has_rung && english.contains_key(&format!("ware-{kind}"))
        }
        None => content.gear.smith_pieces.iter().any(|piece| piece.id == id.into()),
    };
    for (table, ids) in content.ids() {
        let (kind, suffixes): (_, &[_]) = match table {
            "classes" => ("class", &["", "-about"]),
            "enemies" => ("enemy", &[""]),
            "unitAbilities" => ("unit-ability", &[""]),
            "roles" | "areas" | "dungeons" | "factions" => (table.trim_end_matches('s'), &["", "-about"]),
            "abilities" => ("ability", &[""]),
            "fieldTypes" => ("field", &["", "-about"]),
            "statuses" => ("status", &["", "-now"]),
            "races" | "towns" | "vendors" | "quests" | "buildings" | "shafts" | "entrances" | "lairs" | "creatures" => {
                (table.trim_end_matches('s'), &["", "-about"])
            }
            "cityBuildings" => ("city-building", &["", "-about"]),
            "recipes" | "crops" => ("item", &[""]),
            _ => (table.trim_end_matches('s'), &[""]),
        };
        let named = ids.iter().filter(|&&id| table != "items" || !is_named_by_its_parts(id));
        keys.extend(named.flat_map(|id| suffixes.iter().map(move |suffix| format!("{kind}-{id}{suffix}"))));
    }
    keys.extend(Place::ALL.map(|place| format!("place-{}-about", place.id())));
    keys.extend(content.statuses.ids().map(|status| format!("clause-{status}")));
    assert_eq!(missing(keys.iter().map(String::as_str)), [].into());
}

#[test]
fn every_problem_has_its_sentence() {
    let spec = SPEC["paths"].to_string();
    let declared: Vec<_> = spec.split("- `").skip(1).filter_map(|rest| rest.split('`').next()).collect();
    assert!(declared.contains(&"stale-round"));
    let others =
        [Unreadable::KINDS, Divergence::KINDS, SocketRejection::KINDS, Halt::KINDS, SaveRejection::KINDS].concat();
    assert_eq!(missing(declared.into_iter().chain(others.iter().map(|kind| kind.code))), [].into());
}

#[test]
fn every_message_that_the_client_names_exists() {
    let named = ["t!(", "phrase!(", "message!(", "trouble("].map(quoted_after).concat();
    assert!(named.len() > 100);
    assert_eq!(missing(named.iter().map(String::as_str)), [].into());
}
