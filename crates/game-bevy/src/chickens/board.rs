//! The level as sprites: layer by layer, the objects and then the glass that they are in.

use art::glass::{self, Finish};
use bevy::prelude::*;
use chickens_sim::{Block, BlockState, Corner, Diagonal, Draft, ObjectId, Pos};

use super::{
    block_at, blocks, centre_of, objects,
    play::{PLAYER, Play},
};
use crate::{
    Phase,
    pace::Pace,
    pictures::{Subject, beat},
    screen::Progress,
    stage::{Easel, Hover, Lens, Mirror, Stamp, Watchers, sight},
};

/// Frames a second of whatever spins, pulses or burns.
const FLICKER: u32 = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Phase::Show));
}

/// The order of drawing.
pub(super) mod depth {
    use chickens_sim::Layer;

    /// Plates, nests and cups, which the pipes run over.
    pub(crate) const UNDER_PIPES: f32 = 0.0;
    /// The blocks that pipes run into.
    pub(crate) const OVER_PIPES: f32 = 20.0;
    pub(crate) const SPARKS: f32 = 30.0;

    pub(crate) fn inside(layer: Layer) -> f32 {
        match layer {
            Layer::Sense => 1.0,
            Layer::Pipe(number) => 4.0 + 3.0 * f32::from(number),
        }
    }

    pub(crate) fn glass(layer: Layer) -> f32 {
        inside(layer) + 1.0
    }
}

/// A thing, and which of its stamps.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Glass(Pos, usize),
    Block(Pos, usize),
    Object(ObjectId, usize),
}

type Table<'a> =
    (Entity, Option<(&'a Play, &'a Pace)>, &'a Progress, &'a Watchers, &'a mut Mirror<Part>);

fn draw(
    mut games: Query<Table>,
    lenses: Query<&Lens>,
    hover: Res<Hover>,
    time: Res<Time>,
    mut easel: Easel,
) {
    for (entity, play, &progress, watchers, mut mirror) in &mut games {
        let Some(((Play { game, .. }, pace), (view, zoom))) = play.zip(sight(watchers, &lenses))
        else {
            easel.show(entity, &mut mirror, 1, []);
            continue;
        };
        let (level, rect, flicker) =
            (game.level().draft(), blocks_near(view), beat(&time, FLICKER));
        let hovered = hover.0.filter(|&(over, _)| over == entity).and_then(|(_, at)| block_at(at));
        let pointed_at = hovered.filter(|&pos| game.click(PLAYER, pos).is_some());
        let mut stamps = Vec::new();
        for (pos, block, state) in game.blocks(rect) {
            let pipes = glass_of(level, pos, block, state).enumerate();
            stamps.extend(pipes.map(|(n, stamp)| (Part::Glass(pos, n), stamp)));
            let swell = if pointed_at == Some(pos) { 1.15 } else { 1.0 };
            let fittings = blocks::stamps(centre_of(pos), block, state, flicker).into_iter();
            stamps.extend(
                fittings.enumerate().map(|(n, it)| (Part::Block(pos, n), Stamp { swell, ..it })),
            );
        }
        let fraction = if progress == Progress::Ready { 0.0 } else { pace.fraction().min(1.0) };
        for object in game.objects(rect) {
            let parts = objects::stamps(game, &object, fraction, flicker).enumerate();
            stamps.extend(parts.map(|(n, stamp)| (Part::Object(object.id, n), stamp)));
        }
        easel.show(entity, &mut mirror, zoom, stamps);
    }
}

/// The blocks in view, and the ring around them whose pipes and objects may overhang it.
fn blocks_near(view: Rect) -> chickens_sim::Rect {
    let [left, top] = (view.min - 1.0).round().as_u16vec2().to_array();
    let [width, height] = (view.size() + 4.0).as_u16vec2().to_array();
    chickens_sim::Rect::new(Pos::new(left, top), width, height)
}

fn glass_of(
    level: &Draft,
    pos: Pos,
    block: &Block,
    state: BlockState,
) -> impl Iterator<Item = Stamp> {
    (0u8..).zip(glass::pieces(level, pos, state)).map(move |(order, (layer, glass))| {
        // Of two diagonals that cross at a corner in one layer, the level says which is on top (C2.4).
        let is_on_top = block.exits().iter().any(|exit| {
            let on_top = Corner::of(pos, exit).map(|corner| level.grid.on_top(corner));
            block.layer_through(exit) == Some(layer)
                && on_top.is_some()
                && on_top == Diagonal::through(exit)
        });
        let depth = match glass.finish() {
            Finish::Rail => depth::inside(layer) - 0.5,
            _ => depth::glass(layer) + 0.5 * f32::from(is_on_top) + 0.01 * f32::from(order),
        };
        Stamp::new(Subject::Glass(glass), centre_of(pos), depth)
    })
}
