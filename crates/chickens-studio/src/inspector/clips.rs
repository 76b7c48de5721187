//! The tab of the clip library.

use std::fmt;

use art::Icon;
use chickens_logic::Part;
use chickens_sim::Draft;
use egui::{Align2, Color32, FontId, Image, Rect, Sense, TextureHandle, Ui, vec2};
use game_store::Store;

use crate::{
    Studio,
    bars::title_of,
    command::Command,
    easel,
    theme::{self, QUIET, TEXT},
    widgets::{self, explained, note},
};

const PICTURE: egui::Vec2 = vec2(84.0, 56.0);

/// A clip of the library, with its picture once that has been needed.
pub(crate) struct Kept {
    clip: Draft,
    picture: Option<TextureHandle>,
}

impl fmt::Debug for Kept {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Kept").field("clip", &self.clip).finish_non_exhaustive()
    }
}

impl Studio {
    pub(super) fn clips_tab(&mut self, ui: &mut Ui) {
        self.own_clips(ui);
        self.logic_parts(ui);
    }

    fn logic_parts(&mut self, ui: &mut Ui) {
        let mut parts = self.inspector.parts.take().unwrap_or_else(|| {
            Part::all().iter().map(|it| Kept { clip: it.draft().clone(), picture: None }).collect()
        });
        widgets::heading(ui, "Logic parts");
        note(ui, "A stream of eggs is a 1. Streams go in on the left, and come out on the right.");
        for part in &mut parts {
            self.clip_row(ui, part, ui.available_width());
        }
        self.inspector.parts = Some(parts);
    }

    fn own_clips(&mut self, ui: &mut Ui) {
        let mut clips = self.inspector.clips.take().unwrap_or_else(|| {
            let clips = self.consult(Store::clips).unwrap_or_default();
            clips.into_iter().map(|clip| Kept { clip, picture: None }).collect()
        });
        self.labelled_button(ui, Command::KeepClip);
        if clips.is_empty() {
            note(
                ui,
                "Select some blocks and keep them here, to stamp into any level of any group.",
            );
        }
        let mut removed = None;
        for (index, kept) in clips.iter_mut().enumerate() {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                self.clip_row(ui, kept, ui.available_width() - 29.0);
                let bin = widgets::icon_button(ui, Icon::Bin, 26.0, false);
                if explained(
                    bin,
                    "Remove the clip",
                    "",
                    "Take it out of the library, and into your hand.",
                )
                .clicked()
                {
                    removed = Some(index);
                }
            });
        }
        if let Some(index) = removed
            && self.consult(|store| store.remove_clip(&clips[index].clip)).is_some()
        {
            // The library has no undo, so the clip is not let go of at once.
            self.editor.stamp(clips.remove(index).clip.into());
            self.say("The clip is out of the library, and in your hand. Ctrl+K puts it back.");
        }
        self.inspector.clips = Some(clips);
    }

    fn clip_row(&mut self, ui: &mut Ui, Kept { clip, picture }: &mut Kept, width: f32) {
        let size = vec2(width, PICTURE.y + 8.0);
        let response = widgets::tile(ui, size, false, Sense::click());
        let rect = response.rect.shrink(4.0);
        if !ui.is_rect_visible(rect) {
            return;
        }
        let picture = picture.get_or_insert_with(|| {
            let [width, height] = easel::pixels(ui.ctx(), PICTURE);
            easel::load(ui.ctx(), &scene::chickens::picture(&*clip, width, height, self.style))
        });
        let frame = Rect::from_min_size(rect.min, PICTURE);
        Image::new(&*picture).corner_radius(4).tint(Color32::WHITE).paint_at(ui, frame);
        let (painter, left) = (ui.painter_at(rect), frame.right_center() + vec2(8.0, 0.0));
        painter.text(left, Align2::LEFT_BOTTOM, title_of(clip), theme::bold(13.0), TEXT);
        painter.text(left, Align2::LEFT_TOP, clip.grid.size(), FontId::proportional(12.0), QUIET);
        let tip = format!("{} Click to take it in hand.", clip.hint);
        if explained(response, title_of(clip), "", tip.trim_start()).clicked() {
            self.editor.stamp(clip.clone().into());
        }
    }
}
