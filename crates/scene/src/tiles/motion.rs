//! Where things are between ticks.

use std::collections::HashMap;

use tile_core::{ActorKind, Area, Cell, Ruleset};
use tile_play::{Attempt, Figure, FigureId, Point};

use crate::cast::byte;

/// The ticks that a step and a slide take under the MS rules (M4.2).
const STEP: u8 = 4;
const SLIDE: u8 = 2;

/// What is remembered from before the last tick.
#[derive(Clone, Debug, Default)]
pub(super) struct Motion {
    pub(super) smooth_ms: bool,
    tick: u64,
    /// Lynx moves things a little on each tick.
    places: HashMap<FigureId, Point>,
    /// MS moves them a whole cell at once, and the picture follows.
    glides: HashMap<FigureId, Glide>,
}

/// A way to a cell, which may have been over for long.
#[derive(Clone, Copy, Debug)]
struct Glide {
    kind: ActorKind,
    from: Point,
    to: Cell,
    /// The ticks that it has had, and those that it takes.
    age: u8,
    ticks: u8,
}

impl Glide {
    fn at_rest(kind: ActorKind, to: Cell) -> Self {
        Self { kind, from: to.into(), to, age: u8::MAX, ticks: STEP }
    }

    /// The share of it that is left, so many ticks on.
    fn left(self, later: f32) -> f32 {
        (1.0 - (f32::from(self.age) + later) / f32::from(self.ticks)).max(0.0)
    }

    fn place(self, later: f32) -> Point {
        let (to, left) = (Point::from(self.to), self.left(later));
        Point { x: to.x + (self.from.x - to.x) * left, y: to.y + (self.from.y - to.y) * left }
    }
}

impl Motion {
    pub(super) fn remember(&mut self, attempt: &Attempt) {
        let figures = || attempt.figures(Area::MAP).into_iter();
        self.places.clear();
        match attempt.ruleset() {
            Ruleset::Lynx => self.places.extend(figures().map(|figure| (figure.id, figure.place))),
            Ruleset::Ms if self.smooth_ms => {
                let next = |Figure { id, kind, cell, .. }| {
                    let glide = self.glide(attempt, id, kind, cell);
                    let older = |glide: Glide| Glide { age: glide.age.saturating_add(1), ..glide };
                    (id, glide.map_or(Glide::at_rest(kind, cell), older))
                };
                self.glides = figures().map(next).collect();
            }
            Ruleset::Ms => self.glides.clear(),
        }
        self.tick = attempt.tick().get();
    }

    /// Puts a figure where it is `fraction` of the way through the last tick.
    pub(super) fn smooth(&self, attempt: &Attempt, figure: &mut Figure, fraction: f32) {
        let fraction = fraction.max(0.0);
        if let Some(glide) = self.glide(attempt, figure.id, figure.kind, figure.cell) {
            figure.place = glide.place(fraction);
            figure.distance = byte(8.0 * glide.left(fraction));
        } else if let Some(before) = self.places.get(&figure.id) {
            figure.place = before.towards(figure.place, fraction.min(1.0));
        }
    }

    pub(super) fn of_player(&self, attempt: &Attempt, fraction: f32) -> Point {
        let (player, fraction) = (attempt.player(), fraction.max(0.0));
        let (id, now) = (FigureId::Actor(player.id), Point::from(player));
        match self.glide(attempt, id, player.kind, player.cell) {
            Some(glide) => glide.place(fraction),
            None => {
                self.places.get(&id).map_or(now, |before| before.towards(now, fraction.min(1.0)))
            }
        }
    }

    /// How a figure that is now in `cell` was gliding as the last tick began.
    ///
    /// Nothing glides after a rewind or a leap, nor once the game is over, since no more ticks will
    /// come to bring it home.
    fn glide(&self, attempt: &Attempt, id: FigureId, kind: ActorKind, cell: Cell) -> Option<Glide> {
        let is_next_tick = attempt.tick().get().checked_sub(self.tick) == Some(1);
        let is_smoothed = self.smooth_ms && attempt.ruleset() == Ruleset::Ms;
        if !(is_smoothed && is_next_tick && attempt.status().is_playing()) {
            return None;
        }
        // A block is only a tile until its first push, which leaves Chip where it was.
        let unpushed = || {
            let tile = self.glides.get(&FigureId::Tile(attempt.player().cell))?;
            (tile.kind == kind && kind == ActorKind::Block).then_some(tile)
        };
        let old = *self.glides.get(&id).or_else(unpushed)?;
        // Moves that come this soon are slides, and a slide and a step can fall on one tick.
        let (ticks, reach) = if old.age < STEP { (SLIDE, 2) } else { (STEP, 1) };
        match old.to.x().abs_diff(cell.x()) + old.to.y().abs_diff(cell.y()) {
            0 => Some(old),
            cells if cells > reach => None,
            _ => Some(Glide { kind, from: old.place(0.0), to: cell, age: 0, ticks }),
        }
    }
}
