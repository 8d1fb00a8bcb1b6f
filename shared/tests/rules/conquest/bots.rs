use super::planet::{THEM, US};
use crate::bout::CONTENT;
use shared::conquest::*;
use shared::lab::{BotMatch, prowess};

#[test]
fn the_keen_bot_of_each_faction_conquers_a_random_player() {
    for number in 0..3 {
        let game = BotMatch::duel(&CONTENT.conquest, 1, number, [Wits::Keen, Wits::Random]).play(u32::MAX);
        assert_eq!(game.title(US), Some(Title::Conqueror));
    }
}

#[test]
fn against_its_equal_it_reaches_tier_3_and_uses_abilities() {
    let game = BotMatch::duel(&CONTENT.conquest, 1, 0, [Wits::Keen; 2]).play(u32::MAX);
    assert!([US, THEM].map(|seat| prowess(&game, seat)).iter().all(|&(tier, uses)| tier == 3 && uses > 0));
}

#[test]
fn the_gentle_bot_leaves_a_learner_alone() {
    let mut game = BotMatch::duel(&CONTENT.conquest, 1, 0, [Wits::Gentle; 2]).play(0);
    while game.board().round < 40 {
        game.give(Command { seat: US, order: Order::EndTurn {} }).unwrap();
        game.play_bot(Wits::Gentle);
    }
    assert_eq!((game.board().ids_of(Some(US)).len(), &game.board().outcome), (3, &None));
}
