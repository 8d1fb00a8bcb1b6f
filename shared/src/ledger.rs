//! The books: whatever has worth moves only by a transfer, and every transfer is recorded.

use crate::basics::HeroId;
use std::collections::BTreeMap;
use std::fmt;

/// The most that one holder can have of one asset: the largest whole number that JavaScript holds exactly.
pub const MAX_HOLDING: u64 = (1 << 53) - 1;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Asset {
    Marbles,
}

/// Where new wealth comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    NewHero,
    Monsters,
}

/// Where wealth leaves the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sink {
    Defeat,
    Retirement,
}

/// One end of a transfer. Sources and sinks have no balance.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Holder {
    Hero(HeroId),
    Source(Source),
    Sink(Sink),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Transfer {
    pub from: Holder,
    pub to: Holder,
    pub asset: Asset,
    pub amount: u64,
}

impl Transfer {
    pub fn marbles(from: Holder, to: Holder, amount: u64) -> Self {
        Self { from, to, asset: Asset::Marbles, amount }
    }
}

rejections! {
    pub enum TransferRejection {
        Lacking { has: u64, needs: u64 } = (409, "not-enough", "That takes {needs}, and there are only {has}."),
        NoRoom = (409, "no-room", "There is no room for that much."),
        ToSelf = (422, "transfer-to-self", "Nothing can be handed to its own holder."),
    }
}

/// The balances that one command may touch, and the transfers that it has made.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Books {
    balances: BTreeMap<(Holder, Asset), u64>,
    transfers: Vec<Transfer>,
}

impl Books {
    /// Brings a stored balance into the books.
    pub fn open(&mut self, holder: Holder, asset: Asset, balance: u64) {
        self.balances.insert((holder, asset), balance);
    }

    pub fn balance(&self, holder: Holder, asset: Asset) -> u64 {
        self.balances.get(&(holder, asset)).copied().unwrap_or(0)
    }

    /// Moves wealth if the giver has it and the taker has room. Moving nothing records nothing.
    pub fn transfer(&mut self, transfer: Transfer) -> Result<(), TransferRejection> {
        let Transfer { from, to, asset, amount } = transfer;
        let (has, holds) = (self.balance(from, asset), self.balance(to, asset));
        if from == to {
            return Err(TransferRejection::ToSelf);
        }
        if !matches!(from, Holder::Source(_)) && has < amount {
            return Err(TransferRejection::Lacking { has, needs: amount });
        }
        if amount > MAX_HOLDING - holds {
            return Err(TransferRejection::NoRoom);
        }
        if amount == 0 {
            return Ok(());
        }
        if from.has_balance() {
            self.open(from, asset, has - amount);
        }
        if to.has_balance() {
            self.open(to, asset, holds + amount);
        }
        self.transfers.push(transfer);
        Ok(())
    }

    pub fn transfers(&self) -> &[Transfer] {
        &self.transfers
    }

    /// The balances that a transfer has touched, as they stand now.
    pub fn changed_balances(&self) -> impl Iterator<Item = (Holder, Asset, u64)> {
        self.balances.iter().map(|(&(holder, asset), &balance)| (holder, asset, balance)).filter(
            |&(holder, asset, _)| {
                self.transfers.iter().any(|moved| moved.asset == asset && [moved.from, moved.to].contains(&holder))
            },
        )
    }
}

impl Holder {
    pub fn has_balance(self) -> bool {
        !matches!(self, Self::Source(_) | Self::Sink(_))
    }

    /// The same question, of a holder's stored name.
    pub fn name_has_balance(name: &str) -> bool {
        !name.starts_with("source:") && !name.starts_with("sink:")
    }
}

/// The name under which a holder is stored. These never change.
impl fmt::Display for Holder {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Hero(id) => write!(formatter, "hero:{id}"),
            Self::Source(Source::NewHero) => formatter.write_str("source:new-hero"),
            Self::Source(Source::Monsters) => formatter.write_str("source:monsters"),
            Self::Sink(Sink::Defeat) => formatter.write_str("sink:defeat"),
            Self::Sink(Sink::Retirement) => formatter.write_str("sink:retirement"),
        }
    }
}

impl Asset {
    /// The name under which an asset is stored.
    pub fn id(self) -> &'static str {
        match self {
            Self::Marbles => "marbles",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        (id == Self::Marbles.id()).then_some(Self::Marbles)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANN: Holder = Holder::Hero(HeroId(1));
    const BEN: Holder = Holder::Hero(HeroId(2));

    fn books(ann: u64, ben: u64) -> Books {
        let mut books = Books::default();
        books.open(ANN, Asset::Marbles, ann);
        books.open(BEN, Asset::Marbles, ben);
        books
    }

    #[test]
    fn a_transfer_moves_both_balances_and_is_recorded() {
        let mut books = books(10, 1);
        books.transfer(Transfer::marbles(ANN, BEN, 4)).unwrap();
        assert_eq!(books.changed_balances().collect::<Vec<_>>(), [(ANN, Asset::Marbles, 6), (BEN, Asset::Marbles, 5)]);
        assert_eq!(books.transfers(), [Transfer::marbles(ANN, BEN, 4)]);
    }

    #[test]
    fn sources_and_sinks_keep_no_balance() {
        let mut books = books(0, 0);
        books.transfer(Transfer::marbles(Holder::Source(Source::Monsters), ANN, 9)).unwrap();
        books.transfer(Transfer::marbles(ANN, Holder::Sink(Sink::Defeat), 2)).unwrap();
        assert_eq!(books.changed_balances().collect::<Vec<_>>(), [(ANN, Asset::Marbles, 7)]);
    }

    #[test]
    fn a_refused_transfer_changes_nothing() {
        let refusals = [
            (Transfer::marbles(ANN, BEN, 11), TransferRejection::Lacking { has: 10, needs: 11 }),
            (Transfer::marbles(ANN, BEN, 1), TransferRejection::NoRoom),
            (Transfer::marbles(Holder::Source(Source::Monsters), ANN, u64::MAX), TransferRejection::NoRoom),
            (Transfer::marbles(Holder::Sink(Sink::Defeat), ANN, 1), TransferRejection::Lacking { has: 0, needs: 1 }),
            (Transfer::marbles(ANN, ANN, 1), TransferRejection::ToSelf),
        ];
        for (transfer, rejection) in refusals {
            let mut after = books(10, MAX_HOLDING);
            assert_eq!(after.transfer(transfer), Err(rejection));
            assert_eq!(after, books(10, MAX_HOLDING));
        }
    }
}
