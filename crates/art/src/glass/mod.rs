//! The glass pipes of Chickens: the [`Route`] that each takes through its block, and its picture.
//!
//! Places are in blocks from the centre of the block, with x to the right and y downwards.

mod layout;
mod route;
mod shading;

use chickens_sim::Direction;
pub use layout::{pieces, spot_between, spot_of, tint_at};
pub use route::{Route, Spot};

use self::route::{Nearest, Polyline};
use crate::Picture;

/// Red, green and blue, in sRGB.
pub type Tint = [u8; 3];

/// How thick the glass looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Finish {
    /// An ordinary pipe.
    Clear,
    /// Not glass but a bright rail, to go under the objects: the way that an interchange is set to.
    Rail,
    /// The way that an interchange is not set to.
    Faint,
}

/// One block's length of pipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glass {
    route: Route,
    finish: Finish,
    tint: Tint,
    /// The tints of the pipes that it meets, where the route starts and where it ends.
    beyond: [Tint; 2],
}

impl Glass {
    /// A clear pipe of one tint.
    pub const fn new(route: Route, tint: Tint) -> Self {
        Self { route, finish: Finish::Clear, tint, beyond: [tint; 2] }
    }

    /// The same pipe with another finish.
    pub const fn with_finish(self, finish: Finish) -> Self {
        Self { finish, ..self }
    }

    /// How thick it looks.
    pub const fn finish(&self) -> Finish {
        self.finish
    }

    /// The same pipe, blending at its ends into the tints that `beyond` gives for its exits.
    pub fn blended(self, beyond: impl Fn(Direction) -> Option<Tint>) -> Self {
        let tint_beyond = |exit: Option<Direction>| exit.and_then(&beyond).unwrap_or(self.tint);
        Self { beyond: self.route.exits().map(tint_beyond), ..self }
    }

    /// The side of the picture for a block of `block` pixels. It is larger than the block, and
    /// centred on it, because a diagonal overhangs the neighbours at its corner (C2.4).
    pub const fn side(block: u16) -> u16 {
        block.saturating_add(2 * block.div_ceil(4))
    }

    /// The pipe for a block of so many pixels. Laid on a grid of that pitch, the pictures of pipes
    /// that meet neither overlap nor leave a gap.
    pub fn render(&self, block: u16) -> Picture {
        let block = block.max(1);
        let side = Self::side(block);
        let line = Polyline::of(self.route);
        let mut rgba = Vec::with_capacity(4 * usize::from(side) * usize::from(side));
        // Half pixels from the centre: whole numbers, so that two ends share out a seam exactly.
        let halves = || (0..side).map(|pixel| 2 * i32::from(pixel) + 1 - i32::from(side));
        for (x, y) in halves().flat_map(|y| halves().map(move |x| (x, y))) {
            #[expect(clippy::cast_precision_loss, reason = "far below 2 to the 24th")]
            let place = [x, y].map(|halves| halves as f32 / (2.0 * f32::from(block)));
            let nearest = line.nearest(place, shading::REACH).filter(|nearest| {
                self.exit_at(nearest).is_none_or(|exit| is_before(exit, [x, y], block))
            });
            rgba.extend(nearest.map_or([0; 4], |nearest| {
                shading::shade(nearest.offset, self.tint_at(nearest.along), self.finish, block)
            }));
        }
        Picture { width: side, height: side, rgba }
    }

    /// The exit that a point of the route is close to, if any.
    fn exit_at(&self, nearest: &Nearest) -> Option<Direction> {
        let [start, end] = self.route.exits();
        start.filter(|_| nearest.along < 0.1).or(end.filter(|_| nearest.along > 0.9))
    }

    /// At either end the tint is half way to the neighbour's, which meets it from the other side.
    fn tint_at(&self, along: f32) -> [f32; 3] {
        const BLEND_LENGTH: f32 = 0.3;
        let (beyond, from_end) =
            if along < 0.5 { (self.beyond[0], along) } else { (self.beyond[1], 1.0 - along) };
        let share = 0.5 * (1.0 - from_end / BLEND_LENGTH).max(0.0);
        [0, 1, 2].map(|n| f32::from(self.tint[n]) * (1.0 - share) + f32::from(beyond[n]) * share)
    }
}

/// Whether a pixel is on this block's side of the seam at `exit`. Those right on a diagonal seam
/// go to the block on the left.
fn is_before(exit: Direction, [x, y]: [i32; 2], block: u16) -> bool {
    let (dx, dy) = exit.offset();
    let (dx, dy) = (i32::from(dx), i32::from(dy));
    let past = x * dx + y * dy - i32::from(block) * (dx * dx + dy * dy);
    past < 0 || (past == 0 && dx > 0)
}
