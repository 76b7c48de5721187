//! Our sound for each cue that each ruleset raises (M17.1, L16).

use std::sync::{Arc, OnceLock};

use kira::Frame;
use tile_core::{Cue, Ruleset};

use super::{lynx, ms};
use crate::synth::Signal;

/// The seconds that a loop's recipe may ring on past its end, and into its start.
const OVERHANG: f32 = 0.3;

pub(crate) struct Row {
    pub(crate) cue: Cue,
    recipe: fn() -> Signal,
    pub(crate) seconds: f32,
    decibels: f32,
    pub(crate) loops: bool,
    made: OnceLock<Arc<[Frame]>>,
}

const fn once(cue: Cue, recipe: fn() -> Signal, seconds: f32, decibels: f32) -> Row {
    Row { cue, recipe, seconds, decibels, loops: false, made: OnceLock::new() }
}

const fn looped(cue: Cue, recipe: fn() -> Signal, decibels: f32) -> Row {
    Row { cue, recipe, seconds: lynx::LOOP, decibels, loops: true, made: OnceLock::new() }
}

// The columns: cue, recipe, length (s), loudness (dBFS).
static MS: [Row; 14] = [
    once(Cue::Death, ms::death, 1.3, -16.0),
    once(Cue::Win, ms::win, 1.9, -15.0),
    once(Cue::TimeOut, ms::time_out, 1.4, -17.0),
    once(Cue::LowTime, ms::low_time, 0.26, -23.0),
    once(Cue::Bump, ms::bump, 0.17, -24.0),
    once(Cue::Chip, ms::chip, 0.42, -20.0),
    once(Cue::Item, ms::item, 0.55, -19.0),
    once(Cue::Thief, ms::thief, 0.75, -19.0),
    once(Cue::Teleport, ms::teleport, 0.6, -21.0),
    once(Cue::Door, ms::door, 0.42, -20.0),
    once(Cue::Socket, ms::socket, 1.0, -18.0),
    once(Cue::Button, ms::button, 0.15, -26.0),
    once(Cue::Bomb, ms::bomb, 0.95, -14.0),
    once(Cue::Splash, ms::splash, 0.62, -19.0),
];

static LYNX: [Row; 23] = [
    once(Cue::Death, lynx::death, 0.9, -17.0),
    once(Cue::Win, lynx::win, 1.4, -16.0),
    once(Cue::Bump, lynx::bump, 0.13, -24.0),
    once(Cue::Chip, lynx::chip, 0.24, -21.0),
    once(Cue::Item, lynx::item, 0.34, -20.0),
    once(Cue::Thief, lynx::thief, 0.52, -20.0),
    once(Cue::Teleport, lynx::teleport, 0.44, -22.0),
    once(Cue::Door, lynx::door, 0.28, -21.0),
    once(Cue::Socket, lynx::socket, 0.62, -19.0),
    once(Cue::Button, lynx::button, 0.09, -27.0),
    once(Cue::Bomb, lynx::bomb, 0.75, -15.0),
    once(Cue::Splash, lynx::splash, 0.5, -20.0),
    once(Cue::TileCleared, lynx::tile_cleared, 0.17, -26.0),
    once(Cue::WallCreated, lynx::wall_created, 0.27, -22.0),
    once(Cue::Trap, lynx::trap, 0.2, -24.0),
    looped(Cue::BlockMoving, lynx::block_moving, -25.0),
    looped(Cue::Skating, lynx::skating, -29.0),
    looped(Cue::SkatingTurn, lynx::skating_turn, -27.0),
    looped(Cue::Sliding, lynx::sliding, -28.0),
    looped(Cue::ForceWalking, lynx::force_walking, -27.0),
    looped(Cue::IceWalking, lynx::ice_walking, -29.0),
    looped(Cue::WaterWalking, lynx::water_walking, -27.0),
    looped(Cue::FireWalking, lynx::fire_walking, -28.0),
];

pub(crate) fn rows(ruleset: Ruleset) -> &'static [Row] {
    match ruleset {
        Ruleset::Ms => &MS,
        Ruleset::Lynx => &LYNX,
    }
}

impl Row {
    /// Its sound, which is made on first use.
    pub(crate) fn frames(&self) -> &Arc<[Frame]> {
        self.made.get_or_init(|| {
            let made = |seconds| (self.recipe)().fitted(seconds).mastered(self.decibels);
            let signal = if self.loops {
                made(self.seconds + OVERHANG).wrapped(self.seconds)
            } else {
                made(self.seconds)
            };
            signal.samples().iter().copied().map(Frame::from_mono).collect()
        })
    }
}
