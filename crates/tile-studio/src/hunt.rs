//! Searching for the starts from which the route wins, beside the screen.

use std::{
    ops::ControlFlow,
    sync::{
        Mutex, PoisonError,
        mpsc::{self, Receiver, TryRecvError},
    },
    thread,
};

use art::Icon;
use egui::{Align2, FontId, ProgressBar, Sense, Ui, vec2};
use studio_kit::{
    theme::{BUTTON_LIT, GOOD, TEXT},
    widgets::{self, field, number, spot},
};
use tile_core::Ruleset;
use tile_lab::{
    Bench,
    search::{self, LAST_SEED, Starts, Win},
};

use crate::{Lab, readout::time_left};

/// The fastest wins that are listed.
const LISTED: usize = 30;

/// How many starts have been tried, and the wins since the last report.
type Report = (u64, Vec<Win>);

#[derive(Debug)]
pub(crate) struct Hunt {
    seeds: [u32; 2],
    /// Dropping it calls the search off. The mutex lets a host share the lab between threads.
    reports: Option<Mutex<Receiver<Report>>>,
    /// What the last search varied, and how far it got.
    starts: Option<Starts>,
    tried: u64,
    found: usize,
    /// Fastest first.
    wins: Vec<Win>,
}

impl Default for Hunt {
    fn default() -> Self {
        Self {
            seeds: [0, 9_999],
            reports: None,
            starts: None,
            tried: 0,
            found: 0,
            wins: Vec::new(),
        }
    }
}

impl Hunt {
    fn begin(&mut self, bench: &Bench) {
        let (level, ruleset, solution) = (bench.level().clone(), bench.ruleset(), bench.solution());
        let [from, to] = self.seeds;
        let starts = Starts::that_matter(&level, ruleset, from.min(to)..=from.max(to));
        let (sender, reports) = mpsc::channel();
        *self = Self {
            seeds: self.seeds,
            reports: Some(reports.into()),
            starts: Some(starts.clone()),
            ..Self::default()
        };
        thread::spawn(move || {
            search::run(&level, ruleset, &solution, &starts, |tried, wins| {
                sender
                    .send((tried, wins.to_vec()))
                    .map_or(ControlFlow::Break(()), ControlFlow::Continue)
            })
        });
    }

    fn catch_up(&mut self) {
        while let Some(reports) = &mut self.reports {
            match reports.get_mut().unwrap_or_else(PoisonError::into_inner).try_recv() {
                Ok((tried, wins)) => {
                    (self.tried, self.found) = (tried, self.found + wins.len());
                    self.wins.extend(wins);
                    self.wins.sort_by_key(|win| win.time);
                    self.wins.truncate(LISTED);
                }
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => self.reports = None,
            }
        }
    }
}

impl Lab {
    pub(crate) fn hunt_controls(&mut self, ui: &mut Ui) {
        let hunt = &mut self.hunt;
        let was_running = hunt.reports.is_some();
        hunt.catch_up();
        widgets::caption(ui, "Find a start that wins");
        for (name, seed) in ["First seed", "Last seed"].into_iter().zip(&mut hunt.seeds) {
            let tip = "Seeds are tried only if the level leaves something to chance.";
            field(ui, name, tip, |ui| ui.add(number(seed, 0..=LAST_SEED)));
        }
        let is_running = hunt.reports.is_some();
        let label = if is_running { "Stop" } else { "Search" };
        if widgets::button(ui, Some(Icon::Die), label, is_running).clicked()
            && hunt.reports.take().is_none()
        {
            hunt.begin(&self.bench);
        }
        let Some(starts) = hunt.starts.clone() else {
            return widgets::note(
                ui,
                "Plays the route from every seed, stepping and floor direction that matters here, on all cores.",
            );
        };
        let (tried, found, count) = (hunt.tried, hunt.found, starts.count());
        let permille = u16::try_from(tried * 1000 / count.max(1)).unwrap_or(1000);
        let progress =
            ProgressBar::new(f32::from(permille) / 1000.0).fill(BUTTON_LIT).corner_radius(6);
        ui.add(progress.text(format!("{tried} of {count}")));
        widgets::note(ui, format!("It wins from {found} of them."));
        if was_running && !is_running {
            self.say(format!("The route wins from {found} of {count} starts."));
        }
        let mut chosen = None;
        for (place, win) in (1..).zip(&self.hunt.wins) {
            let is_chosen = win.start == self.bench.line().start;
            let tile = widgets::tile(ui, vec2(ui.available_width(), 24.0), is_chosen, Sense::CLICK);
            let (inside, font) = (tile.rect.shrink2(vec2(6.0, 0.0)), FontId::proportional(12.0));
            let words = varied(win, &starts, self.bench.ruleset());
            ui.painter().text(inside.left_center(), Align2::LEFT_CENTER, words, font.clone(), TEXT);
            let left = time_left(&self.bench, win.time);
            ui.painter().text(inside.right_center(), Align2::RIGHT_CENTER, left, font, GOOD);
            spot(&format!("Win {place}"), &tile);
            chosen = chosen.or(tile.clicked().then_some(win.start));
        }
        if let Some(start) = chosen {
            self.set_start(start);
        }
    }
}

/// The parts of a win's start that were searched.
fn varied(Win { start, .. }: &Win, starts: &Starts, ruleset: Ruleset) -> String {
    let parts = [
        starts.seeds.as_ref().map(|_| start.seed.get().to_string()),
        starts.steppings.as_ref().map(|_| start.stepping.name(ruleset).into()),
        starts.random_floors.as_ref().map(|_| start.random_floor.right().to_string()),
    ];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    if parts.is_empty() { "any start".into() } else { parts.join(" · ") }
}
