//! The bar of menus along the top, and the status bar along the bottom.

use art::Icon;
use chickens_edit::{Kind, Tool};
use egui::{Align, Button, Frame, Label, Layout, Margin, Panel, Popup, RichText, Sense, Ui, vec2};

use crate::{
    Studio,
    command::Command,
    inspector::Tab,
    theme::{PANEL, QUIET, TEXT},
    widgets::{self, explained, spot, strong},
};

/// The seconds for which a remark stays.
const REMARK_LIFE: f64 = 6.0;

fn frame(across: i8, down: i8) -> Frame {
    Frame::new().fill(PANEL).inner_margin(Margin::symmetric(across, down))
}

impl Studio {
    pub(crate) fn top_bar(&mut self, ui: &mut Ui) {
        Panel::top("menus").frame(frame(8, 6)).exact_size(44.0).resizable(false).show(ui, |ui| {
            ui.horizontal_centered(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                for (name, sections) in Command::MENUS {
                    self.menu(ui, name, sections);
                }
                ui.add_space(6.0);
                self.icon_buttons(ui, 30.0, &[Command::Save, Command::Undo, Command::Redo]);
                ui.add_space(10.0);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let is_complete = self.editor.document().sheet().is_complete();
                    let tube = if is_complete { Icon::GreenTube } else { Icon::RedTube };
                    self.control(ui, Command::Test, |ui| {
                        widgets::button(ui, Some(tube), "Test", is_complete)
                    });
                    self.labelled_button(ui, Command::Debug);
                    self.labelled_button(ui, Command::Share);
                    ui.add_space(10.0);
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| self.pager(ui));
                });
            });
        });
    }

    fn menu(&mut self, ui: &mut Ui, name: &str, sections: &[&[Command]]) {
        let button = ui.add(Button::new(name).frame_when_inactive(false).min_size(vec2(0.0, 30.0)));
        spot(&format!("{name} menu"), &button);
        Popup::menu(&button).show(|ui| {
            ui.set_min_width(220.0);
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.spacing_mut().button_padding.x = 8.0;
            for (n, section) in sections.iter().enumerate() {
                if n > 0 {
                    ui.separator();
                }
                for &command in *section {
                    let document = self.editor.document();
                    let label = match (command, document.undo_name(), document.redo_name()) {
                        (Command::Undo, Some(step), _) => format!("Undo: {step}"),
                        (Command::Redo, _, Some(step)) => format!("Redo: {step}"),
                        _ => command.offer().name.into(),
                    };
                    self.control(ui, command, |ui| {
                        ui.add(Button::new(label).shortcut_text(command.keys()))
                    });
                }
            }
        });
    }

    /// Which level is on show, between the buttons that turn to its neighbours.
    fn pager(&mut self, ui: &mut Ui) {
        self.icon_buttons(ui, 24.0, &[Command::PreviousLevel, Command::NextLevel]);
        ui.add_space(4.0);
        let document = self.editor.document();
        let place = format!("{} of {}", document.current() + 1, document.sheets().len());
        ui.label(RichText::new(place).color(QUIET));
        let title = Label::new(strong(title_of(document.sheet().draft()))).truncate();
        let title = ui.add(title.sense(Sense::click()));
        if explained(title, "Level title", "", "Click for its title and other settings.").clicked()
        {
            self.inspector.tab = Tab::Level;
        }
    }

    pub(crate) fn status_bar(&mut self, ui: &mut Ui) {
        let now = ui.ctx().time();
        self.remark.take_if(|remark| now > *remark.since.get_or_insert(now) + REMARK_LIFE);
        let (words, colour) = self
            .remark
            .as_ref()
            .map_or_else(|| (self.advice(), TEXT), |it| (it.words.clone(), it.colour));
        let file = self.path.as_deref().and_then(|path| path.file_name());
        let file = match (file, self.editor.document().is_modified()) {
            (None, false) => String::new(),
            (None, true) => "Not saved".into(),
            (Some(name), false) => name.display().to_string(),
            (Some(name), true) => format!("{} (changed)", name.display()),
        };
        let under =
            self.editor.pointed_at().map(|pos| match self.editor.document().grid().get(pos) {
                Some(block) => format!("{} at {pos}", Kind::of(block).name()),
                None => pos.to_string(),
            });
        Panel::bottom("status").frame(frame(10, 2)).exact_size(28.0).resizable(false).show(
            ui,
            |ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    for fact in
                        [Some(file), under].into_iter().flatten().filter(|it| !it.is_empty())
                    {
                        ui.label(RichText::new(fact).size(13.0).color(QUIET));
                        ui.separator();
                    }
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        ui.add(
                            Label::new(RichText::new(words).size(13.0).color(colour)).truncate(),
                        );
                    });
                });
            },
        );
    }

    fn advice(&self) -> String {
        let offer = Command::Take(self.editor.tool()).offer();
        match self.editor.tool() {
            _ if self.editor.pointed_crossing().is_some() => {
                "Right-click this corner to put the other diagonal on top.".into()
            }
            Tool::Block => format!("{}: {}", Kind::of(self.editor.brush()).name(), offer.tip),
            _ => format!("{}: {}", offer.name, offer.tip),
        }
    }
}

pub(crate) fn title_of(level: &chickens_sim::Draft) -> &str {
    if level.title.trim().is_empty() { "Untitled" } else { &level.title }
}
