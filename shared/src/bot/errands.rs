//! What the bot does in a town, one command at a time.

use super::{Bot, HERO};
use crate::adventure::{Purchase, Sale, Upgrade};
use crate::basics::{GearSlot, ItemId, Lot, Position};
use crate::belongings::{ItemAmount, LadderKind, Parcel};
use crate::crafting::{Chain, Recipe, Stock};
use crate::endpoints::Nothing;
use crate::endpoints::belongings::CollectWaiting;
use crate::endpoints::crafting::CraftItem;
use crate::endpoints::towns::{BuyItem, BuyUpgrade, DepositInBank, RestAtInn, SellItems};
use crate::ledger::{Holder, Pocket};
use crate::quests::{Feat, Goal};

/// The marbles that the bot does not spend on gear or potions.
const RESERVE: u64 = 40;
/// It keeps what is too little to craft with only while this many slots stay free.
const FREE_SLOTS: u64 = 7;
const POTION: &str = "health-potion";

impl Bot<'_> {
    pub(super) fn run_errand(&mut self) -> bool {
        self.play.market().is_ok()
            && (self.further_projects()
                || self.attempt::<BuyUpgrade>(Upgrade { ladder: LadderKind::Bag, from: None })
                || (self.crafts && self.craft_surplus())
                || self.salvage_spares()
                || self.sell_surplus()
                || self.attempt::<CollectWaiting>(Nothing {})
                || self.attempt::<RestAtInn>(Nothing {})
                || self.bank_for_quest()
                || self.forge_gear()
                || self.buy_gear()
                || self.buy_potion())
    }

    /// Whether going to the town at `place` would now get `goal` any further.
    pub(super) fn could_do(&self, goal: &Goal, place: Position) -> bool {
        let mut trial = Bot {
            play: self.play.clone(),
            dice: self.dice.clone(),
            duel: None,
            prey: Vec::new(),
            today: Default::default(),
            ..*self
        };
        trial.play.own.hero.position = place;
        let before = trial.play.own.journal.progress(goal);
        while trial.dress() || trial.do_chore() || trial.run_errand() {
            if trial.play.conclude().is_ok() && trial.play.own.journal.progress(goal) > before {
                return true;
            }
        }
        false
    }

    /// The chains of the quest's goods and of the next bag, and the stock that they leave over.
    fn projects(&self) -> (Vec<Chain>, Stock) {
        let bag = Goal { feat: Feat::Upgrade, of: Some(LadderKind::Bag.id().into()), count: 1 };
        let quest = self.goal().filter(|goal| matches!(goal.feat, Feat::Craft | Feat::Build));
        let mut surplus = self.play.stock();
        let chains = self.play.chains(quest.unwrap_or(&bag), &mut surplus);
        surplus.retain(|item, count| *count > 0 && !self.needs(item));
        (chains, surplus)
    }

    fn further_projects(&mut self) -> bool {
        let (chains, _) = self.projects();
        chains.iter().flat_map(Chain::links).filter(|link| link.missing() > 0).any(|link| {
            let lacking: Vec<_> = link.parts.iter().filter(|part| part.missing() > 0).collect();
            match lacking[..] {
                [] => self.attempt::<CraftItem>(ItemAmount::new(&link.item, link.missing())),
                [supply] if supply.parts.is_empty() => self.buy(&supply.item, supply.missing(), None),
                _ => false,
            }
        })
    }

    /// Makes as many as it can of the dearest thing that the surplus allows, buying the supplies for it first.
    fn craft_surplus(&mut self) -> bool {
        let (content, (_, surplus)) = (self.play.content, self.projects());
        let mut with_supplies = surplus.clone();
        let supplies = content.items.iter().filter(|item| self.is_supply(&item.id));
        with_supplies.extend(supplies.map(|item| (item.id.clone(), u64::MAX)));
        let is_for_sale = |recipe: &&Recipe| content.items[&recipe.id].potion.is_none();
        let mut recipes: Vec<_> = content.recipes.iter().filter(is_for_sale).collect();
        recipes.sort_by_key(|recipe| std::cmp::Reverse(content.items[&recipe.id].worth));
        recipes.into_iter().any(|recipe| {
            let times = recipe.most(&with_supplies);
            let held = |part: &Lot| surplus.get(&part.item).copied().unwrap_or(0);
            match recipe.parts(times).find(|part| part.count > held(part)) {
                Some(supply) => self.buy(&supply.item, supply.count - held(&supply), None),
                None => self.attempt::<CraftItem>(ItemAmount::new(&recipe.id, times)),
            }
        })
    }

    fn sell_surplus(&mut self) -> bool {
        let (items, (_, surplus)) = (&self.play.content.items, self.projects());
        let is_potion = |item: &ItemId| items.get(item).is_some_and(|item| item.potion.is_some());
        let slots = self.play.content.ladders.slots(LadderKind::Bag, &self.play.own.rungs);
        let is_crammed = self.play.books.slots_used(Holder::Hero(HERO, Pocket::Bag)) + FREE_SLOTS > slots.into();
        let orders =
            surplus.iter().filter(|(item, _)| !is_potion(item)).map(|(item, &count)| ItemAmount::new(item, count));
        let (remainders, rest) = orders.partition(|order| self.refines(&order.item));
        self.attempt::<SellItems>(Sale { items: rest })
            || (is_crammed && self.attempt::<SellItems>(Sale { items: remainders }))
    }

    /// Whether the bot crafts, and some recipe takes nothing but `item` and supplies.
    pub(super) fn refines(&self, item: &ItemId) -> bool {
        let takes_only_it = |recipe: &Recipe| {
            recipe.inputs.contains_key(item) && recipe.inputs.keys().all(|input| input == item || self.is_supply(input))
        };
        self.crafts && self.play.content.recipes.iter().any(takes_only_it)
    }

    fn is_supply(&self, item: &ItemId) -> bool {
        let content = self.play.content;
        content.recipes.get(item).is_none() && content.vendors.iter().any(|vendor| vendor.stock.contains(item))
    }

    fn bank_for_quest(&mut self) -> bool {
        let marbles = self.goal().filter(|goal| goal.feat == Feat::Bank).map(|goal| goal.count.into());
        self.attempt::<DepositInBank>(Parcel { marbles, items: Vec::new() })
    }

    /// Buys the piece that adds most, of those that it can afford.
    fn buy_gear(&mut self) -> bool {
        let Ok(market) = self.play.market() else { return false };
        let is_asked_for = self.goal().is_some_and(|goal| goal.feat == Feat::Wear);
        let budget = self.marbles().saturating_sub(if is_asked_for { 0 } else { RESERVE });
        let wares = market.present().flat_map(|vendor| &vendor.stock).map(|id| &self.play.content.items[id]);
        let gains =
            wares.filter(|ware| market.price(ware) <= budget).filter_map(|ware| Some((self.gain(ware)?, &ware.id)));
        gains.max().is_some_and(|((_, slot), piece)| self.buy(piece, 1, Some(slot)))
    }

    fn buy_potion(&mut self) -> bool {
        let potion = POTION.into();
        self.marbles() > 10 * RESERVE && !self.play.stock().contains_key(&potion) && self.buy(&potion, 1, None)
    }

    pub(super) fn buy(&mut self, item: &ItemId, amount: u64, wear: Option<GearSlot>) -> bool {
        let Some(vendor) = self.play.market().ok().and_then(|market| market.seller_of(item)) else { return false };
        self.attempt::<BuyItem>(Purchase { vendor: vendor.id.clone(), item: item.clone(), amount: amount.into(), wear })
    }
}
