//! Games that come to differ.

use chickens_sim::{Command, Draft, Game, Level, Pos, Size};
use core_sim::{Simulation, Tick};
use netplay::{Ending, Mismatch, Phase};
use testkit::network::{Conditions, HOST, Network};

use crate::support::{
    arena, arena_with, assert_agree, kind, options, playing, rewrite, seat, switch_of, tick,
};

/// Makes the chickens' switch miss, for whoever receives this.
fn misdirect(packet: &mut Vec<u8>) {
    rewrite(packet, |message| {
        if let [kind::SEALED, .., 0, 0, x @ 1, 0] = &mut message[..] {
            *x = 2;
        }
    });
}

/// A match in which the goose's machine gets one command wrong.
fn spoilt(level: &Level) -> Network {
    let mut network = Network::full(level, options(), Conditions::new(40, 5), 1);
    network.start();
    network.machines[2].garble_received = misdirect;
    network.run(0.2);
    network[HOST].command(switch_of(HOST)).unwrap();
    network.finish();
    assert!(network.peers().all(|peer| *peer.phase() == Phase::Over(Ending::Mismatch)));
    network
}

#[test]
fn a_mismatch_stops_the_match_and_each_machine_keeps_the_evidence() {
    let mut network = spoilt(&arena(3, 60));
    assert!(tick(&network[HOST]) < 90);
    for (machine, peer) in network.peers().enumerate() {
        let report = Mismatch::from_bytes(&peer.mismatch().unwrap().to_bytes()).unwrap();
        assert_eq!([report.seat, report.host.0, report.guest.0], [machine, HOST, 2].map(seat));
        assert_ne!(report.host.1.digest, report.guest.1.digest);
        let (_, own) = if machine == 2 { report.guest } else { report.host };
        let mut game = Game::start(&report.level, *report.replay.start());
        report.replay.advance(&mut game, own.tick, &mut ());
        assert_eq!(game.digest(), own.digest);
        assert_eq!(Game::restore(&report.snapshot), Ok(game));
    }
    assert_eq!(network[1].take_record().unwrap().ending, Ending::Mismatch);

    network.start();
    network.finish();
    assert_agree(&network, 1..3);
    assert_eq!(network[2].mismatch(), None);
}

/// The level, and 80,400 blocks in which nothing happens.
fn large(level: &Level) -> Level {
    let row = format!(":x{}-x\n:\n", "--".repeat(400));
    let mut draft = level.draft().clone();
    let pipes: Draft = format!("chickens 1\nlevel\n{}", row.repeat(200)).parse().unwrap();
    draft.grid.resize(Size::new(402, 220).unwrap());
    for (pos, block) in pipes.grid.blocks() {
        draft.grid.insert(Pos::new(pos.x, pos.y + 20), block.clone()).unwrap();
    }
    Level::new(draft).unwrap()
}

#[test]
fn a_large_game_is_checked_less_often() {
    let network = spoilt(&large(&arena(3, 60)));
    assert_eq!(network[HOST].mismatch().unwrap().host.1.tick, Tick::new(1 + 80_418 / 256));
}

#[test]
fn a_guest_whose_game_goes_on_when_the_hosts_has_ended_is_found_out() {
    let network = spoilt(&large(&arena_with(3, "goal race\ntarget 1\ntime 1:00")));
    assert!(network[HOST].game().unwrap().status().outcome().is_some());
    assert!(network[2].game().unwrap().status().is_playing());
}

#[test]
fn a_guest_whose_game_ends_early_is_found_out() {
    let mut network = playing(2, 60);
    // It reads the chickens' releasing their eggs as their giving up.
    network.machines[1].garble_received = |packet| {
        rewrite(packet, |message| {
            if let [kind::SEALED, _, 1, _, 1, 0, command @ 2] = &mut message[..] {
                *command = 3;
            }
        });
    };
    network[HOST].command(Command::ReleaseAll).unwrap();
    assert!(network.finish().as_secs_f32() < 0.5);
    assert!(network.peers().all(|peer| peer.mismatch().is_some()));
}

#[test]
fn a_stored_report_opens() {
    let report = Mismatch::from_bytes(include_bytes!("../fixtures/goose-v1.mismatch")).unwrap();
    assert_eq!(Game::restore(&report.snapshot).unwrap().digest(), report.guest.1.digest);
    assert_eq!(report.file_name(), format!("chickens-{}-goose.mismatch", report.host.1.digest));
}
