//! The whole screen, and what it asks of its host.

use std::{
    mem,
    path::{Path, PathBuf},
    sync::Arc,
};

use chickens_edit::{Document, Editor, Refusal};
use chickens_sim::{Game, Level, Proof};
use core_sim::{Replay, Seed};
use egui::{Color32, Context, Id, Pos2, Ui, Vec2, vec2};
use game_store::{EditorPreferences, Store};
use scene::Style;

use crate::{
    autosave::Autosaver,
    board::Board,
    dialogs::Dialog,
    easel,
    files::Intent,
    inspector::Inspector,
    theme::{self, BAD, GOOD},
    widgets,
};

/// The least room that the panels need.
const LEAST_ROOM: Vec2 = vec2(920.0, 660.0);
/// The seconds without an edit after which slow work is done, on a small level.
const PAUSE: f64 = 0.6;
/// A level with more blocks than this has its proof tried only when that is asked for.
const LARGE: usize = 20_000;

/// What a [`Studio`] needs its host to do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request {
    /// Let the author play this level, hand a win to [`Studio::keep_proof`], and come back.
    Run(Level),
    /// Hand the clipboard's text, or none, to [`Studio::paste`].
    Paste,
    /// Ask the system for a file to open, and hand the answer to [`Studio::browsed`].
    BrowseToOpen,
    /// The same for a file to save as, with this name to start from.
    BrowseToSave(String),
    /// This file has been saved, so whatever lists groups should read it again.
    Saved(PathBuf),
    /// Close the studio. Its work is saved or given up.
    Leave,
    /// The same, and end the program.
    Quit,
}

/// A line for the status bar, which stays for a while.
#[derive(Debug)]
pub(crate) struct Remark {
    pub(crate) words: String,
    pub(crate) colour: Color32,
    /// When it was first shown.
    pub(crate) since: Option<f64>,
}

/// The construction set, with one group open.
#[derive(Debug)]
pub struct Studio {
    pub(crate) editor: Editor,
    pub(crate) store: Option<Arc<Store>>,
    pub(crate) autosaver: Option<Autosaver>,
    pub(crate) preferences: EditorPreferences,
    /// The group's file, once it has one.
    pub(crate) path: Option<PathBuf>,
    pub(crate) style: Style,
    pub(crate) board: Board,
    pub(crate) inspector: Inspector,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) remark: Option<Remark>,
    pub(crate) requests: Vec<Request>,
    /// Whether scatter's key or button is held in this frame.
    pub(crate) is_scattering: bool,
    /// The revision of the last frame, and when it came about.
    last_edit: (u64, f64),
    focus: Option<Id>,
    spots: Vec<(String, Pos2)>,
}

impl Studio {
    /// A studio with an empty level, or with the unsaved work that an earlier one left in `store`.
    /// Without a store it keeps no autosave, clips or preferences.
    pub fn new(store: Option<Store>, seed: Seed) -> Self {
        let mut studio = Self {
            editor: Editor::new(Document::default(), seed),
            store: store.map(Arc::new),
            autosaver: None,
            preferences: EditorPreferences::default(),
            path: None,
            style: Style::Colours,
            board: Board::default(),
            inspector: Inspector::default(),
            dialog: None,
            remark: None,
            requests: Vec::new(),
            is_scattering: false,
            last_edit: (0, 0.0),
            focus: None,
            spots: Vec::new(),
        };
        studio.preferences = studio.consult(Store::editor_preferences).unwrap_or_default();
        studio.recover();
        studio
    }

    /// Fills `ui`, which should be the whole window, and acts on the input of this frame. It gives
    /// the context its own fonts and style, which takes the first frame.
    pub fn show(&mut self, ui: &mut Ui) -> Vec<Request> {
        let context = ui.ctx().clone();
        if !theme::dress(&context, LEAST_ROOM) {
            return Vec::new();
        }

        // What is open takes this frame's keys and clicks, even if they close it.
        let is_covered = self.dialog.is_some() || egui::Popup::is_any_open(&context);
        self.is_scattering = false;
        if !is_covered {
            self.take_keys(&context);
        }
        self.top_bar(ui);
        self.status_bar(ui);
        self.toolbox(ui);
        self.inspector(ui);
        self.board(ui, is_covered);
        self.dialogs(&context);
        self.tidy(&context);
        mem::take(&mut self.requests)
    }

    /// What is being edited, and with what.
    pub const fn editor(&self) -> &Editor {
        &self.editor
    }

    /// Draws eggs and pipes in colours, or with patterns too.
    pub const fn set_style(&mut self, style: Style) {
        self.style = style;
    }

    /// Opens a group, once any unsaved work has been asked about.
    pub fn open(&mut self, path: &Path) {
        self.intend(Intent::Open(path.into()));
    }

    /// Asks for [`Request::Quit`], once any unsaved work has been asked about.
    pub fn quit(&mut self) {
        self.intend(Intent::Quit);
    }

