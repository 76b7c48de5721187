//! The tab of the group: its name, its lock and the list of its levels.

use art::Icon;
use chickens_edit::Sheet;
use chickens_sim::Proof;
use egui::{Align2, FontId, Rect, Sense, StrokeKind, Ui, Vec2, vec2};

use crate::{
    Studio,
    bars::title_of,
    command::Command,
    easel::paint_icon,
    theme::{self, BAD, GOOD, QUIET, TEXT, YOLK},
    widgets::{self, caption, explained, field},
};

/// The level that is being dragged.
struct Lifted(usize);

/// How far a level has got: its icon, and a few words in their colour.
pub(super) fn standing(sheet: &Sheet) -> (Icon, &'static str, egui::Color32) {
    match sheet.proof() {
        _ if !sheet.is_complete() => (Icon::RedTube, "Unfinished", BAD),
        Some(Proof::Fresh) => (Icon::Tick, "Proved by a winning run", GOOD),
        Some(Proof::Stale) => (Icon::Warning, "Its proof is stale", YOLK),
        Some(Proof::Missing) => (Icon::GreenTube, "Ready to test", GOOD),
        Some(Proof::NotNeeded) => (Icon::GreenTube, "Ready to run", GOOD),
        None => (Icon::GreenTube, "Its proof is unchecked", QUIET),
    }
}

impl Studio {
    pub(super) fn group_tab(&mut self, ui: &mut Ui) {
        let mut heading = self.editor.document().heading().clone();
        field(ui, "Title", "The group's name in the level browser.", |ui| {
            widgets::text(ui, &mut heading.title, "Untitled", 1)
        });
        field(ui, "Author", "Who made it.", |ui| widgets::text(ui, &mut heading.author, "", 1));
        let is_locked = heading.lock.is_some();
        if heading != *self.editor.document().heading() {
            self.editor.adjust("Name the group", |document| {
                document.set_heading(heading);
                Ok(())
            });
        }
        self.players_field(ui);
        ui.horizontal(|ui| {
            let label = if is_locked { "Locked" } else { "Lock…" };
            self.control(ui, Command::Lock, |ui| {
                widgets::button(ui, Some(Icon::Lock), label, is_locked)
            });
            self.control(ui, Command::Scan, |ui| widgets::button(ui, None, "Scan", false));
        });

        caption(ui, "Levels");
        let commands = [
            Command::AddLevel,
            Command::CopyLevel,
            Command::MoveEarlier,
            Command::MoveLater,
            Command::DeleteLevel,
        ];
        ui.horizontal(|ui| self.icon_buttons(ui, 30.0, &commands));
        ui.spacing_mut().item_spacing.y = 3.0;
        for level in 0..self.editor.document().sheets().len() {
            self.level_row(ui, level);
        }
    }

    fn level_row(&mut self, ui: &mut Ui, level: usize) {
        let (document, size) = (self.editor.document(), vec2(ui.available_width(), 40.0));
        let response =
            widgets::tile(ui, size, level == document.current(), Sense::click_and_drag());
        let rect = response.rect;
        if !ui.is_rect_visible(rect) {
            return;
        }
        let (sheet, painter) = (&document.sheets()[level], ui.painter_at(rect.shrink(3.0)));
        let (icon, words, colour) = standing(sheet);
        let (title, left) =
            (format!("{}. {}", level + 1, title_of(sheet.draft())), rect.left_center());
        paint_icon(
            &painter,
            icon,
            Rect::from_center_size(left + vec2(19.0, 0.0), Vec2::splat(22.0)),
        );
        painter.text(left + vec2(38.0, -8.0), Align2::LEFT_CENTER, title, theme::bold(13.0), TEXT);
        painter.text(
            left + vec2(38.0, 9.0),
            Align2::LEFT_CENTER,
            words,
            FontId::proportional(12.0),
            colour,
        );

        response.dnd_set_drag_payload(Lifted(level));
        if response.dnd_hover_payload::<Lifted>().is_some() {
            ui.painter().rect_stroke(rect, 6.0, (2.0, GOOD), StrokeKind::Inside);
        }
        if let Some(lifted) = response.dnd_release_payload::<Lifted>() {
            self.turn_to(lifted.0);
            self.move_level(level);
        }
        let tip = "Click to edit it, or drag it to another place in the group.";
        if explained(response, &format!("Level {}", level + 1), "", tip).clicked() {
            self.turn_to(level);
        }
    }
}
