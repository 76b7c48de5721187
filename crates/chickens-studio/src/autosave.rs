//! Unsaved work, written out in the pauses so that a kill loses only the last moment.

use std::{
    sync::Arc,
    thread::{self, JoinHandle},
};

use chickens_edit::Document;
use egui::Context;
use game_store::{Autosave, AutosaveSlot, Error, Store};

use crate::{Studio, dialogs::Dialog};

/// The seconds for which an author who never pauses can get ahead of the autosave.
const LONGEST_LAG: f64 = 30.0;

#[derive(Debug)]
pub(crate) struct Autosaver {
    slot: Arc<AutosaveSlot>,
    /// The revision that the slot holds or is being given, unless it is empty.
    kept: Option<u64>,
    /// When the slot was last up to date.
    level_at: Option<f64>,
    writing: Option<JoinHandle<Result<(), Error>>>,
}

impl Autosaver {
    /// Waits for the writing that is going on, and gives its error.
    fn finish(&mut self) -> Option<Error> {
        self.writing.take()?.join().ok()?.err()
    }
}

impl Drop for Autosaver {
    fn drop(&mut self) {
        self.finish();
    }
}

impl Studio {
    /// Claims a slot, and takes up whatever work was left in it.
    pub(crate) fn recover(&mut self) {
        let Some((slot, left)) = self.consult(Store::claim_autosave) else { return };
        let kept = left.map(|Autosave { group, source, level, .. }| {
            let mut document = Document::from(group);
            document.turn_to(level);
            document.set_saved(false);
            self.editor.open(document);
            self.path = source;
            let words = "The construction set was closed before this was saved. It is just as it \
                         was at the last pause in your editing.";
            self.dialog = Some(Dialog::notice("Your unsaved work is back", words));
            self.editor.document().revision()
        });
        self.autosaver = Some(Autosaver { slot: slot.into(), kept, level_at: None, writing: None });
    }

    pub(crate) fn autosave(&mut self, context: &Context) {
        let (is_idle, now) = (self.is_idle(context), context.time());
        let Some(saver) = &mut self.autosaver else { return };
        if saver.writing.as_ref().is_some_and(|writing| !writing.is_finished()) {
            return;
        }
        let (failure, document) = (saver.finish(), self.editor.document());
        let wanted = document.is_modified().then(|| document.revision());
        let is_overdue = now > *saver.level_at.get_or_insert(now) + LONGEST_LAG;
        if wanted == saver.kept {
            saver.level_at = None;
        } else if is_idle || (is_overdue && !self.editor.is_dragging()) {
            self.autosave_now();
        }
        if let Some(error) = failure {
            self.warn(format!("The autosave failed: {error}"));
        }
    }

    /// Starts to write the work out, on another thread.
    pub(crate) fn autosave_now(&mut self) {
        let document = self.editor.document();
        if !document.is_modified() {
            return self.discard_autosave();
        }
        let (Some(saver), Some(store)) = (&mut self.autosaver, self.store.clone()) else { return };
        if saver.kept.replace(document.revision()) != Some(document.revision()) {
            saver.finish();
            let work = Autosave::new(document.to_group(), self.path.clone(), document.current());
            let slot = Arc::clone(&saver.slot);
            saver.writing = Some(thread::spawn(move || store.autosave(&slot, &work)));
            saver.level_at = None;
        }
    }

    pub(crate) fn discard_autosave(&mut self) {
        if let Some(saver) = &mut self.autosaver
            && saver.kept.take().is_some()
        {
            saver.finish();
            let slot = Arc::clone(&saver.slot);
            self.consult(|store| store.discard_autosave(&slot));
        }
    }
}
