//! Names of accounts and heroes: in any script, and never one that could pass for another.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::general_security_profile::IdentifierType;
use unicode_security::{GeneralSecurityProfile, skeleton};

rejections! {
    pub enum NameRejection {
        Length { min: u32, max: u32 } = (422, "name-length", "A name has {min} to {max} characters."),
        Characters = (422, "name-characters", "A name is letters and digits, with spaces or - _ . ' between them."),
        Taken = (409, "name-taken", "That name, or one that looks like it, is taken."),
    }
}

/// What may stand between the letters of a name.
const JOINERS: &str = " -_.'’";

/// A name that has been checked, in composed form and with single spaces.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Name(String);

/// Two names clash when either key is the same.
///
/// One key cannot do: the Greek Ν and ν are one letter, yet they pass for N and v, which are two.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NameKeys {
    /// The same in any letter case. Signing in finds an account by this.
    pub spelling: String,
    /// The same for what looks alike as it is written.
    pub look: String,
}

impl Name {
    pub const MIN_CHARACTERS: u32 = 2;
    pub const MAX_CHARACTERS: u32 = 32;
    /// Stands in for every hero of an account that has been deleted.
    pub const ANONYMOUS: &str = "Anonymous";

    pub fn parse(text: &str) -> Result<Self, NameRejection> {
        let words: Vec<_> = text.split(' ').filter(|word| !word.is_empty()).collect();
        let letters: Vec<char> = words.join(" ").nfc().collect();
        let (min, max) = (Self::MIN_CHARACTERS, Self::MAX_CHARACTERS);
        if !(min as usize..=max as usize).contains(&letters.len()) {
            return Err(NameRejection::Length { min, max });
        }
        let starts_well = letters[0].is_alphanumeric() && !is_combining_mark(letters[0]);
        let ends_well = letters.last().is_some_and(|last| !JOINERS.contains(*last));
        if !starts_well || !ends_well || spills_over(&letters) || !letters.iter().copied().all(is_allowed) {
            return Err(NameRejection::Characters);
        }
        Ok(Self(letters.into_iter().collect()))
    }

    /// Whether `text` is a name just as it stands.
    pub fn is_exact(text: &str) -> bool {
        Self::parse(text).is_ok_and(|name| name.0 == text)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn keys(&self) -> NameKeys {
        let plain: String = self.0.nfkc().collect();
        NameKeys { spelling: spell(&plain), look: shape(&shape(&plain).to_lowercase()) }
    }
}

/// Whether some letter has so many marks that they would cover the lines around it.
pub fn spills_over(letters: &[char]) -> bool {
    const MAX_STACKED_MARKS: usize = 4;
    letters.split(|&c| !is_combining_mark(c)).any(|marks| marks.len() > MAX_STACKED_MARKS)
}

pub fn is_invisible(character: char) -> bool {
    character.identifier_type() == Some(IdentifierType::Default_Ignorable)
}

fn is_allowed(character: char) -> bool {
    !is_invisible(character)
        && (character.is_alphanumeric() || is_combining_mark(character) || JOINERS.contains(character))
}

/// Replaces each character by the one that Unicode says it can be mistaken for.
fn shape(text: &str) -> String {
    skeleton(text).collect()
}

/// Folds letter case. On the way, letters of other scripts become the Latin capitals that they look like, as Т does T.
/// Latin letters stay themselves: otherwise i would pass for l, by way of I.
fn spell(text: &str) -> String {
    let capital = |letter: char| if letter.is_ascii() { letter.to_string() } else { shape(&letter.to_string()) };
    text.to_uppercase().chars().map(capital).collect::<String>().to_lowercase()
}
