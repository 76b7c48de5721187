//! The glass pipes of Chickens: the [`Route`] that each takes through its block, and its picture.
//!
//! Places are in blocks from the centre of the block, with x to the right and y downwards.

mod blower;
mod bulge;
mod etching;
mod layout;
mod route;
mod shading;

pub use bulge::{Bulge, Swelling};
use chickens_sim::{Direction, Exits, PipeColour};
pub use layout::{Flap, pieces, spot_between, tint_at};
pub use route::{Route, Spot};
pub use shading::RADIUS;

use self::{blower::Blower, route::Nearest, shading::SHADOW_WIDTH};
use crate::{Picture, Style};

/// Red, green and blue, in sRGB.
pub type Tint = [u8; 3];

/// What a route is drawn as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Finish {
    /// An ordinary pipe.
    Clear,
    /// Not glass but an arrow with two heads: the way that an interchange is set to.
    Rail,
    /// An interchange's straight pipe, which fades from its start until it runs into this way.
    Joining(Route),
}

/// The part of a pipe that a picture shows. Where diagonals cross, each square orders the parts
/// that lie in it by itself (C2.4).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Cut {
    /// All but what overhangs the neighbours at these corners.
    Without(Exits),
    /// Only what overhangs the neighbour `beside`, at `corner`.
    Overhang { corner: Direction, beside: Direction },
}

/// One block's length of pipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glass {
    route: Route,
    finish: Finish,
    tint: Tint,
    /// The tints of the pipes that it meets, where the route starts and where it ends.
    beyond: [Tint; 2],
    pattern: PipeColour,
    cut: Cut,
}

impl Glass {
    /// A clear pipe of one tint.
    pub const fn new(route: Route, tint: Tint) -> Self {
        let (finish, pattern) = (Finish::Clear, PipeColour::STANDARD);
        Self { route, finish, tint, beyond: [tint; 2], pattern, cut: Cut::Without(Exits::NONE) }
    }

    /// The same pipe with another finish.
    pub(crate) const fn with_finish(self, finish: Finish) -> Self {
        Self { finish, ..self }
    }

    /// What it is drawn as.
    pub const fn finish(&self) -> Finish {
        self.finish
    }

    /// The same pipe, etched with the pattern that stands for `colour` if `style` has patterns.
    pub const fn etched(self, colour: PipeColour, style: Style) -> Self {
        match style {
            Style::Colours => self,
            Style::Patterns => Self { pattern: colour, ..self },
        }
    }

    /// The same pipe, blending at its ends into the tints that `beyond` gives for its exits.
    pub fn blended(self, beyond: impl Fn(Direction) -> Option<Tint>) -> Self {
        let tint_beyond = |exit: Option<Direction>| exit.and_then(&beyond).unwrap_or(self.tint);
        Self { beyond: self.route.exits().map(tint_beyond), ..self }
    }

    /// The exits at which it meets the pipes of other blocks.
    pub fn ends(&self) -> Exits {
        let count = match self.finish {
            Finish::Clear => 2,
            Finish::Joining(_) => 1,
            Finish::Rail => 0,
        };
        self.route.exits().into_iter().take(count).flatten().collect()
    }

    /// The same pipe without what overhangs its neighbours at these corners.
    pub const fn without_overhangs(self, corners: Exits) -> Self {
        Self { cut: Cut::Without(corners), ..self }
    }

    /// Only what overhangs the neighbour `beside` it, at `corner`.
    pub const fn overhang(self, corner: Direction, beside: Direction) -> Self {
        Self { cut: Cut::Overhang { corner, beside }, ..self }
    }

    /// The side of its picture for a block of `block` pixels, on which that is centred. It is
    /// larger than the block for a rail, and for a diagonal, which overhangs its neighbours (C2.4).
    pub fn side(&self, block: u16) -> u16 {
        let is_diagonal = self.route.exits().into_iter().flatten().any(Direction::is_diagonal);
        let margin = if is_diagonal || self.finish == Finish::Rail { block.div_ceil(4) } else { 0 };
        block.saturating_add(2 * margin)
    }

    /// The pipe for a block of so many pixels. Laid on a grid of that pitch, the pictures of pipes
    /// that meet neither overlap nor leave a gap.
    pub fn render(&self, block: u16) -> Picture {
        let block = block.max(1);
        let side = self.side(block);
        let blower = Blower::new(*self, block);
        let mut picture = Picture::clear(side, side);
        // Half pixels from the centre: whole numbers, so that two ends share out a seam exactly.
        let halves = || (0..side).map(|pixel| 2 * i32::from(pixel) + 1 - i32::from(side));
        for (row, y) in picture.pixels_mut().chunks_mut(side.into()).zip(halves()) {
            let mut clear_until = f32::MIN;
            for (pixel, x) in row.iter_mut().zip(halves()) {
                #[expect(clippy::cast_precision_loss, reason = "far below 2 to the 24th")]
                let place = [x as f32, y as f32].map(|halves| halves / (2.0 * f32::from(block)));
                if place[0] < clear_until || !self.cut.keeps([x, y], block) {
                    continue;
                }
                let nearest = blower.line.nearest(place);
                let gap = nearest.aside.abs() - RADIUS - SHADOW_WIDTH;
                clear_until = place[0] + gap;
                let is_ours = |exit| is_before(exit, [x, y], block);
                if gap < 0.0 && self.exit_at(&nearest).is_none_or(is_ours) {
                    *pixel = blower.shade(place, &nearest);
                }
            }
        }
        picture
    }

    /// The exit with a seam that a point of the route is close to, if any.
    fn exit_at(&self, nearest: &Nearest) -> Option<Direction> {
        let [start, end] = self.route.exits();
        let exit = start.filter(|_| nearest.along < 0.1).or(end.filter(|_| nearest.along > 0.9));
        exit.filter(|_| self.finish != Finish::Rail)
    }
}

impl Cut {
    fn keeps(self, [x, y]: [i32; 2], block: u16) -> bool {
        let beyond =
            |halves: i32| if halves.abs() > i32::from(block) { halves.signum() } else { 0 };
        let square = [beyond(x), beyond(y)];
        let is_at = |corner: Direction| step(corner) == [x.signum(), y.signum()];
        match self {
            Self::Without(corners) => square == [0, 0] || !corners.iter().any(is_at),
            Self::Overhang { corner, beside } => square == step(beside) && is_at(corner),
        }
    }
}

fn step(direction: Direction) -> [i32; 2] {
    let (dx, dy) = direction.offset();
    [dx.into(), dy.into()]
}

/// Whether a pixel is on this block's side of the seam at `exit`. Those right on a diagonal seam
/// go to the block on the left.
fn is_before(exit: Direction, [x, y]: [i32; 2], block: u16) -> bool {
    let [dx, dy] = step(exit);
    let past = x * dx + y * dy - i32::from(block) * (dx * dx + dy * dy);
    past < 0 || (past == 0 && dx > 0)
}
