//! The terrain, and what else each cell holds (L2.2).

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use tile_core::{Cell, Direction, Directions, Layer, Tile};

use crate::{
    slot::Kind,
    terrain::{Entries, Spot},
};

const SIDE: usize = Cell::SIDE as usize;

/// All that a look depends on.
#[derive(Clone, Copy)]
pub(crate) struct Ways {
    /// With a spare row before and after, so that every cell has four neighbours to read. Toggle
    /// walls stay as they were put here, so that flipping them all is one store.
    spots: [Spot; SIDE + Cell::COUNT + SIDE],
    /// By kind. A pending toggle counts as made (L6.3).
    entries: &'static [&'static Entries; Kind::TABLE_LEN],
}

impl Ways {
    pub(crate) const FLOOR: Self =
        Self { spots: [Spot::new(Tile::FLOOR, false); _], entries: Entries::by_kind(false) };

    /// The directions from `cell` in which neither the neighbour's terrain nor a claim bars an actor
    /// of this kind (L6.3, L6.5). The edge is left to the caller.
    #[inline(always)]
    pub(crate) fn around(&self, kind: Kind, cell: Cell) -> Directions {
        let (entries, here) = (self.entries[kind as usize], SIDE + cell.index());
        let north = entries.way_in(self.spots[here - SIDE], Direction::North);
        let west = entries.way_in(self.spots[here - 1], Direction::West);
        let south = entries.way_in(self.spots[here + SIDE], Direction::South);
        let east = entries.way_in(self.spots[here + 1], Direction::East);
        north.union(west).union(south).union(east)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Map {
    pub(crate) ways: Ways,
    /// A bit for each cell of each row.
    effect_marks: [u32; SIDE],
    /// A bit for each row that has an effect mark.
    marked_rows: u32,
    /// Whether every toggle wall is the opposite of what `spots` says.
    toggled: bool,
    /// What `toggled` will be after the next upkeep.
    toggled_next: bool,
}

impl Map {
    /// Nothing but floor.
    pub(crate) const FLOOR: Self = Self {
        ways: Ways::FLOOR,
        effect_marks: [0; _],
        marked_rows: 0,
        toggled: false,
        toggled_next: false,
    };

    /// A cell's terrain and claim, for rules that do not ask whether a toggle wall is open.
    #[inline]
    pub(crate) const fn spot(&self, cell: Cell) -> Spot {
        self.ways.spots[SIDE + cell.index()]
    }

    #[inline]
    const fn spot_mut(&mut self, cell: Cell) -> &mut Spot {
        &mut self.ways.spots[SIDE + cell.index()]
    }

    /// The terrain of its [`spot`](Self::spot).
    #[inline]
    pub(crate) const fn terrain(&self, cell: Cell) -> Tile {
        self.spot(cell).tile()
    }

    /// A cell's terrain and claim, with toggle walls as a player sees them.
    #[inline]
    pub(crate) const fn visible_spot(&self, cell: Cell) -> Spot {
        if self.toggled { self.spot(cell).flipped() } else { self.spot(cell) }
    }

    /// Where an actor of this kind can go. A pending toggle counts as made (L6.3).
    #[inline(always)]
    pub(crate) fn entries(&self, kind: Kind) -> &'static Entries {
        self.ways.entries[kind as usize]
    }

    pub(crate) const fn is_toggle_pending(&self) -> bool {
        self.toggled != self.toggled_next
    }

    /// L12.2.
    pub(crate) const fn invert_toggle_pending(&mut self) {
        self.toggled_next = !self.toggled_next;
        self.ways.entries = Entries::by_kind(self.toggled_next);
    }

    /// L5.1, step 5.
    #[inline]
    pub(crate) const fn flip_toggles_if_pending(&mut self) {
        self.toggled = self.toggled_next;
    }

    /// In play, use [`Game::change_terrain`](crate::Game::change_terrain).
    #[inline]
    pub(crate) const fn set_terrain(&mut self, cell: Cell, tile: Tile) {
        *self.spot_mut(cell) = Spot::new(tile, self.is_claimed(cell));
    }

    /// Makes these tiles the terrain, with no claims.
    pub(crate) fn lay(&mut self, tiles: &Layer) {
        for (spot, &tile) in self.ways.spots[SIDE..].iter_mut().zip(tiles.tiles()) {
            *spot = Spot::new(tile, false);
        }
    }

    /// In reading order. This scans the whole map, so it is not for use within a tick.
    pub(crate) fn cells_of(&self, tile: Tile) -> Vec<Cell> {
        let (rows, _) = self.ways.spots[SIDE..][..Cell::COUNT].as_chunks::<SIDE>();
        let mut cells = Vec::new();
        for (y, row) in (0..).zip(rows) {
            // Most rows have none, and a test without a short cut takes a whole row at once.
            if row.iter().fold(false, |any, spot| any | spot.is(tile)) {
                let found = (0..).zip(row).filter(|(_, spot)| spot.is(tile));
                cells.extend(found.filter_map(|(x, _)| Cell::new(x, y)));
            }
        }
        cells
    }

    #[inline]
    pub(crate) const fn is_claimed(&self, cell: Cell) -> bool {
        self.spot(cell).is_claimed()
    }

    #[inline]
    pub(crate) const fn claim(&mut self, cell: Cell) {
        self.spot_mut(cell).set_claimed(true);
    }

    #[inline]
    pub(crate) const fn clear_claim(&mut self, cell: Cell) {
        self.spot_mut(cell).set_claimed(false);
    }

    #[inline]
    pub(crate) const fn has_effect_mark(&self, cell: Cell) -> bool {
        self.marked_rows != 0 && self.effect_marks[cell.y() as usize] >> cell.x() & 1 != 0
    }

    #[inline]
    pub(crate) const fn has_any_effect_mark(&self) -> bool {
        self.marked_rows != 0
    }

    /// Whether a neighbour has an effect mark. Across an edge it may say so falsely.
    #[inline(always)]
    pub(crate) fn has_effect_mark_near(&self, cell: Cell) -> bool {
        let rows_around = 0b111u32.rotate_right(1).rotate_left(cell.y().into());
        self.marked_rows & rows_around != 0
            && Direction::ALL
                .into_iter()
                .any(|way| self.has_effect_mark(cell.wrapping_neighbour(way)))
    }

    pub(crate) const fn set_effect_mark(&mut self, cell: Cell) {
        self.effect_marks[cell.y() as usize] |= 1 << cell.x();
        self.marked_rows |= 1 << cell.y();
    }

    pub(crate) const fn clear_effect_mark(&mut self, cell: Cell) {
        self.effect_marks[cell.y() as usize] &= !(1 << cell.x());
        if self.effect_marks[cell.y() as usize] == 0 {
            self.marked_rows &= !(1 << cell.y());
        }
    }
}

/// By what a snapshot would hold, however the toggle walls came to be as they are.
impl Hash for Map {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let mut bytes = [0; Cell::COUNT];
        let pairs = bytes.iter_mut().zip(&self.ways.spots[SIDE..]);
        if self.toggled {
            pairs.for_each(|(byte, spot)| *byte = spot.flipped().to_byte());
        } else {
            pairs.for_each(|(byte, spot)| *byte = spot.to_byte());
        }
        hasher.write(&bytes);
        (self.is_toggle_pending(), self.has_any_effect_mark().then_some(&self.effect_marks))
            .hash(hasher);
    }
}

/// The cell whose index is one step from `cell`'s, with no regard for the west and east edges.
#[inline]
pub(crate) fn step_by_index(cell: Cell, direction: Direction) -> Option<Cell> {
    const STEPS: [isize; 4] = [-SIDE.cast_signed(), -1, SIDE.cast_signed(), 1];
    Cell::from_index(cell.index().wrapping_add_signed(STEPS[direction.index()]))
}
