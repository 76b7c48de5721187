//! From items to a level: panels are stacked into parts, timed, and joined by warps.

mod canvas;
mod clock;
mod display;
mod panel;
mod strip;
mod table;
mod timing;
mod tree;

use std::{iter, mem};

use chickens_sim::{
    Backdrop, Block,
    Direction::{East, North, South, West},
    Draft, FlybyPoint, Goal, Grid, Label, Pos, Scrolling, Size, Title,
};

use self::{
    canvas::{Canvas, Paint, Point, at},
    panel::End,
    timing::Timing,
};
pub(crate) use self::{
    display::{Segments, display},
    panel::Panel,
    strip::{Inlets, strip},
    table::table,
};
use crate::Synthesis;

/// The ticks between the eggs of a 1. Fewer eggs are less work, and under 120 they hold a relay.
const STREAM_INTERVAL: u32 = 100;
/// Those of latches and strobes, of which exactly two pass while one egg holds a relay.
const LATCH_INTERVAL: u32 = 60;
/// Those of a display's segments, whose eggs touch.
const FLOOD_INTERVAL: u32 = 8;

/// The empty squares between panels, and between a part and its frame.
const GAP: i32 = 1;

/// Panels, one under another.
#[derive(Debug)]
pub(crate) struct Part {
    /// What the flyby says of it. A part with a caption also has a frame.
    caption: Option<Title>,
    panels: Vec<Panel>,
    is_clock: bool,
}

impl Part {
    pub(crate) fn plain(panel: Panel) -> Self {
        Self { caption: None, panels: vec![panel], is_clock: false }
    }

    pub(crate) fn framed(caption: &str, panels: Vec<Panel>) -> Self {
        let caption = Some(caption.parse().expect("a caption is short"));
        Self { caption, panels, is_clock: false }
    }

    /// The same with the circuit's clock on top. It must be the first part of the first column.
    pub(crate) fn with_clock(self) -> Self {
        Self { is_clock: true, ..self }
    }

    pub(crate) fn clock() -> Self {
        Self { caption: None, panels: Vec::new(), is_clock: true }
    }

    /// The width and the height, with the gap to the next part.
    pub(crate) fn size(&self) -> (i32, i32) {
        let rim = 2 * self.rim();
        self.panels.iter().map(Panel::bounds).fold((rim, rim), |(width, height), bounds| {
            (width.max(rim + bounds.width() + GAP), height + bounds.height() + GAP)
        })
    }

    const fn rim(&self) -> i32 {
        if self.caption.is_some() { 1 + GAP } else { 0 }
    }
}

/// No level has room for the parts.
#[derive(Debug)]
pub(crate) struct NoRoom;

/// A sandbox with these columns of parts, which the flyby visits in order. The clock's switch gets
/// the label `run`.
pub(crate) fn assemble(
    mut columns: Vec<Vec<Part>>,
    run: Option<Label>,
) -> Result<Synthesis, NoRoom> {
    let period = columns[0][0].is_clock.then(|| {
        let others: Vec<_> = columns.iter().flatten().flat_map(|part| &part.panels).collect();
        let timing = |delay| {
            let clock = clock::clock(1, delay, None);
            Timing::of(&iter::once(&clock).chain(others.iter().copied()).collect::<Vec<_>>())
        };
        let delay = timing(0).delay;
        let period = timing(delay).settled.next_multiple_of(LATCH_INTERVAL);
        columns[0][0].panels.insert(0, clock::clock(period, delay, run));
        period
    });

    let mut floor = Floor::default();
    for column in columns {
        floor.add_column(column);
    }
    Ok(Synthesis { draft: floor.into_draft()?, period })
}

/// Panels in their places.
#[derive(Default)]
struct Floor {
    /// Each with what must be added to its points.
    panels: Vec<(Panel, Point)>,
    stops: Vec<(Point, Title)>,
    width: i32,
    height: i32,
}

