//! Peers that are garbled, flood or go silent, and what that costs the others.

use std::time::Duration;

use chickens_sim::Command;
use netplay::{Departure, Ending, Name, Occupant, Peer, Phase, Presence, Refusal};
use testkit::network::{Conditions, HOST, Network};

use crate::support::{
    arena, assert_agree, departures, framed, greeting, home, kind, lobby, occupant, options,
    playing, presence, rewrite, switch_of,
};

/// Asserts that the goose is put out for good, and that the others hardly notice.
#[track_caller]
fn assert_expelled(why: Departure, misbehave: impl FnOnce(&mut Network)) {
    let mut network = playing(3, 10);
    misbehave(&mut network);
    network.finish();
    assert_eq!(departures(&mut network[1]), [why]);
    assert_eq!(*network[2].phase(), Phase::Over(Ending::Dropped(why)));
    assert_eq!(*occupant(&network[1], 2), Occupant::Computer);
    assert!(network[1].time_frozen() < Duration::from_millis(300));
    assert_agree(&network, [1]);
    assert!(home(&network[1], 2) > 0 && home(&network[1], HOST) == 0);

    network.machines[2].garble_sent = |_| {};
    network[2].rejoin().unwrap();
    network.run(1.0);
    assert_eq!(*network[2].phase(), Phase::Over(Ending::Refused(Refusal::UnderWay)));
}

#[test]
fn a_garbled_guest_is_dropped() {
    let long_name = [kind::REQUEST, 0, 0xFC, 0xFF, 0xFF, 0xFF, 0x7F];
    for bytes in [
        vec![0xFF; 100],
        framed(&[]),
        framed(&[99]),
        framed(&[kind::PONG, 0]),
        framed(&long_name),
        framed(&[kind::JOIN, 0, 0, 0]),
        // A promise that is taken back, one from the future, and a check from there.
        framed(&[kind::PROMISE, 1, 0]),
        framed(&[kind::PROMISE, 250, 0]),
        framed(&[kind::CHECK, 250, 0]),
    ] {
        assert_expelled(Departure::Garbled, |network| network.inject(2, &bytes));
    }
}

#[test]
fn a_guest_that_commands_anothers_block_is_dropped() {
    assert_expelled(Departure::Trespassed, |network| {
        network.machines[2].garble_sent = |packet| {
            rewrite(packet, |message| {
                if let [kind::PROMISE, .., 0, 1, row @ 6] = &mut message[..] {
                    *row = 0;
                }
            });
        };
        network[2].command(switch_of(2)).unwrap();
    });
}

#[test]
fn a_flooding_guest_is_dropped() {
    for message in [&[kind::PONG][..], &[kind::REQUEST, 0, 1, b'x']] {
        let flood = framed(message).repeat(100_000);
        assert_expelled(Departure::Flooded, |network| network.inject(2, &flood));
    }
    assert_expelled(Departure::Flooded, |network| {
        network.machines[2].garble_sent = |packet| {
            rewrite(packet, |message| {
                if let [kind::PROMISE, until, 1, tick, 2] = message[..] {
                    *message = [vec![kind::PROMISE, until, 25], [tick, 2].repeat(25)].concat();
                }
            });
        };
        network[2].command(Command::ReleaseAll).unwrap();
    });
}

#[test]
fn a_guest_that_withholds_its_digests_is_dropped() {
    assert_expelled(Departure::Garbled, |network| {
        network.machines[2].garble_sent =
            |packet| rewrite(packet, |it| it.truncate(if it[0] == kind::CHECK { 0 } else { 999 }));
    });
}

#[test]
fn a_silent_guest_is_dropped_and_then_replaced() {
    let mut network = playing(3, 5);
    network.machines[2].next_frame = Duration::MAX;
    let silence = network.run_until(|network| presence(&network[1], 2) == Presence::Dropped);
    assert!((10.0..10.5).contains(&silence.as_secs_f32()), "{silence:?}");
    network.finish();
    assert_eq!(departures(&mut network[1]), [Departure::Silent]);
    assert_agree(&network, [1]);
}

