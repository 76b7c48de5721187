//! The dialogs that open, save and lock a group.

use std::{
    env, mem,
    path::{Path, PathBuf},
};

use chickens_edit::Heading;
use chickens_sim::{Group, Lock};
use egui::{Button, ScrollArea, Ui};

use super::{Entry, line};
use crate::{
    Request, Studio,
    files::Intent,
    widgets::{self, explained, field, note},
};

#[derive(Debug)]
pub(super) struct Saving {
    pub(super) heading: Heading,
    pub(super) then: Option<Intent>,
    /// A file that the author knows is there.
    pub(super) may_replace: Option<PathBuf>,
}

#[derive(Debug)]
pub(super) struct Locked {
    pub(super) group: Group,
    pub(super) path: Option<PathBuf>,
    pub(super) warnings: Vec<String>,
}

/// A path as people type or paste one: perhaps in quotes, or from `~`.
fn typed_path(typed: &str) -> Option<PathBuf> {
    let typed = Some(typed.trim().trim_matches(['"', '\''])).filter(|typed| !typed.is_empty())?;
    let from_home = typed.strip_prefix("~/").and_then(|rest| Some(env::home_dir()?.join(rest)));
    Some(from_home.unwrap_or_else(|| typed.into()))
}

impl Studio {
    pub(super) fn unsaved_form(&mut self, ui: &mut Ui, entry: &mut Entry, intent: &Intent) {
        ui.label("This group has changes that are not saved.");
        match entry.buttons(ui, &["Save", "Don't save"], "Cancel") {
            Some(0) => self.save(Some(intent.clone())),
            Some(_) => self.carry_out(intent.clone()),
            None => return,
        }
        entry.is_closed = true;
    }

    /// The path field, and the button that asks the system instead.
    fn path_field(&mut self, ui: &mut Ui, entry: &mut Entry, hint: &str, browse: &Request) {
        field(ui, "File", "The path of a group file, or of a text that ends in .txt.", |ui| {
            let typed = ui.add(line(&mut entry.typed, hint, ui.available_width() - 90.0));
            if explained(ui.button("Browse…"), "Browse", "", "Ask the system for a file.").clicked()
            {
                self.requests.push(browse.clone());
            }
            if *browse == Request::BrowseToOpen { entry.first(typed) } else { typed }
        });
    }

    pub(super) fn open_form(&mut self, ui: &mut Ui, entry: &mut Entry, files: &[PathBuf]) {
        let mut chosen = None;
        if files.is_empty() {
            note(ui, "The groups that you save will be listed here.");
        }
        ScrollArea::vertical().max_height(260.0).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            for file in files {
                let name = file.file_name().unwrap_or_default().display().to_string();
                let row =
                    Button::new(&name).right_text("").min_size([ui.available_width(), 28.0].into());
                if explained(ui.add(row.truncate()), &name, "", &file.display().to_string())
                    .clicked()
                {
                    chosen = Some(file.clone());
                }
            }
        });
        self.path_field(ui, entry, "or type a path", &Request::BrowseToOpen);
        if entry.buttons(ui, &["Open"], "Cancel").is_some() || chosen.is_some() {
            let path = chosen
                .or(typed_path(&entry.typed))
                .ok_or("Choose a file, or type its path.".into());
            entry.conclude(path.and_then(|path| self.read(&path)));
        }
    }

    pub(super) fn save_form(&mut self, ui: &mut Ui, entry: &mut Entry, saving: &mut Saving) {
        let Saving { heading, then, may_replace } = saving;
        field(ui, "Title", "The group's name in the level browser.", |ui| {
            entry.first(widgets::text(ui, &mut heading.title, "My levels", 1))
        });
        field(ui, "Author", "Who made it.", |ui| widgets::text(ui, &mut heading.author, "", 1));
        let browse = Request::BrowseToSave(game_files::group_file_name(&heading.title));
        self.path_field(ui, entry, "with your other groups", &browse);
        note(ui, "Leave the file blank, and the group will be in the level browser of Chickens.");

        let path = typed_path(&entry.typed).map(|path| match path.extension() {
            None if !path.is_dir() => path.with_extension("coop"),
            _ => path,
        });
        let is_replacing =
            path.is_some() && path == *may_replace && path.as_deref().is_some_and(Path::exists);
        if entry.buttons(ui, &[if is_replacing { "Replace" } else { "Save" }], "Cancel").is_none() {
            return;
        }
        if let Some(taken) =
            path.as_ref().filter(|it| it.is_file() && !is_replacing && path != self.path)
        {
            entry.complaint = Some(format!("{} is there already. Replace it?", taken.display()));
            may_replace.clone_from(&path);
            return;
        }
        let mut heading = heading.clone();
        if heading.title.trim().is_empty() {
            heading.title = "My levels".parse().unwrap_or_default();
        }
        self.set_heading("Name the group", heading);
        entry.conclude(self.write(path.as_deref(), then.clone()));
    }

    fn set_heading(&mut self, step: &'static str, heading: Heading) {
        self.editor.edit(step, |document| {
            document.set_heading(heading);
            Ok(())
        });
    }

    pub(super) fn unlock_form(&mut self, ui: &mut Ui, entry: &mut Entry, locked: &mut Locked) {
        ui.label("Anyone can play it, but its author asks for a password before it is edited.");
        field(ui, "Password", "Letter case counts.", |ui| {
            let typed = ui.add(line(&mut entry.typed, "", ui.available_width()).password(true));
            entry.first(typed)
        });
        if entry.buttons(ui, &["Open"], "Cancel").is_some() {
            let password = mem::take(&mut entry.typed);
            if locked.group.lock.is_some_and(|lock| chickens_share::unlocks(&password, &lock)) {
                self.admit(mem::take(&mut locked.group), locked.path.take(), &locked.warnings);
                entry.conclude(Ok(()));
            } else {
                entry.conclude(Err("That is not the password.".into()));
            }
        }
    }

    pub(super) fn lock_form(&mut self, ui: &mut Ui, entry: &mut Entry, again: &mut String) {
        ui.label("Anyone can play a locked group, but the construction set asks for its password.");
        note(ui, "A lock is a courtesy and not secrecy: the levels are not encrypted.");
        field(ui, "Password", "Letter case counts.", |ui| {
            let typed = ui.add(line(&mut entry.typed, "", ui.available_width()).password(true));
            entry.first(typed)
        });
        field(ui, "Again", "The same password.", |ui| {
            ui.add(line(again, "", ui.available_width()).password(true))
        });
        let mut heading = self.editor.document().heading().clone();
        let labels: &[_] =
            if heading.lock.is_some() { &["Lock", "Remove the lock"] } else { &["Lock"] };
        let lock: Option<Lock> = match entry.buttons(ui, labels, "Cancel") {
            None => return,
            Some(0) if entry.typed.trim().is_empty() => {
                return entry.conclude(Err("Type a password.".into()));
            }
            Some(0) if entry.typed != *again => {
                return entry.conclude(Err("The two passwords differ.".into()));
            }
            Some(0) => Some(chickens_share::lock_with(&entry.typed, self.editor.fresh_seed())),
            Some(_) => None,
        };
        heading.lock = lock;
        self.set_heading("Lock", heading);
        self.say(if lock.is_some() {
            "The group is locked once you save it."
        } else {
            "The lock is off once you save."
        });
        entry.conclude(Ok(()));
    }
}
