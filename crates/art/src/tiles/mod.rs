//! The pictures of the tile game.
//!
//! ```
//! use art::tiles::Sprite;
//! use tile_core::Tile;
//!
//! let water = Sprite::Terrain(Tile::WATER);
//! let frames: Vec<_> = (0..water.frames()).map(|n| water.drawing(n).render(48, 48)).collect();
//! assert_ne!(frames[0], frames[1]);
//! ```
//!
//! Every picture is drawn on a square of 64 units, lit from the upper left. Whatever moves or can
//! be picked up has a dark outline, and the ground has none.

mod effects;
mod ground;
mod hero;
mod items;
mod locks;
mod machines;
mod monsters;
mod palette;
mod phase;
mod places;
mod shape;
mod terrain;
mod walls;

use tile_core::{ActorKind, Direction, EffectKind, Tile};

use self::{
    hero::Stance,
    phase::Phase,
    shape::{Shape, group},
};
use crate::Drawing;

/// Something that the tile game shows in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Sprite {
    /// A tile, opaque from edge to edge. Items, blocks and actor tiles stand on floor.
    ///
    /// It gives no secrets away: hidden walls look like floor, and the blue walls look alike.
    Terrain(Tile),
    /// A key, boots or the computer chip on a clear ground. So too a block or an actor tile, at
    /// rest; any other tile is its terrain, standing still. A clone block shows which way it goes.
    Item(Tile),
    /// An actor on a clear ground. [`ActorKind::Swimmer`] is the hero swimming.
    Actor(ActorKind, Direction),
    /// The hero straining against something, on a clear ground.
    Pushing(Direction),
    /// An effect on a clear ground.
    Effect(EffectKind),
    /// The shadow that higher neighbours cast on a cell, on a clear ground.
    Shade {
        /// Whether the cell to the north is higher.
        north: bool,
        /// Whether the cell to the west is.
        west: bool,
        /// Whether the cell between those two is.
        corner: bool,
    },
}

impl Sprite {
    /// How many frames it has: 1 if it is still.
    ///
    /// An effect plays once, from its first frame to its last. All else loops, and an actor is at
    /// rest in frame 0.
    pub fn frames(self) -> u8 {
        match self {
            Self::Terrain(tile) if terrain::is_animated(tile) => 8,
            Self::Terrain(_)
            | Self::Item(_)
            | Self::Actor(ActorKind::Block, _)
            | Self::Shade { .. } => 1,
            Self::Actor(..) | Self::Pushing(_) => 4,
            Self::Effect(_) => 12,
        }
    }

    /// One frame, which is square. Numbers from [`frames`](Self::frames) up wrap round.
    pub fn drawing(self, frame: u8) -> Drawing {
        let phase = Phase::new(frame, self.frames());
        let shape = match self {
            Self::Terrain(tile) => match loose(tile, phase) {
                Some(thing) => group([ground::floor(), thing]),
                None => terrain::draw(tile, phase),
            },
            Self::Item(tile) => loose(tile, phase).unwrap_or_else(|| terrain::draw(tile, phase)),
            Self::Actor(kind, facing) => actor(kind, facing, phase),
            Self::Pushing(facing) => hero::draw(Stance::Pushing, facing, phase),
            Self::Effect(kind) => effects::draw(kind, phase),
            Self::Shade { north, west, corner } => walls::shade(north, west, corner),
        };
        shape.into_drawing()
    }
}

/// The picture of a tile that is no part of the ground.
fn loose(tile: Tile, phase: Phase) -> Option<Shape> {
    match (tile, tile.actor()) {
        (Tile::BLOCK, _) => Some(items::block()),
        (Tile::COMPUTER_CHIP, _) => Some(items::computer_chip(phase)),
        (_, Some((ActorKind::Block, facing))) => Some(items::clone_block(facing)),
        (_, Some((kind, facing))) => Some(actor(kind, facing, Phase::REST)),
        _ => (tile.key().map(|key| locks::key(key, phase)))
            .or_else(|| tile.boots().map(|boots| items::boots(boots, phase))),
    }
}

fn actor(kind: ActorKind, facing: Direction, phase: Phase) -> Shape {
    let northward = match kind {
        ActorKind::Chip => return hero::draw(Stance::Walking, facing, phase),
        ActorKind::Swimmer => return hero::swimming(facing, phase),
        ActorKind::Block => return items::block(),
        ActorKind::Blob => return monsters::blob(facing, phase),
        ActorKind::Bug => monsters::bug(phase),
        ActorKind::Fireball => monsters::fireball(phase),
        ActorKind::Ball => monsters::ball(phase),
        ActorKind::Tank => monsters::tank(phase),
        ActorKind::Glider => monsters::glider(phase),
        ActorKind::Teeth => monsters::teeth(phase),
        ActorKind::Walker => monsters::walker(phase),
        ActorKind::Paramecium => monsters::paramecium(phase),
    };
    group([shape::shadow(33, 36, 25, 25), northward.facing(facing)])
}
