//! SHA-256 over explicit bytes, and the secret that a fight's dice come from.

use super::{Position, SeededDice};
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};
use std::fmt;
use utoipa::ToSchema;

/// 256 bits, written as 64 hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "String", into = "String")]
#[schema(value_type = String, pattern = "^[0-9a-fA-F]{64}$")]
pub struct Digest([u8; 32]);

impl Digest {
    pub fn of(bytes: &[u8]) -> Self {
        Self(Sha256::digest(bytes).into())
    }

    pub fn bytes(self) -> [u8; 32] {
        self.0
    }
}

impl From<[u8; 32]> for Digest {
    fn from(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }
}

impl TryFrom<String> for Digest {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        hex::FromHex::from_hex(text).map(Self).map_err(|_| "expected 64 hexadecimal digits")
    }
}

impl From<Digest> for String {
    fn from(digest: Digest) -> Self {
        digest.to_string()
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&hex::encode(self.0))
    }
}

impl fmt::Debug for Digest {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// Hashes values so that no two sequences of them give the same bytes.
#[derive(Debug, Clone)]
pub struct Hasher(Sha256);

impl Hasher {
    /// `purpose` keeps hashes that were made for different ends apart.
    pub fn new(purpose: &str) -> Self {
        let mut hasher = Self(Sha256::new());
        hasher.text(purpose);
        hasher
    }

    /// Begins the first hash of a fight. It leaves out the engine's version, which rises while old fights keep their hashes.
    pub fn of_fight(kind: &str, commitment: Digest) -> Self {
        const LAYOUT: u32 = 1;
        let mut hasher = Self::new(kind);
        hasher.number(LAYOUT).digest(commitment);
        hasher
    }

    /// Adds eight bytes, the least significant first.
    pub fn number(&mut self, number: impl Into<u64>) -> &mut Self {
        self.0.update(number.into().to_le_bytes());
        self
    }

    pub fn numbers(&mut self, numbers: impl IntoIterator<Item = u32>) -> &mut Self {
        numbers.into_iter().fold(self, Self::number)
    }

    /// Adds the length in bytes, and then the UTF-8.
    pub fn text(&mut self, text: impl AsRef<str>) -> &mut Self {
        self.number(text.as_ref().len() as u64).0.update(text.as_ref());
        self
    }

    pub fn position(&mut self, Position { x, y }: Position) -> &mut Self {
        self.number(x.cast_unsigned()).number(y.cast_unsigned())
    }

    pub fn digest(&mut self, digest: Digest) -> &mut Self {
        self.0.update(digest.0);
        self
    }

    pub fn finish(&mut self) -> Digest {
        Digest(self.0.finalize_reset().into())
    }
}

/// The source of a fight's dice. Players see only its commitment until the fight is over.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(transparent)]
pub struct Secret(pub Digest);

impl Secret {
    /// The SHA-256 of the secret's bytes.
    pub fn commitment(self) -> Digest {
        Digest::of(&self.0.bytes())
    }

    /// The dice of one round. They tell nothing about any other round's.
    pub fn dice(self, round: u32) -> SeededDice {
        SeededDice::new(Hasher::new("round").digest(self.0).number(round).finish())
    }
}
