//! The MS engine, tested through its public API.

mod corpus;
mod input;
mod laws;
mod limits;
mod oddities;
mod sounds;
mod stored;
mod view;

use ms_rules::Game;
use tile_core::{Actor, ActorKind, Area, Tile, TileGame};

type Scene = testkit::scenario::Scenario<Game>;

/// The top tile at these coordinates.
fn top(scene: &Scene, x: u8, y: u8) -> Tile {
    scene.game.stack(testkit::scenario::at(x, y)).upper
}

/// The living actors of one kind, oldest first.
fn actors(game: &Game, kind: ActorKind) -> Vec<Actor> {
    game.actors(Area::MAP).filter(|actor| actor.kind == kind).collect()
}
