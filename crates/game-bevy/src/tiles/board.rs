//! The map, its creatures and their effects, as sprites.

use art::tiles::Sprite;
use bevy::prelude::*;
use core_sim::Status;
use tile_core::{ActorKind, Area, Cell, Death, Effect, EffectKind, Outcome, Ruleset};
use tile_play::{Figure, FigureId, Point, VIEW_SIDE};

use super::play::Play;
use crate::{
    Phase,
    pace::Pace,
    pictures::{Subject, beat},
    screen::Progress,
    stage::{Easel, Lens, Mirror, Stamp, Watchers, Watching, sight},
};

/// Frames a second of water, fire and the like.
const SHIMMER: u32 = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (aim.in_set(Phase::Aim), (draw, hide_in_pause).in_set(Phase::Show)));
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Terrain(Cell),
    Item(Cell),
    Figure(FigureId),
    Effect(Cell, EffectKind),
}

const fn place(point: Point) -> Vec2 {
    Vec2::new(point.x, point.y)
}

fn aim(mut cameras: Query<(&mut Lens, &Watching)>, games: Query<(&Play, &Pace)>) {
    for (mut lens, Watching(game)) in &mut cameras {
        if let Ok((play, pace)) = games.get(*game) {
            lens.centre = place(play.focus(pace));
            // Rounding up crops a few pixels; rounding down would reveal a tenth cell.
            lens.zoom = (lens.size() / f32::from(VIEW_SIDE)).ceil().as_u16vec2().max_element();
        }
    }
}

fn draw(
    mut games: Query<(Entity, &Play, &Pace, &Watchers, &mut Mirror<Part>)>,
    lenses: Query<&Lens>,
    time: Res<Time>,
    mut easel: Easel,
) {
    for (game, play, pace, watchers, mut mirror) in &mut games {
        let Some((view, zoom)) = sight(watchers, &lenses) else { continue };
        let area = Area::spanning(nearest_cell(view.min), nearest_cell(view.max));
        // What is on its way out of view is already in the cell beyond.
        let around = area.grown(2);
        let shimmer = beat(&time, SHIMMER);

        let ground = area.cells().flat_map(|cell| ground(play, cell, shimmer));
        let figures = play.attempt.figures(around);
        let figures = (0u16..).zip(&figures).map(|(order, figure)| {
            let depth = 2.0 + f32::from(order) / 4096.0;
            let stamp =
                Stamp::new(look(figure, shimmer), place(play.place_of(figure, pace)), depth);
            (Part::Figure(figure.id), stamp)
        });
        let effects = play.attempt.effects(around).into_iter().chain(ms_death(play)).map(effect);
        easel.show(game, &mut mirror, zoom, ground.chain(figures).chain(effects));
    }
}

fn nearest_cell(place: Vec2) -> Cell {
    let [x, y] = place.round().as_u8vec2().to_array().map(|n| n.min(Cell::SIDE - 1));
    Cell::new(x, y).unwrap_or_default()
}

fn ground(play: &Play, cell: Cell, shimmer: u64) -> impl Iterator<Item = (Part, Stamp)> + use<> {
    let ground = play.attempt.ground(cell);
    let stamp =
        |sprite, depth| Stamp::new(Subject::tile(sprite, shimmer), place(cell.into()), depth);
    let item = ground.item.map(|item| (Part::Item(cell), stamp(Sprite::Item(item), 1.0)));
    item.into_iter().chain([(Part::Terrain(cell), stamp(Sprite::Terrain(ground.terrain), 0.0))])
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

fn effect(effect: Effect) -> (Part, Stamp) {
    let frame = Effect::LONGEST.saturating_sub(effect.frames_left);
    let subject = Subject::tile(Sprite::Effect(effect.kind), frame.into());
    let point = Point::short_of(effect.cell, effect.facing, effect.distance);
    (Part::Effect(effect.cell, effect.kind), Stamp::new(subject, place(point), 4.0))
}

/// The MS rules simply stop at a death, so this shows the player where it happened.
fn ms_death(play: &Play) -> Option<Effect> {
    let (Ruleset::Ms, Status::Over(Outcome::Lost(death))) =
        (play.attempt.ruleset(), play.attempt.status())
    else {
        return None;
    };
    let kind = match death {
        Death::Drowned => EffectKind::Splash,
        Death::Bombed => EffectKind::Blast,
        _ => EffectKind::Burst,
    };
    let frame = play.since_over.as_millis() / Ruleset::Ms.tick_duration().as_millis();
    let frames_left = Effect::LONGEST.checked_sub(frame.try_into().ok()?)?;
    Some(Effect::new(kind, play.attempt.player().cell, frames_left))
}

type Shown<'a> = (Option<&'a Play>, &'a Progress, &'a mut Visibility);

/// Pausing hides the map under the MS rules (F9.6). So does a level that cannot be played.
fn hide_in_pause(mut games: Query<Shown, With<Mirror<Part>>>) {
    for (play, &progress, mut visibility) in &mut games {
        let hidden = play.is_none_or(|play| {
            matches!(progress, Progress::Paused { .. }) && play.attempt.ruleset() == Ruleset::Ms
        });
        visibility.set_if_neq(if hidden { Visibility::Hidden } else { Visibility::Inherited });
    }
}
