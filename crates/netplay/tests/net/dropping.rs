//! Losing a guest, getting one back, and losing the host.

use std::time::Duration;

use chickens_sim::Players;
use core_sim::Simulation;
use netplay::{Departure, Ending, Name, Notice, Peer, Phase, Presence, Refusal, Ticket};
use testkit::network::{Conditions, HOST, Network};

use crate::support::{
    arena, assert_agree, home, notices, options, playing, presence, seat, switch_of, tick,
};

fn restart(network: &mut Network, ticket: &Ticket) -> usize {
    let ticket = Ticket::from_bytes(&ticket.to_bytes()).unwrap();
    let machine = network.add(Peer::resuming(&ticket), Conditions::NEAR);
    network.run_until(|network| *network[machine].phase() != Phase::Connecting);
    machine
}

#[test]
fn a_guest_whose_connection_breaks_gets_back_by_itself() {
    let mut network = playing(3, 10);
    notices(&mut network[1]);
    network.cut(2);
    network.machines[2].next_frame += Duration::from_millis(100);
    network.run_until(|network| *network[2].phase() == Phase::Rejoining);
    network.stall(2, 3.0);
    network.run(2.0);
    assert_eq!((network[1].dropped(), network[1].waiting_for()), (seat(2).into(), seat(2).into()));
    network.run(2.0);
    network[2].command(switch_of(2)).unwrap();
    network.finish();
    assert_agree(&network, 1..3);
    assert!(home(&network[1], 2) > 0);
    let name = Name::new("Guest 2");
    let news = [Notice::Departed(name.clone(), Departure::Disconnected), Notice::Rejoined(name)];
    assert_eq!(notices(&mut network[1]), news);
    assert_eq!(network[2].take_record().unwrap().ending, Ending::Finished);
}

#[test]
fn a_restarted_program_gets_its_seat_and_the_whole_replay_and_nobody_else_does() {
    let mut network = playing(3, 10);
    network[1].command(switch_of(1)).unwrap();
    network.run(1.0);
    let ticket = network[2].ticket_to("host").unwrap();
    network.crash(2);
    network[HOST].set_code("changed").unwrap();

    let namesake = network.join("Guest 2", "changed", Conditions::NEAR);
    assert_eq!(*network[namesake].phase(), Phase::Over(Ending::Refused(Refusal::UnderWay)));
    let other_match = Network::full(&arena(3, 10), options(), Conditions::NEAR, 2);
    let impostor = restart(&mut network, &other_match[2].ticket_to("host").unwrap());
    assert_eq!(*network[impostor].phase(), Phase::Over(Ending::Refused(Refusal::NoCode)));

    let restarted = restart(&mut network, &ticket);
    assert_eq!(network[restarted].seat(), Some(seat(2)));
    assert!(tick(&network[restarted]) > 100);
    network.finish();
    assert_agree(&network, [1, restarted]);
    assert_eq!(network[restarted].replay().unwrap().inputs().len(), 1);
}

#[test]
fn a_ticket_takes_over_from_a_connection_that_only_seems_alive() {
    let mut network = playing(2, 5);
    let ticket = network[1].ticket_to("host").unwrap();
    let second = restart(&mut network, &ticket);
    network.finish();
    assert_eq!(*network[1].phase(), Phase::Over(Ending::Dropped(Departure::Superseded)));
    assert_agree(&network, [second]);
}

#[test]
fn the_computer_takes_over_when_patience_runs_out_and_gives_the_seat_back() {
    let mut network = playing(3, 20);
    let ticket = network[2].ticket_to("host").unwrap();
    network.crash(2);
    let waited = network.run_until(|network| presence(&network[1], 2) == Presence::Replaced);
    assert!((20.0..20.5).contains(&waited.as_secs_f32()), "{waited:?}");
    network.run(5.0);
    assert!(home(&network[1], 2) > 0);

    let back = restart(&mut network, &ticket);
    network.run(1.0);
    network[back].command(switch_of(2)).unwrap();
    network.run(2.0);
    let saved = home(&network[1], 2);
    network.finish();
    assert_eq!(home(&network[1], 2), saved, "the computer would have switched back");
    assert_agree(&network, [1, back]);
}

