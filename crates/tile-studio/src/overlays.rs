//! What the rules know and the map does not show.

use art::tiles::Sprite;
use egui::{Align2, Checkbox, Color32, Painter, Rect, Stroke, StrokeKind, Ui, vec2};
use glam::Vec2;
use scene::{Key, Skin, Stamp, Subject};
use studio_kit::{
    easel::Projection,
    theme::{self, BAD, NIGHT, TEXT, YOLK},
    widgets::{self, explained},
};
use tile_core::{ActorKind, Area, Cell, Ruleset, Tile, Wire};
use tile_lab::Bench;
use tile_play::Attempt;

const SKY: Color32 = Color32::from_rgb(0x6F, 0xDC, 0xFF);
const COPPER: Color32 = Color32::from_rgb(0xFF, 0xAE, 0x5E);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Overlay {
    Order,
    SlipList,
    Wiring,
    Buried,
}

/// Those that are on.
#[derive(Debug)]
pub(crate) struct Overlays([(Overlay, bool); 4]);

impl Default for Overlays {
    fn default() -> Self {
        Self(
            [Overlay::Buried, Overlay::Wiring, Overlay::Order, Overlay::SlipList]
                .map(|it| (it, true)),
        )
    }
}

impl Overlays {
    pub(crate) fn controls(&mut self, ui: &mut Ui, ruleset: Ruleset) {
        widgets::caption(ui, "Overlays");
        for (overlay, is_on) in &mut self.0 {
            let (name, tip) = match overlay {
                Overlay::Order => ("Creature order", "In gold: the order in which they move."),
                Overlay::SlipList => (
                    "Slip list",
                    "In blue: the order and the way of the slides. Only the MS rules have one.",
                ),
                Overlay::Wiring => ("Wiring", "From each button to its trap or its clone machine."),
                Overlay::Buried => (
                    "Buried tiles",
                    "What is under a block or another tile, and walls that do not show.",
                ),
            };
            let applies = *overlay != Overlay::SlipList || ruleset == Ruleset::Ms;
            explained(ui.add_enabled(applies, Checkbox::new(is_on, name)), name, "", tip);
        }
    }

    pub(crate) fn draw(&self, canvas: &Canvas<'_>, bench: &Bench) {
        let (attempt, level) = (bench.attempt(), bench.level());
        for (overlay, _) in self.0.iter().filter(|(_, is_on)| *is_on) {
            match overlay {
                Overlay::Buried => canvas.buried(attempt),
                Overlay::Wiring => {
                    canvas.wires(&level.trap_wires, COPPER);
                    canvas.wires(&level.clone_wires, BAD);
                }
                Overlay::Order => {
                    for (number, actor) in (1..).zip(attempt.moving_order()) {
                        let tile_play::Point { x, y } = actor.into();
                        canvas.badge(Vec2::new(x - 0.27, y - 0.3), number, YOLK);
                    }
                }
                Overlay::SlipList => {
                    for (number, (cell, way)) in (1..).zip(attempt.slip_list()) {
                        let (place, (dx, dy)) = (centre_of(cell), way.delta());
                        canvas.arrow(place, place + 0.8 * Vec2::new(dx.into(), dy.into()), SKY);
                        canvas.badge(place + Vec2::new(-0.27, 0.3), number, SKY);
                    }
                }
            }
        }
    }
}

pub(crate) fn centre_of(cell: Cell) -> Vec2 {
    Vec2::new(cell.x().into(), cell.y().into())
}

pub(crate) struct Canvas<'a> {
    pub(crate) painter: &'a Painter,
    pub(crate) projection: Projection,
    pub(crate) skin: Option<&'a Skin>,
}

impl Canvas<'_> {
    pub(crate) fn square(&self, cell: Cell) -> Rect {
        let centre = self.projection.point(centre_of(cell).to_array());
        Rect::from_center_size(centre, egui::Vec2::splat(self.projection.side))
    }

    fn badge(&self, place: Vec2, number: u32, colour: Color32) {
        let font = theme::bold((self.projection.side * 0.3).clamp(9.0, 15.0).round());
        let words = self.painter.layout_no_wrap(number.to_string(), font, NIGHT);
        let rect = Align2::CENTER_CENTER
            .anchor_size(self.projection.point(place.to_array()), words.size());
        let ground = rect.expand2(vec2(3.0, -1.0));
        self.painter.rect(ground, 5.0, colour, (1.0, NIGHT), StrokeKind::Outside);
        self.painter.galley(rect.min, words, NIGHT);
    }

    fn arrow(&self, from: Vec2, to: Vec2, colour: Color32) {
        let back = (from - to).normalize_or_zero() * 0.24;
        let barbs = [0.5, -0.5].map(|angle| to + Vec2::from_angle(angle).rotate(back));
        for stroke in [Stroke::new(4.5, NIGHT), Stroke::new(2.0, colour)] {
            for start in [from, barbs[0], barbs[1]] {
                let ends = [start, to].map(|it| self.projection.point(it.to_array()));
                self.painter.line_segment(ends, stroke);
            }
        }
    }

    fn wires(&self, wires: &[Wire], colour: Color32) {
        for (button, target) in wires.iter().filter_map(|it| it.button.cell().zip(it.target.cell()))
        {
            self.arrow(centre_of(button), centre_of(target), colour);
        }
    }

    /// Each hidden tile, small, in the corner of its cell.
    fn buried(&self, attempt: &Attempt) {
        let blocks: Vec<_> = (attempt.figures(Area::MAP).into_iter())
            .filter(|it| it.kind == ActorKind::Block && it.distance == 0)
            .map(|it| it.cell)
            .collect();
        let hidden = |cell: Cell| {
            let ground = attempt.ground(cell);
            let (shown, lower) = (ground.item.unwrap_or(ground.terrain), attempt.stack(cell).lower);
            match shown.normalised() {
                _ if blocks.contains(&cell) => shown,
                Tile::INVISIBLE_WALL | Tile::APPEARING_WALL | Tile::REAL_BLUE_WALL => Tile::WALL,
                _ if lower == ground.terrain => Tile::FLOOR,
                _ => lower,
            }
        };
        let insets: Vec<_> = Cell::all()
            .map(|cell| (centre_of(cell) + 0.22, hidden(cell)))
            .filter(|&(_, tile)| tile != Tile::FLOOR)
            .collect();
        let stamp = |&(place, tile): &(Vec2, Tile)| {
            let subject =
                Subject::tile(Sprite::Terrain(tile), 0).in_skin(self.skin, attempt.ruleset());
            let mut stamp = Stamp::new(subject, place.to_array().into(), 0.0);
            stamp.size = stamp.size * 0.5;
            (Key::numbered([0, 0]), stamp)
        };
        self.projection.paint_in(self.skin, self.painter, insets.iter().map(stamp).collect(), 1.0);
        for (place, _) in insets {
            let size = egui::Vec2::splat(self.projection.side / 2.0);
            let rect = Rect::from_center_size(self.projection.point(place.to_array()), size);
            self.painter.rect_stroke(rect, 2.0, (1.0, TEXT), StrokeKind::Outside);
        }
    }
}
