use core::fmt;

use core_sim::Sink;
use serde::{Deserialize, Serialize};

use crate::{Cell, Command};

/// Something that happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// A cue was raised at a cell. One raised twice in a tick sounds once: see [`Cues`].
    Sound(Cue, Cell),
    /// The rules took a command, and this is the move that a solution records (M5.7, L8.2).
    Recorded(Command),
}

/// A sound that the rules call for (M17.1, L16).
///
/// Loops are not events: [`TileGame::loops`](crate::TileGame::loops) says which are playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Cue {
    /// Chip dies.
    Death,
    /// Chip reaches the exit.
    Win,
    /// MS: time has run out.
    TimeOut,
    /// MS: one of the last 15 seconds begins.
    LowTime,
    /// A move of Chip's is blocked.
    Bump,
    /// A computer chip is collected.
    Chip,
    /// A key or boots are collected.
    Item,
    /// Chip meets the thief.
    Thief,
    /// Chip teleports.
    Teleport,
    /// A door opens.
    Door,
    /// The socket opens.
    Socket,
    /// A button clicks.
    Button,
    /// A bomb goes off.
    Bomb,
    /// Something falls into water.
    Splash,
    /// Lynx: Chip clears dirt or a fake blue wall.
    TileCleared,
    /// Lynx: a pop-up wall rises.
    WallCreated,
    /// Lynx: something enters a trap.
    Trap,
    /// Lynx loop: a pushed block is moving.
    BlockMoving,
    /// Lynx loop: Chip slides on ice.
    Skating,
    /// Lynx loop: Chip slides round an ice corner.
    SkatingTurn,
    /// Lynx loop: a force floor carries Chip.
    Sliding,
    /// Lynx loop: Chip walks on a force floor.
    ForceWalking,
    /// Lynx loop: Chip walks on ice.
    IceWalking,
    /// Lynx loop: Chip swims.
    WaterWalking,
    /// Lynx loop: Chip walks through fire.
    FireWalking,
}

impl Cue {
    /// Every cue.
    pub const ALL: &[Self] = &[
        Self::Death,
        Self::Win,
        Self::TimeOut,
        Self::LowTime,
        Self::Bump,
        Self::Chip,
        Self::Item,
        Self::Thief,
        Self::Teleport,
        Self::Door,
        Self::Socket,
        Self::Button,
        Self::Bomb,
        Self::Splash,
        Self::TileCleared,
        Self::WallCreated,
        Self::Trap,
        Self::BlockMoving,
        Self::Skating,
        Self::SkatingTurn,
        Self::Sliding,
        Self::ForceWalking,
        Self::IceWalking,
        Self::WaterWalking,
        Self::FireWalking,
    ];
}

/// A set of cues. As a [`Sink`], it gathers those of a tick.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cues(u32);

impl Cues {
    /// Silence.
    pub const NONE: Self = Self(0);

    /// This set and `cue`.
    #[inline]
    pub const fn with(self, cue: Cue) -> Self {
        Self(self.0 | 1 << cue as u8)
    }

    /// Whether `cue` is in the set.
    #[inline]
    pub const fn contains(self, cue: Cue) -> bool {
        self.0 & 1 << cue as u8 != 0
    }

    /// The cues in the set.
    pub fn iter(self) -> impl Iterator<Item = Cue> {
        Cue::ALL.iter().copied().filter(move |&cue| self.contains(cue))
    }
}

impl Sink<Event> for Cues {
    #[inline]
    fn emit(&mut self, event: Event) {
        if let Event::Sound(cue, _) = event {
            *self = self.with(cue);
        }
    }
}

impl FromIterator<Cue> for Cues {
    fn from_iter<I: IntoIterator<Item = Cue>>(cues: I) -> Self {
        cues.into_iter().fold(Self::NONE, Self::with)
    }
}

impl fmt::Debug for Cues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
