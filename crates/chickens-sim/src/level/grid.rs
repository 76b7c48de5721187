//! The blocks of a level, and the corners between them (C2.4).

use alloc::{
    collections::{BTreeMap, BTreeSet},
    vec::Vec,
};

use serde::{Deserialize, Serialize};

use super::squares::Squares;
use crate::{Block, Direction, Layer, PipeColour, Pos, Rect, Size, Transform, names::named_enum};

/// A rectangle of blocks: a level's, or a clip of one. Empty squares take no memory.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Grid {
    size: Size,
    blocks: Squares,
    /// The corners at which the rising diagonal is on top.
    rising: BTreeSet<Corner>,
}

/// A point where four blocks meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Corner {
    /// The block whose bottom right corner it is.
    pub south_east_of: Pos,
}

impl Corner {
    /// The corner that the exit of the block at `pos` passes through, unless that is an edge exit
    /// or leads off the top or the left of the level.
    pub fn of(pos: Pos, exit: Direction) -> Option<Self> {
        let across = pos.neighbour(exit).filter(|_| exit.is_diagonal())?;
        Some(Self { south_east_of: Pos::new(pos.x.min(across.x), pos.y.min(across.y)) })
    }
}

named_enum! {
    /// One of the two ways through a [`Corner`].
    pub enum Diagonal {
        /// From north-west to south-east. It is on top unless a level says otherwise.
        Falling = "falling",
        /// From south-west to north-east.
        Rising = "rising",
    }
}

impl Diagonal {
    /// The diagonal that a corner exit lies on.
    pub const fn through(exit: Direction) -> Option<Self> {
        match exit {
            Direction::NorthWest | Direction::SouthEast => Some(Self::Falling),
            Direction::NorthEast | Direction::SouthWest => Some(Self::Rising),
            _ => None,
        }
    }

    /// The diagonal that crosses this one.
    pub const fn other(self) -> Self {
        match self {
            Self::Falling => Self::Rising,
            Self::Rising => Self::Falling,
        }
    }
}

/// A "missing corner": the piece of a neighbours' diagonal that overhangs a block (C2.4).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Overhang {
    /// The corner of the block that it covers.
    pub corner: Direction,
    /// How many of the block's layers are drawn beneath it, from 0 to 4.
    pub half_level: u8,
    /// The colour of the pipe that it is part of.
    pub colour: PipeColour,
}

/// A place that is not in the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{pos} is outside the level, which is {size}")]
#[non_exhaustive]
pub struct Outside {
    /// The place.
    pub pos: Pos,
    /// The size of the grid.
    pub size: Size,
}

impl Grid {
    /// An empty grid.
    pub const fn new(size: Size) -> Self {
        Self { size, blocks: Squares::new(), rising: BTreeSet::new() }
    }

    /// The width and height.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The block at `pos`.
    pub fn get(&self, pos: Pos) -> Option<&Block> {
        self.blocks.get(pos)
    }

    /// The block at `pos`, to change.
    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut Block> {
        self.blocks.get_mut(pos)
    }

    /// Puts `block` at `pos`, and returns what was there.
    ///
    /// # Errors
    /// If `pos` is outside the grid.
    pub fn insert(&mut self, pos: Pos, block: Block) -> Result<Option<Block>, Outside> {
        self.require(pos)?;
        Ok(self.blocks.insert(pos, block))
    }

    /// Takes away the block at `pos`.
    pub fn remove(&mut self, pos: Pos) -> Option<Block> {
        self.blocks.remove(pos)
    }

    /// Every block, in reading order.
    pub fn blocks(&self) -> impl ExactSizeIterator<Item = (Pos, &Block)> {
        self.blocks.iter()
    }

    /// The blocks in `rect`, in reading order.
    pub fn blocks_in(&self, rect: Rect) -> impl Iterator<Item = (Pos, &Block)> {
        rect.rows(self.size.height()).flat_map(move |y| self.blocks.row(y, rect.columns()))
    }

    /// The neighbour whose pipe meets `exit` of the block at `pos`.
    pub fn meeting(&self, pos: Pos, exit: Direction) -> Option<(Pos, &Block)> {
        let across = pos.neighbour(exit)?;
        let block = self.get(across)?;
        block.exits().contains(exit.opposite()).then_some((across, block))
    }

    /// Which diagonal is on top, should two cross at `corner`.
    pub fn on_top(&self, corner: Corner) -> Diagonal {
        if self.rising.contains(&corner) { Diagonal::Rising } else { Diagonal::Falling }
    }

    /// Puts `diagonal` on top at `corner`.
    ///
    /// # Errors
    /// If one of the corner's four blocks is outside the grid.
    pub fn set_on_top(&mut self, corner: Corner, diagonal: Diagonal) -> Result<(), Outside> {
        self.require_corner(corner)?;
        match diagonal {
            Diagonal::Rising => self.rising.insert(corner),
            Diagonal::Falling => self.rising.remove(&corner),
        };
        Ok(())
    }

