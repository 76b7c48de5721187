//! The tile game's map, its creatures and their effects.

use std::{collections::HashMap, time::Duration};

use art::tiles::Sprite;
use core_sim::Status;
use tile_core::{ActorKind, Area, Cell, Death, Effect, EffectKind, Outcome, Ruleset, Tile};
use tile_play::{Attempt, Figure, FigureId};

use crate::{Compositor, Key, Picture, Point, Stamp, Subject, View, beat, cast::byte, key::Thing};

/// Frames a second of water, fire and the like.
const SHIMMER: u32 = 8;

/// What is asked of a [`Scene`] for one frame.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Frame {
    /// What is seen.
    pub view: View,
    /// How far it is from the last tick but one to the last, from 0 to 1.
    pub fraction: f32,
    /// A clock for what shimmers.
    pub time: Duration,
    /// How long ago the game ended, if it has.
    pub since_over: Duration,
}

impl Frame {
    /// A still of the last tick.
    pub const fn new(view: View) -> Self {
        Self { view, fraction: 1.0, time: Duration::ZERO, since_over: Duration::ZERO }
    }
}

/// The look of one attempt.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    before: HashMap<FigureId, tile_play::Point>,
}

impl Scene {
    /// Notes where things are, to move them smoothly from there. Call it just before the last tick
    /// of a frame. Moves under the MS rules are not smoothed.
    pub fn remember(&mut self, attempt: &Attempt) {
        self.before.clear();
        if attempt.ruleset() == Ruleset::Lynx {
            let figures = attempt.figures(Area::MAP);
            self.before.extend(figures.iter().map(|figure| (figure.id, figure.place)));
        }
    }

    /// The centre of the view that follows Chip.
    pub fn focus(&self, attempt: &Attempt, fraction: f32) -> Point {
        let player = attempt.player();
        self.smoothed(FigureId::Actor(player.id), player.into(), fraction).view_centre().into()
    }

    /// All that is in view.
    pub fn stamps(&self, attempt: &Attempt, frame: &Frame) -> Vec<(Key, Stamp)> {
        let area = Area::spanning(nearest_cell(frame.view.min), nearest_cell(frame.view.max));
        // What is on its way out of view is already in the cell beyond.
        let around = area.grown(2);
        let shimmer = beat(frame.time, SHIMMER);
        let (mut stamps, mut covered) = (Vec::new(), Vec::new());

        for (order, figure) in (0u16..).zip(&attempt.figures(around)) {
            let place = self.smoothed(figure.id, figure.place, frame.fraction);
            let cell = nearest_cell(place.into());
            if figure.kind == ActorKind::Block && place == cell.into() {
                covered.push(cell);
            }
            let depth = 2.0 + f32::from(order) / 4096.0;
            let stamp = Stamp::new(look(figure, shimmer), place.into(), depth);
            stamps.extend(Thing::Figure(figure.id).keyed([stamp]));
        }
        for cell in area.cells() {
            // A block's margin must give away nothing of what it hides.
            let ground = Some(attempt.ground(cell)).filter(|_| !covered.contains(&cell));
            let place = tile_play::Point::from(cell).into();
            let stamp = |sprite, depth| Stamp::new(Subject::tile(sprite, shimmer), place, depth);
            let terrain = stamp(Sprite::Terrain(ground.map_or(Tile::FLOOR, |it| it.terrain)), 0.0);
            let item = ground.and_then(|it| it.item).map(|item| stamp(Sprite::Item(item), 1.0));
            stamps.extend(Thing::Ground(cell).keyed([terrain].into_iter().chain(item)));
        }
        let death = ms_death(attempt, frame.since_over);
        for effect in attempt.effects(around).into_iter().chain(death) {
            let frame = Effect::LONGEST.saturating_sub(effect.frames_left);
            let subject = Subject::tile(Sprite::Effect(effect.kind), frame.into());
            let place = tile_play::Point::short_of(effect.cell, effect.facing, effect.distance);
            let stamp = Stamp::new(subject, place.into(), 4.0);
            stamps.extend(Thing::Effect(effect.cell, effect.kind).keyed([stamp]));
        }
        stamps
    }

    fn smoothed(&self, id: FigureId, now: tile_play::Point, fraction: f32) -> tile_play::Point {
        self.before.get(&id).map_or(now, |before| before.towards(now, fraction.min(1.0)))
    }
}

/// The whole map, as large as fits in the middle of so many pixels.
pub fn picture(attempt: &Attempt, width: u16, height: u16) -> Picture {
    let centre = Point::both(f32::from(Cell::SIDE - 1) / 2.0);
    let view = View::around(centre, [width, height], width.min(height) / u16::from(Cell::SIDE));
    Compositor::default().paint(view, &Scene::default().stamps(attempt, &Frame::new(view)))
}

fn nearest_cell(place: Point) -> Cell {
    let [x, y] = [place.x, place.y].map(|part| byte(part).min(Cell::SIDE - 1));
    Cell::new(x, y).unwrap_or_default()
}

fn look(figure: &Figure, shimmer: u64) -> Subject {
    let sprite = match figure {
        Figure { pushing: true, facing, .. } => Sprite::Pushing(*facing),
        Figure { kind, facing, .. } => Sprite::Actor(*kind, *facing),
    };
    // Monsters never keep still; Chip's feet move only when he does.
    let stride = u64::from((8 - figure.distance.min(8)) / 2 % 4);
    let walks = matches!(figure.kind, ActorKind::Chip | ActorKind::Block);
    Subject::tile(sprite, if walks { stride } else { shimmer })
}

/// The MS rules simply stop at a death, so this shows the player where it happened.
fn ms_death(attempt: &Attempt, since_over: Duration) -> Option<Effect> {
    let (Ruleset::Ms, Status::Over(Outcome::Lost(death))) = (attempt.ruleset(), attempt.status())
    else {
        return None;
    };
    let kind = match death {
        Death::Drowned => EffectKind::Splash,
        Death::Bombed => EffectKind::Blast,
        _ => EffectKind::Burst,
    };
    let frame = since_over.as_millis() / Ruleset::Ms.tick_duration().as_millis();
    let frames_left = Effect::LONGEST.checked_sub(frame.try_into().ok()?)?;
    Some(Effect::new(kind, attempt.player().cell, frames_left))
}
