//! The bar along the top, and the status bar along the bottom.

use art::Icon;
use egui::{Align, Label, Layout, Panel, RichText, Ui};
use game_files::printable;
use studio_kit::{
    theme::QUIET,
    widgets::{self, bar, explained},
};
use tile_core::{Ruleset, Tile};

use crate::{Lab, Request, deed::Deed, files::Form};

/// The seconds for which a remark stays.
const REMARK_LIFE: f64 = 10.0;

impl Lab {
    pub(crate) fn top_bar(&mut self, ui: &mut Ui) {
        bar(Panel::top("bar"), 44.0).show(ui, |ui| {
            ui.horizontal_centered(|ui| {
                self.button(ui, Deed::Ask(Request::Leave), Some(Icon::Left), "Back");
                ui.add_space(6.0);
                let [name, keys, tip] = Deed::Ask(Request::SwitchRuleset).words();
                for ruleset in Ruleset::ALL {
                    let is_chosen = ruleset == self.bench.ruleset();
                    let button = widgets::button(ui, None, &ruleset.to_string(), is_chosen);
                    if explained(button, name, keys, tip).clicked() && !is_chosen {
                        self.requests.push(Request::SwitchRuleset);
                    }
                }
                ui.add_space(6.0);
                let history = [(Deed::Undo, Icon::Undo), (Deed::Redo, Icon::Redo)];
                for ((deed, icon), may) in history.into_iter().zip(self.bench.can_undo_and_redo()) {
                    ui.add_enabled_ui(may, |ui| self.button(ui, deed, Some(icon), ""));
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    for (label, form) in [("Export JSON", Form::Json), ("Export TWS", Form::Tws)] {
                        if widgets::button(ui, Some(Icon::Save), label, false).clicked() {
                            self.export(form);
                        }
                    }
                    self.button(ui, Deed::Ask(Request::Import), None, "Import…");
                    self.button(ui, Deed::Ask(Request::Compare), None, "Split screen");
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                        let level = self.bench.level();
                        ui.add_space(8.0);
                        widgets::heading(
                            ui,
                            &format!("{}. {}", level.number, printable(&level.title)),
                        );
                    });
                });
            });
        });
    }

    pub(crate) fn status_bar(&mut self, ui: &mut Ui) {
        let now = ui.ctx().time();
        self.remark.take_if(|(_, _, since)| now > *since.get_or_insert(now) + REMARK_LIFE);
        let advice = match self.bench.ruleset() {
            Ruleset::Ms => "Arrows move, and a click walks. Space waits a move, and X half of one.",
            Ruleset::Lynx => {
                "Arrows move, and Q, E, Z and C go diagonally. Space waits a move, and X a tick."
            }
        };
        let advice = format!("{advice} Backspace goes back a move. The wheel zooms.");
        let (words, colour) = self.remark.as_ref().map_or((&advice, QUIET), |it| (&it.0, it.1));
        let under = self.board.pointed_at.map(|cell| match self.bench.attempt().stack(cell) {
            stack if stack.lower == Tile::FLOOR => format!("{cell}: {}", stack.upper),
            stack => format!("{cell}: {} on {}", stack.upper, stack.lower),
        });
        bar(Panel::bottom("status"), 28.0).show(ui, |ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(RichText::new(under.unwrap_or_default()).size(13.0));
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(RichText::new(words).size(13.0).color(colour)).truncate());
                });
            });
        });
    }
}
