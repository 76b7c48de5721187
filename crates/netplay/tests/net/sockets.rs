//! Parties on loopback. The clock is the test's own, so a busy machine times nothing out.

use std::{
    io::Write,
    net::{TcpListener, TcpStream},
    thread,
    time::Duration,
};

use core_sim::Simulation;
use netplay::{Ending, HostError, Name, Party, Phase, Presence};

use crate::support::{FINISHED, arena, options, presence, seat};

#[derive(Default)]
struct Room {
    parties: Vec<Party>,
    now: Duration,
}

impl Room {
    fn hosting(players: u8) -> Self {
        let mut options = options();
        options.fast = true;
        let host = Party::host("127.0.0.1:0", arena(players, 60), options).unwrap();
        Self { parties: vec![host], ..Self::default() }
    }

    fn join(&mut self) {
        self.parties.push(Party::join(self.parties[0].address(), Name::default(), ""));
        self.run_until(|parties| *parties.last().unwrap().phase() == Phase::Lobby);
    }

    fn start(&mut self) {
        self.run_until(|parties| {
            for party in &mut *parties {
                party.set_ready(true);
            }
            parties.iter().all(|party| party.game().is_some_and(|game| game.tick().get() > 100))
        });
    }

    #[track_caller]
    fn run_until(&mut self, mut is_done: impl FnMut(&mut [Party]) -> bool) {
        let deadline = self.now + Duration::from_mins(1);
        while !is_done(&mut self.parties) {
            assert!(self.now < deadline, "it never happens");
            self.now += Duration::from_millis(1);
            self.parties.iter_mut().for_each(|party| party.update(self.now, &mut ()));
            thread::sleep(Duration::from_micros(500));
        }
    }
}

#[test]
fn a_party_can_be_a_resource_of_a_threaded_program() {
    let party = Party::join("127.0.0.1:0", Name::default(), "");
    let shared = std::sync::Arc::new(party);
    assert!(!thread::spawn(move || shared.is_host()).join().unwrap());
}

#[test]
fn a_match_outlives_noise_and_a_restart() {
    let mut room = Room::hosting(3);
    let _idle = TcpStream::connect(room.parties[0].address()).unwrap();
    let mut noisy = TcpStream::connect(room.parties[0].address()).unwrap();
    noisy.write_all(b"GET / HTTP/1.1\r\n\r\n").unwrap();
    room.join();
    room.join();
    room.start();

    let ticket = room.parties.pop().unwrap().ticket().unwrap();
    room.run_until(|parties| presence(&parties[1], 2) == Presence::Replaced);
    room.parties.push(Party::resume(&ticket));
    room.run_until(|parties| parties.iter().all(|party| *party.phase() == FINISHED));
    let mut digests = room.parties.iter().map(|party| party.game().unwrap().digest());
    assert!(digests.all(|digest| digest == room.parties[0].game().unwrap().digest()));
    assert_eq!(room.parties[2].seat(), Some(seat(2)));
}

#[test]
fn dropping_the_host_says_goodbye() {
    let mut room = Room::hosting(2);
    room.join();
    room.parties.remove(0);
    room.run_until(|parties| *parties[0].phase() != Phase::Lobby);
    assert_eq!(*room.parties[0].phase(), Phase::Over(Ending::HostLeft));
}

#[test]
fn a_bad_address_is_explained() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let error: HostError = Party::host(&address, arena(2, 5), options()).unwrap_err();
    let message = format!("Cannot listen on {address}: another program is using that port.");
    assert_eq!(error.to_string(), message);

    let guest = Party::join("127.0.0.1:egg", Name::default(), "");
    let mut room = Room { parties: vec![guest], ..Room::default() };
    room.run_until(|parties| *parties[0].phase() != Phase::Connecting);
    let Phase::Over(ending) = room.parties[0].phase() else { panic!("it has connected") };
    let message = "The host could not be reached: its port is not a number up to 65535.";
    assert_eq!(ending.to_string(), message);
}
