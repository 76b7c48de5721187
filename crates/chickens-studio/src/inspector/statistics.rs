//! The tab that counts what a level is made of (C10).

use chickens_edit::Kind;
use egui::{Align, Layout, RichText, Sense, Ui, Vec2};

use super::level::{clock, goal_name};
use crate::{
    Studio,
    easel::paint_block,
    theme::QUIET,
    widgets::{caption, note, strong},
};

fn row(ui: &mut Ui, name: &str, value: impl std::fmt::Display) {
    ui.label(RichText::new(name).size(13.0).color(QUIET));
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| ui.label(strong(value.to_string())));
}

impl Studio {
    pub(super) fn statistics_tab(&self, ui: &mut Ui) {
        let sheet = self.editor.document().sheet();
        let (level, survey) = (sheet.draft(), sheet.survey());
        let (size, blocks) = (level.grid.size(), level.grid.blocks().len());
        ui.spacing_mut().item_spacing.y = 0.0;
        caption(ui, "The level");
        for (name, value) in [
            ("Size", size.to_string()),
            ("Squares used", format!("{blocks} of {}", size.area())),
            ("Open ends", survey.open_end_count().to_string()),
            ("Players", level.players.to_string()),
            ("Goal", goal_name(level.goal).into()),
            (
                "Target",
                if level.goal.has_target() { level.target.to_string() } else { "none".into() },
            ),
            ("Time", level.seconds.map_or("no limit".into(), clock)),
            ("Object limit", level.object_limit.unwrap_or(4 * size.area()).to_string()),
        ] {
            ui.horizontal(|ui| row(ui, name, value));
        }
        caption(ui, "Its blocks");
        if blocks == 0 {
            note(ui, "There are none yet.");
        }
        for kind in Kind::all().filter(|&kind| survey.count_of(kind) > 0) {
            ui.horizontal(|ui| {
                let (rect, _) = ui.allocate_exact_size(Vec2::splat(28.0), Sense::hover());
                paint_block(ui.painter(), level, &kind.sample(), rect);
                row(ui, kind.name(), survey.count_of(kind));
            });
        }
    }
}
