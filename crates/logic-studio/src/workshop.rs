//! The whole screen, and what it asks of its host.

use std::{
    mem,
    time::{Duration, Instant},
};

use chickens_logic::{Pace, Sandbox};
use chickens_sim::{Event, Level, Rect};
use core_sim::Seed;
use egui::{Context, Pos2, Ui, Vec2, vec2};
use scene::Style;
use studio_kit::{easel, theme, widgets};

use crate::{board::Board, camera::Camera, plots::Plots, tour::Tour};

const LEAST_ROOM: Vec2 = vec2(1120.0, 680.0);
/// The least and the most of a frame that the circuit may take. Between the two it takes as long
/// as the drawing does, so that a slow screen does not slow the circuit much.
const BUDGET: (Duration, Duration) = (Duration::from_millis(12), Duration::from_millis(150));
/// The most seconds that a signal should take to cross a circuit, at the pace that it opens with.
const PATIENCE: u64 = 30;

/// What a [`Workshop`] needs its host to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// Show the circuit at this place among the [choices](Workshop::with_choices).
    Choose(usize),
    /// Close the workshop.
    Leave,
}

/// One circuit, running, with its inputs, its probes and their plots.
#[derive(Debug)]
pub struct Workshop {
    pub(crate) sandbox: Sandbox,
    pub(crate) board: Board,
    pub(crate) camera: Camera,
    pub(crate) tour: Option<Tour>,
    pub(crate) plots: Plots,
    pub(crate) style: Style,
    pub(crate) choices: Vec<String>,
    pub(crate) place: usize,
    /// The pace that it opened with, until the first flyby is over.
    pub(crate) opening_pace: Option<Pace>,
    /// What happened in this frame, unless that was too much to see or hear.
    pub(crate) events: Vec<Event>,
    pub(crate) requests: Vec<Request>,
    /// The ticks a second that it has lately played.
    pub(crate) rate: f32,
    /// How long the circuit took of the last frame.
    spent: Duration,
    was_typing: bool,
    spots: Vec<(String, Pos2)>,
}

impl Workshop {
    /// Switches a level on, and starts its flyby if it has one. A large one runs faster than usual,
    /// and flat out once its flyby is over.
    pub fn new(level: &Level, seed: Seed) -> Self {
        let mut sandbox = Sandbox::new(level, seed);
        let quiet = sandbox.instruments().quiet_ticks();
        let is_brisk = |pace: &Pace| {
            *pace >= Pace::NORMAL && quiet <= PATIENCE * u64::from(pace.ticks_per_second())
        };
        sandbox.set_pace(Pace::all().find(is_brisk).unwrap_or(Pace::FLAT_OUT));
        Self {
            board: Board::new(level),
            camera: Camera::new(level.draft()),
            tour: Tour::of(level.draft()),
            plots: Plots::new(sandbox.instruments()),
            style: Style::Colours,
            choices: Vec::new(),
            place: 0,
            opening_pace: Some(sandbox.pace()),
            events: Vec::new(),
            requests: Vec::new(),
            rate: 0.0,
            spent: Duration::ZERO,
            was_typing: false,
            spots: Vec::new(),
            sandbox,
        }
    }

    /// Offers other circuits by these names, of which that at `place` is its own.
    pub fn with_choices(self, choices: Vec<String>, place: usize) -> Self {
        Self { choices, place, ..self }
    }

    /// Draws eggs and pipes in colours, or with patterns too.
    pub const fn set_style(&mut self, style: Style) {
        self.style = style;
    }

    /// The circuit as it stands.
    pub const fn sandbox(&self) -> &Sandbox {
        &self.sandbox
    }

    /// What there is to hear of the last frame, and the blocks that were in view.
    pub fn heard(&self) -> (&[Event], Rect) {
        (if self.camera.is_far() { &[] } else { &self.events }, self.camera.blocks())
    }

    /// Fills `ui`, which should be the whole window, and unless that is disabled acts on the input
    /// of this frame. It gives the context its own fonts and style, which takes the first frame.
    pub fn show(&mut self, ui: &mut Ui) -> Vec<Request> {
        let context = ui.ctx().clone();
        if !theme::dress(&context, LEAST_ROOM) {
            return Vec::new();
        }
        self.events.clear();
        if ui.is_enabled() && !self.was_typing && !egui::Popup::is_any_open(&context) {
            self.take_keys(&context);
        }
        self.run(&context);
        self.top_bar(ui);
        self.status_bar(ui);
        self.instruments(ui);
        self.plots(ui);
        self.board(ui);

        self.was_typing = context.memory(egui::Memory::focused).is_some();
        easel::clear_out(&context);
        self.spots = widgets::take_spots(&context);
        context.request_repaint();
        mem::take(&mut self.requests)
    }

    /// The name and the centre, in pixels, of each control that the last frame showed: for scripts.
    pub fn controls(&self) -> impl Iterator<Item = (&str, Pos2)> {
        self.spots.iter().map(|(name, centre)| (name.as_str(), *centre))
    }

    fn run(&mut self, context: &Context) {
        let (frame, began) = (frame_time(context), Instant::now());
        let budget = frame.saturating_sub(self.spent).clamp(BUDGET.0, BUDGET.1);
        let should_stop = || began.elapsed() > budget;
        let ticks = if self.sandbox.pace() <= Pace::NORMAL && !self.sandbox.is_seeking() {
            self.sandbox.advance(frame, should_stop, &mut self.events)
        } else {
            self.sandbox.advance(frame, should_stop, &mut ())
        };
        self.spent = began.elapsed();
        if !frame.is_zero() {
            let now = glam::U64Vec2::splat(ticks).as_vec2().x / frame.as_secs_f32();
            self.rate += (now - self.rate) * frame.as_secs_f32().min(0.5) * 2.0;
        }
    }
}

pub(crate) fn frame_time(context: &Context) -> Duration {
    Duration::from_secs_f32(context.input(|input| input.unstable_dt).clamp(0.0, 0.5))
}