#[test]
fn a_guest_that_answers_pings_and_holds_up_the_game_is_replaced() {
    let mut network = playing(3, 30);
    network.machines[2].conditions.frame = Duration::from_secs(5);
    let took = network.run_until(|network| presence(&network[1], 2) == Presence::Replaced);
    assert!(took < Duration::from_secs(30), "{took:?}");
    network.finish();
    assert_eq!(departures(&mut network[1]), [Departure::TooSlow]);
    assert_agree(&network, [1]);
}

#[test]
fn a_guest_that_asks_for_things_in_every_frame_is_not_taken_for_a_flood() {
    let mut network = lobby(4, 5);
    network.stall(1, 8.0);
    let mut is_ready = false;
    network.run_until(|network| {
        is_ready = !is_ready;
        network[1].set_ready(is_ready);
        network.now() > Duration::from_mins(1)
    });
    assert_eq!(departures(&mut network[HOST]), []);
}

#[test]
fn nobody_can_keep_coming_into_a_lobby_and_going() {
    let mut network = Network::hosting(&arena(2, 5), options(), 1);
    let (pest, mut entries) = (network.join("Eve", "", Conditions::NEAR), 0);
    while *network[pest].phase() == Phase::Lobby {
        entries += 1;
        network[pest].leave();
        network.run(0.1);
        network[pest].rejoin().unwrap();
        network.run(0.2);
    }
    assert_eq!(*network[pest].phase(), Phase::Over(Ending::Refused(Refusal::TooOften)));
    assert_eq!(entries, 24);
    let guest = network.join("Bo", "", Conditions::NEAR);
    assert_eq!(*network[guest].phase(), Phase::Lobby);
}

#[test]
fn idle_connections_crowd_out_only_each_other() {
    let mut network = Network::hosting(&arena(2, 5), options(), 1);
    let guest = network.add(Peer::joining(Name::default(), ""), Conditions::FAR);
    let mut idlers = Vec::new();
    network.run_until(|network| {
        idlers.extend((0..50).map(|_| network[HOST].connect([127, 9, 9, 9].into())));
        *network[guest].phase() != Phase::Connecting
    });
    assert_eq!(*network[guest].phase(), Phase::Lobby);
    let open = |network: &mut Network| {
        idlers.iter().filter(|&&idler| network[HOST].link(idler).is_some()).count()
    };
    assert_eq!(open(&mut network), 32);
    network.run(10.5);
    assert_eq!(open(&mut network), 0);
}

#[test]
fn a_guest_that_does_not_read_is_not_sent_more_and_more() {
    let mut network = Network::hosting(&arena(2, 5), options(), 1);
    let link = network[HOST].connect([127, 0, 0, 1].into());
    let join = [greeting(), framed(&[kind::JOIN, 0, 0, 0])].concat();
    network[HOST].link(link).unwrap().receive(&join);
    network.run(0.1);
    let backlog = network[HOST].link(link).unwrap().outgoing().len();
    for seconds in 6..50 {
        network[HOST].set_level(arena(2, seconds)).unwrap();
        network.run(0.1);
    }
    assert_eq!(network[HOST].link(link).unwrap().outgoing().len(), backlog);
    network.run(6.0);
    assert_eq!(departures(&mut network[HOST]), [Departure::Silent]);
}

#[test]
fn a_guest_leaves_a_host_that_makes_no_sense_and_keeps_its_replay() {
    let endless = framed(&[&[kind::PIECE, 0xFB, 0x00, 0x3C][..], &[0; 0x3C01]].concat());
    for bytes in [
        vec![0xFF; 2],
        framed(&[kind::SEALED, 250, 0]),
        framed(&[kind::DELAY, 0]),
        framed(&[kind::DELAY, 46]),
        framed(&[kind::FINISHED]),
        framed(&[kind::PIECE, 1, 7, 1]),
        endless.repeat(4400),
    ] {
        let mut network = playing(2, 10);
        network.inject(HOST, &bytes);
        network.run(0.5);
        let record = network[1].take_record().unwrap();
        assert!(record.ending == Ending::GarbledHost && record.replay.end().get() > 50);
    }
}

#[test]
fn a_guest_does_not_answer_a_flood_of_pings_without_end() {
    let mut network = playing(2, 10);
    network.inject(HOST, &framed(&[kind::PING]).repeat(30_000));
    network.run_until(|network| *network[1].phase() != Phase::Playing);
    assert!(network.machines[1].sent < 2000);
}
