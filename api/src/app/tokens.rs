//! The two kinds of signed token. Each names a session, and is good only while that session lasts.

use crate::failure::Failure;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use serde::{Deserialize, Serialize};
use shared::basics::Timestamp;

#[derive(Serialize, Deserialize)]
#[serde(tag = "use", rename_all = "lowercase")]
pub enum Token {
    Access { session: i64, exp: Timestamp },
    Refresh { session: i64, generation: i64 },
}

pub struct Tokens {
    signer: EncodingKey,
    verifier: DecodingKey,
    validation: Validation,
}

impl Tokens {
    pub fn new(key: &str) -> Result<Self, Failure> {
        let mut validation = Validation::new(Algorithm::HS256);
        // The library would ask the system's clock and not ours.
        validation.validate_exp = false;
        validation.required_spec_claims.clear();
        let signer = EncodingKey::from_secret(key.as_bytes()).map_err(Failure::fault)?;
        let verifier = DecodingKey::from_secret(key.as_bytes()).map_err(Failure::fault)?;
        Ok(Self { signer, verifier, validation })
    }

    pub fn sign(&self, token: &Token) -> Result<String, Failure> {
        jsonwebtoken::encode(&Header::new(Algorithm::HS256), token, &self.signer).map_err(Failure::fault)
    }

    /// The token, if this server signed it. It may have expired.
    pub fn verify(&self, text: &str) -> Option<Token> {
        jsonwebtoken::decode(text, &self.verifier, &self.validation).ok().map(|data| data.claims)
    }
}

impl Token {
    pub fn session(&self) -> i64 {
        match *self {
            Self::Access { session, .. } | Self::Refresh { session, .. } => session,
        }
    }
}