#[test]
fn the_host_need_not_wait() {
    let mut network = playing(3, 6);
    network.crash(2);
    network.run(1.0);
    network[HOST].replace_with_computer(seat(2)).unwrap();
    assert!(network.finish() < Duration::from_secs(6));
    assert_eq!(network[1].dropped(), Players::NONE);
    assert!(home(&network[1], 2) > 0);
    assert_agree(&network, [1]);
}

#[test]
fn nobody_waits_for_a_guest_who_leaves() {
    let mut network = playing(3, 6);
    network[2].leave();
    assert!(network.finish() < Duration::from_millis(5500));
    assert_eq!(network[2].take_record().unwrap().ending, Ending::Left);
    assert_agree(&network, [1]);

    network[2].rejoin().unwrap();
    network.run(1.0);
    assert_agree(&network, 1..3);
}

#[test]
fn a_seat_that_the_host_opens_can_be_taken_without_a_ticket() {
    let mut network = playing(2, 10);
    network.crash(1);
    network[HOST].open_seat(seat(1)).unwrap();
    network.run(3.0);
    let newcomer = network.join("Cy", "", Conditions::FAR);
    network.finish();
    assert_eq!(network[newcomer].seat(), Some(seat(1)));
    assert_agree(&network, [newcomer]);
}

#[test]
fn a_guest_that_comes_back_to_a_rematch_keeps_the_replay_of_its_own_match() {
    let mut network = playing(2, 4);
    let seed = *network[1].replay().unwrap().start();
    network.cut(1);
    network.machines[1].next_frame += Duration::from_secs(5);
    network[HOST].replace_with_computer(seat(1)).unwrap();
    network.run(4.0);
    network[HOST].rematch();
    network.run(2.0);
    network.finish();
    assert_agree(&network, [1]);
    let [first, second] = [(); 2].map(|()| network[1].take_record().unwrap());
    assert_eq!((first.ending, second.ending), (Ending::HostLost, Ending::Finished));
    assert!(*first.replay.start() == seed && *second.replay.start() != seed);
}

#[test]
fn nobody_can_keep_a_match_frozen_by_coming_and_going() {
    let mut network = playing(3, 30);
    let mut returns = 0;
    while *network[2].phase() == Phase::Playing {
        network.cut(2);
        network.run(1.0);
        returns += 1;
    }
    assert_eq!(*network[2].phase(), Phase::Over(Ending::Refused(Refusal::TooOften)));
    assert_eq!(returns, 7);
    network.finish();
    assert_agree(&network, [1]);
}

#[test]
fn losing_the_host_ends_the_match_with_the_replay_intact() {
    type Loss = fn(&mut Network);
    let losses: [(Loss, _, _); 3] = [
        (|network| network[HOST].leave(), Ending::HostLeft, 0.0..0.2),
        (|network| network.crash(HOST), Ending::HostLost, 0.0..0.2),
        (|network| network.stall(HOST, 999.0), Ending::HostLost, 29.5..30.5),
    ];
    for (lose, ending, seconds) in losses {
        let mut network = playing(3, 60);
        network[2].command(switch_of(2)).unwrap();
        network.run(3.0);
        lose(&mut network);
        let took = network.run_until(|network| matches!(network[1].phase(), Phase::Over(_)));
        assert!(seconds.contains(&took.as_secs_f32()), "{took:?}");
        let record = network[1].take_record().unwrap();
        assert_eq!((network[1].phase(), &record.ending), (&Phase::Over(ending.clone()), &ending));
        let Ok(game) = record.replay.play(&record.level, &mut ());
        assert_eq!(game.digest(), network[1].game().unwrap().digest());
        assert!(home(&network[1], 2) > 0);
    }
}
