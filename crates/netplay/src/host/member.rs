//! What the host knows of one guest.

use std::{collections::VecDeque, time::Duration};

use chickens_sim::Player;
use core_sim::{Digest, Tick};

use super::round_trips::RoundTrips;
use crate::{
    Check, Link, Lobby,
    allowance::Allowance,
    limits,
    lobby::Roster,
    secret::Key,
    wire::{Packed, ToGuest},
};

/// A guest with a claim to a seat, whether or not they are connected.
#[derive(Debug)]
pub(super) struct Member {
    pub(super) seat: Player,
    pub(super) token: Key,
    pub(super) line: Option<Line>,
    pub(super) progress: Progress,
    pub(super) rejoins: Allowance,
    /// How long this match has been frozen for them while they were away.
    pub(super) awaited: Duration,
}

/// How far a guest has come in the match.
#[derive(Debug)]
pub(super) struct Progress {
    /// The first tick that they have not promised.
    pub(super) promised: Tick,
    pub(super) commands: Allowance,
    /// Their checks before this tick have agreed.
    pub(super) agreed: Tick,
    /// The checks that they made before the host did.
    pub(super) checks: VecDeque<Check>,
    /// The time for which they have frozen the game, less that for which they have let it run.
    pub(super) held_up: Duration,
}

impl Progress {
    pub(super) const fn new(sealed: Tick, played: Tick) -> Self {
        Self {
            promised: sealed,
            commands: limits::COMMANDS,
            agreed: played.next(),
            checks: VecDeque::new(),
            held_up: Duration::ZERO,
        }
    }
}

/// A guest's connection, and what has been said on it.
#[derive(Debug)]
pub(super) struct Line {
    pub(super) link: Link,
    pub(super) round_trips: RoundTrips,
    pub(super) chatter: Allowance,
    /// Until then, a parcel may be what keeps the guest from answering.
    pub(super) excused: Duration,
    level: Option<Digest>,
    roster: Option<(Roster, Player)>,
}

impl Line {
    pub(super) fn new(link: Link) -> Self {
        Self {
            link,
            round_trips: RoundTrips::default(),
            chatter: limits::CHATTER,
            excused: Duration::ZERO,
            level: None,
            roster: None,
        }
    }

    pub(super) fn send_parcel(&mut self, parcel: &Packed, now: Duration) {
        parcel.pieces().for_each(|piece| self.link.send(&piece));
        self.excused = now + limits::transfer_time(self.link.backlog());
    }

    /// Sends whatever of the lobby the guest has not seen. `level` is the lobby's.
    pub(super) fn show(&mut self, lobby: &Lobby, level: &Packed, seat: Player, now: Duration) {
        let digest = Some(lobby.level().digest());
        if self.level != digest {
            (self.level, self.roster) = (digest, None);
            self.send_parcel(level, now);
        }
        if self.roster.as_ref().is_none_or(|(seen, at)| (seen, *at) != (&lobby.roster, seat)) {
            self.roster = Some((lobby.roster.clone(), seat));
            self.link.send(&ToGuest::Roster(lobby.roster.clone(), seat));
        }
    }

    pub(super) fn is_silent(&self, now: Duration) -> bool {
        let asked = self.round_trips.asked();
        asked.is_some_and(|asked| now > asked.max(self.excused) + limits::SILENCE)
    }
}
