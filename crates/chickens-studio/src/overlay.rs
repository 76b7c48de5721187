//! What only an author sees on the board: squares, open ends, the selection and what is in hand.

use std::f32::consts::TAU;

use chickens_edit::{Preview, Tool};
use chickens_play::{block_at, centre_of};
use chickens_sim::{Goal, Pos};
use egui::{Align2, Color32, FontId, Painter, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use scene::chickens::{Frame, plan};

use crate::{
    Studio,
    board::{held, whole_level},
    easel::{Projection, alone, faded},
    theme::{self, BAD, NIGHT, PANEL, QUIET, TEXT, YOLK},
    widgets::way,
};

const FIRST_STEPS: [&str; 4] = [
    "Drag across the board to lay a pipe.",
    "Put a coop on one end, and an exit on the other.",
    "Drag out of the pipe to make a junction.",
    "Press Test when the tube turns green.",
];

/// Swells from 0 to 1 and back, once in so many seconds.
fn pulse(painter: &Painter, period: f64) -> f32 {
    let phase = std::time::Duration::try_from_secs_f64((painter.ctx().time() / period).fract());
    0.5 - 0.5 * (TAU * phase.unwrap_or_default().as_secs_f32()).cos()
}

/// The squares that lie in `rect`, and a ring around them.
fn squares_in(projection: Projection, rect: Rect) -> chickens_sim::Rect {
    let square = |place: glam::Vec2| block_at(place.max(glam::Vec2::ZERO)).unwrap_or_default();
    let (near, far) =
        (square(projection.place(rect.min) - 1.0), square(projection.place(rect.max) + 2.0));
    chickens_sim::Rect::new(near, far.x.saturating_sub(near.x), far.y.saturating_sub(near.y))
}

impl Studio {
    /// The lines between squares, and the dark beyond the level.
    pub(crate) fn paint_squares(&self, painter: &Painter, projection: Projection, rect: Rect) {
        let level = whole_level(projection, self.editor.document().grid().size());
        let inside = level.intersect(rect);
        for beyond in [
            rect.with_max_y(inside.top()),
            rect.with_min_y(inside.bottom()),
            inside.with_min_x(rect.left()).with_max_x(inside.left()),
            inside.with_min_x(inside.right()).with_max_x(rect.right()),
        ] {
            painter.rect_filled(beyond, 0.0, faded(NIGHT, 0.8));
        }
        let (seen, thin) = (squares_in(projection, inside), 1.0 / painter.pixels_per_point());
        let (line, lines) = (faded(Color32::WHITE, 0.022), painter.with_clip_rect(inside));
        for x in seen.origin.x..seen.origin.x + seen.width {
            let left = projection.square(Pos::new(x, 0)).left();
            lines.rect_filled(inside.with_min_x(left).with_max_x(left + thin), 0.0, line);
        }
        for y in seen.origin.y..seen.origin.y + seen.height {
            let top = projection.square(Pos::new(0, y)).top();
            lines.rect_filled(inside.with_min_y(top).with_max_y(top + thin), 0.0, line);
        }
        painter.rect_stroke(level, 2.0, (1.5, theme::BUTTON_LIT), StrokeKind::Outside);
    }

    pub(crate) fn paint_overlay(&self, painter: &Painter, projection: Projection, rect: Rect) {
        let level = self.editor.document().sheet().draft();
        let seen = squares_in(projection, rect);
        self.paint_open_ends(painter, projection, seen);
        for (number, point) in (1..).zip(&level.flyby).filter(|(_, point)| seen.contains(point.at))
        {
            let centre = projection.square(point.at).left_top() + Vec2::splat(6.0);
            painter.circle(centre, 9.0, PANEL, (1.5, QUIET));
            painter.text(
                centre,
                Align2::CENTER_CENTER,
                format!("{number}"),
                theme::bold(11.0),
                TEXT,
            );
        }
        if let Some(flash) = &self.board.flash {
            let (glow, rows) =
                (pulse(painter, 0.6), seen.origin..Pos::new(0, seen.origin.y + seen.height + 1));
            for &pos in flash.blocks.range(rows).filter(|&&pos| seen.contains(pos)) {
                let (fill, edge) = (faded(BAD, 0.25 * glow), (2.5, faded(BAD, 0.3 + 0.7 * glow)));
                painter.rect(projection.square(pos), 6.0, fill, edge, StrokeKind::Outside);
            }
        }
        self.paint_selection(painter, projection);
        self.paint_preview(painter, projection, rect);
        if level.grid.blocks().len() == 0 && self.editor.document().undo_name().is_none() {
            first_steps(painter, rect);
        }
    }

    fn paint_open_ends(&self, painter: &Painter, projection: Projection, seen: chickens_sim::Rect) {
        let sheet = self.editor.document().sheet();
        // In a sandbox they are no fault.
        let is_fault = sheet.draft().goal != Goal::Sandbox;
        let (colour, glow) = if is_fault { (BAD, pulse(painter, 1.1)) } else { (QUIET, 0.0) };
        for (pos, end) in sheet.survey().open_ends_in(seen) {
            let centre = projection.point(pos) + way(end) * projection.side / 2.0;
            let radius = projection.side * (0.17 + 0.07 * glow);
            painter.circle(centre, radius, faded(colour, 0.2 + 0.6 * glow), (2.0, colour));
        }
    }

    fn paint_selection(&self, painter: &Painter, projection: Projection) {
        let (selection, sheet) = (self.editor.selection(), self.editor.document().sheet());
        for &rect in selection.rects() {
            painter.rect(
                projection.squares(rect),
                3.0,
                faded(YOLK, 0.03),
                (2.0, YOLK),
                StrokeKind::Middle,
            );
        }
        if let Some(pos) = selection.only_square()
            && let Some(&chickens_sim::Block::Warp { pair, .. }) = sheet.draft().grid.get(pos)
            && let Some(twin) = sheet.survey().warps(pair).find(|&twin| twin != pos)
        {
            let ends = [pos, twin].map(|pos| projection.point(pos));
            painter.extend(Shape::dashed_line(&ends, Stroke::new(2.0, YOLK), 8.0, 8.0));
        }
    }

    fn paint_preview(&self, painter: &Painter, projection: Projection, rect: Rect) {
        let level = self.editor.document().sheet().draft();
        let ghost = |draft: &chickens_sim::Draft, origin: Pos| {
            let projection = projection.starting_at(origin);
            let mut frame = Frame::new(projection.view(rect));
            frame.style = self.style;
            projection.paint(painter, plan(draft, &frame), 0.7);
        };
        let outline =
            |rect: Rect, colour| painter.rect_stroke(rect, 4.0, (1.5, colour), StrokeKind::Inside);
        match self.editor.preview(held(painter.ctx().input(|input| input.modifiers))) {
            // What has just been put down should be seen, and not what a second click would do.
            Some(Preview::Block(pos, _)) if self.editor.selection().only_square() == Some(pos) => {}
            Some(Preview::Block(pos, block)) => {
                ghost(&alone(level, &block), pos);
                outline(projection.square(pos), TEXT);
            }
            Some(Preview::Clip(squares)) => {
                painter.rect_filled(projection.squares(squares), 4.0, faded(NIGHT, 0.5));
                if let Some(clip) = self.editor.clip() {
                    ghost(clip.draft(), squares.origin);
                }
                outline(projection.squares(squares), TEXT);
            }
            Some(Preview::Refused(pos)) => _ = outline(projection.square(pos), BAD),
            Some(Preview::Square(pos)) => {
                outline(
                    projection.square(pos),
                    if self.editor.tool() == Tool::Erase { BAD } else { QUIET },
                );
            }
            _ => {}
        }
        if let Some(corner) = self.editor.pointed_crossing().filter(|_| !self.editor.is_dragging())
        {
            let centre = projection.point((centre_of(corner.south_east_of) + 0.5).to_array());
            painter.circle_stroke(centre, 0.3 * projection.side, (2.0, YOLK));
        }
    }
}

fn first_steps(painter: &Painter, rect: Rect) {
    const LINE: f32 = 30.0;
    let card = Rect::from_center_size(rect.center(), vec2(410.0, 4.0 * LINE + 72.0));
    painter.rect(card, 14.0, faded(PANEL, 0.93), (1.5, theme::EDGE), StrokeKind::Inside);
    let mut at = card.left_top() + vec2(22.0, 32.0);
    painter.text(at, Align2::LEFT_CENTER, "Your first level", theme::bold(20.0), YOLK);
    at.y += 6.0;
    for (number, step) in (1..).zip(FIRST_STEPS) {
        at.y += LINE;
        let badge = at + vec2(10.0, 0.0);
        painter.circle_filled(badge, 10.0, YOLK);
        painter.text(badge, Align2::CENTER_CENTER, format!("{number}"), theme::bold(13.0), NIGHT);
        painter.text(
            at + vec2(30.0, 0.0),
            Align2::LEFT_CENTER,
            step,
            FontId::proportional(14.5),
            TEXT,
        );
    }
}
