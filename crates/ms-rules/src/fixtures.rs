//! What never changes during a game, and so is shared between its copies.

use alloc::boxed::Box;

use tile_core::{Cell, Tile};

use crate::map::Map;

#[derive(Debug)]
pub(crate) struct Fixtures {
    /// In game seconds; 0 for none.
    pub(crate) time_limit: u16,
    pub(crate) traps: Wiring,
    pub(crate) cloners: Wiring,
    /// In reading order, every cell that can have a teleport: none is ever made or moved.
    pub(crate) teleports: Box<[Cell]>,
    /// Likewise for toggle walls.
    pub(crate) toggle_walls: Box<[Cell]>,
}

impl Fixtures {
    pub(crate) fn new(map: &Map, time_limit: u16, traps: Wiring, cloners: Wiring) -> Self {
        let teleports = map.find(|square| square.holds(Tile::TELEPORT)).into();
        let toggle_walls = map
            .find(|square| square.holds(Tile::TOGGLE_CLOSED) | square.holds(Tile::TOGGLE_OPEN))
            .into();
        Self { time_limit, traps, cloners, teleports, toggle_walls }
    }
}

/// The lists of cells only spare searches, so they do not count.
impl PartialEq for Fixtures {
    fn eq(&self, other: &Self) -> bool {
        let Self { time_limit, traps, cloners, teleports: _, toggle_walls: _ } = self;
        (time_limit, traps, cloners) == (&other.time_limit, &other.traps, &other.cloners)
    }
}

impl Eq for Fixtures {}

/// A wire. An end that is off the map (M3.7) is `None`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wire {
    pub(crate) button: Option<Cell>,
    pub(crate) target: Option<Cell>,
}

/// Wires in the order of their buttons, and those from one button in the order of the file.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Wiring(Box<[Wire]>);

impl Wiring {
    #[inline]
    pub(crate) fn wires(&self) -> &[Wire] {
        &self.0
    }

    /// Where the first wire from `button` leads (M13.2, M14.1).
    #[inline]
    pub(crate) fn target_of(&self, button: Cell) -> Option<Cell> {
        let first = self.0.partition_point(|wire| wire.button < Some(button));
        self.0.get(first).filter(|wire| wire.button == Some(button))?.target
    }
}

impl FromIterator<Wire> for Wiring {
    fn from_iter<I: IntoIterator<Item = Wire>>(wires: I) -> Self {
        let mut wires: Box<[Wire]> = wires.into_iter().collect();
        wires.sort_by_key(|wire| wire.button);
        Self(wires)
    }
}
