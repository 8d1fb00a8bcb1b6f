//! Exact fractions.

use super::Decimal;
use std::ops::Mul;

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
    #[inline(always)]
    pub fn round(self) -> u32 {
        self.nearest().min(u32::MAX.into()) as u32
    }

    /// The nearest hundredth.
    pub fn to_decimal(self) -> Decimal {
        Decimal::from_hundredths(u64::try_from((self * Self::whole(100)).nearest()).unwrap_or(u64::MAX))
    }

    /// As a percentage, to the nearest hundredth.
    pub fn to_percent(self) -> Decimal {
        (self * Self::whole(100)).to_decimal()
    }

    #[inline(always)]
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

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self { numerator: self.numerator * other.numerator, denominator: self.denominator * other.denominator }
    }
}

/// A fraction of half the width, which is quicker to multiply.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Factor {
    numerator: u64,
    denominator: u64,
}

impl Factor {
    pub const ONE: Self = Self { numerator: 1, denominator: 1 };

    pub fn new(numerator: impl Into<u64>, denominator: impl Into<u64>) -> Self {
        Self { numerator: numerator.into(), denominator: denominator.into() }
    }

    /// This factor if it applies, and otherwise one.
    pub fn when(self, applies: bool) -> Self {
        std::hint::select_unpredictable(applies, self, Self::ONE)
    }

    pub fn is_one(self) -> bool {
        self.numerator == self.denominator
    }
}

impl Mul for Factor {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self { numerator: self.numerator * other.numerator, denominator: self.denominator * other.denominator }
    }
}

impl From<Factor> for Fraction {
    #[inline]
    fn from(factor: Factor) -> Self {
        Self::new(factor.numerator, factor.denominator)
    }
}
