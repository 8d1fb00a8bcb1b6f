//! High-Low. Each card is drawn afresh from the thirteen when it is turned, so an open hand holds no secret.

use crate::basics::{Dice, Faults, Fraction, Refusal};
use crate::belongings::Belongings;
use crate::ledger::{Pocket, Sink, Source, Transfer};
use serde::{Deserialize, Serialize};
use strum_macros::IntoStaticStr;
use utoipa::ToSchema;

/// A bonus is in hundredths of a marble for each ten staked.
const BONUS_UNIT: u64 = 100 * 10;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct HighLow {
    /// What a right guess adds to the pot for each ten marbles staked, in hundredths of a marble. The first is for a
    /// guess that one card makes right, and the last for one that twelve do.
    pub bonuses: Vec<u32>,
}

/// From 2 to 14. The Jack is 11, and the Ace 14.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(transparent)]
#[schema(example = 8)]
pub struct Card(pub u32);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "kebab-case")]
pub enum Call {
    Higher,
    Lower,
}

/// An open hand. Its pot is in the books.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Hand {
    pub stake: u64,
    /// The card that lies face up.
    pub card: Card,
    /// The right guesses so far.
    pub guesses: u32,
}

/// What came of a guess.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Guessed {
    /// As it stood before.
    pub hand: Hand,
    pub drawn: Card,
    pub is_right: bool,
    /// What the pot gained, or else all that it held.
    pub marbles: u64,
}

rejections! {
    pub enum HandRejection {
        Open = (409, "hand-open", "Finish the open hand first."),
        NoHand = (409, "no-hand", "There is no open hand."),
        Stale = (409, "card-changed", "Another card lies face up by now."),
        Hopeless = (409, "guess-hopeless", "No card could make that guess right."),
    }
}

impl Card {
    pub const LOWEST: Self = Self(2);
    pub const ACE: Self = Self(14);
    pub const COUNT: u32 = 13;

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (Self::LOWEST.0..=Self::ACE.0).map(Self)
    }

    fn draw(dice: &mut impl Dice) -> Self {
        Self(dice.between(Self::LOWEST.0, Self::ACE.0))
    }
}

impl Call {
    pub const ALL: [Self; 2] = [Self::Higher, Self::Lower];

    pub fn id(self) -> &'static str {
        self.into()
    }

    /// A tie is wrong either way.
    pub fn is_right(self, card: Card, drawn: Card) -> bool {
        match self {
            Self::Higher => drawn > card,
            Self::Lower => drawn < card,
        }
    }

    /// How many of the thirteen cards make it right.
    pub fn winners(self, card: Card) -> u32 {
        Card::all().filter(|&drawn| self.is_right(card, drawn)).count() as u32
    }

    pub fn chance(self, card: Card) -> Fraction {
        Fraction::new(self.winners(card), Card::COUNT)
    }
}

impl HighLow {
    /// In hundredths of a marble for each ten staked. A guess that cannot be right has none.
    pub fn bonus(&self, card: Card, call: Call) -> Option<u32> {
        self.bonuses.get(call.winners(card).checked_sub(1)? as usize).copied()
    }

    /// What a right guess adds to the pot, rounded down.
    pub fn gain(&self, card: Card, call: Call, stake: u64) -> Option<u64> {
        Some(stake * u64::from(self.bonus(card, call)?) / BONUS_UNIT)
    }

    /// The most that any first guess leaves of a stake, summed over the thirteen cards that can answer it.
    ///
    /// This solves the game. A later guess gains the same and risks a larger pot, so if no first guess wins on average
    /// then no guess does, and no strategy beats collecting at once. If one does, playing only that one beats the house.
    pub fn best_first_guess(&self, stake: u64) -> u64 {
        let guesses = Card::all().flat_map(|card| Call::ALL.map(|call| (card, call)));
        let left =
            |(card, call): (Card, Call)| Some(u64::from(call.winners(card)) * (stake + self.gain(card, call, stake)?));
        guesses.filter_map(left).max().unwrap_or(0)
    }

    /// The stake becomes the pot.
    pub fn deal(
        stake: u64,
        open: &mut Option<Hand>,
        belongings: &mut Belongings,
        dice: &mut impl Dice,
    ) -> Result<Hand, Refusal> {
        if open.is_some() {
            return Err(HandRejection::Open.into());
        }
        belongings.books.transfer([Transfer::marbles(belongings.purse(), belongings.pocket(Pocket::Pot), stake)])?;
        Ok(*open.insert(Hand { stake, card: Card::draw(dice), guesses: 0 }))
    }

    /// `card` is the one that the player takes to lie face up.
    pub fn guess(
        &self,
        (card, call): (Card, Call),
        open: &mut Option<Hand>,
        belongings: &mut Belongings,
        dice: &mut impl Dice,
    ) -> Result<Guessed, Refusal> {
        let (hand, pot) = (open.ok_or(HandRejection::NoHand)?, belongings.pocket(Pocket::Pot));
        if hand.card != card {
            return Err(HandRejection::Stale.into());
        }
        let gain = self.gain(card, call, hand.stake).ok_or(HandRejection::Hopeless)?;
        let drawn = Card::draw(dice);
        let is_right = call.is_right(card, drawn);
        let transfer = match is_right {
            true => Transfer::marbles(Source::Gambling, pot, gain),
            false => Transfer::marbles(pot, Sink::Gambling, belongings.books.marbles(pot)),
        };
        let marbles = transfer.amount;
        belongings.books.transfer([transfer])?;
        *open = is_right.then_some(Hand { card: drawn, guesses: hand.guesses + 1, ..hand });
        Ok(Guessed { hand, drawn, is_right, marbles })
    }

    /// Ends the hand, and says what the pot held.
    pub fn collect(open: &mut Option<Hand>, belongings: &mut Belongings) -> Result<u64, Refusal> {
        open.ok_or(HandRejection::NoHand)?;
        let pot = belongings.pocket(Pocket::Pot);
        let marbles = belongings.books.marbles(pot);
        belongings.books.transfer([Transfer::marbles(pot, belongings.purse(), marbles)])?;
        *open = None;
        Ok(marbles)
    }

    pub fn check(&self, faults: &mut Faults) {
        let needed = Card::COUNT - 1;
        faults.within("gambling.highLow: the number of bonuses", self.bonuses.len() as u32, needed..=needed);
        let falls = self.bonuses.is_sorted_by(|unlikely, likely| unlikely > likely);
        faults.require(falls, "gambling.highLow.bonuses: a less likely guess must pay more");
    }
}
