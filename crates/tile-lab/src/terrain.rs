//! Telling the ground from what stands on it, alike for both rulesets.

use tile_core::{ActorKind, Area, Boots, Cell, Stack, Tile, TileGame};

/// What a tile shows, if that can move.
pub(crate) fn kind_of(tile: Tile) -> Option<ActorKind> {
    if tile == Tile::BLOCK { Some(ActorKind::Block) } else { tile.actor().map(|(kind, _)| kind) }
}

/// The tile under whatever can move.
pub(crate) fn ground(stack: Stack) -> Tile {
    if kind_of(stack.upper).is_some() { stack.lower } else { stack.upper }
}

/// Whether it carries along whoever has no boots for it.
pub(crate) fn is_slippery(tile: Tile) -> bool {
    tile.is_ice() || tile.is_force_floor() || tile == Tile::TELEPORT
}

/// Whether the ground of `cell` would carry Chip along, in the boots that he has.
pub(crate) fn carries_chip(game: &impl TileGame, cell: Cell) -> bool {
    let (tile, inventory) = (ground(game.stack(cell)), game.inventory());
    is_slippery(tile)
        && !(tile.is_ice() && inventory.has(Boots::Skates))
        && !(tile.is_force_floor() && inventory.has(Boots::Suction))
}

/// Who is in a cell, be that an actor or, under the MS rules, a mere tile.
pub(crate) fn occupant(game: &impl TileGame, cell: Cell) -> Option<ActorKind> {
    let actor = || game.actors(Area::spanning(cell, cell)).next().map(|actor| actor.kind);
    kind_of(game.stack(cell).upper).or_else(actor)
}
