//! The terrain, and what else each cell holds (L2.2).

use tile_core::{Cell, Direction, Tile};

use crate::terrain::flipped;

#[derive(Clone, Copy)]
pub(crate) struct Map {
    /// Toggle walls stay as they were put here, so that flipping them all is one store.
    terrain: [Tile; Cell::COUNT],
    bits: [u8; Cell::COUNT],
    /// Whether every toggle wall is the opposite of what `terrain` says.
    toggled: bool,
    /// What `toggled` will be after the next upkeep.
    toggled_next: bool,
}

const CLAIM: u8 = 1;
const EFFECT_MARK: u8 = 2;

impl Map {
    /// Nothing but floor.
    pub(crate) const FLOOR: Self =
        Self { terrain: [Tile::FLOOR; _], bits: [0; _], toggled: false, toggled_next: false };

    /// A cell's terrain, for rules that do not ask whether a toggle wall is open.
    #[inline]
    pub(crate) const fn terrain(&self, cell: Cell) -> Tile {
        self.terrain[cell.index()]
    }

    /// A cell's terrain as a player sees it.
    #[inline]
    pub(crate) const fn visible_terrain(&self, cell: Cell) -> Tile {
        if self.toggled { flipped(self.terrain(cell)) } else { self.terrain(cell) }
    }

    /// Whether a test takes each toggle wall for the opposite of its [`terrain`](Self::terrain).
    #[inline]
    pub(crate) const fn tests_see_toggles_flipped(&self) -> bool {
        self.toggled_next
    }

    pub(crate) const fn is_toggle_pending(&self) -> bool {
        self.toggled != self.toggled_next
    }

    /// L12.2.
    pub(crate) const fn invert_toggle_pending(&mut self) {
        self.toggled_next = !self.toggled_next;
    }

    /// L5.1, step 5.
    #[inline]
    pub(crate) const fn flip_toggles_if_pending(&mut self) {
        self.toggled = self.toggled_next;
    }

    #[inline]
    pub(crate) const fn set_terrain(&mut self, cell: Cell, tile: Tile) {
        self.terrain[cell.index()] = tile;
    }

    /// Scans the whole map, so it is not for use within a tick.
    pub(crate) fn cells_of(&self, tile: Tile) -> impl Iterator<Item = Cell> {
        Cell::all().filter(move |&cell| self.terrain(cell) == tile)
    }

    #[inline]
    pub(crate) const fn is_claimed(&self, cell: Cell) -> bool {
        self.bits[cell.index()] & CLAIM != 0
    }

    #[inline]
    pub(crate) const fn claim(&mut self, cell: Cell) {
        self.bits[cell.index()] |= CLAIM;
    }

    #[inline]
    pub(crate) const fn clear_claim(&mut self, cell: Cell) {
        self.bits[cell.index()] &= !CLAIM;
    }

    #[inline]
    pub(crate) const fn has_effect_mark(&self, cell: Cell) -> bool {
        self.bits[cell.index()] & EFFECT_MARK != 0
    }

    #[inline]
    pub(crate) const fn set_effect_mark(&mut self, cell: Cell) {
        self.bits[cell.index()] |= EFFECT_MARK;
    }

    #[inline]
    pub(crate) const fn clear_effect_mark(&mut self, cell: Cell) {
        self.bits[cell.index()] &= !EFFECT_MARK;
    }
}

/// [`Cell::neighbour`], from a table.
#[inline(always)]
pub(crate) fn neighbour(cell: Cell, direction: Direction) -> Option<Cell> {
    static NEIGHBOURS: [[Option<Cell>; 4]; Cell::COUNT] = {
        let mut table = [[None; _]; _];
        let mut n = 0;
        while let Some(cell) = Cell::from_index(n / 4) {
            table[n / 4][n % 4] = cell.neighbour(Direction::ALL[n % 4]);
            n += 1;
        }
        table
    };
    NEIGHBOURS[cell.index()][direction.index()]
}

/// The cell whose index is one step from `cell`'s, with no regard for the west and east edges.
#[inline]
pub(crate) fn step_by_index(cell: Cell, direction: Direction) -> Option<Cell> {
    let (dx, dy) = direction.delta();
    let step = isize::from(dx) + isize::from(dy) * isize::from(Cell::SIDE);
    Cell::from_index(cell.index().wrapping_add_signed(step))
}
