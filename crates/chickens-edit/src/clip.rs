//! Blocks of blocks: copying, pasting, moving, mirroring and turning them.

use std::collections::BTreeMap;

use chickens_sim::{Block, Corner, Diagonal, Draft, Grid, Pos, Rect, Size, Transform};

use crate::{Document, Refusal, Region};

/// A rectangle of blocks that has been lifted out of a level. It is carried as a small level,
/// whose title is its name and whose colours are those it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip(Draft);

impl From<Draft> for Clip {
    fn from(draft: Draft) -> Self {
        Self(draft)
    }
}

impl Clip {
    /// Its blocks.
    pub const fn grid(&self) -> &Grid {
        &self.0.grid
    }

    /// The clip as a level, to draw, to keep or to share.
    pub const fn draft(&self) -> &Draft {
        &self.0
    }

    /// The clip mirrored or turned.
    pub fn transformed(&self, transform: Transform) -> Self {
        Self(self.0.with_grid(self.grid().transformed(transform)))
    }

    /// The squares that it covers with its top left as near to `origin` as a level of `size` allows.
    ///
    /// # Errors
    /// If it is wider or higher than the level.
    pub fn footprint(&self, origin: Pos, size: Size) -> Result<Rect, Refusal> {
        let own = self.grid().size();
        let spare =
            size.width().checked_sub(own.width()).zip(size.height().checked_sub(own.height()));
        let (right, down) = spare.ok_or(Refusal::DoesNotFit(own))?;
        Ok(Rect::new(Pos::new(origin.x.min(right), origin.y.min(down)), own.width(), own.height()))
    }
}

/// The corners that the diagonals of the blocks in `grid` pass through, between its own squares.
fn crossings(grid: &Grid) -> impl Iterator<Item = Corner> {
    let corners = grid.blocks().flat_map(|(pos, block)| {
        block.exits().iter().filter_map(move |exit| Corner::of(pos, exit))
    });
    corners.filter(|&corner| grid.is_crossing(corner))
}

const fn shifted(pos: Pos, by: Pos) -> Pos {
    Pos::new(pos.x + by.x, pos.y + by.y)
}

impl Document {
    /// A copy of the blocks in `region`, in a clip the size of its bounds.
    ///
    /// # Errors
    /// If the region is empty.
    pub fn copy(&self, region: &Region) -> Result<Clip, Refusal> {
        let Rect { origin, width, height } = region.bounds().ok_or(Refusal::NoSelection)?;
        let mut grid = Grid::new(Size::new(width, height).ok_or(Refusal::Outside)?);
        for (pos, block) in region.rects().iter().flat_map(|&rect| self.grid().blocks_in(rect)) {
            let within = Pos::new(pos.x - origin.x, pos.y - origin.y);
            grid.insert(within, block.clone()).map_err(|_| Refusal::Outside)?;
        }
        for corner in crossings(&grid).collect::<Vec<_>>() {
            let original = Corner { south_east_of: shifted(corner.south_east_of, origin) };
            grid.set_on_top(corner, self.grid().on_top(original)).map_err(|_| Refusal::Outside)?;
        }
        let (level, mut clip) = (self.sheet().draft(), Draft::default());
        (clip.grid, clip.scheme, clip.players) = (grid, level.scheme, level.players);
        Ok(Clip(clip))
    }

    /// Erases the blocks in `region`.
    pub fn clear(&mut self, region: &Region) {
        for pos in region.occupied(self.grid()) {
            self.erase(pos);
        }
    }

    /// Puts `clip` down with its top left at `origin`, or as near as fits, and gives the squares
    /// that it covers. If it is `opaque`, its empty squares erase what they land on. Warps whose
    /// number the level needs for others get a new one, so twins stay twins. If both have an
    /// object limit, as a logic part does, the level's grows by the clip's (C7). The default limit
    /// needs no help, since it grows with the level.
    ///
    /// # Errors
    /// If it is wider or higher than the level.
    pub fn paste(&mut self, clip: &Clip, origin: Pos, opaque: bool) -> Result<Rect, Refusal> {
        let footprint = clip.footprint(origin, self.grid().size())?;
        let origin = footprint.origin;
        if opaque {
            self.clear(&footprint.into());
        }
        let numbers = self.warp_numbers(clip);
        for (pos, block) in clip.grid().blocks() {
            let mut block = block.clone();
            if let Block::Warp { pair, .. } = &mut block {
                *pair = numbers.get(pair).copied().unwrap_or(*pair);
            }
            self.set_block(shifted(pos, origin), Some(block))?;
        }
        for corner in crossings(clip.grid()) {
            let placed = Corner { south_east_of: shifted(corner.south_east_of, origin) };
            self.set_on_top(placed, clip.grid().on_top(corner));
        }
        self.make_room_for(clip);
        Ok(footprint)
    }

    fn make_room_for(&mut self, clip: &Clip) {
        if let (Some(own), Some(more)) = (self.sheet().draft().object_limit, clip.0.object_limit) {
            let mut settings = self.sheet().settings();
            settings.object_limit = Some(own.saturating_add(more).min(Draft::MAX_OBJECT_LIMIT));
            self.set_settings(&settings);
        }
    }

    /// New numbers for the warps of `clip` that would otherwise make three of a kind.
    fn warp_numbers(&self, clip: &Clip) -> BTreeMap<u32, u32> {
        let mut counts = BTreeMap::<u32, usize>::new();
        for (_, block) in clip.grid().blocks() {
            if let Block::Warp { pair, .. } = block {
                *counts.entry(*pair).or_default() += 1;
            }
        }
        let survey = self.sheet().survey();
        let clashing = counts.iter().filter(|&(&pair, count)| {
            let present = survey.warps(pair).take(2).count();
            present > 0 && present + count > 2
        });
        let unused = survey.unused_warps().filter(|pair| !counts.contains_key(pair));
        clashing.map(|(&pair, _)| pair).zip(unused).collect()
    }

    /// Moves the blocks of `region`, mirrored or turned if asked, so that the top left of its
    /// bounds is as near to `origin` as fits. It gives the region where it now is.
    ///
    /// # Errors
    /// If the region is empty, or does not fit in the level once it is turned.
    pub(crate) fn rearrange(
        &mut self,
        region: &Region,
        origin: Pos,
        transform: Option<Transform>,
    ) -> Result<Region, Refusal> {
        let lifted = self.copy(region)?;
        let clip = transform.map(|transform| lifted.transformed(transform));
        let clip = clip.as_ref().unwrap_or(&lifted);
        let origin = clip.footprint(origin, self.grid().size())?.origin;
        let target = region.moved(origin, transform);
        if transform.is_none() && target == *region {
            return Ok(target);
        }
        // The order of a crossing goes with it, and is not left behind on the empty corner.
        let from = region.bounds().map_or(origin, |bounds| bounds.origin);
        for corner in crossings(lifted.grid()) {
            let left = Corner { south_east_of: shifted(corner.south_east_of, from) };
            self.set_on_top(left, Diagonal::Falling);
        }
        self.clear(region);
        self.clear(&target);
        self.paste(clip, origin, false)?;
        Ok(target)
    }
}
