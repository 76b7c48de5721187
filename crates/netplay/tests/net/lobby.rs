//! Seats, teams, readiness and rematches.

use chickens_sim::{Game, Outcome, Players};
use core_sim::Simulation;
use netplay::{Denied, Departure, Ending, Name, Obstacle, Occupant, Peer, Phase, Team};
use testkit::network::{Conditions, HOST, Network};

use crate::support::{
    FINISHED, arena, arena_with, assert_agree, home, lobby, options, playing, seat, switch_of,
};

fn names(peer: &Peer) -> Vec<String> {
    let name = |occupant: &Occupant| match occupant {
        Occupant::Person(person) => person.name.to_string(),
        other => format!("{other:?}"),
    };
    peer.lobby().unwrap().seats().map(|(_, seat)| name(&seat.occupant)).collect()
}

fn obstacle(peer: &Peer) -> Option<Obstacle> {
    peer.lobby().unwrap().obstacle()
}

#[test]
fn everybody_sees_the_hosts_level_and_the_same_seats() {
    let level = arena(4, 5);
    let mut network = Network::hosting(&level, options(), 1);
    network.join("Host", "", Conditions::FAR);
    network.join("Bo\x1B[2J\u{202E}\nof the very long name", "", Conditions::NEAR);
    network[1].take_seat(seat(3));
    network[2].take_seat(seat(HOST));
    network[2].take_seat(seat(7));
    network.run(2.0);
    for peer in network.peers() {
        assert_eq!(names(peer), ["Host", "Open", "Bo[2J of the very lo", "Host 2"]);
        assert_eq!(peer.lobby().unwrap().level(), &level);
        assert_eq!(obstacle(peer), Some(Obstacle::OpenSeats(seat(1).into())));
    }
    assert_eq!(network[1].seat(), Some(seat(3)));
    let round_trip = network[2].lobby().unwrap().person(seat(3)).unwrap().round_trip.unwrap();
    assert!((120..220).contains(&round_trip.as_millis()), "{round_trip:?}");

    network[2].set_name(Name::new("Bo"));
    network[HOST].swap_seats(seat(HOST), seat(2)).unwrap();
    network[HOST].replace_with_computer(seat(1)).unwrap();
    network.start();
    assert_eq!(names(&network[1]), ["Bo", "Computer", "Host", "Host 2"]);
    assert_eq!(network[1].lobby().unwrap().host(), seat(2));
    network[2].command(switch_of(0)).unwrap();
    network.finish();
    assert_agree(&network, 1..3);
    assert!((0..4).map(|index| home(&network[1], index) > 0).eq([true, true, false, false]));
}

#[test]
fn nobody_is_ready_for_terms_that_they_have_not_seen() {
    let mut network = lobby(2, 5);
    network[1].set_ready(true);
    network[HOST].set_level(arena(2, 9)).unwrap();
    network[HOST].set_ready(true);
    network.run(2.0);
    assert_eq!(obstacle(&network[1]), Some(Obstacle::NotReady(seat(1).into())));
    network[1].set_ready(true);
    network.run(1.0);
    assert_eq!(network[1].game().unwrap().level(), &arena(2, 9));
}

#[test]
fn a_smaller_level_moves_people_to_the_seats_that_it_has() {
    let mut network = Network::hosting(&arena(8, 5), options(), 1);
    for (name, place) in [("Bo", 7), ("Cy", 2)] {
        let guest = network.join(name, "", Conditions::NEAR);
        network[guest].take_seat(seat(place));
        network.run(0.2);
    }
    network[HOST].take_seat(seat(5));
    network[HOST].replace_with_computer(seat(0)).unwrap();
    assert_eq!(network[HOST].set_level(arena(2, 5)), Err(Denied::TooFewSeats));
    network[HOST].set_level(arena(3, 5)).unwrap();
    network.run(0.5);
    assert_eq!(names(&network[2]), ["Bo", "Host", "Cy"]);
    assert!(network.peers().map(|peer| peer.seat().unwrap()).eq([1, 0, 2].map(seat)));
    network.start();
    network.finish();
    assert_agree(&network, 1..3);
}

