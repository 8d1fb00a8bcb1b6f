//! Lists are read a page at a time, newest first.

use super::refusals::InputRejection;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub const MAX_PAGE: u32 = 100;
const DEFAULT_PAGE: u32 = 20;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct PageQuery {
    /// The `next` of the page before.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub cursor: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, minimum = 1, maximum = 100, default = 20)]
    pub limit: Option<u32>,
}

impl PageQuery {
    pub fn size(self) -> Result<u32, InputRejection> {
        InputRejection::unless_within("limit", self.limit.unwrap_or(DEFAULT_PAGE), 1..=MAX_PAGE)
    }
}
