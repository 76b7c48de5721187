//! The page of help: the mouse, and every shortcut.

use chickens_edit::Family;
use egui::{Align, Layout, RichText, ScrollArea, Ui};

use super::Entry;
use crate::{command::Command, theme::YOLK, widgets::caption};

const MOUSE: [(&str, &str); 8] = [
    ("Use the tool", "Left button"),
    ("Look at a block", "Right button"),
    ("Swap a crossing", "Right, on its corner"),
    ("Switch an interchange", "Middle button"),
    ("Pipette", "Alt+click"),
    ("Zoom", "Wheel"),
    ("Scroll", "Space+drag, arrows"),
    ("Back out", "Escape"),
];
const BLOCKS: [(&str, &str); 3] =
    [("Recent blocks", "1 to 5"), ("Favourites", "6 to 0"), ("Pipe colour", "[ and ]")];

fn row(ui: &mut Ui, name: &str, keys: &str) {
    ui.horizontal(|ui| {
        ui.label(RichText::new(name.trim_end_matches('…')).size(13.0));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(RichText::new(keys).size(13.0).color(YOLK));
        });
    });
}

fn rows(ui: &mut Ui, rows: &[(&str, &str)]) {
    for (name, keys) in rows {
        row(ui, name, keys);
    }
}

fn menu(ui: &mut Ui, (name, sections): (&str, &[&[Command]])) {
    section(ui, name, sections.concat());
}

fn section(ui: &mut Ui, name: &str, commands: impl IntoIterator<Item = Command>) {
    caption(ui, name);
    for command in commands {
        row(ui, command.offer().name, &command.keys());
    }
}

pub(super) fn form(ui: &mut Ui, entry: &mut Entry) {
    ScrollArea::vertical().min_scrolled_height(490.0).max_height(490.0).show(ui, |ui| {
        let spacing = ui.spacing_mut();
        (spacing.item_spacing, spacing.interact_size.y) = ([28.0, 0.0].into(), 18.0);
        ui.columns_const(|[first, second, third]| {
            caption(first, "Mouse");
            rows(first, &MOUSE);
            section(first, "Tools", Command::TOOLS);
            section(first, "Palette", (0..Family::ALL.len()).map(Command::Family));
            rows(first, &BLOCKS);
            let [file, edit, level, view] = Command::MENUS;
            menu(second, file);
            menu(second, edit);
            menu(third, level);
            menu(third, view);
            section(third, "Panels", crate::inspector::Tab::ALL.map(Command::Show));
        });
    });
    entry.buttons(ui, &[], "Close");
}