#[test]
fn the_match_is_played_in_the_lobbys_teams() {
    let level = arena_with(4, "goal most-home\ntime 0:05\nteam chicken+duck");
    let mut network = Network::full(&level, options(), Conditions::NEAR, 1);
    let teams = network[3].lobby().unwrap().seats().map(|(_, seat)| seat.team);
    assert!(teams.eq([Some(Team::A), Some(Team::A), None, None]));
    assert_eq!(network[3].set_team(seat(2), None), Err(Denied::NotHost));
    network[3].set_team(seat(3), Some(Team::A)).unwrap();
    network[HOST].set_team(seat(2), Some(Team::A)).unwrap();
    network.machines.iter_mut().for_each(|machine| machine.peer.set_ready(true));
    network.run(1.0);
    assert_eq!(obstacle(&network[1]), Some(Obstacle::OneSide));

    network[HOST].set_team(seat(0), Some(Team::C)).unwrap();
    network[2].set_team(seat(2), Some(Team::C)).unwrap();
    network.start();
    network[3].command(switch_of(3)).unwrap();
    network.finish();
    assert_agree(&network, 1..4);
    let record = network[2].take_record().unwrap();
    let Ok(game) = record.replay.play(&record.level, &mut ());
    assert_eq!(game.status().outcome(), Some(Outcome::Won([1, 3].map(seat).into_iter().collect())));
}

#[test]
fn partners_have_no_teams_and_guests_no_powers() {
    let mut network = Network::full(&arena_with(3, "target 5"), options(), Conditions::NEAR, 1);
    assert_eq!(network[HOST].set_team(seat(1), Some(Team::A)), Err(Denied::NoTeams));
    assert_eq!(network[HOST].open_seat(seat(HOST)), Err(Denied::WrongSeat));
    assert_eq!(network[HOST].replace_with_computer(seat(3)), Err(Denied::WrongSeat));
    let guest = &mut network[1];
    let tries = [
        guest.set_level(arena(3, 5)),
        guest.set_code("mine"),
        guest.swap_seats(seat(0), seat(1)),
        guest.replace_with_computer(seat(2)),
        guest.open_seat(seat(2)),
        guest.back_to_lobby(),
    ];
    assert_eq!(tries, [Err(Denied::NotHost); 6]);
    let alone = Peer::hosting(arena_with(1, ""), options(), [0; 32]);
    assert_eq!(alone.err(), Some(Denied::TooFewSeats));
}

#[test]
fn a_seat_is_open_again_when_its_guest_goes() {
    let mut network = lobby(4, 5);
    network[HOST].open_seat(seat(1)).unwrap();
    network[2].leave();
    network.cut(3);
    network.run(1.0);
    assert_eq!(names(&network[HOST]), ["Host", "Open", "Open", "Open"]);
    let endings = [Ending::Dropped(Departure::Removed), Ending::Left, Ending::HostLost];
    assert!(network.peers().skip(1).map(Peer::phase).eq(&endings.map(Phase::Over)));
    network[3].rejoin().unwrap();
    network.run(1.0);
    assert_eq!(names(&network[3]), ["Host", "Guest 3", "Open", "Open"]);
}

#[test]
fn a_rematch_waits_for_all_who_are_there_and_has_a_fresh_seed() {
    let mut network = playing(4, 3);
    network.finish();
    network[3].leave();
    network[HOST].rematch();
    network[1].rematch();
    network.run(2.0);
    assert_eq!(*network[1].phase(), FINISHED);
    assert_eq!(obstacle(&network[1]), Some(Obstacle::NotReady(Players::from(seat(2)))));
    network[2].rematch();
    network.run(1.0);
    network.finish();
    assert_agree(&network, 1..3);
    assert!(home(&network[1], 3) > 0);
    let [first, second] = [(); 2].map(|()| network[1].take_record().unwrap());
    assert_ne!(first.replay.start(), second.replay.start());
    assert_eq!(network[1].take_record(), None);
}

#[test]
fn the_host_can_go_back_to_the_lobby_in_the_middle_of_a_match() {
    let mut network = playing(3, 60);
    network.crash(2);
    network.run(1.0);
    network[HOST].back_to_lobby().unwrap();
    network.run(1.0);
    for machine in [HOST, 1] {
        let peer = &mut network[machine];
        assert_eq!((peer.phase(), peer.game().map(Game::tick)), (&Phase::Lobby, None));
        assert_eq!(names(peer), ["Host", "Guest 1", "Open"]);
        let record = peer.take_record().unwrap();
        assert!(record.ending == Ending::Stopped && record.replay.end().get() > 50);
        assert_eq!(peer.take_record(), None);
    }
}