    /// Keeps a test run as the proof of the level on show, if it wins it.
    pub fn keep_proof(&mut self, replay: Replay<Game>) {
        if Proof::of(self.editor.document().sheet().draft(), Some(&replay)) == Proof::Fresh {
            self.editor.edit("Keep proof", |document| {
                document.set_replay(Some(replay));
                document.try_proof(document.current());
                Ok(())
            });
            self.say("You won, and that run is kept as the level's proof.");
        }
    }

    /// The name and the centre, in pixels, of each control that the last frame showed: for scripts.
    pub fn controls(&self) -> impl Iterator<Item = (&str, Pos2)> {
        self.spots.iter().map(|(name, centre)| (name.as_str(), *centre))
    }

    /// The heading of the dialog that is open.
    pub fn dialog(&self) -> Option<&str> {
        self.dialog.as_ref().map(Dialog::heading)
    }

    /// What the status bar has to report, or the open dialog to complain of.
    pub fn remark(&self) -> Option<&str> {
        let complaint = self.dialog.as_ref().and_then(Dialog::complaint);
        complaint.or(self.remark.as_ref().map(|remark| remark.words.as_str()))
    }

    pub(crate) fn say(&mut self, words: impl Into<String>) {
        self.remark = Some(Remark { words: words.into(), colour: GOOD, since: None });
    }

    pub(crate) fn warn(&mut self, words: impl Into<String>) {
        self.remark = Some(Remark { words: words.into(), colour: BAD, since: None });
    }

    /// Reads or changes something in the store, and says so if that fails.
    pub(crate) fn consult<T>(
        &mut self,
        ask: impl FnOnce(&Store) -> Result<T, game_store::Error>,
    ) -> Option<T> {
        let store = self.store.clone()?;
        let answer = ask(&store);
        let notices: Vec<_> = store.take_notices().iter().map(ToString::to_string).collect();
        if !notices.is_empty() {
            self.dialog = Some(Dialog::notice("A saved file was damaged", notices.join("\n")));
        }
        answer.inspect_err(|error| self.warn(error.to_string())).ok()
    }

    /// A change that cannot be saved still holds until the studio is closed.
    pub(crate) fn prefer(&mut self, change: impl Fn(&mut EditorPreferences)) {
        match self.consult(|store| store.change_editor_preferences(&change)) {
            Some(preferences) => self.preferences = preferences,
            None => change(&mut self.preferences),
        }
    }

    /// Whether a control had the keyboard in the last frame. Escape has taken it away by this one.
    pub(crate) const fn was_typing(&self) -> bool {
        self.focus.is_some()
    }

    /// Whether the editing has paused for long enough to do what takes a pass over the level.
    pub(crate) fn is_idle(&self, context: &Context) -> bool {
        let blocks = self.editor.document().grid().blocks().len();
        let patience = f64::from(u32::try_from(blocks / LARGE).unwrap_or(u32::MAX)) / 4.0;
        !self.editor.is_dragging() && context.time() - self.last_edit.1 > PAUSE + patience
    }

    /// What is left to do once the panels have had their say.
    fn tidy(&mut self, context: &Context) {
        if self.is_scattering {
            let elapsed = context.input(|input| input.unstable_dt).clamp(0.0, 1.0);
            self.editor.scatter(std::time::Duration::from_secs_f32(elapsed));
        } else {
            self.editor.stop_scattering();
        }
        // A value is one step from when it is taken hold of until it is let go.
        let focus = context.memory(egui::Memory::focused);
        let is_held = focus.is_some() || context.input(|input| input.pointer.any_down());
        if mem::replace(&mut self.focus, focus).is_some_and(|old| Some(old) != focus) || !is_held {
            self.editor.settle();
        }
        if let Some(refusal) = self.editor.take_refusal() {
            if let Refusal::PlayersInUse { players, level } = refusal {
                self.flash_players(players, level);
            }
            self.warn(refusal.to_string());
        }
        if !self.editor.is_dragging()
            && let Some(brush) = self.editor.take_used_brush()
            && !self
                .preferences
                .recent_blocks
                .iter()
                .take(crate::command::KEYED)
                .any(|it| *it == brush)
        {
            self.prefer(|preferences| preferences.use_block(&brush));
        }

        let document = self.editor.document();
        if document.revision() != self.last_edit.0 {
            self.last_edit = (document.revision(), context.time());
        }
        let is_due = |sheet: &chickens_edit::Sheet| {
            sheet.proof().is_none() && sheet.draft().grid.blocks().len() <= LARGE
        };
        let mut levels = [document.current()].into_iter().chain(0..document.sheets().len());
        let due = levels.find(|&level| is_due(&document.sheets()[level]));
        if let Some(level) = due.filter(|_| self.is_idle(context) && !self.is_scattering) {
            self.editor.with_document(|document| document.try_proof(level));
        }
        self.autosave(context);
        easel::clear_out(context);
        self.spots = widgets::take_spots(context);
        context.request_repaint();
    }
}
