//! The player's language. Changing it reloads the page, so words are plain strings and not signals.

use crate::api::trouble;
use crate::browser::{recall, reload, remember};
use crate::things::item_name;
use fluent::{FluentBundle, FluentResource, FluentValue};
use js_sys::{Array, Intl, Object, Reflect};
use leptos::prelude::{document, window};
use shared::basics::{Decimal, Problem, Timestamp};
use shared::study::tale::Words;
use std::cell::OnceCell;
use std::fmt::Display;
use wasm_bindgen::JsValue;

pub use fluent::FluentArgs;

/// Each language's code, and its name for itself.
pub const LANGUAGES: [(&str, &str); 4] = [("en", "English"), ("de", "Deutsch"), ("hr", "Hrvatski"), ("ru", "Русский")];

/// Fluent puts these around every value that it fills in.
const ISOLATION_MARKS: [char; 2] = ['\u{2068}', '\u{2069}'];

thread_local! {
    static BUNDLE: OnceCell<FluentBundle<FluentResource>> = const { OnceCell::new() };
    static NUMBERS: Intl::NumberFormat = Intl::NumberFormat::new(&locales(), &Object::new());
}

/// A message as text: `t!("duel-round", round = 3)`.
#[macro_export]
macro_rules! t {
    ($($message:tt)*) => { $crate::phrase!($($message)*).text() };
}

/// A message whose filled-in values can still be told from the words around them.
#[macro_export]
macro_rules! phrase {
    ($key:expr) => { $crate::words::Phrase::new($key, None) };
    ($key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::words::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $crate::words::Phrase::new($key, Some(&arguments))
    }};
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Phrase(String);

impl Phrase {
    pub fn new(key: &str, arguments: Option<&FluentArgs>) -> Self {
        Self::find(key, arguments).unwrap_or_else(|| {
            leptos::logging::error!("No words for {key}");
            Self(key.into())
        })
    }

    fn find(key: &str, arguments: Option<&FluentArgs>) -> Option<Self> {
        BUNDLE.with(|bundle| {
            let bundle = bundle.get()?;
            let mut faults = Vec::new();
            let text = bundle.format_pattern(bundle.get_message(key)?.value()?, arguments, &mut faults);
            if let Some(fault) = faults.first() {
                leptos::logging::error!("The words for {key} are faulty: {fault}");
            }
            Some(Self(text.into()))
        })
    }

    pub fn text(&self) -> String {
        self.0.replace(ISOLATION_MARKS, "")
    }

    /// The text in pieces, each with whether it is a filled-in value.
    pub fn pieces(&self) -> impl Iterator<Item = (&str, bool)> {
        let mut follows_opening = false;
        self.0.split_inclusive(ISOLATION_MARKS).map(move |piece| {
            let is_value = follows_opening && piece.ends_with(ISOLATION_MARKS[1]);
            follows_opening = piece.ends_with(ISOLATION_MARKS[0]);
            (piece.trim_end_matches(ISOLATION_MARKS), is_value)
        })
    }
}

/// The name of a row of content, such as `name("race", "elf")`. A host's own rows have no words and go by their id.
pub fn name(kind: &str, id: impl Display) -> String {
    Phrase::find(&format!("{kind}-{id}"), None).map_or_else(|| id.to_string().replace('-', " "), |found| found.text())
}

pub fn knows(key: &str) -> bool {
    BUNDLE.with(|bundle| bundle.get().is_some_and(|bundle| bundle.has_message(key)))
}

/// Words that the rules have put together.
pub fn say(words: &Words) -> Phrase {
    match words {
        Words::Message { key, arguments } => {
            let value = |words: &Words| match words {
                Words::Number(number) => FluentValue::from(number.to_float()),
                other => say(other).text().into(),
            };
            Phrase::new(key, Some(&arguments.iter().map(|(name, words)| (*name, value(words))).collect()))
        }
        Words::Name { kind, id } => Phrase(name(kind, id)),
        Words::Text(text) => Phrase(text.clone()),
        Words::Number(value) => Phrase(number(value.to_float())),
    }
}

/// The line that describes a row of content.
pub fn about(kind: &str, id: impl Display) -> String {
    Phrase::find(&format!("{kind}-{id}-about"), None).map(|found| found.text()).unwrap_or_default()
}

