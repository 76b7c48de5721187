//! The centres at which something can happen.

use super::{LaneId, NodeId};
use crate::{Direction, EggColour, Exits, Item, Player, Players, Pos, SoundTag, Supply};

/// Where a node's changing state is, in the game's table for that sort of state.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Slot(u32);

impl Slot {
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// Hands out this slot, and becomes the next.
    pub(super) const fn take(&mut self) -> Self {
        self.0 += 1;
        Self(self.0 - 1)
    }
}

/// Each takes one line of the processor's cache.
#[derive(Debug)]
#[repr(align(64))]
pub(crate) struct Node {
    pub(crate) pos: Pos,
    pub(crate) exits: Exits,
    pub(crate) rule: Rule,
    pub(super) lanes: [LaneId; 8],
}

const _: () = assert!(size_of::<Node>() == 64);

impl Node {
    /// The lane that starts at `exit`, which must be one of the node's.
    pub(crate) const fn lane(&self, exit: Direction) -> LaneId {
        self.lanes[exit as usize]
    }

    /// The exit across from `entry`, in a node with two. In one with a single exit, that one.
    pub(crate) fn onward(&self, entry: Direction) -> Direction {
        self.exits.without(entry).first().unwrap_or(entry)
    }
}

/// What a node does to an object that arrives.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Rule {
    Pipe(PipeRule),
    Interchange {
        stem: Direction,
        joined: Direction,
        switching: Switching,
    },
    Sense {
        relay: NodeId,
        hold: Slot,
    },
    Lay {
        colour: Option<EggColour>,
        nest: Slot,
        chance: Slot,
    },
    Delay {
        owner: Player,
        cup: Slot,
    },
    Incubator {
        colour: EggColour,
        clutch: Slot,
    },
    Splitter {
        chance: Slot,
    },
    Separator {
        fowl: Direction,
        eggs: Direction,
    },
    DeadEnd,
    /// `twin` is the other warp and its exit.
    Warp {
        twin: Option<(NodeId, Direction)>,
    },
    FowlSupply {
        supply: Supply,
        stock: u32,
        left: Slot,
    },
    EggSupply {
        supply: Supply,
        chance: Slot,
    },
    Exit {
        takes: Players,
    },
    /// The edge of a block at which its pipe meets no other.
    OpenEnd,
}

/// What an arrival can change for the others of its tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bearing {
    /// The relay over the sense pipe that it is in.
    Relay,
    /// At most the node that it reaches.
    Node,
    /// The population, on which laying and crowding depend.
    Population,
}

impl Rule {
    pub(super) const fn bearing(self) -> Bearing {
        match self {
            Self::Sense { .. } => Bearing::Relay,
            Self::Pipe(PipeRule { item: Some(Item::Bomb), .. })
            | Self::Lay { .. }
            | Self::Incubator { .. }
            | Self::DeadEnd
            | Self::Warp { twin: None }
            | Self::Exit { .. }
            | Self::OpenEnd => Bearing::Population,
            Self::Pipe(_)
            | Self::Interchange { .. }
            | Self::Delay { .. }
            | Self::Splitter { .. }
            | Self::Separator { .. }
            | Self::Warp { .. }
            | Self::FowlSupply { .. }
            | Self::EggSupply { .. } => Bearing::Node,
        }
    }
}

/// A pipe that holds or observes something, or a waypoint.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PipeRule {
    pub(crate) item: Option<Item>,
    /// Whether a bomb, feed or token has been used up.
    pub(crate) spent: Option<Slot>,
    pub(crate) tag: Option<SoundTag>,
    pub(crate) probe: Option<Slot>,
}

/// An interchange's [`Control`](crate::Control), with where its state is.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Switching {
    Fixed,
    Player { owners: Players, flipped: Slot },
    Object { flipped: Slot },
    Nearby { hold: Slot },
}
