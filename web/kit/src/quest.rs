//! Where the current quest goes on: on a field, or on one of the screens.

use crate::deeds::rehearse;
use crate::things::{item, lot_name};
use crate::{content, glyph, links, t};
use shared::adventure::Equip;
use shared::basics::{Direction, Lot, Position};
use shared::endpoints::belongings::EquipItem;
use shared::endpoints::heroes::HeroView;
use shared::gambling::Game;
use shared::homestead::Plot;
use shared::quests::{Feat, Goal};

/// A hint names this many of the things that are still to be found.
const MISSING_SHOWN: usize = 3;

#[derive(Clone, PartialEq, Eq)]
pub enum Lead {
    Field(Position),
    /// Pacing here, until something attacks.
    Prowl(Vec<Direction>),
    /// `words` is the key of what its button says.
    Screen {
        address: String,
        words: &'static str,
        glyph: &'static str,
    },
}

pub fn open_goal(hero: &HeroView) -> Option<&'static Goal> {
    hero.quest.as_ref()?.open_goal(&content().quests)
}

/// `pointer` is the nearest field where something can be done for it.
pub fn lead(hero: &HeroView, pointer: Option<Position>) -> Option<Lead> {
    if open_goal(hero)?.feat == Feat::Wear && hero.belongings.bag.iter().any(|lot| fills_a_slot(hero, lot)) {
        let address = format!("{}?tab=gear", links::bag(hero.id));
        return Some(Lead::Screen { address, words: "quest-dress", glyph: glyph!("knapsack") });
    }
    Some(match pointer? {
        field if field != hero.position => Lead::Field(field),
        _ => match hero.rehearsal(content()).prowl(open_goal(hero)?) {
            Some(path) => Lead::Prowl(path),
            None => Lead::Screen { address: indoors(hero)?, words: "quest-go-in", glyph: glyph!("medieval-gate") },
        },
    })
}

/// What the goal's own line does not say: the things that are missing, how to meet a monster, or how far to walk.
pub fn hint(hero: &HeroView) -> Option<String> {
    let (goal, play) = (open_goal(hero)?, hero.rehearsal(content()));
    let missing = play.shortfall(goal);
    if !missing.is_empty() {
        let named = missing.iter().take(MISSING_SHOWN).map(|(item, &count)| lot_name(&Lot::new(item, count)));
        let (things, more) = (named.collect::<Vec<_>>().join(", "), missing.len().saturating_sub(MISSING_SHOWN));
        return Some(match more {
            0 => t!("quest-missing", things = things),
            _ => t!("quest-missing-more", things = things, more = more),
        });
    }
    if play.prowl(goal).is_some() {
        return Some(t!("quest-prowl-about"));
    }
    let plots = hero.homestead.iter().flat_map(|grounds| &grounds.plots).filter(|_| goal.feat == Feat::Harvest);
    let steps =
        plots.filter_map(|plot| if let Plot::Sown { moves_left, .. } = plot { Some(*moves_left) } else { None });
    steps.min().map(|count| t!("quest-sprouting", count = count))
}

fn fills_a_slot(hero: &HeroView, lot: &Lot) -> bool {
    let fits = |&slot| rehearse::<EquipItem>(hero, Equip { item: lot.item.clone(), slot: Some(slot) }).is_ok();
    item(&lot.item).slots().iter().filter(|slot| !hero.belongings.worn.contains_key(slot)).any(fits)
}

/// The screen of the place where the hero stands on which the quest goes on.
fn indoors(hero: &HeroView) -> Option<String> {
    let (goal, play) = (open_goal(hero)?, hero.rehearsal(content()));
    let Ok(market) = play.market() else {
        return match goal.feat {
            Feat::Dig => Some(links::mine(hero.id)),
            Feat::Settle => Some(links::homestead(hero.id)),
            _ => play.has_work_at_home(goal).then(|| links::homestead(hero.id)),
        };
    };
    Some(match (goal.feat, goal.of.as_deref()) {
        (Feat::Craft, Some(item)) => links::recipe(hero.id, &item.into()),
        (Feat::Build, _) => {
            let lacking = play.chains(goal, &mut play.stock()).into_iter().find(|chain| chain.missing() > 0)?;
            links::recipe(hero.id, &lacking.item)
        }
        (Feat::Forge | Feat::Salvage, _) => links::forge(hero.id),
        (Feat::Gamble, of) => {
            links::gambling(hero.id, Game::ALL.into_iter().find(|game| Some(game.id()) == of).unwrap_or(Game::Slots))
        }
        _ => market
            .vendor(|vendor| play.serves(vendor, goal))
            .map_or_else(|_| links::town(hero.id), |vendor| links::shop(hero.id, &vendor.id)),
    })
}
