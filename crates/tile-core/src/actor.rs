use core::fmt;

use serde::{Deserialize, Serialize};

use crate::{Cell, Direction};

/// What can move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum ActorKind {
    /// The hero.
    Chip,
    /// A block, which Chip pushes.
    Block,
    /// A swimming-Chip tile that a level has made a monster of (M11.8, L1.5).
    Swimmer,
    /// Follows the wall on its left.
    Bug,
    /// Turns right when blocked, and survives fire.
    Fireball,
    /// Bounces back and forth.
    Ball,
    /// Drives straight on, and is reversed by blue buttons.
    Tank,
    /// Turns left when blocked, and survives water.
    Glider,
    /// Chases Chip at half speed.
    Teeth,
    /// Turns at random when blocked.
    Walker,
    /// Wanders at random at half speed.
    Blob,
    /// Follows the wall on its right.
    Paramecium,
}

impl ActorKind {
    /// Every kind, each at its [`index`](Self::index).
    pub const ALL: [Self; 12] = [
        Self::Chip,
        Self::Block,
        Self::Swimmer,
        Self::Bug,
        Self::Fireball,
        Self::Ball,
        Self::Tank,
        Self::Glider,
        Self::Teeth,
        Self::Walker,
        Self::Blob,
        Self::Paramecium,
    ];

    /// Its place in [`ALL`](Self::ALL), for tables.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Whether it is neither Chip nor a block.
    #[inline]
    pub const fn is_monster(self) -> bool {
        !matches!(self, Self::Chip | Self::Block)
    }
}

impl fmt::Display for ActorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Chip => "Chip",
            Self::Block => "block",
            Self::Swimmer => "swimmer",
            Self::Bug => "bug",
            Self::Fireball => "fireball",
            Self::Ball => "ball",
            Self::Tank => "tank",
            Self::Glider => "glider",
            Self::Teeth => "teeth",
            Self::Walker => "walker",
            Self::Blob => "blob",
            Self::Paramecium => "paramecium",
        })
    }
}

/// Tells one actor from the others in a game, for as long as it lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ActorId(u32);

impl ActorId {
    /// The Chip whom the player steers.
    pub const PLAYER: Self = Self(0);

    /// The id with this number, for engines to give out.
    #[inline]
    pub const fn new(number: u32) -> Self {
        Self(number)
    }

    /// This id's number.
    #[inline]
    pub const fn get(self) -> u32 {
        self.0
    }
}

/// Chip, a monster or a block, as it can be seen between ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Actor {
    /// Which one it is.
    pub id: ActorId,
    /// What it is.
    pub kind: ActorKind,
    /// Its cell, which is the one it is moving into if it is under way.
    pub cell: Cell,
    /// The way it faces, which a few oddities leave undefined (M1.2, L3.7).
    pub facing: Option<Direction>,
    /// Eighths of a cell that it has still to travel. Always 0 under the MS rules.
    pub distance: u8,
    /// How to draw it.
    pub pose: Pose,
}

impl Actor {
    /// An actor at rest, in the plain pose.
    #[inline]
    pub const fn new(id: ActorId, kind: ActorKind, cell: Cell, facing: Option<Direction>) -> Self {
        Self { id, kind, cell, facing, distance: 0, pose: Pose::Plain }
    }
}

/// How an actor is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pose {
    /// Standing or walking.
    #[default]
    Plain,
    /// Chip, straining against a block or a wall (L16.2).
    Pushing,
    /// Not at all, though it is there (L15.5).
    Unseen,
}

/// What a destroyed actor turns into for a moment under the Lynx rules (L11).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum EffectKind {
    /// A bomb went off.
    Blast,
    /// A collision, or Chip burned or out of time.
    Burst,
    /// Something drowned.
    Splash,
}

/// An effect in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effect {
    /// What it is.
    pub kind: EffectKind,
    /// Its cell.
    pub cell: Cell,
    /// The way that its actor was facing.
    pub facing: Option<Direction>,
    /// Eighths of a cell short of `cell` at which its actor was stopped.
    pub distance: u8,
    /// Counts down to 0 from at most [`LONGEST`](Self::LONGEST), by one a tick.
    pub frames_left: u8,
}

impl Effect {
    /// The most frames that an effect can have left.
    pub const LONGEST: u8 = 11;

    /// An effect in the middle of its cell.
    #[inline]
    pub const fn new(kind: EffectKind, cell: Cell, frames_left: u8) -> Self {
        Self { kind, cell, facing: None, distance: 0, frames_left }
    }
}