impl Floor {
    fn add_column(&mut self, parts: Vec<Part>) {
        let sizes: Vec<_> = parts.iter().map(Part::size).collect();
        let mut corner = at(self.width + GAP, GAP);
        for (part, &(width, height)) in parts.into_iter().zip(&sizes) {
            let mut next = corner.plus(at(part.rim(), part.rim()));
            for panel in part.panels {
                let bounds = panel.bounds();
                self.panels.push((panel, next.plus(at(-bounds.first.x, -bounds.first.y))));
                next.y += bounds.height() + GAP;
            }
            if let Some(caption) = part.caption {
                self.panels.push((frame(width - GAP, height - GAP), corner));
                self.stops.push((corner.plus(at((width - GAP) / 2, (height - GAP) / 2)), caption));
            }
            corner.y += height;
        }
        self.width += sizes.iter().map(|(width, _)| *width).max().unwrap_or(0);
        self.height = self.height.max(corner.y);
    }

    /// A warp wherever a signal goes on from one run to the next, and a dead end at every other end.
    fn ends(&self) -> Vec<(Point, Block)> {
        let runs = timing::chained(self.panels.iter().map(|(panel, _)| panel));
        let placed = |panel: usize, (point, exit): End| (point.plus(self.panels[panel].1), exit);
        let (mut ends, mut pairs) = (Vec::new(), 1..);
        let mut add = |(point, exit): End, pair: Option<u32>| {
            ends.push((
                point,
                pair.map_or(Block::DeadEnd { exit }, |pair| Block::Warp { exit, pair }),
            ));
        };
        let mut pair = None;
        for (place, &(panel, run)) in runs.iter().enumerate() {
            if let Some(inlet) = run.inlet {
                add(placed(panel, inlet), pair);
            }
            let next = runs.get(place + 1).filter(|(_, next)| timing::leads_to(run, next));
            pair = next.and_then(|_| pairs.next());
            add(placed(panel, run.outlet), pair);
        }
        ends
    }

    fn into_draft(mut self) -> Result<Draft, NoRoom> {
        let length = |blocks: i32, least: u16| Some(u16::try_from(blocks).ok()?.max(least));
        let sides = length(self.width + GAP, Size::SCREEN.width())
            .zip(length(self.height, Size::SCREEN.height()));
        let size = sides.and_then(|(width, height)| Size::new(width, height)).ok_or(NoRoom)?;
        let pos = |Point { x, y }| {
            let [x, y] = [x, y].map(|it| u16::try_from(it).expect("it is on the floor"));
            Pos::new(x, y)
        };
        let mut blocks = self.ends();
        for (panel, offset) in mem::take(&mut self.panels) {
            blocks.extend(panel.canvas.into_blocks().map(|(point, it)| (point.plus(offset), it)));
        }
        blocks.sort_unstable_by_key(|(point, _)| *point);

        // The default object limit leaves room (C7). At worst, tracks on every other row carry the
        // eggs of eight cubes, and all the rest is flooded: under two eggs to a square.
        let mut draft = Draft::default();
        draft.grid = Grid::new(size);
        for (point, block) in blocks {
            assert_eq!(draft.grid.insert(pos(point), block), Ok(None), "at {point:?}");
        }
        draft.goal = Goal::Sandbox;
        draft.seconds = None;
        draft.backdrop = Backdrop::Laboratory;
        draft.scrolling = if size == Size::SCREEN { Scrolling::None } else { Scrolling::Both };
        draft.scheme[Paint::Display.colour()] = [0x2c, 0x30, 0x3e];
        let stops = self.stops.into_iter();
        draft.flyby =
            stops.map(|(point, caption)| FlybyPoint { at: pos(point), caption }).collect();
        Ok(draft)
    }
}

/// A ring of empty pipe.
fn frame(width: i32, height: i32) -> Panel {
    let mut canvas = Canvas::default();
    let [across, down] = [width, height].map(|side| side.abs_diff(1));
    let legs = [(East, across), (South, down), (West, across), (North, down), (East, 1)];
    canvas.lay(at(0, 0), &legs, Paint::Frame);
    Panel { canvas, ..Panel::default() }
}
