//! The two layers of tiles, and their marks (M1.5, M2.1).

use alloc::vec::Vec;
use core::{
    fmt,
    ops::{Index, IndexMut},
};

use serde::{Deserialize, Serialize};
use tile_core::{ActorKind, Cell, Direction, Stack, Tile};

use crate::{
    heading::{Heading, Headings},
    tiles::{Entrant, Footing, Group, Properties, is_button},
};

/// The marks of M2.1. Snapshots store the variants by their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Mark {
    Inert,
    PressWaiting,
    Busy,
    HoldsDisguisedBlock,
}

impl Mark {
    /// The one mark that means anything on `tile`.
    #[inline]
    pub(crate) const fn suiting(tile: Tile) -> Option<Self> {
        match tile {
            Tile::TELEPORT | Tile::TOGGLE_CLOSED | Tile::TOGGLE_OPEN => Some(Self::Inert),
            Tile::CLONE_MACHINE => Some(Self::Busy),
            Tile::TRAP => Some(Self::HoldsDisguisedBlock),
            _ if is_button(tile) => Some(Self::PressWaiting),
            _ => None,
        }
    }
}

/// One layer of one cell: a tile, and whether it has the mark that [suits](Mark::suiting) it.
///
/// Replacing a layer drops its mark. M2.1 would often keep it, but on a tile that it does not suit,
/// where no rule can find it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Layer(u8);

const MARKED: u8 = 0x80;

/// Indexed by a whole [`Layer`], so that a look-up needs neither a mask nor a bounds check.
static PROPERTIES: [Properties; 256] = {
    let mut table = [Properties::of(Tile::VOID); 256];
    let mut index = 0;
    while let Some(tile) = Tile::from_index(index) {
        table[index] = Properties::of(tile);
        table[index | MARKED as usize] = table[index];
        index += 1;
    }
    table
};

impl Layer {
    /// The length of a table that any layer's [`index`](Self::index) fits.
    pub(crate) const COUNT: usize = 256;

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn to_byte(self) -> u8 {
        self.0
    }

    /// For building tables.
    #[expect(clippy::cast_possible_truncation, reason = "the index is below the count")]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "a tile's index is below 128")]
    pub(crate) const fn of(tile: Tile) -> Self {
        Self(tile.index() as u8)
    }

    #[inline]
    pub(crate) fn properties(self) -> &'static Properties {
        &PROPERTIES[usize::from(self.0)]
    }

    #[inline]
    pub(crate) const fn tile(self) -> Tile {
        static TILES: [Tile; 256] = {
            let mut table = [Tile::VOID; 256];
            let mut index = 0;
            while let Some(tile) = Tile::from_index(index) {
                (table[index], table[index | MARKED as usize]) = (tile, tile);
                index += 1;
            }
            table
        };
        TILES[self.0 as usize]
    }

    /// Whether it is `tile`, marked or not.
    #[inline]
    pub(crate) const fn is(self, tile: Tile) -> bool {
        self.0 & !MARKED == Self::of(tile).0
    }

    /// Whether it is `tile`, with no mark: a working teleport, say.
    #[inline]
    pub(crate) const fn is_unmarked(self, tile: Tile) -> bool {
        self.0 == Self::of(tile).0
    }

    /// The ways in which the entry table lets `entrant` in.
    #[inline]
    pub(crate) fn entries(self, entrant: Entrant) -> Headings {
        self.properties().entries[entrant as usize]
    }

    #[inline]
    pub(crate) fn admits(self, entrant: Entrant, heading: Heading) -> bool {
        self.entries(entrant).contains(heading)
    }

    #[inline]
    pub(crate) fn is_terrain(self) -> bool {
        self.properties().group == Group::Terrain
    }

    #[inline]
    pub(crate) fn is_actor(self) -> bool {
        matches!(self.properties().group, Group::Obstacle | Group::ChipLikeness)
    }

    #[inline]
    pub(crate) fn is_chip_likeness(self) -> bool {
        self.properties().group == Group::ChipLikeness
    }

    /// Whether it is an actor tile of this kind.
    #[inline]
    pub(crate) fn shows(self, kind: ActorKind) -> bool {
        self.tile().actor().is_some_and(|(shown, _)| shown == kind)
    }

    /// Whether an actor here keeps its facing when it fails to move (M8.1.2).
    #[inline]
    pub(crate) fn is_trap_or_machine(self) -> bool {
        self.properties().footing == Footing::TrapOrMachine
    }

    #[inline]
    pub(crate) fn mark(self) -> Option<Mark> {
        if self.0 & MARKED == 0 { None } else { Mark::suiting(self.tile()) }
    }

    #[inline]
    pub(crate) fn has(self, mark: Mark) -> bool {
        self.mark() == Some(mark)
    }

    /// Does nothing unless `mark` suits the tile.
    #[inline]
    pub(crate) fn set(&mut self, mark: Mark) {
        if Mark::suiting(self.tile()) == Some(mark) {
            self.0 |= MARKED;
        }
    }

    /// Removes `mark`, and says whether it was there.
    #[inline]
    pub(crate) fn take(&mut self, mark: Mark) -> bool {
        let had = self.has(mark);
        if had {
            self.0 &= !MARKED;
        }
        had
    }

    /// The same monster, facing this way. Each kind's four codes begin at a multiple of four.
    #[inline]
    pub(crate) const fn turned(self, facing: Direction) -> Self {
        Self(self.0 & !3 | facing as u8)
    }

    /// What a green button makes of it (M12.3).
    #[inline]
    pub(crate) const fn toggled(self) -> Self {
        static TOGGLED: [Layer; 256] = {
            let mut table = [Layer(0); 256];
            let mut byte = 0;
            while byte < u8::MAX {
                byte += 1;
                table[byte as usize] = Layer(byte);
            }
            table.swap(Tile::TOGGLE_CLOSED.index(), Tile::TOGGLE_OPEN.index());
            table
        };
        TOGGLED[self.0 as usize]
    }

    #[inline]
    pub(crate) const fn replace(&mut self, tile: Tile) {
        *self = Self::of(tile);
    }
}

