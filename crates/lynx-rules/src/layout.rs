//! What is fixed at start-up, and shared by every clone of a game.

use alloc::vec::Vec;

use tile_core::{Cell, Level, TICKS_PER_SECOND, Tile};

use crate::map::Map;

pub(crate) struct Layout {
    /// In game seconds; 0 for none.
    pub(crate) time_limit: u16,
    /// The tick on which time runs out, or one that never comes.
    pub(crate) deadline: u64,
    /// The cells that began as teleports (L2.2), in reading order.
    pub(crate) teleports: Vec<Cell>,
    /// In reading order, every cell that is a clone machine and perhaps some that were.
    pub(crate) clone_machines: Vec<Cell>,
    /// Each button's target. Pedantic mode's red buttons have none here, as theirs can change.
    targets: [Option<Cell>; Cell::COUNT],
}

impl Layout {
    /// The layout of a level whose terrain is `map`.
    pub(crate) fn of_level(level: &Level, map: &Map, pedantic: bool) -> Self {
        let wires = if pedantic { wires_by_position(map) } else { listed_wires(level, map) };
        Self::new(map, level.time_limit, map.cells_of(Tile::TELEPORT), &wires)
    }

    /// Of several `wires` from one button, the first counts (L3.6).
    pub(crate) fn new(
        map: &Map,
        time_limit: u16,
        teleports: Vec<Cell>,
        wires: &[(Cell, Cell)],
    ) -> Self {
        let mut targets = [None; Cell::COUNT];
        for &(button, target) in wires {
            targets[button.index()].get_or_insert(target);
        }
        let clone_machines = map.cells_of(Tile::CLONE_MACHINE);
        let deadline =
            if time_limit == 0 { u64::MAX } else { u64::from(time_limit) * TICKS_PER_SECOND };
        Self { time_limit, deadline, teleports, clone_machines, targets }
    }

    #[inline]
    pub(crate) fn target(&self, button: Cell) -> Option<Cell> {
        self.targets[button.index()]
    }

    /// Each button that has a target, with that target, in reading order.
    pub(crate) fn wires(&self) -> impl Iterator<Item = (Cell, Cell)> {
        Cell::all().filter_map(|button| Some((button, self.target(button)?)))
    }
}

/// L3.6. No cell ever becomes a button, so a wire that does not start at one is dropped too.
fn listed_wires(level: &Level, map: &Map) -> Vec<(Cell, Cell)> {
    let lists = [
        (&level.trap_wires, [Tile::BROWN_BUTTON, Tile::TRAP]),
        (&level.clone_wires, [Tile::RED_BUTTON, Tile::CLONE_MACHINE]),
    ];
    let sound = lists.into_iter().flat_map(|(wires, ends)| {
        let wires = wires.iter().filter_map(|wire| wire.button.cell().zip(wire.target.cell()));
        wires.filter(move |&(button, target)| [map.terrain(button), map.terrain(target)] == ends)
    });
    sound.collect()
}

/// L15.1, for brown buttons.
fn wires_by_position(map: &Map) -> Vec<(Cell, Cell)> {
    let traps = map.cells_of(Tile::TRAP);
    let buttons = map.cells_of(Tile::BROWN_BUTTON).into_iter();
    buttons.filter_map(|button| Some((button, following(&traps, button).next()?))).collect()
}

/// The sorted `cells` in reading order from the one after `start`, wrapping round.
pub(crate) fn following(cells: &[Cell], start: Cell) -> impl Iterator<Item = Cell> {
    let (before, after) = cells.split_at(cells.partition_point(|&cell| cell <= start));
    after.iter().chain(before).copied()
}
