//! Breaking gear down.

use super::Forge;
use crate::basics::{Grade, Lot, Refusal};
use crate::belongings::Belongings;
use crate::ledger::{Sink, Source};

/// The hundredths of an orb that salvaging has left over, and that count towards the next one.
pub type Dust = u32;

rejections! {
    pub enum SalvageRejection {
        NotGear = (422, "not-salvageable", "Only gear can be salvaged."),
        FrontierMade = (422, "frontier-made", "Gear from the frontier holds no orbs."),
    }
}

impl Forge {
    /// What a piece of `grade` returns, in hundredths of an orb.
    pub fn salvage_hundredths(&self, grade: Grade) -> u32 {
        self.price(grade) * self.salvage_percent
    }

    /// Says how many whole orbs the lots gave.
    pub fn salvage(&self, lots: &[Lot], dust: &mut Dust, belongings: &mut Belongings) -> Result<u64, Refusal> {
        let (mut transfers, mut hundredths) = (Vec::new(), u64::from(*dust));
        for lot in lots {
            let piece = belongings.catalogue.find(&lot.item)?;
            piece.gear.as_ref().ok_or(SalvageRejection::NotGear)?;
            // Idle work would otherwise mint orbs.
            piece.ware.as_ref().map_or(Ok(()), |_| Err(SalvageRejection::FrontierMade))?;
            hundredths = hundredths.saturating_add(u64::from(self.salvage_hundredths(piece.grade)) * lot.count);
            transfers.extend(belongings.parting(Sink::Forge, lot));
        }
        transfers.push(belongings.inward(Source::Forge, &Lot::new(&self.orb, hundredths / 100)));
        belongings.books.transfer(transfers)?;
        *dust = (hundredths % 100) as Dust;
        Ok(hundredths / 100)
    }
}
