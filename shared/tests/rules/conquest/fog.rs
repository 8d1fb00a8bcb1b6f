use super::planet::*;
use crate::bout::{CONTENT, secret};
use shared::conquest::*;
use shared::lab::BotMatch;

/// The same match as the first seat knows it, with everything else changed.
fn disguised(game: &Conquest) -> Conquest {
    let (mut board, mut world, lit) =
        (game.board().clone(), game.world().clone(), game.survey(&game.outlook(US)).lit());
    let unexplored = game.setup().globe().tiles().filter(|&tile| game.chart(US).get(tile).is_none());
    unexplored.for_each(|tile| world.terrain[tile.index()] = SEA);
    board.troops.retain(|troop| lit[troop.unit.tile.index()]);
    board.buildings.retain(|building| lit[building.tile.index()] || building.owner == Some(US));
    board.troops_of(Some(THEM)).for_each(|troop| troop.duty = Duty { xp: 3, cooldown: 2, ..Duty::default() });
    (board.realms[1], board.lores[1], board.orders) = (Realm::default(), Default::default(), 0);
    Conquest::on(world, game.setup().clone(), secret(99), board)
}

#[test]
fn matches_that_differ_only_under_the_fog_give_the_same_views_refusals_and_bots_orders() {
    for rounds in [0, 12, 25] {
        let game = BotMatch::duel(&CONTENT.conquest, 1, rounds, [Wits::Keen; 2]).play(rounds);
        let twin = disguised(&game);
        assert!(twin.board().troops.len() < game.board().troops.len());
        assert_eq!(game.view(US), twin.view(US));

        let unit = game.outlook(US).troops.iter().max_by_key(|it| it.unit.stats.attack).unwrap().unit.id;
        let at_tiles = game.setup().globe().tiles().flat_map(|to| {
            [
                Order::Move { unit, to },
                Order::Raze { unit, tile: to },
                Order::Train { tile: to, recruit: "marine".into() },
            ]
        });
        let at_units =
            game.board().units().flat_map(|it| [Order::Attack { unit, foe: it.id }, Order::Rest { unit: it.id }]);
        for order in at_tiles.chain(at_units) {
            let answer = |game: &Conquest| game.clone().give(Command { seat: US, order: order.clone() });
            assert_eq!(answer(&game), answer(&twin), "{order:?}");
        }
        let first_order = |game: &Conquest| {
            let outlook = game.outlook(US);
            Bot::new(Wits::Keen, &game.survey(&outlook)).next(&game.survey(&outlook))
        };
        assert_eq!(first_order(&game), first_order(&twin));
    }
}

#[test]
fn what_is_done_out_of_sight_changes_nothing_for_a_seat() {
    let mut planet = planet();
    let (_, unit) = (planet.put(US, "marine", at(8)), planet.put(THEM, "drone", at(END - 1)));
    planet.end_turn();
    let mark = planet.0.mark(US);
    planet.give(Order::Move { unit, to: at(END - 2) });
    planet.give(Order::Build { unit, building: "farm".into() });
    planet.give(Order::Train { tile: at(END), recruit: "swarmer".into() });
    planet.give(Order::Research { research: "tier-2".into() });
    assert_eq!(planet.0.shift_since(&mark), None);
}

#[test]
fn a_seat_hears_only_the_part_of_a_move_and_of_an_attack_that_it_saw() {
    let mut planet = Planet::of(setup(&[("swarmers", 0), ("marines", 1)])).causeway();
    let foe = planet.put(US, "spitter", at(8));
    let [leaver, tank] = [("marine", 10), ("siege-tank", 11)].map(|(kind, step)| planet.put(THEM, kind, at(step)));
    planet.end_turn();
    planet.give(Order::Move { unit: leaver, to: at(12) });
    planet.give(Order::Attack { unit: tank, foe });
    let [Event::Moved { piece, path }, Event::Struck { attacker, damage, .. }] = &planet.heard(US)[..] else {
        panic!()
    };
    assert_eq!((piece.tile, path, attacker, *damage), (at(10), &vec![at(10)], &None, 8));
    assert_eq!(planet.0.outlook(US).others, []);
}

#[test]
fn a_building_out_of_sight_is_remembered_as_it_was() {
    let mut planet = Planet::of(setup(&[("marines", 0), ("marines", 1)])).causeway();
    planet.erect(finished(None, "camp", at(10)));
    let (scout, unit) = (planet.put(US, "marine", at(6)), planet.put(THEM, "siege-tank", at(12)));
    planet.end_turn();
    planet.give(Order::Raze { unit, tile: at(10) });
    planet.end_turn();
    assert!(planet.survey(|it| it.building(at(10)).is_some()));
    planet.give(Order::Move { unit: scout, to: at(8) });
    assert!(planet.survey(|it| it.building(at(10)).is_none()));
}

#[test]
fn allies_share_their_sight() {
    let mut planet = Planet::of(setup(&[("marines", 0), ("swarmers", 1), ("vanguards", 0)]));
    let seen = [(THIRD, "vanguard", 8), (THEM, "drone", 10), (THEM, "drone", 11)]
        .map(|(seat, kind, step)| planet.put(seat, kind, at(step)));
    assert_eq!(planet.0.outlook(US).others.iter().map(|unit| unit.id).collect::<Vec<_>>(), seen[..2]);
}

#[test]
fn a_first_view_and_every_change_since_add_up_to_the_view_now() {
    let mut game = BotMatch::melee(&CONTENT.conquest, 1, 0, WorldSize::Small, 3).play(0);
    let mut view = game.view(THEM);
    for _ in 0..150 {
        let mark = game.mark(THEM);
        game.play_bot(Wits::Keen);
        game.shift_since(&mark).into_iter().for_each(|shift| view.apply(shift));
        assert_eq!(view, game.view(THEM));
    }
}
