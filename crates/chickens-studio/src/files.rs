//! New, open and save, and the question that keeps unsaved work from being lost.

use std::path::{self, Path, PathBuf};

use chickens_edit::Document;
use chickens_sim::{Group, Lock};
use game_store::Store;

use crate::{Request, Studio, board::Board, dialogs::Dialog};

/// Something that would put the open group away.
#[derive(Clone, Debug)]
pub(crate) enum Intent {
    New,
    /// To ask which file to open.
    Choose,
    Open(PathBuf),
    Leave,
    Quit,
}

impl Studio {
    pub(crate) fn intend(&mut self, intent: Intent) {
        if self.editor.document().is_modified() {
            self.dialog = Some(Dialog::unsaved(intent));
        } else {
            self.carry_out(intent);
        }
    }

    /// The work and its autosave stay until something has really taken their place.
    pub(crate) fn carry_out(&mut self, intent: Intent) {
        self.dialog = None;
        match intent {
            Intent::New => self.take_up(Document::default(), None),
            Intent::Choose => {
                let mut files = self.preferences.recent_files.clone();
                files.retain(|file| file.is_file());
                let mut own = self.consult(Store::group_files).unwrap_or_default();
                own.retain(|file| !files.contains(file));
                self.dialog = Some(Dialog::open([files, own].concat()));
            }
            Intent::Open(path) => {
                if let Err(why) = self.read(&path) {
                    self.dialog = Some(Dialog::notice("This file cannot be opened", why));
                }
            }
            Intent::Leave | Intent::Quit => {
                self.discard_autosave();
                // The host may show another frame, which must not save the work again.
                self.autosaver = None;
                self.requests.push(if matches!(intent, Intent::Quit) {
                    Request::Quit
                } else {
                    Request::Leave
                });
            }
        }
    }

    /// Opens a file, or asks for its password.
    pub(crate) fn read(&mut self, path: &Path) -> Result<(), String> {
        let file = game_files::open_chickens(path).map_err(|error| error.to_string())?;
        let warnings: Vec<_> = file.warnings.iter().map(ToString::to_string).collect();
        // Saving over a file that was read only in part would lose the rest.
        let path =
            warnings.is_empty().then(|| path::absolute(path).unwrap_or_else(|_| path.into()));
        match file.group.lock {
            None => self.admit(file.group, path, &warnings),
            Some(Lock::Forever) => {
                return Err(format!(
                    "{} is locked for good. It can be played, but not edited.",
                    file.name
                ));
            }
            Some(_) => self.dialog = Some(Dialog::unlock(file.group, path, warnings)),
        }
        Ok(())
    }

    pub(crate) fn admit(&mut self, group: Group, path: Option<PathBuf>, warnings: &[String]) {
        self.dialog = (!warnings.is_empty()).then(|| {
            let words = warnings.join("\n") + "\nThe file is left as it is: save this as another.";
            Dialog::notice("Not all of this file could be read", words)
        });
        if let Some(path) = &path {
            self.prefer(|preferences| preferences.use_file(path));
        }
        self.take_up(group.into(), path);
    }

    fn take_up(&mut self, document: Document, path: Option<PathBuf>) {
        self.editor.open(document);
        (self.path, self.board, self.remark) = (path, Board::default(), None);
        self.discard_autosave();
    }

    /// Saves, asking where the first time, and then does what was waiting for that.
    pub(crate) fn save(&mut self, then: Option<Intent>) {
        let Some(path) = self.path.clone() else { return self.ask_where_to_save(then) };
        if let Err(why) = self.write(Some(&path), then) {
            let words = why + "\nYour work is still here, and Save as can put it elsewhere.";
            self.dialog = Some(Dialog::notice("The group is not saved", words));
        }
    }

    pub(crate) fn ask_where_to_save(&mut self, then: Option<Intent>) {
        let document = self.editor.document();
        let mut heading = document.heading().clone();
        if heading.title.is_empty() {
            heading.title = document.sheets()[0].draft().title.clone();
        }
        self.dialog = Some(Dialog::save(heading, then));
    }

    /// Saves to `path`, or else as a new file in the folder that the level browser lists.
    pub(crate) fn write(
        &mut self,
        path: Option<&Path>,
        then: Option<Intent>,
    ) -> Result<(), String> {
        self.editor.with_document(Document::end);
        let group = self.editor.document().to_group();
        let path = match (path, &self.store) {
            (Some(path), _) => {
                game_files::save_group(path, &group).map_err(|error| error.to_string())?;
                path::absolute(path).unwrap_or_else(|_| path.into())
            }
            (None, Some(store)) => store.add_group(&group).map_err(|error| error.to_string())?,
            (None, None) => {
                return Err("There is no data folder, so give the path of a file.".into());
            }
        };
        self.dialog = None;
        self.editor.with_document(|document| document.set_saved(true));
        let unfinished =
            self.editor.document().sheets().iter().filter(|it| !it.is_complete()).count();
        let caveat = match unfinished {
            0 => String::new(),
            1 => " 1 level is unfinished, and cannot be played yet.".into(),
            _ => format!(" {unfinished} levels are unfinished, and cannot be played yet."),
        };
        self.say(format!("Saved as {}.{caveat}", path.display()));
        self.discard_autosave();
        self.prefer(|preferences| preferences.use_file(&path));
        self.requests.push(Request::Saved(path.clone()));
        self.path = Some(path);
        if let Some(intent) = then {
            self.carry_out(intent);
        }
        Ok(())
    }
}
