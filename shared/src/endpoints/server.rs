//! What the server says about itself.

use super::{Access, Nothing};
use crate::content::Content;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Health {
    #[schema(example = "ok")]
    pub status: String,
    /// The version of Sandglass.
    pub version: String,
}

endpoint! {
    /// Check that the server and its database answer.
    GetHealth: Get "/api/health" in "server" {
        access: Access::Public,
        id: (),
        input: Nothing,
        reply: 200 Health,
        rejections: [],
    }
}

endpoint! {
    /// Get the game's tables and its map.
    GetContent: Get "/api/content" in "server" {
        access: Access::Public,
        id: (),
        input: Nothing,
        reply: 200 Content,
        rejections: [],
    }
}
