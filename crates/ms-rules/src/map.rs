//! The two layers of tiles, and their marks (M1.5, M2.1).

use core::{
    fmt,
    ops::{Index, IndexMut},
};

use serde::{Deserialize, Serialize};
use tile_core::{ActorKind, Cell, Stack, Tile};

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

    /// Whether neither layer makes any difference to how a monster leaves.
    #[inline]
    pub(crate) fn is_open(self) -> bool {
        (self.top.properties().footing == Footing::Open)
            & (self.bottom.properties().footing == Footing::Open)
    }

    /// Whether either layer is `tile`.
    #[inline]
    pub(crate) const fn holds(self, tile: Tile) -> bool {
        self.top.is(tile) | self.bottom.is(tile)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Map([Square; Cell::COUNT]);

impl Map {
    pub(crate) const EMPTY: Self = Self([Square::EMPTY; Cell::COUNT]);

    /// The squares in reading order.
    #[inline]
    pub(crate) const fn squares_mut(&mut self) -> &mut [Square; Cell::COUNT] {
        &mut self.0
    }

    /// The cells whose squares are `wanted`, in reading order.
    pub(crate) fn find(
        &self,
        wanted: impl Fn(Square) -> bool + Copy,
    ) -> impl Iterator<Item = Cell> {
        const SIDE: usize = Cell::SIDE as usize;
        let (rows, _) = self.0.as_chunks::<SIDE>();
        // Most rows have none, and a test without a short cut takes a whole row at once.
        let has_any = move |row: &[Square; SIDE]| row.iter().fold(false, |any, &s| any | wanted(s));
        (0..Cell::SIDE)
            .zip(rows)
            .filter(move |(_, row)| has_any(row))
            .flat_map(|(y, _)| (0..Cell::SIDE).filter_map(move |x| Cell::new(x, y)))
            .filter(move |&cell| wanted(self[cell]))
    }
}

impl Index<Cell> for Map {
    type Output = Square;

    #[inline]
    fn index(&self, cell: Cell) -> &Square {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Map {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Square {
        &mut self.0[cell.index()]
    }
}

/// Lists all but the bare floor.
impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cells = self.find(|square| square != Square::EMPTY);
        f.debug_map().entries(cells.map(|cell| (cell, self[cell]))).finish()
    }
}
