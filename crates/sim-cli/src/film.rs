//! Filming a replay, for `ccsim render`.

use std::{num::NonZero, time::Duration};

use core_sim::Tick;
use gif::EncodingError;
use scene::{
    Compositor, Picture, View,
    tiles::{self, Frame, Scene},
};
use tile_play::{VIEW_SIDE, Viewing};
use tile_skins::Skin;

use crate::{
    animation::{Animation, Palette},
    jobs,
};

/// Five minutes at a frame a tick, which can take a hundred megabytes.
const MOST_FRAMES: u64 = 6000;
/// How many frames the palette is chosen from.
const SAMPLES: usize = 24;
/// How long the last picture stays, and in how many frames of that Chip's end is played out.
const HOLD: Duration = Duration::from_secs(2);
const ENCORE: u32 = 20;

/// What of a replay to show.
#[derive(Clone, Copy, Debug, clap::Args)]
#[command(next_help_heading = "Replays")]
pub(crate) struct Shot {
    /// Begin at this tick
    #[arg(long, value_name = "TICK", requires = "solutions")]
    from: Option<u64>,
    /// End at this tick
    #[arg(long, value_name = "TICK", requires = "solutions")]
    to: Option<u64>,
    /// Draw only every Nth tick, for a smaller file at the same speed
    #[arg(long, value_name = "N", requires = "solutions")]
    every: Option<NonZero<u16>>,
    /// Show the whole map, not the view that follows Chip
    #[arg(long, requires = "solutions")]
    whole_map: bool,
    /// Play a Lynx solution in pedantic mode
    #[arg(long, requires = "solutions")]
    pub(crate) pedantic: bool,
}

impl Shot {
    /// Pixels along a side, unless a size is given.
    pub(crate) const fn side(self) -> u16 {
        if self.whole_map { 512 } else { 32 * VIEW_SIDE as u16 }
    }

    /// The ticks to draw, or why there are none or too many.
    pub(crate) fn ticks(self, viewing: &mut Viewing) -> Result<Vec<Tick>, String> {
        // A game can be over before its replay is.
        viewing.seek(self.to.map_or(viewing.length(), Tick::new));
        let (first, last) = (self.from.unwrap_or(0), viewing.attempt().tick().get());
        if first > last {
            return Err(format!("--from is {first}, but the replay ends on tick {last}"));
        }
        let every = self.every.map_or(1, NonZero::get);
        if (last - first) / u64::from(every) > MOST_FRAMES {
            return Err(format!(
                "{} ticks make more than {MOST_FRAMES} frames; use --from, --to or --every",
                last - first
            ));
        }
        Ok((first..last).step_by(every.into()).chain([last]).map(Tick::new).collect())
    }
}

/// Draws a replay.
pub(crate) struct Camera<'a> {
    viewing: Viewing,
    whole_map: bool,
    size: [u16; 2],
    skin: Option<&'a Skin>,
    compositor: Compositor,
}

impl<'a> Camera<'a> {
    pub(crate) fn new(
        viewing: Viewing,
        shot: Shot,
        size: [u16; 2],
        skin: Option<&'a Skin>,
    ) -> Self {
        let compositor = Compositor::with_skin(skin);
        Self { viewing, whole_map: shot.whole_map, size, skin, compositor }
    }

    /// A GIF of `ticks` in real time, and the number of its frames.
    pub(crate) fn film(mut self, ticks: &[Tick]) -> Result<(Vec<u8>, usize), EncodingError> {
        let samples = ticks.iter().rev().step_by(ticks.len() / SAMPLES + 1);
        let palette = Palette::suiting(samples.map(|&tick| self.shoot(tick, Duration::ZERO)));
        let mut animation = Animation::new(self.size, palette)?;
        let pace = self.viewing.attempt().ruleset().tick_duration();
        let progress = jobs::progress_bar(ticks.len() as u64);
        let mut time = Duration::ZERO;
        for &tick in ticks {
            time = pace * u32::try_from(tick.since(ticks[0])).unwrap_or(u32::MAX);
            animation.show(&self.shoot(tick, Duration::ZERO), time)?;
            progress.inc(1);
        }
        let end = self.viewing.attempt().tick();
        if self.viewing.attempt().status().is_over() {
            for since_over in (1..=ENCORE).map(|frame| pace * frame) {
                animation.show(&self.shoot(end, since_over), time + since_over)?;
            }
        }
        progress.finish_and_clear();
        animation.finish(time + HOLD)
    }

    fn shoot(&mut self, tick: Tick, since_over: Duration) -> Picture {
        self.viewing.seek(tick);
        let (scene, attempt) = (Scene::default(), self.viewing.attempt());
        let view = if self.whole_map {
            tiles::whole_map(self.size)
        } else {
            let zoom = self.size[0].min(self.size[1]) / u16::from(VIEW_SIDE);
            View::around(scene.focus(attempt, 1.0), self.size, zoom)
        };
        let mut frame = Frame::new(view);
        (frame.skin, frame.since_over) = (self.skin, since_over);
        self.compositor.paint(view, &scene.stamps(attempt, &frame))
    }
}
