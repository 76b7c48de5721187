//! What the tests drawn as text maps share.

use lynx_rules::Game;
use testkit::scenario::{self, Scenario, at};
use tile_core::{Actor, ActorKind, Area, Direction, EffectKind, Level, Start, Tile, TileGame};

pub(crate) type Play = Scenario<Game>;

/// The machinery, beyond the standard legend.
const LEGEND: &str = "
    legend: t = teleport
    legend: T = trap
    legend: n = brown button
    legend: c = red button
    legend: u = blue button
    legend: f = flippers
    legend: i = fire boots
    legend: k = skates
    legend: s = suction boots
";

pub(crate) fn level(keys_and_map: &str) -> Level {
    scenario::level(&format!("{LEGEND}{keys_and_map}"))
}

pub(crate) fn normal(keys_and_map: &str) -> Play {
    Play::starting(&level(keys_and_map), Start::default())
}

pub(crate) fn pedantic(keys_and_map: &str) -> Play {
    Play::starting(&level(keys_and_map), Start::default().with_pedantic(true))
}

/// Reads the board.
pub(crate) trait Board {
    fn terrain(&self, x: u8, y: u8) -> Tile;
    /// In slot order.
    fn all(&self, kind: ActorKind) -> Vec<Actor>;
    /// The cell, facing and distance of the only actor of this kind.
    fn only(&self, kind: ActorKind) -> ((u8, u8), Direction, u8);
    fn effects_at(&self, x: u8, y: u8) -> Vec<EffectKind>;
}

impl Board for Play {
    fn terrain(&self, x: u8, y: u8) -> Tile {
        self.game.stack(at(x, y)).upper
    }

    fn all(&self, kind: ActorKind) -> Vec<Actor> {
        self.game.actors(Area::MAP).filter(|actor| actor.kind == kind).collect()
    }

    #[track_caller]
    fn only(&self, kind: ActorKind) -> ((u8, u8), Direction, u8) {
        let all = self.all(kind);
        let [actor] = all[..] else { panic!("not one {kind}: {all:?}") };
        ((actor.cell.x(), actor.cell.y()), actor.facing.expect("a facing"), actor.distance)
    }

    fn effects_at(&self, x: u8, y: u8) -> Vec<EffectKind> {
        self.game.effects(Area::spanning(at(x, y), at(x, y))).map(|effect| effect.kind).collect()
    }
}
