//! The level in the middle of the screen: where it is seen from, and the mouse on it.

use std::{collections::BTreeSet, time::Duration};

use chickens_edit::{Modifiers, Tool};
use chickens_play::{Viewpoint, centre_of};
use chickens_sim::{Draft, Grid, Pos, Scrolling, Size};
use egui::{
    CentralPanel, Color32, Context, CursorIcon, Event, Frame, Key, MouseWheelUnit, PointerButton,
    Pos2, Rect, Sense, Ui, Vec2, pos2, vec2,
};
use scene::{Subject, chickens::plan};

use crate::{
    Studio,
    act::ARROWS,
    easel::{self, Art, Projection},
    inspector::Tab,
    theme::{BUTTON_LIT, NIGHT, QUIET},
    widgets::way,
};

const ZOOM_STEP: f32 = 1.2;
/// How fast the arrow keys, and a drag past the edge, move the view.
const POINTS_A_SECOND: f32 = 700.0;
/// Room between the level and the panels.
const PADDING: f32 = 8.0;
/// A level with a side longer than this is first seen a screenful at a time.
const SEEN_WHOLE: u16 = 48;
/// The seconds for which blocks flash.
const FLASH_LIFE: f64 = 4.0;
/// The backdrop is soft and dim, so one picture serves every size of window.
const BACKDROP: [u16; 2] = [1280, 720];

#[derive(Debug, Default)]
pub(crate) struct Board {
    /// With the size of level that it is for.
    viewpoint: Option<(Size, Viewpoint)>,
    projection: Option<(Projection, f32)>,
    /// Where the button that drags the view went down, and where the pointer last was.
    panning: Option<(Pos2, Pos2)>,
    /// The notches of the wheel that do not yet make a step.
    notches: f32,
    pub(crate) flash: Option<Flash>,
}

/// Blocks that call for attention.
#[derive(Debug)]
pub(crate) struct Flash {
    pub(crate) blocks: BTreeSet<Pos>,
    /// When it was first shown.
    pub(crate) since: Option<f64>,
}

impl Board {
    /// Flashes `blocks`, and brings the first into view.
    pub(crate) fn flash(&mut self, blocks: BTreeSet<Pos>) {
        self.flash = Some(Flash { blocks, since: None });
    }

    pub(crate) fn zoom(&mut self, steps: f32, pivot: Option<glam::Vec2>) {
        if let Some((_, viewpoint)) = &mut self.viewpoint {
            viewpoint.magnify(ZOOM_STEP.powf(steps), pivot.unwrap_or(viewpoint.centre()));
        }
    }

    fn scroll(&mut self, blocks: Vec2) {
        if let Some((_, viewpoint)) = &mut self.viewpoint {
            viewpoint.scroll(glam::Vec2::new(blocks.x, blocks.y));
        }
    }

    fn project(&mut self, context: &Context, size: Size, rect: Rect) -> Projection {
        self.viewpoint.take_if(|(made_for, _)| *made_for != size);
        let (_, viewpoint) = self.viewpoint.get_or_insert_with(|| {
            let mut level = Draft::default();
            level.grid = Grid::new(size);
            if size.width().max(size.height()) > SEEN_WHOLE {
                level.scrolling = Scrolling::Both;
            }
            (size, Viewpoint::new(&level, glam::Vec2::ZERO))
        });
        let room = rect.shrink(PADDING).size() * context.pixels_per_point();
        viewpoint.set_frame(glam::Vec2::new(room.x, room.y));
        let now = context.time();
        if let Some(Flash { blocks, since: since @ None }) = &mut self.flash {
            *since = Some(now);
            blocks.first().inspect(|&&first| viewpoint.bring_into_view(centre_of(first)));
        }
        self.flash.take_if(|flash| flash.since.is_some_and(|since| now > since + FLASH_LIFE));
        let projection =
            Projection::new(context, viewpoint.centre(), rect.center(), viewpoint.zoom());
        self.projection = Some((projection, context.pixels_per_point()));
        projection
    }
}

impl Studio {
    /// The pixel at the top left corner of the level, and the pixels to a block, as last shown.
    pub fn board_geometry(&self) -> Option<(Pos2, u16)> {
        self.board
            .projection
            .map(|(projection, scale)| (projection.corner * scale, projection.zoom))
    }

