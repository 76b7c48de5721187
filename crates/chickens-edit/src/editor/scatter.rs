//! Putting what is in hand down at random places, faster the longer it goes on.

use std::time::Duration;

use chickens_sim::Pos;

use super::{Editor, Tool, pointer::Gesture};
use crate::{Refusal, Region, inspiration::random_squares, region::whole};

/// The wait after the first block, which is long enough for a click to scatter just one.
const FIRST_WAIT: Duration = Duration::from_millis(400);
const LEAST_WAIT: Duration = Duration::from_millis(10);

/// Where scatter may put things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scatter {
    /// Only where there is no block.
    pub only_empty: bool,
    /// Only in the selection, if that is more than one square.
    pub only_selection: bool,
}

impl Default for Scatter {
    fn default() -> Self {
        Self { only_empty: true, only_selection: true }
    }
}

impl Editor {
    /// Where scatter may put things, to read or to change.
    pub const fn scatter_limits(&mut self) -> &mut Scatter {
        &mut self.scatter
    }

    /// Scatters the brush, the clip or, with any other tool in hand, random blocks. The first call
    /// puts down one, and later ones as many as are due after `elapsed` more. It is all one step,
    /// until [`stop_scattering`](Self::stop_scattering).
    pub fn scatter(&mut self, elapsed: Duration) {
        let (mut wait, mut waited) =
            if let Some(Gesture::Scattering { wait, waited }) = self.gesture {
                // A frame that has stalled must not bury the level.
                (wait, waited + elapsed.min(FIRST_WAIT))
            } else {
                self.finish_gesture();
                self.document.begin("Scatter");
                self.scatter_one();
                (FIRST_WAIT, Duration::ZERO)
            };
        while waited >= wait {
            waited -= wait;
            wait = (wait * 4 / 5).max(LEAST_WAIT);
            self.scatter_one();
        }
        self.gesture = Some(Gesture::Scattering { wait, waited });
    }

    /// Whether a step of scattering is going on.
    pub const fn is_scattering(&self) -> bool {
        matches!(self.gesture, Some(Gesture::Scattering { .. }))
    }

    /// Ends the step of scattering, if one is going on.
    pub fn stop_scattering(&mut self) {
        if self.is_scattering() {
            self.finish_gesture();
        }
    }

    fn scatter_one(&mut self) {
        let is_limited = self.scatter.only_selection && self.selection.only_square().is_none();
        let region = if is_limited {
            self.selection_or_all()
        } else {
            whole(self.document.grid().size()).into()
        };
        let squares = random_squares(&mut self.chance, &region);
        if !squares.into_iter().any(|pos| self.scatter_on(pos, &region).is_ok()) {
            self.refusal = Some(Refusal::NoRoom);
        }
    }

    fn scatter_on(&mut self, pos: Pos, region: &Region) -> Result<(), Refusal> {
        let (grid, only_empty) = (self.document.grid(), self.scatter.only_empty);
        match (self.tool, &self.clip) {
            (Tool::Stamp, Some(clip)) => {
                let rect = clip.footprint(pos, grid.size())?;
                let Pos { x, y } = rect.origin;
                let mut squares = (y..y + rect.height)
                    .flat_map(|y| (x..x + rect.width).map(move |x| Pos::new(x, y)));
                if !squares.all(|it| region.contains(it) && !(only_empty && grid.get(it).is_some()))
                {
                    return Err(Refusal::NoRoom);
                }
                self.document.paste(clip, pos, true).map(drop)
            }
            _ if only_empty && grid.get(pos).is_some() => Err(Refusal::NoRoom),
            (Tool::Block, _) => self.document.place(pos, &self.coloured_brush(), false),
            _ => self.place_random(pos),
        }
    }
}
