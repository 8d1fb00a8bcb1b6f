//! Exact fractions for the rules, and two-place decimals for showing them.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::ops::Mul;
use utoipa::ToSchema;

/// A fraction that is never reduced or rounded until a rule says so.
#[derive(Debug, Clone, Copy)]
pub struct Fraction {
    numerator: u128,
    denominator: u128,
}

impl Fraction {
    pub fn new(numerator: impl Into<u128>, denominator: impl Into<u128>) -> Self {
        Self { numerator: numerator.into(), denominator: denominator.into() }
    }

    pub fn whole(number: u32) -> Self {
        Self::new(number, 1_u32)
    }

    pub fn percent(percent: u32) -> Self {
        Self::new(percent, 100_u32)
    }

    /// `permille` thousandths of `whole`.
    pub fn permille_of(permille: u32, whole: u32) -> Self {
        Self::new(u64::from(permille) * u64::from(whole), 1000_u32)
    }

    /// The nearest whole number. A half rounds up.
    pub fn round(self) -> u32 {
        u32::try_from(self.nearest()).unwrap_or(u32::MAX)
    }

    /// The nearest hundredth.
    pub fn to_decimal(self) -> Decimal {
        Decimal(u64::try_from((self * Self::whole(100)).nearest()).unwrap_or(u64::MAX))
    }

    /// As a percentage, to the nearest hundredth.
    pub fn to_percent(self) -> Decimal {
        (self * Self::whole(100)).to_decimal()
    }

    fn nearest(self) -> u128 {
        let shifted = self.numerator + self.denominator / 2;
        // Nearly every fraction in a duel fits 64 bits, where dividing is several times quicker.
        match (u64::try_from(shifted), u64::try_from(self.denominator)) {
            (Ok(shifted), Ok(denominator)) => (shifted / denominator).into(),
            _ => shifted / self.denominator,
        }
    }
}

impl Mul for Fraction {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self { numerator: self.numerator * other.numerator, denominator: self.denominator * other.denominator }
    }
}

/// A number with two decimal places. It is only ever shown; no rule reads one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, ToSchema)]
#[schema(value_type = f64)]
pub struct Decimal(u64);

impl Decimal {
    pub const fn from_hundredths(hundredths: u64) -> Self {
        Self(hundredths)
    }

    pub fn to_float(self) -> f64 {
        self.0 as f64 / 100.0
    }
}

impl Serialize for Decimal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % 100 {
            0 => serializer.serialize_u64(self.0 / 100),
            _ => serializer.serialize_f64(self.to_float()),
        }
    }
}

impl<'de> Deserialize<'de> for Decimal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        f64::deserialize(deserializer).map(|number| Self((number * 100.0).round() as u64))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_half_rounds_up_and_less_rounds_down() {
        assert_eq!(Fraction::new(5_u32, 2_u32).round(), 3);
        assert_eq!(Fraction::new(2499_u32, 1000_u32).round(), 2);
        assert_eq!(Fraction::new(4_u32, 3_u32).round(), 1);
        assert_eq!(Fraction::new(5_u32, 3_u32).round(), 2);
    }

    #[test]
    fn fractions_past_64_bits_round_the_same_way() {
        assert_eq!(Fraction::new(5_u128 << 80, 2_u128 << 80).round(), 3);
    }

    #[test]
    fn decimals_travel_as_plain_numbers() {
        let decimals = [Decimal(2346), Decimal(2500)];
        assert_eq!(serde_json::to_string(&decimals).unwrap(), "[23.46,25]");
        assert_eq!(serde_json::from_str::<[Decimal; 2]>("[23.46,25]").unwrap(), decimals);
    }
}
