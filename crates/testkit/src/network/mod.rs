//! A network in memory, on a simulated clock. The same seed gives the same run.

mod cable;
mod trial;

use std::{io::ErrorKind, num::NonZeroU32, time::Duration};

use chickens_sim::Level;
use core_sim::{Pcg, Seed};
use netplay::{Name, Options, Peer, Phase};

use self::cable::Cable;
pub use self::trial::{Figures, own_commands};

/// The host's place among the machines. Guests follow in the order in which they are added.
pub const HOST: usize = 0;

/// What the way between a guest and the host is like, and how often a machine looks at it.
#[derive(Clone, Copy, Debug)]
pub struct Conditions {
    /// The mean time there and back.
    pub round_trip: Duration,
    /// Each packet's one way takes up to this much more or less. None overtakes another.
    pub jitter: Duration,
    /// The time between a machine's updates, give or take a twentieth.
    pub frame: Duration,
}

impl Conditions {
    /// One room.
    pub const NEAR: Self = Self::new(2, 0);
    /// Another continent.
    pub const FAR: Self = Self::new(150, 30);

    /// So many milliseconds of each, at 60 frames a second.
    pub const fn new(round_trip: u64, jitter: u64) -> Self {
        Self {
            round_trip: Duration::from_millis(round_trip),
            jitter: Duration::from_millis(jitter),
            frame: Duration::from_nanos(1_000_000_000 / 60),
        }
    }
}

/// A program, and what befalls it.
#[derive(Debug)]
pub struct Machine {
    /// The program.
    pub peer: Peer,
    /// Its way to the host.
    pub conditions: Conditions,
    /// When it is next updated. Putting this off makes it hang.
    pub next_frame: Duration,
    /// Until then nothing reaches it or leaves it, though nothing is lost.
    pub stalled_until: Duration,
    /// What is done to each packet that it sends.
    pub garble_sent: fn(&mut Vec<u8>),
    /// What is done to each packet that it receives.
    pub garble_received: fn(&mut Vec<u8>),
    /// The bytes that it has sent.
    pub sent: usize,
    /// The bytes that it has received.
    pub received: usize,
}

/// A host and its guests. It is indexed by machine, and gives the peers.
#[derive(Debug)]
pub struct Network {
    /// The machines, the [host](HOST) first.
    pub machines: Vec<Machine>,
    /// The source of the network's chance, which a test may share.
    pub chance: Pcg,
    now: Duration,
    cables: Vec<Cable>,
}

impl Network {
    /// A host in its lobby.
    pub fn hosting(level: &Level, options: Options, seed: u64) -> Self {
        let mut chance = Pcg::new(Seed::new(seed), 0);
        let entropy = std::array::from_fn(|_| chance.draw().to_le_bytes()[0]);
        let mut network = Self { machines: vec![], chance, now: Duration::ZERO, cables: vec![] };
        network.add(Peer::hosting(level.clone(), options, entropy).unwrap(), Conditions::NEAR);
        network
    }

    /// A lobby with a person in every seat. Each has the seat of their machine's number.
    pub fn full(level: &Level, options: Options, conditions: Conditions, seed: u64) -> Self {
        let (code, mut network) = (options.code.clone(), Self::hosting(level, options, seed));
        network.machines[HOST].conditions = conditions;
        for number in 1..level.draft().players {
            let guest = network.join(&format!("Guest {number}"), &code, conditions);
            assert_eq!(*network[guest].phase(), Phase::Lobby);
        }
        network
    }

    /// Adds a machine.
    pub fn add(&mut self, peer: Peer, conditions: Conditions) -> usize {
        let next_frame = self.now + self.up_to(conditions.frame);
        self.machines.push(Machine {
            peer,
            conditions,
            next_frame,
            stalled_until: Duration::ZERO,
            garble_sent: |_| {},
            garble_received: |_| {},
            sent: 0,
            received: 0,
        });
        self.machines.len() - 1
    }

    /// Adds a guest, and runs until it is in or has been turned away.
    pub fn join(&mut self, name: &str, code: &str, conditions: Conditions) -> usize {
        let guest = self.add(Peer::joining(Name::new(name), code), conditions);
        self.run_until(|network| *network[guest].phase() != Phase::Connecting);
        guest
    }

    /// Has everybody say that they are ready, and runs until the match is on for all who are
    /// connected.
    pub fn start(&mut self) {
        self.run_until(|network| {
            network.machines.iter_mut().for_each(|machine| machine.peer.set_ready(true));
            network.peers().all(|peer| *peer.phase() == Phase::Playing || !peer.is_connected())
        });
    }

