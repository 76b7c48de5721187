//! The circuit itself: glass and eggs from near, lit lines from afar, and its labels on either.

use std::time::Duration;

use chickens_logic::{Caption, Detail, Pace};
use chickens_play::{block_at, centre_of};
use chickens_sim::{Level, Pos};
use egui::{
    Align2, CentralPanel, Color32, Frame, Key, Painter, Pos2, Rect, Response, Sense, TextureHandle,
    Ui, pos2, vec2,
};
use game_files::printable;
use glam::Vec2;
use scene::chickens::{Scene, Schematic, backdrop};
use studio_kit::{
    easel::{self, Projection, faded, pixels},
    theme::{self, GOOD, NIGHT, TEXT, YOLK},
    widgets::{notches, spot},
};

use crate::{Workshop, workshop::frame_time};

/// The views a second that the keys scroll by.
const SCROLLING: f32 = 0.9;
/// The pixels to a block from which each bit has room for a label of its own.
const LABELLED: f32 = 22.0;
const MOST_LABELS: usize = 150;

pub(crate) struct Board {
    scene: Scene,
    schematic: Schematic,
    /// The schematic's picture, unless the glass is showing.
    texture: Option<TextureHandle>,
    pub(crate) pointed_at: Option<Pos>,
}

impl std::fmt::Debug for Board {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Board").field("pointed_at", &self.pointed_at).finish_non_exhaustive()
    }
}

impl Board {
    pub(crate) fn new(level: &Level) -> Self {
        Self {
            scene: Scene::new(level),
            schematic: Schematic::new(level.draft()),
            texture: None,
            pointed_at: None,
        }
    }
}

