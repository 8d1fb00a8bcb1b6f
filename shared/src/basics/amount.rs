//! How many of something a player asks for. It is taken as it came, so that each way of being wrong has its own answer.

use serde::{Deserialize, Serialize};
use serde_json::Number;
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Amount(Number);

rejections! {
    pub enum AmountRejection {
        Zero = (422, "amount-zero", "An amount must be at least 1."),
        Negative = (422, "amount-negative", "An amount cannot be negative."),
        Fractional = (422, "amount-fractional", "An amount must be a whole number."),
        TooLarge { max: u64 } = (422, "amount-too-large", "An amount is at most {max}."),
    }
}

impl Amount {
    pub const MAX: u64 = 1_000_000_000;

    pub fn count(&self) -> Result<u64, AmountRejection> {
        // A number that came with a decimal point prints as 3.0, 1.5, 1e-9 or 1e+30.
        let printed = self.0.to_string();
        let digits = printed.strip_suffix(".0").unwrap_or(&printed);
        match digits.parse() {
            Ok(0) => Err(AmountRejection::Zero),
            Ok(count @ 1..=Self::MAX) => Ok(count),
            _ if digits.starts_with('-') => Err(AmountRejection::Negative),
            _ if digits.contains("e-") || (digits.contains('.') && !digits.contains('e')) => {
                Err(AmountRejection::Fractional)
            }
            _ => Err(AmountRejection::TooLarge { max: Self::MAX }),
        }
    }
}

impl From<u64> for Amount {
    fn from(count: u64) -> Self {
        Self(count.into())
    }
}

impl PartialSchema for Amount {
    fn schema() -> RefOr<Schema> {
        let whole = ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(1)).maximum(Some(Self::MAX));
        whole.examples([1]).into()
    }
}

impl ToSchema for Amount {}
