//! Measuring a match in which everybody clicks.

use std::{collections::VecDeque, time::Duration};

use chickens_sim::{Block, Command, Game, Player};
use core_sim::Simulation;
use netplay::{Ending, Peer, Phase};

use super::{HOST, Network};

/// At 60 frames a second, a player clicks five times a second.
const FRAMES_PER_CLICK: u32 = 12;

/// How a match went, for whoever came off worst in each respect.
#[derive(Clone, Copy, Debug, Default)]
pub struct Figures {
    /// The share of the match for which the game was frozen.
    pub frozen: f64,
    /// The longest input delay at any moment.
    pub input_delay: Duration,
    /// The mean time from a click to the frame in which it takes effect.
    pub click_to_effect: Duration,
    /// The bytes that a guest sent in a second.
    pub sent: f64,
    /// The bytes that a guest received in a second.
    pub received: f64,
}

impl Figures {
    /// The worse of the two in each respect.
    pub fn worst(self, other: Self) -> Self {
        Self {
            frozen: self.frozen.max(other.frozen),
            input_delay: self.input_delay.max(other.input_delay),
            click_to_effect: self.click_to_effect.max(other.click_to_effect),
            sent: self.sent.max(other.sent),
            received: self.received.max(other.received),
        }
    }

    /// Asserts what is promised of eight players who are [far](super::Conditions::FAR) apart.
    #[track_caller]
    pub fn assert_promises(&self) {
        assert!(self.frozen < 0.01, "{self:?}");
        assert!(self.input_delay <= Duration::from_millis(250), "{self:?}");
        assert!(self.sent < 5000.0 && self.received < 5000.0, "{self:?}");
    }
}

/// Every command with which `seat` could work a block of its own.
pub fn own_commands(game: &Game, seat: Player) -> Vec<Command> {
    let command = |(pos, block): (_, &Block)| match block {
        Block::Delay { owner, .. } => (*owner == seat).then_some(Command::Release(pos)),
        _ => game.click(seat, pos),
    };
    game.level().draft().grid.blocks().filter_map(command).collect()
}

#[derive(Default)]
struct Clicks {
    commands: Vec<Command>,
    pending: VecDeque<Duration>,
    waits: Vec<Duration>,
}

impl Network {
    /// Starts the match and plays it to its end, on which all must agree.
    pub fn measure(&mut self) -> Figures {
        self.start();
        let began = self.now;
        let before: Vec<_> = self.machines.iter().map(|it| (it.sent, it.received)).collect();
        let clicks = |peer: &Peer| Clicks {
            commands: own_commands(peer.game().unwrap(), peer.seat().unwrap()),
            ..Clicks::default()
        };
        let mut clicks: Vec<_> = self.peers().map(clicks).collect();
        let mut worst = Figures::default();
        while !self.is_over() {
            let turn = self.whose_turn();
            let Clicks { commands, pending, waits } = &mut clicks[turn];
            if self.one_in(FRAMES_PER_CLICK) {
                let command = *self.chance.choose(commands).unwrap();
                let given = self[turn].command(command);
                pending.extend(given.map(|()| self.machines[turn].next_frame));
            }
            self.step();
            if *self[turn].phase() == Phase::Playing {
                let done = pending.len() - self[turn].pending().count();
                waits.extend(pending.drain(..done).map(|given| self.now.saturating_sub(given)));
            }
            worst.input_delay = worst.input_delay.max(self[turn].input_delay());
        }

        let lasted = self.now.saturating_sub(began);
        let count = |count: usize| u32::try_from(count).unwrap();
        let digest = self[HOST].game().unwrap().digest();
        for (index, (machine, (sent, received))) in self.machines.iter().zip(before).enumerate() {
            assert_eq!(*machine.peer.phase(), Phase::Over(Ending::Finished));
            assert_eq!(machine.peer.game().unwrap().digest(), digest);
            let rate = |bytes| match index {
                HOST => 0.0,
                _ => f64::from(count(bytes)) / lasted.as_secs_f64(),
            };
            let waits = &clicks[index].waits;
            worst = worst.worst(Figures {
                frozen: machine.peer.time_frozen().div_duration_f64(lasted),
                click_to_effect: waits.iter().sum::<Duration>() / count(waits.len()),
                sent: rate(machine.sent - sent),
                received: rate(machine.received - received),
                ..worst
            });
        }
        worst
    }
}
