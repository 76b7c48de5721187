//! Playing the route, and the bar that winds it.

use std::time::Duration;

use art::Icon;
use core_sim::{Sink, Tick};
use egui::{Context, Panel, RichText, Slider, Ui};
use scene::tiles::Scene;
use studio_kit::{
    theme::QUIET,
    widgets::{bar, spot},
};
use tile_core::Event;
use tile_lab::Bench;
use tile_play::{Attempt, Audience, Speed};

use crate::{Lab, deed::Deed};

#[derive(Debug, Default)]
pub(crate) struct Transport {
    pub(crate) speed: Speed,
    /// The part of the next tick that has passed, while it plays.
    fraction: Option<f32>,
    scene: Scene,
}

impl Sink<Event> for Transport {
    fn emit(&mut self, _: Event) {}
}

impl Audience for Transport {
    fn before_tick(&mut self, attempt: &Attempt) {
        self.scene.remember(attempt);
    }
}

impl Transport {
    pub(crate) const fn motion(&self) -> (&Scene, f32) {
        (&self.scene, if let Some(fraction) = self.fraction { fraction } else { 1.0 })
    }

    pub(crate) fn pause(&mut self) {
        (self.fraction, self.scene) = (None, Scene::default());
    }

    /// From the start, if it is at the end.
    pub(crate) fn toggle(&mut self, bench: &mut Bench) {
        if self.fraction.is_some() {
            return self.pause();
        }
        if bench.attempt().tick() == bench.end() {
            bench.seek(Tick::ZERO);
        }
        self.fraction = Some(1.0);
    }

    pub(crate) fn play(&mut self, bench: &mut Bench, context: &Context) {
        let Some(fraction) = self.fraction else { return };
        let frame = Duration::from_secs_f32(context.input(|it| it.unstable_dt).clamp(0.0, 0.25));
        let mut due = fraction + frame.div_duration_f32(self.speed.interval(bench.ruleset()));
        while due >= 1.0 {
            if !bench.play_on(self) {
                return self.pause();
            }
            due -= 1.0;
        }
        self.fraction = Some(due);
    }
}

impl Lab {
    pub(crate) fn transport_bar(&mut self, ui: &mut Ui) {
        bar(Panel::bottom("transport"), 70.0).show(ui, |ui| {
            let mut tick = self.bench.attempt().tick().get();
            ui.spacing_mut().slider_width = ui.available_width();
            let slider = Slider::new(&mut tick, 0..=self.bench.end().get().max(1));
            let slider = ui.add(slider.show_value(false).trailing_fill(true).smart_aim(false));
            spot("Timeline", &slider);
            if slider.changed() {
                self.transport.pause();
                self.bench.seek(Tick::new(tick));
            }
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                let play = if self.transport.fraction.is_some() { "Pause" } else { "Play" };
                for (deed, icon, label) in [
                    (Deed::Start, None, "Start"),
                    (Deed::MoveBack, None, "‹ Move"),
                    (Deed::TickBack, None, "‹ Tick"),
                    (Deed::Play, None, play),
                    (Deed::TickOn, None, "Tick ›"),
                    (Deed::MoveOn, None, "Move ›"),
                    (Deed::End, None, "End"),
                    (Deed::Slower, Some(Icon::Down), ""),
                    (Deed::Faster, Some(Icon::Up), ""),
                ] {
                    self.button(ui, deed, icon, label);
                }
                ui.label(RichText::new(self.transport.speed.to_string()).color(QUIET));
            });
        });
    }
}
