//! The places that the quests introduce: their names, glyphs and addresses.

use crate::{glyph, links, t};
use shared::basics::HeroId;
use shared::gambling::Game;
use shared::quests::Place;

pub fn name(place: Place) -> String {
    match place {
        Place::Town => t!("field-town"),
        Place::Arena => t!("arena"),
        Place::Workshop => t!("tab-craft"),
        Place::Daily => t!("daily"),
        Place::City => t!("tab-city"),
        Place::Conquest => t!("conquest"),
        Place::Gambling => t!("gambling-sign"),
        Place::Lab => t!("lab"),
        Place::Forge => t!("forge"),
        Place::Homestead => t!("homestead"),
        Place::Hunts => t!("hunts"),
        Place::Mine => t!("tab-mine"),
    }
}

pub fn glyph(place: Place) -> &'static str {
    match place {
        Place::Town => glyph!("medieval-gate"),
        Place::Arena => glyph!("coliseum"),
        Place::Workshop => glyph!("anvil"),
        Place::Daily => glyph!("sunrise"),
        Place::City => glyph!("village"),
        Place::Conquest => glyph!("ringed-planet"),
        Place::Gambling => glyph!("rolling-dices"),
        Place::Lab => glyph!("round-bottom-flask"),
        Place::Forge => glyph!("foundry-bucket"),
        Place::Homestead => glyph!("wood-cabin"),
        Place::Hunts => glyph!("hunting-horn"),
        Place::Mine => glyph!("gold-mine"),
    }
}

pub fn address(place: Place, hero: HeroId) -> String {
    match place {
        Place::Town => links::town(hero),
        Place::Arena => links::arena(hero),
        Place::Workshop => links::workshop(hero),
        Place::Daily => links::DAILY.into(),
        Place::City => links::city(hero),
        Place::Conquest => links::CONQUEST.into(),
        Place::Gambling => links::gambling(hero, Game::Slots),
        Place::Lab => links::lab_with(Some(hero), None),
        Place::Forge => links::forge(hero),
        Place::Homestead => links::homestead(hero),
        Place::Hunts => links::hunts(hero),
        Place::Mine => links::mine(hero),
    }
}
