//! What a schematic knows of each square.

use std::{iter, mem};

use chickens_sim::{Block, Control, Direction, Grid, PipeColour, Pos, Size};

/// What is shown at the centre of a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dot {
    Relay,
    Supply,
    DeadEnd,
    Warp,
    /// Something that the player clicks.
    Control,
    Probe,
    /// Where fowl start or get home.
    Coop,
}

/// A square. A level has a million of them, so it is kept to eight bytes.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cell {
    /// Four bits for each exit: the number of its pipe's colour.
    colours: u32,
    /// A bit for each exit that it has.
    exits: u8,
    /// A bit for each exit that a stream goes through.
    lit: u8,
    pub(super) dot: Option<Dot>,
    /// One more than the number of the colour that it glows in, or 0.
    pub(super) glow: u8,
}

impl Cell {
    fn of(grid: &Grid, pos: Pos, block: &Block) -> Self {
        let mut cell = Self { dot: dot(block), ..Self::default() };
        for exit in block.exits().iter() {
            // A line keeps its colour as far as the centre of the block that it runs into.
            let across = || colour_at(grid.meeting(pos, exit)?.1, exit.opposite());
            let colour = colour_at(block, exit).or_else(across).unwrap_or_default();
            cell.colours |= u32::from(colour.number()) << (4 * exit as u8);
            cell.exits |= 1 << exit as u8;
        }
        cell
    }

    /// The place of each exit in [`Direction::ALL`], its colour's number, and whether it is lit.
    pub(super) fn lines(self) -> impl Iterator<Item = (usize, usize, bool)> {
        ones(self.exits.into())
            .map(move |exit| (exit, self.colour(exit).into(), self.lit >> exit & 1 == 1))
    }

    fn colour(self, exit: usize) -> u8 {
        (self.colours >> (4 * exit)).to_le_bytes()[0] & 7
    }
}

fn colour_at(block: &Block, exit: Direction) -> Option<PipeColour> {
    let Block::Pipes(layers) = block else { return None };
    Some(layers.through(exit)?.1.colour)
}

fn dot(block: &Block) -> Option<Dot> {
    Some(match block {
        Block::Pipes(layers) if layers.iter().any(|pipe| pipe.probe.is_some()) => Dot::Probe,
        Block::Interchange(it) if matches!(it.control, Control::Nearby(_)) => Dot::Relay,
        Block::Interchange(it) if matches!(it.control, Control::Player(_)) => Dot::Control,
        Block::Delay { .. } => Dot::Control,
        Block::EggSupply(_) => Dot::Supply,
        Block::DeadEnd { .. } => Dot::DeadEnd,
        Block::Warp { .. } => Dot::Warp,
        Block::FowlSupply { .. } | Block::Exit { .. } => Dot::Coop,
        _ => return None,
    })
}

/// The places of the bits that are set, the lowest first.
fn ones(bits: u64) -> impl Iterator<Item = usize> {
    let rests = iter::successors(Some(bits), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

/// A level's squares in reading order, inside a border of empty ones.
#[derive(Clone, Debug)]
pub(super) struct Cells {
    size: Size,
    all: Vec<Cell>,
    /// A bit for each, which is set while it has to be drawn again.
    stale: Vec<u64>,
}

impl Cells {
    pub(super) fn of(grid: &Grid) -> Self {
        let size = grid.size();
        let count = usize::from(size.width() + 2) * usize::from(size.height() + 2);
        let mut cells =
            Self { size, all: vec![Cell::default(); count], stale: vec![0; count.div_ceil(64)] };
        for (pos, block) in grid.blocks() {
            let index = cells.index(pos);
            cells.all[index] = Cell::of(grid, pos, block);
        }
        cells
    }

    pub(super) const fn size(&self) -> Size {
        self.size
    }

    /// The three rows of three squares that have `pos` in their middle.
    #[inline]
    pub(super) fn around(&self, pos: Pos) -> [&[Cell]; 3] {
        self.rows_around(self.index(pos)).map(|first| &self.all[first..first + 3])
    }

    /// Lights both halves of a link, or puts them out.
    pub(super) fn light(&mut self, pos: Pos, exit: Direction, is_lit: bool) {
        self.light_half(pos, exit, is_lit);
        if let Some(across) = pos.neighbour(exit) {
            self.light_half(across, exit.opposite(), is_lit);
        }
    }

    /// The squares whose look has changed since the last call, in reading order. They include some
    /// just past the level's right and bottom edges.
    pub(super) fn take_stale(&mut self) -> impl Iterator<Item = Pos> + use<> {
        let (stride, fresh) = (self.stride(), vec![0; self.stale.len()]);
        let words = mem::replace(&mut self.stale, fresh).into_iter().enumerate();
        let indices = words.flat_map(|(word, bits)| ones(bits).map(move |bit| 64 * word + bit));
        let inside = |part: usize| u16::try_from(part.checked_sub(1)?).ok();
        indices.filter_map(move |index| {
            Some(Pos::new(inside(index % stride)?, inside(index / stride)?))
        })
    }

    fn light_half(&mut self, pos: Pos, exit: Direction, is_lit: bool) {
        if !self.size.contains(pos) {
            return;
        }
        let (index, bit) = (self.index(pos), 1 << exit as u8);
        let cell = &mut self.all[index];
        cell.lit = cell.exits & if is_lit { cell.lit | bit } else { cell.lit & !bit };
        let glow = ones(cell.lit.into()).next().map_or(0, |exit| 1 + cell.colour(exit));
        if mem::replace(&mut cell.glow, glow) == glow {
            self.spoil(index);
        } else {
            for first in self.rows_around(index) {
                (first..first + 3).for_each(|index| self.spoil(index));
            }
        }
    }

    fn spoil(&mut self, index: usize) {
        self.stale[index / 64] |= 1 << (index % 64);
    }

    fn rows_around(&self, index: usize) -> [usize; 3] {
        [index - 1 - self.stride(), index - 1, index - 1 + self.stride()]
    }

    fn index(&self, pos: Pos) -> usize {
        usize::from(pos.y + 1) * self.stride() + usize::from(pos.x + 1)
    }

    fn stride(&self) -> usize {
        usize::from(self.size.width() + 2)
    }
}
