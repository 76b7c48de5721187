//! The boxes that cover the screen until they are answered.

mod files;
mod help;
mod sharing;

use std::path::PathBuf;

use chickens_edit::Heading;
use chickens_sim::{Draft, Group};
use egui::{
    Align, Context, Frame, Id, Key, Label, Layout, Modal, Response, RichText, TextEdit, Ui, vec2,
};

use crate::{
    Studio,
    easel::faded,
    files::Intent,
    theme::{BAD, NIGHT, YOLK},
    widgets,
};

#[derive(Debug)]
pub(crate) struct Dialog {
    heading: &'static str,
    form: Form,
    entry: Entry,
}

/// What every dialog has.
#[derive(Debug, Default)]
struct Entry {
    /// The text of its main field: a path, a password or a code.
    typed: String,
    /// What was wrong with the last answer.
    complaint: Option<String>,
    /// Whether it has been shown. The key that opened it must not also answer it.
    is_settled: bool,
    is_closed: bool,
}

#[derive(Debug)]
enum Form {
    Notice(String),
    Unsaved(Intent),
    Open(Vec<PathBuf>),
    Save(files::Saving),
    Unlock(files::Locked),
    /// With the password as it is typed again.
    Lock(String),
    Share(Result<String, String>, Box<Group>),
    Import,
    NameClip(Box<Draft>),
    Help,
}

impl Dialog {
    fn new(heading: &'static str, form: Form) -> Self {
        Self { heading, form, entry: Entry::default() }
    }

    pub(crate) fn notice(heading: &'static str, words: impl Into<String>) -> Self {
        Self::new(heading, Form::Notice(words.into()))
    }

    pub(crate) fn unsaved(intent: Intent) -> Self {
        Self::new("Save your changes?", Form::Unsaved(intent))
    }

    pub(crate) fn open(files: Vec<PathBuf>) -> Self {
        Self::new("Open a group", Form::Open(files))
    }

    pub(crate) fn save(heading: Heading, then: Option<Intent>) -> Self {
        Self::new("Save the group", Form::Save(files::Saving { heading, then, may_replace: None }))
    }

    pub(crate) fn unlock(group: Group, path: Option<PathBuf>, warnings: Vec<String>) -> Self {
        Self::new("This group is locked", Form::Unlock(files::Locked { group, path, warnings }))
    }

    pub(crate) fn lock() -> Self {
        Self::new("Lock the group", Form::Lock(String::new()))
    }

    pub(crate) fn share(code: Result<String, String>, level: Group) -> Self {
        Self::new("Share this level", Form::Share(code, level.into()))
    }

    pub(crate) fn import() -> Self {
        Self::new("Import a level", Form::Import)
    }

    pub(crate) fn name_clip(clip: Draft) -> Self {
        Self::new("Keep as a clip", Form::NameClip(clip.into()))
    }

    pub(crate) fn help() -> Self {
        Self::new("The construction set", Form::Help)
    }

    pub(crate) const fn heading(&self) -> &'static str {
        self.heading
    }

    pub(crate) fn complaint(&self) -> Option<&str> {
        match &self.form {
            Form::Notice(words) => Some(words),
            _ => self.entry.complaint.as_deref(),
        }
    }
}

impl Entry {
    /// Gives `field` the keyboard when the dialog opens.
    fn first(&self, field: Response) -> Response {
        if !self.is_settled {
            field.request_focus();
        }
        field
    }

