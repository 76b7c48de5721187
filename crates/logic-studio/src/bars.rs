//! The bar along the top, and the status bar along the bottom.

use art::Icon;
use chickens_logic::Pace;
use chickens_sim::TICKS_PER_SECOND;
use core_sim::Simulation;
use egui::{Align, ComboBox, Label, Layout, Panel, RichText, Ui, vec2};
use game_files::printable;
use studio_kit::{
    theme::{self, GOOD, QUIET, TEXT, YOLK},
    widgets::{self, bar, spot, strong},
};

use crate::{Request, Workshop, deed::Deed};

impl Workshop {
    pub(crate) fn top_bar(&mut self, ui: &mut Ui) {
        bar(Panel::top("bar"), 44.0).show(ui, |ui| {
            ui.horizontal_centered(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                self.button(ui, Deed::Leave, Some(Icon::Left), false);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    self.running_controls(ui);
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| self.title(ui));
                });
            });
        });
    }

    /// From right to left.
    fn running_controls(&mut self, ui: &mut Ui) {
        let (pace, is_paused) = (self.sandbox.pace(), self.sandbox.is_paused());
        self.button(ui, Deed::Whole, None, false);
        if !self.sandbox.game().level().draft().flyby.is_empty() {
            self.button(ui, Deed::Tour, None, self.tour.is_some());
        }
        ui.add_space(10.0);
        self.button(ui, Deed::Reset, None, false);
        self.button(ui, Deed::Restart, None, false);
        ui.add_space(10.0);
        self.button(ui, Deed::FlatOut, None, pace == Pace::FLAT_OUT);
        self.button(ui, Deed::Faster, Some(Icon::Up), false);
        ui.add_sized(vec2(62.0, 30.0), Label::new(strong(pace.to_string())));
        self.button(ui, Deed::Slower, Some(Icon::Down), false);
        ui.add_space(10.0);
        self.button(ui, Deed::ToChange, None, self.sandbox.is_seeking());
        self.button(ui, Deed::Tick, None, false);
        self.button(ui, Deed::Pause, None, is_paused);
    }

    fn title(&mut self, ui: &mut Ui) {
        let title = printable(&self.sandbox.game().level().draft().title).into_owned();
        ui.add_space(6.0);
        if self.choices.is_empty() {
            return widgets::heading(ui, &title);
        }
        let list = ComboBox::from_id_salt("circuit")
            .width(ui.available_width() - 14.0)
            .height(560.0)
            .truncate();
        let offer = |ui: &mut Ui| {
            for (place, name) in self.choices.iter().enumerate() {
                let item = ui.selectable_label(place == self.place, name);
                spot(name, &item);
                self.requests.extend(item.clicked().then_some(Request::Choose(place)));
            }
        };
        let chosen = RichText::new(&title).font(theme::bold(17.0)).color(YOLK);
        spot("Circuit", &list.selected_text(chosen).show_ui(ui, offer).response);
    }

    pub(crate) fn status_bar(&mut self, ui: &mut Ui) {
        let game = self.sandbox.game();
        let about = self.board.pointed_at.and_then(|pos| scene::chickens::describe(game, pos));
        let advice = about.map_or_else(
            || "Click a gold interchange to switch it. The wheel zooms, and dragging or the arrows scroll.".into(),
            |about| format!("{}: {}", about.name, about.line),
        );
        let speed = self.rate / f32::from(u16::try_from(TICKS_PER_SECOND).unwrap_or(1));
        let facts = [
            Some((format!("tick {}", game.tick()), TEXT)),
            (self.sandbox.pace() > Pace::NORMAL && !self.sandbox.is_paused())
                .then(|| (format!("really {speed:.0} ×"), QUIET)),
            self.sandbox.is_settled().then(|| ("settled".into(), GOOD)),
        ];
        bar(Panel::bottom("status"), 28.0).show(ui, |ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                for (fact, colour) in facts.into_iter().flatten() {
                    ui.label(RichText::new(fact).size(13.0).color(colour));
                    ui.separator();
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(RichText::new(advice).size(13.0).color(QUIET)).truncate());
                });
            });
        });
    }
}
