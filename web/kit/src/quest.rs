//! Where the current quest goes on: on a field, or on one of the screens.

use crate::deeds::rehearse;
use crate::things::item;
use crate::{content, glyph, links};
use shared::adventure::Equip;
use shared::basics::{Lot, Position};
use shared::endpoints::belongings::EquipItem;
use shared::endpoints::heroes::HeroView;
use shared::gambling::Game;
use shared::quests::{Feat, Goal};

#[derive(Clone, PartialEq, Eq)]
pub enum Lead {
    Field(Position),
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
        _ => Lead::Screen { address: indoors(hero)?, words: "quest-go-in", glyph: glyph!("medieval-gate") },
    })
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