    pub(crate) fn board(&mut self, ui: &mut Ui, is_covered: bool) {
        CentralPanel::default().frame(Frame::new().fill(NIGHT)).show(ui, |ui| {
            let (rect, context) = (ui.max_rect(), ui.ctx().clone());
            let response = ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG);
            let size = self.editor.document().grid().size();
            let projection = self.board.project(&context, size, rect);
            let tracks = tracks(projection, size, rect);
            if is_covered {
                self.editor.leave();
            } else {
                let is_on_board = |point: Pos2| {
                    rect.contains(point)
                        && context.layer_id_at(point).is_none_or(|layer| layer == ui.layer_id())
                        && !tracks.iter().flatten().any(|track| track.contains(point))
                };
                self.take_pointer(&context, projection, is_on_board);
                self.steer(&context, projection, rect);
            }
            if response.hovered() {
                context.set_cursor_icon(self.cursor_icon());
            }
            let projection = self.board.project(&context, size, rect);
            self.paint(&ui.painter_at(rect), projection, rect);
            self.scroll_bars(ui, projection, rect, tracks);
        });
    }

    /// Reads the events in their order, so that a slow frame cuts no corner of a drag.
    fn take_pointer(
        &mut self,
        context: &Context,
        projection: Projection,
        is_on_board: impl Fn(Pos2) -> bool,
    ) {
        let (events, is_space_down) =
            context.input(|it| (it.events.clone(), it.key_down(Key::Space)));
        for event in events {
            match event {
                Event::PointerMoved(point) => {
                    if let Some((_, last)) = &mut self.board.panning {
                        let moved = std::mem::replace(last, point) - point;
                        self.board.scroll(moved / projection.side);
                    } else if self.editor.is_dragging() || is_on_board(point) {
                        self.editor.move_to(projection.place(point));
                    } else {
                        self.editor.leave();
                    }
                }
                Event::PointerGone => self.editor.leave(),
                Event::PointerButton { pos, button, pressed: true, modifiers }
                    if is_on_board(pos) =>
                {
                    // Keys are shortcuts again, even if this press turns into a drag.
                    context.memory_mut(egui::Memory::stop_text_input);
                    if button == PointerButton::Middle || is_space_down {
                        self.board.panning = Some((pos, pos));
                    } else {
                        self.press(button, projection.place(pos), modifiers);
                    }
                }
                Event::PointerButton { pos, button, pressed: false, .. } => {
                    self.release(button, pos, projection);
                }
                Event::MouseWheel { unit, delta, .. } => {
                    let Some(point) = context.pointer_latest_pos().filter(|&it| is_on_board(it))
                    else {
                        continue;
                    };
                    // Each zoom needs textures of its own, so a touchpad goes in steps too.
                    self.board.notches +=
                        if unit == MouseWheelUnit::Point { delta.y / 50.0 } else { delta.y };
                    let steps = self.board.notches.trunc();
                    self.board.notches -= steps;
                    self.board.zoom(steps, Some(projection.place(point)));
                }
                _ => {}
            }
        }
    }

    fn press(&mut self, button: PointerButton, place: glam::Vec2, modifiers: egui::Modifiers) {
        match button {
            PointerButton::Primary if modifiers.alt => self.editor.pick(place),
            PointerButton::Primary => self.editor.press(place, held(modifiers)),
            PointerButton::Secondary => {
                self.editor.inspect(place);
                self.inspector.tab = Tab::Block;
            }
            _ => {}
        }
    }

    fn release(&mut self, button: PointerButton, point: Pos2, projection: Projection) {
        let has_stayed =
            self.board.panning.take().is_some_and(|(from, _)| from.distance(point) < 4.0);
        if button == PointerButton::Middle && has_stayed {
            self.editor.toggle(projection.place(point));
        } else if button == PointerButton::Primary && self.editor.is_dragging() {
            self.editor.release(projection.place(point));
            let selected = self.editor.selection().only_square();
            if selected.is_some() && selected == self.editor.pointed_at() {
                self.inspector.tab = Tab::Block;
            }
        }
    }

    /// Scrolls by the arrow keys, and while a drag is past the edge.
    fn steer(&mut self, context: &Context, projection: Projection, rect: Rect) {
        let mut heading = Vec2::ZERO;
        if !self.arrows_nudge() && !self.was_typing() {
            let is_down =
                |key| context.input(|input| input.key_down(key) || input.key_pressed(key));
            heading = ARROWS
                .into_iter()
                .filter(|&(key, _)| is_down(key))
                .fold(heading, |sum, it| sum + way(it.1));
        }
        let dragged = context.pointer_latest_pos().filter(|_| self.editor.is_dragging());
        if let Some(point) = dragged {
            heading += ((point - rect.shrink(PADDING).clamp(point)) / 60.0)
                .clamp(-Vec2::splat(1.0), Vec2::splat(1.0));
            self.editor.move_to(projection.place(point));
        }
        let seconds = context.input(|input| input.unstable_dt).min(0.1);
        self.board.scroll(heading * POINTS_A_SECOND * seconds / projection.side);
    }

    fn cursor_icon(&self) -> CursorIcon {
        let is_on_selection =
            self.editor.pointed_at().is_some_and(|it| self.editor.selection().contains(it));
        match self.editor.tool() {
            _ if self.board.panning.is_some() => CursorIcon::Grabbing,
            Tool::Select if is_on_selection => CursorIcon::Move,
            Tool::Select | Tool::Block | Tool::Stamp => CursorIcon::Default,
            _ => CursorIcon::Crosshair,
        }
    }

    fn paint(&self, painter: &egui::Painter, projection: Projection, rect: Rect) {
        let (context, level) = (painter.ctx(), self.editor.document().sheet().draft());
        let picture = vec2(BACKDROP[0].into(), BACKDROP[1].into());
        let seen = rect.size() / picture / (rect.size() / picture).max_elem();
        let texture =
            easel::texture(context, Art::Subject(Subject::Farm(level.backdrop)), BACKDROP);
        painter.image(
            texture,
            rect,
            Rect::from_center_size(pos2(0.5, 0.5), seen),
            Color32::from_gray(190),
        );
        self.paint_squares(painter, projection, rect);

        let mut frame = scene::chickens::Frame::new(projection.view(rect));
        frame.time = Duration::try_from_secs_f64(context.time()).unwrap_or_default();
        frame.style = self.style;
        projection.paint(painter, plan(level, &frame), 1.0);
        self.paint_overlay(painter, projection, rect);
    }

    fn scroll_bars(
        &mut self,
        ui: &Ui,
        projection: Projection,
        rect: Rect,
        tracks: [Option<Rect>; 2],
    ) {
        let level = whole_level(projection, self.editor.document().grid().size());
        for (axis, track) in tracks.into_iter().enumerate().filter_map(|(n, it)| Some((n, it?))) {
            let response = ui.interact(track, ui.id().with(axis), Sense::CLICK | Sense::DRAG);
            let (length, whole) = (track.size()[axis], level.size()[axis]);
            let middle = (rect.center()[axis] - level.min[axis]) / whole;
            let (mut centre, mut size) = (track.center(), Vec2::splat(6.0));
            size[axis] = (length * rect.size()[axis] / whole).max(24.0);
            centre[axis] = track.min[axis] + length * middle;
            let thumb = Rect::from_center_size(centre, size).intersect(track);
            ui.painter().rect_filled(
                thumb,
                3.0,
                if response.hovered() { QUIET } else { BUTTON_LIT },
            );
            if let Some(point) = response.interact_pointer_pos() {
                let mut by = Vec2::ZERO;
                by[axis] = (point[axis] - centre[axis]) / length * whole / projection.side;
                self.board.scroll(by);
            }
        }
    }
}

pub(crate) const fn held(modifiers: egui::Modifiers) -> Modifiers {
    if modifiers.shift { Modifiers::SHIFT } else { Modifiers::NONE }
}

pub(crate) fn whole_level(projection: Projection, size: Size) -> Rect {
    projection.squares(chickens_sim::Rect::new(Pos::new(0, 0), size.width(), size.height()))
}

/// Where the scroll bars run: across and down, each only if the level is longer than the view.
fn tracks(projection: Projection, size: Size, rect: Rect) -> [Option<Rect>; 2] {
    const BREADTH: f32 = 12.0;
    let level = whole_level(projection, size);
    [
        (level.width() > rect.width()).then(|| rect.with_min_y(rect.bottom() - BREADTH)),
        (level.height() > rect.height()).then(|| rect.with_min_x(rect.right() - BREADTH)),
    ]
}
