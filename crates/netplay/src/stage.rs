//! What a player sees, whether as the host or as a guest.

use std::{collections::VecDeque, time::Duration};

use crate::{Ending, Mismatch, Notice, Record, play::Play};

/// The notices, and the records, that are kept for a caller who does not take them.
const KEPT: usize = 64;

/// Where things stand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A guest is on the way in.
    Connecting,
    /// Seats are being taken.
    Lobby,
    /// A match is on, though it may be frozen.
    Playing,
    /// A guest has lost its connection in a match, and is trying to get back.
    Rejoining,
    /// The match has ended, or the connection has. If it is only the match,
    /// [`is_connected`](crate::Peer::is_connected) holds and there can be a rematch.
    Over(Ending),
}

#[derive(Debug)]
pub(crate) struct Stage {
    pub(crate) phase: Phase,
    /// The time by which waits are measured.
    pub(crate) now: Duration,
    /// The match that is on, or the last one until the return to the lobby.
    pub(crate) play: Option<Play>,
    /// The budget of the computer that plays this machine's own seat, if one does.
    pub(crate) autopilot: Option<u64>,
    pub(crate) mismatch: Option<Mismatch>,
    pub(crate) notices: VecDeque<Notice>,
    pub(crate) records: VecDeque<Record>,
}

impl Stage {
    pub(crate) const fn new(phase: Phase) -> Self {
        Self {
            phase,
            now: Duration::ZERO,
            play: None,
            autopilot: None,
            mismatch: None,
            notices: VecDeque::new(),
            records: VecDeque::new(),
        }
    }

    /// The match, if it is on.
    pub(crate) fn playing(&mut self) -> Option<&mut Play> {
        self.play.as_mut().filter(|_| self.phase == Phase::Playing)
    }

    pub(crate) fn begin(&mut self, mut play: Play) {
        // While this guest was away, its match may have ended and another begun.
        if self.play.as_ref().is_some_and(|old| !play.continues(old)) {
            self.end(Ending::HostLost);
        }
        play.set_computer(play.seat(), self.autopilot);
        (self.phase, self.play, self.mismatch) = (Phase::Playing, Some(play), None);
    }

    pub(crate) fn end(&mut self, ending: Ending) {
        if let (Phase::Playing | Phase::Rejoining, Some(play)) = (&self.phase, &self.play) {
            let (level, replay) = (play.game().level().clone(), play.replay());
            let record = Record { level, replay, seat: play.seat(), ending: ending.clone() };
            keep(&mut self.records, record);
        }
        self.phase = Phase::Over(ending);
    }

    pub(crate) fn enter_lobby(&mut self) {
        self.end(Ending::Stopped);
        (self.phase, self.play) = (Phase::Lobby, None);
    }

    pub(crate) fn note(&mut self, notice: Notice) {
        keep(&mut self.notices, notice);
    }
}

fn keep<T>(latest: &mut VecDeque<T>, item: T) {
    if latest.len() == KEPT {
        latest.pop_front();
    }
    latest.push_back(item);
}