    /// The complaint, and a row of buttons of which Enter presses the first. `way_out` closes the
    /// dialog. It gives the index of the one that is pressed.
    fn buttons(&mut self, ui: &mut Ui, labels: &[&str], way_out: &str) -> Option<usize> {
        if let Some(complaint) = &self.complaint {
            ui.add(Label::new(RichText::new(complaint).color(BAD)).wrap());
        }
        ui.add_space(6.0);
        let mut pressed = None;
        ui.allocate_ui_with_layout(
            vec2(ui.available_width(), 30.0),
            Layout::right_to_left(Align::Center),
            |ui| {
                self.is_closed |= widgets::button(ui, None, way_out, labels.is_empty()).clicked();
                for (index, label) in labels.iter().enumerate().rev() {
                    pressed = widgets::button(ui, None, label, index == 0)
                        .clicked()
                        .then_some(index)
                        .or(pressed);
                }
            },
        );
        let is_entered =
            self.is_settled && !self.is_closed && ui.input(|it| it.key_pressed(Key::Enter));
        self.is_closed |= is_entered && labels.is_empty();
        pressed.or(is_entered.then_some(0)).filter(|_| !labels.is_empty())
    }

    /// Closes the dialog, or else says why not.
    fn conclude(&mut self, result: Result<(), String>) {
        self.complaint = result.err();
        self.is_closed = self.complaint.is_none();
        self.is_settled = false;
    }
}

fn line<'a>(text: &'a mut String, hint: &str, width: f32) -> TextEdit<'a> {
    TextEdit::singleline(text)
        .hint_text(hint.to_owned())
        .desired_width(width)
        .margin(vec2(6.0, 3.0))
}

impl Studio {
    pub(crate) fn dialogs(&mut self, context: &Context) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let Dialog { heading, form, entry } = &mut dialog;
        let (was_settled, complaint) = (entry.is_settled, entry.complaint.clone());
        let modal = Modal::new(Id::new(*heading)).backdrop_color(faded(NIGHT, 0.8));
        // Only its own controls can be used now.
        widgets::take_spots(context);
        let mut is_measuring = false;
        modal.frame(Frame::window(&context.global_style())).show(context, |ui| {
            is_measuring = ui.is_sizing_pass();
            ui.set_width(if matches!(form, Form::Help) { 800.0 } else { 480.0 });
            ui.spacing_mut().item_spacing.y = 8.0;
            ui.heading(RichText::new(*heading).color(YOLK));
            match form {
                Form::Notice(words) => {
                    egui::ScrollArea::vertical().max_height(360.0).show(ui, |ui| ui.label(&*words));
                    entry.buttons(ui, &[], "OK");
                }
                Form::Unsaved(intent) => self.unsaved_form(ui, entry, intent),
                Form::Open(files) => self.open_form(ui, entry, files),
                Form::Save(saving) => self.save_form(ui, entry, saving),
                Form::Unlock(locked) => self.unlock_form(ui, entry, locked),
                Form::Lock(again) => self.lock_form(ui, entry, again),
                Form::Share(code, level) => self.share_form(ui, entry, code.as_deref(), level),
                Form::Import => self.import_form(ui, entry),
                Form::NameClip(clip) => self.clip_form(ui, entry, clip),
                Form::Help => help::form(ui, entry),
            }
        });
        if is_measuring {
            widgets::take_spots(context);
        }
        // After a complaint, the main field gets the keyboard again.
        entry.is_settled |= !is_measuring && !was_settled && entry.complaint == complaint;
        let is_closed = entry.is_closed || context.input(|input| input.key_pressed(Key::Escape));
        if !is_closed && self.dialog.is_none() {
            self.dialog = Some(dialog);
        }
    }

    /// Takes the answer of the system's file chooser: a path, or none if it was closed or is missing.
    pub fn browsed(&mut self, path: Option<PathBuf>) {
        let Some(Dialog { form: form @ (Form::Open(_) | Form::Save(_)), entry, .. }) =
            &mut self.dialog
        else {
            return;
        };
        let Some(path) = path else {
            entry.complaint =
                Some("No file was chosen. If no chooser appeared, type the path.".into());
            return;
        };
        (entry.typed, entry.complaint) = (path.display().to_string(), None);
        if let Form::Save(saving) = form {
            // The system has already asked about that.
            saving.may_replace = Some(path);
        } else if let Err(why) = self.read(&path) {
            self.dialog = Some(Dialog::notice("This file cannot be opened", why));
        }
    }
}
