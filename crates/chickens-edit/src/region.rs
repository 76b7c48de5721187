//! A selection of squares.

use chickens_sim::{Grid, Pos, Rect, Size, Transform};

/// Any shape of squares, as the rectangles that make it up. They may overlap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Region(Vec<Rect>);

/// The rectangle that has these two squares at opposite corners.
pub(crate) fn spanning(one: Pos, other: Pos) -> Rect {
    let origin = Pos::new(one.x.min(other.x), one.y.min(other.y));
    Rect::new(origin, one.x.abs_diff(other.x) + 1, one.y.abs_diff(other.y) + 1)
}

pub(crate) const fn whole(size: Size) -> Rect {
    Rect::new(Pos::new(0, 0), size.width(), size.height())
}

const fn far_corner(rect: Rect) -> Pos {
    Pos::new(rect.origin.x + rect.width - 1, rect.origin.y + rect.height - 1)
}

impl From<Rect> for Region {
    fn from(rect: Rect) -> Self {
        let mut region = Self::default();
        region.add(rect);
        region
    }
}

impl Region {
    /// Adds the squares of `rect` that a level can have.
    pub fn add(&mut self, rect: Rect) {
        let room = |from: u16, side: u16| side.min(Size::MAX_SIDE.saturating_sub(from));
        let (width, height) = (room(rect.origin.x, rect.width), room(rect.origin.y, rect.height));
        if width > 0 && height > 0 {
            self.0.push(Rect::new(rect.origin, width, height));
        }
    }

    /// The rectangles that it is made of.
    pub fn rects(&self) -> &[Rect] {
        &self.0
    }

    /// Whether it has no squares.
    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether `pos` is one of its squares.
    pub fn contains(&self, pos: Pos) -> bool {
        self.0.iter().any(|rect| rect.contains(pos))
    }

    /// The least rectangle that holds it, unless it is empty.
    pub fn bounds(&self) -> Option<Rect> {
        self.0.iter().copied().reduce(|all, rect| {
            let (near, far) = ([all.origin, rect.origin], [all, rect].map(far_corner));
            let origin = Pos::new(near[0].x.min(near[1].x), near[0].y.min(near[1].y));
            spanning(origin, Pos::new(far[0].x.max(far[1].x), far[0].y.max(far[1].y)))
        })
    }

    /// Its one square, if it has just one.
    pub fn only_square(&self) -> Option<Pos> {
        self.bounds().filter(|rect| (rect.width, rect.height) == (1, 1)).map(|rect| rect.origin)
    }

    /// Where `grid` has a block in it, in reading order.
    pub(crate) fn occupied(&self, grid: &Grid) -> Vec<Pos> {
        let blocks = self.0.iter().flat_map(|&rect| grid.blocks_in(rect));
        let mut occupied: Vec<_> = blocks.map(|(pos, _)| pos).collect();
        occupied.sort_unstable();
        occupied.dedup();
        occupied
    }

    /// The same shape, mirrored or turned if asked, with the top left of its bounds at `origin`.
    pub(crate) fn moved(&self, origin: Pos, transform: Option<Transform>) -> Self {
        let Some(bounds) = self.bounds() else { return Self::default() };
        let (right, bottom) = (bounds.width - 1, bounds.height - 1);
        let moved = |pos: Pos| {
            let (x, y) = (pos.x - bounds.origin.x, pos.y - bounds.origin.y);
            let (x, y) = match transform {
                None => (x, y),
                Some(Transform::TurnClockwise) => (bottom - y, x),
                Some(Transform::TurnAnticlockwise) => (y, right - x),
                Some(Transform::MirrorLeftRight) => (right - x, y),
                Some(Transform::MirrorTopBottom) => (x, bottom - y),
            };
            Pos::new(origin.x + x, origin.y + y)
        };
        Self(self.0.iter().map(|&it| spanning(moved(it.origin), moved(far_corner(it)))).collect())
    }

    /// Drops the rectangles that reach outside a level of this size.
    pub(crate) fn keep_within(&mut self, size: Size) {
        self.0.retain(|&rect| size.contains(far_corner(rect)));
    }
}
