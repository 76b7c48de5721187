//! The tile game's map, its creatures and their effects, in our art or in a player's tileset.

pub mod help;
mod motion;
mod ours;
mod skinned;
mod thumbnail;

use std::time::Duration;

pub use thumbnail::thumbnail;
use tile_core::{ActorKind, Area, Cell, Effect};
use tile_play::{Attempt, Figure};
use tile_skins::Skin;

use self::{motion::Motion, ours::Ours, skinned::Skinned};
use crate::{Compositor, Key, Picture, Point, Stamp, View, cast::byte, key::Thing};

/// What is asked of a [`Scene`] for one frame.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Frame<'a> {
    /// What is seen.
    pub view: View,
    /// How far it is from the last tick but one to the last, from 0 to 1. While the clock waits it
    /// may go on past 1, which brings MS glides home.
    pub fraction: f32,
    /// A clock for what shimmers.
    pub time: Duration,
    /// How long ago the game ended, if it has.
    pub since_over: Duration,
    /// The player's skin. If it has a tileset for the game's ruleset, that is drawn in place of our
    /// art, and the stamps' subjects need [`render_with`](crate::Subject::render_with).
    pub skin: Option<&'a Skin>,
}

impl Frame<'_> {
    /// A still of the last tick, in our art.
    pub const fn new(view: View) -> Self {
        Self { view, fraction: 1.0, time: Duration::ZERO, since_over: Duration::ZERO, skin: None }
    }
}

/// The look of one attempt.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    motion: Motion,
}

impl Scene {
    /// Chooses whether things glide from cell to cell under the MS rules, or jump as they
    /// classically do, which is the default. It may be called on every frame.
    pub const fn smooth_ms(&mut self, smooth: bool) {
        self.motion.smooth_ms = smooth;
    }

    /// Notes where things are, to move them smoothly from there. Call it just before each tick.
    /// When a frame has very many, its last five will do.
    pub fn remember(&mut self, attempt: &Attempt) {
        self.motion.remember(attempt);
    }

    /// The centre of the view that follows Chip.
    pub fn focus(&self, attempt: &Attempt, fraction: f32) -> Point {
        self.motion.of_player(attempt, fraction).view_centre().into()
    }

    /// Where Chip is drawn.
    pub fn chip(&self, attempt: &Attempt, fraction: f32) -> Point {
        self.motion.of_player(attempt, fraction).into()
    }

    /// All that is in view.
    pub fn stamps(&self, attempt: &Attempt, frame: &Frame) -> Vec<(Key, Stamp)> {
        match frame.skin.and_then(|skin| skin.tileset(attempt.ruleset())) {
            Some(tileset) => {
                let look = Skinned::new(attempt, tileset, self.motion.smooth_ms);
                self.stamps_in(&look, attempt, frame)
            }
            None => self.stamps_in(&Ours::new(attempt, frame), attempt, frame),
        }
    }

    fn stamps_in(&self, look: &impl Look, attempt: &Attempt, frame: &Frame) -> Vec<(Key, Stamp)> {
        let area = Area::spanning(nearest_cell(frame.view.min), nearest_cell(frame.view.max));
        // What is on its way out of view is already in the cell beyond.
        let around = area.grown(2);
        let (mut stamps, mut covered) = (Vec::new(), [false; Cell::COUNT]);

        for (order, mut figure) in (0u16..).zip(attempt.figures(around)) {
            let cell = figure.cell;
            self.motion.smooth(attempt, &mut figure, frame.fraction);
            if figure.kind == ActorKind::Block && figure.place == cell.into() {
                covered[cell.index()] = true;
            }
            let stamp = look.figure(&figure, 2.0 + f32::from(order) / 4096.0);
            stamps.extend(Thing::Figure(figure.id).keyed([stamp]));
        }
        for cell in area.cells() {
            stamps.extend(Thing::Ground(cell).keyed_slots(look.ground(cell, &covered)));
        }
        for effect in attempt.effects(around).into_iter().chain(look.death()) {
            let place = tile_play::Point::short_of(effect.cell, effect.facing, effect.distance);
            let stamp = look.effect(effect, place.into(), 4.0);
            stamps.extend(Thing::Effect(effect.cell, effect.kind).keyed([stamp]));
        }
        stamps
    }
}

/// Whether a block is at rest on each cell, for those in view and next to it.
type Covered = [bool; Cell::COUNT];

/// A set of pictures, and its way of showing a game.
trait Look {
    /// The layers of a cell, at depths from 0 to 1.
    fn ground(&self, cell: Cell, covered: &Covered) -> impl IntoIterator<Item = Option<Stamp>>;

    fn figure(&self, figure: &Figure, depth: f32) -> Stamp;

    fn effect(&self, effect: Effect, place: Point, depth: f32) -> Stamp;

    /// An effect for a death that the rules give none.
    fn death(&self) -> Option<Effect> {
        None
    }
}

/// The view of the whole map, as large as fits in the middle of so many pixels.
pub fn whole_map(pixels @ [width, height]: [u16; 2]) -> View {
    let centre = Point::both(f32::from(Cell::SIDE - 1) / 2.0);
    View::around(centre, pixels, width.min(height) / u16::from(Cell::SIDE))
}

/// A still of the [`whole_map`].
pub fn picture(attempt: &Attempt, skin: Option<&Skin>, width: u16, height: u16) -> Picture {
    let frame = Frame { skin, ..Frame::new(whole_map([width, height])) };
    Compositor::with_skin(skin).paint(frame.view, &Scene::default().stamps(attempt, &frame))
}

fn nearest_cell(place: Point) -> Cell {
    let [x, y] = [place.x, place.y].map(|part| byte(part).min(Cell::SIDE - 1));
    Cell::new(x, y).unwrap_or_default()
}

fn centre_of(cell: Cell) -> Point {
    tile_play::Point::from(cell).into()
}
