//! The clock, the chips and the inventory, and what comes of the route.

use art::tiles::Sprite;
use core_sim::Tick;
use egui::{Align2, Color32, Image, Label, RichText, Sense, Ui, Vec2, load::SizedTexture, vec2};
use scene::Subject;
use studio_kit::{
    easel::{Art, faded, pixels, texture},
    theme::{self, BAD, GOOD, QUIET, TEXT, WELL},
    widgets::strong,
};
use tile_core::{Boots, Key, Outcome, score::TimeLeft};
use tile_lab::Bench;

use crate::Lab;

const ITEM: f32 = 32.0;

impl Lab {
    pub(crate) fn readout(&self, ui: &mut Ui) {
        let (attempt, readout) = (self.bench.attempt(), self.bench.attempt().readout());
        let gauges = [
            ("TICK", attempt.tick().to_string(), 0.26),
            ("TIME", time_left(&self.bench, attempt.clock()), 0.48),
            ("CHIPS", readout.chips_needed.to_string(), 0.26),
        ];
        let width = ui.available_width() - 2.0 * ui.spacing().item_spacing.x;
        ui.horizontal(|ui| {
            for (caption, figure, share) in gauges {
                let (rect, _) = ui.allocate_exact_size(vec2(width * share, 52.0), Sense::hover());
                let (painter, top) = (ui.painter(), rect.center_top());
                painter.rect_filled(rect, 8.0, WELL);
                painter.text(
                    top + vec2(0.0, 4.0),
                    Align2::CENTER_TOP,
                    caption,
                    theme::bold(11.0),
                    QUIET,
                );
                painter.text(
                    top + vec2(0.0, 18.0),
                    Align2::CENTER_TOP,
                    figure,
                    theme::bold(21.0),
                    TEXT,
                );
            }
        });
        let keys = Key::ALL.map(|key| (key.tile(), readout.inventory.keys(key)));
        let boots = Boots::ALL.map(|boots| (boots.tile(), readout.inventory.has(boots).into()));
        ui.horizontal(|ui| {
            for (tile, count) in keys.into_iter().chain(boots) {
                let (rect, _) = ui.allocate_exact_size(Vec2::splat(ITEM + 1.0), Sense::hover());
                ui.painter().rect_filled(rect, 6.0, WELL);
                let art = Art::Subject(Subject::tile(Sprite::Item(tile), 0));
                let id = texture(ui.ctx(), art, pixels(ui.ctx(), rect.size()));
                let tint = if count == 0 { faded(QUIET, 0.04) } else { Color32::WHITE };
                Image::new(SizedTexture::new(id, rect.size())).tint(tint).paint_at(ui, rect);
                if !matches!(count, 0 | 1) {
                    let corner = rect.right_bottom();
                    ui.painter().text(corner, Align2::RIGHT_BOTTOM, count, theme::bold(12.0), TEXT);
                }
            }
        });
        let (words, colour) = verdict(&self.bench);
        ui.add(
            Label::new(
                if colour == QUIET { RichText::new(words) } else { strong(words) }.color(colour),
            )
            .truncate(),
        );
    }
}

/// As the community writes times (F7.3).
pub(crate) fn time_left(bench: &Bench, used: Tick) -> String {
    TimeLeft::new(bench.level().time_limit, used).precisely(bench.ruleset()).to_string()
}

fn verdict(bench: &Bench) -> (String, Color32) {
    let (cell, end) = (bench.last_cell(), bench.end());
    match bench.outcome() {
        Some(Outcome::Won { time }) => {
            (format!("It wins, with {} left ({time} ticks).", time_left(bench, time)), GOOD)
        }
        Some(Outcome::Lost(death)) => (format!("In the end Chip {death} at {cell}."), BAD),
        None => (format!("It ends at {cell}, on tick {end}."), QUIET),
    }
}