    /// The simulated time.
    pub const fn now(&self) -> Duration {
        self.now
    }

    /// Every machine's peer.
    pub fn peers(&self) -> impl Iterator<Item = &Peer> {
        self.machines.iter().map(|machine| &machine.peer)
    }

    /// The machine that the next [`step`](Self::step) updates.
    pub fn whose_turn(&self) -> usize {
        (0..self.machines.len()).min_by_key(|&index| self.machines[index].next_frame).unwrap()
    }

    /// Runs one frame of one machine.
    pub fn step(&mut self) {
        let index = self.whose_turn();
        self.now = self.machines[index].next_frame;
        if self.machines[index].peer.wants_link() {
            self.dial(index);
        }
        for cable in &mut self.cables {
            cable.deliver(index, &mut self.machines, self.now);
        }
        self.machines[index].peer.advance(self.now, &mut ());
        for cable in &mut self.cables {
            cable.collect(index, &mut self.machines, self.now, &mut self.chance);
        }
        self.cables.retain(Cable::is_in_use);
        let frame = self.machines[index].conditions.frame;
        self.machines[index].next_frame = self.now + frame * 19 / 20 + self.up_to(frame / 10);
    }

    /// Runs for so many seconds.
    pub fn run(&mut self, seconds: f32) {
        let end = self.now + Duration::from_secs_f32(seconds);
        self.run_until(|network| network.now >= end);
    }

    /// Runs until `is_done`, which is asked before each frame, and gives the time that it took.
    #[track_caller]
    pub fn run_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) -> Duration {
        let began = self.now;
        while !is_done(self) {
            assert!(
                self.now < began + Duration::from_mins(20),
                "it never happens: {:?}",
                self.peers().map(Peer::phase).collect::<Vec<_>>()
            );
            self.step();
        }
        self.now.saturating_sub(began)
    }

    /// Runs until the match is over on every machine that runs.
    #[track_caller]
    pub fn finish(&mut self) -> Duration {
        self.run_until(|network| network.is_over())
    }

    /// Whether the match is over on every machine that runs.
    pub fn is_over(&self) -> bool {
        let mut running = self.machines.iter().filter(|it| it.next_frame != Duration::MAX);
        running.all(|machine| matches!(machine.peer.phase(), Phase::Over(_)))
    }

    /// Holds up a machine's traffic for so many seconds.
    pub fn stall(&mut self, machine: usize, seconds: f32) {
        self.machines[machine].stalled_until = self.now + Duration::from_secs_f32(seconds);
    }

    /// Breaks a machine's connections, and loses what was on its way.
    pub fn cut(&mut self, machine: usize) {
        self.cables.iter_mut().for_each(|cable| cable.cut(machine, self.now));
    }

    /// Ends a machine's program without a word.
    pub fn crash(&mut self, machine: usize) {
        self.cut(machine);
        self.machines[machine].next_frame = Duration::MAX;
    }

    /// Puts bytes on a machine's connections, after what it has sent so far.
    pub fn inject(&mut self, machine: usize, bytes: &[u8]) {
        self.cables.iter_mut().for_each(|cable| cable.inject(machine, bytes, self.now));
    }

    /// Whether a chance of one in `odds` comes up.
    pub fn one_in(&mut self, odds: u32) -> bool {
        self.chance.below(NonZeroU32::new(odds).unwrap()) == 0
    }

    /// Any time up to `most`.
    pub fn up_to(&mut self, most: Duration) -> Duration {
        cable::up_to(most, &mut self.chance)
    }

    fn dial(&mut self, guest: usize) {
        let (host, own) = (&self.machines[HOST], &self.machines[guest]);
        if self.now < host.stalled_until.max(own.stalled_until) {
            self[guest].fail_to_connect(&ErrorKind::TimedOut.into());
        } else if host.next_frame == Duration::MAX || !host.peer.is_connected() {
            self[guest].fail_to_connect(&ErrorKind::ConnectionRefused.into());
        } else {
            self.cables.push(Cable::new(guest, &mut self.machines));
        }
    }
}

impl std::ops::Index<usize> for Network {
    type Output = Peer;

    fn index(&self, machine: usize) -> &Peer {
        &self.machines[machine].peer
    }
}

impl std::ops::IndexMut<usize> for Network {
    fn index_mut(&mut self, machine: usize) -> &mut Peer {
        &mut self.machines[machine].peer
    }
}
