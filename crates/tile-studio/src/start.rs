//! How the game starts.

use core_sim::Seed;
use egui::Ui;
use studio_kit::widgets::{self, choice, field, number, spot};
use tile_core::{Direction, Ruleset, Start, Stepping};
use tile_lab::search::LAST_SEED;

use crate::Lab;

impl Lab {
    pub(crate) fn start_controls(&mut self, ui: &mut Ui) {
        let (ruleset, mut start) = (self.bench.ruleset(), self.bench.line().start);
        widgets::caption(ui, "Start");
        let own_seed = start.seed.get() & u64::from(LAST_SEED);
        let mut seed = own_seed;
        field(ui, "Seed", "Where chance starts. Drag it, or click and type.", |ui| {
            ui.add(number(&mut seed, 0..=LAST_SEED.into()))
        });
        if seed != own_seed {
            start.seed = Seed::new(seed);
        }
        let steppings = match ruleset {
            Ruleset::Ms => &[Stepping::EVEN, Stepping::ODD][..],
            Ruleset::Lynx => &Stepping::ALL,
        };
        field(ui, "Stepping", "When teeth move, and under the MS rules blobs too.", |ui| {
            choice(ui, &mut start.stepping, steppings.iter().copied(), |it| it.name(ruleset).into())
        });
        if ruleset == Ruleset::Lynx {
            field(ui, "Floors", "The way that the first random force floor pushes.", |ui| {
                choice(ui, &mut start.random_floor, Direction::ALL, |it| it.right().to_string())
            });
            spot("Pedantic", &ui.checkbox(&mut start.pedantic, "Pedantic"));
        }
        if start != self.bench.line().start {
            self.set_start(start);
        }
    }

    pub(crate) fn set_start(&mut self, start: Start) {
        if let Err(why) = self.bench.set_start(start) {
            self.warn(format!("Pedantic mode refuses this level: {why}"));
        }
    }
}
