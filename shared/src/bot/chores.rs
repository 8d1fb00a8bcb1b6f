//! What the bot does at its homestead, in the mine, at the tables and at the frontier: no more than the quests ask for.

use super::Bot;
use crate::adventure::{Build, Dig, Guess, Outing, Plant, Stake, Tend};
use crate::basics::{AccountId, ItemId, Timestamp};
use crate::endpoints::Nothing;
use crate::endpoints::gambling::{CollectPot, DealHand, GuessCard, SpinReels};
use crate::endpoints::homestead::{HarvestPlot, PlantSeed, RaiseBuilding, SettleField};
use crate::endpoints::mine::DigShaft;
use crate::frontier::Frontier;
use crate::gambling::{Call, Game};
use crate::quests::Feat;

impl Bot<'_> {
    pub(super) fn do_chore(&mut self) -> bool {
        if let Some(hand) = self.play.own.hand {
            let guess = |call| Guess { card: hand.card, call, pot: None };
            let is_untouched = hand.guesses == 0;
            return (is_untouched && Call::ALL.into_iter().any(|call| self.attempt::<GuessCard>(guess(call))))
                || self.attempt::<CollectPot>(Nothing {});
        }
        let (content, Some(goal)) = (self.play.content, self.goal()) else { return false };
        let least = || Stake { stake: 1.into() };
        match (goal.feat, goal.of.as_deref()) {
            (Feat::Gamble, Some(game)) if game == Game::HighLow.id() => self.attempt::<DealHand>(least()),
            (Feat::Gamble, _) => self.attempt::<SpinReels>(least()),
            (Feat::Settle, _) if self.play.stock().contains_key(&content.homestead.deed) => {
                self.attempt::<SettleField>(Nothing {})
            }
            (Feat::Settle, _) => self.buy(&content.homestead.deed, 1, None),
            (Feat::Build, Some(building)) => self.attempt::<RaiseBuilding>(Build { building: building.into() }),
            (Feat::Plant | Feat::Harvest, _) => self.tend_plots(),
            (Feat::Dig, _) => {
                content.mine.shafts.iter().rev().any(|shaft| self.attempt::<DigShaft>(Dig { shaft: shaft.id.clone() }))
            }
            (Feat::Join, _) => self.join_the_city(),
            _ => false,
        }
    }

    /// It does no work there.
    fn join_the_city(&mut self) -> bool {
        let content = self.play.content;
        let frontier = Frontier::found(content.frontier(), [0; 32].into(), Timestamp(0));
        let mut outing = Outing::new(self.play.clone(), frontier, AccountId(1));
        let has_joined = outing.join(content.trades.trades[0].id.clone()).is_ok();
        self.play = outing.play;
        has_joined
    }

    fn tend_plots(&mut self) -> bool {
        let crops = &self.play.content.homestead.orchard.crops;
        let plots = self.play.home().map_or(0, |grounds| grounds.plots.len() as u32);
        (0..plots).any(|plot| {
            self.attempt::<HarvestPlot>(Tend { plot })
                || crops.iter().any(|crop| self.attempt::<PlantSeed>(Plant { plot, seed: crop.id.clone(), soil: None }))
        })
    }

    /// Whether the current goal has a use for `item`, which must then not be sold.
    pub(super) fn needs(&self, item: &ItemId) -> bool {
        let homestead = &self.play.content.homestead;
        match self.goal().map(|goal| goal.feat) {
            Some(Feat::Settle) => *item == homestead.deed,
            Some(Feat::Plant | Feat::Harvest) => homestead.orchard.crops.get(item).is_some(),
            _ => false,
        }
    }
}
