//! The map, which follows Chip.

use std::time::Duration;

use egui::{CentralPanel, Frame, Sense, StrokeKind, Ui};
use glam::Vec2;
use scene::{Skin, tiles};
use studio_kit::{
    easel::{Projection, pixels},
    theme::{NIGHT, TEXT},
    widgets::{notches, spot},
};
use tile_core::{Cell, Command, Level};
use tile_play::VIEW_SIDE;

use crate::{
    Lab,
    deed::Deed,
    overlays::{Canvas, centre_of},
};

#[derive(Debug)]
pub(crate) struct Board {
    /// The outer corners of the level, without the scenery that fills the rest of its map.
    bounds: [Vec2; 2],
    /// The cells in view along the shorter side, unless all of the level is.
    cells: Option<f32>,
    /// How far the view has been dragged since Chip was last where he is.
    dragged: (Cell, Vec2),
    pub(crate) pointed_at: Option<Cell>,
}

impl Board {
    pub(crate) fn new(level: &Level) -> Self {
        let places = Cell::all().filter(|&it| level.stack(it) != level.stack(Cell::FIRST));
        let (first, last) = (Vec2::ZERO, Vec2::splat(f32::from(Cell::SIDE - 1)));
        let [min, max] =
            places.map(centre_of).fold([last, first], |[min, max], it| [min.min(it), max.max(it)]);
        // The level may be a patch in the top left corner, which is then no scenery.
        let is_cornered = level.stack(Cell::FIRST) != level.stack(Cell::FIRST.wrapping_previous());
        let [min, max] = if is_cornered || min.x > max.x { [first, last] } else { [min, max] };
        let bounds = [(min - 1.0).max(first) - 0.5, (max + 1.0).min(last) + 0.5];
        let is_large = (bounds[1] - bounds[0]).max_element() > 20.0;
        Self {
            bounds,
            cells: is_large.then_some(15.0),
            dragged: Default::default(),
            pointed_at: None,
        }
    }

    pub(crate) fn toggle_whole_map(&mut self) {
        self.cells = self.cells.xor(Some(15.0));
    }

    /// Pixels to a cell, in a frame of so many.
    fn zoom(&self, frame: Vec2) -> f32 {
        let nearest = frame.min_element() / f32::from(VIEW_SIDE);
        let whole = (frame / (self.bounds[1] - self.bounds[0])).min_element().min(nearest);
        let zoom = self.cells.map_or(whole, |cells| frame.min_element() / cells);
        zoom.clamp(whole, nearest).floor().max(1.0)
    }

    /// As near to `focus` as the level's edges allow.
    fn centre(&self, focus: Vec2, in_view: Vec2) -> Vec2 {
        let [min, max] = self.bounds;
        let (middle, leeway) = ((min + max) / 2.0, ((max - min - in_view) / 2.0).max(Vec2::ZERO));
        focus.clamp(middle - leeway, middle + leeway)
    }
}

impl Lab {
    pub(crate) fn board(&mut self, ui: &mut Ui, skin: Option<&Skin>) {
        CentralPanel::default().frame(Frame::new().fill(NIGHT)).show(ui, |ui| {
            let (rect, context) = (ui.max_rect(), ui.ctx().clone());
            let response = ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG);
            spot("Map", &response);
            let (board, attempt) = (&mut self.board, self.bench.attempt());
            let frame = Vec2::from_array(pixels(&context, rect.size()).map(f32::from));
            let notches = notches(&response);
            if notches != 0.0 {
                board.cells = Some(frame.min_element() / board.zoom(frame) * 0.85f32.powf(notches));
            }
            let (zoom, chip) = (board.zoom(frame), attempt.player().cell);
            let (scene, fraction) = self.transport.motion();
            let focus = Vec2::from_array(scene.chip(attempt, fraction).into());
            let drag = response.drag_delta() * context.pixels_per_point() / zoom;
            let dragged = if board.dragged.0 == chip { board.dragged.1 } else { Vec2::ZERO };
            let centre = board.centre(focus + dragged - Vec2::new(drag.x, drag.y), frame / zoom);
            board.dragged = (chip, if response.dragged() { centre - focus } else { dragged });

            let projection =
                Projection::new(&context, centre, rect.center(), Vec2::splat(zoom).as_u16vec2().x);
            let painter = ui.painter_at(rect);
            let mut frame = tiles::Frame::new(projection.view(rect));
            (frame.fraction, frame.skin) = (fraction, skin);
            frame.time = Duration::from_secs_f64(context.time());
            projection.paint_in(skin, &painter, scene.stamps(attempt, &frame), 1.0);
            let canvas = Canvas { painter: &painter, projection, skin };
            self.overlays.draw(&canvas, &self.bench);

            board.pointed_at = response.hover_pos().and_then(|point| {
                let [x, y] = projection.place(point).round().as_ivec2().to_array();
                Cell::new(x.try_into().ok()?, y.try_into().ok()?)
            });
            if let Some(cell) = board.pointed_at {
                painter.rect_stroke(canvas.square(cell), 3.0, (1.5, TEXT), StrokeKind::Inside);
                if response.clicked() {
                    self.act(Deed::Make(Command::Click(cell)));
                }
            }
        });
    }
}