    /// The pieces of diagonals that overhang the square at `pos`, which may be empty.
    pub fn overhangs(&self, pos: Pos) -> impl Iterator<Item = Overhang> {
        Direction::ALL.iter().filter_map(move |&corner| {
            let own = Diagonal::through(corner)?;
            // Either of the two neighbours beside this corner may send a pipe through it.
            let (block, exit) = [(7, 2), (1, 6)].into_iter().find_map(|(beside, across)| {
                let block = self.get(pos.neighbour(corner.clockwise(beside))?)?;
                let exit = corner.clockwise(across);
                block.exits().contains(exit).then_some((block, exit))
            })?;
            let beneath = Corner::of(pos, corner).is_some_and(|at| self.on_top(at) == own);
            let half_level = match self.get(pos).and_then(|block| block.layer_through(corner)) {
                Some(Layer::Pipe(layer)) => layer + u8::from(!beneath),
                Some(Layer::Sense) => u8::from(!beneath),
                None => 0,
            };
            let colour = block.pipe_through(exit).map(|(_, pipe)| pipe.colour).unwrap_or_default();
            Some(Overhang { corner, half_level, colour })
        })
    }

    /// Where there are blocks that a grid of `size` has no room for, in reading order.
    pub fn beyond(&self, size: Size) -> impl Iterator<Item = Pos> {
        let right = Rect::new(Pos::new(size.width(), 0), Size::MAX_SIDE, size.height());
        let below = Rect::new(Pos::new(0, size.height()), Size::MAX_SIDE, Size::MAX_SIDE);
        self.blocks_in(right).chain(self.blocks_in(below)).map(|(pos, _)| pos)
    }

    /// Changes the size, keeping the top left corner and dropping what no longer fits.
    pub fn resize(&mut self, size: Size) {
        let cut: Vec<_> = self.beyond(size).collect();
        for pos in cut {
            self.blocks.remove(pos);
        }
        self.size = size;
        self.rising.retain(|corner| size.contains(far_block(*corner)));
    }

    /// The whole grid mirrored or turned.
    pub fn transformed(&self, transform: Transform) -> Self {
        let (right, bottom) = (self.size.width() - 1, self.size.height() - 1);
        let moved = |Pos { x, y }| match transform {
            Transform::TurnClockwise => Pos::new(bottom - y, x),
            Transform::TurnAnticlockwise => Pos::new(y, right - x),
            Transform::MirrorLeftRight => Pos::new(right - x, y),
            Transform::MirrorTopBottom => Pos::new(x, bottom - y),
        };
        let size = match transform {
            Transform::TurnClockwise | Transform::TurnAnticlockwise => self.size.turned(),
            Transform::MirrorLeftRight | Transform::MirrorTopBottom => self.size,
        };
        // Every transform swaps the diagonals. Where none cross, the stored order is only carried.
        let crossings: BTreeSet<_> = self.crossings().collect();
        let rising = self.rising.symmetric_difference(&crossings).filter_map(|corner| {
            Corner::of(moved(corner.south_east_of), Direction::SouthEast.transformed(transform))
        });
        let blocks = self.blocks().map(|(pos, block)| (moved(pos), block.transformed(transform)));
        Self { size, blocks: blocks.collect(), rising: rising.collect() }
    }

    /// Whether both diagonals reach `corner`, so that it matters which is on top.
    pub fn is_crossing(&self, corner: Corner) -> bool {
        let reaches = |exit: Direction, right: u16, down: u16| {
            let Pos { x, y } = corner.south_east_of;
            let pos = Pos::new(x.saturating_add(right), y.saturating_add(down));
            self.get(pos).is_some_and(|block| block.exits().contains(exit))
        };
        (reaches(Direction::SouthEast, 0, 0) || reaches(Direction::NorthWest, 1, 1))
            && (reaches(Direction::SouthWest, 1, 0) || reaches(Direction::NorthEast, 0, 1))
            && self.require_corner(corner).is_ok()
    }

    /// The corners that both diagonals pass through.
    fn crossings(&self) -> impl Iterator<Item = Corner> {
        self.blocks()
            .flat_map(|(pos, block)| block.exits().iter().map(move |exit| (pos, exit)))
            .filter_map(|(pos, exit)| Corner::of(pos, exit))
            .filter(|&corner| self.is_crossing(corner))
    }

    /// The corners at which the rising diagonal is on top, in reading order.
    pub fn rising_corners(&self) -> impl Iterator<Item = Corner> {
        self.rising.iter().copied()
    }

    fn require(&self, pos: Pos) -> Result<(), Outside> {
        if self.size.contains(pos) { Ok(()) } else { Err(Outside { pos, size: self.size }) }
    }

    fn require_corner(&self, corner: Corner) -> Result<(), Outside> {
        self.require(far_block(corner))
    }
}

/// The block whose top left corner is `corner`.
fn far_block(Corner { south_east_of: Pos { x, y } }: Corner) -> Pos {
    Pos::new(x.saturating_add(1), y.saturating_add(1))
}

#[derive(Deserialize)]
struct Unchecked {
    size: Size,
    blocks: BTreeMap<Pos, Block>,
    rising: Vec<Corner>,
}

impl TryFrom<Unchecked> for Grid {
    type Error = Outside;

    fn try_from(Unchecked { size, blocks, rising }: Unchecked) -> Result<Self, Outside> {
        let mut grid = Self { rising: rising.into_iter().collect(), ..Self::new(size) };
        for (pos, block) in blocks {
            grid.insert(pos, block)?;
        }
        grid.rising.iter().try_for_each(|corner| grid.require_corner(*corner))?;
        Ok(grid)
    }
}
