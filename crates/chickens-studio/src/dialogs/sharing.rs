//! The dialogs that send a level out, take one in, and keep a clip.

use chickens_sim::{Draft, Group, Proof};
use egui::{ScrollArea, TextEdit, Ui};

use super::Entry;
use crate::{
    Studio,
    inspector::Tab,
    theme::BAD,
    widgets::{self, field, note, spot},
};

impl Studio {
    pub(super) fn share_form(
        &mut self,
        ui: &mut Ui,
        entry: &mut Entry,
        code: Result<&str, &String>,
        level: &Group,
    ) {
        match code {
            Ok(mut code) => {
                ui.label("Send this code to a friend, who pastes it into their construction set.");
                ScrollArea::vertical().max_height(130.0).show(ui, |ui| {
                    ui.add(
                        TextEdit::multiline(&mut code).code_editor().desired_width(f32::INFINITY),
                    );
                });
            }
            Err(why) => _ = ui.colored_label(BAD, why),
        }
        let sheet = self.editor.document().sheet();
        note(
            ui,
            match sheet.proof() {
                _ if !sheet.is_complete() => {
                    "This level is unfinished: it can be edited, but not played."
                }
                Some(Proof::Fresh) => "Your winning run goes with it, as proof that it can be won.",
                Some(Proof::NotNeeded) => "It is a sandbox, which needs no proof.",
                _ => "Win a test run first, and the level carries proof that it can be won.",
            },
        );
        let labels: &[_] =
            if code.is_ok() { &["Copy code", "Copy as text"] } else { &["Copy as text"] };
        let (what, text) = match (entry.buttons(ui, labels, "Close"), code) {
            (None, _) => return,
            (Some(0), Ok(code)) => ("share code", code.into()),
            _ => ("level's text", level.to_string()),
        };
        ui.ctx().copy_text(text);
        self.say(format!("The {what} is on the clipboard."));
        entry.conclude(Ok(()));
    }

    pub(super) fn import_form(&mut self, ui: &mut Ui, entry: &mut Entry) {
        ui.label(
            "Paste a share code, or the text of a level. It is added after the level on show.",
        );
        ScrollArea::vertical().max_height(220.0).show(ui, |ui| {
            let edit = TextEdit::multiline(&mut entry.typed).desired_rows(7).return_key(None);
            let typed = ui.add(edit.font(egui::TextStyle::Monospace).desired_width(f32::INFINITY));
            spot("Code", &entry.first(typed));
        });
        if entry.buttons(ui, &["Import"], "Cancel").is_some() {
            entry.conclude(self.take_in(chickens_share::paste(&entry.typed)));
        }
    }

    pub(super) fn clip_form(&mut self, ui: &mut Ui, entry: &mut Entry, clip: &mut Draft) {
        field(ui, "Name", "What your library calls it.", |ui| {
            entry.first(widgets::text(ui, &mut clip.title, "", 1))
        });
        if entry.buttons(ui, &["Keep"], "Cancel").is_some() {
            let store =
                self.store.as_ref().ok_or("There is no data folder to keep it in.".to_owned());
            entry.conclude(
                store.and_then(|store| store.add_clip(clip).map_err(|it| it.to_string())),
            );
            (self.inspector.tab, self.inspector.clips) = (Tab::Clips, None);
        }
    }
}
