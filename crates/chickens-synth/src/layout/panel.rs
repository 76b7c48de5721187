//! A piece of a level that is joined to the others only by warps.

use chickens_sim::Direction;

use super::canvas::{Canvas, Point, at};
use crate::cover::Signal;

/// Blocks, the signals that pass through them, and what those do on the way.
#[derive(Clone, Debug, Default)]
pub(crate) struct Panel {
    pub(super) canvas: Canvas,
    pub(super) runs: Vec<Run>,
    /// Each signal that is made here, and the blocks from its supply to the start of its run.
    pub(super) sources: Vec<(Signal, u32)>,
}

/// A stretch of one signal's pipe. A signal's runs are joined end to end, so one stream holds every
/// relay that reads it.
#[derive(Clone, Debug)]
pub(super) struct Run {
    pub(super) signal: Signal,
    /// Where it comes in, unless it is made here.
    pub(super) inlet: Option<End>,
    pub(super) outlet: End,
    pub(super) blocks: u32,
    pub(super) taps: Vec<Tap>,
}

/// A square that is kept for a warp or a dead end, and its exit.
pub(super) type End = (Point, Direction);

/// A relay whose sense pipe is part of a run.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tap {
    /// The blocks from the start of the run.
    pub(super) along: u32,
    pub(super) effect: Effect,
}

/// What a relay decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    /// This signal.
    Drives(Signal),
    /// When this latch opens.
    Opens(Signal),
    /// What a latch will take.
    Stored,
    /// Whether a strobe will come.
    Allows,
    /// A probe so many blocks on.
    Lights(u32),
}

/// The corners of a rectangle, both inside it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    pub(super) first: Point,
    pub(super) last: Point,
}

impl Bounds {
    pub(super) const fn width(self) -> i32 {
        self.last.x - self.first.x + 1
    }

    pub(super) const fn height(self) -> i32 {
        self.last.y - self.first.y + 1
    }
}

impl Panel {
    pub(super) fn bounds(&self) -> Bounds {
        let ends = self.runs.iter().flat_map(|run| run.inlet.into_iter().chain([run.outlet]));
        let mut points = self.canvas.points().chain(ends.map(|(point, _)| point));
        let start = points.next().unwrap_or(at(0, 0));
        points.fold(Bounds { first: start, last: start }, |Bounds { first, last }, point| Bounds {
            first: at(first.x.min(point.x), first.y.min(point.y)),
            last: at(last.x.max(point.x), last.y.max(point.y)),
        })
    }
}