impl Workshop {
    pub(crate) fn board(&mut self, ui: &mut Ui) {
        let [red, green, blue] = Schematic::GROUND;
        CentralPanel::default().frame(Frame::new().fill(Color32::from_rgb(red, green, blue))).show(
            ui,
            |ui| {
                let (rect, context) = (ui.max_rect(), ui.ctx().clone());
                let response = ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG);
                spot("Board", &response);
                let size = pixels(&context, rect.size());
                self.steer(&response);
                self.camera.advance(Vec2::from_array(size.map(f32::from)), frame_time(&context));
                let projection = Projection::at_any_zoom(
                    &context,
                    self.camera.centre(),
                    rect.center(),
                    self.camera.zoom(),
                );
                let pointed_at =
                    response.hover_pos().and_then(|point| block_at(projection.place(point)));
                self.board.pointed_at = pointed_at.filter(|_| self.camera.zoom() >= 4.0);
                if let Some(pos) = self.board.pointed_at.filter(|_| response.clicked()) {
                    self.sandbox.click(pos, &mut self.events);
                } else if response.secondary_clicked() {
                    self.sandbox.release_all(&mut self.events);
                }

                let painter = ui.painter_at(rect);
                if self.camera.is_far() {
                    self.paint_lines(&painter, projection, size);
                } else {
                    self.paint_glass(&painter, projection);
                }
                self.paint_labels(&painter, projection);
                if let Some((_, caption)) = self.tour.as_ref().and_then(|tour| tour.stop()) {
                    let words = painter.layout(
                        caption.clone(),
                        theme::bold(20.0),
                        TEXT,
                        rect.width() - 80.0,
                    );
                    let place = Align2::CENTER_BOTTOM
                        .anchor_size(rect.center_bottom() - vec2(0.0, 36.0), words.size());
                    painter.rect_filled(
                        place.expand2(vec2(16.0, 8.0)).with_max_y(rect.bottom() - 10.0),
                        10.0,
                        faded(NIGHT, 0.95),
                    );
                    painter.galley(place.min, words, TEXT);
                    let advice = "Space skips the tour";
                    painter.text(
                        rect.center_bottom() - vec2(0.0, 16.0),
                        Align2::CENTER_BOTTOM,
                        advice,
                        theme::bold(12.0),
                        theme::QUIET,
                    );
                }
            },
        );
    }

    /// Whoever takes hold of the view ends the tour.
    fn steer(&mut self, response: &Response) {
        let (context, elapsed) = (&response.ctx, frame_time(&response.ctx));
        let is_free = response.enabled() && context.memory(egui::Memory::focused).is_none();
        let axis = |less: [Key; 2], more: [Key; 2]| {
            let is_down = |keys: [Key; 2]| {
                f32::from(is_free && context.input(|it| keys.iter().any(|&key| it.key_down(key))))
            };
            is_down(more) - is_down(less)
        };
        let keys = vec2(
            axis([Key::A, Key::ArrowLeft], [Key::D, Key::ArrowRight]),
            axis([Key::W, Key::ArrowUp], [Key::S, Key::ArrowDown]),
        );
        let by = (keys * response.rect.height() * SCROLLING * elapsed.as_secs_f32()
            - response.drag_delta())
            * context.pixels_per_point();
        if by != egui::Vec2::ZERO {
            self.camera.scroll(Vec2::new(by.x, by.y));
            self.tour = None;
        }
        if let Some(point) = response.hover_pos().filter(|_| notches(response) != 0.0) {
            let aside =
                (point - response.rect.center()) * context.pixels_per_point() / self.camera.zoom();
            self.camera.magnify(
                1.25f32.powf(notches(response)),
                Some(self.camera.centre() + Vec2::new(aside.x, aside.y)),
            );
            self.tour = None;
        }
        if let Some(tour) = &mut self.tour {
            tour.advance(elapsed);
            tour.stop().into_iter().for_each(|&(shot, _)| self.camera.glide_to(shot));
        }
        if self.tour.take_if(|tour| tour.is_over()).is_some()
            && self
                .opening_pace
                .take()
                .is_some_and(|it| it == self.sandbox.pace() && it > Pace::NORMAL)
        {
            self.sandbox.set_pace(Pace::FLAT_OUT);
        }
    }

    fn paint_lines(&mut self, painter: &Painter, projection: Projection, size: [u16; 2]) {
        let Board { schematic, texture, scene, .. } = &mut self.board;
        scene.clear();
        schematic.follow(self.sandbox.game());
        let sheet =
            schematic.draw(self.camera.centre().to_array().into(), size, self.camera.zoom());
        texture.take_if(|_| sheet.is_new);
        let texture = texture.get_or_insert_with(|| easel::load(painter.ctx(), sheet.picture));
        let rect = Rect::from_center_size(
            projection.point(sheet.centre),
            vec2(sheet.size.x, sheet.size.y) * projection.side,
        );
        painter.image(
            texture.id(),
            rect,
            Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
            Color32::WHITE,
        );
    }

    fn paint_glass(&mut self, painter: &Painter, projection: Projection) {
        let (game, view) = (self.sandbox.game(), projection.view(painter.clip_rect()));
        let Board { scene, texture, pointed_at, .. } = &mut self.board;
        *texture = None;
        scene.advance(frame_time(painter.ctx()));
        scene.observe(game, &self.events, view);
        let mut frame = scene::chickens::Frame::new(view);
        (frame.time, frame.style) = (Duration::from_secs_f64(painter.ctx().time()), self.style);
        frame.pointed_at = *pointed_at;
        let mut stamps = backdrop(game.level().draft(), view);
        stamps.extend(scene.stamps(game, &frame));
        projection.paint(painter, stamps, 1.0);
    }

    /// As many as have room, the probes' first.
    fn paint_labels(&self, painter: &Painter, projection: Projection) {
        let detail = if self.camera.zoom() < LABELLED { Detail::Numbers } else { Detail::Bits };
        let captions =
            self.sandbox.instruments().captions(self.sandbox.game(), self.camera.blocks(), detail);
        let mut taken: Vec<Rect> = Vec::new();
        for Caption { at, text, value, is_input, .. } in captions.take(MOST_LABELS) {
            let colour = if is_input {
                YOLK
            } else if value > 0 {
                GOOD
            } else {
                TEXT
            };
            let words = painter.layout_no_wrap(
                format!("{} = {value}", printable(text)),
                theme::bold(12.0),
                colour,
            );
            let (centre, reach) = (
                projection.point(centre_of(at).to_array()),
                vec2(0.0, 0.55 * projection.side + 3.0),
            );
            let plates = [
                Align2::CENTER_BOTTOM.anchor_size(centre - reach, words.size()),
                Align2::CENTER_TOP.anchor_size(centre + reach, words.size()),
            ];
            let is_free = |plate: &Rect| {
                taken.iter().all(|other| !other.intersects(plate.expand2(vec2(4.0, 0.0))))
            };
            if let Some(plate) = plates.into_iter().find(is_free) {
                painter.rect_filled(plate.expand2(vec2(4.0, 0.0)), 5.0, faded(NIGHT, 0.92));
                painter.galley(plate.min, words, colour);
                taken.push(plate.expand2(vec2(4.0, 0.0)));
            }
        }
    }
}
