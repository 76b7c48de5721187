//! What a game reports, for sound and effects.

use crate::{Direction, Item, Object, ObjectView, Player, Pos, Sound};

/// Something that happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// The block where it happened.
    pub at: Pos,
    /// What happened.
    pub what: Happening,
}

/// What can happen. Winning and losing are told by the game's status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Happening {
    /// A supply let this object out.
    LetOut(Object),
    /// An interchange changed state.
    Switched {
        /// The end that its stem is now joined to.
        joined: Direction,
        /// The player who did it, unless an object did or a relay let go.
        by: Option<Player>,
    },
    /// This object was turned back the way that it came.
    Reversed(Object),
    /// A fowl used up the bomb, feed or token in a pipe. A bomb killed it.
    Took {
        /// The fowl, as it was left.
        fowl: Object,
        /// What was in the pipe.
        item: Item,
    },
    /// This hen stopped to lay.
    BeganLaying(Object),
    /// This egg was laid.
    Laid(Object),
    /// A cup caught this egg.
    Held(Object),
    /// A cup let this egg go.
    Released(Object),
    /// An incubator took this egg.
    Incubated(Object),
    /// An incubator destroyed this egg: a wrong one, or the one that had come in last.
    Smashed(Object),
    /// This fowl left an incubator.
    Hatched(Object),
    /// A splitter sent this object on.
    Split(Object),
    /// An object went into a space-warp.
    Warped {
        /// The object.
        object: Object,
        /// The twin that it came out of.
        to: Pos,
    },
    /// A dead end destroyed this object.
    Destroyed(Object),
    /// An object fell out of an open end, or into a warp that has no twin.
    Fell {
        /// The object.
        object: Object,
        /// The way that it was going.
        towards: Direction,
    },
    /// An exit took this fowl.
    Home(Object),
    /// Two fowl fought.
    Fought {
        /// One that died, as it was when they touched.
        loser: ObjectView,
        /// The other.
        rival: ObjectView,
        /// Whether the other walks on.
        rival_survives: bool,
    },
    /// An object set off a sound tag.
    Sounded(Sound),
    /// The reading of a probe changed.
    Probed {
        /// The pipe's layer, from 0 at the bottom.
        layer: u8,
        /// Whether it now reads 1.
        lit: bool,
    },
}