impl fmt::Debug for Layer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.mark() {
            Some(mark) => write!(f, "{} ({mark:?})", self.tile()),
            None => write!(f, "{}", self.tile()),
        }
    }
}

/// Both layers of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(2))]
pub(crate) struct Square {
    pub(crate) top: Layer,
    pub(crate) bottom: Layer,
}

impl Square {
    pub(crate) const EMPTY: Self = Self::of(Stack { upper: Tile::FLOOR, lower: Tile::FLOOR });

    #[inline]
    pub(crate) const fn of(stack: Stack) -> Self {
        Self { top: Layer::of(stack.upper), bottom: Layer::of(stack.lower) }
    }

    #[inline]
    pub(crate) fn stack(self) -> Stack {
        Stack { upper: self.top.tile(), lower: self.bottom.tile() }
    }

    #[inline]
    pub(crate) const fn cover(&mut self, tile: Tile) {
        *self = Self { top: Layer::of(tile), bottom: self.top };
    }

    #[inline]
    pub(crate) const fn uncover(&mut self) {
        *self = Self { top: self.bottom, bottom: Layer::of(Tile::FLOOR) };
    }

    /// M1.6.
    #[inline]
    pub(crate) fn terrain(self) -> Layer {
        if self.top.is_terrain() {
            self.top
        } else if self.bottom.is_terrain() {
            self.bottom
        } else {
            Layer::of(Tile::FLOOR)
        }
    }

    /// What a monster sees here: the top, or the bottom if the top is a Chip likeness (M6.6).
    #[inline]
    pub(crate) fn past_chip(self) -> Layer {
        if self.top.is_chip_likeness() { self.bottom } else { self.top }
    }

    #[inline]
    pub(crate) const fn has_machine(self) -> bool {
        self.bottom.is(Tile::CLONE_MACHINE)
    }

    /// Whether either layer is `tile`.
    #[inline]
    pub(crate) const fn holds(self, tile: Tile) -> bool {
        self.top.is(tile) | self.bottom.is(tile)
    }
}

const SIDE: usize = Cell::SIDE as usize;

/// It has a spare row before and after, so that every cell has four neighbours to read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Map([Square; SIDE + Cell::COUNT + SIDE]);

impl Map {
    pub(crate) const EMPTY: Self = Self([Square::EMPTY; _]);

    /// The squares in reading order.
    #[inline]
    pub(crate) fn squares(&self) -> &[Square] {
        &self.0[SIDE..][..Cell::COUNT]
    }

    #[inline]
    pub(crate) fn squares_mut(&mut self) -> &mut [Square] {
        &mut self.0[SIDE..][..Cell::COUNT]
    }

    /// The square of a cell's neighbour. Across the edge of the map, it means nothing.
    #[inline(always)]
    pub(crate) const fn beside(&self, cell: Cell, direction: Direction) -> &Square {
        let here = SIDE + cell.index();
        &self.0[match direction {
            Direction::North => here - SIDE,
            Direction::West => here - 1,
            Direction::South => here + SIDE,
            Direction::East => here + 1,
        }]
    }

    /// The cells whose squares are `wanted`, in reading order.
    pub(crate) fn find(&self, wanted: impl Fn(Square) -> bool) -> Vec<Cell> {
        let mut cells = Vec::new();
        for (y, row) in (0..).zip(self.squares().as_chunks::<SIDE>().0) {
            // Most rows have none, and a test without a short cut takes a whole row at once.
            if row.iter().fold(false, |any, &square| any | wanted(square)) {
                let found = (0..).zip(row).filter(|&(_, &square)| wanted(square));
                found.for_each(|(x, _)| cells.extend(Cell::new(x, y)));
            }
        }
        cells
    }
}

impl Index<Cell> for Map {
    type Output = Square;

    #[inline]
    fn index(&self, cell: Cell) -> &Square {
        &self.0[SIDE + cell.index()]
    }
}

impl IndexMut<Cell> for Map {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.0[SIDE + cell.index()]
    }
}

/// Lists all but the bare floor.
impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = self.find(|square| square != Square::EMPTY);
        f.debug_map().entries(cells.into_iter().map(|cell| (cell, self[cell]))).finish()
    }
}
