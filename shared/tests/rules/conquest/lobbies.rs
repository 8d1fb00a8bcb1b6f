use super::planet::{THEM, THIRD, US};
use crate::bout::{CONTENT, secret};
use shared::basics::HeroId;
use shared::conquest::*;

fn lobby(seats: u32, players: i64) -> Lobby {
    let mut lobby = Lobby::new(&CONTENT.conquest, WorldSettings::default(), seats).unwrap();
    (1..=players).for_each(|hero| _ = lobby.join(HeroId(hero)).unwrap());
    lobby
}

fn begun() -> (Lobby, Conquest) {
    let lobby = lobby(2, 2);
    let game = Conquest::new(lobby.setup(&CONTENT.conquest, US).unwrap(), secret(1));
    (lobby, game)
}

#[test]
fn a_match_has_two_to_eight_seats_as_its_world_allows() {
    let opens =
        |size, seats| Lobby::new(&CONTENT.conquest, WorldSettings { size, ..WorldSettings::default() }, seats).is_ok();
    assert_eq!([1, 2, 8, 9].map(|seats| opens(WorldSize::Huge, seats)), [false, true, true, false]);
    assert!(!opens(WorldSize::Small, 5));
    assert_eq!(lobby(2, 2).join(HeroId(3)), Err(LobbyRejection::Full));
}

#[test]
fn the_host_begins_once_every_seat_is_filled_and_there_are_two_teams() {
    let (mut lobby, tables) = (lobby(3, 2), &CONTENT.conquest);
    let (bot, choose) = (LobbyChange::Fill { seat: THIRD, bot: Some(Wits::Keen) }, |seat| LobbyChange::Choose {
        seat,
        faction: "marines".into(),
        team: 0,
    });
    assert_eq!(lobby.setup(tables, US), Err(LobbyRejection::Open));
    assert_eq!(lobby.change(tables, THEM, bot.clone()), Err(LobbyRejection::NotHost));
    assert_eq!(lobby.change(tables, US, choose(THEM)), Err(LobbyRejection::Taken));
    lobby.change(tables, US, bot).and(lobby.change(tables, THEM, choose(THEM))).unwrap();
    assert_eq!(lobby.setup(tables, THEM), Err(LobbyRejection::NotHost));
    assert_eq!(lobby.setup(tables, US).unwrap().players.iter().map(|it| it.team).collect::<Vec<_>>(), [0, 0, 2]);
    lobby.change(tables, US, choose(THIRD)).unwrap();
    assert_eq!(lobby.setup(tables, US), Err(LobbyRejection::OneTeam));
}

#[test]
fn the_middle_vote_sets_each_figure_and_the_most_votes_the_goal() {
    let mut lobby = lobby(3, 3);
    let mut vote = |seat, deadline_minutes, round_limit, goal| {
        lobby
            .change(
                &CONTENT.conquest,
                seat,
                LobbyChange::Vote { ballot: Ballot { deadline_minutes, round_limit, goal } },
            )
            .is_ok()
    };
    assert!(!vote(US, 0, 50, Goal::Vents) && !vote(US, 5, 301, Goal::Vents));
    assert!(
        vote(US, 1, 300, Goal::Conquest) && vote(THEM, 10_080, 50, Goal::Vents) && vote(THIRD, 15, 30, Goal::Vents)
    );
    assert_eq!(lobby.terms(), Ballot { deadline_minutes: 15, round_limit: 50, goal: Goal::Vents });
}

#[test]
fn the_bot_plays_a_turn_without_orders_and_three_in_a_row_switch_away_on() {
    let (mut lobby, mut game) = begun();
    for missed in 1..=3 {
        assert!(!lobby.is_for_the_bot(&game));
        lobby.play_due_turn(&mut game);
        assert_eq!((lobby.chairs[0].missed, lobby.chairs[0].away), (missed, missed == 3));
        game.give(Command { seat: THEM, order: Order::EndTurn {} }).unwrap();
    }
    assert!(game.record().commands.iter().any(|it| matches!(it.order, Order::Build { .. })));
    assert!(lobby.is_for_the_bot(&game));
    assert!(game.outlook(US).realm.heard == 0 && !game.log(US, 0).is_empty(), "it is all news to the player");
    lobby.set_away(US, false);
    assert!(!lobby.is_for_the_bot(&game));
}

#[test]
fn a_turn_that_its_player_has_begun_is_only_ended() {
    let (mut lobby, mut game) = begun();
    game.give(Command { seat: US, order: Order::Rest { unit: game.board().ids_of(Some(US))[0] } }).unwrap();
    lobby.play_due_turn(&mut game);
    assert_eq!((game.board().acting, game.board().orders, lobby.chairs[0].missed), (THEM, 2, 0));
}

#[test]
fn a_match_whose_players_are_all_away_is_not_played_out_at_once() {
    let (mut lobby, game) = begun();
    [US, THEM].into_iter().for_each(|seat| lobby.set_away(seat, true));
    assert!(!lobby.is_for_the_bot(&game));
}

#[test]
fn a_newcomer_in_the_seat_that_the_host_has_left_does_not_become_the_host() {
    let mut lobby = lobby(2, 2);
    lobby.vacate(US, Sitter::Open);
    assert_eq!((lobby.join(HeroId(9)), lobby.host()), (Ok(US), Some(THEM)));
}