/// A problem's sentence. One that this client has never heard of is shown in the server's English.
pub fn explain(problem: &Problem) -> String {
    let mut arguments = FluentArgs::new();
    for (name, value) in &problem.arguments {
        match value.as_f64() {
            Some(number) => arguments.set(name.as_str(), number),
            None if name == "item" => arguments.set("item", item_name(&value.as_str().unwrap_or_default().into())),
            None if name == "building" || name == "discipline" => {
                arguments.set(name.as_str(), self::name(name, value.as_str().unwrap_or_default()))
            }
            None => arguments.set(name.as_str(), value.as_str().unwrap_or_default()),
        }
    }
    Phrase::find(&problem.code, Some(&arguments)).map_or_else(|| problem.detail.clone(), |found| found.text())
}

/// A count that may be too large for `number`'s argument. No count is too large to be shown exactly.
pub fn count(value: u64) -> String {
    number(value as f64)
}

/// Whether a name is among what a search for `query` should find.
pub fn matches(name: &str, query: &str) -> bool {
    name.to_lowercase().contains(&query.trim().to_lowercase())
}

pub fn number(value: impl Into<f64>) -> String {
    let value = value.into();
    let formatted = NUMBERS.with(|numbers| numbers.format().call1(&JsValue::NULL, &value.into()));
    formatted.ok().and_then(|text| text.as_string()).unwrap_or_default()
}

/// A chance in whole percent. Only what is certain is shown as 0 or 100.
pub fn chance(percent: Decimal) -> String {
    let exact = percent.to_float();
    t!("percent", value = if exact > 0.0 && exact < 100.0 { exact.round().clamp(1.0, 99.0) } else { exact })
}

/// A score to a tenth of a percent.
pub fn score(percent: Decimal) -> String {
    t!("percent", value = (percent.to_float() * 10.0).round() / 10.0)
}

/// A change, with its sign.
pub fn signed(change: impl Into<f64>) -> String {
    let change = change.into();
    format!(
        "{}{}",
        if change < 0.0 {
            "−"
        } else if change > 0.0 {
            "+"
        } else {
            "±"
        },
        number(change.abs())
    )
}

/// Minutes and seconds, or hours and minutes from an hour on.
pub fn duration(seconds: u32) -> String {
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => t!("hours-minutes", hours = hours, minutes = seconds / 60 % 60),
    }
}

/// A date and time, in the player's own time zone.
pub fn moment(time: Timestamp) -> String {
    local_time(time, &[("dateStyle", "medium"), ("timeStyle", "short")])
}

pub fn time_of_day(time: Timestamp) -> String {
    local_time(time, &[("timeStyle", "short")])
}

fn local_time(time: Timestamp, styles: &[(&str, &str)]) -> String {
    let options = Object::new();
    for &(option, style) in styles {
        _ = Reflect::set(&options, &option.into(), &style.into());
    }
    js_sys::Date::new(&(time.0 as f64 * 1000.0).into()).to_locale_string(language(), &options).into()
}

/// The language that the player chose, or else the browser's first that the game speaks.
pub fn language() -> &'static str {
    let browsers = window().navigator().languages().into_iter().filter_map(|tag| tag.as_string());
    let spoken = |tag: String| LANGUAGES.into_iter().find(|(code, _)| tag.split('-').next() == Some(code));
    recall("language").into_iter().chain(browsers).find_map(spoken).unwrap_or(LANGUAGES[0]).0
}

pub fn choose_language(code: &str) {
    remember("language", code);
    reload();
}

fn locales() -> Array {
    Array::of1(&language().into())
}

pub(crate) async fn load() -> Result<(), Problem> {
    let language = language();
    let fetched = async {
        let response = gloo_net::http::Request::get(&format!("/locales/{language}.ftl")).send().await.ok()?;
        response.text().await.ok().filter(|_| response.ok())
    };
    let text = fetched.await.ok_or_else(|| trouble("no-connection"))?;
    let mut bundle = FluentBundle::new(language.parse().into_iter().collect());
    bundle.add_resource_overriding(FluentResource::try_new(text).unwrap_or_else(|(readable_part, _)| readable_part));
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(amount) => Some(number(amount.value)),
        _ => None,
    }));
    BUNDLE.with(|cell| _ = cell.set(bundle));
    if let Some(page) = document().document_element() {
        _ = page.set_attribute("lang", language);
    }
    Ok(())
}
