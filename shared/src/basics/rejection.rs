//! Why a command was refused. A rejection's code is its problem code and its Fluent key; its fields are the arguments.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;

/// One way to be refused, as the API's specification lists it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ProblemKind {
    pub code: &'static str,
    pub status: u16,
    /// The English sentence, with its arguments in braces.
    pub detail: &'static str,
}

/// An enum declared with `rejections!`.
pub trait Rejection: std::error::Error + Serialize {
    const KINDS: &'static [ProblemKind];

    fn kind(&self) -> ProblemKind;

    fn to_problem(&self) -> Problem {
        let ProblemKind { code, status, .. } = self.kind();
        let arguments = match serde_json::to_value(self) {
            Ok(Value::Object(fields)) => fields,
            _ => Map::new(),
        };
        Problem { status, code: code.into(), title: title_of(code), detail: self.to_string(), arguments }
    }
}

/// An error reply, as RFC 9457 describes it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Problem {
    pub status: u16,
    /// Names the problem for programs. It never changes.
    #[schema(example = "stale-round")]
    pub code: String,
    pub title: String,
    /// Says in English what went wrong.
    pub detail: String,
    /// The values that `detail` speaks of.
    #[schema(value_type = Object)]
    pub arguments: Map<String, Value>,
}

/// The rejection of a rule that can be refused by several systems. `?` turns any of theirs into this.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Refusal(pub Box<Problem>);

impl<R: Rejection> From<R> for Refusal {
    fn from(rejection: R) -> Self {
        Self(Box::new(rejection.to_problem()))
    }
}

impl Refusal {
    pub fn code(&self) -> &str {
        &self.0.code
    }
}

/// Turns `stale-round` into `Stale round`.
fn title_of(code: &str) -> String {
    let mut title = code.replace('-', " ");
    if let Some(first) = title.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    title
}

/// Declares an enum of rejections. Each variant has an HTTP status, a code and an English sentence.
macro_rules! rejections {
    (
        $(#[$meta:meta])*
        pub enum $name:ident {
            $($variant:ident $({ $($field:ident: $kind:ty),* })? = ($status:literal, $code:literal, $detail:literal),)*
        }
    ) => {
        $(#[$meta])*
        #[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, thiserror::Error)]
        #[serde(untagged, rename_all_fields = "camelCase")]
        pub enum $name {
            $(#[error($detail)] $variant $({ $($field: $kind),* })?,)*
        }

        impl $crate::basics::Rejection for $name {
            const KINDS: &'static [$crate::basics::ProblemKind] =
                &[$($crate::basics::ProblemKind { code: $code, status: $status, detail: $detail }),*];

            fn kind(&self) -> $crate::basics::ProblemKind {
                match self {
                    $(Self::$variant { .. } => {
                        $crate::basics::ProblemKind { code: $code, status: $status, detail: $detail }
                    })*
                }
            }
        }
    };
}
