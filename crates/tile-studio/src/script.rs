//! The route as a text that can be edited. The map follows the caret, and the text the map.

use std::ops::Range;

use core_sim::Tick;
use egui::{
    Color32, FontId, Label, RichText, ScrollArea, TextBuffer, TextEdit, TextFormat, Ui,
    text::{CCursor, LayoutJob},
    vec2,
};
use studio_kit::{
    theme::{BAD, NIGHT, QUIET, TEXT, YOLK},
    widgets::{self, spot},
};
use tile_core::route::Route;
use tile_lab::Bench;

const HEIGHT: f32 = 168.0;

#[derive(Debug, Default)]
pub(crate) struct Script {
    text: String,
    /// The revision of the bench that the text is of.
    revision: u64,
    /// Where each move is in the text, and its tick.
    offsets: Vec<(usize, Tick)>,
    /// Why the text is not the route, and where in it the fault is.
    fault: Option<(String, usize)>,
    /// The caret's character and the bench's tick, as they were in the last frame.
    followed: (Option<usize>, Tick),
}

impl Script {
    pub(crate) fn complaint(&self) -> Option<&str> {
        self.fault.as_ref().map(|(words, _)| words.as_str())
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, bench: &mut Bench) {
        if self.revision != bench.revision() {
            let text = bench.text();
            self.fault = text.as_ref().err().map(|why| (format!("It has no text: {why}."), 0));
            self.text = text.unwrap_or_default();
            self.index(bench);
        }
        widgets::caption(ui, "Route");
        let area = ScrollArea::vertical().id_salt("route").max_height(HEIGHT).auto_shrink(false);
        area.min_scrolled_height(HEIGHT).show(ui, |ui| self.field(ui, bench));
        if let Some(words) = self.complaint() {
            ui.add(Label::new(RichText::new(words).size(13.0).color(BAD)).wrap());
        }
    }

    fn field(&mut self, ui: &mut Ui, bench: &mut Bench) {
        let next = self.offset_of(bench.attempt().tick());
        let mark = self.fault.as_ref().map_or((next, YOLK), |&(_, offset)| (offset, BAD));
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            ui.fonts_mut(|fonts| fonts.layout_job(highlighted(text.as_str(), mark, width)))
        };
        let output = TextEdit::multiline(&mut self.text)
            .hint_text("Make moves on the map, or type them: RRU 3L _ r- (UR)")
            .desired_width(f32::INFINITY)
            .min_size(vec2(0.0, HEIGHT))
            .layouter(&mut layouter)
            .show(ui);
        let response = &output.response.response;
        spot("Route", response);
        if response.changed() {
            self.fault = (bench.set_text(&self.text).err()).map(|error| {
                (format!("Refused at {error}. The route is as it was."), error.offset)
            });
            self.index(bench);
        }
        let caret =
            output.cursor_range.filter(|_| response.has_focus()).map(|it| it.primary.index.0);
        if let Some(caret) = caret.filter(|_| caret != self.followed.0 || response.changed()) {
            let offset = self.text.char_indices().nth(caret).map_or(self.text.len(), |it| it.0);
            let next = self.offsets.iter().find(|&&(start, _)| start >= offset);
            if self.fault.is_none() {
                bench.seek(next.map_or(bench.end(), |&(_, tick)| tick));
            }
        } else if caret.is_none() && bench.attempt().tick() != self.followed.1 {
            let character = CCursor::new(self.text.get(..next).map_or(0, |it| it.chars().count()));
            let place = output.galley.pos_from_cursor(character);
            ui.scroll_to_rect(place.translate(output.galley_pos.to_vec2()).expand(16.0), None);
        }
        self.followed = (caret, bench.attempt().tick());
    }

    fn index(&mut self, bench: &Bench) {
        self.offsets = Route::offsets(&self.text, bench.ruleset());
        self.offsets.push((self.text.len(), bench.line().length));
        self.revision = bench.revision();
    }

    /// Where the move is that is under way on `tick`, or comes with it.
    fn offset_of(&self, tick: Tick) -> usize {
        self.offsets.iter().rfind(|&&(_, start)| start <= tick).map_or(0, |&(offset, _)| offset)
    }
}

/// Bright up to the mark, and quiet after it.
fn highlighted(text: &str, (offset, colour): (usize, Color32), width: f32) -> LayoutJob {
    let start = text.floor_char_boundary(offset);
    let end = text.ceil_char_boundary((start + 1).min(text.len()));
    let mut job = LayoutJob::default();
    job.wrap.max_width = width;
    let mut add = |part: Range<usize>, color, background| {
        let font_id = FontId::proportional(16.0);
        let format = TextFormat {
            font_id,
            color,
            background,
            extra_letter_spacing: 0.8,
            ..TextFormat::default()
        };
        job.append(&text[part], 0.0, format);
    };
    add(0..start, TEXT, Color32::TRANSPARENT);
    add(start..end, NIGHT, colour);
    add(end..text.len(), QUIET, Color32::TRANSPARENT);
    job
}
