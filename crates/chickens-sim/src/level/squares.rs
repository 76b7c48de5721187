//! The squares of a grid that hold a block.

use alloc::vec::Vec;
use core::{fmt, iter, mem, ops::Range};

use serde::{Serialize, Serializer};

use crate::{Block, Pos};

/// The columns of one strip.
const WIDTH: u16 = 64;

/// A map from places to blocks. Finding or changing one costs the same whatever the size of the
/// level, and empty squares take next to no memory.
#[derive(Clone, Default)]
pub(super) struct Squares {
    /// Each list reaches only as far as it has ever had a block.
    rows: Vec<Vec<Strip>>,
    count: usize,
}

#[derive(Clone, Default)]
struct Strip {
    /// A bit for each column that has a block.
    taken: u64,
    /// Those blocks, from the left.
    blocks: Vec<Block>,
}

const fn bit(x: u16) -> u64 {
    1 << (x % WIDTH)
}

impl Strip {
    /// Where the block of column `x` is, or where it would go.
    const fn find(&self, x: u16) -> Result<usize, usize> {
        let index = (self.taken & (bit(x) - 1)).count_ones() as usize;
        if self.taken & bit(x) == 0 { Err(index) } else { Ok(index) }
    }

    /// Its blocks from column `x` on, with their columns.
    fn onwards(&self, x: u16) -> impl Iterator<Item = (u16, &Block)> {
        let (Ok(first) | Err(first)) = self.find(x);
        let mut left = self.taken & !(bit(x) - 1);
        let columns = iter::from_fn(move || {
            let column = u16::try_from(left.trailing_zeros()).ok()?;
            left &= left.checked_sub(1)?;
            Some(x - x % WIDTH + column)
        });
        columns.zip(&self.blocks[first..])
    }
}

fn grown_to<T: Default>(list: &mut Vec<T>, index: u16) -> &mut T {
    let index = usize::from(index);
    if list.len() <= index {
        list.resize_with(index + 1, T::default);
    }
    &mut list[index]
}

impl Squares {
    pub(super) const fn new() -> Self {
        Self { rows: Vec::new(), count: 0 }
    }

    fn strip(&self, Pos { x, y }: Pos) -> Option<&Strip> {
        self.rows.get(usize::from(y))?.get(usize::from(x / WIDTH))
    }

    fn strip_mut(&mut self, Pos { x, y }: Pos) -> Option<&mut Strip> {
        self.rows.get_mut(usize::from(y))?.get_mut(usize::from(x / WIDTH))
    }

    pub(super) fn get(&self, pos: Pos) -> Option<&Block> {
        let strip = self.strip(pos)?;
        strip.blocks.get(strip.find(pos.x).ok()?)
    }

    pub(super) fn get_mut(&mut self, pos: Pos) -> Option<&mut Block> {
        let strip = self.strip_mut(pos)?;
        let index = strip.find(pos.x).ok()?;
        strip.blocks.get_mut(index)
    }

    pub(super) fn insert(&mut self, pos: Pos, block: Block) -> Option<Block> {
        let strip = grown_to(grown_to(&mut self.rows, pos.y), pos.x / WIDTH);
        match strip.find(pos.x) {
            Ok(index) => Some(mem::replace(&mut strip.blocks[index], block)),
            Err(index) => {
                strip.blocks.insert(index, block);
                strip.taken |= bit(pos.x);
                self.count += 1;
                None
            }
        }
    }

    pub(super) fn remove(&mut self, pos: Pos) -> Option<Block> {
        let strip = self.strip_mut(pos)?;
        let block = strip.blocks.remove(strip.find(pos.x).ok()?);
        strip.taken &= !bit(pos.x);
        self.count -= 1;
        Some(block)
    }

    /// The blocks in these columns of row `y`, from the left.
    pub(super) fn row(&self, y: u16, columns: Range<u16>) -> impl Iterator<Item = (Pos, &Block)> {
        let Range { start, end } = columns;
        let strips = self.rows.get(usize::from(y)).map_or(&[][..], Vec::as_slice);
        (strips.iter().zip(0..end.div_ceil(WIDTH)).skip((start / WIDTH).into()))
            .flat_map(move |(strip, number)| strip.onwards(start.max(number * WIDTH)))
            .take_while(move |&(x, _)| x < end)
            .map(move |(x, block)| (Pos::new(x, y), block))
    }

    /// Every block, in reading order.
    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = (Pos, &Block)> {
        let rows = (0..=u16::MAX).take(self.rows.len());
        Counted { blocks: rows.flat_map(|y| self.row(y, 0..u16::MAX)), left: self.count }
    }
}

/// An iterator whose length is known.
struct Counted<I> {
    blocks: I,
    left: usize,
}

impl<I: Iterator> Iterator for Counted<I> {
    type Item = I::Item;

    fn next(&mut self) -> Option<I::Item> {
        self.left = self.left.checked_sub(1)?;
        self.blocks.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl<I: Iterator> ExactSizeIterator for Counted<I> {}

impl FromIterator<(Pos, Block)> for Squares {
    fn from_iter<I: IntoIterator<Item = (Pos, Block)>>(blocks: I) -> Self {
        let mut squares = Self::new();
        for (pos, block) in blocks {
            squares.insert(pos, block);
        }
        squares
    }
}

impl PartialEq for Squares {
    fn eq(&self, other: &Self) -> bool {
        self.count == other.count && self.iter().eq(other.iter())
    }
}

impl Eq for Squares {}

impl fmt::Debug for Squares {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

/// As a map in reading order, so that no stored file or digest depends on the strips.
impl Serialize for Squares {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}
