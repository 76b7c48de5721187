//! The whole screen, and what it asks of its host.

use std::{mem, sync::Arc};

use egui::{Color32, Panel, Pos2, Ui, Vec2, vec2};
use game_store::Store;
use scene::Skin;
use studio_kit::{
    easel,
    theme::{self, BAD, GOOD},
    widgets::{self, side},
};
use tile_core::{Level, Ruleset};
use tile_lab::{Bench, InvalidLevel, Notebook};

use crate::{
    board::Board, files::Keeper, hunt::Hunt, overlays::Overlays, script::Script,
    transport::Transport,
};

const LEAST_ROOM: Vec2 = vec2(1120.0, 680.0);

/// What a [`Lab`] needs its host to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// Ask for a file of solutions, and hand it to [`Lab::import`].
    Import,
    /// Open the lab for the other rules in place of this one.
    SwitchRuleset,
    /// Show the route under both rulesets.
    Compare,
    /// Close the lab.
    Leave,
}

/// The route lab, with one level open under one ruleset. Its work is saved whenever it rests, and
/// when it is dropped.
#[derive(Debug)]
pub struct Lab {
    pub(crate) bench: Bench,
    pub(crate) keeper: Keeper,
    pub(crate) board: Board,
    pub(crate) overlays: Overlays,
    pub(crate) transport: Transport,
    pub(crate) script: Script,
    pub(crate) hunt: Hunt,
    /// What has been typed for the next branch or saved state.
    pub(crate) name: String,
    /// A line for the status bar, and when it was first shown.
    pub(crate) remark: Option<(String, Color32, Option<f64>)>,
    pub(crate) requests: Vec<Request>,
    /// Whether a field had the keyboard in the last frame. Escape has taken it away by this one.
    was_typing: bool,
    spots: Vec<(String, Pos2)>,
}

impl Lab {
    /// A lab for a level of the set with this name, with the work that `store` has for it.
    ///
    /// # Errors
    /// If the rules refuse the level.
    pub fn new(
        set_name: &str,
        level: &Level,
        ruleset: Ruleset,
        store: Option<Arc<Store>>,
    ) -> Result<Self, InvalidLevel> {
        let stored = store.as_ref().map(|store| store.notebook(level, ruleset)).transpose();
        let (notebook, trouble) = match stored {
            Ok(notebook) => (notebook.unwrap_or_default(), None),
            Err(error) => (Notebook::default(), Some(error)),
        };
        let bench = Bench::new(level, ruleset, notebook.clone())?;
        let mut lab = Self {
            keeper: Keeper::new(set_name, store, notebook, &bench),
            board: Board::new(level),
            overlays: Overlays::default(),
            transport: Transport::default(),
            script: Script::default(),
            hunt: Hunt::default(),
            name: String::new(),
            remark: None,
            requests: Vec::new(),
            was_typing: false,
            spots: Vec::new(),
            bench,
        };
        if let Some(error) = trouble {
            lab.warn(error.to_string());
        }
        Ok(lab)
    }

    /// The routes, and the game as it stands.
    pub const fn bench(&self) -> &Bench {
        &self.bench
    }

    /// Fills `ui`, which should be the whole window, and unless that is disabled acts on the input
    /// of this frame. It gives the context its own fonts and style, which takes the first frame.
    pub fn show(&mut self, ui: &mut Ui, skin: Option<&Skin>) -> Vec<Request> {
        let context = ui.ctx().clone();
        if !theme::dress(&context, LEAST_ROOM) {
            return Vec::new();
        }
        if ui.is_enabled() && !self.was_typing && !egui::Popup::is_any_open(&context) {
            self.take_keys(&context);
        }
        self.transport.play(&mut self.bench, &context);
        self.top_bar(ui);
        self.status_bar(ui);
        side(Panel::left("settings").exact_size(232.0), ui, |ui| {
            self.overlays.controls(ui, self.bench.ruleset());
            self.start_controls(ui);
            self.hunt_controls(ui);
        });
        side(Panel::right("route").exact_size(330.0), ui, |ui| {
            self.readout(ui);
            self.script.show(ui, &mut self.bench);
            self.notebook(ui);
        });
        self.transport_bar(ui);
        self.board(ui, skin);

        self.was_typing = context.memory(egui::Memory::focused).is_some();
        self.save_when_at_rest(context.time());
        easel::clear_out(&context);
        self.spots = widgets::take_spots(&context);
        context.request_repaint();
        mem::take(&mut self.requests)
    }

    /// The name and the centre, in pixels, of each control that the last frame showed: for scripts.
    pub fn controls(&self) -> impl Iterator<Item = (&str, Pos2)> {
        self.spots.iter().map(|(name, centre)| (name.as_str(), *centre))
    }

    /// What is wrong with the route's text, or else what the status bar has to report.
    pub fn remark(&self) -> Option<&str> {
        self.script.complaint().or(self.remark.as_ref().map(|(words, ..)| words.as_str()))
    }

    pub(crate) fn say(&mut self, words: impl Into<String>) {
        self.remark = Some((words.into(), GOOD, None));
    }

    pub(crate) fn warn(&mut self, words: impl Into<String>) {
        self.remark = Some((words.into(), BAD, None));
    }
}

impl Drop for Lab {
    fn drop(&mut self) {
        if let Err(error) = self.save() {
            eprintln!("the route lab's work is not saved: {error}");
        }
    }
}
