//! A client that predicts and a server that decides, with a slow line between them.

use crate::bout::{CONTENT, secret};
use shared::basics::{Dice, SeededDice};
use shared::hunts::{
    Host, Hunt, HuntCommand, HuntOutcome, Input, OutOfStep, Prediction, Tactic, TickReport, ToClient, ToServer,
};
use shared::replay::HuntReplay;
use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

/// One direction of a socket: each message takes 150 ms give or take 50, now and then 300 more, and none overtakes.
struct Line<T> {
    under_way: VecDeque<(u32, T)>,
    dice: SeededDice,
}

impl<T> Line<T> {
    fn send(&mut self, now: u32, message: T) {
        let delay = self.dice.between(100, 200) + if self.dice.chance(1, 500) { 300 } else { 0 };
        self.under_way.push_back((now + delay, message));
    }

    fn arrived(&mut self, now: u32) -> impl Iterator<Item = T> {
        std::iter::from_fn(move || self.under_way.pop_front_if(|(due, _)| *due <= now).map(|(_, message)| message))
    }
}

fn ends(number: u32) -> (Host, Prediction) {
    let setup = CONTENT.practice_hunt(&CONTENT.hunts.lairs[number as usize % 3]);
    let hunt = Hunt::new(setup.clone(), secret(number.into()));
    let client = Prediction::new(setup, hunt.fray().clone());
    (Host::new(hunt), client)
}

#[derive(Default)]
struct Tally {
    given: u32,
    /// Those that the server played at the very tick at which the client had shown them.
    punctual: u32,
    won: u32,
    /// Those that the server refused for being outside its window.
    untimely: u32,
    /// The ticks that the server reported, and those before which the hunter had been shown just where they then stood.
    ticks: u32,
    foreseen: u32,
}

/// The client's clock runs up to 2% fast or slow, and its player sees only the prediction.
/// The server stands still during the milliseconds of `stall`.
fn play(number: u32, stall: Range<u32>, tally: &mut Tally) {
    let (mut host, mut client) = ends(number);
    let (setup, mut inputs) = (host.hunt.setup().clone(), Vec::new());
    let mut up = Line { under_way: VecDeque::new(), dice: secret(number.into()).dice(9000) };
    let mut down = Line { under_way: VecDeque::new(), dice: secret(number.into()).dice(9001) };
    let (mut next_frame, frame) = (150, 49 + number / 3 % 3);
    let mut shown = BTreeMap::new();
    for now in (0..).step_by(10) {
        let is_awake = !stall.contains(&now);
        for message in up.arrived(if is_awake { now } else { 0 }) {
            match message {
                ToServer::Ping { tick } => down.send(now, ToClient::Pong { sent: tick, tick: host.hunt.fray().tick }),
                ToServer::Input(input) => host.receive(input).unwrap_or_else(|refusal| {
                    tally.untimely += 1;
                    down.send(now, ToClient::Refused { number: Some(input.number), problem: refusal.0 });
                }),
                other => panic!("{other:?}"),
            }
        }
        if is_awake && now % 50 == 0 && !host.hunt.is_over() {
            host.tick().into_iter().for_each(|message| down.send(now, message));
        }
        for message in down.arrived(now) {
            client.hear(&message).unwrap();
            if let ToClient::Tick(TickReport { tick, taken, .. }) = message {
                tally.ticks += 1;
                tally.foreseen += u32::from(shown.get(&(tick + 1)) == Some(&client.confirmed().position));
                tally.punctual += taken.iter().filter(|it| inputs[it.number as usize - 1] == tick).count() as u32;
            }
        }
        if client.confirmed().outcome.is_some() {
            break;
        }
        if now >= next_frame {
            next_frame += frame;
            client.tick().into_iter().for_each(|ping| up.send(now, ping));
            shown.insert(client.predicted().tick, client.predicted().position);
            for command in Tactic::Swapping.choose(&setup, client.predicted()) {
                let Ok(message) = client.give(command) else { continue };
                inputs.push(client.predicted().tick);
                up.send(now, message);
            }
        }
    }
    assert_eq!(client.confirmed(), host.hunt.fray(), "hunt {number}");
    assert_eq!(HuntReplay::of(&host.hunt).unwrap().verify(), Ok(()));
    tally.given += inputs.len() as u32;
    tally.won += u32::from(host.hunt.fray().outcome == Some(HuntOutcome::Won));
}

#[test]
fn under_150_ms_of_delay_with_jitter_client_and_server_agree_at_the_end_of_1000_hunts() {
    let mut tally = Tally::default();
    (0..1000).for_each(|number| play(number, 0..0, &mut tally));
    let Tally { given, punctual, won, untimely, ticks, foreseen } = tally;
    println!("Of {given} commands, {punctual} were played at their tick and {untimely} refused as untimely.");
    println!("The hunter's place was foreseen exactly in {foreseen} of {ticks} ticks, and {won} hunts were won.");
    assert!(punctual > given / 10 * 9 && untimely < given / 1000 && foreseen > ticks / 10 * 9 && won > 950);
}

#[test]
fn after_the_server_has_stalled_for_a_second_the_client_is_soon_in_its_window_again() {
    let mut tally = Tally::default();
    (0..30).for_each(|number| play(number, 5000..6000, &mut tally));
    // The player gives about three commands a second.
    assert!(tally.untimely <= 30 * 4 && tally.won == 30, "{} refused, {} won", tally.untimely, tally.won);
}

#[test]
fn a_press_shows_at_once_and_its_damage_only_when_the_server_has_rolled_it() {
    let (_, mut client) = ends(0);
    client.give(HuntCommand::Skill { hunter: 0, slot: 2 }).unwrap();
    assert_eq!((client.shown().bolts.len(), client.shown().hunters[0].ready_at[2]), (1, 100));
    (0..10).for_each(|_| drop(client.tick()));
    assert!(client.predicted().boss().health < 20_000 && client.shown().boss().health == 20_000);
}

#[test]
fn the_server_takes_an_input_only_within_ten_ticks_of_its_own_and_never_rewinds() {
    let (mut host, _) = ends(0);
    (0..30).for_each(|_| drop(host.tick()));
    let walk = |tick| Input { number: tick, tick, command: HuntCommand::Walk { heading: tick } };
    let answers = [19, 41, 20, 40].map(|tick| host.receive(walk(tick)).map_err(|refusal| refusal.code().to_owned()));
    assert_eq!(answers, [Err("hunt-too-late".into()), Err("hunt-too-early".into()), Ok(()), Ok(())]);
    (0..11).for_each(|_| drop(host.tick()));
    assert_eq!(host.hunt.timeline().commands().iter().map(|it| it.tick).collect::<Vec<_>>(), [30, 40]);
    let flood: Vec<_> = (0..21).map(|_| host.receive(walk(45))).collect();
    assert_eq!((flood[19].clone(), flood[20].as_ref().unwrap_err().code()), (Ok(()), "hunt-flood"));
}

#[test]
fn a_report_that_does_not_fit_is_noticed() {
    let hear = |tick, rolls| ends(0).1.hear(&ToClient::Tick(TickReport { tick, taken: Vec::new(), rolls }));
    assert_eq!([hear(0, vec![]), hear(1, vec![]), hear(0, vec![3])], [Ok(vec![]), Err(OutOfStep), Err(OutOfStep)]);
}
